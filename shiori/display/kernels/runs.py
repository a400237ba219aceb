"""The work of filling a scene, and how far it has come."""

from shiori.machine.records import Record
from shiori.simulation.kernels.native import inline


class Run(Record):
    """Neighbours in a block that are on one layer. Sorting these, a whole block as a rule, sorts the scene."""

    layer: float
    block: int
    start: int  # moves on as they are drawn
    end: int


class Scene(Record):
    width: float
    height: float
    field_x: float
    field_y: float
    second_x: float  # of the second side's field
    second_y: float
    zoom: float
    run: int
    rows_drawn: int  # of a grp that did not fit in the last chunk


@inline
def corner_of(scene: Scene, side: int) -> tuple[float, float]:
    """Where that side's field is in the window."""
    return (scene.second_x, scene.second_y) if side else (scene.field_x, scene.field_y)
