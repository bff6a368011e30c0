"""Plain Python for second opinions on puzzles that cover the board with pieces or fill it with letters."""

from functools import cache
from itertools import product

from hypothesis import strategies as st

import oracle

# Hypothesis draws the seed alone, since most clues that it would draw itself have no solution.
RANDOMS = st.randoms(use_true_random=True)


def covers(cells, pieces):
    """Every way to cover the cells with disjoint pieces, which are collections of cells."""
    if not cells:
        yield []
        return
    first = min(cells)
    pieces = [piece for piece in pieces if set(piece) <= set(cells)]
    for piece in pieces:
        if first in piece:
            yield from ([piece, *rest] for rest in covers(set(cells) - set(piece), pieces))


@cache
def connected_sets(grid, size):
    if size == 1:
        return [frozenset({cell}) for cell in grid.cells]
    smaller = connected_sets(grid, size - 1)
    grown = {part | {near} for part in smaller for cell in part for near in grid.neighbours(cell) if near not in part}
    return sorted(grown, key=sorted)


def all_parts(grid):
    return [part for size in range(1, len(grid.cells) + 1) for part in connected_sets(grid, size)]


def sides(part):
    """The height and the width of a part's box."""
    return tuple(max(axis) - min(axis) + 1 for axis in zip(*part, strict=True))


def moved_home(marks):
    top, left = (min(axis) for axis in zip(*marks, strict=True))
    return tuple(sorted(((row - top, col - left), mark) for (row, col), mark in marks.items()))


def turns(marks):
    """The four quarter turns of a dict from cells to marks."""
    for _ in range(4):
        yield moved_home(marks)
        marks = {(col, -row): mark for (row, col), mark in marks.items()}


@cache
def shape(part):
    """Equal for parts that can be turned or mirrored into each other."""
    return min(turn for sign in (1, -1) for turn in turns({(row, sign * col): 0 for row, col in part}))


def beside(grid, first, second):
    return any(near in second for cell in first for near in grid.neighbours(cell))


def points(grid):
    """All centres, inner edges and inner corners, each with the positions that it touches."""
    doubled = product(range(2, 2 * grid.rows + 1), range(2, 2 * grid.cols + 1))
    return {(y / 2, x / 2): set(product({y // 2, (y + 1) // 2}, {x // 2, (x + 1) // 2})) for y, x in doubled}


def labels(parts):
    return {cell: label for label, part in enumerate(sorted(parts, key=min), 1) for cell in part}


def assert_parts(grid, data, expected):
    oracle.assert_solutions(data, [{"parts": grid.layer(labels(parts))} for parts in expected])


def assert_letters(grid, data, expected):
    oracle.assert_solutions(data, [{"letters": grid.layer(letters)} for letters in expected])


def pick(random, options, otherwise):
    options = list(options)
    return random.choice(options) if options else otherwise
