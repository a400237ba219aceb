"""Every `trait` block of the manual works as a lone file."""

import re
from pathlib import Path

import pytest

import shiori

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^ *```trait\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
FRAMES = 120


def examples():
    """Each block, after enough empty lines that a fault's line number is the page's."""
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]:
        text = page.read_text(encoding="utf-8")
        for block in BLOCK.finditer(text):
            line = text.count("\n", 0, block.start()) + 1
            yield pytest.param("\n" * line + block[1], id=f"{page.name}:{line}")


def test_the_manual_has_examples():
    assert any(example.id.startswith("language.md:") for example in examples())


@pytest.mark.parametrize("keys", [0, shiori.Keys.SHOT | shiori.Keys.LEFT], ids=["still", "playing"])
@pytest.mark.parametrize("text", list(examples()))
def test_an_example_compiles_and_runs(tmp_path, text, keys):
    path = tmp_path / "example.trait"
    path.write_text(text, encoding="utf-8")
    world = shiori.load(path).start()
    world.step(keys=keys, frames=FRAMES)
    assert world.frame == FRAMES
    assert world.object_steps > 0
