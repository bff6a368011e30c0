"""Puzzles that number all cells: along arrows, or along a path that spells a word."""

from itertools import cycle, pairwise

import pytest
from hypothesis import given

import oracle
import support
from oracle import Grid
from tilings import RANDOMS, pick

COMPASS = dict(zip(oracle.RING, ["nw", "n", "ne", "e", "se", "s", "sw", "w"], strict=True))


def paths(grid, moves):
    """Every order of all cells in which each is a move away from the one before."""
    found = [[cell] for cell in grid.cells] or [[]]
    for _ in grid.cells[1:]:
        found = [[*path, cell] for path in found for cell in moves(path[-1]) if cell not in path]
    return found


def numbered(path):
    return {cell: number for number, cell in enumerate(path, 1)}


def some(random, tokens):
    return {cell: token for cell, token in tokens.items() if random.random() < 0.15}


def way(start, end):
    down, right = end[0] - start[0], end[1] - start[1]
    steps = max(abs(down), abs(right))
    return COMPASS.get((down / steps, right / steps)) if steps else None


@given(oracle.grids(), RANDOMS)
def test_arrows_point_to_the_next_number(grid, random):
    planted = random.sample(grid.cells, len(grid.cells))
    for _ in range(200):
        if not all(way(*step) for step in pairwise(planted)):
            random.shuffle(planted)
    arrows = {start: way(start, end) or "n" for start, end in pairwise(planted)}
    arrows |= {cell: random.choice(list(COMPASS.values())) for cell in planted[-1:] if random.random() < 0.5}
    fixed = some(random, numbered(planted))
    orders = paths(grid, lambda start: [end for end in grid.cells if way(start, end) == arrows.get(start, "none")])
    data = grid.instance("from-1-to-25", clues={"arrows": grid.layer(arrows)}, given={"digits": grid.layer(fixed)})
    expected = [{"digits": grid.layer(digits)} for digits in map(numbered, orders) if fixed.items() <= digits.items()]
    oracle.assert_solutions(data, expected)


def zigzags(grid):
    def crosses(path):
        midpoints = [(a[0] + b[0], a[1] + b[1]) for a, b in pairwise(path)]
        return len(set(midpoints)) < len(midpoints)

    ends = grid.cells[:1] + grid.cells[-1:]
    return [path for path in paths(grid, grid.touching) if path[:1] + path[-1:] == ends and not crosses(path)]


def spelt(path, word):
    return dict(zip(path, cycle(word)))


def compare_zigzags(grid, word, letters, digits):
    fixed = {"letters": grid.layer(letters), "digits": grid.layer(digits)}
    expected = [
        {"letters": grid.layer(spelt(path, word)), "digits": grid.layer(numbered(path))}
        for path in zigzags(grid)
        if letters.items() <= spelt(path, word).items() and digits.items() <= numbered(path).items()
    ]
    oracle.assert_solutions(grid.instance("zigzag-path", params={"word": word}, given=fixed), expected)


@given(oracle.grids(), RANDOMS)
def test_zigzag_path(grid, random):
    word, planted = random.choice(["Ő", "AB", "ABA", "ABCDEFGHIJK"]), pick(random, zigzags(grid), grid.cells)
    compare_zigzags(grid, word, some(random, spelt(planted, word)), some(random, numbered(planted)))


@pytest.mark.parametrize("grid", oracle.EDGE_CASES)
def test_zigzag_path_on_empty_boards(grid):
    compare_zigzags(grid, "ABC", {}, {})


@pytest.mark.parametrize(("letters", "valid"), [("A B C", True), ("B C A", False), ("A C B", False)])
def test_zigzag_steps_spell_the_word_without_their_redundant_section(tmp_path, letters, valid):
    folder = support.write_rules(tmp_path, steps="%! Walk.\n%@ genre Steps\n&zigzag_steps.")
    data = Grid(1, 3).instance("steps", params={"word": "ABC"})
    assert (support.broken(data, {"letters": [letters], "digits": ["1 2 3"]}, [folder]) == {}) == valid


def test_number_used_twice_is_at_fault():
    data = Grid(1, 3).instance("from-1-to-25", clues={"arrows": ["e e ."]})
    assert set(support.broken(data, {"digits": ["2 3 3"]})) == {"numbering"}
