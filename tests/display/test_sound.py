import threading

import miniaudio
import numpy
import pytest
import soundfile
from numpy.testing import assert_allclose

from shiori import ContentError
from shiori.content.sounds import Sound
from shiori.display.sound import speaker
from shiori.display.sound.decoding import RATE
from shiori.display.sound.mixer import CEILING, VOICES, VOICES_PER_EFFECT, Mixer
from shiori.machine.source import Source, Span
from shiori.saves.settings import Settings
from tests.display.scenes import write_game

BLOCK = 441


def tone(count, rate=RATE, pitch=440):
    return 0.5 * numpy.sin(2 * numpy.pi * pitch * numpy.arange(count) / rate)


@pytest.fixture
def sound(tmp_path):
    def sound(samples, rate=RATE, volume=1, suffix=".wav"):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}{suffix}"
        soundfile.write(path, samples, rate, "FLOAT" if suffix == ".wav" else None)
        return Sound(path, volume, Span(Source("game.yaml", "")))

    return sound


def mixer_of(effects=None, music=None, music_volume=10, effects_volume=10):
    mixer = Mixer(effects or {}, music or {}, Settings(music_volume=music_volume, effects_volume=effects_volume))
    mixer.music = next(iter(music or [""]))
    return mixer


def heard(mixer, blocks=1):
    return numpy.concatenate([mixer.mix(BLOCK) for _ in range(blocks)])[:, 0]


def test_effects_and_music_add_up_each_at_its_own_volume(sound):
    stereo = numpy.full((100, 2), (0.2, -0.4))
    mixer = mixer_of({"beep": sound(tone(300), volume=0.5)}, {"hum": sound(stereo)}, music_volume=5, effects_volume=8)
    mixer.play(["beep", "unknown"])
    mixer.play(["beep"])
    beep = numpy.pad(tone(300), (0, BLOCK - 300))[:, None]
    assert_allclose(mixer.mix(BLOCK), 0.8**2 * 0.5 * beep + 0.5**2 * stereo[0], atol=1e-6)


@pytest.mark.parametrize(("effects", "voices"), [(1, VOICES_PER_EFFECT), (40, VOICES)])
def test_the_voices_are_few(sound, effects, voices):
    mixer = mixer_of(dict.fromkeys(map(str, range(effects)), sound(numpy.full(RATE, 0.01))))
    for turn in range(40):
        mixer.play([str(turn % effects)])
        heard(mixer)
    assert_allclose(heard(mixer), voices * 0.01, atol=1e-6)


def test_a_din_is_turned_down_without_flat_tops_and_the_level_comes_back(sound):
    effects = dict.fromkeys(map(str, range(100)), sound(2 * tone(10 * BLOCK)))
    mixer = mixer_of(effects, {"hum": sound(numpy.full(100, 0.5))})
    mixer.play(effects)
    din = heard(mixer, 10)
    assert 0.9 < abs(din).max() <= CEILING + 1e-6
    assert (abs(din) > 0.97).mean() < 0.15  # cut off, nearly all would be there
    assert_allclose(heard(mixer, 50)[-BLOCK:], 0.5, atol=1e-6)


@pytest.mark.parametrize(
    ("rate", "suffix", "tolerance"),
    [(RATE, ".wav", 1e-6), (22050, ".wav", 1e-3), (48000, ".wav", 1e-3), (RATE, ".ogg", 0.05), (48000, ".ogg", 0.05)],
)
def test_music_loops_in_tune_and_without_a_gap(sound, rate, suffix, tolerance):
    mixer = mixer_of(music={"tone": sound(tone(rate // 10, rate), rate, suffix=suffix)})
    assert_allclose(heard(mixer, 55)[2:], tone(55 * BLOCK)[2:], atol=tolerance)


def test_a_pause_fades_out_and_loses_nothing(sound):
    rising = numpy.linspace(0.1, 0.2, 10 * BLOCK)
    mixer = mixer_of({"long": sound(rising), "blip": sound(tone(BLOCK))}, {"rise": sound(rising)})
    mixer.play(["long"])
    before = heard(mixer)
    mixer.effects_are_paused = mixer.music_is_paused = True
    paused = heard(mixer, 20)
    assert abs(numpy.diff([*before, *paused])).max() < 0.001
    assert not paused[BLOCK:].any()
    mixer.play_in_menu("blip")
    assert_allclose(heard(mixer), tone(BLOCK), atol=1e-6)
    mixer.effects_are_paused = mixer.music_is_paused = False
    assert_allclose(heard(mixer, 2)[BLOCK:], 2 * rising[3 * BLOCK : 4 * BLOCK], atol=1e-6)


def test_music_changes_restarts_and_stops(sound):
    other = tone(RATE, pitch=330)
    mixer = mixer_of({"long": sound(tone(RATE))}, {"one": sound(tone(RATE)), "other": sound(other)})
    heard(mixer)
    mixer.music = "other"
    assert_allclose(heard(mixer, 3)[BLOCK:], other[: 2 * BLOCK], atol=1e-6)
    mixer.play(["long"])
    heard(mixer)
    mixer.restart()
    assert_allclose(heard(mixer, 2)[BLOCK:], other[:BLOCK], atol=1e-6)
    mixer.music = ""
    assert not heard(mixer, 2)[BLOCK:].any()


def test_empty_and_wild_files_do_no_harm(sound):
    wild = sound(numpy.array([numpy.nan, numpy.inf, -1e30]), volume=0.5)
    mixer = mixer_of({"empty": sound(numpy.zeros(0), 8000), "wild": wild}, {"empty": sound(numpy.zeros(0))})
    mixer.play(["empty", "wild"])
    assert heard(mixer)[:4].tolist() == [0, 0.5, -0.5, 0]


@pytest.mark.parametrize("key", ["sounds", "music"])
def test_an_undecodable_file_is_a_fault_where_it_is_named(tmp_path, key):
    (tmp_path / "noise.ogg").write_bytes(b"OggS but nothing more")
    game = write_game(tmp_path, "", **{key: {"noise": {"file": "noise.ogg"}}})
    with pytest.raises(ContentError, match=r"cannot read 'noise\.ogg' as sound") as caught:
        Mixer(game.sounds, game.music, Settings())
    assert "file: noise.ogg" in caught.value.diagnostics[0].span.line_text


def test_music_that_goes_bad_in_play_is_left_for_the_games_thread_to_report(sound):
    piece = sound(tone(100))
    mixer = mixer_of(music={"piece": piece})
    piece.path.write_text("no longer sound")
    assert not heard(mixer, 2).any()
    assert "cannot read" in str(mixer.fault)


def test_a_device_draws_on_the_mixer(monkeypatch):
    monkeypatch.setattr(speaker, "BACKENDS", [miniaudio.Backend.NULL])
    mixer, asked = mixer_of(), threading.Event()
    mix = mixer.mix
    mixer.mix = lambda count: asked.set() or mix(count)
    with speaker.sounding(mixer):
        assert asked.wait(60)


def test_with_no_device_play_goes_on_quietly(monkeypatch, capfd):
    # No system but a browser has this one.
    monkeypatch.setattr(speaker, "BACKENDS", [miniaudio.Backend.WEBAUDIO])
    with speaker.sounding(mixer_of()):
        print("played")
    assert capfd.readouterr() == ("played\n", "")
