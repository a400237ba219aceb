"""`shiori check`. A line that should be warned of ends in `#!` and a part of the message; no other may be."""

import json
import re
import zipfile
from pathlib import Path

import pytest
from PIL import Image

import shiori
from shiori.content.samples import sample_names
from shiori.extensions import registry
from shiori.tools.check import examine
from tests.running import command, write_files

GALE = """from shiori.extensions import Changed, Vector2, command

@command
def gust(*, vel: Changed[Vector2]) -> None:
    vel += 1
"""
SHEETS = "sheets: {four: {file: four.png, cell: [8, 8]}, eight: {file: four.png, cell: [4, 8]}}\n"


def make_game(traits, entries="[{frame: 0, spawn: A}]", stages="stages: {only: only.yaml}"):
    files = {"game.yaml": SHEETS + stages, "only.yaml": f"use: [things]\nentries: {entries}", "things.trait": traits}
    write_files("game", files)
    Image.new("RGBA", (32, 8)).save("game/four.png")
    return Path("game")


def expect_marked(source):
    findings = examine(source)
    assert findings.faults == []
    marked = [
        (path.name, number, mark[1])
        for path in sorted(Path().rglob("*.*"))
        if path.suffix in (".trait", ".yaml")
        for number, line in enumerate(path.read_text("utf-8").split("\n"), 1)
        if (mark := re.search("#! (.*)", line))
    ]
    found = [(Path(each.span.path).name, each.span.line, each.message) for each in findings.warnings]
    assert [each[:2] for each in found] == [each[:2] for each in marked], found
    assert all(mark[2] in each[2] for mark, each in zip(marked, found, strict=True)), found


@pytest.mark.parametrize("sample", sample_names())
def test_a_sample_is_clean(sample):
    findings = examine(sample, decodes=False)
    assert [str(each) for each in (*findings.faults, *findings.warnings)] == []


def test_unused_traits_and_arrays():
    traits = """
    use "foes"
    const KEPT = ByConstant
    trait Base: Flier { movement route = [(0, 1)]; parameter spare = [1] }  #! array 'spare' is never used
    trait A: Base {
        movement route = [(1, 0)]
        movement later = [(2, 0)]
        parameter kinds = [InArray]
        parameter sized = [1, 2]
        draw idle = [0]                 #! array 'idle' is never used
        on start {
            let kind = kinds[0]
            spawn kind(lifetime: size(sized) + count(OnlyCounted))
            spawn KEPT()
            point path at later
            helper()
        }
    }
    commands helper() { spawn ByCommands() }
    commands uncalled() { spawn Stranded() }
    # To try it: shiori play . --trait Drill
    trait Drill: esp { on start { spawn Dummy() } }
    trait Dummy: esp {}
    trait Dril: esp {}                  #! trait 'Dril' is never used
    trait ByConstant: esp {}
    trait ByCommands: esp {}
    trait InArray: esp {}
    trait OnlyCounted: esp {}           #! trait 'OnlyCounted' is never used
    trait Stranded: esp {}              #! trait 'Stranded' is never used
    trait なす: esp { parameter a = [1]; on start { spawn なす() } }  #! trait 'なす' is never used
    """
    expect_marked(make_game(traits))


def test_any_trait_of_a_lone_file_may_be_run(pattern):
    expect_marked(pattern("trait A: esp {}\ntrait B: esp { draw idle = [0] } #! array 'idle'"))


def test_stages_and_links():
    traits = """
    use "screen"
    const WON = "won"
    global finisher = Nobody
    trait Nobody: palette {}
    trait A: palette { on start { finisher = Finisher; leave("play" if rank else "typo") } }
    trait Finisher: palette { on start { go(WON) } }
    trait Either: palette { on start { if stage == "level" { go("won") } else { go("back") } } }
    trait Any: palette { var link = "typo"; on start { go(link) } }
    """
    stages = """stages:
      title: {schedule: only.yaml, links: {play: level}}    #! no link 'typo', which 'A' may follow
      level:
        schedule: level.yaml
        links:
          won: end
          secret: hidden                                    #! nothing in 'level' follows the link 'secret'
      end: {schedule: end.yaml, links: {typo: extra}}
      extra: {schedule: extra.yaml, links: {back: title}}
      hidden: {schedule: extra.yaml, links: {back: island}} #! 'hidden' cannot be reached
      island: {schedule: extra.yaml, links: {back: hidden}} #! 'island' cannot be reached
    """
    for name, entry in {"level": "do: spawn finisher()", "end": "spawn: Any", "extra": "spawn: Either"}.items():
        write_files("game", {f"{name}.yaml": f"use: [things]\nentries: [{{frame: 0, {entry}}}]"})
    expect_marked(make_game(traits, stages=stages))


