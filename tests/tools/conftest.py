"""Small patterns and games whose answers follow from their geometry."""

import pytest
from PIL import Image

SHIP = """
trait Pilot: player {
    pos = (100, 150)
    hitbox = circle(2)
    on frame {
        let heading = unit((held(RIGHT) - held(LEFT), held(DOWN) - held(UP)))
        vel = clamp(pos + heading * (slow_speed if held(SLOW) else fast_speed), (0, 0), field) - pos
        if pressed(BOMB) { invulnerable = true }
    }
    on hit(other) { if not is_a(other, item) { destroy } }
    on terrain(ground, normal) { destroy }
}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def pattern(folder):
    def pattern(text, name="pattern.trait"):
        (folder / name).write_text(text, "utf-8")
        return name

    return pattern


@pytest.fixture
def game(folder):
    """A 200x200 game: a title with no ship, then `level` with a `Pilot` and these entries, then `end`."""

    def game(traits="", entries=(), title="Small", field="{size: [200, 200]}", window="[200, 200]"):
        root = folder / "small"
        root.mkdir()
        Image.new("RGBA", (200, 10), "white").save(root / "rock.png")
        level = "".join(f"  - {entry}\n" for entry in ("{frame: 0, spawn: Pilot}", *entries))
        files = {
            "game.yaml": f"title: {title}\nfield: {field}\nwindow: {window}\n"
            "sheets: {rock: {file: rock.png, solid: true}}\nstages:\n"
            "  title: {schedule: title.yaml, links: {play: level}}\n"
            "  level: {schedule: level.yaml, links: {won: end}}\n  end: end.yaml\n",
            "title.yaml": 'entries:\n  - {frame: 8, do: go("play")}\n',
            "level.yaml": f"use: [things]\nentries:\n{level}",
            "end.yaml": "entries:\n  - {frame: 0, do: score += 0}\n",
            "things.trait": traits if "trait Pilot" in traits else SHIP + traits,
        }
        for name, text in files.items():
            (root / name).write_text(text, "utf-8")
        return "small"

    return game
