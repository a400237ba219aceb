from math import floor

import pytest

from shiori.display.pacing import CATCH_UP_SECONDS, LONGEST_SLEEP, Pacer


class Clock:
    def __init__(self, oversleep=0.0):
        self.now, self.oversleep = 1000.0, oversleep

    def sleep(self, seconds):
        self.now += seconds + self.oversleep

    def pacer(self, rate):
        return Pacer(rate, lambda: self.now, self.sleep)


def play(rate, seconds, monitor=None, oversleep=0.0):
    """The number of frames stepped for each picture, where showing one takes 2 ms and then waits for the monitor."""
    clock = Clock(oversleep)
    pacer, end, steps = clock.pacer(rate), clock.now + seconds, []
    while clock.now < end:
        if due := pacer.wait():
            steps.append(due)
            clock.now += 0.002
            if monitor:
                clock.now = (floor(clock.now * monitor) + 1) / monitor
    return steps


@pytest.mark.parametrize("monitor", [None, 30, 50, 59.94, 60, 75, 144, 240])
@pytest.mark.parametrize("rate", [1, 30, 60, 120])
def test_the_game_holds_its_rate_on_any_monitor(rate, monitor):
    assert sum(play(rate, 100, monitor, oversleep=0.0013)) == pytest.approx(100 * rate, abs=4)


@pytest.mark.parametrize("monitor", [None, 60, 144])
def test_every_frame_is_shown_if_the_monitor_can(monitor):
    assert set(play(60, 20, monitor, oversleep=0.0013)[3:]) == {1}


def test_a_short_delay_is_made_up():
    clock = Clock()
    pacer = clock.pacer(60)
    pacer.wait()
    clock.now += 3.5 / 60
    assert pacer.wait() == 3


def test_a_stall_is_given_up():
    clock = Clock(oversleep=1e-6)
    pacer = clock.pacer(60)
    clock.now += 30
    assert pacer.wait() == round(60 * CATCH_UP_SECONDS)
    assert [pacer.wait() for _ in range(3)] == [1, 1, 1]


def test_frames_that_take_too_long_do_not_pile_up():
    clock = Clock()
    pacer = clock.pacer(60)
    for _ in range(100):
        due = pacer.wait()
        assert due <= 60 * CATCH_UP_SECONDS
        clock.now += due * 0.05


def test_a_slow_game_still_returns_to_its_events():
    clock = Clock()
    pacer, began = clock.pacer(1), clock.now
    assert (pacer.wait(), pacer.wait()) == (1, 0)
    assert clock.now - began == pytest.approx(LONGEST_SLEEP)
