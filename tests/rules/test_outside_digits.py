"""Digit genres with clues beside the board, against plain Python."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fillings as plain
import support
from fillings import all_different, assert_fillings, assert_outside_clues, latin, latin_with_gaps
from oracle import EDGE_CASES, Grid, grids

SQUARES = st.sampled_from([Grid(4, 4), Grid(3, 3), Grid(4, 4, frozenset({(1, 2)})), Grid(2, 2), Grid(1, 1)])


def without_repeats(grid, most):
    return all_different(grid.cells, [*range(1, most + 1), None], grid.lines())


@given(st.data(), SQUARES, st.integers(0, 2))
def test_skyscrapers(data, grid, parks):
    fillings = latin_with_gaps(grid, parks)
    assert_outside_clues(data, grid, "skyscrapers", fillings, plain.visible, params={"parks": parks})


@pytest.mark.parametrize("clue", range(3))
def test_skyscrapers_may_be_higher_than_their_line_is_long(clue):
    grid = Grid(2, 2)
    labels = dict.fromkeys(grid.cells, "a")
    fillings = [f for f in plain.capsules(grid, labels) if plain.visible(plain.read(f, [(1, 2), (1, 1)])) == clue]
    clues = {"regions": grid.layer(labels), "right": [clue, None]}
    assert_fillings(grid, "capsules", fillings, rules=["skyscraper-clues"], clues=clues)


@given(st.data(), SQUARES)
def test_pedestrians(data, grid):
    def from_the_park(line):
        return plain.visible(line[line.index(0) :])

    assert_outside_clues(data, grid, "skyscrapers-pedestrians", latin(grid, range(grid.cols)), from_the_park)


@given(st.data(), SQUARES)
def test_double_block(data, grid):
    assert_outside_clues(data, grid, "double-block", latin_with_gaps(grid, 2), plain.between_gaps)


@given(st.data(), SQUARES, st.integers(1, 3), st.integers(1, 3))
def test_easy_as_123(data, grid, most, position):
    fillings, params = latin(grid, range(1, most + 1)), {"max": most, "position": position}
    assert_outside_clues(data, grid, "easy-as-123", fillings, plain.nth_digit(position), params=params)


@pytest.mark.parametrize("clue", [1, "?"])
@pytest.mark.parametrize("position", [3, 999999])
def test_a_clue_needs_a_digit_in_its_place(clue, position):
    fields = {"params": {"max": 2, "position": position}, "clues": {"top": [clue, None, None]}}
    assert_fillings(Grid(3, 3), "easy-as-123", [], **fields)


@pytest.mark.parametrize("grid", EDGE_CASES, ids=str)
@pytest.mark.parametrize("most", [1, 2, 3, 999999])
def test_snake_numbers(grid, most):
    assert_fillings(grid, "numbered-snake", plain.snakes(grid, most), params={"max": most})


@given(st.data(), grids(max_cells=12), st.integers(1, 5))
def test_numbered_snake(data, grid, most):
    assert_outside_clues(
        data, grid, "numbered-snake", plain.snakes(grid, most), plain.digit_count, params={"max": most}
    )


@given(st.data(), grids(max_cells=6), st.integers(1, 3))
def test_japanese_sums(data, grid, most):
    odd = [["?"], ["?", "?"], [], [3], [1, "?"], ["?", 2], [1, 2, 3], [999999]]
    fillings = without_repeats(grid, most)
    assert_outside_clues(
        data, grid, "japanese-sums", fillings, plain.group_sums, ("top", "left"), odd, params={"max": most}
    )


def test_check_blames_the_line_of_a_wrong_clue():
    data = Grid(2, 2).instance("skyscrapers", clues={"left": [None, 2]})
    assert support.broken(data, {"digits": ["1 2", "2 1"]}) == {"skyscraper-clues": [[2, 1], [2, 2]]}
