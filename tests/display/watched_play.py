"""`shiori`, unchanged but for noting in the file named first what each picture in the window showed."""

import json
import sys
from pathlib import Path

from shiori.cli import main
from shiori.display.opengl import load_opengl


def watch(report):
    load_opengl()
    from shiori.display.window import GameWindow

    show = GameWindow.show

    def show_and_report(window, world):
        show(window, world)
        draft = report.with_suffix(".draft")
        draft.write_text(json.dumps(world.trace() | {"score": world.score}))
        draft.replace(report)

    GameWindow.show = show_and_report


if __name__ == "__main__":
    watch(Path(sys.argv.pop(1)))
    main()
