"""Clues that count loops, stretches, turns and windings around a corner or a cell, against plain Python."""

import cmath

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from drawings import (
    FLAT,
    HEX,
    SQUARE,
    agrees,
    assert_lines,
    covering,
    drawings,
    is_straight,
    loop_sets,
    loops,
    steps,
    told,
    walk,
    way,
)
from oracle import Grid, assert_solutions

# Boards with several ways to cover all cells.
TOURED = [Grid(4, 4), Grid(4, 5), Grid(3, 6), Grid(2, 2), Grid(4, 4, frozenset({(1, 1), (1, 2)}))]


def corner_grid(grid):
    return Grid(grid.rows - 1, grid.cols - 1)


def around(corner):
    return {(corner[0] + down, corner[1] + right) for down in (0, 1) for right in (0, 1)}


def loop_count(lines, cells):
    return sum(not loop.isdisjoint(cells) for loop in nx.connected_components(lines))


def stretch_count(lines, cells):
    return nx.number_connected_components(lines.subgraph(cells))


def turn_count(lines, cells):
    return sum(cell in lines and not is_straight(lines, cell) for cell in cells)


CORNER_GENRES = {
    "transposed-multi-loop": (loop_sets, loop_count),
    "touching-loop": (loops, stretch_count),
    "transposed-turning-loop": (loops, turn_count),
}


@pytest.mark.parametrize("genre", CORNER_GENRES)
@given(data=st.data(), grid=st.sampled_from(TOURED))
def test_corner_clues(genre, data, grid):
    candidates, count = CORNER_GENRES[genre]
    tours, corners = covering(candidates(grid), grid.cells), corner_grid(grid)
    tour = data.draw(st.sampled_from(tours))
    clues = told(data.draw, {corner: count(tour, around(corner)) for corner in corners.cells}, 2)
    expected = [lines for lines in tours if agrees(clues, lambda corner, lines=lines: count(lines, around(corner)))]
    assert_lines(grid, genre, {"corners": corners.layer(clues)}, expected)


@pytest.mark.parametrize("genre", [*CORNER_GENRES, "crossing-loop", "multi-loop"])
@pytest.mark.parametrize("grid", [*FLAT, Grid(2, 2, frozenset(Grid(2, 2).cells))], ids=str)
def test_no_room_for_a_loop(genre, grid):
    assert_lines(grid, genre, {}, [])


@pytest.mark.parametrize("number", [0, 1, 2, 3, 999999])
def test_stretches_of_a_loop_that_may_miss_the_corner(number):
    grid = Grid(4, 4)
    clues = {"corners": corner_grid(grid).layer({(2, 2): number})}
    expected = [loop for loop in loops(grid) if stretch_count(loop, around((2, 2))) == number]
    assert_lines(grid, "masyu", clues, expected, rules=["corner-stretches"])


def numbered(data, grid, candidates, count):
    """Numbers in all the cells that some drawing leaves empty, and the drawings that they allow."""
    model = data.draw(st.sampled_from([lines for lines in candidates if len(lines) >= len(grid.cells) - 3]))
    truths = {cell: count(model, grid.touching(cell)) for cell in grid.cells if cell not in model}
    numbers = dict.fromkeys(truths, "?") | told(data.draw, truths)
    return numbers, [
        lines
        for lines in covering(candidates, model)
        if agrees(numbers, lambda cell, lines=lines: count(lines, grid.touching(cell)))
    ]


@given(st.data(), st.sampled_from([Grid(4, 5), *SQUARE, *HEX]))
def test_multi_loop(data, grid):
    numbers, expected = numbered(data, grid, loop_sets(grid), loop_count)
    assert_lines(grid, "multi-loop", {"numbers": grid.layer(numbers)}, expected)


def assert_milky_way(grid, numbers, stars, candidates):
    ways = [
        (dict(steps(cells)), loop)
        for loop in candidates
        for cells in (walk(loop), walk(loop)[::-1])
        if stars <= set(cells)
    ]
    expected = (
        {"next": grid.layer({cell: way(grid, cell, near) for cell, near in after.items()})}
        for after, loop in ways
        if all(not is_straight(loop, star) and is_straight(loop, after[star]) for star in stars)
    )
    clues = {"numbers": grid.layer(numbers), "stars": grid.layer(stars)}
    assert_solutions(grid.instance("milky-way", clues=clues), expected)


@given(st.data(), st.sampled_from([Grid(4, 5), *SQUARE]))
def test_milky_way(data, grid):
    numbers, candidates = numbered(data, grid, loops(grid), stretch_count)
    assert_milky_way(grid, numbers, data.draw(st.sets(st.sampled_from(grid.cells), max_size=2)), candidates)


@pytest.mark.parametrize("stars", [set(), {(1, 1)}, {(2, 2)}], ids=str)
def test_milky_way_wholly_around_a_number(stars):
    grid = Grid(3, 3)
    assert_milky_way(grid, {(2, 2): 1}, stars, covering(loops(grid), grid.touching((2, 2))))


def crossing_walk(lines):
    """The walk that goes straight on wherever it can."""
    cells = [start := min(lines), min(lines[start])]
    while cells[-1] != start:
        before, cell = cells[-2:]
        ahead = (2 * cell[0] - before[0], 2 * cell[1] - before[1])
        cells.append(ahead if ahead in lines[cell] else next(near for near in lines[cell] if near != before))
    return cells[:-1]


def winding(lines, corner):
    seen = [complex(row - corner[0] - 0.5, col - corner[1] - 0.5) for row, col in crossing_walk(lines)]
    return abs(round(sum(cmath.phase(b / a) for a, b in steps(seen)) / cmath.tau))


CROSSED = [
    (Grid(5, 5), {(2, 2)}),
    (Grid(5, 5), {(3, 3)}),
    (Grid(4, 5), {(2, 2), (3, 4)}),
    (Grid(3, 3, frozenset({(1, 3), (3, 1)})), {(2, 2)}),
    (Grid(4, 4), set()),
    (Grid(3, 4), {(1, 2), (3, 2)}),
]


@pytest.mark.parametrize(("grid", "crossings"), CROSSED, ids=str)
def test_crossing_loop(grid, crossings):
    whole = drawings(grid, lambda cell: [4 if cell in crossings else 2])
    tours = [lines for lines in whole if len(crossing_walk(lines)) == len(lines.edges)]
    for clues in ({}, {(2, 2): 0}, {(2, 2): 1, (1, 1): "?"}, {(2, 2): 2}, {(2, 1): 999999}):
        expected = [lines for lines in tours if agrees(clues, lambda corner, lines=lines: winding(lines, corner))]
        layers = {"crossings": grid.layer(crossings), "corners": corner_grid(grid).layer(clues)}
        assert_lines(grid, "crossing-loop", layers, expected)
