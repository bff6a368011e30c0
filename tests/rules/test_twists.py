"""A twisted puzzle has the solutions of all its possible true clues together."""

import json
import re
from itertools import combinations, permutations, product

import pytest

import gridrules
import support
from gridrules.analysis.explain.explanation import explanation_of
from gridrules.analysis.generate.stages import generated
from gridrules.base.budget import Budget

# Each has a field for every twisted number, the printed numbers, and a number that no true one exceeds.
CASES = {
    "cells": ('{"genre": "minesweeper", "rows": 2, "cols": 3, "clues": {"numbers": ["@ . .", ". @ ?"]}}', [1, 2], 6),
    "sums": (
        '{"genre": "candles", "rows": 3, "cols": 3, "clues": {"numbers": [". . .", ". @ .", "@ . ."]}}',
        [13, 6],
        17,
    ),
    "negative": (
        '{"genre": "antimatter", "rows": 2, "cols": 3, "clues": {"numbers": ["@ . .", ". . @"]}}',
        [-2, 1],
        -3,
    ),
    "corners": (
        '{"genre": "transposed-turning-loop", "rows": 4, "cols": 4, "clues": {"corners": ["@ . .", ". @ .", ". . ."]}}',
        [3, 3],
        5,
    ),
    "regions": (
        '{"genre": "heyawake", "rows": 2, "cols": 3,'
        ' "clues": {"regions": ["a a b", "a a b"], "counts": ["@ . @", ". . ."]}}',
        [1, 0],
        5,
    ),
    "outside": (
        '{"genre": "skyscrapers", "rows": 3, "cols": 3,'
        ' "clues": {"top": ["@", null, null], "left": [null, "@", null]}}',
        [2, 1],
        4,
    ),
    "pointers": (
        '{"genre": "yajilin", "rows": 3, "cols": 4, "clues": {"arrows": ["@,e . . .", ". . . .", "@,n . . ."]}}',
        [1, 0],
        4,
    ),
    "given": (
        '{"genre": "sudoku", "rows": 4, "cols": 4, "given": {"digits": ["@ . . .", ". @ . .", "....", "...."]}}',
        [1, 3],
        5,
    ),
    "clusters": (
        '{"genre": "ghost-train", "rules": ["tapa-clues"], "rows": 2, "cols": 4,'
        ' "clues": {"tapa": [". @,@ . .", ". . . @"]}}',
        [2, 2, 2],
        6,
    ),
    "sequences": ('{"genre": "nonogram", "rows": 2, "cols": 5, "clues": {"left": [["@", "@"], ["@"]]}}', [2, 1, 0], 5),
    "edges": ('{"genre": "own", "rows": 1, "cols": 3, "clues": {"gaps": ["@ @"]}}', [1, 2], 7),
    "sets": (
        '{"genre": "own", "rows": 1, "cols": 3,'
        ' "clues": {"cages": [{"cells": "r1c1 r1c2", "value": "@"}, {"cells": "r1c3", "value": "@"}]}}',
        [4, 2],
        7,
    ),
}
OWN = """%! Edges and cages tell sums.
%@ genre Own
%@ clue gaps: edge numbers
%@ clue cages: set numbers
%@ answer digits: digits
1 { digits(C,1..3) } 1 :- cell(C).
:- gaps(A,B,N), digits(A,V), not digits(B,N-V).
:- cages(S,N), #sum { V,C : cages(S,in,C), digits(C,V) } != N.
"""
SINGLE = [name for name in CASES if name not in ("clusters", "sequences")]


@pytest.fixture
def rules(tmp_path):
    return support.write_rules(tmp_path, own=OWN)


def filled(case, values, twist=None, **params):
    values = iter(values)
    data = json.loads(re.sub("@", lambda _: str(next(values)), CASES[case][0]))
    layers = [name for part in ("clues", "given") for name in data.get(part, ()) if name != "regions"]
    return data | ({"twists": [{"twist": twist, "layer": layers, **params}]} if twist else {})


def numbers(case):
    most = CASES[case][2]
    return range(min(most, 0), abs(most) + 1)


def union(case, readings, rules):
    """Clues that the genre refuses have no solution, and a 0 that it takes for a blank is no number."""
    found = set()
    for values in readings:
        try:
            puzzle = gridrules.Puzzle(filled(case, values), rules_path=rules)
        except gridrules.InputError:
            continue
        if 0 not in values or case not in ("given", "outside"):
            found |= support.solutions(puzzle.to_json(), rules)
    return found


def assert_twisted(data, expected, rules):
    assert expected
    assert support.solutions(data, rules) == support.solutions(data, rules, plain=True) == expected
    assert support.broken(data, json.loads(min(expected)), rules) == {}
    again = gridrules.Puzzle(data, rules_path=rules).to_json()
    assert gridrules.Puzzle(again, rules_path=rules).to_json() == again
    assert support.count(again, rules) == len(expected)


@pytest.mark.parametrize("case", CASES)
def test_off_by_one(case, rules):
    printed = CASES[case][1]
    readings = product(*((number - 1, number + 1) for number in printed))
    assert_twisted(filled(case, printed, "off-by-one"), union(case, readings, rules), rules)


@pytest.mark.parametrize(
    ("case", "letters"),
    [
        *((case, "AB") for case in SINGLE if case != "sums"),
        pytest.param("sums", "AB", marks=pytest.mark.long),
        *(
            ("cells", "XX"),
            ("given", "XY"),
            ("clusters", "BAA"),
            ("clusters", "AAB"),
            ("sequences", "ABA"),
            ("sequences", "AAB"),
        ),
    ],
)
def test_cipher(case, letters, rules):
    distinct = sorted(set(letters))
    keys = (dict(zip(distinct, values, strict=True)) for values in permutations(numbers(case), len(distinct)))
    expected = union(case, ([key[letter] for letter in letters] for key in keys), rules)
    assert_twisted(filled(case, letters, "cipher"), expected, rules)


