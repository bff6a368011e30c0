"""Genres that compare the parts of a division, or tie them to shading, lines or diagonals."""

from fractions import Fraction
from itertools import combinations, groupby, product

import networkx as nx

from opinions.choices import subsets
from oracle import Grid
from readings import by_label, distinct, reading, told
from readings.region_genres import fixed
from readings.region_rules import (
    NO_BLOCKS,
    is_rectangle,
    lying,
    made_of,
    neighbouring,
    one_each,
    owners,
    parting_walls,
    scattered,
    squares,
    symmetric_parts,
)
from tilings import all_parts, connected_sets, covers, shape


def _runs(places):
    """The lengths of the straight runs among (line, position) pairs."""
    numbered = enumerate(sorted(places))
    return [len(list(run)) for _, run in groupby(numbered, lambda each: (each[1][0], each[1][1] - each[0]))]


@reading("lohkous", boards=[Grid(2, 4), Grid(3, 3)], clues={"lengths": scattered(["1,2", "1,?", "?", "1,2,3"], 2)})
def lohkous(lengths, parts):
    def holds(part, clue):
        found = {*_runs(part), *_runs((x, y) for y, x in part)}
        return len(found) == len(clue) and set(clue) - {"?"} <= found

    return one_each(parts, lengths) and all(holds(owners(parts)[cell], clue) for cell, clue in lengths.items())


def _longest_sides(part):
    found = []
    for down, right in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        facing = {(y, x) for y, x in part if (y + down, x + right) not in part}
        found += ({(y + down / 2, x + right / 2) for y, x in run} for run in Grid(9, 9).groups(facing))
    return set().union(*(side for side in found if len(side) == max(map(len, found))))


def _some_longest_sides(random, grid):
    parts = random.choice(list(covers(set(grid.cells), all_parts(grid))))
    return [{"at": list(edge)} for edge in sorted(set().union(*map(_longest_sides, parts)))]


@reading("the-longest", boards=[Grid(2, 4), Grid(3, 3)], clues={"walls": _some_longest_sides})
def the_longest(walls, parts):
    return walls == set().union(*map(_longest_sides, parts))


@reading(
    "narrowfence",
    boards=[
        fixed(3, 3, symbols=["plus . .", ". . .", ". . plus"]),
        fixed(3, 3, symbols=["plus . .", ". cross .", ". . ."]),
        fixed(2, 5, symbols=["plus . . . .", ". . cross . plus"]),
    ],
    answers=made_of(range(2, 9)),
    clues=NO_BLOCKS,
)
def narrowfence(grid, symbols, parts):
    if not one_each(parts, symbols) or any(map(is_rectangle, parts)):
        return False
    part = owners(parts)
    under = {cell: symbol for at, symbol in symbols.items() for cell in part[at]}
    mixed = all(len({under[cell] for cell in square}) > 1 for square in grid.squares)
    return mixed and distinct((symbol, shape(part[at])) for at, symbol in symbols.items())


@reading("nikoji", boards=[Grid(2, 4), Grid(3, 3)], clues={"letters": scattered("AAB", 3)})
def nikoji(letters, parts):
    def seen_from(at):
        return {(y - at[0], x - at[1]) for y, x in part[at]}

    part = owners(parts)
    return one_each(parts, letters) and all(
        seen_from(a) == seen_from(b) if letters[a] == letters[b] else shape(part[a]) != shape(part[b])
        for a, b in combinations(letters, 2)
    )


@reading(
    "sendai-miyagi",
    boards=[
        fixed(2, 4, regions=["a a a a", "a a a a"], counts=["4 . . .", ". . . ."], walls=[[1, 1.5]]),
        fixed(3, 3, regions=["a a b", "a a b", "a b b"], counts=[". . ?", ". . .", ". . ."], walls=[]),
    ],
)
def sendai_miyagi(grid, regions, counts, walls, parts):
    twinned = {part for pair in neighbouring(grid, parts) if lying(pair[0]) == lying(pair[1]) for part in pair}
    return (
        twinned == set(parts)
        and all(any(part <= region for region in by_label(regions)) for part in parts)
        and all(sum(regions[min(part)] == regions[cell] for part in parts) == n for cell, n in told(counts))
        and parting_walls(grid, walls, parts)
    )


def _sizes(grid):
    """Every division, as the size of each cell's part."""
    found = covers(set(grid.cells), all_parts(grid))
    return map(dict, {tuple(sorted((cell, len(part)) for part in parts for cell in part)) for parts in found})


@reading("symmetry-area", boards=[Grid(2, 4), Grid(3, 3)], answers={"digits": _sizes})
def symmetry_area(grid, digits):
    parts = [part for cells in by_label(digits) for part in grid.groups(cells)]
    return all(digits[min(part)] == len(part) for part in parts) and symmetric_parts(parts)


