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
from shiori.simulation.inspection import ship_place


def reporter(path):
    """A function that writes its argument there, with how loud the sound last was."""
    mix, heard = Mixer.mix, {"peak": 0}

    def mix_and_note(mixer, count):
        samples = mix(mixer, count)
        heard["peak"] = round(float(samples.max()), 2)
        return samples

    def report(shown):
        draft = path.with_suffix(".draft")
        draft.write_text(json.dumps(shown | heard))
        draft.replace(path)

    Mixer.mix = mix_and_note
    return report


def watch_play(report):
    from gamepads import Ports

    from shiori.display import window

    show = window.GameWindow.show

    def show_and_report(game_window, world, page):
        show(game_window, world, page)
        shown = world.trace() | world.globals | {"score": world.score} if world else {"objects": []}
        over = {"page": None, "status": page} if isinstance(page, str) else {"page": page and asdict(page)}
        report(shown | over)

    window.system_manager, window.GameWindow.show = Ports, show_and_report


def watch_preview(report):
    from shiori.tools.preview.loop import Preview

    turn = Preview.turn

    def turn_and_report(preview):
        turn(preview)
        labels = sorted(preview.window.canvas._labels, key=lambda label: (-label[2], label[1]))
        shown = {"texts": [label[0] for label in labels]}
        if bench := preview.bench:
            shown.update(picture=bench.picture.box, timeline=bench.timeline.box, length=bench.session.length)
            shown.update(loop=bench.session.loop, ship=ship_place(bench.session.world))
        report(shown)

    Preview.turn = turn_and_report


if __name__ == "__main__":
    speaker.BACKENDS[:] = [miniaudio.Backend.NULL]
    load_opengl()
    report = reporter(Path(sys.argv.pop(1)))
    {"play": watch_play, "preview": watch_preview}[sys.argv[1]](report)
    main()
