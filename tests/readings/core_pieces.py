"""The shared rules that speak of parts. A part may have any shape, and a cell may lie in none."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import networkx as nx

from opinions.choices import partitions
from oracle import Grid
from readings import distinct, reading, told
from tilings import beside, connected_sets, covers, shape, sides, turns

PENTOMINOES = {"P": ["###", "##."], "U": ["#.#", "###"], "L": ["####", "#..."], "I": ["#####"]}
STRIPS = [Grid(2, 4).instance(None, ["tetrominoes"]), Grid(4, 4).instance(None, ["tetrominoes"])]


def _is_rectangle(part):
    height, width = sides(part)
    return len(part) == height * width


def _is_bar(part, length):
    return len(part) == length and 1 in sides(part) and max(sides(part)) == length


def _covers(grid, parts):
    return sum(map(len, parts)) == len(grid.cells)


def _small_partitions(grid):
    return covers(set(grid.cells), [part for size in (1, 2, 3) for part in connected_sets(grid, size)])


SMALL_PARTS = {"parts": _small_partitions}


def all_numbers(tokens):
    return {"numbers": lambda random, grid: grid.layer({cell: random.choice(tokens) for cell in grid.cells})}


@reading("separate-parts")
def separate_parts(grid, parts):
    return not any(beside(grid, *pair) for pair in combinations(parts, 2))


@reading(
    "domino-tiling",
    boards=[Grid(2, 3), Grid(3, 3, frozenset({(2, 2)}), torus=True)],
    answers=SMALL_PARTS,
)
def domino_tiling(grid, parts):
    return _covers(grid, parts) and all(len(part) == 2 for part in parts)


@reading("tetrominoes", boards=[Grid(2, 4)], answers={"parts": partitions})
def tetrominoes(grid, parts):
    return _covers(grid, parts) and all(len(part) == 4 for part in parts)


@reading("bars")
def bars(grid, parts):
    return _covers(grid, parts) and all(_is_bar(part, 2) or _is_bar(part, 3) for part in parts)


@reading("rectangles")
def rectangles(grid, parts):
    return _covers(grid, parts) and all(map(_is_rectangle, parts))


@reading("one-number-each")
def one_number_each(numbers, parts):
    return all(len(part & numbers.keys()) == 1 for part in parts if _is_rectangle(part))


@reading("rectangle-areas")
def rectangle_areas(numbers, parts):
    return all(any(c in part and _is_rectangle(part) and len(part) == n for part in parts) for c, n in told(numbers))


@reading("rectangle-sums")
def rectangle_sums(numbers, parts):
    rectangular = [part for part in parts if _is_rectangle(part)]
    return all(any(cell in part and sum(sides(part)) == n for part in rectangular) for cell, n in told(numbers))


@reading("half-turns")
def half_turns(grid, centers, parts):
    def holds(part):
        own = [center for center in centers if part.intersection(grid.around(center))]
        return len(own) == 1 and part == {(2 * own[0][0] - row, 2 * own[0][1] - col) for row, col in part}

    touched = [set(product({int(y), int(y + 0.5)}, {int(x), int(x + 0.5)})) for y, x in centers]
    return all(map(holds, parts)) and all(any(cells <= part for part in parts) for cells in touched)


@reading("pentomino-set", params={"pieces": ["P", "U", "I", "L"]})
def pentomino_set(parts, pieces):
    def drawn(rows):
        return frozenset((y, x) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#")

    return Counter(map(shape, parts)) == Counter(shape(drawn(PENTOMINOES[name])) for name in pieces)


@reading("unlike-tetrominoes", hosts=STRIPS)
def unlike_tetrominoes(grid, parts):
    pairs = combinations([part for part in parts if len(part) == 4], 2)
    return not any(shape(first) == shape(second) and beside(grid, first, second) for first, second in pairs)


@reading("dot-shares")
def dot_shares(grid, dots, parts):
    def share(part, dot):
        return len(part.intersection(grid.around(dot))) / ((1 + 2 * (dot[0] % 1)) * (1 + 2 * (dot[1] % 1)))

    return all(sum(share(part, dot) for dot in dots) == 1 for part in parts if len(part) == 4)


def _faces(numbers, parts):
    return [[numbers[cell] for cell in part] for part in parts if len(part) == 2]


@reading("distinct-dominoes", clues=all_numbers([0, 0, 0, 1, 1, "?"]))
def distinct_dominoes(numbers, domino):
    parts = domino if isinstance(domino, list) else nx.connected_components(domino)
    return distinct(tuple(sorted(face)) for face in _faces(numbers, parts) if "?" not in face)


@reading("domino-set", params={"max": [0, 1]}, clues=all_numbers([0, 0, 1, "?"]))
def domino_set(numbers, parts, max):
    wanted = list(combinations_with_replacement(range(max + 1), 2))
    faces = _faces(numbers, parts)
    if len(faces) != len(wanted):
        return False
    options = [product(*(range(max + 1) if n == "?" else [n] for n in face)) for face in faces]
    return any(sorted(tuple(sorted(face)) for face in chosen) == wanted for chosen in product(*options))


@reading("pill-values", params={"pills": [[1], [2], [1, 2]]}, clues=all_numbers([0, 0, 1, 1, "?"]))
def pill_values(numbers, parts, pills):
    def values(part):
        least = sum(numbers[cell] for cell in part if numbers[cell] != "?")
        return [n for n in pills if n >= least] if "?" in map(numbers.get, part) else [least]

    found = [values(part) for part in parts if _is_bar(part, 3)]
    return any(sorted(chosen) == sorted(pills) for chosen in product(*found))


@reading(
    "block-pieces",
    boards=[{"rows": 2, "cols": 3, "clues": {"regions": ["a a b", "a . b"]}}],
    clues={"pieces": lambda *_: [["A B", "B ."], ["A B"]]},
    answers={"letters": [None, "A", "B"]},
)
def block_pieces(regions, pieces, letters):
    def kind(marks):
        return min(turns(marks))

    def read(rows):
        return {(y, x): mark for y, row in enumerate(rows) for x, mark in enumerate(row.split()) if mark != "."}

    if letters.keys() != regions.keys():
        return False
    shown = [{cell: letters[cell] for cell in regions if regions[cell] == label} for label in set(regions.values())]
    return Counter(map(kind, shown)) == Counter(kind(read(piece)) for piece in pieces)
