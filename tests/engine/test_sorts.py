"""What rests on the sorts of variables: the refusal of id arithmetic on a torus, and the cells that `check` blames."""

import subprocess
import sys

import pytest

import support
from gridrules import InputError
from gridrules.compose.columns import BOARD_SHAPES
from gridrules.compose.composition import compose
from gridrules.compose.names import board_exports
from gridrules.compose.plan import Mode, Plan, Situation
from gridrules.language.library import Library

FREE = "%! A rule.\n%@ genre Mine\n%@ answer black: marks\n{ black(C) } :- cell(C).\n"
PAIRS = "%! No pair.\n%@ input member: relation 1\n:- member(C), member(C+1)."


def plan(folder, text, shape):
    support.write_rules(folder, mine=FREE + text, pairs=PAIRS)
    return Plan(compose(Library.open(folder), "mine", ()), Situation(shape), Mode())


def test_every_board_predicate_has_its_sorts():
    assert board_exports() == set(BOARD_SHAPES)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (":- black(C), black(C+1).", "mine.lp:5"),
        ("#program redundant. :- black(C), black(C+1).", "mine.lp:5"),
        ("#program plain. :- black(C), black(C+1). #program shortcut. :- black(C), black(C+1).", "mine.lp:5"),
        ("east(1000*Y+X+1) :- at(C,Y,X), black(C).\n:- east(C), black(C).", "mine.lp:5"),
        ("&pairs(black) :- black(C), not black(C+1).", "mine.lp:5"),
        ("&pairs(black).", "pairs.lp:3"),
    ],
)
def test_a_torus_refuses_arithmetic_on_ids(tmp_path, text, place):
    with pytest.raises(InputError, match=f"needs a square board .*{place} computes with cell ids"):
        plan(tmp_path, text, "torus")
    assert plan(tmp_path, text, "hex").steps


@pytest.mark.parametrize(
    "text",
    [
        ":- adj(A,B), A < B, black(A), black(B).",
        "size(N) :- N = #count { C : black(C) }. &pairs(size).",
        "#program shortcut. :- black(C), black(C+1). &pairs(black).",
        "#program setter. :- black(C), black(C+1). &pairs(black).",
    ],
)
def test_a_torus_takes_other_arithmetic(tmp_path, text):
    assert plan(tmp_path, text, "torus").steps


def test_solving_on_a_square_board_infers_no_sorts():
    code = "import sys, support; support.solve({'genre': 'masyu', 'rows': 2, 'cols': 2}); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=support.ROOT / "tests")
    assert "gridrules.engine.session" in done.stdout
    assert "gridrules.compose.sorts" not in done.stdout


def test_a_clue_that_looks_like_a_cell_is_not_blamed():
    empty = [". . . . ."] * 5

    def blamed(clue):
        data = {"genre": "candles", "rows": 5, "cols": 5, "clues": {"numbers": [f"{clue} . . . .", *empty[1:]]}}
        return support.broken(data, {"digits": empty})

    assert blamed(5005) == blamed(7) == {"touching-sums": [[1, 1], [1, 2], [2, 1], [2, 2]]}


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        (":- black(C), N = 2002.", [[1, 1]]),
        ("pair((C,2002)) :- black(C). :- pair(P).", [[1, 1]]),
        ("pair(f(C,g(B))) :- black(C), last(B). :- pair(P).", [[1, 1], [3, 3]]),
        (":- black(C), B = C+1001, not black(B).", [[1, 1], [2, 2]]),
        (":- B = 1000*Y+X, Y = 2, X = 3, not black(B).", [[2, 3]]),
        (":- black(C), line(L,C), L = row(_).", [[1, 1], [1, 2], [1, 3]]),
        (":- around(K,C), last(C), K < C-1000.", [[2, 2], [2, 3], [3, 2], [3, 3]]),
        (":- #count { X : black(X) } = 1, #count { X : X = 2002 } = 1.", [[1, 1]]),
    ],
)
def test_values_are_blamed_by_their_sort(tmp_path, text, cells):
    rules = support.write_rules(tmp_path, mine=FREE + text)
    assert support.broken({"genre": "mine", "rows": 3, "cols": 3}, {"black": ["#..", "...", "..."]}, rules) == {
        "mine": cells
    }


def test_a_given_digit_that_looks_like_a_cell_is_not_blamed(tmp_path):
    rules = support.write_rules(tmp_path, big="%@ genre Big\n%@ answer digits: digits\n{ digits(C,1002) } :- cell(C).")
    data = {"genre": "big", "rows": 1, "cols": 2, "given": {"digits": ["1002 ."]}}
    assert support.broken(data, {"digits": [". ."]}, rules) == {"given": [[1, 1]]}
