"""Writing a run as an MP4 video."""

import subprocess
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from PIL import Image

from shiori.display.viewport import Size
from shiori.extras import missing_extra


class VideoError(Exception):
    """No video could be made."""


def find_ffmpeg() -> str:
    try:
        import imageio_ffmpeg

        return str(imageio_ffmpeg.get_ffmpeg_exe())
    except ImportError:
        raise VideoError(missing_extra("an .mp4", "video")) from None
    except RuntimeError as error:
        raise VideoError(str(error)) from None


def write_video(path: Path, pictures: Iterable[Image.Image], size: Size, frames_per_second: float) -> None:
    """imageio-ffmpeg's own writer does not notice when ffmpeg fails, so only its program is used."""
    source = f"-f rawvideo -pix_fmt rgb24 -s {size[0]}x{size[1]} -r {frames_per_second} -i -"
    # What every player can show: even sides, halved colour, and a colour space that it need not guess.
    filters = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p"
    encoding = "-c:v libx264 -preset veryfast -crf 17 -colorspace bt709 -color_primaries bt709 -color_trc bt709"
    options = f"-v error -y {source} {filters} {encoding} -movflags +faststart -f mp4".split()
    command = [find_ffmpeg(), *options, f"file:{path}"]
    with tempfile.TemporaryFile() as log:
        # If ffmpeg gives up, its log says why.
        with suppress(BrokenPipeError), subprocess.Popen(command, stdin=subprocess.PIPE, stderr=log) as ffmpeg:
            assert ffmpeg.stdin
            for picture in pictures:
                ffmpeg.stdin.write(picture.tobytes())
        if ffmpeg.wait() != 0:
            log.seek(0)
            raise VideoError(f"ffmpeg failed: {log.read().decode(errors='replace').strip()}")
