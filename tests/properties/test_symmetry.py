"""Turning or mirroring a puzzle keeps its count wherever the genre is symmetric."""

import pytest

import support
from properties.samples import PUZZLES, each_of, problem_of, solutions_of
from properties.symmetries import MIRROR, TRANSPOSE, transformed

SYMMETRIES = {
    "mirrored": [MIRROR],
    "transposed": [TRANSPOSE],
    "turned": [TRANSPOSE, MIRROR],
    "flipped": [TRANSPOSE, MIRROR, TRANSPOSE],
    "upside-down": [TRANSPOSE, MIRROR] * 2,
}
# Their words and runs read to the right and down, or their path starts at the top left.
READING_ORDER = {
    "kakuro",
    "kakuro-ned",
    "tri-place",
    "nurikabe-scrabble",
    "scrabble",
    "crossword-reconstruction",
    "zigzag-path",
}
# Things fall, or rest on each other.
GRAVITY = {"aquarium", "cojun", "dosun-fuwari", "stostone", "tawamurenga"}


def symmetries_of(data):
    problem = problem_of(data)
    layers = problem.composition.layers
    # Words fill their regions row by row, and the default spiral runs clockwise from the top left.
    if data["genre"] == "word-placement" or ("spiral" in layers and "spiral" not in problem.clues):
        return []
    if data["genre"] in GRAVITY:
        return ["mirrored"] if problem.board.shape == "square" else []
    if problem.board.shape == "hex":
        return ["flipped" if problem.board.rows % 2 else "upside-down"]
    return ["transposed"] if data["genre"] in READING_ORDER else ["transposed", "turned"]


@each_of(name for name, data in PUZZLES.items() if "rows" in data)
def test_a_symmetry_keeps_the_count(name):
    if not (symmetries := symmetries_of(PUZZLES[name])):
        pytest.skip("the rules have no symmetry")
    counts = {way: support.count(transformed(PUZZLES[name], SYMMETRIES[way])) for way in symmetries}
    assert counts == dict.fromkeys(symmetries, len(solutions_of(name)))


def test_a_quarter_turn_moves_cells_directions_and_sides():
    data = {"genre": "yajilin", "rows": 1, "cols": 3, "rules": ["line-counts"]}
    turned = transformed(data | {"clues": {"arrows": ["1,e . ."], "top": [0, 1, None]}}, SYMMETRIES["turned"])
    assert turned["clues"] == {"arrows": ["1,s", ".", "."], "right": [0, 1, None]}
