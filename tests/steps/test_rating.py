import json

import pytest

import gridrules
import support
from gridrules.analysis.steps import tasks
from gridrules.analysis.steps.labels import LABELS
from gridrules.base.budget import Budget
from gridrules.model.clues import clues_of
from gridrules.model.validation import validate
from steps.proofs import bundled, path_of


def rate(data, rules_path=()):
    return tasks.rate(Budget(), support.instance(data, rules_path))


def generated(genre, size, **goal):
    (puzzle,) = gridrules.generate(gridrules.Puzzle({"genre": genre, "rows": size, "cols": size}), seed=1, **goal)
    return {key: value for key, value in puzzle.to_json().items() if key not in ("solution", "expect", "meta")}


@pytest.mark.parametrize("genre", ["sudoku", "hitori", "nurikabe", pytest.param("aqre", marks=pytest.mark.long)])
def test_the_label_is_that_of_the_hardest_step(genre):
    data = bundled(f"{genre}/small")
    rating, path = rate(data), path_of(data)
    level = max(step.level for step in path["steps"])
    assert (int(rating["difficulty"]), rating["label"]) == (level, LABELS[level - 1])
    assert rating.items() <= path.items()


def test_speed_ups_do_not_change_a_rating(tmp_path):
    plain = """
%@ genre Plain
%@ text Shade as the numbers say, and connect the black cells.
%@ clue numbers: numbers 0..
%@ answer black: marks
&shading.
&connected(black).
:- numbers(C,N), #count { B : adj(C,B), black(B) } != N.
"""
    quick = plain.replace("Plain", "Quick") + "#program redundant.\n:- numbers(C,0), adj(C,B), black(B).\n"
    quick += "#program lemma.\n:- black(C), black(D), C != D, not black(B) : adj(C,B).\n"
    folder = support.write_rules(tmp_path, plain=plain, quick=quick)
    data = {"rows": 3, "cols": 4, "clues": {"numbers": ["1 . . 0", ". . 2 .", "1 . . 1"]}}
    rating = rate(data | {"genre": "plain"}, [folder])
    assert "difficulty" in rating
    assert rating == rate(data | {"genre": "quick"}, [folder])


@pytest.mark.long
def test_a_rating_is_the_same_in_another_process():
    data = bundled("aqre/small")
    assert rate(data).items() <= json.loads(support.cli("rate", "-", "--json", stdin=data).stdout).items()


def test_a_puzzle_without_a_solution_has_no_rating():
    assert rate({"genre": "nurikabe", "rows": 1, "cols": 2, "clues": {"numbers": ["1 1"]}}) == {"status": "none"}


@pytest.mark.parametrize(
    ("genre", "size", "label"),
    [
        ("akari", 5, "easy"),
        ("akari", 6, "medium"),
        pytest.param("masyu", 6, "easy", marks=pytest.mark.long),
        pytest.param("slitherlink", 5, "hard", marks=pytest.mark.long),
    ],
)
def test_a_generated_puzzle_has_the_wanted_label(genre, size, label):
    data = generated(genre, size, difficulty=label)
    assert (rate(data)["status"], rate(data)["label"]) == ("unique", label)
    assert any(step.level > 1 or "Suppose" in step.text for step in path_of(data)["steps"]) == (label != "easy")


def test_a_generated_puzzle_has_the_wanted_number_of_clues():
    data = generated("sudoku", 4, clues=(8, 9))
    assert rate(data)["status"] == "unique"
    assert len(clues_of(validate(support.instance(data)))) in (8, 9)


def test_a_sweep_rates_the_template_or_what_it_generates():
    data = bundled("hitori/small")
    (row,) = gridrules.sweep({"templates": [data], "measures": ["difficulty"]}, jobs=1)
    assert (row["difficulty"], row["label"]) == (rate(data)["difficulty"], "medium")
    study = {"templates": [{"genre": "sudoku"}], "sizes": [4], "measures": ["difficulty", "generate"]}
    (row,) = gridrules.sweep(study, jobs=1)
    assert row["difficulty"] == rate(json.loads(row["puzzle"]))["difficulty"]


@pytest.mark.long
def test_bench_times_a_whole_path():
    first = support.json_lines(support.cli("bench", "bundled:sudoku/small", "--of", "steps", "--json").stdout)[0]
    assert (first["status"], first["search_seconds"]) == ("unique", None)
    assert first["cpu_seconds"] > 0
