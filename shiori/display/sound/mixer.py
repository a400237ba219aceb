"""Music and effects into one stream of samples. It knows no device.

The game's thread says what is to be heard, and the device's thread calls `mix`. Neither ever waits for the other.
"""

from collections import deque
from collections.abc import Hashable, Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass

import numpy

from shiori.content.sounds import Sound
from shiori.display.sound.decoding import RATE, Samples, Stream, decode_effect, silence
from shiori.display.versions import version_of
from shiori.language.diagnostics import ContentError, Report
from shiori.saves.settings import LOUDEST, Settings

VOICES = 16
# So that rapid fire cannot take every voice.
VOICES_PER_EFFECT = 4
CEILING = 0.98
# How far the limiter's gain may move in one sample: all the way down in 2 ms, and back up in 400.
_ATTACK, _RELEASE = 1 / (0.002 * RATE), 1 / (0.4 * RATE)


def gain_of(volume: int) -> float:
    """Squared, the steps sound about even."""
    return (volume / LOUDEST) ** 2


@dataclass(eq=False)
class _Voice:
    name: str
    rest: Samples

    def add_to(self, samples: Samples) -> None:
        part, self.rest = self.rest[: len(samples)], self.rest[len(samples) :]
        samples[: len(part)] += part


class _Fader:
    """A jump in gain clicks, so each change is spread over one block."""

    def __init__(self) -> None:
        self.gain: float | None = None

    def apply(self, samples: Samples, gain: float) -> Samples:
        start, self.gain = gain if self.gain is None else self.gain, gain
        return samples * numpy.linspace(start, gain, len(samples), dtype=numpy.float32)[:, None]


class Mixer:
    """Making one decodes every effect and tries every piece of music, so a bad file shows before play begins."""

    def __init__(self, effects: Mapping[str, Sound], music: Mapping[str, Sound], settings: Settings) -> None:
        self.music = ""
        self.effects_are_paused = self.music_is_paused = False
        self.fault: ContentError | None = None  # from music that turns out to be damaged part of the way through

        self._settings = settings
        self._decoded: dict[Hashable, Samples] = {}  # by version
        self.load(effects, music)

        # Bounded, because with no device nothing takes from it.
        self._asked: deque[str] = deque(maxlen=VOICES * VOICES_PER_EFFECT)
        self._voices: list[_Voice] = []
        self._menu_voice = _Voice("", silence(0))
        self._stream: Stream | None = None
        self._run = self._run_of_voices = 0
        self._streamed: Hashable = None
        self._music_fader, self._effects_fader, self._limit = _Fader(), _Fader(), 1.0

    def load(self, effects: Mapping[str, Sound], music: Mapping[str, Sound]) -> None:
        """Takes these in place of what it had, and reads only those that have changed. A fault changes nothing."""
        versions = {sound: (version_of(sound.path), sound.volume) for sound in (*effects.values(), *music.values())}
        decoded, report = dict[Hashable, Samples](), Report()
        for sound in effects.values():
            with report.collecting():
                known = self._decoded.get(versions[sound])
                decoded[versions[sound]] = decode_effect(sound) if known is None else known
        for sound in music.values():
            with report.collecting(), closing(Stream(sound, loops=True)) as stream:
                stream.read(1)
        report.raise_if_any()
        self._decoded, self.fault = decoded, None
        self._pieces = {name: (versions[sound], sound) for name, sound in music.items()}
        self._effects = {name: decoded[versions[sound]] for name, sound in effects.items()}

    def play(self, effects: Iterable[str]) -> None:
        """A lone file may name an effect that does not exist, which is silent."""
        self._asked.extend(name for name in effects if name in self._effects)

    def play_in_menu(self, effect: str) -> None:
        """On a voice of its own, which is never paused."""
        self._menu_voice = _Voice(effect, self._effects.get(effect, silence(0)))

    def restart(self) -> None:
        """Drops the effects, and starts the music from its beginning."""
        self._asked.clear()
        self._run += 1

    def mix(self, count: int) -> Samples:
        """The next `count` samples, none of them beyond `CEILING`."""
        menu = silence(count)
        self._menu_voice.add_to(menu)
        effects = (self._mix_effects(count) + menu) * gain_of(self._settings.effects_volume)
        try:
            return self._limited(effects + self._mix_music(count))
        except ContentError as fault:
            self.fault = fault
            return silence(count)

    def close(self) -> None:
        if self._stream:
            self._stream.close()
        self._stream = None

    def _mix_effects(self, count: int) -> Samples:
        samples, is_paused = silence(count), self.effects_are_paused
        if self._run_of_voices != self._run:
            self._run_of_voices, self._voices = self._run, []
        if is_paused and not self._effects_fader.gain:
            return samples
        # Twice at the same instant would only be twice as loud.
        for name in dict.fromkeys(self._asked.popleft() for _ in range(len(self._asked)) if self._asked):
            if stolen := self._voice_to_steal(name):
                self._voices.remove(stolen)
                tail = stolen.rest[:count]
                samples[: len(tail)] += tail * numpy.linspace(1, 0, len(tail), dtype=numpy.float32)[:, None]
            self._voices.append(_Voice(name, self._effects.get(name, silence(0))))
        for voice in self._voices:
            voice.add_to(samples)
        self._voices = [voice for voice in self._voices if len(voice.rest)]
        return self._effects_fader.apply(samples, 0 if is_paused else 1)

    def _voice_to_steal(self, name: str) -> _Voice | None:
        """The one with least left to play, if a new effect needs its place."""
        same = [voice for voice in self._voices if voice.name == name]
        if len(same) < VOICES_PER_EFFECT and len(self._voices) < VOICES:
            return None
        rivals = same if len(same) == VOICES_PER_EFFECT else self._voices
        return min(rivals, key=lambda voice: len(voice.rest))

    def _mix_music(self, count: int) -> Samples:
        name, is_paused = self.music, self.music_is_paused
        version, sound = self._pieces.get(name, (None, None))
        wanted = (self._run, name, version)
        if wanted != self._streamed and not (self._stream and self._music_fader.gain):
            self.close()
            self._streamed, self._music_fader = wanted, _Fader()
            if sound:
                self._stream = Stream(sound, loops=True)
        if not self._stream or (is_paused and not self._music_fader.gain):
            return silence(count)
        gain = 0 if is_paused or wanted != self._streamed else gain_of(self._settings.music_volume)
        return self._music_fader.apply(self._stream.read(count), gain)

    def _limited(self, samples: Samples) -> Samples:
        """Turns the whole mix down just before a peak and slowly up after it. Cutting the peak off would rasp."""
        gains = CEILING / numpy.maximum(abs(samples).max(axis=1), CEILING, dtype=float)
        steps = numpy.arange(1, len(samples) + 1)
        gains = numpy.minimum.accumulate((gains + _ATTACK * steps)[::-1])[::-1] - _ATTACK * steps
        gains = numpy.minimum(numpy.minimum.accumulate(gains - _RELEASE * steps), self._limit) + _RELEASE * steps
        self._limit = gains[-1]
        limited: Samples = (samples * gains[:, None]).astype(numpy.float32)
        return limited
