import pytest

import shiori
from shiori.extensions import registry


@pytest.fixture(autouse=True)
def _no_extensions_but_this_tests():
    yield
    registry.EXTENSIONS.clear()
    registry._FILES.clear()


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "scene.trait").write_text(text, encoding="utf-8")
        return shiori.load(tmp_path / "scene.trait")

    return load
