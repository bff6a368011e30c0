"""`fewest` against a listing of all sets of clues, the smallest first."""

from itertools import combinations, product

import pytest

import gridrules
import support
from gridrules.analysis.fewest import bounds
from gridrules.base.budget import Budget


@pytest.fixture(autouse=True)
def symmetries_from_the_start(monkeypatch):
    monkeypatch.setattr(bounds, "TURNS_BEFORE_SYMMETRY", 1)


def board(genre, rows, cols):
    return {"genre": genre, "rows": rows, "cols": cols}


def fewest(data, rules_path=()):
    return bounds.fewest(Budget(), support.instance(data, rules_path))


def is_unique(data, rules_path):
    try:
        return support.count(data, rules_path, plain=True) == 1
    except gridrules.InputError:
        return False


def least_by_listing(data, section, layer, tokens, rules_path=()):
    rows, cols = data["rows"], data["cols"]
    for number in range(rows * cols + 1):
        for places, values in product(combinations(range(rows * cols), number), product(tokens, repeat=number)):
            cells = dict(zip(places, values, strict=True))
            grid = [" ".join(cells.get(row * cols + col, ".") for col in range(cols)) for row in range(rows)]
            if is_unique(data | {section: {layer: grid}}, rules_path):
                return number
    return None


@pytest.mark.parametrize(
    ("data", "section", "layer", "tokens"),
    [
        (board("masyu", 3, 3), "clues", "circles", "wb"),
        (board("slitherlink", 2, 3), "clues", "numbers", "01234"),
        (board("kurodoko", 2, 3), "clues", "numbers", "1234"),
        # In these two a clue makes solutions that the puzzle lacks without it.
        (board("nurikabe", 3, 3), "clues", "numbers", "123456789"),
        (board("shikaku", 2, 3), "clues", "numbers", "123456"),
        ({"rules": ["latin"], "rows": 3, "cols": 3}, "given", "digits", "123"),
    ],
)
def test_the_number_agrees_with_a_listing(data, section, layer, tokens):
    result = fewest(data)
    least = least_by_listing(data, section, layer, tokens)
    assert (result["clues"], result["lower_bound"], result["proved"]) == (least, least, True)
    assert support.count(result["_found"], plain=True) == 1


LOPSIDED = """%! A dot makes its own cell black, and the one to its right white.
%@ genre Lopsided
%@ needs square
%@ clue dots: marks
%@ answer black: marks
{ black(C) } :- cell(C).
:- dots(C), not black(C).
:- dots(C), step(C,e,D), black(D).
"""


def test_a_rule_without_the_boards_symmetries(tmp_path):
    rules = support.write_rules(tmp_path, lopsided=LOPSIDED)
    data = board("lopsided", 2, 3)
    assert fewest(data, rules)["clues"] == least_by_listing(data, "clues", "dots", "#", rules) == 4


def test_no_clues_make_it_unique(tmp_path):
    rules = support.write_rules(tmp_path, lopsided=LOPSIDED.replace("dots(C), not black(C)", "dots(C), first(C)"))
    data = board("lopsided", 1, 3)
    assert least_by_listing(data, "clues", "dots", "#", rules) is None
    assert fewest(data, rules)["status"] == "none"


def test_a_templates_own_clues_count():
    data = {"rules": ["latin"], "rows": 3, "cols": 3, "given": {"digits": ["1 2 .", ". . .", ". . ."]}}
    result = fewest(data)
    assert (result["clues"], result["_found"]["given"]["digits"][0][:3]) == (3, "1 2")


@pytest.mark.parametrize(("genre", "least"), [("sudoku", 4), ("masyu", 2)])
def test_known_numbers(genre, least):
    (result,) = support.json_lines(support.cli("fewest", "-", "--json", stdin=board(genre, 4, 4)).stdout)
    assert (result["clues"], result["lower_bound"], result["proved"]) == (least, least, True)
    assert support.count(result["puzzle"]) == 1


def test_a_limit_gives_bounds_and_no_proof():
    result = gridrules.fewest(gridrules.Puzzle(board("sudoku", 9, 9)), timeout=2)
    assert (result.status, result.proved) == ("timeout", False)
    assert result.lower_bound <= 17 <= (result.clues or 81)


def test_a_sweep_measures_it():
    (row,) = gridrules.sweep({"templates": [{"rules": ["latin"]}], "sizes": [3], "measures": ["fewest"]})
    assert (row["fewest"], row["fewest_at_least"]) == (2, 2)
