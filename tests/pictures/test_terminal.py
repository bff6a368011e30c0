"""Boards as text, compared whole."""

import subprocess
import sys
from textwrap import dedent

import pytest

from gridrules import InputError, Puzzle, solve
from gridrules.api.drawing import board_text, result_text
from gridrules.render.terminal.screen import Screen, encodable, width
from support import ROOT, write_rules

NAMES = """%! Shade any cells.
%@ genre Names
%@ clue names: labels
%@ answer black: marks
{ black(C) } :- cell(C), not names(C).
"""


def shown(data, solution=None, highlight=(), **options):
    return board_text(Puzzle(data, **options), solution, highlight)


def board(text):
    return dedent(text).strip("\n")


def test_regions_and_parameters():
    data = {"genre": "star-battle", "rows": 2, "cols": 3, "params": {"stars": 1}}
    assert shown(data | {"clues": {"regions": ["a a b", "a b b"]}}, {"stars": ["# . .", ". . #"]}) == board("""
        ┌───────┬───┐
        │ ★   · │ · │
        │   ┌───┘   │
        │ · │ ·   ★ │
        └───┴───────┘
        stars: 1
    """)


def test_lines_run_under_clues():
    data = {"genre": "masyu", "rows": 2, "cols": 3, "clues": {"circles": [". w .", ". . ."]}}
    assert shown(data, {"lines": ["es ew sw", "ne ew nw"]}) == board("""
        ┌───────────┐
        │ ┏━━━○━━━┓ │
        │ ┃       ┃ │
        │ ┗━━━━━━━┛ │
        └───────────┘
    """)


def test_fence():
    data = {"genre": "slitherlink", "rows": 1, "cols": 2, "clues": {"numbers": [". 1"]}}
    assert shown(data, {"fence": ["es sw .", "ne nw ."]}) == board("""
        ┏━━━┓   +
        ┃ · ┃ 1
        ┗━━━┛   +
    """)


def test_a_partial_solution_shows_just_its_parts():
    assert shown({"genre": "shikaku", "rows": 1, "cols": 3}, {"parts": ["1 1 ."]}) == board("""
        ┏━━━━━━━┳───┐
        ┃ ·   · ┃ · │
        ┗━━━━━━━┻───┘
    """)


def test_outside_clues_and_their_highlights():
    clues = {"top": [[1], [], [1, 1]], "left": [[1, "?"], None, [1]]}
    data = {"genre": "nonogram", "rows": 3, "cols": 3, "clues": clues}
    assert shown(data, {"black": ["# . #", ". . .", ". . #"]}, [[0, 2], [1, 0], [2, 0], [3, 1]]) == board("""
                      1
                1 [0] 1
              ┌─────────┐
        [1 ?] │███ · ███│
          [ ] │ ·  ·  · │
            1 │[·] · ███│
              └─────────┘
    """)


def test_a_highlight_covers_no_digit_of_a_corner_clue():
    data = {"genre": "touching-loop", "rows": 2, "cols": 2, "clues": {"corners": ["12"]}}
    assert "[(12) ]" in shown(data, None, [[1.5, 1.5]])


def test_a_wall_inside_a_region():
    data = {"genre": "heyawake", "rows": 1, "cols": 3, "clues": {"regions": ["a a a"], "walls": [[1, 1.5]]}}
    assert shown(data).split("\n")[1] == "│ · │ ·   · │"


def test_even_rows_of_a_hex_board_sit_to_the_right():
    data = {"genre": "hexamine", "rows": 2, "cols": 3, "clues": {"numbers": ["1 . .", ". . ."]}}
    assert shown(data, {"black": [". # #", ". . ."]}) == "1  ███ ███\n  ·   ·   ·"


def test_answers_without_a_board():
    data = {"genre": "abc", "clues": {"sums": {"AB": 3, "BC": 5}}}
    assert shown(data, {"values": {"A": 1}}) == "AB = 3\nBC = 5\nA = 1   B = __   C = __"


def test_clues_differ_from_the_digits_of_the_answer():
    data = {"genre": "candles", "rows": 1, "cols": 2, "clues": {"numbers": ["4 ."]}}
    assert shown(data, {"digits": [". 4"]}).split("\n")[1].split() == ["│", "<4>", "4", "│"]


@pytest.mark.parametrize("label", ["漢字", "x\u0301", "\x1b[2J", "\x9b31m", "\u202eab", "😀"])
def test_labels_neither_escape_nor_bend_the_frame(tmp_path, label):
    data = {"genre": "names", "rows": 2, "cols": 2, "clues": {"names": [f"{label} .", ". a"]}}
    lines = shown(data, rules_path=write_rules(tmp_path, names=NAMES)).split("\n")
    assert all(line.isprintable() for line in lines)
    assert len(set(map(width, lines))) == 1
    assert (label in lines[1]) == label.isprintable()


def test_covering_half_of_a_wide_character_keeps_the_columns():
    screen = Screen()
    screen.put(0, 0, "漢字|")
    screen.put(0, 1, "ab")
    assert (str(screen), width("漢e\u0301")) == (" ab |", 3)


def test_an_encoding_without_box_drawing_gets_ascii():
    assert encodable("┌─┓\n█★·", "latin-1") == "+-+\n#*."
    assert encodable("┌─┓", "utf-8") == "┌─┓"


@pytest.mark.parametrize("place", [[4, 1], [1, -1], [1.25, 1], [1], "ab", None, [float("nan"), 1]])
def test_a_highlight_must_be_a_position(place):
    with pytest.raises(InputError, match=r"highlight: .* is not a position"):
        shown({"genre": "masyu", "rows": 2, "cols": 2}, None, [place])


@pytest.mark.parametrize(
    ("options", "unwanted"), [([], "gridrules.render.svg"), (["--json"], "gridrules.render.sheets")]
)
def test_solving_imports_nothing_heavy(options, unwanted):
    script = "import sys, gridrules.cli; gridrules.cli.main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "solve", "https://puzz.link/p?mashu/2/2/00", *options]
    printed = subprocess.run(command, capture_output=True, encoding="utf-8", check=True, timeout=300).stdout
    assert "unique" in printed
    assert not {"rich", "networkx", "resvg_py", unwanted} & set(printed.split())


def test_empty_cells_get_their_glyph_only_in_a_whole_solution():
    puzzle = Puzzle({"genre": "yin-yang", "rows": 1, "cols": 3, "given": {"black": ["# x ."]}})
    assert "●  ○  ·" in board_text(puzzle, {"black": ["# . ."]})
    assert "●  ○  ○" in result_text(solve(puzzle), 80)


def test_every_character_of_a_bundled_glyph_has_a_stand_in():
    files = (path.read_text(encoding="utf-8") for path in (ROOT / "encodings").rglob("*.lp"))
    glyphs = "".join(line for text in files for line in text.splitlines() if line.startswith("%@ glyph"))
    assert {char for char in encodable(glyphs, "ascii") if not char.isascii()} == set()
