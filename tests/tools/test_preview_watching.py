"""Which changes count as a save, and what the command refuses."""

import shutil
import time
from contextlib import closing

import pytest

from shiori.cli import previewing
from shiori.tools.preview.watching import Watcher
from tests.running import command


def next_save(watcher):
    deadline = time.monotonic() + 60
    while not (saved := watcher.take_save()):
        assert time.monotonic() < deadline, "no save was noticed"
    return saved.name


@pytest.fixture
def pattern(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/pattern.trait").write_text("trait Gun: enemy {}")
    return tmp_path / "game/pattern.trait"


def test_only_the_files_that_were_read_count(pattern):
    with closing(Watcher(pattern)) as watcher:
        pattern.write_text("first")
        (pattern.parent / "notes.txt").write_text("")
        assert next_save(watcher) == "pattern.trait"
        (pattern.parent / "more notes.txt").write_text("")
        (pattern.parent / "bullets.trait").write_text("")
        assert next_save(watcher) == "bullets.trait"


def test_a_file_that_is_reached_by_a_link_counts(pattern, tmp_path):
    (tmp_path / "link.trait").symlink_to(pattern)
    with closing(Watcher(tmp_path / "link.trait")) as watcher:
        pattern.write_text("second")
        assert next_save(watcher) == "pattern.trait"


@pytest.mark.parametrize("is_game", [False, True])
def test_a_folder_may_be_taken_away_and_put_back(pattern, is_game):
    with closing(Watcher(pattern.parent if is_game else pattern)) as watcher:
        watcher.add([pattern])
        shutil.rmtree(pattern.parent)
        assert next_save(watcher) == "pattern.trait"
        pattern.parent.mkdir()
        assert next_save(watcher) == "game"
        pattern.write_text("back")
        assert next_save(watcher) == "pattern.trait"


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [(["--record", "run.replay"], 2, "cannot be recorded"), ([], 1, "a preview needs a screen")],
)
def test_what_cannot_be_previewed_is_refused(pattern, monkeypatch, arguments, status, message):
    monkeypatch.setattr(previewing, "has_screen", lambda: False)
    assert message in command("preview", pattern, *arguments, status=status).stderr
