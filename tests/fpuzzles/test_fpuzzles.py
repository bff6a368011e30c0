"""f-puzzles in and out. mixes.jsonl has generated 6x6 puzzles, with counts from a solver that uses no ASP."""

import json
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gridrules
import support
from gridrules import InputError, Puzzle
from gridrules.api.converting import converted
from gridrules.cli import main
from gridrules.formats.fpuzzles import lzstring, read
from gridrules.formats.fpuzzles.constraints import CONSTRAINTS

MIXES = [json.loads(line) for line in Path(__file__).with_name("mixes.jsonl").read_text().splitlines()]
SOLVED = ["1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"]


def board(size=4, cells=(), **keys):
    grid = [[dict(dict(cells).get((row, col), {})) for col in range(1, size + 1)] for row in range(1, size + 1)]
    return {"size": size, "grid": grid, **keys}


def names(text):
    return [f"R{cell[0]}C{cell[1]}" for cell in text.split()]


def written(data):
    return json.loads(converted(Puzzle(data), "fpuzzles-json")[0])


def without_meta(data):
    canonical = Puzzle(data).to_json()
    clues = {name: sorted(layer, key=str) for name, layer in canonical.get("clues", {}).items()}
    return {key: value for key, value in canonical.items() if key != "meta"} | {"clues": clues}


def count(puzzle):
    """Which the puzzle keeps when it is written and read again."""
    counts = {support.count(read(each)) for each in (puzzle, written(read(puzzle)))}
    assert len(counts) == 1
    return counts.pop()


@pytest.mark.parametrize(
    "case",
    [pytest.param(case, id=case["id"], marks=[pytest.mark.long] if i % 6 else []) for i, case in enumerate(MIXES)],
)
def test_a_mix_has_its_count_and_is_written_back(case):
    data = read(case["puzzle"])
    assert support.count(data) == case["count"]
    again = read(converted(Puzzle(data), "fpuzzles")[0])
    assert without_meta(again) == without_meta(data)
    assert "decorations" not in str(again["meta"])


def test_the_mixes_have_every_constraint():
    assert CONSTRAINTS.keys() - {key for case in MIXES for key in case["puzzle"]} == {"lockout"}


@given(st.text() | st.text("ab€😀", max_size=300))
def test_compressed_text_comes_back(text):
    assert lzstring.decompress(lzstring.compress(text)) == text


def test_compression_is_that_of_lz_string():
    assert lzstring.compress("Hello, world") == "BIUwNmD2A0AEDukBOYAmQ==="


@pytest.mark.parametrize("change", [str, quote, lambda data: data.rstrip("=") + "&x=1", lambda data: data + ")."])
def test_a_url_is_read_however_it_is_spelt(change):
    data = lzstring.compress(json.dumps(board(cells={(1, 2): {"value": 3, "given": True}}, title="~?é" * 9)))
    assert gridrules.load(f"f-puzzles.com/?load={change(data)}").to_json()["given"]["digits"][0] == ". 3 . ."


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("https://f-puzzles.com/?id=abc", "only an f-puzzles URL with"),
        ("https://f-puzzles.com/?load=N4IgzglgXgp", "cut short"),
        ("https://f-puzzles.com/?load=N4Ig*zg", "cannot stand"),
        ("https://f-puzzles.com/?load=" + lzstring.compress("[1]"), "expected an object"),
        ("https://f-puzzles.com/?load=" + lzstring.compress("{size"), "the JSON in the URL"),
    ],
)
def test_a_bad_url(url, message):
    with pytest.raises(InputError, match=message):
        gridrules.load(url)


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        (board(thermometers=[]), "unknown key 'thermometers'.*'thermometer'"),
        (board(cells={(2, 3): {"odd": True}}), "grid: row 2, column 3: unknown key 'odd'"),
        (board(renban=[{"lines": [names("11 12")], "value": "2"}]), "renban: entry 1: unknown key 'value'"),
        (board(negative=["difference"]), "negative: unknown value 'difference'"),
        (board(odd=[{"cell": "R5C1"}]), "odd: entry 1: cell: 'R5C1' is off the board"),
        (board(ratio=[{"cells": names("11 22")}]), "expected two neighbours"),
        (board(xv=[{"cells": names("11 12"), "value": v} for v in "XV"]), "xv: entry 2: an earlier entry"),
        (board(killercage=[{"cells": names("11"), "value": "<5"}]), "value: '<5' is not a whole number"),
        (board(xsum=[{"cell": "R0C0", "value": "3"}]), "not beside a row or a column"),
        (board(littlekillersum=[{"cell": "R0C1", "direction": "DL", "value": "3"}]), "with a diagonal"),
        (board(cells={(1, 1): {"region": 1}}), "the region 1 has 5 cells"),
        (board(cells={(1, 1): {"value": 5, "given": True}}), "5 is too large"),
        (board() | {"size": 5}, "grid: has 4 rows, but the size is 5"),
    ],
)
def test_bad_json(puzzle, message):
    with pytest.raises(InputError, match=message):
        read(puzzle)


