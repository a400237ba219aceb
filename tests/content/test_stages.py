"""Stages, their links, and schedules that wait."""

import pytest

import shiori

SETTINGS = """
music: {theme: {file: rocks.png}}
stages:
  first: {schedule: first.yaml, links: {won: second, lost: third, again: first}}
  second: {schedule: second.yaml, links: {won: third}}
  third: third.yaml
"""
MARK = "trait Mark: palette { var born = frame; var where = stage }\n"
SHOT = shiori.Keys.SHOT


@pytest.fixture(params=[1, 256])
def start(request, make_game):
    """Each stage is a list of entries, or a trait's name for one of those at frame 0."""

    def start_game(traits="", first="Rock", second="Mark", third="Mark", **options):
        files = {"game.yaml": SETTINGS, "things.trait": MARK + traits}
        for name, stage in {"first": first, "second": second, "third": third}.items():
            entries = [f"frame: 0, spawn: {stage}"] if isinstance(stage, str) else stage
            files[f"{name}.yaml"] = "use: [things]\nentries:\n" + "".join(f"  - {{{each}}}\n" for each in entries)
        return make_game(files).start(lane_width=request.param, **options)

    return start_game


def after(world, frames, keys=0):
    world.step(keys=keys, frames=frames)
    return world


def births(world):
    return world.objects("Mark").born.tolist()


def test_go_lets_the_frame_finish_and_then_the_next_stage_begins(start):
    world = start("""
        trait Rock: enemy { on start { wait 2; go("won"); score += 1 }; on frame { score += 10 } }
    """)
    assert after(world, 2).stages == ["first"]
    marks = after(world, 1).objects()
    assert (world.stages, world.frame, world.score) == (["first", "second"], 3, 31)
    assert (marks.trait.tolist(), marks.age.tolist(), marks.where.tolist()) == (["Mark"], [0], ["second"])
    assert after(world, 1).objects().age.tolist() == [1]


def test_globals_and_music_carry_over_and_objects_do_not(start):
    world = start(
        """
        global lives = 3
        global leader = false
        trait Rock: enemy {
            on start { spawn Ship(); spawn Shot() in ring(600); wait 1; spawn Shot(); start tick(); leave() }
            on destroy { score += 100 }
            commands leave() { lives = 2; leader = self; music = "theme"; camera = (3, 4); go("won") }
            commands tick() { wait 1; score += 100 }
        }
        trait Ship: player { paused = true; pos = (9, 9) }
        trait Shot: enemy_shot {}
        trait Census: palette {
            var found = (9, 9, 9, 9, 9)
            on start { found = (count(enemy_shot), 1 if leader else 0, 1 if player else 0, camera.x, camera.y) }
        }
        """,
        second="Census",
    )
    assert after(world, 5).objects().found.tolist() == [[0] * 5]
    assert (world.globals["lives"], world.music, world.score, world.object_count) == (2, "theme", 0, 1)


def test_a_handle_from_an_earlier_visit_names_nobody(start):
    world = start("""
        global last = false
        trait Rock: enemy { on start { if last { score += 1 }; last = self; go("again") } }
    """)
    assert (after(world, 4).stages, world.score, world.objects().id.tolist()) == (["first"] * 5, 0, [5])


def test_a_schedule_counts_from_its_stages_start_and_ends_with_it(start):
    first = ["frame: 1, spawn: Mark, times: 9, every: 2", 'frame: 4, do: go("won")', "frame: 6, spawn: Mark"]
    world = start(first=first, second=["frame: 0, spawn: Mark", "frame: 3, spawn: Mark"])
    assert births(after(world, 20)) == [4, 7]


def test_one_trait_follows_the_running_stages_link(start):
    world = start('trait Rock: enemy { on start { wait 1; go("won") } }', second="Rock")
    assert (after(world, 9).stages, births(world)) == (["first", "second", "third"], [4])


def test_the_first_go_of_a_frame_counts(start):
    world = start("""
        trait Rock: item { on start { for i in 0..5 { spawn Voter(power: i) }; wait 1; go("won") } }
        trait Voter: enemy { on start { if power > 1 { go("lost" if power == 2 else "won"); go("again") } } }
    """)
    assert after(world, 3).stages == ["first", "third"]


@pytest.mark.parametrize("handler", ["hit(other)", "destroy"])
def test_go_works_in_a_handler(start, handler):
    traits = f'trait Rock: enemy {{ on start {{ spawn Shot() }}; on {handler} {{ go("won") }} }}'
    assert births(after(start(traits + "\ntrait Shot: player_shot {}"), 5)) == [2]


def test_a_held_key_is_not_pressed_again_in_the_next_stage(start):
    world = start('trait Rock: enemy { on frame { if pressed(SHOT) { go("won") } } }', second="Rock")
    assert after(world, 5, SHOT).stages == ["first", "second"]
    assert after(after(world, 1), 1, SHOT).stages == ["first", "second", "third"]


def test_a_sound_of_the_last_frame_is_heard(start):
    world = after(start('trait Rock: enemy { on start { sound("bomb"); go("won") } }'), 1)
    assert (world.stages[-1], world.sounds) == ("second", ["bomb"])