def test_a_link_that_only_the_library_names():
    stages = "stages:\n  only: only.yaml #! no link 'lost'"
    expect_marked(make_game('use "continues"\ntrait A: Referee {}', stages=stages))


def test_sheets_and_sounds_that_the_checker_cannot_see():
    traits = """
    trait A: enemy {
        sprite = "four" if rank else "fuor"                 #! no sheet 'fuor'
        parameter noises = ["shot", "shoot"]                #! no sound 'shoot'
        on start {
            sound(noises[rank])
            music = "" if rank else "theme"                 #! no music 'theme'
            spawn A(sprite: "eight" if rank else "nine")    #! no sheet 'nine'
        }
    }
    """
    expect_marked(make_game(traits))


def test_a_lone_file_has_only_the_librarys_sheets(pattern):
    expect_marked(pattern('trait A: esp { sprite = "rice" }\ntrait B: esp { sprite = "mine" } #! no sheet'))


def test_cells():
    traits = """
    const LAST = 3
    trait A: enemy {
        draw flap = [0, 99]
        pointer look = flap as cell
        on start {
            spawn Four(cell: LAST + 0.5)
            spawn Four(cell: LAST + 1)                      #! 'four' has no cell 4
            spawn Changing(cell: 7)
            spawn Heir()
            spawn Dressed(sprite: "eight")
            spawn Dressed(sprite: "four", cell: 6)          #! 'four' has no cell 6
        }
    }
    trait Four: esp {
        sprite = "four"
        cell = -1                                           #! 'four' has no cell -1
        draw fits = [0 to 3 for 4]
        draw long = [i each i in 0..5]                      #! 'four' has no cell 4
        pointer look = fits as cell
        on start {
            let LAST = 0
            cell = LAST + 1
            cell += 9
            self.cell = 9                                   #! 'four' has no cell 9
            point look at long as cell
        }
    }
    trait Changing: esp { sprite = "four"; on start { sprite = "eight"; cell = 7 } }
    trait Abstract: esp { sprite = "four"; cell = 7 }
    trait Heir: Abstract { sprite = "eight" }
    trait Dressed: esp { sprite = "four"; cell = 5 }
    """
    expect_marked(make_game(traits))


CULLED = [
    ("Still, with: {pos: [100, -128]}", False),
    ("Still, with: {pos: [100, -129]}", True),
    ("Still, with: {pos: [513, 0]}", True),
    ("Still, with: {pos: [random(384), 600]}, times: 1", True),
    ("Still, with: {pos: [100, -300], margin: 400}", False),
    ("Still, with: {pos: [100, -150], vel: [0, 30]}", False),
    ("Still, with: {pos: [100, -160], vel: [0, 30]}", True),
    ("Shot, with: {pos: [-65, 0]}", True),
    ("Far", True),
    ("Jumper, with: {pos: [0, -900]}", False),
    ("Led, with: {pos: [0, -130]}", False),
    ("Led, with: {pos: [0, -200]}", True),
    ("Placed, with: {pos: [0, -900]}", False),
]


@pytest.mark.parametrize(("entry", "is_culled"), CULLED)
def test_an_entry_is_warned_of_if_running_it_shows_that_it_is_culled(entry, is_culled):
    traits = """
    trait Still: enemy {}
    trait Shot: enemy_shot {}
    trait Far: esp { pos = field * 2 }
    trait Jumper: enemy { on start { pos.y = 10 } }
    trait Led: enemy { movement down = [(0, 3)]; pointer path = down as velocity }
    trait Placed: enemy { movement here = [(9, 9)]; pointer path = here as position }
    """
    game = make_game(traits, f"[{{frame: 0, spawn: {entry}}}]")
    findings = examine(game)
    assert any("removed at once" in each.message for each in findings.warnings) == is_culled
    world = shiori.load(game).start()
    world.step(frames=2)
    assert (sum(len(world.objects(kind).pos) for kind in ("enemy", "enemy_shot", "esp")) == 0) == is_culled


