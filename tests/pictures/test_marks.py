"""Every support and value has a picture, and what differs looks different."""

import json
from itertools import combinations

import pytest

from gridrules import Puzzle, draw
from gridrules.api.drawing import board_text
from gridrules.board.sites import cell_at
from gridrules.kinds.registry import SUPPORTS, VALUES
from gridrules.language.glyphs import bundled_glyphs
from gridrules.render.sheets import sheet_of
from gridrules.render.views import plain_view
from support import write_rules

TOKENS = {
    "marks": ("marks", ["#"]),
    "numbers": ("numbers ..", [1, -1, 12]),
    "symbols": ("symbols cat star", ["cat", "star"]),
    "directions": ("directions diagonal", ["n", "e", "ne"]),
    "letters": ("letters", ["A", "B"]),
    "labels": ("labels", ["a", "ab"]),
    "flags": ("flags f g none", ["f", "f,g", "none"]),
    "clusters": ("clusters", ["1,2", "12", "0"]),
    "sequences": ("sequences", [[1, 2], [2, 1], [12]]),
    "pointers": ("pointers", ["1,n", "1,e", "2,n"]),
    "shapes": ("shapes", [["##"], ["#", "#"], ["#"]]),
    "words": ("words", ["AB", "BA"]),
}
SLOTS = {
    "cell": [{"at": [1, 1]}, {"at": [2, 2]}],
    "edge": [{"at": [1, 1.5]}, {"at": [1.5, 1]}],
    "vertex": [{"at": [0.5, 0.5]}, {"at": [1.5, 1.5]}],
    "corner": [{"at": [2.5, 1.5]}, {"at": [1.5, 1.5]}],
    "point": [{"at": [1, 1]}, {"at": [1, 1.5]}, {"at": [1.5, 1.5]}],
    "margin": [{"at": [0, 0]}, {"at": [0, 1]}, {"at": [2, 4]}],
    "set": [{"cells": "r1c1 r1c2"}, {"cells": "r1c1 r1c3"}, {"cells": "r1c1"}],
    "path": [{"cells": "r1c1 r1c2 r2c2"}, {"cells": "r2c2 r1c2 r1c1"}, {"cells": "r1c1 r3c2"}],
    "link": [{"ends": ["r1c1", "r2c2"]}, {"ends": ["r1c2", "r2c1"]}, {"ends": ["r1c1", "r1c3"]}],
    "outside": [0, 2],
    "list": [0, 1],
}
SHADING = "%@ answer black: marks\n{ black(C) } :- cell(C).\n"


def own(tmp_path, head, **fields):
    folder = write_rules(tmp_path, own=f"%! Anything.\n%@ genre Own\n{head}")
    return Puzzle({"genre": "own", "rows": 3, "cols": 3} | fields, rules_path=folder)


def layer(support, slot, token):
    if support == "outside":
        return [token if index == slot else None for index in range(3)]
    if support == "list":
        return [token] * (slot + 1)
    return [slot if token == "#" else slot | {"value": token}]


def assert_all_differ(cases):
    """Each case is a puzzle and a solution."""
    for show in (lambda *shown: draw(*shown).svg, board_text):
        seen = {}
        for case in cases:
            assert seen.setdefault(picture := show(*case), case) is case, picture


def marks(puzzle, solution=None):
    return sheet_of(puzzle._problem, plain_view(puzzle._problem, solution)).marks


def test_the_tables_have_every_kind():
    assert (SLOTS.keys(), TOKENS.keys()) == (SUPPORTS.keys(), VALUES.keys())


@pytest.mark.parametrize("role", ["clue", pytest.param("answer", marks=pytest.mark.long)])
@pytest.mark.parametrize("support", SLOTS)
def test_different_entries_give_different_pictures(tmp_path, role, support):
    name = "left" if support == "outside" else "things"
    for value, (words, tokens) in TOKENS.items():
        head = f"%@ {role} {name}: {support} {words}\n{SHADING}"
        if role == "answer":
            arity = own(tmp_path, head.replace("answer", "clue", 1))._problem.kind(name).stored[-1]
            head += f"{name}({','.join('0' * arity)}) :- #false.\n"
        puzzle = own(tmp_path, head)
        layers = [{name: layer(support, slot, token)} for slot in SLOTS[support] for token in tokens]
        cases = [(puzzle, each) if role == "answer" else (puzzle.replace(clues=each), None) for each in layers]
        assert_all_differ([(puzzle, None), *cases])
        if support != "list":
            assert name in {mark.entry.layer for mark in marks(*cases[0]) if mark.entry}, value


@pytest.mark.parametrize("support", [support for support in SLOTS if support != "outside"])
@pytest.mark.parametrize(
    "value", ["marks", *(pytest.param(name, marks=pytest.mark.long) for name in ("numbers", "symbols", "directions"))]
)
def test_layers_of_one_kind_are_told_apart(tmp_path, support, value):
    """Whichever layer has which entry, the picture says so, even when the glyphs run out."""
    names, (words, tokens) = [f"l{index}" for index in range(8)], TOKENS[value]
    puzzle = own(tmp_path, "".join(f"%@ clue {name}: {support} {words}\n" for name in names) + SHADING)
    usual, other = (layer(support, slot, tokens[0]) for slot in SLOTS[support][:2])
    assert_all_differ([(puzzle.replace(clues=dict.fromkeys(names, usual) | {name: other}), None) for name in names])


