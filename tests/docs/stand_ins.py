"""Makes a whole game round a page's piece of YAML, with a stand-in for each file and name that it only mentions."""

import re
from pathlib import Path

import numpy as np
import soundfile
import yaml
from PIL import Image

from shiori.machine.folders import LIBRARY

EMPTY_SCHEDULE = "entries: []\n"
GAME_KEYS = {"title", "window", "field", "sheets", "maps", "sounds", "music", "stages"}


def _make(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix in (".png", ".bmp"):
        Image.new("RGBA", (64, 64), "white").save(path)
    elif path.suffix in (".wav", ".ogg"):
        soundfile.write(path, np.zeros(441), 44100)
    else:
        path.write_text(text, encoding="utf-8")


def _round_game(folder, text, game):
    _make(folder / "game.yaml", text if "stages" in game else text + "stages: {only: only.yaml}\n")
    for stage in game.get("stages", {"only": "only.yaml"}).values():
        _make(folder / (stage if isinstance(stage, str) else stage["schedule"]), EMPTY_SCHEDULE)
    for group in ("sheets", "maps", "sounds", "music"):
        for entry in game.get(group, {}).values():
            _make(folder / entry["file"], "".join(entry.get("tiles", "")))


def _round_schedule(folder, text, schedule):
    path = Path("stages/only/schedule.yaml")
    _make(folder / path, text)
    links = dict.fromkeys(["won", "lost", *re.findall(r'go\("(\w+)"\)', text)], "only")
    music = {name: {"file": "music.wav"} for name in re.findall(r'music = "(\w+)"', text)}
    game = {"stages": {"only": {"schedule": path.as_posix(), "links": links}}, "music": music}
    _make(folder / "game.yaml", yaml.safe_dump(game))
    _make(folder / "music.wav")
    own_files = [name for name in schedule.get("use", []) if not (LIBRARY / f"{name}.trait").exists()]
    spawned = {entry["spawn"] for entry in schedule["entries"] if "spawn" in entry}
    for name in own_files:
        traits = [f"trait {trait}: enemy {{}}\n" for trait in spawned] if name == own_files[-1] else []
        _make((folder / path.parent / f"{name}.trait").resolve(), "".join(traits))


def make_game_round(folder, text):
    """False if the text is neither a schedule nor part of a game.yaml."""
    document = yaml.safe_load(text)
    if "entries" in document:
        _round_schedule(folder, text, document)
    elif GAME_KEYS & set(document):
        _round_game(folder, text, document)
    else:
        return False
    return True
