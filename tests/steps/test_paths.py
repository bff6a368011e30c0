"""Each step follows from just what it names, and the steps find all that is forced."""

import json
from statistics import median

import pytest

import support
from gridrules.analysis.steps.grounding import Grounding
from gridrules.analysis.steps.path import Path
from gridrules.base.budget import Budget
from gridrules.engine import search
from gridrules.model.validation import validate
from steps.proofs import Prover, bundled, check_path, path_of

FAMILIES = ["nurikabe", "sudoku", "easy-as-123", "masyu", "shikaku", "akari", "antimatter", "crossword-reconstruction"]
FURTHER = [
    *("hitori", "tapa", "aqre", "futoshiki", "kakuro", "numbered-snake", "arukone", "hashi", "simple-loop", "abc"),
    *("spiral-galaxies", "dominoes", "tents", "dosun-fuwari", "hexamine", "lits-star-battle"),
    *("slitherlink", "yajilin", "castle-wall", "crossing-loop", "roller-coaster", "cave", "heyawake", "yin-yang"),
    *("fillomino", "skyscrapers", "killer-sudoku", "double-block", "nanro", "candles", "japanese-sums-cave"),
    *("pentomino-dissection", "curve-data", "shakashaka", "kagami", "magnets", "hakyuu-hitori", "nurikabe-scrabble"),
]


@pytest.mark.parametrize("genre", [*FAMILIES, *(pytest.param(genre, marks=pytest.mark.long) for genre in FURTHER)])
def test_each_step_is_proved_and_the_steps_reach_the_solution(genre):
    assert check_path(bundled(f"{genre}/small"))


def test_the_proof_fails_where_a_reason_is_withheld():
    data = bundled("masyu/small")
    prover = Prover(data)
    step = next(step for step in path_of(data)["steps"] if len(step.clues) == len(step.needs) == len(step.rules) == 1)
    assert prover.follows(step.found, step.clues, step.needs, step.rules)
    assert not prover.follows(step.found, (), step.needs, step.rules)
    assert not prover.follows(step.found, step.clues, (), step.rules)
    assert not prover.follows(step.found, step.clues, step.needs, ())


def test_the_median_step_names_at_most_two_clues():
    for genre in ("masyu", "nurikabe", "tents"):
        assert median(len(step.clues) for step in path_of(bundled(f"{genre}/small"))["steps"]) <= 2, genre


def test_a_puzzle_with_several_solutions_is_followed_as_far_as_it_is_forced():
    data = {"genre": "sudoku", "rows": 4, "cols": 4, "given": {"digits": ["1 2 3 .", ". . . .", ". . . .", ". . . ."]}}
    found = [entry for step in check_path(data) for entry in step.found]
    assert [entry for entry in found if entry["holds"]] == [
        {"layer": "digits", "at": [1, 4], "value": 4, "holds": True}
    ]
    assert {"layer": "digits", "at": [2, 1], "value": 2, "holds": False} in found


def test_what_two_solutions_share_by_chance_is_no_step():
    data = {"genre": "nurikabe", "rows": 3, "cols": 3, "clues": {"numbers": [". . .", ". 3 .", ". . ."]}}
    assert [entry["at"] for step in check_path(data) for entry in step.found] == [[2, 2]]


def test_connectivity_is_direct_before_the_first_cell_of_an_area_is_known():
    black = [". . x . .", ". . . . .", "# . x . #"]
    data = {"rules": ["shading", "black-connected"], "rows": 3, "cols": 5, "given": {"black": black}}
    steps = check_path(data)
    assert {step.level for step in steps} == {1}
    assert {"layer": "black", "at": [2, 3], "holds": True} in [entry for step in steps for entry in step.found]
    assert "cut off" in steps[0].text


def test_two_neighbouring_clues_are_read_together():
    steps = path_of(bundled("slitherlink/small"), limit=8)["steps"]
    step = next(step for step in steps if "the clues together" in step.text)
    assert (step.level, len(step.clues)) == (2, 2)


def test_what_two_clues_force_beside_their_places_is_found_only_once():
    problem, budget = validate(support.instance(bundled("la-paz/small"))), Budget()
    path = Path(Grounding(problem, budget), search.find(problem, budget))
    for round_ in path.rounds():
        assert round_.found
    assert not path.open_targets()


@pytest.mark.long
def test_a_trial_may_split_and_a_search_is_called_that():
    steps = path_of(bundled("aqre/small"))["steps"]
    assert {step.level for step in steps if "two cases" in step.text} <= {3, 4}
    assert any("two cases" in step.text for step in steps)
    assert [step for step in steps if step.level == 4] == [step for step in steps if "deep search" in step.text] != []


def test_a_users_own_rule_is_followed_and_quoted(tmp_path):
    rule = """
%@ genre Left
%@ text Shade as the numbers say.
%@ clue numbers: numbers 0..
%@ answer black: marks
&shading.
&to_the_left.

%@ rule to-the-left
%! A number counts the black cells up to it in its row.
%@ clue numbers: numbers 0..
%@ answer black: marks
:- numbers(C,N), #count { B : black(B), B/1000 = C/1000, B <= C } != N.
"""
    data = {"genre": "left", "rows": 1, "cols": 3, "clues": {"numbers": ["0 . 2"]}}
    first, second = check_path(data, [support.write_rules(tmp_path, left=rule)])
    assert first.text == (
        "By the clue 0 at r1c1: r1c1 is white. [to-the-left: “A number counts the black cells up to it in its row.”]"
    )
    assert json.dumps(second.needs) == json.dumps(first.found)
    assert second.clues == ({"layer": "numbers", "at": [1, 3]},)
