import pytest

from tests.running import command

DRIFTER = """
global pace = 1
global drift = (0, 0)

trait Drifter: enemy {
    vel = (0, pace) + drift
    var luck = random(10)
    on frame { score += 2 }
}

trait Other: esp { var far = infinity; var odd = (infinity - infinity, -infinity) }

trait Faulty: enemy {
    parameter steps = [1, 2, 3]
    var step = 0
    on frame { step = steps[age - 1] }
}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Each test runs in an empty folder but for `drifter.trait`."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "drifter.trait").write_text(DRIFTER)
    return tmp_path


@pytest.fixture
def shiori():
    return command