def lies(case, liars):
    printed = CASES[case][1]
    for wrong in combinations(range(len(printed)), liars):
        yield from product(
            *([n for n in numbers(case) if n != own] if index in wrong else [own] for index, own in enumerate(printed))
        )


@pytest.mark.parametrize("case", SINGLE)
def test_liar(case, rules):
    assert_twisted(filled(case, CASES[case][1], "liar"), union(case, lies(case, 1), rules), rules)


@pytest.mark.parametrize(
    ("case", "params"), [("cells", {"liars": 2}), ("cells", {"per": "row"}), ("regions", {"per": "region"})]
)
def test_two_liars(case, params, rules):
    assert_twisted(filled(case, CASES[case][1], "liar", **params), union(case, lies(case, 2), rules), rules)


def test_a_column_without_a_clue_has_no_liar():
    assert support.count(filled("cells", [1, 2], "liar", per="column")) == 0


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (filled("clusters", [1, 1, 1], "liar"), "needs clues of one number"),
        (filled("cells", [1, 1], "liar", per="region"), "there are no regions"),
        (filled("corners", [1, 1], "liar", per="row"), "a clue lies in none"),
        (filled("cells", [1, 1], "liar", lairs=2), "twists: entry 1: the twist 'liar' has no parameter 'lairs'"),
        (filled("cells", [1, 1], "liar", liars="x"), "twists: entry 1: liars"),
        (filled("cells", [1, 1], "lier"), "unknown twist 'lier'; did you mean 'liar'"),
        (filled("cells", [1, 1], "connected"), "is no twist"),
        (filled("cells", [1, 1]) | {"rules": ["liar"]}, "belongs in `twists`"),
        (filled("cells", [1, 1]) | {"twists": ["liar", "cipher"]}, "has a twist already"),
        (
            filled("regions", [1, 1]) | {"twists": [{"twist": "liar", "layer": "regions"}]},
            "has no numbers; these have: counts",
        ),
        (filled("cells", "AB", "liar"), "'A' is not a whole number"),
    ],
)
def test_a_twist_that_cannot_mean_anything_is_refused(data, message):
    with pytest.raises(gridrules.InputError, match=message):
        support.solve(data)


def test_numbers_without_a_bound_need_one(tmp_path):
    text = "%@ genre Own\n%@ clue powers: numbers\n%@ unbounded powers\n%@ answer digits: digits\n"
    text += "1 { digits(C,1..3) } 1 :- cell(C).\n:- powers(C,N), digits(C,V), N != 10**V."
    rules, data = (
        support.write_rules(tmp_path, own=text),
        {"genre": "own", "rows": 1, "cols": 1, "clues": {"powers": ["A"]}},
    )
    with pytest.raises(gridrules.InputError, match="tell the greatest true one as `most`"):
        support.count(data | {"twists": ["cipher"]}, rules)
    assert support.count(data | {"twists": [{"twist": "cipher", "most": 1000}]}, rules) == 3


def test_the_rules_say_what_the_twist_does_and_check_blames_a_rule():
    data = filled("cells", [1, 2], "liar", per="row")
    assert (
        gridrules.Puzzle(data).rules[-1].sentence.startswith("Each row has exactly 1 number clue with a wrong number.")
    )
    assert support.broken(data, {"black": [". # .", ". . ."]}).keys() & {"liar", "mine-clues"}


@pytest.mark.parametrize(
    ("genre", "twist"), [*product(["minesweeper", "sudoku"], ["off-by-one", "liar"]), ("minesweeper", "cipher")]
)
def test_twisted_puzzles_are_generated_and_explained(genre, twist):
    puzzle = generated(Budget(), support.instance({"genre": genre, "rows": 4, "cols": 4, "twists": [twist]}), 1)
    assert support.solutions(puzzle, plain=True) == {support.key(puzzle["solution"])}
    explained = explanation_of(Budget(), support.instance(puzzle))
    assert (explained["redundant"], twist in explained["redundant_rules"]) == ((), False)


def test_the_examples_of_the_page_hold(tmp_path):
    page = (support.ROOT / "docs" / "twists.md").read_text(encoding="utf-8")
    rules = support.write_rules(tmp_path, doubled=re.search(r"```prolog\n(.*?)```", page, re.DOTALL)[1])
    examples = list(map(json.loads, re.findall(r"```json\n(.*?)```", page, re.DOTALL)))
    assert [support.count(data, rules) for data in examples] == [data["expect"]["count"] for data in examples] == [1, 6]


def test_only_a_solution_shows_the_true_clue():
    data = {
        "genre": "minesweeper",
        "rows": 2,
        "cols": 2,
        "twists": ["off-by-one"],
        "clues": {"numbers": ["4 .", ". ."]},
    }
    puzzle = gridrules.Puzzle(data)
    pictures = gridrules.draw(puzzle), gridrules.draw(gridrules.solve(puzzle))
    assert [sorted(re.findall(r">(\d)</text>", picture.svg)) for picture in pictures] == [["4"], ["3", "4"]]


def test_a_link_that_cannot_hold_the_twist_is_refused():
    with pytest.raises(gridrules.InputError, match="twists"):
        gridrules.to_puzzlink(gridrules.Puzzle(filled("cells", [1, 2], "liar")))
