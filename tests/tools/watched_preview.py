"""`shiori` with no real sound device, noting in the file named first what each picture of a preview showed."""

import json
import sys
from pathlib import Path

import miniaudio

from shiori.cli import main
from shiori.display.opengl import load_opengl
from shiori.display.sound import speaker
from shiori.display.sound.mixer import Mixer
from shiori.simulation.inspection import ship_place


def watch(report):
    load_opengl()
    from shiori.tools.preview.loop import Preview

    turn, mix, shown = Preview.turn, Mixer.mix, {"peak": 0}

    def mix_and_note(mixer, count):
        samples = mix(mixer, count)
        shown["peak"] = round(float(samples.max()), 2)
        return samples

    def turn_and_report(preview):
        turn(preview)
        labels = sorted(preview.window.canvas._labels, key=lambda label: (-label[2], label[1]))
        shown["texts"] = [label[0] for label in labels]
        if bench := preview.bench:
            shown.update(picture=bench.picture.box, timeline=bench.timeline.box, length=bench.session.length)
            shown.update(loop=bench.session.loop, ship=ship_place(bench.session.world))
        draft = report.with_suffix(".draft")
        draft.write_text(json.dumps(shown))
        draft.replace(report)

    Preview.turn, Mixer.mix = turn_and_report, mix_and_note


if __name__ == "__main__":
    speaker.BACKENDS[:] = [miniaudio.Backend.NULL]
    watch(Path(sys.argv.pop(1)))
    main()
