"""Latin squares, and the rules that Sudoku, Orbits and the spirals add to them, against plain Python."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import support
from fillings import SPIRALS, assert_fillings, distinct, givens, latin, latin_with_gaps, members, read, spirals
from gridrules import InputError
from oracle import Grid, assert_solutions

SQUARES = [Grid(1, 1), Grid(2, 2), Grid(3, 3), Grid(3, 3, frozenset({(1, 2)}))]
FOUR = Grid(4, 4)
BOXES = {(r, c): f"{(r - 1) // 2}{(c - 1) // 2}" for r, c in FOUR.cells}


def sudokus(labels):
    return [f for f in latin_with_gaps(FOUR) if all(sorted(read(f, part)) == [1, 2, 3, 4] for part in members(labels))]


def has_distinct_diagonals(grid, filling):
    falling = [(i, i) for i in range(1, grid.rows + 1)]
    return distinct(read(filling, falling)) and distinct(read(filling, [(r, grid.cols + 1 - c) for r, c in falling]))


@pytest.mark.parametrize("grid", SQUARES, ids=str)
@pytest.mark.parametrize("gaps", [0, 1, 2, 3, 999999])
def test_latin_with_gaps(grid, gaps):
    assert_fillings(grid, "skyscrapers", latin_with_gaps(grid, gaps), params={"parks": gaps})


@pytest.mark.parametrize("grid", SQUARES, ids=str)
@pytest.mark.parametrize("most", [1, 2, 3, 999999])
def test_latin_up_to(grid, most):
    assert_fillings(grid, "easy-as-123", latin(grid, range(1, min(most, 9) + 1)), params={"max": most})


@pytest.mark.parametrize("grid", SQUARES, ids=str)
def test_latin_from_zero(grid):
    assert_fillings(grid, "orbits", latin(grid, range(grid.cols)))


@given(st.data())
def test_sudoku_has_boxes_unless_regions_are_drawn(data):
    fillings = sudokus(BOXES)
    assert_fillings(FOUR, "sudoku", fillings, data.draw(givens(FOUR, fillings)) | {(1, 1): 1})


@pytest.mark.parametrize(
    "rows",
    [
        ["aaab", "acbb", "ccdb", "cddd"],
        ["abab", "abab", "cdcd", "cdcd"],
        ["aa..", "aa..", "....", "...."],
        ["aa..", "a...", "....", "...."],
        ["aaa.", "aa..", "....", "...."],
    ],
)
def test_sudoku_regions(rows):
    labels = {(r, c): label for r, c in FOUR.cells if (label := rows[r - 1][c - 1]) != "."}
    assert_fillings(FOUR, "sudoku", sudokus(labels), {(2, 3): 1}, clues={"regions": FOUR.layer(labels)})


def test_distinct_diagonals():
    assert_fillings(FOUR, "diagonal-sudoku", [f for f in sudokus(BOXES) if has_distinct_diagonals(FOUR, f)])
    grid = Grid(3, 3)
    fillings = [f for f in latin_with_gaps(grid, 2) if has_distinct_diagonals(grid, f)]
    assert_fillings(grid, "skyscrapers", fillings, params={"parks": 2}, rules=["distinct-diagonals"])


@given(st.data(), st.sampled_from([Grid(3, 3), FOUR]))
def test_orbits(data, grid):
    ellipse = st.lists(st.sampled_from(grid.cells), min_size=1, max_size=4, unique=True)
    ellipses = data.draw(st.lists(ellipse, min_size=1, max_size=2))
    fillings = [f for f in latin(grid, range(grid.cols)) if all(f[e[0]] == sum(read(f, e[1:])) for e in ellipses)]
    orbits = [{"center": list(center), "cells": [list(cell) for cell in cells]} for center, *cells in ellipses]
    assert_fillings(grid, "orbits", fillings, data.draw(givens(grid, fillings)), clues={"orbits": orbits})


def test_an_orbit_needs_a_digit_at_its_center():
    grid = Grid(2, 2)
    orbits = [{"center": [1, 1], "cells": [[2, 2]]}]
    fields = {"params": {"parks": 1}, "rules": ["orbit-sums"], "clues": {"orbits": orbits}}
    assert_fillings(grid, "skyscrapers", [{(1, 1): 1, (2, 2): 1}], **fields)


@pytest.mark.parametrize("grid", [Grid(1, 1), Grid(3, 3), FOUR, Grid(4, 4, frozenset({(1, 1)}))], ids=str)
@pytest.mark.parametrize("most", [1, 2])
def test_magic_spiral_turns_clockwise_by_default(grid, most):
    assert_fillings(grid, "magic-spiral", spirals(grid, SPIRALS[grid.rows], most), params={"max": most})


@pytest.mark.parametrize(
    "rows",
    [
        ["1 2 3"],
        ["1", "2", "3"],
        ["1 2 3", "6 5 4"],
        ["1 2", "8 3", "7 4", "6 5"],
        ["1 2 3 4 5", "12 13 14 15 6", "11 10 9 8 7"],
        ["1 2 3", "12 13 4", "11 14 5", "10 15 6", "9 8 7"],
    ],
)
def test_a_spiral_fits_any_rectangle(rows):
    grid = Grid(len(rows), len(rows[0].split()))
    region = grid.layer(dict.fromkeys(grid.cells, "a"))
    data = grid.instance("capsules", [{"rule": "spiral-sequence", "max": len(grid.cells)}], {"regions": region})
    assert_solutions(data, [{"digits": rows}])


def test_magic_spiral_follows_its_numbering():
    rows = ["10 9 8 7", "11 16 15 6", "12 13 14 5", "1 2 3 4"]
    fillings = spirals(FOUR, rows, 2)
    assert fillings != spirals(FOUR, SPIRALS[4], 2)
    assert_fillings(FOUR, "magic-spiral", fillings, params={"max": 2}, clues={"spiral": rows})


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (Grid(2, 3).instance("skyscrapers"), "as many rows as columns"),
        (Grid(2, 3).instance("sudoku"), "as many rows as columns"),
        (Grid(2, 3).instance("japanese-sums", ["distinct-diagonals"]), "long diagonals need"),
        (Grid(2, 2).instance("magic-spiral", clues={"spiral": ["1 2", ". 3"]}), "leaves out row 2, column 1"),
        (Grid(2, 2).instance("magic-spiral", clues={"spiral": ["1 2", "5 3"]}), "number 5 at row 2, column 1"),
        (Grid(2, 2).instance("magic-spiral", clues={"spiral": ["1 2", "3 3"]}), "number 3 more than once"),
    ],
)
def test_nonsense_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        support.count(data)
