"""Fillomino's plain and lazy definitions against plain Python, and against each other."""

from functools import cache
from itertools import combinations, product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import support
from oracle import EDGE_CASES, Grid, assert_solutions, grids, tokens


def partitions(grid, cells):
    """Every way to cut the cells into connected parts."""
    if not cells:
        yield []
        return
    first, *rest = sorted(cells)
    for size in range(len(cells)):
        for others in combinations(rest, size):
            if nx.is_connected(grid.graph(part := {first, *others})):
                yield from ([part, *more] for more in partitions(grid, cells - part))


@cache
def fillings(grid):
    sized = ({cell: len(part) for part in parts for cell in part} for parts in partitions(grid, set(grid.cells)))
    distinct = {tuple(sorted(digits.items())): digits for digits in sized}.values()
    return [digits for digits in distinct if has_right_sizes(grid, digits)]


def has_right_sizes(grid, digits):
    values = set(digits.values())
    return all(len(part) == value for value in values for part in grid.groups(c for c in digits if digits[c] == value))


def assert_fillings(grid, fixed):
    expected = ({"digits": grid.layer(digits)} for digits in fillings(grid) if fixed.items() <= digits.items())
    assert_solutions(grid.instance("fillomino", given={"digits": grid.layer(fixed)}), expected)


@pytest.mark.parametrize("grid", [*EDGE_CASES[:4], EDGE_CASES[5], Grid(2, 4), Grid(2, 3, hex=True)], ids=str)
def test_empty_boards(grid):
    assert_fillings(grid, {})


@given(st.data(), grids(max_cells=6, hexes=True).filter(lambda grid: grid.cells))
def test_random_digits(data, grid):
    assert_fillings(grid, data.draw(tokens(grid, [4, 2, 3, 1, 5, 6], max_size=3)))


@pytest.mark.parametrize("value", [-1, "x", 999999])
def test_impossible_digits(value):
    assert_fillings(Grid(2, 3), {(1, 1): value, (1, 2): value})


@pytest.mark.parametrize(
    "rows",
    [
        ["4 . . .", ". . . .", ". . . 4"],
        ["4 . . . . . . . 4"],
        ["5 5 . .", ". . 1 .", "5 . . 2"],
        ["3 . . .", ". . . .", "1 . . 3"],
        [". . . . 1 . . . . . 2 ."],
        ["13 . . 13", ". . . .", ". 13 . .", ". . . 13"],
        ["13" + " ." * 25 + " 13"],
    ],
)
def test_lazy_definition_equals_the_plain_one(rows):
    data = Grid(len(rows), len(rows[0].split())).instance("fillomino", given={"digits": rows})
    plain = support.solutions(data, plain=True)
    assert support.solutions(data) == plain != set()
    # Under an added rule the shortcut takes the place of the lazy form.
    assert support.solutions(data | {"rules": ["blocks"]}) == plain


@pytest.mark.parametrize("size", [4, 13])
def test_equal_parts_do_not_meet_end_to_end(size):
    data = Grid(1, 2 * size).instance("fillomino", given={"digits": [f"{size}{' .' * (2 * size - 2)} {size}"]})
    assert_solutions(data, [])


def test_a_part_without_a_given_digit_has_no_cap():
    grid = Grid(7, 7)
    ones = dict.fromkeys([(1, 1), (7, 7)], 1)
    digits = dict.fromkeys(grid.cells, 47) | ones
    data = grid.instance("fillomino", given={"digits": grid.layer(ones)})
    assert support.broken(data, {"digits": grid.layer(digits)}) == {}
    assert "part-sizes" in support.broken(data, {"digits": grid.layer(digits | {(4, 4): 1})})


def test_a_corridor_may_be_one_hidden_part():
    data = Grid(1, 13).instance("fillomino", given={"digits": ["1" + " ." * 12]})
    assert support.key({"digits": ["1" + " 12" * 12]}) in support.solutions(data)


def test_small_parts(tmp_path):
    rules = """%! Test.
%@ genre Test
%@ answer digits: digits
1 { digits(C,(1;3;4)) } 1 :- cell(C).
value(C,V) :- digits(C,V), V < 4.
value(C,hidden) :- digits(C,4).
&small_parts(value).
"""
    grid = Grid(2, 3)
    expected = set()
    for values in product([1, 3, 4], repeat=6):
        digits = dict(zip(grid.cells, values, strict=True))
        if all(min(len(part), 4) == v for v in values for part in grid.groups(c for c in digits if digits[c] == v)):
            expected.add(support.key({"digits": grid.layer(digits)}))
    assert support.solutions(grid.instance("mine"), [support.write_rules(tmp_path, mine=rules)]) == expected
