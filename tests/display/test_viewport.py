import pytest

from shiori.display.viewport import letterbox, opening_size


@pytest.mark.parametrize(
    ("surface", "viewport"),
    [
        ((640, 480), (0, 0, 640, 480)),
        ((1920, 1080), (240, 0, 1440, 1080)),
        ((320, 1000), (0, 380, 320, 240)),
        ((1, 1), (0, 0, 1, 1)),
    ],
)
def test_letterbox(surface, viewport):
    assert letterbox((640, 480), surface) == viewport


def test_a_minimised_window_still_has_a_viewport():
    assert letterbox((640, 480), (0, 0))[2:] == (1, 1)


@pytest.mark.parametrize(
    ("screen", "size"),
    [
        ((1366, 768), (640, 480)),
        ((1920, 1080), (1280, 960)),
        ((2560, 1440), (1280, 960)),
        ((3840, 2160), (2560, 1920)),
        ((640, 480), (640, 480)),
        ((800, 400), (480, 360)),
    ],
)
def test_opening_size(screen, size):
    assert opening_size((640, 480), screen) == size
