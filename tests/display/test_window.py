"""`shiori play` in a real window, with keys pressed from outside."""

import json

import numpy
import pytest
import soundfile
from PIL import ImageGrab

from shiori.display.menus.pictures import PANEL
from shiori.machine.keys import Keys
from shiori.saves.runs import recent_runs
from tests.display.scenes import bounds, write_game
from tests.display.windows import PATIENCE_SECONDS, Visitor

LISTENER = f"""
saved global all_bombs = 0

trait Listener: palette {{
    var keys = 0
    var bombs = 0
    on frame {{
        keys = {" + ".join(f"{key.value} * held({key.name})" for key in Keys)}
        bombs += pressed(BOMB)
        all_bombs += pressed(BOMB)
        assert(not held(SPECIAL) or held(SLOW), "special alone")
    }}
}}"""


class Player(Visitor):
    def __init__(self, display, report, title, arguments):
        super().__init__(display, report, ["play", "--json", *arguments])
        self.title = title

    def focus(self):
        """With no window manager, nobody else gives a window the focus."""
        window = self.window_named(self.title)
        self.xdotool("windowfocus", "--sync", window)
        return window

    def objects(self, kind):
        return [each for each in self.shown()["objects"] if each["kind"] == kind]

    def heard(self, name):
        return next((each["vars"][name] for each in self.objects("palette") if each["trait"] == "Listener"), None)

    def selected(self):
        page = self.shown()["page"]
        return page and page["rows"][page["selected"]]["label"]

    def select(self, label):
        page = self.wait_until(lambda: self.shown()["page"])
        row = [row["label"] for row in page["rows"]].index(label)
        for _ in range(abs(row - page["selected"])):
            self.xdotool("key", "Down" if row > page["selected"] else "Up")
        self.wait_until(lambda: self.selected() == label)

    def pick(self, label):
        self.select(label)
        self.xdotool("key", "Return")

    def pause(self):
        self.xdotool("key", "Escape")
        self.wait_until(self.selected)

    def wait_for_frames(self):
        frame = self.shown()["frame"]
        self.wait_until(lambda: self.shown()["frame"] > frame + 3)

    def quit(self):
        self.pause()
        self.pick("Quit")
        return self.summary()

    def lit_part_of_screen(self):
        return bounds(numpy.asarray(ImageGrab.grab(xdisplay=self.display)).any(axis=2))

    def summary(self):
        output, _ = self.process.communicate(timeout=PATIENCE_SECONDS)
        assert self.process.returncode == 0
        return json.loads(output)


@pytest.fixture
def play(x_display, tmp_path, data_folder):
    players = []

    def play(title, *arguments):
        players.append(Player(x_display, tmp_path / f"shown-{len(players)}.json", title, arguments))
        return players[-1]

    yield play
    for player in players:
        player.leave()


@pytest.fixture
def white_game(tmp_path):
    """A white picture twice as wide as it is high, and a note of the keys."""
    commands = "spawn Listener(); spawn Square(scale: 200, on_window: true)"
    write_game(tmp_path, commands, LISTENER, title="White なす", window=[400, 200])
    return tmp_path


def test_starfalls_ship_moves_shoots_and_scores(play):
    player = play("Starfall", "starfall", "--stage", "first", "--seed", "1", "--set", "lives=99")
    player.focus()
    x, y = player.wait_until(lambda: player.objects("player"))[0]["pos"]
    assert not player.objects("player_shot")

    player.xdotool("keydown", "Shift_L", "Up")
    player.wait_until(lambda: any(ship["pos"][1] < y - 8 for ship in player.objects("player")))
    player.xdotool("keyup", "Up", "keydown", "Down", "Left")
    player.wait_until(lambda: any(ship["pos"][0] < x - 8 for ship in player.objects("player")))
    player.xdotool("keyup", "Left", "keydown", "Right")
    player.wait_until(lambda: any(ship["pos"][0] >= x for ship in player.objects("player")))

    score = player.shown()["score"]
    player.xdotool("keyup", "Right", "keydown", "z")
    player.wait_until(lambda: player.objects("player_shot"))
    player.wait_until(lambda: player.shown()["score"] > score)

    player.xdotool("keyup", "Down", "Shift_L")
    assert player.quit()["score"] > score


