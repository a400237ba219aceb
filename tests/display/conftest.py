import numpy
import pytest

from shiori.display.camera import Camera
from tests.display.scenes import write_game


@pytest.fixture
def draw(opengl, tmp_path):
    """The pixels after some commands have run."""

    def draw(commands, traits="", size=None, frames=1, **settings):
        game = write_game(tmp_path, commands, traits, **settings)
        world = game.start()
        world.step(frames=frames)
        return numpy.asarray(Camera(game, size).picture(world))

    return draw