def test_go_at_frame_0_passes_straight_through(start):
    world = after(start(first=["frame: 0, spawn: Mark", 'frame: 0, do: go("won")']), 1)
    assert (world.stages, world.objects().where.tolist()) == (["first", "second"], ["second"])


def test_stages_that_go_round_at_frame_0_still_let_frames_pass(start):
    world = after(start(first=['frame: 0, do: go("again")']), 5)
    assert world.frame == 5
    assert 5 <= len(world.stages) <= 7


def test_a_link_that_the_running_stage_lacks_is_a_fault(start):
    world = start('trait Rock: enemy {\n on start { wait 1; go("lost") } }', second="Rock", stage="second")
    with pytest.raises(shiori.ContentError, match="'second' has no link 'lost'") as caught:
        world.step(frames=5)
    (diagnostic,) = caught.value.diagnostics
    assert (diagnostic.span.path.endswith("things.trait"), diagnostic.span.line, world.frame) == (True, 3, 2)
    assert "Rock" in f"{diagnostic.message} {diagnostic.hint}"


def test_a_link_that_no_stage_has_is_reported_before_the_game_runs(start):
    with pytest.raises(shiori.ContentError, match="did you mean 'won'"):
        start('trait Rock: enemy { on start { go("wan") } }')


def test_go_does_nothing_when_a_games_trait_is_on_the_range(make_game):
    files = dict.fromkeys(["second.yaml", "third.yaml"], "entries: []")
    files |= {"game.yaml": SETTINGS, "things.trait": 'trait Rock: enemy { on frame { go("won") } }'}
    world = after(make_game(files, trait="Rock").start(), 3)
    assert (world.stages, world.objects().age.tolist()) == (["range"], [3])


def test_a_stages_random_draws_do_not_depend_on_the_play_before_it(start):
    traits = """
        trait Rock: enemy { on frame { spawn Die(); if held(SHOT) { go("won") } } }
        trait Die: palette { var drawn = random() }
    """
    worlds = [after(after(start(traits, second="Die"), frames), 1, SHOT) for frames in (1, 9)]
    worlds += [start(traits, second="Die", stage="second", seed=seed) for seed in (0, 1)]
    draws = [world.objects().drawn.item() for world in worlds]
    assert draws[0] == draws[1] == draws[2] != draws[3]


def test_a_snapshot_goes_back_to_an_earlier_stage(start):
    world = start('trait Rock: enemy { on frame { if held(SHOT) { go("won") }; if age == 5 { go("lost") } } }')
    snapshot = after(world, 2).snapshot()
    assert after(world, 1, SHOT).stages == ["first", "second"]
    world.restore(snapshot)
    assert (after(world, 9).stages, births(world)) == (["first", "third"], [5])


BOSS = "trait Boss: enemy { on start { wait 9; vanish } }"


def test_hold_stops_the_count_until_the_object_is_gone(start):
    world = start(BOSS, first=["frame: 2, spawn: Boss, hold: true", "frame: 2, spawn: Mark", "frame: 5, spawn: Mark"])
    # The boss goes at age 10, in frame 12, after the schedule's turn.
    assert births(after(world, 30)) == [13, 16]


def test_until_stops_the_count_until_its_condition_is_true(start):
    entries = ["frame: 0, spawn: Boss", "frame: 2, until: count(enemy) == 0", "frame: 5, spawn: Mark"]
    entries += ["frame: 6, until: score == 0", "frame: 7, spawn: Mark"]
    assert births(after(start(BOSS, first=entries), 30)) == [11 + 3, 11 + 5]


def test_until_sees_what_frame_0_has_spawned(start):
    entries = ["frame: 0, spawn: Boss", "frame: 1, until: count(enemy) == 0", "frame: 1, spawn: Mark"]
    assert births(after(start(BOSS, first=entries), 30)) == [11]


def test_do_runs_before_any_objects_turn_and_may_be_repeated(start):
    entries = ["frame: 0, spawn: Ship", "frame: 2, do: score = score * 10 + 1, times: 2, every: 2"]
    world = start("trait Ship: player { on frame { score = score * 10 + 2 } }", first=entries)
    assert after(world, 5).score == 2122122


def test_do_may_signal_and_call_the_sets_of_used_files(start):
    traits = """
        trait Rock: enemy { var woke = 0; on wake(delay) { start rise(delay) } }
        commands rise(delay) { wait delay; woke = frame }
        commands reward() { score += 5 }
    """
    world = start(traits, first=["frame: 0, spawn: Rock", "frame: 3, do: signal wake(2)", "frame: 4, do: reward()"])
    assert (after(world, 9).objects().woke.tolist(), world.score) == ([5], 5)


def test_the_arguments_are_worked_out_afresh_for_each(start):
    world = start(first=["frame: 2, spawn: Mark, times: 3, every: 4, with: {power: frame * 10}"])
    assert after(world, 20).objects().power.tolist() == [20, 60, 100]
