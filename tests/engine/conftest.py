import pytest

import shiori


@pytest.fixture
def load_text(tmp_path):
    def load(text, **options):
        path = tmp_path / "scene.trait"
        path.write_text(text, encoding="utf-8")
        return shiori.load(path, **options)

    return load
