"""A solution of the right size and known tokens is judged, never refused."""

import pytest

import support
from gridrules import InputError

LOOP = {"genre": "masyu", "rows": 2, "cols": 3}
HOLED = {"genre": "ghost-train", "rows": 1, "cols": 2, "rules": ["blocks"], "clues": {"blocks": [". #"]}}
STRIP = {"genre": "shikaku", "rows": 1, "cols": 3, "clues": {"numbers": ["1 1 1"]}}


@pytest.mark.parametrize(
    ("data", "solution", "rule", "cells"),
    [
        (LOOP, {"lines": ["es esw .", "ne nw ."]}, "whole-lines", [[1, 2]]),
        (LOOP, {"lines": ["nes sw .", "ne nw ."]}, "whole-lines", [[1, 1]]),
        (LOOP, {"lines": ["es sw e", "ne nw ."]}, "whole-lines", [[1, 3]]),
        ({"genre": "slitherlink", "rows": 1, "cols": 1}, {"fence": ["esw sw", "ne nw"]}, "whole-lines", [[1, 1]]),
        (HOLED, {"black": [". #"]}, "blocks", [[1, 2]]),
        (STRIP, {"parts": ["1 2 1"]}, "whole-parts", [[1, 1], [1, 3]]),
        (HOLED | {"given": {"black": ["x ."]}}, {"black": ["# ."]}, "given", [[1, 1]]),
    ],
)
def test_a_malformed_layer_is_a_violation(data, solution, rule, cells):
    assert support.broken(data, solution)[rule] == cells


@pytest.mark.parametrize(
    ("genre", "solution"),
    [("minesweeper", {"black": ["# ."]}), ("candles", {"digits": ["1 ."]}), ("lighthouses", {"ships": ["# ."]})],
)
def test_a_value_on_a_clue_cell_is_a_violation(genre, solution):
    broken = support.broken({"genre": genre, "rows": 1, "cols": 2, "clues": {"numbers": ["? ."]}}, solution)
    assert any([1, 1] in cells for cells in broken.values())


@pytest.mark.parametrize("digit", ["0", "-1", "7", "1000000", "."])
def test_a_digit_out_of_range_is_a_violation(digit):
    broken = support.broken({"genre": "skyscrapers", "rows": 2, "cols": 2}, {"digits": [f"{digit} 2", "2 1"]})
    assert any([1, 1] in cells for cells in broken.values())


def test_a_hidden_choice_breaks_a_rule_only_if_no_choice_keeps_it(tmp_path):
    rooted = """%! The black cells are connected.
%@ answer black: marks
{ root(C) : black(C) } 1.
reached(C) :- root(C).
reached(B) :- reached(A), adj(A,B), black(B).
:- black(C), not reached(C)."""
    rules = support.write_rules(tmp_path, rooted=rooted)
    data = {"genre": "ghost-train", "rows": 1, "cols": 3, "rules": ["rooted", "line-counts"], "clues": {"left": [2]}}
    verdicts = {row: set(support.broken(data, {"black": [row]}, rules)) for row in ("##.", "#.#", "###")}
    assert verdicts == {"##.": set(), "#.#": {"rooted"}, "###": {"line-counts"}}


@pytest.mark.parametrize(
    ("solution", "message"),
    [
        ({}, "solution: the key 'lines' is missing"),
        ({"lines": []}, "solution: lines: has no entries"),
        ({"lines": [". . ."]}, "solution: lines: has 1 rows?, but needs 2"),
        ({"lines": [". . .", ". q ."]}, "solution: lines: row 2, column 2: unknown token 'q'"),
        ({"line": []}, "did you mean 'lines'"),
        ("lines", "solution: expected an object"),
    ],
)
def test_a_solution_of_another_shape_is_an_error(solution, message):
    with pytest.raises(InputError, match=message):
        support.broken(LOOP, solution)


@pytest.mark.long
def test_checking_a_huge_shikaku_fits_in_little_memory():
    cells = [[(row, col) for col in range(100)] for row in range(100)]
    numbers = [" ".join("8" if (row % 2, col % 4) == (0, 0) else "." for row, col in line) for line in cells]
    parts = [" ".join(str(row // 2 * 25 + col // 4) for row, col in line) for line in cells]
    data = {"genre": "shikaku", "rows": 100, "cols": 100, "clues": {"numbers": numbers}, "solution": {"parts": parts}}
    assert support.cli("check", "-", "--memory", "200", stdin=data).returncode == 0
