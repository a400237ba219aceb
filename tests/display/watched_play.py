"""`shiori` with no real sound device or controllers, noting in the file named first what each picture showed."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

import miniaudio

from shiori.cli import main
from shiori.display.opengl import load_opengl
from shiori.display.sound import speaker
from shiori.display.sound.mixer import Mixer


def watch(report):
    load_opengl()
    from gamepads import Ports

    from shiori.display import window
    from shiori.display.window import GameWindow

    window.system_manager = Ports
    show, mix, heard = GameWindow.show, Mixer.mix, {"peak": 0}

    def mix_and_note(mixer, count):
        samples = mix(mixer, count)
        heard["peak"] = round(float(samples.max()), 2)
        return samples

    def show_and_report(window, world, page):
        show(window, world, page)
        draft = report.with_suffix(".draft")
        shown = world.trace() | world.globals | {"score": world.score} if world else {"objects": []}
        over = {"page": None, "status": page} if isinstance(page, str) else {"page": page and asdict(page)}
        draft.write_text(json.dumps(shown | heard | over))
        draft.replace(report)

    GameWindow.show, Mixer.mix = show_and_report, mix_and_note


if __name__ == "__main__":
    speaker.BACKENDS[:] = [miniaudio.Backend.NULL]
    watch(Path(sys.argv.pop(1)))
    main()
