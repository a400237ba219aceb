"""`python -m tests.docs.pictures [PAGE ...]` draws the manual's pictures again, from the pages' own snippets.

A picture's command is the HTML comment above it: `<!-- shiori render whirl.trait --frames 200 -->`.
"""

import shlex
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.docs.pages import PAGES, steps_of
from tests.docs.reader import arrange_files
from tests.running import invoke

COLORS = 200


def draw(command, target):
    result = invoke(*shlex.split(command)[1:], "-o", "picture.png")
    if result.exit_code:
        sys.exit(result.output)
    target.parent.mkdir(parents=True, exist_ok=True)
    with Image.open("picture.png") as picture:
        picture.convert("RGB").quantize(COLORS, Image.Quantize.MAXCOVERAGE, kmeans=2).save(target, optimize=True)
    print(f"{target.name}  {target.stat().st_size:,} bytes")


def main(pages):
    for page in pages:
        with TemporaryDirectory() as folder, chdir(folder):
            for step in steps_of(page):
                arrange_files(page, step)
                if step.language == "picture":
                    draw(step.text, page.parent / step.file)


if __name__ == "__main__":
    main([Path(name).resolve() for name in sys.argv[1:]] or PAGES)
