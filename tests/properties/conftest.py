import itertools

import pytest

import shiori


@pytest.fixture
def load(tmp_path):
    """Compiles trait text as a lone file, which stays in `tmp_path` for whoever looks into a failure."""
    numbers = itertools.count()

    def load_text(text, **options):
        path = tmp_path / f"generated_{next(numbers)}.trait"
        path.write_text(text, encoding="utf-8")
        return shiori.load(path, **options)

    return load_text
