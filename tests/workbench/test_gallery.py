"""Shooting Gallery puzzles: generated, explained and followed to their element."""

import pytest

import gridrules
import support
from gridrules.analysis.generate.goal import Goal
from gridrules.analysis.generate.stages import generated
from gridrules.base.budget import Budget

ROUND = ["kakuro", "rekuto", "transposed-multi-loop", "abc", "tapa", "touching-pentominoes"]
ROW = {"genre": "minesweeper", "rows": 1, "cols": 7, "ask": "common"}


def explained(numbers):
    return gridrules.explain(gridrules.Puzzle(ROW | {"clues": {"numbers": [numbers]}}))


def test_a_generated_gallery_has_one_mark_in_every_listed_solution():
    template = {"genre": "minesweeper", "rows": 4, "cols": 4, "ask": "common"}
    data = generated(Budget(), support.instance(template, ()), 1, goal=Goal(clues=(3, 6)))
    puzzle = gridrules.Puzzle(data)
    listed = ["".join(solution["black"]).replace(" ", "") for solution in gridrules.solutions(puzzle)]
    shared = [place for place in range(16) if all(each[place] == "#" for each in listed)]
    assert len(listed) > 1
    assert shared == ["".join(data["expect"]["common"]["black"]).replace(" ", "").index("#")]
    assert 3 <= sum(map(str.isdigit, "".join(data["clues"]["numbers"]))) <= 6
    steps = gridrules.steps(puzzle).to_json()["steps"]
    assert len(steps) >= 3
    assert {"layer": "black", "at": [shared[0] // 4 + 1, shared[0] % 4 + 1], "holds": True} in steps[-1]["found"]


@pytest.mark.long
@pytest.mark.parametrize("genre", ROUND)
def test_a_bundled_gallery_takes_more_than_an_easy_step(genre):
    result = gridrules.steps(gridrules.load(f"bundled:{genre}/gallery"))
    assert result.label != "easy" or len(result.steps) >= 3


def test_explain_names_the_element_and_the_clues_that_could_go():
    result = explained("1 . . . . 1 .")
    assert (result.elements, result.common) == (1, {"black": [". # . . . . ."]})
    assert [clue["at"] for clue in result.redundant] == [[1, 6]]
    assert "One easy step" in result.text
    assert result.further is None


def test_explain_says_which_clue_leaves_one_of_two_elements():
    result = explained("1 . . . . . 1")
    assert (result.elements, [clue["at"] for clue in result.culprits]) == (2, [[1, 1], [1, 7]])


def test_explain_says_when_nothing_is_common_or_one_solution_is_all():
    assert "share no element" in explained(". . . 1 . . .").text
    assert "needs several solutions" in explained("1 . 1 0 0 0 0").text
