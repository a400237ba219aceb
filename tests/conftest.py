"""What all tests share: no skipping in CI, OpenGL, and an X server and a data folder of their own."""

import os
import shutil
import subprocess

import pytest

from shiori.extensions import registry
from shiori.saves.files import FOLDER_VARIABLE


def _fail_if_skipped_in_ci(report):
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else report.longrepr
        report.outcome, report.longrepr = "failed", f"No test may be skipped in CI. {reason}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _fail_if_skipped_in_ci((yield))


@pytest.fixture(scope="session", autouse=True)
def _data_folder_of_all_tests(tmp_path_factory):
    """Nothing that a test runs or starts can reach the user's saves."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(FOLDER_VARIABLE, str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture
def data_folder(tmp_path_factory, monkeypatch):
    """An empty one for this test alone."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv(FOLDER_VARIABLE, str(folder))
    return folder


@pytest.fixture(scope="session")
def opengl():
    from shiori.display.opengl import NoOpenGLError, hidden_window

    try:
        hidden_window()
    except NoOpenGLError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def x_display(opengl):
    """The name of a 1280x1024 X display with no window manager."""
    for program in ("Xvfb", "xdotool"):
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")
    # Xvfb picks a free number, and prints it once it is ready. It must not reset whenever its last client leaves.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            if not number:
                pytest.skip("Xvfb did not start")
            yield f":{number}"
        finally:
            server.terminate()


@pytest.fixture(autouse=True)
def _no_extensions_but_this_tests():
    yield
    registry.EXTENSIONS.clear()
    registry._FILES.clear()
