import csv
import json
import subprocess
import sys
import time
from pathlib import Path

import clingo
import pytest

import gridrules
import support
from gridrules import InputError
from gridrules.api.sweep.study import read_study
from gridrules.api.sweep.table import cell
from gridrules.language.library import Library

SMALL = {
    "templates": [{"genre": "ghost-train"}],
    "rules": ["black-connected", "group-size"],
    "params": {"size": [1, 2]},
    "sizes": [2, [1, 3]],
    "measures": ["solve", "count", "implied"],
}


def untimed(rows):
    return [{name: value for name, value in row.items() if name != "seconds"} for row in rows]


def test_a_sweep_reproduces_the_known_counts():
    path = Path(__file__).with_name("known-counts.jsonl")
    rows = gridrules.sweep({"templates": [str(path)], "measures": ["count"]}, jobs=1)
    known = [(data["id"], data["expect"]["count"], True) for data in support.json_lines(path.read_text())]
    assert [(row["template"], row["count"], row["count_exact"]) for row in rows] == known


def test_every_axis_is_crossed():
    rows = gridrules.sweep(SMALL, jobs=1)
    assert [row["count"] for row in rows] == [16, 8, 16, 8, 14, 7, 14, 7, 7, 5, 5, 3, 5, 4, 5, 3]
    assert [(row["param_size"], row["rows"], row["cols"]) for row in rows[:4]] == [
        (1, 2, 2),
        (1, 1, 3),
        (2, 2, 2),
        (2, 1, 3),
    ]
    assert [row["implied"] for row in rows[-4:]] == [None, None, "black-connected", "black-connected"]
    assert {(row["status"], row["solvable"], row["unique"], row["seed"], row["clingo"]) for row in rows} == {
        ("done", True, False, 1, clingo.__version__)
    }
    assert (len({row["key"] for row in rows}), len({row["rules_hash"] for row in rows})) == (16, 4)


def test_a_count_that_is_cut_short_is_a_lower_bound():
    study = {"templates": [{"genre": "ghost-train"}], "sizes": [2, 9], "measures": ["count", "solve"]}
    limited = gridrules.sweep(study | {"count-limit": 16}, jobs=1)
    assert [(row["count"], row["count_exact"]) for row in limited] == [(16, True), (16, False)]
    (late,) = gridrules.sweep(study | {"sizes": [9], "timeout": 0.5}, jobs=1)
    assert (late["status"], late["count_exact"]) == ("timeout", False)


def test_generated_puzzles_are_measured_and_repeat():
    study = {"templates": [{"genre": "tapa"}], "sizes": [4], "seeds": [1, 2], "measures": ["generate"]}
    rows = gridrules.sweep(study, jobs=1)
    assert untimed(rows) == untimed(gridrules.sweep(study, jobs=2))
    assert rows[0]["puzzle"] != rows[1]["puzzle"]
    for row in rows:
        puzzle = json.loads(row["puzzle"])
        assert support.count(puzzle) == 1
        assert row["clues"] == sum(token != "." for line in puzzle["clues"]["tapa"] for token in line.split())
        assert row["choices"] >= 0 <= row["conflicts"]