_JUNK = st.recursive(
    st.sampled_from([None, True, 0, 3, -1, 2.5, "", "X", "DR", ".", "7", "a b", "R1C1", "R1C2", "R0C1", "R9C9"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["cell", "cells", "lines", "value", "values", "direction"]), inner, max_size=3
        )
    ),
    max_leaves=8,
)


@given(st.sampled_from([*CONSTRAINTS, "line", "text", "cage", "circle", "negative", "solution", "grid"]), _JUNK)
def test_junk_is_an_input_error_or_a_valid_instance(key, junk):
    try:
        data = read(board(**{key: [junk]}))
    except InputError:
        return
    assert Puzzle(data).rows == 4


def test_only_what_is_given_restricts():
    entered = {(1, 1): {"value": 1, "centerPencilMarks": [1]}}
    assert count(board(cells=entered)) == 288
    assert count(board(cells={(1, 1): {"givenPencilMarks": [1, 2, 4]}})) == 216


def test_regions():
    cells = [(row, col) for row in range(1, 5) for col in range(1, 5)]
    assert count(board(cells={cell: {"region": None} for cell in cells})) == 576
    assert count(board(cells={cell: {"region": cell[1]} for cell in cells})) == 576
    # One box implies the others.
    assert count(board(cells={cell: {"region": None} for cell in cells if max(cell) > 2})) == 288


def test_a_dot_is_an_exception_to_the_negative_rules():
    cells = {
        (r, c): {"value": int(SOLVED[r - 1].split()[c - 1]), "given": True} for r in (1, 2, 3, 4) for c in (1, 2, 3, 4)
    }
    pairs = "11 12,12 13,13 14,21 22,23 24,31 32,33 34,41 42,42 43,43 44,21 31,24 34".split(",")  # noqa: SIM905
    dots = [{"cells": names(pair)} for pair in pairs]
    assert count(board(cells=cells, nonconsecutive=True, difference=dots[1:], ratio=dots[:1])) == 1
    assert count(board(cells=cells, nonconsecutive=True, difference=dots[1:])) == 0


def test_clues_that_share_a_place():
    both = [{"cells": names("11 12")}]
    assert count(board(difference=both, ratio=both)) == 48
    killers = [{"cell": "R0C2", "direction": way, "value": total} for way, total in (("DL", "1"), ("DR", "7"))]
    pill = {"cells": names("11 12"), "lines": [names("12 22 32 42 43 44")]}
    circle = {"cells": names("12"), "lines": [names("12 23")]}
    digits = [json.loads(each)["digits"] for each in support.solutions(read(board()))]
    digits = [[list(map(int, row.split())) for row in rows] for rows in digits]
    kept = [d for d in digits if (d[0][0], d[0][2] + d[1][3]) == (1, 7)]
    assert count(board(littlekillersum=killers)) == len(kept) > 0
    kept = [d for d in digits if d[0][1] == d[1][2] and 10 * d[0][0] + d[0][1] == d[1][1] + d[2][1] + sum(d[3][1:])]
    assert count(board(arrow=[pill, circle])) == len(kept) > 0


LINE = {"lines": [names("11 12 13")], "outlineC": "#20C020", "width": 0.3}


