import pytest
from PIL import Image

import shiori

FILES = {
    "game.yaml": "stages:\n  first: first.yaml\n",
    "first.yaml": "use: [things]\nentries:\n  - {frame: 0, spawn: Rock}\n",
    "things.trait": 'trait Rock: enemy {\n    var label = "plain"\n    var born = frame\n}\n',
}


@pytest.fixture
def make_game(tmp_path):
    """Writes a small game, with some files replaced, and loads it."""

    def make(files=(), **options):
        folder = tmp_path / "my game [1] ゲーム"
        folder.mkdir(exist_ok=True)
        Image.new("RGBA", (64, 32), "red").save(folder / "rocks.png")
        for name, text in (FILES | dict(files)).items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return shiori.load(folder, **options)

    return make
