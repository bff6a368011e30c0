"""Shading genres with regions."""

from itertools import combinations, groupby, pairwise

import networkx as nx

from oracle import SLANTS, Grid
from readings import by_label, reading, told
from readings.shading_rules import (
    apart,
    apart_across_borders,
    connected_in_regions,
    corner_connected,
    count,
    counted_regions,
    divided,
    groups_inside,
    in_every_region,
    no_rings,
    one_area,
    rectangular_groups,
    thin,
    whole_regions,
)
from tilings import shape


def rooms(*rows, params=None, **clues):
    """A board with these regions, each row a word, and with no walls unless they are listed."""
    regions = [" ".join(row) for row in rows]
    return {"rows": len(rows), "cols": len(rows[0]), "clues": {"regions": regions, **clues}, "params": params or {}}


def runs(line, cells):
    return [list(run) for inside, run in groupby(line, cells.__contains__) if inside]


def open_rooms(grid, regions, walls, black):
    """The white cells are connected, and no straight run of them crosses two borders."""
    white = grid.rest(black)
    straight = [run for line in grid.lines() for run in runs(line, white)]
    crossings = [sum(divided(grid, regions, walls, *pair) for pair in pairwise(run)) for run in straight]
    return max(crossings, default=0) < 2 and one_area(grid, white)


def one_block_each(grid, regions, walls, counts, black):
    return (
        counted_regions(regions, counts, black)
        and apart_across_borders(grid, regions, walls, black)
        and connected_in_regions(grid, regions, walls, black)
    )


@reading(
    "aquarium",
    boards=[Grid(2, 3), *(rooms("aba", "aaa", "aca", params={"one-level": flag}) for flag in (False, True))],
)
def aquarium(grid, regions, walls, sides, one_level, black):
    for pool in groups_inside(grid, regions, walls, black):
        surface = min(pool)[0]
        shore = [b for a in pool for b in grid.neighbours(a) if not divided(grid, regions, walls, a, b)]
        if one_level:
            shore = [cell for cell in regions if regions[cell] == regions[min(pool)]]
        if any(cell[0] >= surface and cell not in black for cell in shore):
            return False
    return all(count(line, black) == n for line, n in told(sides))


@reading("ayeheya", boards=[rooms("aab", "aab", "ccc"), rooms("aabb", "caad")], clues={"counts": [1, 2]})
def ayeheya(grid, regions, walls, counts, black):
    for region in by_label(regions):
        colours = [cell in black for cell in sorted(region)]
        if colours != colours[::-1]:
            return False
    return apart(grid, black) and counted_regions(regions, counts, black) and open_rooms(grid, regions, walls, black)


@reading("chocona")
def chocona(grid, regions, counts, black):
    return counted_regions(regions, counts, black) and rectangular_groups(grid, black)


@reading("heyablock", boards=[Grid(2, 3), rooms("aab", "acb", "acb")], clues={"counts": [0, 1, 2, "?"]})
def heyablock(grid, regions, walls, counts, black):
    return (
        all(region & black or 0 in map(counts.get, region) for region in by_label(regions))
        and one_block_each(grid, regions, walls, counts, black)
        and open_rooms(grid, regions, walls, black)
    )


@reading("nondango", boards=[Grid(2, 3), rooms("aab", "ccb", "cdd", circles=["# # #", "# # .", "# # #"])])
def nondango(grid, regions, circles, black):
    threes = [{cell, *grid.ray(cell, way)[:2]} for cell in circles for way in ("e", "s", *SLANTS)]
    return (
        black <= circles
        and all(len(region & black) == 1 for region in by_label(regions))
        and all(len(three & black) in (1, 2) for three in threes if len(three & circles) == 3)
    )


_ENDS = ["start . .", ". . .", ". . goal"]


@reading(
    "nuri-maze",
    boards=[
        rooms("abc", "def", "ghi", ends=_ENDS, signs=[". . .", ". . .", "triangle . ."]),
        rooms("abb", "def", "ghi", ends=_ENDS, signs=[". circle .", ". . .", ". . ."]),
    ],
)
def nuri_maze(grid, regions, ends, signs, black):
    white = grid.rest(black)
    if black & {*ends, *signs} or not (whole_regions(regions, black) and thin(grid, black)):
        return False
    if not (one_area(grid, white) and no_rings(grid, white)):
        return False
    path = nx.shortest_path(grid.graph(white), *ends)
    return all((cell in path) == (sign == "circle") for cell, sign in signs.items())


@reading("paintarea", boards=[Grid(2, 3), rooms("aab", "cde", "fge")], clues={"numbers": [1, 2, "?"]})
def paintarea(grid, regions, numbers, black):
    return (
        whole_regions(regions, black)
        and thin(grid, black)
        and thin(grid, grid.rest(black))
        and one_area(grid, black)
        and all(count(grid.neighbours(cell), black) == n for cell, n in told(numbers))
    )


@reading("shimaguni", boards=[Grid(2, 3), rooms("aab", "aab", "ccc")], clues={"counts": [1, 2, "?"]})
def shimaguni(grid, regions, walls, counts, black):
    def unlike(one, other):
        return len(one & black) != len(other & black) or not any(other.intersection(grid.neighbours(a)) for a in one)

    return (
        in_every_region(regions, black)
        and all(unlike(*pair) for pair in combinations(by_label(regions), 2))
        and one_block_each(grid, regions, walls, counts, black)
    )


def fallen(grid, stones):
    """The cells that are filled once no stone can fall."""
    for stone in stones:
        others = [other for other in stones if other != stone]
        lower = {grid.step(cell, "s") for cell in stone}
        if all(cell in grid for cell in lower) and not any(lower & other for other in others):
            return fallen(grid, [*others, lower])
    return set().union(*stones)


