"""The game's picture with its marks, where objects are picked and the ship is dragged."""

from math import dist

import numpy

from shiori.display.drawing.renderer import Renderer
from shiori.display.preview.canvas import Canvas
from shiori.display.preview.places import Box, Color, Mouse
from shiori.machine import kinds
from shiori.simulation.inspection import ship_place
from shiori.simulation.world import World
from shiori.tools.preview import marks
from shiori.tools.preview.marks import Points
from shiori.tools.preview.reel import Point
from shiori.tools.preview.screen import ACCENT, BLACK, BLUE, BRIGHT, GREEN, RED, Screen, faded
from shiori.tools.preview.session import Session

_REACH = 14  # of a click, in points
_HIT_COLORS = {kinds.PLAYER: BRIGHT, kinds.ENEMY: RED, kinds.ENEMY_SHOT: GREEN, kinds.PLAYER_SHOT: BLUE}
_DIAMOND = numpy.array([(0, -6), (6, 0), (0, 6), (-6, 0), (0, -6)])
_BRACKETS = numpy.array([(0.5, 1), (1, 1), (1, 0.5)]) * numpy.array([(1, 1), (1, -1), (-1, 1), (-1, -1)])[:, None]


def _bracket(canvas: Canvas, place: Points, color: Color) -> None:
    """Two lines thick and edged with black, so that it shows among bullets."""
    for reach, shade in ((13, BLACK), (16, BLACK), (14, color), (15, color)):
        canvas.lines(place + reach * _BRACKETS, shade)


class Picture:
    def __init__(self, session: Session) -> None:
        self._session, self.box, self._zoom = session, Box(0, 0, 1, 1), 1.0
        self.selected: int | None = None  # an id, so it outlasts a save
        self.shows_shapes = self.shows_paths = False
        self.held_ship: Point | None = None  # where the mouse has it, in the field
        self._grip: Points | None = None  # from the mouse to the ship
        self._future: World | None = None

    def on_screen(self, points: Points) -> Points:
        return points * self._zoom + self.box[:2]

    def _hear(self, mouse: Mouse) -> None:
        session, world = self._session, self._session.world
        point = (mouse.x - self.box.left) / self._zoom, (mouse.y - self.box.top) / self._zoom
        in_field = point - marks.origin_of(world, 0)
        if mouse.action == "press":
            ship = ship_place(world)
            self._grip = ship - in_field if ship and dist(ship, in_field) * self._zoom <= 1.5 * _REACH else None
            self.selected = marks.object_at(world, point, _REACH / self._zoom)
        elif mouse.action == "drag" and self._grip is not None:
            self.held_ship = tuple((in_field + self._grip).round().clip(0, world.content.field_size).tolist())
            if not session.is_playing:
                session.put_ship(self.held_ship)
        elif mouse.action == "release":
            self._grip = self.held_ship = None
        elif mouse.action == "wheel":
            session.step(-int(numpy.sign(mouse.turns)))

    def draw(self, screen: Screen, room: Box, renderer: Renderer) -> None:
        canvas, world = screen.canvas, self._session.world
        width, height = world.content.window
        self._zoom = max(min(room.width / width, room.height / height), 1e-3)
        self.box = room.inset((room.width - width * self._zoom) / 2, (room.height - height * self._zoom) / 2)
        screen.listen(room, self._hear)
        canvas.fill(self.box, BLACK)
        renderer.draw_in(world, canvas.viewport(self.box))
        if self.shows_shapes:
            # A hit shape tends to lie on the brightest part of its bullet.
            canvas.fill(self.box, faded(BLACK, 0.55))
        with canvas.clipped_to(room):
            if self.shows_paths or self.selected is not None:
                self._draw_paths(canvas, world)
            for side in range(world.content.sides if self.shows_shapes else 0):
                for kind, outlines in marks.hit_outlines(world, side).items():
                    canvas.lines(self.on_screen(outlines), _HIT_COLORS.get(kind, ACCENT))
            # A palette is never drawn, and could not be clicked without this.
            if world.content.on_range or self.shows_shapes:
                places = marks.places_of(world, "palette")[1][: marks.MOST_SHAPES]
                canvas.lines(self.on_screen(places)[:, None] + _DIAMOND, faded(BRIGHT, 0.6))
            if self.held_ship:
                _bracket(canvas, self.on_screen(self.held_ship + marks.origin_of(world, 0)), BRIGHT)
            elif self.selected is not None:
                ids, places = marks.places_of(world)
                for place in places[ids == self.selected]:
                    _bracket(canvas, self.on_screen(place), ACCENT)

    def _draw_paths(self, canvas: Canvas, world: World) -> None:
        if self._future is None or self._future.program is not world.program:
            self._future = world.copy()
        ids, paths = marks.paths_ahead(self._session.reel, self._future, self.selected, self.shows_paths)
        canvas.lines(self.on_screen(paths), faded(BLUE, 0.4))
        canvas.lines(self.on_screen(paths[ids == self.selected]), ACCENT)
