"""Plain Python for lines: every drawing on a small board, as a networkx graph of the cells that it uses."""

from functools import cache
from itertools import combinations, pairwise

import networkx as nx
from hypothesis import strategies as st

from oracle import STEPS, Grid, assert_solutions

HEX_STEPS = ("ne", "e", "se", "sw", "w", "nw")
FLAT = [Grid(1, 1), Grid(1, 4), Grid(4, 1)]
SQUARE = [Grid(4, 4), Grid(3, 4), Grid(4, 3), Grid(2, 5), Grid(2, 2), Grid(4, 4, frozenset({(1, 1), (1, 2)}))]
HEX = [Grid(3, 3, hex=True), Grid(2, 4, frozenset({(1, 1)}), hex=True)]


def drawings(grid, degrees):
    """All drawings in which each cell has one of `degrees(cell)` exits."""
    cells = grid.cells

    def extend(index, edges):
        if index == len(cells):
            yield nx.Graph(edges)
            return
        cell = cells[index]
        later = [(cell, near) for near in grid.neighbours(cell) if near > cell]
        entries = sum(end == cell for _, end in edges)
        for degree in degrees(cell):
            for exits in combinations(later, degree - entries) if degree >= entries else ():
                yield from extend(index + 1, [*edges, *exits])

    return list(extend(0, []))


def is_closed(grid, lines):
    """Three hexagons around a corner are no loop."""
    triangle = grid.hex and any(len(loop) == 3 for loop in nx.connected_components(lines))
    return all(degree == 2 for _, degree in lines.degree) and not triangle


def is_loop(grid, lines):
    return is_closed(grid, lines) and nx.number_connected_components(lines) == 1


@cache
def loop_sets(grid):
    """One or more loops."""
    return [lines for lines in drawings(grid, lambda _: (0, 2)) if lines and is_closed(grid, lines)]


@cache
def loops(grid):
    return [lines for lines in loop_sets(grid) if nx.is_connected(lines)]


@cache
def fences(grid):
    """Every single loop along the sides of the cells of a whole board, on vertices such as (0.5, 1.5)."""
    posts = Grid(grid.rows + 1, grid.cols + 1)
    return [nx.relabel_nodes(loop, lambda post: (post[0] - 0.5, post[1] - 0.5)) for loop in loops(posts)]


def covering(candidates, cells):
    return [lines for lines in candidates if set(lines) == set(cells)]


def walk(loop):
    """A loop's cells in order."""
    return [cell for cell, _ in nx.find_cycle(loop)]


def steps(cells):
    """The steps around a closed walk."""
    return list(pairwise([*cells, cells[0]]))


def is_straight(lines, cell):
    return len(lines[cell]) == 2 and any(len({near[axis] for near in lines[cell]}) == 1 for axis in (0, 1))


def target(grid, cell, name):
    """Where the exit of that name leads."""
    return grid.ring(cell)[list(HEX_STEPS).index(name)] if grid.hex else grid.step(cell, name)


def way(grid, cell, near):
    return next(name for name in (HEX_STEPS if grid.hex else STEPS) if target(grid, cell, name) == near)


def exits(grid, lines):
    def token(cell):
        ways = {way(grid, cell, near) for near in lines[cell]}
        return ("," * grid.hex).join(name for name in (HEX_STEPS if grid.hex else STEPS) if name in ways)

    return {cell: token(cell) for cell in lines}


def lines_layer(grid, lines):
    return grid.layer(exits(grid, lines))


def told(draw, truths, max_size=3, wrong=(0, 1, 2, 3, "?")):
    """Some of the true clues, so that most puzzles have a solution, and at times one that is arbitrary."""
    if not truths:
        return {}
    places = st.sampled_from(sorted(truths))
    clues = {place: truths[place] for place in draw(st.lists(places, min_size=1, max_size=max_size))}
    return clues | draw(st.dictionaries(places, st.sampled_from(wrong), max_size=1))


def agrees(clues, truth):
    return all(clue in ("?", truth(place)) for place, clue in clues.items())


def assert_lines(grid, genre, clues, expected, **fields):
    data = grid.instance(genre, clues=clues, **fields)
    assert_solutions(data, ({"lines": lines_layer(grid, lines)} for lines in expected))
