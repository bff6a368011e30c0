"""The command bench. Its arithmetic is tested on made-up times."""

import sys

import pytest

import gridrules
import support
from cli.harness import BAD, ENDLESS, MULTIPLE, UNIQUE, run, run_on, save
from gridrules.api.bench.measuring import STAGES, Measurement
from gridrules.api.bench.rivals import read_rival
from gridrules.api.bench.summary import Scoring


def measured(name, seconds, cells=100, status="unique"):
    fields = {"seconds": seconds, "cpu_seconds": seconds / 2, "cells": cells}
    return Measurement(id=name, status=status, _instance=gridrules.Instance({}), **fields)


def line(name, seconds, status="unique"):
    return {"id": name, "status": status, "seconds": seconds, "cpu_seconds": seconds}


@pytest.mark.parametrize(("cpu", "ratios"), [(False, [4, 0.5, 2, 2]), (True, [8, 0.5, 2 ** (5 / 3), 2 ** (3 / 2)])])
def test_ratios_are_geometric_means_with_a_timeout_as_the_limit(tmp_path, cpu, ratios):
    theirs = [line("a", 2), line("b", 10.4, "timeout"), line("c", 5), line("d", 0, "unsupported")]
    sets = {
        "one": [measured("a", 1), measured("b", 1.25, 500), measured("d", 1), measured("e", 1)],
        "two": [measured("c", 10.3, 900, "timeout")],
    }
    summaries = Scoring(10, cpu, read_rival([save(tmp_path, *theirs)], cpu)).summaries(sets)
    assert [(one.set, one.finished, one.puzzles) for one in summaries] == [
        ("one", 4, 4),
        ("two", 0, 1),
        ("all", 4, 5),
        ("500+ cells", 1, 2),
    ]
    assert [one.against.ratio for one in summaries] == pytest.approx(ratios, rel=1e-3)
    overall = summaries[2].against
    assert (overall.puzzles, overall.finished, overall.their_finished) == (3, 2, 2)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can reset a process's peak memory")
def test_each_puzzle_has_its_own_stages_size_and_peak(tmp_path):
    large, small, *_ = run_on(tmp_path, "bench", [MULTIPLE | {"rows": 200, "cols": 200}, UNIQUE], "--timeout=99").lines
    assert large["peak_mb"] > small["peak_mb"] + 10
    assert large["atoms"] > 40_000 > small["atoms"] > 0
    assert large["rules"] > small["rules"]
    assert sum(large[f"{stage}_seconds"] for stage in STAGES) == pytest.approx(large["seconds"], abs=1e-4)


def test_the_cpu_limit_stops_grounding(tmp_path):
    ran = run_on(tmp_path, "bench", [ENDLESS, UNIQUE], "--cpu", "--timeout", 0.3)
    stopped, solved, genre, _ = ran.lines
    assert (ran.status, stopped["status"], stopped["ground_seconds"], solved["status"]) == (
        3,
        "timeout",
        None,
        "unique",
    )
    assert (genre["set"], genre["finished"], genre["slowest"]) == ("ghost-train", 1, 0.3)


def test_a_wrong_solution_or_a_bad_instance_is_told(tmp_path):
    wrong = run("bench", save(tmp_path, UNIQUE | {"solution": {"black": [". ."]}}))
    assert wrong.status == 1
    assert "its `solution` was not found" in wrong.err
    assert run("bench", save(tmp_path, BAD)).status == 2


def test_the_table_sets_the_other_solver_beside_ours(tmp_path):
    theirs = save(tmp_path, line("a", 2), name="theirs.jsonl")
    ran = run("bench", save(tmp_path, UNIQUE | {"id": "a"}), "--by", "file", "--against", theirs)
    row = ran.out.splitlines()[1].split()
    assert (row[:2], row[-5:-1]) == (["puzzles", "1/1"], ["1", "100.0%", "100.0%", "2000"])


@pytest.mark.parametrize(
    ("theirs", "message"),
    [
        ([line("b", 1)], "no timed result has the id"),
        ([line("a", 1), line("a", 2)], "theirs.jsonl:2: 'a' already has a result"),
        ([line("a", "fast")], "theirs.jsonl:1: seconds: expected a number"),
        ([line("a", 1, "uniqe")], "did you mean 'unique'?"),
        (["[1]"], "a result is an object"),
    ],
)
def test_bad_result_lines_are_refused(tmp_path, theirs, message):
    ran = run("bench", save(tmp_path, UNIQUE | {"id": "a"}), "--against", save(tmp_path, *theirs, name="theirs.jsonl"))
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


def test_a_rival_may_name_a_puzzle_by_its_link(tmp_path):
    url = gridrules.to_puzzlink(gridrules.load("bundled:masyu/small"))
    (tmp_path / "links.txt").write_text(f"# Masyu\n{url}\n")
    ran = run("bench", tmp_path / "links.txt", "--json", "--against", save(tmp_path, line(url, 2), name="theirs.jsonl"))
    against = support.json_lines(ran.out)[-1]["against"]
    assert (against["puzzles"], against["their_seconds"]) == (1, 2)
