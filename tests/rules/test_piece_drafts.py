"""What the generator's own rule files for words and pentominoes make of a bare template."""

from collections import Counter

import pytest

import support
from gridrules.analysis.generate.stages import generated
from gridrules.base.budget import Budget
from oracle import Grid


def generate(data):
    return generated(Budget(), support.instance(data), seed=1)


def tokens(layer):
    cells = {(r, c): token for r, row in enumerate(layer, 1) for c, token in enumerate(row.split(), 1)}
    return {cell: token for cell, token in cells.items() if token != "."}


@pytest.mark.parametrize("grid", [Grid(3, 4), Grid(2, 7), Grid(3, 4, hex=True)], ids=str)
def test_each_word_gets_a_connected_region(grid):
    puzzle = generate(grid.instance("word-placement", clues={"words": ["IO", "MARS", "VENUS", "A"]}))
    labels = tokens(puzzle["clues"]["regions"])
    assert sorted(Counter(labels.values()).values()) == [1, 2, 4, 5]
    assert all(len(grid.groups([cell for cell in labels if labels[cell] == label])) == 1 for label in labels.values())


def test_an_island_may_stretch_far_from_its_number():
    puzzle = generate(Grid(1, 16).instance("nurikabe-scrabble", clues={"words": ["IO"]}))
    assert len(tokens(puzzle["solution"]["black"])) == 2
    assert sum(map(int, tokens(puzzle["clues"]["numbers"]).values())) == 14


def test_each_pentomino_meets_two_dots():
    puzzle = generate(Grid(7, 7).instance("touching-pentominoes", params={"pieces": "FUVWX"}))
    parts = tokens(puzzle["solution"]["parts"])
    met = Counter(
        part
        for row, col in puzzle["clues"]["dots"]
        for (r, c), part in parts.items()
        if abs(r - row) == abs(c - col) == 0.5
    )
    assert len(met) == 5
    assert min(met.values()) >= 2


def test_crossword_holds_every_word():
    words = ["MARS", "EARTH", "SATURN", "RHEA"]
    puzzle = generate(Grid(6, 7).instance("crossword-reconstruction", clues={"words": words}))
    rows = [row.split() for row in puzzle["solution"]["letters"]]
    runs = [run for line in [*rows, *zip(*rows, strict=True)] for run in "".join(line).split(".") if len(run) > 1]
    assert sorted(runs) == sorted(words)
