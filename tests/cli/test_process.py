"""What shows only in a process of its own: imports, signals, pipes, and machines that lack something."""

import json
import os
import signal
import subprocess
import sys

import numpy
import pyglet
import pytest
from PIL import Image

SHIORI = [sys.executable, "-m", "shiori"]
ENDLESS_TRACE = [*SHIORI, "trace", "drifter.trait", "--frames", "1000000000"]
NO_SCREEN = {"DISPLAY": ""}
NO_EGL = {"__EGL_VENDOR_LIBRARY_FILENAMES": "none.json"}

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a screen")


def run(*arguments, status=0, **environment):
    result = subprocess.run([*SHIORI, *arguments], env=os.environ | environment, capture_output=True, text=True)
    assert result.returncode == status, result.stderr
    assert "Traceback" not in result.stderr
    return result


@pytest.mark.parametrize("arguments", [["--help"], ["play", "--help"], ["check", "starfall"]])
def test_help_and_check_load_neither_numba_nor_pyglet(arguments):
    log = run(*arguments, PYTHONPROFILEIMPORTTIME="1").stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "shiori.cli" in imported
    assert not imported & {"numba", "llvmlite", "pyglet"}


def test_a_name_that_the_terminal_cannot_show_is_escaped(folder):
    (folder / "drifter.trait").rename("なす.trait")
    assert run("check", "なす.trait", PYTHONIOENCODING="ascii").stdout == "\\u306a\\u3059.trait: no faults\n"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has other pipes and signals")
@pytest.mark.parametrize("status", [0, 130], ids=["closed pipe", "Ctrl-C"])
def test_a_trace_that_is_cut_short_ends_quietly(shiori, status):
    shiori("run", "drifter.trait")  # so that there is no compiling to announce
    with subprocess.Popen(
        ENDLESS_TRACE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A shell starts background jobs with this signal ignored, and children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert json.loads(process.stdout.readline())["frame"] == 1
        if status:
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", status)


@on_linux
def test_with_no_screen_play_makes_a_new_gif(opengl, folder):
    if not pyglet.options.headless:
        pytest.skip("there is no EGL driver")
    (folder / "starfall.gif").write_text("precious")
    result = run("play", "--stage", "first", "--frames", "180", "--json", **NO_SCREEN)
    assert "no screen" in result.stderr
    assert str(folder / "starfall-2.gif") in result.stderr
    assert (folder / "starfall.gif").read_text() == "precious"
    with Image.open("starfall-2.gif") as gif:
        assert gif.size == (640, 480)
        assert gif.n_frames > 1
    assert json.loads(result.stdout)["score"] > 0


@on_linux
def test_with_no_opengl_play_sums_up_and_render_says_why_it_cannot(folder):
    result = run("play", "drifter.trait", "--json", **NO_SCREEN, **NO_EGL)
    assert "OpenGL" in result.stderr
    assert json.loads(result.stdout)["frames"] == 600
    assert "OpenGL" in run("render", "drifter.trait", "-o", "out.png", status=1, **NO_SCREEN, **NO_EGL).stderr
    assert [path.name for path in folder.iterdir()] == ["drifter.trait"]


def test_without_egl_render_draws_the_same_in_a_hidden_window(shiori, x_display):
    shiori("render", "starfall", "--frames", 200, "-o", "headless.png")
    run("render", "starfall", "--frames", "200", "-o", "hidden.png", DISPLAY=x_display, **NO_EGL)
    headless, hidden = (numpy.asarray(Image.open(name), int) for name in ("headless.png", "hidden.png"))
    assert headless.mean() > 5
    assert abs(headless - hidden).mean() < 1


INTERRUPTING = """
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, of: event == "import" and of[0] == {module!r} and signal.raise_signal(signal.SIGINT))
runpy.run_module("shiori", run_name="__main__")
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has other signals")
@pytest.mark.parametrize("module", ["typer", "numpy", "shiori.language.parser", "llvmlite"])
def test_ctrl_c_while_loading_ends_quietly(module):
    command = [sys.executable, "-c", INTERRUPTING.format(module=module), "run", "drifter.trait"]
    result = subprocess.run(command, capture_output=True)
    assert (result.stdout, result.stderr, result.returncode in (130, -signal.SIGINT)) == (b"", b"", True)
