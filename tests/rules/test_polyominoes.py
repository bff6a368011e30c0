"""Tetrominoes, pentominoes and lettered pieces."""

from fractions import Fraction
from itertools import combinations, permutations, product

import pytest
from hypothesis import given, settings

import oracle
import support
from gridrules.base.errors import InputError
from oracle import Grid
from tilings import (
    RANDOMS,
    assert_letters,
    assert_parts,
    beside,
    connected_sets,
    covers,
    labels,
    moved_home,
    points,
    shape,
    turns,
)

DRAWINGS = {
    "F": "#.. ### .#.",
    "I": "# # # # #",
    "L": "#. #. #. ##",
    "N": "#. ## .# .#",
    "P": "## ## #.",
    "T": "#.. ### #..",
    "U": "## #. ##",
    "V": "### #.. #..",
    "W": "##. .## ..#",
    "X": ".#. ### .#.",
    "Y": "#. ## #. #.",
    "Z": "#.. ### ..#",
}
PENTOMINOES = {
    name: frozenset((y, x) for y, row in enumerate(text.split(), 1) for x, mark in enumerate(row, 1) if mark == "#")
    for name, text in DRAWINGS.items()
}
NAMES = {shape(part): name for name, part in PENTOMINOES.items()}
FEW = settings(max_examples=6)


def names(parts):
    return "".join(sorted(NAMES[shape(part)] for part in parts))


@pytest.mark.parametrize("name", PENTOMINOES)
def test_each_pentomino_in_each_orientation(name):
    grid = Grid(5, 4)
    expected = [[part] for part in connected_sets(grid, 5) if names([part]) == name]
    assert_parts(grid, grid.instance("touching-pentominoes", params={"pieces": name}), expected)


@pytest.mark.parametrize("grid", [Grid(1, 10), Grid(5, 2), Grid(3, 5), Grid(4, 4, frozenset({(2, 2)}))])
@FEW
@given(random=RANDOMS)
def test_pentomino_dissection(grid, random):
    tilings = list(covers(grid.cells, connected_sets(grid, 5)))
    pieces = names(random.choice(tilings))
    data = grid.instance("pentomino-dissection", params={"pieces": pieces[::-1]})
    assert_parts(grid, data, [parts for parts in tilings if names(parts) == pieces])


@pytest.mark.parametrize(("pieces", "parts"), [("I", "1 1 1 1 1 2"), ("II", "1 1 1 1 1")])
def test_wrong_set_of_pentominoes(pieces, parts):
    data = Grid(1, len(parts.split())).instance("pentomino-dissection", params={"pieces": pieces})
    assert support.solve(data)["status"] == "none"
    assert set(support.broken(data, {"parts": [parts]})) == {"pentomino-set"}


@pytest.mark.parametrize("grid", [Grid(4, 4), Grid(3, 6, frozenset({(2, 3)}))])
@FEW
@given(random=RANDOMS)
def test_touching_pentominoes(grid, random):
    corners = {point: cells for point, cells in points(grid).items() if len(cells) == 4}

    def dots(parts):
        return [list(point) for point, cells in corners.items() if all(cells & part for part in parts)]

    pairs = [pair for pair in combinations(connected_sets(grid, 5), 2) if not beside(grid, *pair)]
    planted = random.choice(pairs)
    data = grid.instance("touching-pentominoes", clues={"dots": dots(planted)}, params={"pieces": names(planted)})
    assert_parts(grid, data, [pair for pair in pairs if (names(pair), dots(pair)) == (names(planted), dots(planted))])


def test_no_pieces_meet_between_blocks():
    grid = Grid(2, 7, frozenset(Grid(2, 2).cells))
    assert_parts(grid, grid.instance("touching-pentominoes", clues={"dots": [[1.5, 1.5]]}, params={"pieces": "I"}), [])


@pytest.mark.parametrize("grid", [Grid(1, 1), Grid(4, 1), Grid(2, 4), Grid(4, 4), Grid(3, 3, frozenset({(2, 2)}))])
def test_all_dissections_into_tetrominoes(grid):
    tilings = list(covers(grid.cells, connected_sets(grid, 4)))
    unlike = [
        parts
        for parts in tilings
        if not any(shape(a) == shape(b) and beside(grid, a, b) for a, b in combinations(parts, 2))
    ]
    assert_parts(grid, grid.instance("tetrominoes"), tilings)
    assert_parts(grid, grid.instance("tetrominoes", ["unlike-tetrominoes"]), unlike)


@pytest.mark.parametrize("grid", [Grid(3, 4), Grid(3, 3, frozenset({(1, 1)}))])
@FEW
@given(random=RANDOMS)
def test_dot_shares(grid, random):
    touched = {point: cells for point, cells in points(grid).items() if cells - grid.blocks}

    def share(part, dots):
        return sum(Fraction(len(touched[dot] & part), len(touched[dot])) for dot in dots)

    tilings = list(covers(grid.cells, connected_sets(grid, 4)))
    planted = random.choice(tilings)
    dots = []
    while any(share(part, dots) != 1 for part in planted):
        dots = random.sample(list(touched), len(planted))
    data = grid.instance("tetrominoes", ["dot-shares"], {"dots": [list(dot) for dot in dots]})
    assert_parts(grid, data, [parts for parts in tilings if all(share(part, dots) == 1 for part in parts)])


def test_dot_on_a_block_is_refused():
    with pytest.raises(InputError, match="blocks alone"):
        support.solve(Grid(1, 5, frozenset({(1, 5)})).instance("tetromino-dots", clues={"dots": [[1, 1], [1, 5]]}))


def drawn(piece):
    return Grid(6, 6).layer({(row + 1, col + 1): letter for (row, col), letter in piece})


@given(oracle.grids(max_cells=8), RANDOMS)
def test_block_pieces(grid, random):
    labelled = {cell: random.choice("abc") for cell in grid.cells if random.random() < 0.9}
    regions = [[cell for cell in labelled if labelled[cell] == label] for label in sorted(set(labelled.values()))]
    pieces = [random.choice(list(turns({cell: random.choice("AÄ") for cell in region}))) for region in regions]
    if pieces and random.random() < 0.2:
        pieces[0] = moved_home({(row, -col): letter for (row, col), letter in pieces[-1]})

    def fillings(region, piece):
        outline = [cell for cell, _ in moved_home(dict.fromkeys(region))]
        fitting = (turn for turn in turns(dict(piece)) if [cell for cell, _ in turn] == outline)
        return [[(cell, letter) for cell, (_, letter) in zip(region, turn, strict=True)] for turn in fitting]

    expected = [
        dict(entry for filling in choice for entry in filling)
        for order in permutations(pieces)
        for choice in product(*map(fillings, regions, order))
    ]
    clues = {"regions": grid.layer(labelled), "pieces": [drawn(piece) for piece in pieces]}
    assert_letters(grid, grid.instance("block-pieces", clues=clues), expected)


def test_equal_pieces_are_each_used():
    grid = Grid(2, 2)
    clues = {"regions": grid.layer(labels([[(1, 1), (1, 2)], [(2, 1), (2, 2)]])), "pieces": [["A B"], ["B", "A"]]}
    expected = [{"letters": ["A B", "B A"]}, {"letters": ["B A", "A B"]}]
    oracle.assert_solutions(grid.instance("building-blocks", clues=clues), expected)


def test_no_region_stays_without_a_piece():
    grid = Grid(1, 2)
    assert_letters(grid, grid.instance("block-pieces", clues={"regions": ["1 2"], "pieces": [["A"]]}), [])
