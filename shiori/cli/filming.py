"""Running a world in front of a camera, into each format."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

# Declared before a world starts, the drawing kernels are compiled along with the rest, under one announcement.
import shiori.display.kernels.filling  # noqa: F401
from shiori.api import Game
from shiori.cli.console import with_progress
from shiori.cli.failures import CommandError, ending_at_interrupt
from shiori.cli.runner import Runner
from shiori.display.camera import Camera
from shiori.display.films.gif import frames_per_picture, write_gif
from shiori.display.films.video import VideoError, write_video
from shiori.display.opengl import NoOpenGLError

OPENGL_HINT = "install or update the graphics driver; on Debian or Ubuntu: apt install libegl1 libgl1 libgl1-mesa-dri"


@dataclass(frozen=True)
class Take:
    runner: Runner
    camera: Camera
    frames: int
    keys_at: Callable[[int], int] = lambda frame: 0

    def pictures(self, every: int) -> Iterator[tuple[Image.Image, int]]:
        """After every so many frames and after the last, a picture and the number of frames that it stands for."""
        world = self.runner.world
        for start in with_progress(range(0, max(self.frames, 1), every), "Drawing"):
            lasting = min(every, self.frames - start)
            for _ in range(lasting):
                self.runner.step(keys=self.keys_at(world.frame + 1))
            yield self.camera.picture(world), lasting


def open_camera(game: Game) -> Camera:
    with ending_at_interrupt():
        return Camera(game)


def film_png(path: Path, take: Take) -> None:
    take.runner.step(take.frames)
    take.camera.picture(take.runner.world).save(path, "PNG")


def film_gif(path: Path, take: Take) -> None:
    rate = take.runner.game.frames_per_second
    write_gif(path, take.pictures(frames_per_picture(rate)), rate)


def film_mp4(path: Path, take: Take) -> None:
    pictures = (picture for picture, _ in take.pictures(1))
    write_video(path, pictures, take.camera.size, take.runner.game.frames_per_second)


FORMATS = {".png": film_png, ".gif": film_gif, ".mp4": film_mp4}


@contextmanager
def explaining_failures() -> Iterator[None]:
    try:
        yield
    except NoOpenGLError as error:
        raise CommandError(f"{error}\nhint: {OPENGL_HINT}") from None
    except VideoError as error:
        raise CommandError(str(error)) from None