def test_keys_reach_the_game(play, white_game):
    player = play("White", white_game)
    window = player.focus()
    names = ["Shift_L", "z", "x", "c", "Up", "Down", "Left", "Right"]
    meanings = [Keys.SLOW, Keys.SHOT, Keys.BOMB, Keys.SPECIAL, Keys.UP, Keys.DOWN, Keys.LEFT, Keys.RIGHT]
    for count, name in enumerate(names, 1):
        player.xdotool("keydown", name)
        player.wait_until(lambda count=count: player.heard("keys") == sum(meanings[:count]))

    # The keys go up while another window has the focus. None sticks, and each works again afterwards.
    root = player.xdotool("search", "--maxdepth", "0", "--name", "")
    player.xdotool("windowfocus", root)
    player.wait_until(player.selected)
    player.xdotool("keyup", *names, "windowfocus", "--sync", window)
    player.pick("Resume")
    player.wait_until(lambda: player.heard("keys") == 0)
    bombs = player.heard("bombs")
    player.xdotool("key", "--delay", "0", "x")
    player.wait_until(lambda: player.heard("bombs") == bombs + 1)

    player.pause()
    player.pick("Restart")
    player.wait_until(lambda: player.heard("bombs") == 0)
    assert player.shown()["all_bombs"] == bombs + 1
    assert player.quit()["stages"] == ["only"]


def test_the_menu_and_the_game_do_not_share_presses(play, white_game):
    player = play("White", white_game)
    player.focus()
    player.xdotool("keydown", "z")
    player.wait_until(lambda: player.heard("keys") == Keys.SHOT)
    player.pause()
    frame = player.shown()["frame"]
    player.select("Music")
    assert player.shown()["frame"] == frame
    assert (numpy.asarray(ImageGrab.grab(xdisplay=player.display)) == PANEL).all(axis=2).sum() > 20_000

    player.xdotool("keydown", "x")
    player.wait_for_frames()
    assert (player.heard("keys"), player.heard("bombs")) == (Keys.SHOT, 0)


def test_music_and_effects_are_heard_until_a_pause(play, tmp_path):
    soundfile.write(tmp_path / "level.wav", numpy.full(8000 * 60, 0.5), 8000)
    sounds = {"music": {"hum": {"file": "level.wav"}}, "sounds": {"buzz": {"file": "level.wav", "volume": 0.5}}}
    write_game(tmp_path, 'music = "hum"; sound("buzz")', title="Noisy", **sounds)
    player = play("Noisy", tmp_path)
    player.focus()
    player.wait_until(lambda: player.shown()["peak"] == round((0.5 + 0.25) * 0.8**2, 2))
    player.pause()
    player.wait_until(lambda: player.shown()["peak"] == 0)


def test_settings_and_saved_globals_outlast_quitting_and_faults_but_not_trials(play, white_game, data_folder):
    def saved_bombs():
        return [json.loads(path.read_text())["globals"]["all_bombs"] for path in data_folder.glob("games/*.json")]

    player = play("White", white_game)
    player.focus()
    player.pause()
    player.pick("Keys")
    player.wait_until(lambda: player.selected() == "Up")
    player.pick("Bomb")
    player.xdotool("key", "q", "Escape", "Escape")
    player.wait_for_frames()
    player.xdotool("key", "q")
    player.wait_until(lambda: saved_bombs() == [[1]])
    player.quit()

    player = play("White", white_game)
    player.focus()
    player.xdotool("key", "q", "c")
    assert player.process.wait(PATIENCE_SECONDS) == 1
    assert saved_bombs() == [[2]]

    player = play("White", white_game, "--stage", "only")
    player.focus()
    player.xdotool("key", "q")
    player.wait_until(lambda: player.shown()["all_bombs"] == 3)
    player.quit()
    assert saved_bombs() == [[2]]


def test_with_no_source_a_sample_is_chosen(play):
    player = play("SHIORI", "--frames", "5")
    player.focus()
    player.pick("Starfall")
    assert player.summary()["frames"] == 5


def test_the_picture_keeps_its_proportions_in_any_window(play, white_game):
    player = play("White", white_game)
    window = player.focus()
    player.xdotool("windowmove", window, 0, 0)
    player.wait_until(lambda: player.lit_part_of_screen() == (0, 0, 800, 400))
    player.xdotool("windowsize", window, 500, 650)
    player.wait_until(lambda: player.lit_part_of_screen() == (0, 200, 500, 450))
    player.xdotool("key", "F11")
    player.wait_until(lambda: player.lit_part_of_screen() == (0, 192, 1280, 832))
    player.focus()
    player.xdotool("key", "F11")
    player.wait_until(lambda: player.lit_part_of_screen() == (0, 200, 500, 450))
    player.focus()
    assert player.quit()["frames"] > 0


