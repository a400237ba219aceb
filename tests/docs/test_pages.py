"""Follows each page from top to bottom in an empty folder, and runs its snippets.

| Block | Is |
|---|---|
| Any, after a paragraph that names a file of its type: `whirl.trait` | Saved under that name |
| `trait` | Run on the range |
| `yaml` | Run as a game.yaml or a schedule, with stand-ins for what it mentions |
| `python` | Executed |
| `json`, `toml` | Parsed |
| No language | Commands. The real parser reads each of SHIORI's, and a few frames run if its SOURCE exists |
| `text`, straight after commands | What the last one prints, if that is a fault |
| Any, under `<!-- not run: why -->` | Left alone |

After a `cd` the page is building a game, and the files that it saves are run by its own commands.
"""

import importlib.util
import json
import runpy
import tomllib
from pathlib import Path
from tempfile import mkdtemp

import pytest
import typer

import shiori
from shiori.cli import app
from shiori.extensions import enable
from shiori.machine.folders import SAMPLES
from tests.docs.pages import PAGES, page_name, steps_of
from tests.docs.reader import arrange_files, command_lines
from tests.docs.stand_ins import make_game_round
from tests.running import invoke

FRAMES = 120
FEW_FRAMES = ["--frames", "2"]
COMMANDS = typer.main.get_command(app).commands


def play(source):
    game = shiori.load(source)
    for keys in (0, shiori.Keys.SHOT | shiori.Keys.LEFT):
        world = game.start()
        world.step(keys=keys, frames=FRAMES)
        assert world.frame == FRAMES
    return world


def windowless(name, arguments, source):
    """A short command that needs no window, and that fails where this one would on its files."""
    if name in ("check", "import", "pack"):
        return [name, *arguments]
    if name in ("play", "run", "trace", "render"):
        kept = [argument for argument in arguments if argument != "--fullscreen"]
        return ["run" if name == "play" else name, *kept, *FEW_FRAMES]
    return ["check", source]


def run_command(name, arguments, output):
    options = COMMANDS[name].make_context(name, list(arguments)).params
    source = next((word for word in arguments[:1] if Path(word).exists() or (SAMPLES / word).is_dir()), None)
    lacks_file = options.get("replay") and not Path(options["replay"]).exists()
    if source is None or name == "new" or lacks_file:
        return
    result = invoke(*windowless(name, arguments, source))
    if ": error: " in output:
        assert (result.exit_code, result.stderr.strip()) == (1, output.strip())
    else:
        assert result.exit_code == 0, result.output


def run_commands(step):
    for words in command_lines(step):
        if words[0] == "shiori":
            run_command(words[1], words[2:], step.output)
        elif words[:2] == ["python", "-m"] and words[2].startswith("tests."):
            assert importlib.util.find_spec(words[2]), f"there is no module {words[2]}"


def run_snippet(step, scratch):
    if step.language == "trait":
        path = Path(step.file or "example.trait")
        path.write_text(step.text, encoding="utf-8")
        assert play(path).object_steps > 0
    elif step.language == "yaml" and make_game_round(scratch, step.text):
        play(scratch)
    elif step.language == "python" and "@command" in step.text:
        enable(step.file)
    elif step.language == "python":
        path = scratch / "example.py"
        path.write_text(step.text, encoding="utf-8")
        runpy.run_path(str(path), run_name="__main__")
    elif step.language == "json":
        json.loads(step.text)
    elif step.language == "toml":
        tomllib.loads(step.text)


def follow(page, scratch):
    home = Path.cwd()
    for step in steps_of(page):
        try:
            arrange_files(page, step)
            run_commands(step)
            if Path.cwd() == home or not step.file:
                run_snippet(step, Path(mkdtemp(dir=scratch)))
        except Exception as error:
            error.add_note(f"in the block at {page}:{step.line}")
            raise


@pytest.fixture
def scratch(tmp_path_factory, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path_factory.mktemp("scratch")


@pytest.mark.parametrize("page", [page for page in PAGES if steps_of(page)], ids=page_name)
def test_a_page_can_be_followed(page, scratch, request):
    if any("shiori render" in step.text or "shiori.display" in step.text for step in steps_of(page)):
        request.getfixturevalue("opengl")
    follow(page, scratch)


@pytest.mark.parametrize(
    ("language", "text", "complaint"),
    [
        ("trait", "trait A: enemy { on start { wait 50; assert(false) } }", "frame 51"),
        ("yaml", "entries: [{frame: 0, spawn: Ship}]", "Ship"),
        ("yaml", "sheets: {ship: {file: ship.png, cels: [8, 8]}}", "cels"),
        ("python", "import shiori; shiori.lode", "lode"),
        ("json", "{1: 2}", "double quotes"),
        ("", "shiori run my-game --framez 3", "framez"),
        ("", "shiori play starfall --stage third", "third"),
    ],
)
def test_a_wrong_snippet_is_noticed(scratch, language, text, complaint):
    page = scratch / "page.md"
    page.write_text(f"```{language}\n{text}\n```\n", encoding="utf-8")
    with pytest.raises(Exception, match=complaint):
        follow(page, scratch)
