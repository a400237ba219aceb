"""The games that come with the engine."""

from shiori.machine.folders import SAMPLES


def sample_names() -> list[str]:
    return sorted(each.parent.name for each in SAMPLES.glob("*/game.yaml"))
