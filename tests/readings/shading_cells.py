"""Shading genres without regions."""

import re
from itertools import combinations, pairwise

from oracle import SLANTS, STEPS, Grid
from readings import distinct, reading, told
from readings.shading_rooms import runs
from readings.shading_rules import (
    apart,
    bordering_groups,
    circle_colours,
    corner_connected,
    count,
    is_rectangle,
    no_rings,
    one_area,
    rectangular_groups,
    square_groups,
    straight_groups,
    thin,
)
from tilings import shape

SMALL = {"numbers": [1, 2, 3, "?"]}


def board(rows, cols, **clues):
    return {"rows": rows, "cols": cols, "clues": clues}


def scattered(grid, black):
    """No two black cells share an edge, and the white ones are connected."""
    return apart(grid, black) and one_area(grid, grid.rest(black))


def seen(grid, cell, stops):
    return sum(len(grid.ray(cell, way, stops)) for way in STEPS)


def sized(groups, numbers):
    """Each clue lies in one of the groups, and tells its size."""
    return all(any(cell in group and n in (len(group), "?") for group in groups) for cell, n in numbers.items())


def numbered(groups, numbers, allowed):
    return sized(groups, numbers) and all(count(group, numbers) in allowed for group in groups)


def contacts(grid, groups):
    return [(a, b) for a, b in combinations(groups, 2) if any(b.intersection(grid.touching(cell)) for cell in a)]


def corner_loop(grid, black):
    groups = grid.groups(black)
    pairs = contacts(grid, groups)
    return bool(groups) and all(sum(g in pair for pair in pairs) == 2 for g in groups) and corner_connected(grid, black)


def chains(grid, black):
    return [grid.groups(chain) for chain in grid.groups(black, grid.touching)]


@reading("creek", clues={"corners": [0, 1, 2, "?"]})
def creek(grid, corners, black):
    return all(count(grid.around(point), black) == n for point, n in told(corners)) and one_area(grid, grid.rest(black))


@reading("kurochute", clues={"numbers": [1, 2, "?"]})
def kurochute(grid, numbers, black):
    def targets(cell, n):
        return [grid.moved(cell, n * down, n * right) for down, right in STEPS.values()]

    hit = all(count(targets(cell, n), black) == 1 for cell, n in told(numbers))
    return hit and not black & numbers.keys() and scattered(grid, black)


@reading("kurotto", clues={"numbers": [0, 1, 2, 3, "?"]})
def kurotto(grid, numbers, black):
    return bordering_groups(grid, numbers, black)


@reading("look-air", clues=SMALL, boards=[Grid(3, 3), Grid(2, 5)])
def look_air(grid, numbers, black):
    size = {cell: len(group) for group in grid.groups(black) for cell in group}
    facing = [(a[-1], b[0]) for line in grid.lines() for a, b in pairwise(runs(line, black))]
    return (
        all(count([cell, *grid.neighbours(cell)], black) == n for cell, n in told(numbers))
        and all(size[a] != size[b] for a, b in facing)
        and square_groups(grid, black)
    )


@reading("mochikoro", clues={"numbers": [1, 2, 4, "?"]})
def mochikoro(grid, numbers, black):
    white = grid.rest(black)
    return (
        numbered(grid.groups(white), numbers, (0, 1))
        and rectangular_groups(grid, white)
        and thin(grid, black)
        and corner_connected(grid, white)
    )


@reading("nuribou", clues=SMALL, boards=[Grid(2, 3), board(3, 3, numbers=["? . .", ". . .", ". . ?"])])
def nuribou(grid, numbers, black):
    return (
        numbered(grid.groups(grid.rest(black)), numbers, (1,))
        and straight_groups(grid, black)
        and all(len(a) != len(b) for a, b in contacts(grid, grid.groups(black)))
    )


@reading("nurimisaki", clues=SMALL, boards=[Grid(2, 3), board(3, 3, numbers=["3 . .", ". . .", ". . ?"])])
def nurimisaki(grid, numbers, black):
    white = grid.rest(black)
    return (
        {cell for cell in white if count(grid.neighbours(cell), white) == 1} == numbers.keys()
        and all(1 + seen(grid, cell, black) == n for cell, n in told(numbers))
        and thin(grid, black)
        and thin(grid, white)
        and one_area(grid, white)
    )


