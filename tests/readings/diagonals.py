"""Genres with a diagonal, a triangle, a mirror or a bar in their cells."""

from itertools import product

import networkx as nx

from oracle import OPPOSITE, STEPS, Grid
from readings import by_label, reading, told

HOLED = Grid(3, 3, frozenset({(2, 2)}))
_TURNS = {"up": dict(zip("nesw", "enws", strict=True)), "down": dict(zip("nesw", "wsen", strict=True))}
_RUNS = {"level": "ew", "upright": "ns"}


def stroke(cell, slope):
    lean = 0.5 if slope == "up" else -0.5
    return (cell[0] - 0.5, cell[1] + lean), (cell[0] + 0.5, cell[1] - lean)


def strokes(diagonals):
    return nx.Graph(stroke(*entry) for entry in diagonals.items())


@reading("diagonal-counts", within="slant")
def diagonal_counts(numbers, diagonals):
    ends = [end for entry in diagonals.items() for end in stroke(*entry)]
    return all(ends.count(vertex) == n for vertex, n in told(numbers))


@reading("no-diagonal-loop", within="slant")
def no_diagonal_loop(diagonals):
    return not nx.cycle_basis(strokes(diagonals))


@reading("slant", answers={"diagonals": ["up", "down"]}, clues={"numbers": [1, 1, 2, "?"]})
def slant(numbers, diagonals):
    return diagonal_counts(numbers, diagonals) and no_diagonal_loop(diagonals)


@reading("rings-and-cuts", within="wagiri")
def rings_and_cuts(signs, diagonals):
    bridges = set(map(frozenset, nx.bridges(strokes(diagonals))))
    return all((frozenset(stroke(cell, diagonals[cell])) in bridges) == (sign == "cut") for cell, sign in told(signs))


@reading("wagiri", answers={"diagonals": ["up", "down"]}, clues={"numbers": [1, 2, "?"]})
def wagiri(numbers, signs, diagonals):
    return diagonal_counts(numbers, diagonals) and rings_and_cuts(signs, diagonals)


@reading("white-rectangles", within="shakashaka")
def white_rectangles(grid, triangles):
    """An area of quarter cells is a rectangle if it fills its upright or its tilted bounding box."""
    left = {(cell, side) for cell in grid.cells for side in STEPS if side not in triangles.get(cell, "")}
    while left:
        area = [left.pop()]
        for cell, side in area:
            near = {(cell, other) for other in STEPS if other != OPPOSITE[side]}
            near = left & {*near, (grid.step(cell, side), OPPOSITE[side])}
            left -= near
            area += near
        points = {cell for cell, _ in area}
        for (row, col), side in area:
            down, right = STEPS[side]
            points |= {(row + (down or half) / 2, col + (right or half) / 2) for half in (1, -1)}
        axes = zip(*((y, x, y + x, y - x) for y, x in points), strict=True)
        height, width, rise, fall = (max(axis) - min(axis) for axis in axes)
        if len(area) not in (4 * height * width, 2 * rise * fall):
            return False
    return True


def halves(grid):
    """All fillings in which no triangle turns a white side to the rim, which leaves an acute angle."""
    corners = ["nw", "ne", "se", "sw"]
    options = [
        [None, *(c for c in corners if all(grid.step(cell, OPPOSITE[way]) in grid for way in c))] for cell in grid.cells
    ]
    for picked in product(*options):
        yield {cell: corner for cell, corner in zip(grid.cells, picked, strict=True) if corner}


@reading(
    "shakashaka",
    answers={"triangles": halves},
    boards=[
        {"rows": 2, "cols": 4, "clues": {"blocks": []}},
        {
            "rows": 3,
            "cols": 3,
            "clues": {"blocks": [". . #", ". . .", "# . ."], "numbers": [". . 2", ". . .", ". . ."]},
        },
        {"rows": 3, "cols": 3, "clues": {"blocks": [". . #", ". . .", ". . ."], "numbers": []}},
    ],
)
def shakashaka(grid, numbers, triangles):
    counted = all(len(triangles.keys() & grid.neighbours(cell)) == n for cell, n in told(numbers))
    return counted and white_rectangles(grid, triangles)


def ray(grid, mirrors, cell, way):
    """The mirrors that light meets from a cell on, and where it leaves."""
    met = []
    while cell in grid:
        if cell in mirrors:
            met.append(cell)
            way = _TURNS[mirrors[cell]][way]
        cell = grid.step(cell, way)
    return met, cell


