"""The window that a person plays in."""

from typing import Any

import pyglet
from pyglet.event import EVENT_HANDLED
from pyglet.window import key

from shiori.api import Game
from shiori.display.keyboard import Keyboard
from shiori.display.opengl import configuration, opening_opengl
from shiori.display.renderer import Renderer
from shiori.display.viewport import opening_size
from shiori.simulation.world import World


class GameWindow:
    """Shows worlds, and gathers what the person asks for. The loop is the caller's."""

    def __init__(self, game: Game, fullscreen: bool) -> None:
        self.keyboard = Keyboard()
        self.wants_restart = self.wants_to_quit = False
        self._wants_fullscreen = fullscreen
        with opening_opengl():
            screen = pyglet.display.get_display().get_default_screen()
            self._window: Any = pyglet.window.Window(
                *opening_size(game.window, (screen.width, screen.height)),
                caption="".join(filter(str.isprintable, game.title)),
                resizable=True,
                visible=False,
                config=configuration(True),
            )
        # Loading comes before showing, so that nobody looks at a window that does not answer.
        self._renderer = Renderer(game)
        self._window.push_handlers(self)
        self._window.set_visible(True)

    def read_events(self) -> None:
        self._window.dispatch_events()
        # Not in the key's handler: on X11 this replaces the very window whose events are being read.
        if self._wants_fullscreen != self._window.fullscreen:
            self._window.set_fullscreen(self._wants_fullscreen)
            self._window.set_mouse_visible(not self._wants_fullscreen)
            self.on_deactivate()

    def show(self, world: World) -> None:
        self._window.switch_to()
        self._renderer.draw(world, self._window.get_framebuffer_size())
        self._window.flip()

    def close(self) -> None:
        self._window.close()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.ESCAPE:
            self.wants_to_quit = True
        elif symbol == key.R:
            self.wants_restart = True
        elif symbol == key.F11:
            self._wants_fullscreen = not self._wants_fullscreen
        else:
            self.keyboard.press(key.symbol_string(symbol))
        return EVENT_HANDLED

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.keyboard.release(key.symbol_string(symbol))

    def on_deactivate(self) -> None:
        """A key that is let go while another window has the focus sends this one no event."""
        self.keyboard.release_all()
        # On X11 pyglet keeps such keys too, and would take the next press of one for a repeat.
        getattr(self._window, "pressed_keys", set()).clear()

    def on_close(self) -> bool:
        self.wants_to_quit = True
        return EVENT_HANDLED
