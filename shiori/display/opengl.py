"""Finding a screen, and an OpenGL context with or without one."""

import ctypes
import importlib
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import pyglet

# Checking for errors after every call costs more than the calls do.
pyglet.options.debug_gl = False
# Otherwise merely importing pyglet.gl opens a window.
pyglet.options.shadow_window = False


class NoOpenGLError(Exception):
    """This machine cannot draw."""


@contextmanager
def opening_opengl() -> Iterator[None]:
    """Goes round the making of a window, which fails with a different exception for each platform and cause."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Exception as error:
        raise NoOpenGLError(f"OpenGL 3.3 is not available ({str(error) or type(error).__name__})") from error


def load_opengl() -> None:
    """Loads the system's libraries, so that modules which import `pyglet.gl` can follow."""
    with opening_opengl():
        importlib.import_module("pyglet.window")


def configuration(double_buffer: bool) -> Any:
    return pyglet.gl.Config(  # type: ignore[abstract]
        major_version=3, minor_version=3, forward_compatible=True, double_buffer=double_buffer
    )


def has_screen() -> bool:
    """Windows and macOS always have one. Elsewhere an X server must answer."""
    if sys.platform in ("win32", "darwin"):
        return True
    try:
        from pyglet.libs.x11 import xlib
    except ImportError:
        return False
    # pyglet makes this call as well, but it must come before any other.
    xlib.XInitThreads()
    connection = xlib.XOpenDisplay(None)
    if connection:
        xlib.XCloseDisplay(connection)
    return bool(connection)


def _has_headless_device() -> bool:
    """Whether the EGL device that pyglet would take works. pyglet cannot go back to windows once it has tried."""
    if sys.platform != "linux":
        return False
    try:
        from pyglet.libs.egl import egl, eglext

        count, devices = egl.EGLint(), (eglext.EGLDeviceEXT * 1)()
        if not eglext.eglQueryDevicesEXT(1, devices, ctypes.byref(count)) or not count.value:
            return False
        display = eglext.eglGetPlatformDisplayEXT(eglext.EGL_PLATFORM_DEVICE_EXT, devices[0], None)
        return bool(egl.eglInitialize(display, None, None))
    except Exception:  # the library or one of its functions is missing
        return False


@cache
def hidden_window() -> Any:
    """The owner of the context that pictures are taken in: headless where EGL allows, else never shown."""
    with opening_opengl():
        if "pyglet.gl" not in sys.modules:
            pyglet.options.headless = _has_headless_device()
        if not pyglet.options.headless and not has_screen():
            raise LookupError("there is neither an EGL driver nor a screen")
        return pyglet.window.Window(1, 1, visible=False, config=configuration(False))
