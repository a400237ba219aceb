"""SHIORI beside libbulletml itself. BULLETML_PATTERNS names a folder of patterns to add to the project's own."""

import os
from itertools import product
from pathlib import Path

import pytest

import shiori
from tests.bulletml.inventing import Inventor
from tests.bulletml.reference import OWN_PATTERNS, build_reference, difference, run_reference

FOLDER = Path(os.environ["BULLETML_PATTERNS"])
SETTINGS = list(product((0, 0.5, 1), (0.37, 0.81)))


@pytest.fixture(scope="module")
def assert_matches(tmp_path_factory):
    program = build_reference(tmp_path_factory.mktemp("reference"))

    def assert_matches(path, settings, **options):
        game = shiori.load(path)
        for rank, rand in settings:
            expected = run_reference(program, path, rank=rank, rand=rand, **options)
            assert expected[-1]["frame"] == options["frames"]
            assert difference(game, expected, rank, rand) is None, f"{path} at rank {rank} and rand {rand}"

    return assert_matches


@pytest.mark.parametrize("path", sorted(FOLDER.rglob("*.xml")), ids=lambda path: path.relative_to(FOLDER).as_posix())
def test_the_folders_pattern_matches(assert_matches, path):
    assert_matches(path, SETTINGS, frames=300, every=12)


@pytest.mark.parametrize("path", OWN_PATTERNS, ids=lambda path: path.stem)
def test_each_rule_matches_in_every_frame(assert_matches, path):
    assert_matches(path, SETTINGS[1::2], frames=100, every=1)


@pytest.mark.parametrize("seed", range(int(os.environ.get("BULLETML_INVENTIONS", 60))))
def test_an_invented_pattern_matches(assert_matches, tmp_path, seed):
    path = tmp_path / "invented.xml"
    path.write_text(Inventor(seed).pattern())
    assert_matches(path, [SETTINGS[seed % len(SETTINGS)]], frames=60, every=3)