def test_loops_that_can_never_wait(pattern):
    text = """
    const GAP = 0.5
    global wanted = 3
    commands rest() { wait 1 }
    commands busy() { score += 1 }
    commands take() { wanted -= 1 }
    commands ping() { pong() }                                      #! 'ping' links round
    commands pong() { busy(); ping() }                              #! 'pong' links round
    commands tick() { rest(); tick() }
    commands down(n) { if n <= 0 { return }; down(n - 1) }
    trait A: enemy {
        parameter steps = [1, 0]
        pointer step = steps
        on start {
            start ping(); start tick(); down(3)
            loop { busy() }                                         #! never waits or ends
            loop { wait GAP }                                       #! never waits or ends
            loop { start rest() }                                   #! never waits or ends
            loop { repeat 3 { break } }                             #! never waits or ends
            while true { busy() }                                   #! nothing in it changes
            while held(SHOT) { spawn A() }                          #! nothing in it changes
            while age < 60 { angle += 1 }                           #! nothing in it changes
            while wanted > 0 { busy() }                             #! nothing in it changes
            loop { rest() }
            loop { if rank { wait rank } }
            loop { if rank { busy() } else { break } }
            loop { repeat 2 { return } }
            loop { if score { destroy } }
            while false { }
            wait until false
            while wanted > 0 { take() }
            while random() < 0.5 { }
            while next(step) { }
            while step.index < 1 { next(step) }
            while speed > 1 { vel /= 2 }
            while aim() < 90 { pos.x += 1 }
            while count(A) > 1 { vanish nearest(A) }
        }
    }
    trait Patient: enemy { commands act() { wait 1 }; on start { loop { act() } } }
    trait Heir: Patient { commands act() { inherited() } }
    """
    expect_marked(pattern(text))


def test_long_chains_that_compile_are_examined_too(pattern):
    branches, choices = "if score {} else " * 480, '"shot" if score else ' * 480
    expect_marked(
        pattern(
            f'trait A: esp {{ on start {{ loop {{ {branches} {{ break }} }}\n sound({choices} "no") }} }} #! no sound'
        )
    )


def test_an_extension_is_enabled_for_check_and_pack_and_stays_out_of_the_zip():
    make_game(
        "trait A: esp { on start { while speed < 5 { gust() } } }",
        stages="stages: {only: only.yaml}\nextensions: [gale]",
    )
    write_files("game", {"gale.py": GALE})
    assert "--extension gale.py" in command("check", "game", status=1).stderr
    try:
        assert command("check", "game", "--extension", "game/gale.py").output == "game: no faults\n"
        command("pack", "game", "--extension", "game/gale.py")
    finally:
        registry.EXTENSIONS.pop("gust", None)
    with zipfile.ZipFile("game.zip") as archive:
        assert sorted(archive.namelist()) == ["game/four.png", "game/game.yaml", "game/only.yaml", "game/things.trait"]


def test_warnings_go_to_standard_error_and_leave_the_status_zero():
    result = command("check", make_game("trait A: esp {}\ntrait B: esp {}"))
    assert result.stdout == "game: no faults, 1 warning\n"
    assert result.stderr.startswith(f"{Path('game/things.trait')}:2:7: warning: the trait 'B' is never used\n")
    assert "'B' is never used" in command("pack", "game").stderr
    assert f"{Path('game.zip/game/things.trait')}:2:7: warning" in command("check", "game.zip").stderr


def test_json():
    make_game("trait A: esp {}\ntrait なす: esp {}")
    report = json.loads(command("check", "game", "--json").stdout)
    (found,) = report.pop("diagnostics")
    assert report == {"errors": 0, "warnings": 1}
    assert found.pop("hint")
    place = {"path": str(Path("game/things.trait")), "line": 2, "column": 7, "width": 2}
    assert found == place | {"severity": "warning", "message": "the trait 'なす' is never used"}

    make_game("trait A: esp { sped = 1\n anlge = 2 }")
    result = command("check", "game", "--json", status=1)
    report = json.loads(result.stdout)
    assert [(each["severity"], each["line"]) for each in report["diagnostics"]] == [("error", 1), ("error", 2)]
    assert (report["errors"], result.stderr) == (2, "")


def test_a_damaged_sound_is_a_fault():
    make_game(
        "trait A: esp {}", stages="stages: {only: only.yaml}\nsounds: {a: {file: a.wav}}\nmusic: {b: {file: b.ogg}}"
    )
    write_files("game", {"a.wav": "not sound", "b.ogg": "nor this"})
    assert re.findall(r"game.yaml:(\d):.* as sound", command("check", "game", status=1).stderr) == ["3", "4"]


def test_bytecode_stands_under_its_line(pattern):
    name = pattern("trait A: esp {\n  var n = 0\n  on frame {\n    n = n * 37\n  }\n}")
    listing = command("check", name, "--bytecode").stdout
    assert re.search(r"A: on_frame\n  # pattern.trait:4  n = n \* 37\n +\d+  .* = multiply\(\[var n 0\], 37\)", listing)
