import json

import pytest

from tests.running import invoke

TRAITS = """
global lives = 3
global passes = 0
saved global best = 0

trait Ship: player {
    pos = (192, 400)
    on frame {
        vel = (held(RIGHT) - held(LEFT), held(DOWN) - held(UP)) * 4
        if pressed(BOMB) { lives -= 1; best += 1; rewind(lives) }
    }
    on hit(other) { lives -= 1 }
}
trait Gun: enemy {
    var clock = 0
    on frame { clock = frame; passes += 1; spawn Shot(speed: 6, angle: aim() + random(-3, 3)) }
}
trait Shot: enemy_shot {}
trait Guard: enemy { hitbox = false; lifetime = 25 }
"""
SCHEDULE = """
use: all
entries:
  - {frame: 0, spawn: Ship}
  - {frame: 0, spawn: Gun}
  - {frame: 40, do: checkpoint()}
  - {frame: 50, spawn: Guard, hold: true}
  - {frame: 60, bookmark: boss}
  - {frame: 70, until: "false"}
  - {frame: 80, bookmark: never}
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "game.yaml").write_text("frames_per_second: 20\nstages: {title: title.yaml, first: first.yaml}")
    (tmp_path / "title.yaml").write_text("entries: []")
    (tmp_path / "first.yaml").write_text(SCHEDULE)
    (tmp_path / "all.trait").write_text(TRAITS)
    return tmp_path


@pytest.fixture
def run(folder):
    """`shiori run --json` on the game. The result has the summary, if there is one."""

    def run(*options, source=folder):
        result = invoke("run", source, "--json", *options)
        result.summary = json.loads(result.stdout) if result.exit_code == 0 else None
        return result

    return run
