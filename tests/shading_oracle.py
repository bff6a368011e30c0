"""Plain Python that the tests of the shading rules share."""

from collections import Counter
from itertools import product


def images(items):
    """The eight orientations of a dict from positions to values, each moved to the top left."""
    for flip, down, right in product((False, True), (1, -1), (1, -1)):
        moved = {(down * cell[flip], right * cell[not flip]): value for cell, value in items.items()}
        top, left = map(min, zip(*moved, strict=True))
        yield tuple(sorted(((r - top, c - left), value) for (r, c), value in moved.items()))


def shape(cells):
    return min(images(dict.fromkeys(cells, "#")))


def has_square(cells):
    return any({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= cells for r, c in cells)


def sizes(grid, cells):
    return sorted(map(len, grid.groups(cells)))


def shadings(grid, holds):
    return ({"black": grid.layer(black)} for black in grid.subsets() if holds(black))


def is_wall(grid, black):
    return len(grid.groups(black)) <= 1 and not has_square(black)


def hitori_holds(grid, numbers, black):
    white = set(grid.cells) - black
    seen = Counter(
        (axis, cell[axis], n) for cell, n in numbers.items() if cell in white and n != "?" for axis in (0, 1)
    )
    return set(seen.values()) <= {1} and set(sizes(grid, black)) <= {1} and len(grid.groups(white)) <= 1
