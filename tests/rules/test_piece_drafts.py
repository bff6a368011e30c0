"""What the generator's own rule files make of a bare template."""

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


@pytest.mark.parametrize(
    "genre",
    ["bosanowa", "disconnection", "lohkous", "narrowfence", "slash-pack", "soulmates", "symmetry-area", "tile-city"],
)
def test_a_drafted_puzzle_is_unique_by_the_plain_rules(genre):
    puzzle = generate(Grid(4, 5).instance(genre))
    assert support.solutions(puzzle, plain=True) == {support.key(puzzle["solution"])}


def test_a_scrabble_takes_no_more_words_from_a_pool_than_fit():
    pool = ["MARS", "EARTH", "SATURN", "RHEA", "TITAN", "VENUS", "TRITON", "CERES", "ERIS", "VESTA"]
    puzzle = generate(Grid(7, 7).instance("scrabble") | {"word-pool": pool})
    assert 2 < len(puzzle["clues"]["words"]) < len(pool)


@pytest.mark.long
def test_regions_that_a_search_would_bend_in_vain_are_kept_as_drawn():
    puzzle = generate(Grid(10, 10).instance("number-city"))
    assert min(Counter(tokens(puzzle["clues"]["regions"]).values()).values()) >= 7
