"""The kinds number and text. Each cell of their test sheet is one colour, which tells its number."""

import numpy
import pytest

from shiori.display.kernels.quads import CHUNK_QUADS
from tests.display.scenes import assert_looks_like, bounds, canvas, centred, enlarged, glyph


def digits(text):
    return numpy.hstack([glyph(int(digit)) for digit in text])


def letters(text):
    return numpy.hstack([glyph(ord(letter) - 0x20) for letter in text])


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        ("", "0"),
        ("value: 1234567890", "1234567890"),
        ("value: 7.99", "7"),
        ("value: 0.29, coefficient: 100", "29"),
        ("value: 0.28999, coefficient: 100", "28"),
        ("value: 659, coefficient: 1 / 60", "10"),
        ("value: 42, digits: 5", "00042"),
        ("value: 12345, digits: 2", "12345"),
        ("value: infinity - infinity", "0"),
    ],
)
def test_a_number_shows_its_value_times_its_coefficient(draw, arguments, shown):
    assert_looks_like(draw(f"spawn Count(align: 0.5, {arguments})"), centred(digits(shown)))


def test_a_negative_number_has_a_bar_before_it(draw):
    picture = draw("spawn Count(value: -11.5, digits: 3, pos: (0, 30), scale: 4)")
    assert_looks_like(picture[:, 16:], canvas((16, 18, enlarged(digits("012"), 4, 4)))[:, 16:])
    assert picture[30, 8].tolist() == [255, 255, 255]
    assert not picture[:28, :16].any()


@pytest.mark.parametrize(("align", "left"), [(0, 32), (0.5, 24), (1, 16)])
def test_align_is_the_part_of_the_line_left_of_pos(draw, align, left):
    assert_looks_like(draw(f'spawn Label(text: "A z~", align: {align})'), canvas((left, 29, letters("A z~"))))


@pytest.mark.parametrize(("align", "right"), [(0, 52), (0.5, 42), (1, 32)])
def test_padding_with_spaces_keeps_the_places(draw, align, right):
    picture = draw(f'spawn Count(value: 42, digits: 5, padding: "spaces", align: {align})')
    assert_looks_like(picture, canvas((right - 8, 29, digits("42"))))


def test_the_minus_stands_after_the_spaces(draw):
    picture = draw('spawn Count(value: -7, digits: 3, padding: "spaces", pos: (0, 30), scale: 4)')
    assert bounds((picture == 255).all(axis=2)) == pytest.approx((35, 29, 45, 31), abs=1)
    assert_looks_like(picture[18:42, 48:], enlarged(digits("7"), 4, 4))
    assert not picture[:, :32].any()


@pytest.mark.parametrize(("align", "lefts"), [(0, (32, 32)), (0.5, (24, 28)), (1, (16, 24))])
def test_lines_stack_downward_and_each_is_aligned(draw, align, lefts):
    picture = draw(rf'spawn Label(text: "abcd\n\nef\n", align: {align})')
    assert_looks_like(picture, canvas((lefts[0], 29, letters("abcd")), (lefts[1], 41, letters("ef"))))


@pytest.mark.parametrize(
    ("count", "shown"), [(-1, []), (0.9, []), (2.9, ["ab"]), (5, ["abcd"]), (6, ["abcd", "e"]), (99, ["abcd", "ef"])]
)
def test_letters_uncovers_a_text_without_moving_it(draw, count, shown):
    picture = draw(rf'spawn Label(text: "abcd\nef", align: 0.5, letters: {count})')
    assert_looks_like(picture, canvas(*((24 + 4 * y, 29 + 6 * y, letters(line)) for y, line in enumerate(shown))))


def test_the_anchor_sets_a_lines_height(draw):
    picture = draw('spawn Label(text: "ab", anchor: (1, 0)); spawn Count(value: 5, anchor: (1, 1))')
    assert_looks_like(picture, canvas((32, 32, letters("ab")), (32, 26, digits("5"))))


def test_characters_outside_ascii_are_question_marks(draw):
    assert_looks_like(draw('spawn Label(text: "aなé!", align: 0.5)'), centred(letters("a??!")))


def test_an_empty_text_draws_nothing(draw):
    assert not draw("spawn Label()").any()


def test_a_line_turns_and_scales_as_a_whole(draw):
    picture = draw('spawn Label(text: "abc", align: 0.5, rotation: 90, scale: 2)')
    assert_looks_like(picture, centred(numpy.rot90(enlarged(letters("abc"), 2, 2), -1)))


def test_text_stays_crisp_in_a_larger_window(draw):
    soft = numpy.zeros((6, 96 * 4, 4), numpy.uint8)
    soft[:, ::2] = (255, 255, 255, 200)
    picture = draw('spawn Label(text: "a", pos: (10.1, 10))', size=(192, 192), sheets={"glyphs": (soft, [4, 6])})
    assert_looks_like(picture[30, 30:42, 0], numpy.repeat([200, 0, 200, 0], 3))


def test_a_line_that_does_not_fit_in_a_chunk_goes_whole_into_the_next(draw):
    commands = f'repeat {CHUNK_QUADS - 2} {{ spawn Square(color: (0, 0, 0)) }}\nspawn Label(text: "abcd", align: 0.5)'
    assert_looks_like(draw(commands), centred(letters("abcd")))