@reading(
    "fractional-division",
    boards=[
        fixed(
            2, 4, numerators=["1 . . .", ". . . ?"], denominators=["2 . . .", ". . . ."], dots=[". 1 . 2", ". . 1 ."]
        ),
        fixed(2, 3, numerators=["1 . .", ". . 0"], denominators=[], dots=[". 2 .", "1 . ."]),
    ],
    clues=NO_BLOCKS,
)
def fractional_division(numerators, denominators, dots, parts):
    part = owners(parts)
    return one_each(parts, numerators) and all(
        Fraction(sum(dots.get(each, 0) for each in part[cell]), len(part[cell]))
        == Fraction(n, denominators.get(cell, 1))
        for cell, n in told(numerators)
    )


def _dominoes(grid, black):
    return covers(grid.rest(black), connected_sets(grid, 2))


@reading(
    "la-paz",
    boards=[Grid(3, 3), Grid(2, 5, frozenset({(1, 3)}))],
    clues={"numbers": [0, 1, 1, "?"]},
    params={"liars": [False, True]},
    answers={"black": [None, "#"], "parts": _dominoes},
)
def la_paz(grid, numbers, liars, black, parts):
    def seen(cell):
        ways = "ew" if len({y for y, _ in part[cell]}) == 1 else "ns"
        return sum(len(black.intersection(grid.ray(cell, way, grid.blocks))) for way in ways)

    part = owners(parts)
    if any(a in black and b in black for a, b in grid.edges) or (black & numbers.keys() and not liars):
        return False
    return all(cell in black or seen(cell) == n for cell, n in told(numbers))


@reading(
    "patchwork",
    boards=[Grid(2, 4)],
    clues={"numbers": [0, 1, 2, "?"]},
    answers={**made_of([1, 4], is_rectangle), "black": [None, "#"]},
)
def patchwork(grid, numbers, black, parts):
    part = owners(parts)
    seams = [{a, b} for a, b in grid.edges if part[a] != part[b] and not {a, b} & numbers.keys()]
    return (
        squares(grid, parts)
        and not black & numbers.keys()
        and all(len(black & part[cell]) == n for cell, n in told(numbers))
        and all(len(black & seam) == 1 for seam in seams)
    )


@reading(
    "slash-pack",
    boards=[
        fixed(3, 3, numbers=["1 . 2", ". . .", "? . 1"]),
        fixed(2, 4, numbers=["1 . . 3", "3 . . 1"]),
        fixed(3, 3, numbers=["1 . .", ". 1 .", ". . ?"]),
    ],
)
def slash_pack(grid, numbers, diagonals):
    sides, halves = nx.Graph(), []
    for y, x in grid.cells:
        n, e, s, w = (y - 0.5, x), (y, x + 0.5), (y + 0.5, x), (y, x - 0.5)
        pairs = {"up": [(n, w), (s, e)], "down": [(n, e), (s, w)], None: [(n, e), (e, s), (s, w)]}
        sides.add_edges_from(pairs[diagonals.get((y, x))])
        halves += [{n, s}] if (y, x) in diagonals else []
    sorts = set(numbers.values()) - {"?"}

    def holds(area):
        held = [number for (y, x), number in numbers.items() if (y - 0.5, x) in area]
        return (
            len(held) == len(sorts) and distinct(n for n in held if n != "?") and not any(map(area.issuperset, halves))
        )

    return not diagonals.keys() & numbers.keys() and all(map(holds, nx.connected_components(sides)))


def _balloons(grid, grey):
    return covers(grey, all_parts(grid))


def _strings(grid, grey):
    return map(nx.Graph, subsets([edge for edge in grid.edges if not grey.issuperset(edge)]))


@reading(
    "balloon-box",
    boards=[
        fixed(2, 4, grey=["# # . #", ". . . #"], numbers=[". . . .", "2 . ? ."]),
        fixed(3, 3, grey=["# # #", ". . .", ". . ."], numbers=[". . .", ". . .", "? . 2"]),
    ],
    params={"taut": [False, True]},
    answers={"parts": _balloons, "lines": _strings},
)
def balloon_box(grid, grey, numbers, taut, parts, lines):
    white, part, tied = grid.rest(grey), owners(parts), []
    if any(cell not in lines or lines.degree(cell) != 2 - (cell in numbers) for cell in white):
        return False
    for string in nx.connected_components(lines.subgraph(white)):
        ends = [near for cell in string for near in lines[cell] if near in grey]
        held = [numbers[cell] for cell in string & numbers.keys()]
        if len(ends) != 1 or len(held) != 1 or held[0] not in ("?", len(part[ends[0]])):
            return False
        if taut and any(b in grid.neighbours(a) and not lines.has_edge(a, b) for a, b in product(string, repeat=2)):
            return False
        tied.append(part[ends[0]])
    return all(map(is_rectangle, parts)) and sorted(map(min, tied)) == sorted(map(min, parts))
