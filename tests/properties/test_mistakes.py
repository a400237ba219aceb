"""Whatever an author mistypes, the answer is a working game or a report with a place in the file."""

import random
import re

import pytest

import shiori
from tests.language.harness import all_scripts

TOKEN = re.compile(r'"[^"\n]*"|\w+(?:\.\d+)?|[-+*/=!<>]=|\*\*|//|\.\.|\n|\S')
STRAY_WORDS = ["self", "parent", "player", "false", "infinity", "field", "pos", "hitbox", "sprite", "Probe", "0", "-1"]
STRAY_WORDS += ['"text"', "(1, 2, 3)", "circle(1)", "random()", "(0 / 0)", "age", "dimension", "inherited()"]


def sources():
    """The tokens of each language script that stands alone."""
    texts = [re.sub(r"#.*", "", path.read_text(encoding="utf-8")) for path in all_scripts()]
    return [TOKEN.findall(text) for text in texts if "use " not in text]


def mistyped(rng, tokens):
    tokens = list(tokens)
    words = [index for index, token in enumerate(tokens) if token[0].isalnum()]
    anywhere, word = rng.randrange(len(tokens)), rng.choice(words)
    match rng.randrange(6):
        case 0:
            del tokens[anywhere]
        case 1:
            tokens.insert(anywhere, rng.choice(tokens))
        case 2 | 3:
            tokens[word] = tokens[rng.choice(words)]
        case _:
            tokens[word] = rng.choice(STRAY_WORDS)
    return " ".join(tokens)


def is_refused(load, text):
    try:
        load(text)
    except shiori.ContentError as error:
        assert error.diagnostics, text
        for diagnostic in error.diagnostics:
            assert 1 <= diagnostic.span.line <= text.count("\n") + 1, text
            assert f":{diagnostic.span.line}:{diagnostic.span.column}: error: {diagnostic.message}" in str(error), text
        return True
    return False


@pytest.mark.parametrize("seed", range(2))
def test_a_mistyped_script_compiles_or_is_reported(load, seed):
    rng = random.Random(seed)
    refusals = [is_refused(load, mistyped(rng, tokens)) for tokens in sources()]
    assert len(refusals) / 2 < sum(refusals) < len(refusals)
