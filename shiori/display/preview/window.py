"""The window of a preview. It gathers events for the caller's loop, and gives them no meaning."""

from typing import Any

import pyglet
from pyglet.event import EVENT_HANDLED
from pyglet.window import key, mouse

from shiori.display.input.controls import Controls
from shiori.display.opengl import configuration, opening_opengl
from shiori.display.preview.canvas import Canvas
from shiori.display.preview.places import Mouse
from shiori.saves.settings import Control, Settings

SIZE, _SMALLEST = (1120, 860), (800, 480)
_USABLE_SCREEN = 0.9

# These come as motions, which repeat while they are held.
_MOTIONS = {key.MOTION_LEFT: "Left", key.MOTION_RIGHT: "Right", key.PAGEUP: "PgUp", key.PAGEDOWN: "PgDn"}
_NAMED = {key.SPACE: "Space", key.HOME: "Home", key.ESCAPE: "Esc", key.F5: "F5"}


class PreviewWindow:
    def __init__(self, title: str) -> None:
        # A player's own keys might clash with the preview's.
        self.controls = Controls(Settings())
        self.wants_to_quit = False
        self._events: list[str | Mouse] = []
        with opening_opengl():
            screen = pyglet.display.get_display().get_default_screen()
            self._window: Any = pyglet.window.Window(
                caption="".join(filter(str.isprintable, title)),
                resizable=True,
                visible=False,
                vsync=False,
                config=configuration(True),
            )
        room = screen.width * _USABLE_SCREEN, screen.height * _USABLE_SCREEN
        scale = self._window.scale * self._window.width / self._window.get_framebuffer_size()[0]
        self._window.set_size(*(round(min(side * scale, most)) for side, most in zip(SIZE, room, strict=True)))
        self._window.set_minimum_size(*_SMALLEST)
        self.canvas = Canvas(self._window)
        self._window.push_handlers(self)

    def show(self) -> None:
        self._window.set_visible(True)

    def take_events(self) -> list[str | Mouse]:
        """A key comes as its name or its character. The empty name only asks for a new picture."""
        self._window.switch_to()
        self._window.dispatch_events()
        events, self._events = self._events, []
        return events

    def close(self) -> None:
        self._window.close()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self.controls.press(Control("keyboard", key.symbol_string(symbol)))
        self._events.append(_NAMED.get(symbol, ""))
        return EVENT_HANDLED

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.controls.release(Control("keyboard", key.symbol_string(symbol)))

    def on_text(self, text: str) -> None:
        """Characters, unlike symbols, follow the keyboard's layout."""
        self._events.append(text.upper())

    def on_text_motion(self, motion: int) -> None:
        self._events.append(_MOTIONS.get(motion, ""))

    def _note(self, action: Any, x: float, y: float, turns: float = 0) -> None:
        points = self._window.get_framebuffer_size()[0] / self._window.width / self._window.scale
        self._events.append(Mouse(action, x * points, (self._window.height - y) * points, turns))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._note("press" if button == mouse.LEFT and not modifiers & key.MOD_SHIFT else "press other", x, y)

    def on_mouse_drag(self, x: int, y: int, *others: int) -> None:
        self._note("drag", x, y)

    def on_mouse_release(self, x: int, y: int, *others: int) -> None:
        self._note("release", x, y)

    def on_mouse_scroll(self, x: int, y: int, across: float, away: float) -> None:
        self._note("wheel", x, y, away)

    def on_expose(self) -> None:
        self._events.append("")

    def on_resize(self, width: int, height: int) -> None:
        self._events.append("")

    def on_deactivate(self) -> None:
        """A key that is let go while another window has the focus sends this one no event."""
        self.controls.release_all()
        getattr(self._window, "pressed_keys", set()).clear()

    def on_close(self) -> bool:
        self.wants_to_quit = True
        return EVENT_HANDLED