def test_play_stops_after_the_given_frames(play, white_game):
    assert play("White", white_game, "--frames", "7", "--fullscreen").summary()["frames"] == 7


def test_a_killed_run_is_offered_and_can_be_watched(play, white_game, data_folder):
    player = play("White", white_game)
    player.focus()
    player.xdotool("key", "x")
    player.wait_until(lambda: player.heard("bombs") == 1)
    frame = player.shown()["frame"]
    player.wait_until(lambda: any(len(run.replay.keys) >= frame for run in recent_runs(1)))
    player.process.kill()
    player.process.wait()
    (run,) = recent_runs(9)
    end = len(run.replay.keys)

    player = play("SHIORI")
    player.focus()
    player.pick("Recent runs")
    player.wait_until(lambda: player.shown()["page"]["title"] == "Recent runs")
    assert player.shown()["page"]["rows"][0]["values"] == ["White なす", f"{end // 3600}:{end // 60 % 60:02}"]
    player.pick(run.played)
    player.wait_until(lambda: player.shown().get("frame") == end)
    assert (player.heard("bombs"), " end " in player.shown()["status"]) == (1, True)
    player.title = "White"
    player.focus()
    player.xdotool("key", "z")
    player.wait_until(lambda: f"frame {end} " in player.shown()["status"])
    player.xdotool("key", "Left")
    player.wait_until(lambda: player.shown()["frame"] == end - 1)
    player.quit()
    assert list(data_folder.glob("runs/*")) == [run.path]


def test_a_two_sided_game_asks_against_whom_and_its_replays_hold_both_sides(play, tmp_path):
    ship = "trait Ship: player { pos = (32, 50); var keys = 0; on frame { keys = held(SHOT) + 2 * held(LEFT) } }"
    field = {"size": [64, 64], "at": [0, 0], "second_at": [64, 0]}
    commands = 'spawn Ship(); spawn Rock(); opponent = "planner"'
    traits = ship + "\ntrait Rock: enemy { pos = (32, 9) }"
    write_game(tmp_path, commands, traits, title="Two", window=[128, 64], field=field)
    player = play("Two", tmp_path)
    player.focus()

    def wait_for_keys(*keys):
        player.wait_until(lambda: tuple(ship["vars"]["keys"] for ship in player.objects("player")) == keys)

    player.pick("A second person")
    wait_for_keys(0, 0)
    player.xdotool("keydown", "z", "j")
    wait_for_keys(1, 2)
    player.xdotool("keyup", "z", "j")
    player.pause()
    assert "Second keys" in [row["label"] for row in player.shown()["page"]["rows"]]
    player.pick("Opponent")
    player.wait_until(lambda: player.shown()["page"]["title"] == "Play against")
    player.pick("Planner")
    player.wait_until(lambda: not player.shown()["page"])
    player.wait_until(lambda: any(ship["vars"]["keys"] for ship in player.objects("player")[1:]))
    player.quit()
    against_planner, against_person = (run.replay.keys for run in recent_runs(9))
    assert Keys.SHOT | Keys.LEFT << 8 in against_person
    assert not any(keys & Keys.SHOT << 8 for keys in against_person)
    assert (any(keys >> 8 for keys in against_planner), any(keys & 255 for keys in against_planner)) == (True, False)


def test_the_range_shows_how_often_the_stand_in_is_hit(play, tmp_path):
    # A hit counts in each frame of touching, and this shot has three.
    (tmp_path / "graze.trait").write_text(
        "trait Gun: palette { on start { while not held(BOMB) { wait 1 }; spawn Shot() } }\n"
        "trait Shot: enemy_shot { pos = (150, 400); on frame { if age > 3 { vanish } } }"
    )
    player = play("graze", tmp_path / "graze.trait")
    player.focus()
    assert player.shown()["status"] == "hits 0"
    player.xdotool("key", "x")
    player.wait_until(lambda: player.shown()["status"] == "hits 3")
    assert player.quit()["hits"] == 3
