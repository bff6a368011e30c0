"""Each shape that a row can give a layer, from a file to JSON and back."""

import tomllib

import pytest

from gridrules.base.errors import InputError
from gridrules.formats.puzzlink.catalog import Type, board_of_file
from gridrules.formats.puzzlink.mapping import require_rules, to_board, to_instance


def mapped(text, row):
    kind = Type("test", tomllib.loads(row) | {"genre": "test"})
    return kind, board_of_file([line.strip() for line in f"pzprv3{text}/".split("/")])[1]


@pytest.mark.parametrize(
    ("text", "row", "expected"),
    [
        (
            "/hashikake/2/3/2 . 3/. . 1/2 2/0 0/0 0 1",
            'clues.n = "clue"\nsolution.x = { from = "line", as = "links", ends = "clue" }',
            [{"ends": [[1, 1], [1, 3]], "value": 2}, {"ends": [[1, 3], [2, 3]], "value": 1}],
        ),
        (
            "/numlin/2/2/. ./. 2/1/0/0 1",
            'clues.n = "clue"\nsolution.x = { from = "line", as = "arrows", start = "clue" }',
            [". w", ". n"],
        ),
        (
            "/numlin/2/2/. ./. ./1/0/0 1",
            'solution.x = { from = "line", as = "paths" }',
            [{"cells": [[1, 1], [1, 2], [2, 2]]}],
        ),
        (
            "/evolmino/2/2/. ./. ./1/0/0 1/. ./. .",
            'clues.x = { from = "arrow", as = "chains" }',
            [{"cells": [[2, 2], [1, 2], [1, 1]]}],
        ),
        (
            "/kouchoku/1/2/. . ./. . ./1/0 0 4 2",
            'solution.x = { from = "segments", as = "segments" }',
            [{"ends": [[0.5, 0.5], [1.5, 2.5]]}],
        ),
        (
            ".3/slalom/2/3/- - o/- . ./0 0/0 0/0 0 0",
            'clues.s = "start"\nclues.x = { from = "gate", as = "sets", straight = true }',
            [{"cells": [[1, 1], [1, 2]], "value": "ew"}, {"cells": [[2, 1]], "value": "ew"}],
        ),
        (
            "/icebarn/1/2/5/6/0 0/2 0 2/0 0/0 0/1 1 1/0 0/0 0",
            'clues.s = { from = "in start=#; out goal=#", as = "values" }\n'
            'solution.x = { from = "line", as = "lines" }',
            ["ew ew"],
        ),
        ("/minarism/2/2/a/0/0 b/. ./. .", 'clues.x = { from = "arrow", on = "edge" }', ["w", ". s", "."]),
        ("/kropki/2/2/1/0/0 0/. ./. .", 'clues.x = { from = "clue", as = "values" }', [{"at": [1, 1.5], "value": "w"}]),
        ("/creek/1/1/. 0/- ./.", 'clues.x = { from = "clue", on = "vertex" }', [". 0", "? ."]),
        ("/nikoji/1/2/2 27/0/", 'clues.x = "{n:[A-Z]-1} {n}; big 27"', ["B big"]),
        ("/balance/1/2/0,3 1,-2/0/", 'clues.w = "{t:*} {t} colour=w"\nclues.x = "{t:*} {t} colour=b"', [". ?"]),
        ("/statuepark/1/1/1/22e/./.", 'clues.x = { from = "bank", as = "pieces" }', [[". #", "# #"]]),
        ("/scrabble/1/1/././1/AB", 'clues.x = { from = "bank", as = "words" }', ["AB"]),
        (
            "/magnets/1/1//. . 1/. . 2/3 4 .",
            'clues.top = "clue"\nclues.left = "clue"\nclues.left-x = { from = "clue", depth = 2 }\n'
            'clues.x = { from = "clue", as = "side", side = "top", depth = 2 }',
            [1],
        ),
        (
            "/fivecells/1/3/. * ./0 1 1 0/0 0 0/0 0 0",
            'clues.h = "hole"\nsolution.x = { from = "cut", as = "parts", without = "hole" }',
            ["1 . 2"],
        ),
        (
            "/parquet/1/3/1 2/. . .",
            'clues.regions = "# border=2"\nclues.x = { from = "# border=1; # border=2", as = "regions" }',
            ["1 2 3"],
        ),
        ("/tawa/2/2/0/1 ./.", 'layout = "bricks"\nclues.n = "clue"\nclues.x = "hole"', [". .", ". #"]),
        ("/tawa/2/2/2/1 ./. 2", 'layout = "bricks"\nclues.h = "hole"\nclues.x = "clue"', [". 1 .", ". 2 ."]),
        ("/tawa/2/2/3/1 ./. . 2", 'layout = "bricks"\nclues.h = "hole"\nclues.x = "clue"', [". 1 .", ". . 2"]),
    ],
)
def test_shapes(text, row, expected):
    kind, board = mapped(text, row)
    instance = to_instance(kind, board, True)
    assert "rules" not in instance
    assert (instance.get("clues", {}) | instance.get("solution", {}))["x"] == expected
    assert not to_board(kind, instance, {}, True).differences(board)


def test_a_line_from_nowhere_is_stray():
    kind, board = mapped("/numlin/1/2/. ./1/", 'solution.x = { from = "line", as = "arrows", start = "clue" }')
    instance = to_instance(kind, board, True)
    assert (instance["rules"], instance["solution"]) == (["no-stray-lines"], {"x": [". ."], "stray-lines": ["e w"]})


def test_a_layer_may_not_add_to_another():
    kind, _ = mapped("/numlin/1/1/./", 'clues.n = "{n} {n}"\nclues.rings = "# ?; # {n}"')
    with pytest.raises(InputError, match=r"clues.rings at \[1, 1\]"):
        to_board(kind, {"rows": 1, "cols": 1, "clues": {"n": ["1"]}}, {}, False)


@pytest.mark.parametrize(
    ("instance", "reason"),
    [({"rules": ["a"]}, "params.full"), ({"params": {"full": True}}, "'a' too"), ({"rules": ["a", "b"]}, "rule 'b'")],
)
def test_constants_and_rules_must_be_those_of_the_type(instance, reason):
    kind = Type("test", {"rules": ["a"], "params": {"full": True}})
    require_rules(kind, {"rules": ["a"]}, {"full": True})
    with pytest.raises(InputError, match=reason):
        require_rules(kind, instance, {"full": False})