@reading("stostone", boards=[rooms("aa", "aa", "ab", "bb"), rooms("aab", "abb")], clues={"counts": [1, 2, 3, "?"]})
def stostone(grid, regions, walls, counts, black):
    return (
        in_every_region(regions, black)
        and one_block_each(grid, regions, walls, counts, black)
        and fallen(grid, grid.groups(black)) == {cell for cell in grid.cells if cell[0] > grid.rows / 2}
    )


_BLOCK = {"blocks": [". . .", ". # .", ". . ."], "across": [". . .", ". 1 .", ". . ."], "left": [None, 0, None]}


@reading("tilepaint", boards=[Grid(2, 3), rooms("aab", "c.d", "efd", **_BLOCK)])
def tilepaint(grid, regions, totals, across, down, black):
    counted = [([line[0], *grid.ray(line[0], way_along(line), grid.blocks)], n) for line, n in told(totals)]
    counted += [(grid.ray(cell, "e", grid.blocks), n) for cell, n in told(across)]
    counted += [(grid.ray(cell, "s", grid.blocks), n) for cell, n in told(down)]
    return whole_regions(regions, black) and all(count(line, black) == n for line, n in counted)


def way_along(line):
    return "e" if line[0][0] == line[-1][0] else "s"


@reading("uso-one", boards=[Grid(2, 3), rooms("aab", "aab", "aab", numbers=["1 . 1", ". . .", "? 1 0"])])
def uso_one(grid, regions, numbers, black):
    wrong = {cell for cell, n in told(numbers) if count(grid.neighbours(cell), black) != n}
    return (
        not black & numbers.keys()
        and all(len(region & wrong) == 1 for region in by_label(regions))
        and apart(grid, black)
        and one_area(grid, grid.rest(black))
    )


@reading(
    "akichiwake",
    boards=[rooms("aab", "aab", "aac", params={"at-most": flag}) for flag in (False, True)],
    clues={"counts": lambda random, grid: grid.layer({(1, 1): random.randint(2, 5), (1, 3): random.choice("012?")})},
)
def akichiwake(grid, regions, walls, counts, at_most, black):
    for place, n in told(counts):
        white = {cell for cell in grid.rest(black) if regions[cell] == regions[place]}
        largest = max(map(len, groups_inside(grid, regions, walls, white)), default=0)
        if largest > n or (largest < n and not at_most):
            return False
    return apart(grid, black) and open_rooms(grid, regions, walls, black)


@reading("aqre", boards=[Grid(2, 4), rooms("aa", "ab", "ab", "aa", params={"split-borders": True})])
def aqre(grid, regions, walls, counts, split_borders, black):
    borders = [edge for edge in grid.edges if split_borders and divided(grid, regions, walls, *edge)]
    return (
        counted_regions(regions, counts, black)
        and all(count(edge, black) == 1 for edge in borders)
        and all(len(list(run)) < 4 for line in grid.lines() for _, run in groupby(line, black.__contains__))
        and one_area(grid, black)
    )


@reading("bramble", boards=[Grid(2, 3), rooms("aaaa", "aaab", "aaab", counts=[". . . .", ". . . 1", ". . . ."])])
def bramble(grid, regions, walls, counts, black):
    blocks = grid.groups(black)
    if any(len(block) > 2 for block in blocks) or not counted_regions(regions, counts, black):
        return False
    contacts = [(a, b) for a, b in combinations(blocks, 2) if any(b.intersection(grid.touching(c)) for c in a)]
    return (
        all(len(a) + len(b) > 2 for a, b in contacts)
        and len(contacts) == max(len(blocks) - 1, 0)
        and corner_connected(grid, black)
        and apart_across_borders(grid, regions, walls, black)
    )


@reading("cocktail-lamp")
def cocktail_lamp(grid, regions, walls, counts, black):
    return one_block_each(grid, regions, walls, counts, black) and thin(grid, black) and corner_connected(grid, black)


@reading("disconnection", boards=[rooms("aaa", "aaa", "bbb"), rooms("aaab", "abbb")])
def disconnection(grid, regions, walls, black):
    return (
        thin(grid, black)
        and one_area(grid, black)
        and all(len(groups_inside(grid, regions, walls, region & black)) == 2 for region in by_label(regions))
    )


def hinged(grid, regions, walls, group):
    cuts = [(a, b) for a, b in grid.edges if {a, b} <= group and divided(grid, regions, walls, a, b)]
    if not cuts:
        return False
    first, second = cuts[0]
    axis = 0 if first[0] != second[0] else 1
    fold = first[axis] + second[axis]
    across = [(a, b) for a, b in grid.edges if {a, b} <= group and (a[axis], b[axis]) == (first[axis], second[axis])]
    image = {(fold - row, col) if axis == 0 else (row, fold - col) for row, col in group}
    return image == group and cuts == across and one_area(grid, {a for a, _ in cuts})


@reading("hinge", boards=[Grid(3, 3), rooms("aabb", "aabb", "aabb", counts=[". . 5 .", ". . . .", ". . . ."])])
def hinge(grid, regions, walls, counts, black):
    return counted_regions(regions, counts, black) and all(hinged(grid, regions, walls, g) for g in grid.groups(black))


@reading("inverse-litso", boards=[rooms("aaa", "aaa", "aaa"), rooms("aaabb", "aabbb")])
def inverse_litso(grid, regions, walls, black):
    white = grid.rest(black)
    pieces = [frozenset(region & white) for region in by_label(regions)]
    if any(len(piece) != 4 for piece in pieces) or not connected_in_regions(grid, regions, walls, white):
        return False
    twins = [a | b for a, b in combinations(pieces, 2) if shape(a) == shape(b)]
    return thin(grid, black) and one_area(grid, black) and not any(one_area(grid, both) for both in twins)
