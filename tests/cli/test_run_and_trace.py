import json

import pytest


def traced(shiori, *arguments):
    def refuse(constant):
        raise AssertionError(f"{constant} is not JSON")

    lines = shiori("trace", "drifter.trait", *arguments).stdout.splitlines()
    return [json.loads(line, parse_constant=refuse) for line in lines]


def first_object(shiori, *arguments):
    return traced(shiori, "--frames", 1, *arguments)[0]["objects"][0]


def test_run_sums_up_600_frames_as_json(shiori):
    summary = json.loads(shiori("run", "drifter.trait", "--copies", 3, "--json").stdout)
    assert summary.pop("step_seconds") > 0
    assert int(summary.pop("checksum"), 16)
    assert isinstance(summary.pop("stages"), list)
    assert summary == {"frames": 600, "objects": 3, "object_steps": 1800, "hits": 0, "score": 3600}


def test_run_sums_up_for_people(shiori):
    lines = [line.split() for line in shiori("run", "drifter.trait", "--frames", 10, "--seed", 5).stdout.splitlines()]
    for line in (["frames", "10"], ["score", "20"], ["seed", "5"]):
        assert line in lines


def test_no_frames_at_all(shiori):
    assert "frames        0" in shiori("run", "drifter.trait", "--frames", 0).stdout


def test_a_sample_runs_by_name(shiori):
    assert json.loads(shiori("run", "starfall", "--frames", 5, "--stage", "first", "--json").stdout)["stages"] == [
        "first"
    ]


def test_trace_prints_every_kth_frame(shiori):
    lines = traced(shiori, "--frames", 7, "--every", 3)
    assert [(line["frame"], line["objects"][0]["pos"]) for line in lines] == [(3, [192, 115]), (6, [192, 118])]


def test_set_may_be_repeated(shiori):
    assert first_object(shiori, "--set", "pace=4", "--set", "drift = (2, 1)")["vel"] == [2, 5]


def test_trait_takes_arguments(shiori):
    assert first_object(shiori, "--trait", "Drifter(vel: (1, 2))")["pos"] == [193, 114]


def test_fixed_random(shiori):
    assert first_object(shiori, "--fixed-random", 0.25)["vars"] == {"luck": 2.5}


def test_the_seed_is_0_unless_given(shiori):
    assert first_object(shiori) == first_object(shiori, "--seed", 0) != first_object(shiori, "--seed", 1)


def test_numbers_that_json_lacks_are_spelled_out(shiori):
    assert first_object(shiori, "--trait", "Other")["vars"] == {"far": "Infinity", "odd": ["NaN", "-Infinity"]}


@pytest.mark.parametrize(("every", "lines"), [(1, 3), (100, 0)])
def test_a_fault_ends_the_trace(shiori, every, lines):
    result = shiori("trace", "drifter.trait", "--trait", "Faulty", "--frames", 9, "--every", every, status=1)
    assert len(result.stdout.splitlines()) == lines
    assert "drifter.trait:16:" in result.stderr
