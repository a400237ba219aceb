"""The parts of the window once there is a run to show, and the commands that work them."""

from fractions import Fraction
from functools import partial

from shiori.display.drawing.renderer import Renderer
from shiori.display.preview.places import Box
from shiori.tools.preview import panel, timeline
from shiori.tools.preview.picture import Picture
from shiori.tools.preview.screen import ACCENT, BRIGHT, FAINT, GAP, Command, Screen
from shiori.tools.preview.session import Session

_BUTTON_HEIGHT = 28


class Bench:
    def __init__(self, session: Session) -> None:
        self.session, self.is_muted = session, False
        self.picture, self.timeline = Picture(session), timeline.Timeline(session)
        self.panel = panel.Panel(session, self.picture)

    def _commands(self) -> list[Command]:
        session, picture = self.session, self.picture

        def switch(key: str, label: str, owner: object, name: str) -> Command:
            is_on = getattr(owner, name)
            return Command(key, label, lambda: setattr(owner, name, not getattr(owner, name)), is_on)

        second = session.reel.game.frames_per_second
        return [
            switch("Space", "pause" if session.is_playing else "play ", session, "is_playing"),
            Command("Home", "start", lambda: session.go_to(session.loop[0] if session.loop else 0)),
            Command("PgUp", "-1 s", partial(session.step, -second)),
            Command(",", "step back", partial(session.step, -1)),
            Command(".", "step", partial(session.step, 1)),
            Command("PgDn", "+1 s", partial(session.step, second)),
            Command("S", "slower", partial(session.change_speed, -1), session.speed < 1),
            Command("D", "faster", partial(session.change_speed, 1), session.speed > 1),
            Command("L", "loop", session.switch_loop, session.loop is not None),
            Command("I", "loop from here", session.loop_from_here),
            Command("O", "loop to here", session.loop_to_here),
            switch("H", "hit shapes", picture, "shows_shapes"),
            switch("P", "paths ahead", picture, "shows_paths"),
            Command("U", "unharmed", session.switch_harm, session.is_unharmed),
            switch("M", "mute", self, "is_muted"),
            Command("R", "reset ship", session.forget_flight),
        ]

    def press(self, key: str) -> None:
        if not self.session.is_playing:
            key = {"Left": ",", "Right": "."}.get(key, key)
        if key == "Esc":
            self.picture.selected = None
        for command in self._commands():
            if command.key == key:
                command.run()

    def draw_clock(self, screen: Screen, box: Box) -> None:
        session, game = self.session, self.session.reel.game
        frame, speed = session.world.frame, Fraction(session.speed)
        parts = [
            (f"frame {frame:,}", ACCENT),
            (f"{frame / game.frames_per_second:.1f} s", FAINT),
            ("paused" if not session.is_playing else "", BRIGHT),
            (f"speed {speed}" if speed != 1 else "", BRIGHT),
            (f"objects {session.world.object_count:,}", FAINT),
            (f"hits {session.world.hits:,}", FAINT),
            ("" if game.on_range else f"stage {session.world.stages[-1]}", FAINT),
        ]
        for text, color in parts:
            if text:
                box = box.beside(screen.canvas.write(text, box, color) + 2 * GAP)[1]

    def draw(self, screen: Screen, box: Box, renderer: Renderer) -> Box:
        """Returns the room that the picture has."""
        lines = screen.lines_of(self._commands(), box.width)
        box, buttons = box.above(-len(lines) * _BUTTON_HEIGHT)
        box, track = box.above(-timeline.HEIGHT - GAP)
        room, beside = box.beside(-panel.WIDTH - GAP)
        self.picture.draw(screen, room, renderer)
        self.panel.draw(screen, beside.beside(GAP)[1])
        self.timeline.draw(screen, track.inset(0, GAP / 2))
        for commands in lines:
            line, buttons = buttons.above(_BUTTON_HEIGHT)
            screen.buttons(commands, line)
        free = line.beside(screen.width_of(lines[-1]))[1]
        screen.canvas.write("While it plays, fly with arrows, Z, X, C, Shift", free, FAINT, at=1)
        return room
