"""`shiori` with no real sound device or controllers, noting in the file named first what each picture showed."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

import miniaudio

from shiori.cli import main
from shiori.display import speaker
from shiori.display.opengl import load_opengl


def watch(report):
    load_opengl()
    from gamepads import Ports

    from shiori.display import window
    from shiori.display.window import GameWindow

    window.system_manager = Ports
    show = GameWindow.show

    def show_and_report(window, world, page):
        show(window, world, page)
        draft = report.with_suffix(".draft")
        shown = world.trace() | world.globals | {"score": world.score} if world else {"objects": []}
        draft.write_text(json.dumps(shown | {"page": page and asdict(page)}))
        draft.replace(report)

    GameWindow.show = show_and_report


if __name__ == "__main__":
    speaker.BACKENDS[:] = [miniaudio.Backend.NULL]
    watch(Path(sys.argv.pop(1)))
    main()
