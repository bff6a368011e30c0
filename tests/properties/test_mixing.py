"""Mixing two rule sets gives the intersection of their solutions."""

import json
from itertools import product

import pytest

import support
from oracle import Grid
from properties.samples import PUZZLES, each_puzzle, problem_of, solutions_of


def _atom_rule(problem, solutions):
    """A rule that asks for one atom, which some solutions lack if there are several, and those that have it."""
    atoms = {}
    for key in solutions:
        for name, entries in problem.read_solution(json.loads(key)).items():
            for args in problem.answers[name].facts(entries, problem.board):
                atoms.setdefault((name, args), set()).add(key)
    name, args = min(atoms, key=lambda atom: (abs(2 * len(atoms[atom]) - len(solutions)), str(atom)))
    atom = f"p({','.join(map(str, args))})"
    return f"%! It has {atom}.\n%@ answer {name}: {problem.answers[name]} as p\n:- not {atom}.", atoms[name, args]


@each_puzzle
def test_a_genre_mixed_with_itself_and_a_rule(tmp_path, name):
    """Both copies choose the answer, so choices that composed by union would show."""
    data = PUZZLES[name]
    text, expected = _atom_rule(problem_of(data), solutions_of(name))
    mixed = data | {"rules": [*data.get("rules", ()), {"rule": data["genre"], **data.get("params", {})}, "own"]}
    rules = support.write_rules(tmp_path, own=text)
    assert support.solutions(mixed, rules) == expected


ROOMS = ["a a b b", "a a b b", "c c c c"]
# Rule sets with the same answer and no clue layer in common, on one board.
FAMILIES = [
    (
        Grid(3, 4),
        [("yin-yang", {}), ("nurikabe", {"numbers": ["? . . .", ". . . .", ". . . ."]})],
        [
            ("heyawake", {"regions": ROOMS, "counts": [". . . .", ". . . .", "1 . . ."]}),
            ("norinori", {"regions": ROOMS}),
        ],
    ),
    (
        Grid(4, 4),
        [("masyu", {"circles": ["b . . .", *[". . . ."] * 3]}), ("simple-loop", {})],
        [
            ("country-road", {"regions": [*ROOMS, "c c c c"]}),
            ("variable-tapasyu", {"tapa": [*[". . . ."] * 3, ". . . ?"]}),
        ],
    ),
    (
        Grid(4, 4),
        [("skyscrapers", {"top": [2, None, None, 1]})],
        [("sudoku", {}), ("renban", {"regions": ["a a b b", "c c d d", "e e f f", "g g h h"]})],
    ),
]


@pytest.mark.parametrize(("grid", "firsts", "seconds"), FAMILIES, ids=["shading", "loops", "digits"])
def test_two_genres(grid, firsts, seconds):
    alone = {genre: support.solutions(grid.instance(genre, [], clues)) for genre, clues in [*firsts, *seconds]}
    shared = 0
    for (first, clues), (second, more) in product(firsts, seconds):
        both = alone[first] & alone[second]
        assert support.solutions(grid.instance(first, [second], clues | more)) == both, (first, second)
        assert support.solutions(grid.instance(second, [first], clues | more)) == both, (second, first)
        shared += len(both)
    assert shared
