from shiori.display.keyboard import Keyboard
from shiori.machine.keys import Keys


def pressing(*names):
    keyboard = Keyboard()
    for name in names:
        keyboard.press(name)
    return keyboard


def test_held_keys_stay_down_and_others_are_ignored():
    keyboard = pressing("Z", "LEFT", "Q")
    assert [keyboard.take(), keyboard.take()] == [Keys.SHOT | Keys.LEFT] * 2


def test_a_tap_between_two_frames_lasts_one_frame():
    keyboard = pressing("X")
    keyboard.release("X")
    assert [keyboard.take(), keyboard.take()] == [Keys.BOMB, 0]


def test_either_shift_key_holds_slow():
    keyboard = pressing("LSHIFT", "RSHIFT")
    keyboard.take()
    keyboard.release("LSHIFT")
    assert keyboard.take() == Keys.SLOW
