import pytest

import shiori


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "scene.trait").write_text(text, encoding="utf-8")
        return shiori.load(tmp_path / "scene.trait")

    return load