@reading("scrin", clues={"numbers": [1, "?"]}, boards=[Grid(5, 5)])
def scrin(grid, numbers, black):
    inside = [group for group in grid.groups(grid.rest(black)) if all(len(grid.neighbours(c)) == 4 for c in group)]
    return (
        rectangular_groups(grid, black)
        and numbered(grid.groups(black), numbers, (0, 1))
        and corner_loop(grid, black)
        and not any(map(is_rectangle, inside))
    )


@reading("tasquare", clues={"numbers": [1, 2, 4, "?"]})
def tasquare(grid, numbers, black):
    return (
        bordering_groups(grid, numbers, black)
        and all(count(grid.neighbours(cell), black) for cell, n in numbers.items() if n == "?")
        and square_groups(grid, black)
        and one_area(grid, grid.rest(black))
    )


@reading("tawamurenga", clues=SMALL, boards=[Grid(3, 3, hex=True), Grid(2, 4, frozenset({(2, 4)}), hex=True)])
def tawamurenga(grid, numbers, black):
    def rests(cell):
        return cell[0] == grid.rows or any(near[0] > cell[0] and near in black for near in grid.neighbours(cell))

    return (
        not black & numbers.keys()
        and all(count(grid.touching(cell), black) == n for cell, n in told(numbers))
        and all(map(rests, black))
        and not any({(row, col + 1), (row, col + 2)} <= black for row, col in black)
    )


@reading("yajisan-kazusan", clues={"arrows": ["0,e", "1,s", "1,w", "2,e", "?,n", "?"]})
def yajisan_kazusan(grid, arrows, black):
    true = [(cell, *clue) for cell, clue in told(arrows) if cell not in black]
    return all(n in ("?", count(grid.ray(cell, way), black)) for cell, n, way in true) and scattered(grid, black)


def _dominoes(grid, laid=frozenset(), start=0):
    """Every shading by dominoes that share no edge."""
    yield set(laid)
    for index, pair in enumerate(grid.edges[start:], start):
        if not any(near in laid for cell in pair for near in (cell, *grid.neighbours(cell))):
            yield from _dominoes(grid, laid.union(pair), index + 1)


@reading("ant-mill", boards=[Grid(4, 4)], answers={"black": lambda grid: _dominoes(grid)})
def ant_mill(grid, signs, black):
    return (
        all((count(grid.around(edge), black) == 1) == (sign == "other") for edge, sign in signs.items())
        and all(len(group) == 2 for group in grid.groups(black))
        and corner_loop(grid, black)
    )


@reading("aquapelago", clues=SMALL)
def aquapelago(grid, numbers, black):
    return sized(grid.groups(black, grid.touching), numbers) and thin(grid, grid.rest(black)) and scattered(grid, black)


@reading("archipelago", clues=SMALL, boards=[Grid(3, 3), Grid(2, 5)])
def archipelago(grid, numbers, black):
    sizes = [sorted(map(len, chain)) for chain in chains(grid, black)]
    complete = all(len(each) > 1 and each == list(range(1, len(each) + 1)) for each in sizes)
    return complete and sized(grid.groups(black), numbers)


@reading("battenberg-painting")
def battenberg_painting(grid, chequers, sides, black):
    found = {(a[0] + 0.5, a[1] + 0.5) for a, b, c, d in grid.squares if black & {a, b, c, d} in ({a, d}, {b, c})}
    return found == chequers and all(count(line, black) == n for line, n in told(sides))


@reading("bosnian-road", clues={"numbers": [1, 2, 8, "?"]}, boards=[Grid(3, 3), board(3, 4, numbers=[". . . ."] * 3)])
def bosnian_road(grid, numbers, black):
    return (
        all(count(grid.neighbours(cell), black) == 2 for cell in black)
        and len(grid.groups(black)) == 1
        and not any(black & {a, b, c, d} in ({a, d}, {b, c}) for a, b, c, d in grid.squares)
        and not black & numbers.keys()
        and all(count(grid.touching(cell), black) == n for cell, n in told(numbers))
    )


@reading("box")
def box(totals, black):
    return all(sum(i for i, cell in enumerate(line, 1) if cell in black) == n for line, n in told(totals))


@reading("canal-view", clues={"numbers": [0, 1, 2, 3, "?"]})
def canal_view(grid, numbers, black):
    return (
        not black & numbers.keys()
        and all(seen(grid, cell, grid.rest(black)) == n for cell, n in told(numbers))
        and thin(grid, black)
        and one_area(grid, black)
    )


@reading("choco-banana", clues={"numbers": [1, 2, 3, 4, 5, "?"]})
def choco_banana(grid, numbers, black):
    bananas = grid.groups(grid.rest(black))
    return (
        rectangular_groups(grid, black)
        and not any(map(is_rectangle, bananas))
        and sized(bananas + grid.groups(black), numbers)
    )


