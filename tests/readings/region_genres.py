"""Genres that divide the board into parts of any shape."""

from itertools import product

import networkx as nx

from oracle import Grid
from readings import by_label, reading, told
from readings.region_rules import borders_at, is_rectangle, made_of, one_each, owners, scattered, vertices
from tilings import all_parts, covers, shape

SMALL = [Grid(2, 4)]
OFFSETS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}


def fixed(rows, cols, **clues):
    return {"rows": rows, "cols": cols, "clues": clues}


def _is_ell(part):
    rows, cols = ({cell[axis] for cell in part} for axis in (0, 1))
    gap = set(product(rows, cols)) - part
    return bool(gap) and is_rectangle(gap) and bool(gap & set(product((min(rows), max(rows)), (min(cols), max(cols)))))


@reading("aho", boards=[Grid(2, 4), fixed(3, 3, numbers=["? . .", ". . .", ". . ?"])], clues={"numbers": [2, 3, "?"]})
def aho(numbers, parts):
    part = owners(parts)
    shaped = all(is_rectangle(each) if len(each) % 3 else _is_ell(each) for each in parts)
    return one_each(parts, numbers) and shaped and all(len(part[cell]) == n for cell, n in told(numbers))


def _with_two_or_more(grid, numbers):
    return covers(set(grid.cells), [part for part in all_parts(grid) if len(part & numbers.keys()) >= 2])


@reading(
    "araf",
    boards=SMALL,
    clues={"numbers": scattered([0, 1, 2, 3, 5, 6, 7, "?"], 4)},
    answers={"parts": _with_two_or_more},
)
def araf(numbers, parts):
    def holds(part):
        pair = [numbers[cell] for cell in part if cell in numbers]
        return len(pair) == 2 and len(part) not in pair and ("?" in pair or min(pair) < len(part) < max(pair))

    return all(map(holds, parts))


def _dots(*places):
    return [{"at": list(place)} for place in places]


@reading(
    "border-block",
    boards=[
        fixed(3, 3, numbers=["1 . .", ". . 2", "1 . ."], dots=_dots((0.5, 2.5), (3.5, 1.5))),
        fixed(2, 3, numbers=["? . ?", "1 ? ."], dots=_dots((0.5, 1.5), (2.5, 2.5))),
        fixed(2, 4, numbers=["1 . . 2", ". . 3 ."], dots=_dots((0.5, 2.5), (1.5, 2.5), (2.5, 2.5), (2.5, 3.5))),
    ],
)
def border_block(grid, numbers, dots, parts):
    known = dict(told(numbers))
    groups = [*by_label(known), set()]
    if not all(part & numbers.keys() and part & known.keys() in groups for part in parts):
        return False
    return dots == {vertex for vertex in vertices(grid, 1) if len(borders_at(grid, parts, vertex)) >= 3}


@reading(
    "compass",
    boards=[
        fixed(
            3,
            3,
            blocks=[". . #", ". . .", ". . ."],
            compasses=["# . .", ". # .", ". . ."],
            north=[". . .", ". 1 .", ". . ."],
            east=[". . .", ". 2 .", ". . ."],
            south=["2 . .", ". . .", ". . ."],
            west=["0 . .", ". ? .", ". . ."],
        )
    ],
)
def compass(compasses, north, east, south, west, parts):
    part = owners(parts)
    return one_each(parts, compasses) and all(
        sum((y - cell[0]) * down + (x - cell[1]) * right > 0 for y, x in part[cell]) == n
        for clues, (down, right) in zip((north, east, south, west), OFFSETS.values(), strict=True)
        for cell, n in told(clues)
    )


def _half_grey(random, grid):
    return grid.layer(set(random.sample(grid.cells, len(grid.cells) // 2)))


@reading(
    "double-choco",
    boards=[Grid(2, 4), fixed(2, 5, grey=["# # # . .", "# # . . ."], numbers=[". . . . .", ". . . ? ."])],
    clues={"grey": _half_grey, "numbers": [1, 2, "?"]},
    answers=made_of([2, 4, 6, 8, 10]),
)
def double_choco(grid, grey, numbers, parts):
    def holds(part):
        halves = part & grey, part - grey
        return all(halves) and shape(halves[0]) == shape(halves[1]) and len(grid.groups(halves[0])) == 1

    part = owners(parts)
    return all(len(part[cell]) == 2 * n for cell, n in told(numbers)) and all(map(holds, parts))


def sorted_parts(parts, clues):
    held = [{clues[cell] for cell in part if cell in clues} for part in parts]
    return all(sorts and len(sorts - {"?"}) < 2 for sorts in held)


@reading(
    "goats-and-wolves",
    boards=[Grid(2, 4), fixed(3, 3, dots=["# #", "# #"], animals=["goat . .", ". wolf .", ". . ?"])],
    clues={"animals": scattered(["goat", "wolf", "?"], 4)},
)
def goats_and_wolves(grid, animals, dots, parts):
    if not sorted_parts(parts, animals):
        return False
    fences = nx.Graph()
    for y, x in vertices(grid):
        ways = borders_at(grid, parts, (y, x))
        if len(ways) % 2 or (len(ways) == 4 if (y, x) in dots else ("n" in ways) != ("s" in ways)):
            return False
        for pair in ["ns", "ew"] if len(ways) == 4 else [ways] if ways else []:
            fences.add_edge(*((y + OFFSETS[way][0] / 2, x + OFFSETS[way][1] / 2) for way in pair))
    return not nx.cycle_basis(fences)