def _entries(grid, clues):
    """The clues beside a board with two rows and two columns or more, by their position and inward direction."""
    found = {}
    for (first, second, *_), value in clues:
        way = next(way for way in STEPS if grid.step(first, way) == second)
        found[grid.step(first, OPPOSITE[way])] = first, way, value
    return found


@reading("paired-lights", within="kin-kon-kan")
def paired_lights(grid, lights, mirrors):
    letters = {place: letter for place, (*_, letter) in _entries(grid, lights).items()}
    ends = [(ray(grid, mirrors, first, way)[1], letter) for first, way, letter in _entries(grid, lights).values()]
    return all(letters.get(end) == letter for end, letter in ends)


@reading("turn-counts", within="kin-kon-kan")
def turn_counts(grid, sides, mirrors):
    return all(n in ("?", len(ray(grid, mirrors, first, way)[0])) for first, way, n in _entries(grid, sides).values())


@reading("lit-mirrors", within="kin-kon-kan")
def lit_mirrors(grid, lights, mirrors):
    met = {cell for first, way, _ in _entries(grid, lights).values() for cell in ray(grid, mirrors, first, way)[0]}
    return met == mirrors.keys()


def _lit(regions, **clues):
    empty = {f"{side}{tail}": [] for side in ("top", "bottom", "left", "right") for tail in ("", "-letter")}
    named = {name.replace("_", "-"): clue for name, clue in clues.items()}
    return {"rows": len(regions), "cols": 3, "clues": empty | named | {"regions": regions}}


@reading(
    "kin-kon-kan",
    boards=[
        _lit(["a a b", "a b b"], top_letter=["A", None, None], bottom_letter=[None, None, "A"]),
        _lit(["a b b", "a c c"], left_letter=["A", "B"], top_letter=["A", "B", None], left=[1, None]),
        _lit(["a b b", "a c c"], left_letter=["A", None], top_letter=[None, None, "A"], left=[3, None]),
    ],
)
def kin_kon_kan(grid, regions, lights, sides, mirrors):
    return (
        all(len(region & mirrors.keys()) == 1 for region in by_label(regions))
        and paired_lights(grid, lights, mirrors)
        and turn_counts(grid, sides, mirrors)
        and lit_mirrors(grid, lights, mirrors)
    )


@reading("no-three-parallel", within="juosan")
def no_three_parallel(grid, bars):
    rows = ([cell, *grid.ray(cell, "s" if bar == "level" else "e")[:2]] for cell, bar in bars.items())
    return not any(len(row) == 3 and len({bars.get(cell) for cell in row}) == 1 for row in rows)


@reading("bar-counts", within="juosan")
def bar_counts(regions, counts, bars):
    def held(cell):
        return [bar for near, bar in bars.items() if regions[near] == regions[cell]]

    return all(n in map(held(cell).count, _RUNS) for cell, n in told(counts))


@reading("juosan", answers={"bars": list(_RUNS)}, clues={"counts": [1, 2, 3, "?"]})
def juosan(grid, regions, counts, bars):
    return no_three_parallel(grid, bars) and bar_counts(regions, counts, bars)


@reading("bar-lengths", within="tatebo-yokobo")
def bar_lengths(grid, numbers, bars):
    def line(cell):
        stops = {near for near in grid.places if bars.get(near) != bars[cell]}
        return [cell, *(near for way in _RUNS[bars[cell]] for near in grid.ray(cell, way, stops))]

    return all(len(numbers.keys() & line(cell)) == 1 and n in ("?", len(line(cell))) for cell, n in numbers.items())


@reading("bar-ends", within="tatebo-yokobo")
def bar_ends(grid, counts, bars):
    def ends(block):
        return sum(bars.get(grid.step(block, way)) == bar for bar, ways in _RUNS.items() for way in ways)

    return all(ends(block) == n for block, n in told(counts))


@reading("tatebo-yokobo", answers={"bars": list(_RUNS)}, clues={"numbers": [1, 2, 3, "?"]}, boards=[Grid(2, 4), HOLED])
def tatebo_yokobo(grid, numbers, counts, bars):
    return bar_lengths(grid, numbers, bars) and bar_ends(grid, counts, bars)
