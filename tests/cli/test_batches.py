"""Exit statuses, order, and results that do not depend on their neighbours."""

import pytest

import support
from cli.harness import BAD, ENDLESS, GREEDY, MULTIPLE, NONE, PIGEONS, UNIQUE, run, run_on, save

GALLERY = MULTIPLE | {"ask": "common", "rules": ["line-counts"]}


@pytest.mark.parametrize(
    ("command", "instances", "status"),
    [
        ("solve", [UNIQUE, UNIQUE], 0),
        ("solve", [UNIQUE, MULTIPLE], 1),
        ("solve", [NONE], 1),
        ("solve", [MULTIPLE, ENDLESS, UNIQUE], 3),
        ("solve", [ENDLESS, BAD, MULTIPLE], 2),
        ("solve", [GALLERY | {"clues": {"top": [1, None]}}], 0),
        ("solve", [GALLERY], 1),
        ("solve", [GALLERY | {"clues": {"top": [1, 0]}}], 1),
        ("count", [NONE, MULTIPLE], 0),
        ("common", [NONE, MULTIPLE], 0),
        ("check", [UNIQUE | {"solution": {"black": ["# ."]}}], 0),
        ("check", [UNIQUE | {"solution": {"black": [". ."]}}], 1),
        ("check", [UNIQUE], 2),
    ],
)
def test_exit_status(tmp_path, command, instances, status):
    ran = run_on(tmp_path, command, instances, "--timeout", 1 if ENDLESS in instances else 60)
    assert (ran.status, len(ran.lines)) == (status, len(instances))


@pytest.mark.parametrize("option", ["--timeout=0", "--timeout=nan", "--jobs=0", "--memory=-1", "--threads=65", "--no"])
def test_bad_usage_exits_with_2(tmp_path, option):
    ran = run("solve", save(tmp_path, UNIQUE), option)
    assert (ran.status, ran.out) == (2, "")
    assert option[2:].split("=")[0] in ran.err


def test_a_misspelt_command_or_file_gets_a_suggestion(tmp_path):
    assert "did you mean 'solve'?" in run("sovle").err
    save(tmp_path, UNIQUE)
    ran = run("solve", tmp_path / "puzles.jsonl")
    assert ran.status == 2
    assert "did you mean 'puzzles.jsonl'?" in ran.err


def test_one_bad_line_costs_one_result(tmp_path):
    ran = run_on(tmp_path, "solve", [UNIQUE, '{"genre": "ghost-', "", BAD | {"id": 7}, "[1]", MULTIPLE])
    assert ran.each("status") == ["unique", "error", "error", "error", "multiple"]
    assert [str(name).rpartition("/")[2] for name in ran.each("id")[:3]] == ["puzzles.jsonl:1", "puzzles.jsonl:2", "7"]
    assert "puzzles.jsonl:4: unknown genre" in ran.lines[2]["error"]


def test_results_keep_the_input_order_when_later_puzzles_end_first(tmp_path):
    puzzles = [data | {"id": index} for index, data in enumerate([ENDLESS, *[UNIQUE, NONE, MULTIPLE] * 3])]
    ran = run_on(tmp_path, "solve", puzzles, "--jobs", 3, "--timeout", 1)
    assert ran.each("id") == list(range(10))
    assert ran.each("status") == ["timeout", *["unique", "none", "multiple"] * 3]
    assert ran.lines[0]["limit"] == "time"


@pytest.mark.parametrize(
    ("command", "field", "values"), [("count", "count", [1, 0, 512]), ("common", "elements", [0] * 3)]
)
def test_threads_change_no_result(tmp_path, command, field, values):
    wide = MULTIPLE | {"rows": 3, "cols": 3}
    assert run_on(tmp_path, command, [UNIQUE, NONE, wide], "--threads", 3).each(field) == values


def test_running_out_of_memory_costs_one_result(tmp_path):
    ran = run_on(tmp_path, "solve", [GREEDY, UNIQUE], "--memory", 64)
    assert (ran.status, ran.each("status"), ran.each("limit")) == (3, ["timeout", "unique"], ["memory", None])


def test_a_search_that_is_cut_short_gives_no_verdict(tmp_path):
    puzzle = PIGEONS | {"given": {"black": [". #"]}}
    (solved,) = run_on(tmp_path, "solve", [puzzle], "--timeout", 0.5).lines
    assert solved["status"] == "timeout"
    (counted,) = run_on(tmp_path, "count", [puzzle], "--timeout", 0.5).lines
    assert (counted["status"], counted["complete"]) == ("timeout", False)
    assert counted["count"] <= 1


def test_standard_input_takes_one_instance_a_line():
    done = support.cli("solve", "-", "--json", stdin=[UNIQUE, NONE])
    assert [line["status"] for line in support.json_lines(done.stdout)] == ["unique", "none"]
    assert (done.returncode, done.stderr) == (1, "")
