import json
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import gymnasium
import pytest

import shiori
from shiori.extensions import Changed, ExtensionError, Number, Random, Vector, command, enable

GRAVITY = Path(__file__).with_name("gravity.py")


@pytest.fixture
def game(tmp_path):
    folder = tmp_path / "game"
    folder.mkdir()
    (folder / "game.yaml").write_text("stages: {only: only.yaml}\nextensions: [gravity]\n")
    (folder / "only.yaml").write_text("use: [moon]\nentries:\n  - {frame: 0, spawn: Moon}\n")
    (folder / "moon.trait").write_text("trait Moon: enemy { pos = (100, 100)\n on frame { pull((110, 100), 50) } }")
    return folder


def command_line(*arguments):
    return subprocess.run([sys.executable, "-m", "shiori", *map(str, arguments)], capture_output=True, text=True)


def test_a_game_never_runs_the_python_in_its_folder(game):
    (game / "gravity.py").write_text(f"open({str(game / 'ran')!r}, 'w')")
    with pytest.raises(shiori.ContentError, match=r"(?s)game.yaml:2:.*not enabled.*--extension gravity.py"):
        shiori.load(game)
    assert not (game / "ran").exists()


def test_the_option_enables_a_file(game):
    done = command_line("trace", game, "--frames", 1, "--extension", GRAVITY)
    assert json.loads(done.stdout)["objects"][0]["vel"] == [50 / 10**2, 0]


def test_a_broken_file_is_reported_with_its_line(game, tmp_path):
    (tmp_path / "broken.py").write_text("\nimport no_such_module\n")
    done = command_line("run", game, "--extension", tmp_path / "broken.py")
    assert done.returncode == 2 and "broken.py:2" in done.stderr and "Traceback" not in done.stderr


def test_an_installed_extension_is_found_by_its_entry_point(game, tmp_path, monkeypatch):
    (tmp_path / "wells-1.dist-info").mkdir()
    (tmp_path / "wells-1.dist-info" / "METADATA").write_text("Name: wells\nVersion: 1\n")
    (tmp_path / "wells-1.dist-info" / "entry_points.txt").write_text("[shiori.commands]\ngravity = wells_of_test\n")
    shutil.copy(GRAVITY, tmp_path / "wells_of_test.py")
    monkeypatch.syspath_prepend(tmp_path)
    world = shiori.load(game).start()
    world.step()
    assert world.trace()["objects"][0]["vel"] == [50 / 10**2, 0]


def test_a_game_must_name_what_it_uses(game):
    enable(GRAVITY)
    (game / "game.yaml").write_text("stages: {only: only.yaml}\n")
    with pytest.raises(shiori.ContentError, match="an extension that this game does not name"):
        shiori.load(game)


def test_a_pickled_world_brings_its_extension_to_another_process(game):
    enable(GRAVITY)
    script = "import pickle, sys; w = pickle.load(sys.stdin.buffer); w.step(); print(w.trace()['objects'][0]['vel'])"
    done = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(shiori.load(game).start()), stdout=-1)
    assert json.loads(done.stdout) == [50 / 10**2, 0]


def untyped(x) -> None: ...
def no_result(x: Number): ...
def changed_argument(x: Changed[Number]) -> None: ...
def random_argument(random: Random) -> None: ...
def optional(x: Number = 1) -> None: ...
def twice_changed(*, vel: Changed[Vector], angle: Changed[Number]) -> None: ...
def sizeless() -> Vector: ...


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (untyped, "'x' must be annotated"),
        (no_result, "the result must be annotated"),
        (changed_argument, "belongs after"),
        (random_argument, "belongs after"),
        (optional, "cannot be optional"),
        (twice_changed, "would set it again"),
        (sizeless, "takes its dimension"),
    ],
)
def test_a_signature_that_cannot_work_is_refused(function, message):
    with pytest.raises(ExtensionError, match=message):
        command(function)


def test_a_built_in_name_is_not_silently_preferred(load):
    @command
    def sin(x: Number) -> Number: ...

    with pytest.raises(shiori.ContentError, match="both built in and an extension's"):
        load("trait A: enemy { speed = sin(age) }")


def test_a_gymnasium_environment_enables_the_files_that_it_is_given(game):
    environment = gymnasium.make(
        "shiori.tools.gym:Shiori-v0", source=game, trait="Moon()", extensions=[GRAVITY], frames_per_step=1
    )
    environment.reset()
    environment.step(0)
    assert environment.unwrapped.world.objects("Moon").vel.tolist() == [[50 / 10**2, 0]]
