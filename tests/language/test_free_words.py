"""Words that the engine has gained stay free as an author's own names, so that no game breaks."""

import pytest

import shiori

COMMAND_WORDS = ["signal", "stop", "saved", "go", "sound", "print", "assert", "all", "count", "nearest", "is_a"]
VALUE_WORDS = ["solid", "clearance", "terrain", "stage", "music", "camera", "hold"]
ATTRIBUTE_WORDS = ["offset", "riding", "tied", "trail", "pierce", "continuous", "invulnerable"]

# Each leaves a score of 7 after two frames.
USES = {
    "local": "trait Probe: esp { on start { let WORD = 1; WORD = WORD + 2; WORD += 4; score = WORD } }",
    "vector": "trait Probe: esp { on start { let WORD = (0, 0); WORD.x = 3; WORD[1] = 4; score = WORD.x + WORD.y } }",
    "var": "trait Probe: esp { var WORD = 3; on start { WORD += 4; score = WORD } }",
    "inherited var": "trait Probe: Base { WORD = 7; on start { score = WORD } }\ntrait Base: esp { var WORD = 1 }",
    "argument": """
        trait Probe: esp { on start { let other = spawn Other(WORD: 3); other.WORD += 4 } }
        trait Other: esp { var WORD = 0; on start { score = WORD } }""",
    "global": "global WORD = 3\ntrait Probe: esp { on start { WORD += 4; score = WORD } }",
    "constant": "const WORD = 7\ntrait Probe: esp { on start { score = WORD if WORD else 0 } }",
    "counter": "trait Probe: esp { on start { for WORD in 3..5 { score += WORD } } }",
    "function": "function WORD(WORD) { return WORD + 4 }\ntrait Probe: esp { on start { score = WORD(3) } }",
    "command set": """
        commands WORD(amount) { score += amount; wait 1; score += 2 }
        trait Probe: esp { on start { start WORD(1); stop WORD; WORD(4) } }""",
    "pointer": "trait Probe: esp { parameter all_of = [7]; pointer WORD = all_of; on start { score = next(WORD) } }",
    "trait": "trait Probe: esp { on start { spawn WORD() } }\ntrait WORD: esp { on start { score = 7 } }",
}


@pytest.mark.parametrize("word", COMMAND_WORDS + VALUE_WORDS + ATTRIBUTE_WORDS)
def test_a_word_may_name_anything(tmp_path, word):
    scores = {}
    for use, text in USES.items():
        path = tmp_path / f"{use}.trait"
        path.write_text(text.replace("WORD", word), encoding="utf-8")
        world = shiori.load(path).start()
        world.step(frames=2)
        scores[use] = world.score
    assert scores == dict.fromkeys(USES, 7)