@reading(
    "chained-block",
    boards=[board(3, 3, numbers=["? . .", ". . .", ". . ?"]), board(2, 5, numbers=["? . . . 2", ". . ? . ."])],
)
def chained_block(grid, numbers, black):
    return numbered(grid.groups(black), numbers, (1,)) and all(
        len(chain) > 1 and distinct(map(shape, chain)) for chain in chains(grid, black)
    )


@reading("circles-and-squares")
def circles_and_squares(grid, circles, black):
    return (
        circle_colours(circles, black)
        and thin(grid, black)
        and one_area(grid, black)
        and square_groups(grid, grid.rest(black))
    )


@reading("city-space", clues={"numbers": [2, 3, 4, 5, "?"]})
def city_space(grid, numbers, black):
    white = grid.rest(black)
    return (
        not black & numbers.keys()
        and all(1 + seen(grid, cell, black) == n for cell, n in told(numbers))
        and all(len(group) > 1 for group in grid.groups(black))
        and straight_groups(grid, black)
        and one_area(grid, white)
        and no_rings(grid, white)
    )


@reading("context", clues={"numbers": [0, 1, 2, "?"]})
def context(grid, numbers, black):
    def watched(cell):
        return [grid.step(cell, way) for way in (SLANTS if cell in black else STEPS)]

    return all(count(watched(cell), black) == n for cell, n in told(numbers)) and scattered(grid, black)


@reading(
    "coral", clues={"top-runs": [[1], [2], [1, 1]], "left-runs": [[1], [2, 1], ["?"]]}, boards=[Grid(3, 3), Grid(2, 4)]
)
def coral(grid, lengths, black):
    def fits(line, listed):
        found = [len(run) for run in runs(line, black)]
        return len(found) == len(listed) and all(found.count(n) >= listed.count(n) for n in listed if n != "?")

    return (
        all(fits(line, listed) for line, listed in lengths)
        and thin(grid, black)
        and one_area(grid, black)
        and all(any(len(grid.neighbours(cell)) < 4 for cell in group) for group in grid.groups(grid.rest(black)))
    )


_WILD = [[1], ["?"], ["*", 1], [2, "*"], ["?", "?"], ["*", "?", "*"]]


@reading("cross-the-streams", clues={"top": _WILD, "left": _WILD}, boards=[Grid(3, 3), Grid(2, 4)])
def cross_the_streams(grid, lengths, black):
    def fits(line, listed):
        pattern = "".join({"?": r"\d+,", "*": r"(\d+,)*"}.get(clue, f"{clue},") for clue in listed)
        return re.fullmatch(pattern, "".join(f"{len(run)}," for run in runs(line, black)))

    return all(fits(line, listed) for line, listed in lengths) and thin(grid, black) and one_area(grid, black)


@reading(
    "dominion", clues={"letters": ["A", "B", "?"]}, boards=[Grid(3, 3), board(2, 4, letters=["A . . B", "? . . ."])]
)
def dominion(grid, letters, black):
    held = [{letter for cell, letter in told(letters) if cell in area} for area in grid.groups(grid.rest(black))]
    return (
        not black & letters.keys()
        and all(len(group) == 2 for group in grid.groups(black))
        and all(len(each) == 1 for each in held)
        and distinct(map(min, held))
    )


@reading(
    "guide-arrow",
    clues={"arrows": [*STEPS, "?"], "star": lambda random, grid: grid.layer({random.choice(grid.cells)})},
)
def guide_arrow(grid, star, arrows, black):
    white = grid.rest(black)

    def leads(cell, way):
        return any(grid.step(cell, way) in branch and star <= branch for branch in grid.groups(white - {cell}))

    return (
        not black & {*star, *arrows}
        and scattered(grid, black)
        and no_rings(grid, white)
        and all(leads(*arrow) for arrow in told(arrows))
    )


@reading("inabas-island", clues={"numbers": [0, 1, 2, 3, "?"]})
def inabas_island(grid, numbers, black):
    return bordering_groups(grid, numbers, black) and one_area(grid, black | numbers.keys())


@reading("isowatari", params={"size": [1, 2, 3]})
def isowatari(grid, circles, size, black):
    white = grid.rest(black)
    return (
        circle_colours(circles, black)
        and all(len(group) == size for group in grid.groups(black))
        and thin(grid, white)
        and one_area(grid, white)
    )