@pytest.mark.parametrize(
    ("keys", "caveat"),
    [
        ({"title": "Plain", "ruleset": " "}, None),
        ({"line": [LINE], "renban": [{"lines": [names("13 12 11")]}]}, None),
        ({"line": [LINE | {"fromConstraint": "Renban"}]}, "keys alone: decorations (line)"),
        ({"ruleset": "Digits on the line are prime."}, "keys alone: its rule text"),
        ({"cage": [{"cells": names("11 12"), "value": "DR3"}]}, "decorations (cage)"),
        ({"cells": {(1, 1): {"c": "#FF0000"}}}, "decorations (cell colours)"),
        ({"circle": [{"cells": ["R0C1"]}]}, "leave out 1 of the decorations (circle)"),
        ({"lockout": [{"lines": [names("11 12 13")]}]}, "the verdict assumes 2"),
    ],
)
def test_a_result_says_what_it_does_not_cover(keys, caveat):
    found = gridrules.solve(Puzzle(read(board(**keys)))).to_json().get("caveats")
    assert found is None if caveat is None else caveat in " ".join(found)


def test_the_command_line_prints_the_caveat(tmp_path, capsys):
    (path := tmp_path / "p.json").write_text(json.dumps(board(ruleset="More.")))
    main(["count", str(path), "--jobs", "1"])
    assert "covers the puzzle's f-puzzles keys alone" in capsys.readouterr().out


def test_decorations_are_drawn_and_written_back():
    texts = [{"cells": names("22 23"), "value": "a <b>"}, {"cells": ["R0C1"], "value": "out"}]
    keys = {"line": [LINE], "text": texts, "rectangle": [{"cells": names("33")}], "cage": [{"cells": names("41 42")}]}
    data = read(board(cells={(4, 4): {"c": "#FF0000"}}, **keys))
    assert data["clues"]["strokes"][0]["value"] == "green"
    assert without_meta(read(written(data))) == without_meta(data)
    assert ">a &lt;b&gt;<" in gridrules.draw(Puzzle(data)).svg
    assert support.count(data) == 288


@pytest.mark.parametrize(
    "genre", ["sudoku", "diagonal-sudoku", "killer-sudoku", "thermo-sudoku", "futoshiki", "kropki"]
)
def test_a_genre_is_written_with_its_solution(genre):
    data = gridrules.load(f"bundled:{genre}/small").to_json()
    again = read(written(data))
    assert support.solve(again)["solutions"] == (data["solution"],) == (again["solution"],)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"genre": "hakyuu"}, "cannot state the rule"),
        ({"genre": "skyscrapers", "params": {"parks": 1}}, "with empty cells"),
        ({"genre": "skyscrapers", "rules": ["disjoint-groups"]}, "regions that are not those of a Sudoku"),
        ({"rules": ["ripple"]}, "cannot state the rule 'ripple'"),
        ({"rules": ["non-consecutive", "kropki-dots"], "clues": {"dots": [{"at": [1, 1.5], "value": "b"}]}}, "dots"),
        ({"rules": ["killer-cages"], "clues": {"cages": [{"cells": [[1, 1]], "value": 0}]}}, "the sum 0"),
        ({"rules": [{"rule": "entropic-lines", "highest": 9}]}, "highest"),
        ({"given": {"digits": ["x...", "....", "....", "...."]}}, "cannot give x at row 1, column 1"),
    ],
)
def test_what_fpuzzles_cannot_hold_is_refused(fields, message):
    with pytest.raises(InputError, match=message):
        written({"genre": "sudoku", "rows": 4, "cols": 4} | fields)


@pytest.mark.parametrize("twist", ["off-by-one", "liar"])
def test_a_twist_is_not_written(twist):
    cages = [{"cells": [[1, 1], [1, 2]], "value": 4}]
    instance = {"genre": "killer-sudoku", "rows": 4, "cols": 4, "clues": {"cages": cages}}
    puzzle = Puzzle(instance | {"twists": [{"twist": twist, "layer": "cages"}]})
    with pytest.raises(gridrules.InputError, match="cannot state `twists`"):
        converted(puzzle, "fpuzzles")