def test_settings_that_make_no_puzzle_give_an_error_row():
    study = {"templates": [{"genre": "skyscrapers"}], "sizes": [[2, 3], 2], "measures": ["count"]}
    run = support.cli("sweep", "-", "--jobs", 1, "--csv", stdin=study)
    rows = list(csv.DictReader(run.stdout.splitlines()))
    assert [(row["status"], row["count"]) for row in rows] == [("error", ""), ("done", "2")]
    assert run.returncode == 2
    assert rows[0]["error"] in run.stderr


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"size": [2]}, "unknown key 'size'; did you mean 'sizes'"),
        ({"measures": ["cont"]}, "did you mean 'count'"),
        ({"rules": ["black-conected"]}, "did you mean 'black-connected'"),
        ({"params": {"size": [1], "stars": [1]}}, "reads the parameter 'stars'"),
        ({"sizes": [2, [2, 2]]}, r"sizes: \[2, 2\] is listed twice"),
        ({"sizes": [[2]]}, "sizes: entry 1: has 1 entr"),
        ({"subset-sizes": [3]}, "more than the 2 entries"),
        ({"rules": ["no-2x2"] * 40}, "the limit is 1000000"),
        ({"templates": ["no-such-file.json"]}, "cannot be read"),
        ({"templates": [{"genre": "tapa", "rules": 3}]}, "templates: entry 1: rules: expected a list"),
        ({"timeout": 0}, "positive number"),
    ],
)
def test_a_bad_study_is_refused(change, message):
    with pytest.raises(InputError, match=message):
        gridrules.sweep(SMALL | change)


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1", "a;=1", "a\n=1", 'a;"=1'])
def test_no_cell_is_a_formula(text):
    assert cell(text).isprintable()
    assert not any(piece.lstrip(' "').startswith(tuple("=+-@")) for piece in cell(text).split(";"))


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
def test_a_file_that_is_cut_anywhere_is_completed(tmp_path, name):
    study = SMALL | {"templates": [{"genre": "ghost-train", "id": "=é,\n"}], "subset-sizes": [2], "measures": ["count"]}
    path = tmp_path / name
    rows = gridrules.sweep(study, path, jobs=1)
    assert rows[0]["template"] == "'=é,\\n"
    whole = path.read_bytes()
    for length in [3, whole.index(b"\n"), *range(0, len(whole), 150), len(whole) - 1]:
        path.write_bytes(whole[:length])
        assert untimed(gridrules.sweep(study, path, jobs=1)) == untimed(rows)
        assert path.read_bytes().startswith(whole[: whole.rfind(b"\n", 0, length) + 1])
        assert path.read_bytes().count(b"\n") == whole.count(b"\n")
    path.write_bytes(whole)
    assert gridrules.sweep(study, path) == rows
    assert gridrules.sweep(study | {"seeds": [1, 2]}, path, jobs=1)[::2] == rows


def test_a_killed_sweep_resumes(tmp_path):
    study, path = tmp_path / "study.json", tmp_path / "rows.jsonl"
    slow = {"templates": [{"genre": "ghost-train"}], "sizes": [1, 2, 9, 3], "measures": ["count"], "timeout": 1}
    study.write_text(json.dumps(slow))
    with subprocess.Popen([sys.executable, "-m", "gridrules", "sweep", study, "-o", path, "--jobs", "1"]) as process:
        while process.poll() is None and not (path.exists() and path.read_text().count("\n") >= 2):
            time.sleep(0.01)
        process.kill()
    before = path.read_text()
    assert support.cli("sweep", study, "-o", path, "--jobs", 1).returncode == 3
    assert path.read_text().startswith(before[: before.rindex("\n")])
    assert [row["rows"] for row in support.json_lines(path.read_text())] == slow["sizes"]


def test_a_file_of_something_else_is_left_alone(tmp_path):
    rules = support.write_rules(tmp_path, own="%! Own.\n%@ answer black: marks\n:- first(C), black(C).\n")
    study = {"templates": [{"genre": "ghost-train", "rules": ["own"]}], "sizes": [2], "measures": ["count"]}
    path = tmp_path / "rows.jsonl"
    assert gridrules.sweep(study, path, rules_path=rules, jobs=1)[0]["count"] == 8
    support.write_rules(tmp_path, own="%! Own.\n%@ answer black: marks\n:- black(C).\n")
    for content in (path.read_text(), "notes without a line end", "[1]\n"):
        path.write_text(content)
        with pytest.raises(InputError, match="line 1 is no row of this study"):
            gridrules.sweep(study, path, rules_path=rules)
        assert path.read_text() == content


def test_two_sweeps_do_not_share_a_file(tmp_path):
    study, path = SMALL | {"subset-sizes": [0], "measures": ["count"]}, tmp_path / "rows.csv"
    with pytest.raises(InputError, match="another sweep"):
        gridrules.sweep(study, path, jobs=1, progress=lambda row, total: gridrules.sweep(study, path))


@pytest.mark.parametrize("values", [[1], [1, 2, 3]])
def test_a_chart_names_each_series(tmp_path, values):
    study = SMALL | {"params": {"size": values}, "measures": ["count"], "count-limit": 10}
    gridrules.sweep(study, chart=tmp_path / "chart.svg", jobs=1)
    text = (tmp_path / "chart.svg").read_text()
    assert all(word in text for word in ("black-connected + group-size", "1×3", "≥10" if values[1:] else "lower bound"))
    with pytest.raises(InputError, match="must end in"):
        gridrules.sweep(study, chart=tmp_path / "chart.gif")


@pytest.mark.parametrize("path", ["ghost-train-rules.json", "tapa-clues.json", "fewest-clues.json"])
def test_the_worked_studies_are_valid(path):
    assert {
        point.instance.error for point in read_study(support.ROOT / "docs" / "studies" / path, Library()).points
    } == {None}
