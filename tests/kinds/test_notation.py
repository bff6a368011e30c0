"""The ways in which people type layers, and what each must mean."""

import pytest

import gridrules
import support
from gridrules.base.errors import InputError
from gridrules.board.board import Board
from gridrules.board.shapes import HexBoard, Torus
from gridrules.kinds.registry import layer_kind

SQUARE = Board(2, 3)


def canonical(declared, data, board=SQUARE, role="clue", zero_is_blank=False):
    name, *options = declared.split()
    kind = layer_kind(role, name, options, "top")
    return kind.write(kind.read(data, board, zero_is_blank), board)


@pytest.mark.parametrize(
    "row", ["A, A, B", "A, A, B,", "A,A,B", "A;A;B", "A , A , B", "A Ａ B", "ＡＡＢ", "A，A，B", "A\u3000A\u3000B"]
)
def test_separators_and_wide_characters_are_no_part_of_a_label(row):
    assert canonical("regions", [row, "B B B"]) == ["A A B", "B B B"]


@pytest.mark.parametrize(
    ("declared", "typed", "meant"),
    [
        ("numbers", ["１ ？ １２", "1,,3"], ["1 ? 12", "1 . 3"]),
        ("numbers ..", ["−1 . .", [None, "－２", 3.0]], ["-1 . .", ". -2 3"]),
        ("clusters", ["3,1, ., 2", "15 . ?,1"], ["1,3 . 2", "15 . 1,?"]),
        ("clusters 0..8", ["51 . 0", "?1 ? 8"], ["1,5 . 0", "1,? ? 8"]),
        ("outside", "1, ., ３", [1, None, 3]),
        ("outside letters", "a.C", ["A", None, "C"]),
        ("sequences wild", ["1 *", 0, None], [[1, "*"], [], None]),
        ("edge numbers", [{"at": [1.5, 3], "value": 4}, {"at": "r2c1.5"}], [" . .", ". . 4", " ? ."]),
        ("edge marks", [[1, 2.5]], [" . #", ". . .", " . ."]),
        ("edge marks rim", [[0.5, 1], [2, 3.5]], [" # . .", ". . . .", " . . .", ". . . #", " . . ."]),
        ("points edge", [". #", "# . .", ". ."], [[1, 2.5], [1.5, 1]]),
        ("points corner", [". #"], [[1.5, 2.5]]),
        ("vertex numbers", [{"at": [2.5, 0.5], "value": 1}], [". . . .", ". . . .", "1 . . ."]),
        ("path marks", ["r2c1 R1C2"], [{"cells": [[2, 1], [1, 2]]}]),
        (
            "set numbers",
            {"grid": ["a a b", ". . b"], "values": {"a": 3}},
            [{"cells": [[1, 1], [1, 2]], "value": 3}, {"cells": [[1, 3], [2, 3]]}],
        ),
        ("list shapes", ["##/#.", ["#"]], [["# #", "# ."], ["#"]]),
    ],
)
def test_a_form_means(declared, typed, meant):
    assert canonical(declared, typed) == meant


def test_edges_of_other_boards():
    seam = [{"at": [1, 0.5], "value": 1}, {"at": [3.5, 2], "value": 2}]
    assert canonical("edge numbers", seam, Torus(3, 3)) == [" . . 1", ". . .", " . . .", ". . .", " . . .", ". 2 ."]
    slanted = [{"at": [1.5, 1.5], "value": 1}]
    assert canonical("edge numbers", slanted, HexBoard(2, 2)) == slanted
    kind = layer_kind("clue", "edge", ["marks"])
    assert list(kind.facts(kind.read([[1.5, 1.5]], HexBoard(2, 2)), HexBoard(2, 2))) == [(1002, 2001)]


@pytest.mark.parametrize(
    ("declared", "typed", "message"),
    [
        ("edge numbers", [{"at": [1, 1], "value": 1}], r"entry 1: the position \[1, 1\] is not an edge"),
        ("edge numbers", [{"at": [0.5, 1], "value": 1}], "is not an edge"),
        ("edge numbers", [". .", ". .", ". ."], "row 2: has 2 tokens, but needs 3"),
        ("edge symbols w b", [{"at": [1, 1.5]}], "the key 'value' is missing"),
        ("margin numbers", [{"at": [1, 1], "value": 1}], "is not a position just off the board"),
        (
            "numbers",
            [{"at": [1, 1], "value": 1}, {"at": [1, 1], "value": 2}],
            "entry 2: row 1, column 1 is listed twice",
        ),
        ("set numbers", [{"cells": [[1, 1], [1, 1]]}], "a cell is listed twice"),
        ("set numbers", [{"cells": []}], "it has no cell"),
        ("set numbers", {"grid": ["a a a", ". . ."], "values": {"b": 3}}, "no cell has the label 'b'"),
        ("path marks touching", [[[1, 1], [1, 3]]], "row 1, column 3 does not touch the cell before it"),
        ("path marks", [{"cells": [[1, 1], [3, 1]]}], "is off the 2×3 board"),
        ("link marks", [{"ends": [[1, 1], [1, 1]]}], "its two ends are the same"),
    ],
)
def test_a_mistake_is_named(declared, typed, message):
    with pytest.raises(InputError, match=message):
        canonical(declared, typed)


def test_zero_is_a_blank_only_where_it_can_be_no_value(tmp_path):
    text = "%@ genre Own\n%@ answer digits: digits {}\n1 {{ digits(C,{}..2) }} 1 :- cell(C)."
    puzzle = {"genre": "own", "rows": 1, "cols": 2, "given": {"digits": [[0, 1]]}}
    assert support.count(puzzle, support.write_rules(tmp_path, own=text.format("1..", 1))) == 2
    assert support.count(puzzle, support.write_rules(tmp_path, own=text.format("", 0))) == 1


def test_values_may_take_their_symbols_from_letters_in_cells(tmp_path):
    text = "%@ genre Own\n%@ clue letters: letters\n%@ answer values: values\nvalues(L,1) :- letters(_,L)."
    puzzle = gridrules.Puzzle(
        {"genre": "own", "rows": 1, "cols": 2, "clues": {"letters": ["A B"]}},
        rules_path=support.write_rules(tmp_path, own=text),
    )
    result = gridrules.solve(puzzle)
    assert (result.status, result.solutions) == ("unique", ({"values": {"A": 1, "B": 1}},))
    assert gridrules.check(puzzle, result.solutions[0]).valid
    assert support.cli("solve", "-", "--rules-path", tmp_path, stdin=puzzle.to_json()).returncode == 0


def test_a_line_may_leave_the_board_where_its_kind_says_so(tmp_path):
    text = "%@ genre Own\n%@ answer lines: lines rim\n{ lines(A,B) } :- rim_edge(A,B)."
    rules, puzzle = support.write_rules(tmp_path, own=text), {"genre": "own", "rows": 1, "cols": 1}
    assert len(support.solutions(puzzle, rules)) == 16
    assert support.solutions(puzzle | {"given": {"lines": ["nw"]}}, rules) == {support.key({"lines": ["nw"]})}
    assert support.broken(puzzle, {"lines": ["es"]}, rules) == {}


@pytest.mark.parametrize(("section", "layer", "other"), [("clues", "digits", "given"), ("given", "regions", "clues")])
def test_a_layer_in_the_wrong_section_is_pointed_to_the_right_one(section, layer, other):
    with pytest.raises(InputError, match=f"belongs in `{other}`"):
        gridrules.Puzzle({"genre": "sudoku", "rows": 1, "cols": 1, section: {layer: ["1"]}})
