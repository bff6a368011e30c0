"""Genres whose shaded groups have shapes from a list, or grow along arrows."""

from collections import Counter
from itertools import pairwise

from oracle import OPPOSITE, STEPS, Grid
from readings import reading, told
from tilings import shape

_BANKS = [[["#"], ["#"]], [["# #"], ["#"]], [["# #", "# ."], ["#"]], [["# # #"], ["#", "#"]], [["#", "#"], ["# #"]]]
_BENDS = {"es": "nw", "sw": "ne", "nw": "se", "ne": "sw"}


def some_bank(random, grid):
    return random.choice(_BANKS)


def _shapes(bank):
    rows = ([row.split() for row in piece] for piece in bank)
    return Counter(
        shape(frozenset((y, x) for y, row in enumerate(piece) for x, token in enumerate(row) if token == "#"))
        for piece in rows
    )


@reading("bank-groups", clues={"bank": some_bank}, params={"spare": [False, True]})
def bank_groups(grid, member, bank, spare):
    found = Counter(map(shape, grid.groups(member)))
    return found <= _shapes(bank) if spare else found == _shapes(bank)


@reading("no-corner-contact")
def no_corner_contact(grid, member):
    pairs = [(a, b) for a in member for b in member if abs(a[0] - b[0]) == abs(a[1] - b[1]) == 1]
    return all(member & {(a[0], b[1]), (b[0], a[1])} for a, b in pairs)


def _apart(grid, cells):
    return grid.groups(cells) == grid.groups(cells, grid.touching)


@reading("ship-pieces")
def ship_pieces(grid, member, pieces):
    def piece(cell):
        ways = "".join(way for way in STEPS if grid.step(cell, way) in member)
        if cell not in member:
            return "water"
        return {"": "single", **OPPOSITE, **_BENDS}.get(ways, "middle")

    return all(piece(cell) != "water" if token == "?" else piece(cell) == token for cell, token in pieces.items())


@reading(
    "battleships",
    clues={"fleet": some_bank, "sides": [1], "pieces": ["n", "e", "single", "water", "?"]},
    boards=[Grid(2, 4)],
)
def battleships(grid, fleet, pieces, sides, ships):
    counted = all(len(ships.intersection(cells)) == n for cells, n in told(sides))
    placed = counted and ship_pieces(grid, ships, pieces)
    return placed and _apart(grid, ships) and bank_groups(grid, ships, fleet, False)


@reading("statue-park", clues={"bank": some_bank}, boards=[Grid(2, 4), Grid(3, 3)])
def statue_park(grid, bank, circles, black):
    covered = all((cell in black) == (colour == "b") for cell, colour in circles.items())
    return covered and len(grid.groups(grid.rest(black))) <= 1 and bank_groups(grid, black, bank, False)


_ARROW_SETS = {"arrows": ["n", "e", "s", "w", "e,s", "n,w", "e,w", "none"]}


@reading("nearest-arrows", clues=_ARROW_SETS)
def nearest_arrows(grid, member, arrows):
    def nearest(cell):
        hits = [(far, way) for way in STEPS for far, near in enumerate(grid.ray(cell, way)) if near in member]
        return {way for far, way in hits if far == min(hits)[0]}

    return all(ways == ("none",) or nearest(cell) == set(ways) for cell, ways in arrows.items())


@reading("uncovered")
def uncovered(clued, member):
    return not member.intersection(clued)


@reading("pentopia", clues={"bank": some_bank, **_ARROW_SETS}, params={"transparent": [False, True]})
def pentopia(grid, bank, arrows, transparent, black):
    seen = (transparent or uncovered(arrows, black)) and nearest_arrows(grid, black, arrows)
    return seen and _apart(grid, black) and bank_groups(grid, black, bank, True)


@reading("blocks-on-arrows", within="evolmino")
def blocks_on_arrows(grid, member, arrows):
    on_arrows = {cell for cells, _ in arrows for cell in cells}
    twice = all(len(member.intersection(cells)) >= 2 for cells, _ in arrows)
    return twice and all(len(group & on_arrows) == 1 for group in grid.groups(member))


def _moved_home(cells):
    top, left = min(cells)
    return {(row - top, col - left) for row, col in cells}


@reading("growing-blocks", within="evolmino")
def growing_blocks(grid, member, arrows):
    groups = {cell: group for group in grid.groups(member) for cell in group}
    steps = (step for cells, _ in arrows for step in pairwise(groups[cell] for cell in cells if cell in member))
    return all(
        len(later) > 1 and any(_moved_home(later - {cell}) == _moved_home(earlier) for cell in later)
        for earlier, later in steps
    )


def _arrowed(rows, cols, cells):
    return {"rows": rows, "cols": cols, "clues": {"arrows": [{"cells": cells}]}}


@reading(
    "evolmino",
    boards=[
        _arrowed(2, 5, [[1, col] for col in range(1, 6)]),
        _arrowed(3, 4, [[3, 4], [3, 3], [2, 3], [2, 2], [2, 1]]),
    ],
)
def evolmino(grid, arrows, printed, squares):
    kept = all((cell in squares) == (token == "square") for cell, token in printed.items())
    return kept and blocks_on_arrows(grid, squares, arrows) and growing_blocks(grid, squares, arrows)
