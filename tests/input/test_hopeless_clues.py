"""A clue that its genre can never allow gets a word, and a conflict between sound clues does not."""

import pytest

import support
from gridrules.analysis.explain.hopeless import hopeless_clues
from gridrules.base.budget import Budget


def square(genre, side, **fields):
    return {"genre": genre, "rows": side, "cols": side, **fields}


@pytest.mark.parametrize(
    ("data", "value"),
    [
        (square("slitherlink", 2, clues={"numbers": ["7 .", ". 2"]}), "7"),
        (square("sudoku", 4, given={"digits": ["7...", "..1.", "....", "...."]}), "7"),
        (square("minesweeper", 2, clues={"numbers": ["12 .", ". 1"]}), "12"),
        (square("skyscrapers", 3, clues={"top": [5, 2, None]}), "5"),
        (square("tapa", 3, clues={"tapa": [". . .", ". 4,5 .", ". . ."]}), "4,5"),
        (square("akari", 2, clues={"blocks": ["# .", ". ."], "numbers": ["5 .", ". ."]}), "5"),
    ],
)
def test_the_clue_is_named(data, value):
    (words,) = hopeless_clues(Budget(), support.instance(data))["clues"]
    assert value in words


def test_clues_that_only_conflict_are_not_named():
    data = square("sudoku", 4, given={"digits": ["11..", "....", "....", "...."]})
    assert support.count(data) == 0
    assert hopeless_clues(Budget(), support.instance(data)) == {"clues": []}


def test_the_verdict_and_exit_status_stay():
    done = support.cli("solve", "-", "--json", stdin=square("slitherlink", 2, clues={"numbers": ["7 .", ". 2"]}))
    assert (done.returncode, support.json_lines(done.stdout)[0]["status"]) == (1, "none")
    assert "no answer can meet this clue" in done.stderr
