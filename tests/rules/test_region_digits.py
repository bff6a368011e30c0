"""Digit genres with regions, and Kakuro's runs, against plain Python."""

from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fillings as plain
import support
from fillings import all_different, assert_fillings, givens, members, read
from gridrules import InputError
from oracle import Grid, assert_solutions, grids, regions

DIGITS = range(1, 10)


def draw_regions(data, grid, most=4):
    """Regions of at most `most` cells. The first cell is in one; others may be in none."""
    drawn = members(data.draw(regions(grid, "abcd")))
    return {cell: label for label, cells in enumerate(drawn) for cell in cells[:most]}


def assert_region_genre(data, grid, genre):
    labels = draw_regions(data, grid)
    fillings = getattr(plain, genre)(grid, labels)
    assert_fillings(grid, genre, fillings, data.draw(givens(grid, fillings)), clues={"regions": grid.layer(labels)})


@pytest.mark.parametrize("genre", ["hakyuu", "nanro"])
@given(data=st.data(), grid=grids(max_cells=8))
def test_on_squares(data, grid, genre):
    assert_region_genre(data, grid, genre)


@pytest.mark.parametrize("genre", ["hakyuu", "capsules", "nanro"])
def test_without_regions_every_cell_stays_empty(genre):
    assert_fillings(Grid(2, 2), genre, [{}])
    assert_fillings(Grid(2, 2), genre, [], {(1, 1): 1})


@pytest.mark.parametrize("genre", ["hakyuu", "capsules", "nanro"])
def test_digits_go_beyond_nine(genre):
    grid = Grid(1, 11)
    filling = {cell: 11 if genre == "nanro" else cell[1] for cell in grid.cells}
    told = {cell: digit for cell, digit in filling.items() if cell[1] < 11}
    assert_fillings(grid, genre, [filling], told, clues={"regions": grid.layer(dict.fromkeys(grid.cells, "a"))})


@given(st.data(), grids(max_cells=6, hexes=True))
def test_capsules(data, grid):
    assert_region_genre(data, grid, "capsules")


@given(st.data(), st.sampled_from([Grid(4, 4), Grid(3, 3), Grid(1, 1)]))
def test_renban(data, grid):
    cells = data.draw(st.lists(st.sampled_from(grid.cells), min_size=1, max_size=6, unique=True))
    labels = {cell: "aaabbc"[index] for index, cell in enumerate(cells)}
    fillings = plain.renban(grid, labels)
    assert_fillings(grid, "renban", fillings, data.draw(givens(grid, fillings)), clues={"regions": grid.layer(labels)})


def test_consecutive_regions_pass_over_empty_cells():
    grid = Grid(2, 2)
    fillings = [f for f in all_different(grid.cells, [1, 2, 3, None], grid.lines()) if plain.consecutive(f.values())]
    fields = {"params": {"max": 3}, "rules": ["consecutive-regions"], "clues": {"regions": ["a a", "a a"]}}
    assert_fillings(grid, "japanese-sums", fillings, **fields)


@given(st.data(), grids(max_cells=6))
def test_hakyuu_hitori(data, grid):
    def is_hitori(filling, black):
        white = {cell: digit for cell, digit in filling.items() if cell not in black}
        return (
            all(plain.distinct(read(white, line)) for line in grid.lines())
            and len(grid.groups(black)) == len(black)
            and len(grid.groups(white)) <= 1
        )

    labels = {cell: index // 3 for index, cell in enumerate(data.draw(st.permutations(grid.cells)))}
    expected = (
        {"digits": grid.layer(filling), "black": grid.layer(black)}
        for filling in plain.hakyuu(grid, labels)
        for black in grid.subsets()
        if is_hitori(filling, black)
    )
    assert_solutions(grid.instance("hakyuu-hitori", clues={"regions": grid.layer(labels)}), expected)


def runs(grid):
    """The cells of each run, by its clue layer and the position before it."""
    found = {}
    for (side, _), line in plain.sightlines(grid, ("top", "left")).items():
        for cells in (list(group) for is_open, group in groupby(line, grid.__contains__) if is_open):
            row, col = cells[0]
            found[("down", (row - 1, col)) if side == "top" else ("across", (row, col - 1))] = cells
    return found


@pytest.mark.parametrize("genre", ["kakuro", "kakuro-ned"])
@given(data=st.data(), rows=st.sampled_from([["###", "#..", "#.."], ["#..#."], ["#", ".", ".", "."], ["#.#", ".#."]]))
def test_kakuro(data, rows, genre):
    whole = Grid(len(rows), len(rows[0]))
    grid = Grid(whole.rows, whole.cols, frozenset((r, c) for r, c in whole.cells if rows[r - 1][c - 1] == "#"))
    cells_of = runs(grid)
    fillings = all_different(grid.cells, DIGITS, list(cells_of.values()))
    model = data.draw(st.sampled_from(fillings))
    sums = {run: sum(read(model, cells)) for run, cells in cells_of.items() if run[1] in grid.blocks}
    sums |= data.draw(st.dictionaries(st.sampled_from(list(sums)), st.sampled_from(["?", 3, 17, 999999]), max_size=1))
    fillings = [
        f
        for f in fillings
        if all(plain.agrees(total, sum(read(f, cells_of[run]))) for run, total in sums.items())
        and not (genre == "kakuro-ned" and plain.equal_digits_touch(grid, f))
    ]
    clues = {way: grid.layer({at: n for (name, at), n in sums.items() if name == way}) for way in ("across", "down")}
    assert_fillings(grid, genre, fillings, data.draw(givens(grid, fillings)), clues=clues)


def test_a_run_without_a_sum_repeats_no_digit():
    grid = Grid(1, 2)
    assert_fillings(grid, "kakuro", all_different(grid.cells, DIGITS, grid.lines()))
    assert_fillings(Grid(1, 10), "kakuro", [], {(1, col): col for col in range(1, 6)})


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (Grid(1, 2).instance("kakuro", clues={"blocks": [". #"], "across": [". 3"]}), "no run follows the sum across"),
        (Grid(1, 2).instance("kakuro", clues={"blocks": ["# ."], "down": ["3 ."]}), "no run follows the sum down"),
    ],
)
def test_nonsense_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        support.count(data)
