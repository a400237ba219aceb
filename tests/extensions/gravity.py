import numpy

from shiori.extensions import Changed, Number, Vector, command


@command
def pull(centre: Vector, strength: Number, *, pos: Vector, vel: Changed[Vector]) -> None:
    """Pulls the object toward `centre`, by `strength` over the square of the distance."""
    offset = centre - pos
    distance = numpy.maximum(numpy.linalg.norm(offset, axis=1), 8)
    vel += offset * (strength / distance**3)[:, None]
