"""The window that a person plays in."""

from typing import Any

import pyglet
from pyglet.event import EVENT_HANDLED
from pyglet.window import key

from shiori.api import Game
from shiori.display.drawing.renderer import Renderer
from shiori.display.input.controllers import Controllers, system_manager
from shiori.display.input.controls import Controls
from shiori.display.menus.overlay import Overlay
from shiori.display.menus.pages import Page
from shiori.display.opengl import configuration, opening_opengl
from shiori.display.viewport import opening_size
from shiori.saves.settings import Control, Settings
from shiori.simulation.world import World

_SIZE_WITHOUT_GAME = (640, 480)


class GameWindow:
    """Shows menus and a game's worlds, and gathers what the person asks for. The loop is the caller's."""

    def __init__(self, game: Game | None, settings: Settings) -> None:
        self.controls = Controls(settings, game.sides if game else 1)
        self.wants_to_quit = False
        self._settings = settings
        # With no window manager the focus may never come, so only a window that has had it can lose it.
        self._has_had_focus = self._has_lost_focus = False
        with opening_opengl():
            screen = pyglet.display.get_display().get_default_screen()
            self._window: Any = pyglet.window.Window(
                *opening_size(game.window if game else _SIZE_WITHOUT_GAME, (screen.width, screen.height)),
                caption="".join(filter(str.isprintable, game.title)) if game else "SHIORI",
                resizable=True,
                visible=False,
                config=configuration(True),
            )
        # Loading comes before showing, so that nobody looks at a window that does not answer.
        self._renderer = Renderer(game) if game else None
        self._overlay = Overlay(self._window)
        self._controllers = Controllers(self.controls, system_manager())
        self._window.push_handlers(self)
        self._window.set_visible(True)

    def read_events(self) -> None:
        self._controllers.read_events()
        self._window.dispatch_events()
        # Controllers report to every program, and their presses are then meant for another.
        if self._has_lost_focus:
            self.controls.release_all()
        # Not in the key's handler: on X11 this replaces the very window whose events are being read.
        if self._settings.fullscreen != self._window.fullscreen:
            self._window.set_fullscreen(self._settings.fullscreen)
            self._window.set_mouse_visible(not self._settings.fullscreen)
            self._has_had_focus = self._has_lost_focus = False
            self._release_keys()

    def show(self, world: World | None, page: Page | str | None) -> None:
        self._window.switch_to()
        surface = self._window.get_framebuffer_size()
        if self._renderer and world:
            self._renderer.draw(world, surface)
        else:
            self._window.clear()
        # A minimised window may have no pixels.
        if page and min(surface):
            self._overlay.draw(page, surface)
        self._window.flip()

    def close(self) -> None:
        self._controllers.close()
        self._window.close()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        # With no window manager, keys follow the pointer and no event says so.
        self._has_lost_focus = False
        if symbol == key.F11:
            self._settings.fullscreen = not self._settings.fullscreen
        else:
            self.controls.press(Control("keyboard", key.symbol_string(symbol)))
        return EVENT_HANDLED

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.controls.release(Control("keyboard", key.symbol_string(symbol)))

    def on_activate(self) -> None:
        self._has_had_focus, self._has_lost_focus = True, False

    def on_deactivate(self) -> None:
        self._release_keys()
        if self._has_had_focus:
            self._has_lost_focus = True
            self.controls.ask_for_pause()

    def on_close(self) -> bool:
        self.wants_to_quit = True
        return EVENT_HANDLED

    def _release_keys(self) -> None:
        """A key that is let go while another window has the focus sends this one no event."""
        self.controls.release_all()
        # On X11 pyglet keeps such keys too, and would take the next press of one for a repeat.
        getattr(self._window, "pressed_keys", set()).clear()
