"""A damaged or unwritable compile cache only costs time."""

import pytest

import shiori
from shiori.language import parser
from shiori.machine import cache
from shiori.simulation.kernels import native

DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "a bit flipped": lambda data: data[:999] + bytes([data[999] ^ 1]) + data[1000:],
    "a stretch zeroed": lambda data: data[:500] + bytes(500) + data[1000:],
}


def tripled(value: float) -> float:
    return 3 * value


def run_kernel():
    """What a new process does. Says whether it had to compile."""
    kernel = native.Kernel(tripled)
    kernel.load()
    assert kernel.entry(7.0) == 21
    return bool(kernel.dispatcher.stats.cache_misses)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_kernel_is_compiled_again_and_kept(folder, damage):
    assert [run_kernel(), run_kernel()] == [True, False]
    (path,) = folder.glob("kernels/*/*")
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert [run_kernel(), run_kernel()] == [True, False]


def test_kernels_run_with_no_place_for_a_cache(folder):
    folder.write_text("a file is in the way")
    assert [run_kernel(), run_kernel()] == [True, True]


def test_a_damaged_grammar_is_built_again(folder, tmp_path):
    def load(number):
        parser._lark.cache_clear()
        (tmp_path / "a.trait").write_text(f"global number = {number} * 2\ntrait A: enemy {{}}")
        assert shiori.load(tmp_path / "a.trait").program.globals[-1].first_value == (number * 2,)

    load(1)
    (path,) = folder.glob("grammars/*")
    path.write_bytes(damaged := DAMAGE["a bit flipped"](path.read_bytes()))
    load(2)
    assert path.read_bytes() != damaged
    load(3)