@pytest.mark.parametrize(
    ("support", "slots"),
    [
        ("set", [{"cells": cells} for cells in ("r1c1 r1c2", "r1c2 r1c3", "r1c1 r1c2 r1c3", "r1c2", "r1c1 r1c3")]),
        ("path", [{"cells": cells} for cells in ("r1c1 r1c2", "r1c2 r1c3", "r1c1 r1c2 r1c3", "r1c2 r2c2")]),
        ("link", [{"ends": ends.split()} for ends in ("r1c1 r1c2", "r1c2 r1c3", "r1c1 r1c3", "r1c2 r3c2")]),
    ],
)
def test_overlapping_entries_stay_apart(tmp_path, support, slots):
    puzzle = own(tmp_path, f"%@ clue things: {support} marks\n{SHADING}")
    chosen = (list(some) for size in (1, 2, 3) for some in combinations(slots, size))
    assert_all_differ([(puzzle.replace(clues={"things": some}), None) for some in chosen])


def test_what_is_given_empty_shows(tmp_path):
    head = (
        f"%@ answer ties: link marks\n%@ answer bars: edge marks\n{{ ties(A,B); bars(A,B) }} :- edge(A,B).\n{SHADING}"
    )
    puzzle = own(tmp_path, head)
    barred = {"ties": {"ends": ["r1c1", "r1c2"]}, "bars": {"at": [1, 1.5]}, "black": {"at": [1, 1]}}
    cases = [(puzzle.replace(given={name: [slot | {"value": "x"}]}), None) for name, slot in barred.items()]
    assert_all_differ([(puzzle, None), *cases])


def test_a_mark_is_plain_data_and_names_its_entry():
    puzzle = Puzzle({"genre": "masyu", "rows": 2, "cols": 2, "clues": {"circles": [". b", ". ."]}})
    (circle,) = (json.loads(json.dumps(mark.to_json())) for mark in marks(puzzle) if mark.primitive == "circle")
    assert (circle["sites"], circle["points"], circle["style"]["fill"]) == ([[1, 2]], [[1.5, 0.5]], "black")
    assert (circle["glyph"], circle["chars"]) == ("black-circle", "●")
    assert circle["entry"] == {"layer": "circles", "slot": [1, 2], "printed": True}


@pytest.mark.parametrize(("glyph", "pen"), [("black-circle", "white"), ("shade", "white"), ("white-circle", "black")])
def test_a_number_contrasts_with_another_layers_ground(tmp_path, glyph, pen):
    head = f"%@ clue spots: marks\n%@ clue numbers: numbers\n%@ draw spots: {glyph}\n{SHADING}"
    puzzle = own(tmp_path, head, clues={"spots": [{"at": [2, 2]}], "numbers": [{"at": [2, 2], "value": 7}]})
    (number,) = (mark for mark in marks(puzzle) if mark.text)
    assert (number.style.pen, number.points) == (pen, ((1.5, 1.5),))


def test_a_digit_does_not_wipe_out_the_head_of_an_arrow(tmp_path):
    head = (
        "%@ clue arrows: path marks\n%@ draw arrows: sum-arrow\n%@ answer digits: digits\n{ digits(C,1) } :- cell(C)."
    )
    found = marks(own(tmp_path, head, clues={"arrows": ["r1c1 r1c2"]}), {"digits": [{"at": [1, 2], "value": 8}]})
    assert [(mark.text, mark.style.halo) for mark in found if mark.entry and mark.entry.layer == "digits"] == [
        ("8", "")
    ]


def test_lines_and_cages_go_on_across_the_seam(tmp_path):
    head = "%@ clue cages: set marks\n%@ answer lines: lines\n{ lines(A,B) } :- edge(A,B).\n"
    puzzle = own(tmp_path, head, board="torus", clues={"cages": ["r3c1 r3c3"]})
    found = marks(puzzle, solution := {"lines": ["w . e", ". . .", ". . ."]})
    assert sorted(mark.points[-1][0] for mark in found if mark.glyph == "line") == pytest.approx([-0.3, 2.5])
    assert sorted(mark.points[0][0] for mark in found if mark.glyph == "line") == pytest.approx([0.5, 3.3])
    cages = [mark for mark in found if mark.glyph == "cage"]
    assert sorted((mark.points[0][0], mark.points[-1][0]) for mark in cages) == [(0, 0), (3, 3)]
    assert board_text(puzzle, solution).split("\n")[1] == "━━╸   ·   ╺━━"


def test_a_line_leaves_the_board(tmp_path):
    puzzle = own(tmp_path, "%@ answer lines: lines rim\n{ lines(A,B) } :- edge(A,B).\n")
    found = [mark for mark in marks(puzzle, {"lines": ["nw . .", ". . .", ". . ."]}) if mark.glyph == "line"]
    assert {mark.sites[1] for mark in found} == {cell_at(0, 1), cell_at(1, 0)}
    assert all(min(mark.points[1]) < 0 for mark in found)


def test_words_stand_in_columns_by_length():
    puzzle = Puzzle({"genre": "letter-pairs", "rows": 1, "cols": 7, "clues": {"words": ["CAT", "AB", "ON"]}})
    assert board_text(puzzle).split("\n")[-2:] == ["words: AB   CAT", "       ON"]


@pytest.mark.long
@pytest.mark.parametrize("support", SLOTS)
def test_any_glyph_can_be_put_on_any_support(tmp_path, support):
    name = "left" if support == "outside" else "things"
    for glyph in map(bundled_glyphs().get, bundled_glyphs().names()):
        if not (glyph.rule or glyph.having("silent")):
            head = f"%@ clue {name}: {support} numbers\n%@ draw {name}: {glyph.name}\n{SHADING}"
            puzzle = own(tmp_path, head, clues={name: layer(support, SLOTS[support][-1], 7)})
            assert ">7<" in draw(puzzle).svg, glyph.name
            assert "7" in board_text(puzzle), glyph.name
