import pytest

import shiori
from tests.content.conftest import make_game  # noqa: F401


@pytest.fixture
def refusal(make_game):  # noqa: F811
    """The first fault of a game with these files, when it is loaded or in its first frames."""

    def refusal(files, frames=0):
        with pytest.raises(shiori.ContentError) as caught:
            game = make_game(files)
            game.start().step(frames=frames)
        return caught.value.diagnostics[0]

    return refusal
