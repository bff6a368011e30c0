"""The Mixers of a digit genre and another kind of puzzle, against plain Python."""

import json
from functools import cache
from itertools import product, takewhile

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fillings as plain
import support
from drawings import lines_layer, walk
from fillings import assert_fillings, assert_outside_clues, read
from oracle import STEPS, Grid, assert_solutions


def in_sight(filling, cell):
    rays = ([(cell[0] + k * down, cell[1] + k * right) for k in range(1, 9)] for down, right in STEPS.values())
    return 1 + sum(len(list(takewhile(filling.__contains__, ray))) for ray in rays)


@cache
def caves(grid, most):
    """The shape of a cave settles its digits."""

    def reaches_the_edge(group):
        return any(row in (1, grid.rows) or col in (1, grid.cols) for row, col in group)

    return [
        filling
        for white in grid.subsets()
        if len(grid.groups(white)) <= 1 and all(map(reaches_the_edge, grid.groups(set(grid.cells) - white)))
        for filling in [{cell: in_sight(white, cell) for cell in white}]
        if max(filling.values(), default=0) <= most and all(plain.distinct(read(filling, li)) for li in grid.lines())
    ]


@pytest.mark.parametrize(
    ("grid", "most"), [(Grid(1, 1), 2), (Grid(1, 4), 4), (Grid(3, 1), 2), (Grid(3, 4), 9)], ids=str
)
def test_japanese_sums_cave(grid, most):
    assert_fillings(grid, "japanese-sums-cave", caves(grid, most), params={"max": most})


@given(st.data(), st.sampled_from([Grid(3, 4), Grid(3, 3), Grid(2, 3)]), st.sampled_from([9, 4, 3]))
def test_japanese_sums_cave_with_clues(data, grid, most):
    odd = [["?"], ["?", "?"], [], [5]]
    assert_outside_clues(
        data,
        grid,
        "japanese-sums-cave",
        caves(grid, most),
        plain.group_sums,
        ("top", "left"),
        odd,
        params={"max": most},
    )


def circles(cycle):
    """The cells of a loop where an odd digit may stand, and those where an even one may."""
    ahead = cycle[1:] + cycle[:1]
    behind = cycle[-1:] + cycle[:-1]
    straight = {cell: a[0] == b[0] or a[1] == b[1] for a, cell, b in zip(behind, cycle, ahead, strict=True)}
    flanked = {cell: straight[a] and straight[b] for a, cell, b in zip(behind, cycle, ahead, strict=True)}
    return [c for c in cycle if straight[c] and not flanked[c]], [c for c in cycle if flanked[c] and not straight[c]]


def one_a_line(grid, cells):
    rows = ([cell for cell in cells if cell[0] == row] for row in range(1, grid.rows + 1))
    return [some for some in product(*rows) if len({col for _, col in some}) == grid.cols]


def masyu_spirals(grid, cycle, spiral, most):
    for places in product(*(one_a_line(grid, cells) for cells in circles(cycle)[:most])):
        filling = {cell: digit for digit, cells in enumerate(places, 1) for cell in cells}
        if plain.counts_along(spiral, filling, most):
            yield {"digits": grid.layer(filling), "lines": lines_layer(grid, nx.cycle_graph(cycle))}


@pytest.mark.parametrize(("size", "most"), [(1, 1), (3, 1), (4, 1), (4, 2), (5, 2)])
def test_masyu_magic_spiral(size, most):
    grid, spiral = Grid(size, size), plain.SPIRALS[size]
    expected = [one for cycle in nx.simple_cycles(grid.graph()) for one in masyu_spirals(grid, cycle, spiral, most)]
    assert_solutions(grid.instance("masyu-magic-spiral", params={"max": most}), expected)


def test_masyu_magic_spiral_along_a_given_loop():
    """Even digits need a board that has too many loops to try them all."""
    puzzle = json.loads((support.ROOT / "instances/masyu-magic-spiral/small.json").read_text(encoding="utf-8"))
    grid, rows = Grid(puzzle["rows"], puzzle["cols"]), puzzle["solution"]["lines"]
    exits = {(r, c): rows[r - 1].split()[c - 1].strip(".") for r, c in grid.cells}
    loop = nx.Graph([((r, c), (r + STEPS[way][0], c + STEPS[way][1])) for r, c in exits for way in exits[r, c]])
    for most in (1, 2):
        expected = list(masyu_spirals(grid, walk(loop), puzzle["clues"]["spiral"], most))
        fields = {"params": {"max": most}, "given": {"lines": [row.replace(".", "x") for row in rows]}}
        assert expected
        assert_solutions(grid.instance("masyu-magic-spiral", clues=puzzle["clues"], **fields), expected)
