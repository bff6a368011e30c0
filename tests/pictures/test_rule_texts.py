"""The rules as a booklet prints them."""

import re

import pytest

import gridrules
from gridrules.analysis.keys import KeyWriter
from gridrules.render.instructions import instructions

BOARD = {"rows": 2, "cols": 3}


def text_of(puzzle):
    puzzle = gridrules.load(f"bundled:{puzzle}") if isinstance(puzzle, str) else gridrules.Puzzle(BOARD | puzzle)
    return "\n".join(instructions(puzzle._problem))


@pytest.mark.parametrize(
    ("puzzle", "said", "unsaid"),
    [
        ("masyu/small", "Draw one loop", "cross marks"),
        ("lits/small", "tetromino", "wall"),
        ("japanese-sums-cave/small", "\nCave: ", "non-"),
        ("variable-tapasyu/small", "white circle", "pearl"),
        ("zigzag-path/small", "from the top left cell", "{"),
        ("spiral-galaxies/small", "connected", "{"),
        ("tapa/small", "Every cell with a clue stays white", "0"),
        ({"genre": "tapa", "clues": {"tapa": ["0 . .", ". . ."]}}, "Around a 0", "{"),
        ("starlight/small", "A cross marks", "Words under a cross"),
        ("bosanowa/small", "grey box", "black"),
        ("roller-coaster/small", "\nHakyuu: ", "Nanro"),
        ({"genre": "bonsan", "clues": {"numbers": ["? . .", ". . ."]}}, "a circle without one", "question"),
        ({"genre": "nurikabe", "clues": {"numbers": ["? . .", ". . ."]}}, "A question mark", "{"),
        ({"genre": "skyscrapers"}, "No cell stays empty", "0"),
        ({"genre": "ghost-train", "rules": ["tapa-clues", "black-connected"]}, "connected", "ring"),
        ({"genre": "nanro", "rules": [{"rule": "connected", "layer": "-digits"}]}, "cells without a digit", "non-"),
        ({"genre": "cave", "rules": ["kurodoko"]}, "Cave and Kurodoko have the same black cells", "Clues:"),
    ],
)
def test_a_text_fits_its_puzzle(puzzle, said, unsaid):
    text = text_of(puzzle)
    assert said in text
    assert unsaid not in text


def test_a_mix_says_which_clue_is_whose():
    clues = {"tapa": ["2 . .", ". . ."], "numbers": [". . .", ". . 1"]}
    tapa, nurikabe, _ = text_of({"genre": "tapa", "rules": ["nurikabe"], "clues": clues}).split("\n")
    assert re.fullmatch("Tapa: .* Clues: the numbers in cells .*", tapa)
    assert re.fullmatch("Nurikabe: .* Clues: the numbers in squares .*", nurikabe)


def test_antimatter_prints_the_sign_that_its_text_speaks_of():
    puzzle = {"genre": "antimatter", "clues": {"numbers": [". -4 .", ". . ."]}}
    assert "negative" in text_of(puzzle)
    assert ">−4<" in gridrules.draw(gridrules.Puzzle(BOARD | puzzle)).svg


@pytest.mark.long
def test_every_bundled_puzzle_has_plain_rules_and_a_key():
    for instance in gridrules.read("bundled:"):
        problem = gridrules.Puzzle(instance)._problem
        keys, solution = KeyWriter(problem), problem.read_solution(instance.data.get("solution", {}), partial=True)
        text = " ".join([*instructions(problem), keys.words(solution)])
        assert not re.search(r"[][{}_]|\(s\)|non-non|  ", text), instance.id
        assert keys.asks_common or keys.text(solution, keys.select()), instance.id


@pytest.mark.parametrize(("genre", "is_said"), [("trees", True), ("bosanowa", False), ("tapa-black-holes", False)])
def test_a_key_of_numbers_says_if_clues_do_not_count(genre, is_said):
    puzzle = gridrules.load(f"bundled:{genre}/small")
    words = KeyWriter(puzzle._problem).words(puzzle._problem.read_solution(puzzle.to_json()["solution"]))
    assert ("does not count" in words) == is_said
