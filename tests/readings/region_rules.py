"""The shared rules of the genres that divide the board, and words for those genres' readings."""

from functools import cache

from opinions.choices import random_regions
from readings import by_label, distinct, reading, told
from tilings import connected_sets, covers, moved_home, sides


def owners(parts):
    return {cell: part for part in parts for cell in part}


def is_rectangle(part):
    height, width = sides(part)
    return len(part) == height * width


def is_strip(part):
    return max(sides(part)) == len(part) and 1 in sides(part)


def lying(part):
    """Equal for parts that can be moved into each other."""
    return moved_home(dict.fromkeys(part))


def one_each(parts, clues):
    return all(len(part.intersection(clues)) == 1 for part in parts)


def neighbouring(grid, parts):
    """The pairs of parts that share an edge."""
    part = owners(parts)
    return {(part[a], part[b]) for a, b in grid.edges if a in part and b in part and part[a] != part[b]}


def borders_at(grid, parts, vertex):
    """The directions in which borders leave a vertex. The outline of the board is one."""
    part, (y, x) = owners(parts), vertex
    nw, ne, sw, se = (part.get((y + down, x + right)) for down in (-0.5, 0.5) for right in (-0.5, 0.5))
    return {way for way, a, b in [("n", nw, ne), ("s", sw, se), ("w", nw, sw), ("e", ne, se)] if a != b}


def vertices(grid, rim=0):
    return [(y + 0.5, x + 0.5) for y in range(1 - rim, grid.rows + rim) for x in range(1 - rim, grid.cols + rim)]


def made_of(sizes, fits=lambda _: True):
    """The answers whose parts are of these sizes and fit."""

    @cache
    def candidates(grid):
        parts = [part for size in sizes for part in connected_sets(grid, size) if fits(part)]
        return list(covers(set(grid.cells), parts))

    return {"parts": candidates}


RECTANGLES = made_of(range(1, 13), is_rectangle)
NO_BLOCKS = {"blocks": lambda *_: []}


def scattered(tokens, count=None):
    """Clues that some division of the board has one of in each part."""

    def clues(random, grid):
        parts = by_label(random_regions(random, grid, count))
        return grid.layer({random.choice(sorted(part)): random.choice(tokens) for part in parts})

    return clues


@reading("no-four-corners")
def no_four_corners(grid, parts):
    part = owners(parts)
    rings = [[part.get(cell) for cell in (a, b, d, c)] for a, b, c, d in grid.squares]
    return not any(all(ring) and all(ring[i] != ring[i - 1] for i in range(4)) for ring in rings)


@reading("parting-walls")
def parting_walls(grid, walls, parts):
    return not any(part.issuperset(grid.around(wall)) for wall in walls for part in parts)


@reading("border-counts")
def border_counts(grid, numbers, parts):
    part = owners(parts)
    if not numbers.keys() <= part.keys():
        return False
    return all(4 - len(part[cell] & set(grid.neighbours(cell))) == n for cell, n in told(numbers))


@reading("strips")
def strips(grid, parts):
    return len(owners(parts)) == len(grid.cells) and all(map(is_strip, parts))


@reading("squares")
def squares(grid, parts):
    return len(owners(parts)) == len(grid.cells) and all(len(part) == max(sides(part)) ** 2 for part in parts)


@reading("unlike-at-walls")
def unlike_at_walls(grid, walls, digits):
    return all(distinct(digits[cell] for cell in grid.around(wall) if cell in digits) for wall in walls)


@reading("digits-up-to", params={"most": [1, 2, 3]})
def digits_up_to(digits, most):
    return all(digit <= most for digit in digits.values())


@reading("symmetric-parts")
def symmetric_parts(parts):
    return all(lying(part) == lying({(-y, -x) for y, x in part}) for part in parts)
