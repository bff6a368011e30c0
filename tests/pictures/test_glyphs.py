"""Glyphs and picture sections in users' rule files, and the bundled genres' use of them."""

import json

import pytest

import gridrules
from gridrules import LimitError, Puzzle, RuleError, draw
from gridrules.api.drawing import board_text
from gridrules.board.sites import cell_at
from gridrules.cli import main
from gridrules.language.glyphs import bundled_glyphs
from gridrules.render.sheets import sheet_of
from gridrules.render.views import View
from support import ROOT, write_rules

HEAD = """%! Shade any cells.
%@ genre Own
%@ clue ways: directions
%@ clue signs: edge symbols lt gt
%@ answer black: marks
{ black(C) } :- cell(C), not ways(C), not signs(C,C+1).
"""
ENDLESS = "#program picture.\nn(0).\nn(N+1) :- n(N).\n&draw(dot,1001) :- n(N), N < 0."


def own(tmp_path, lines, **fields):
    return Puzzle({"genre": "own", "rows": 2, "cols": 2} | fields, rules_path=write_rules(tmp_path, own=HEAD + lines))


def drawn(puzzle, glyph, solution=None):
    view = View(puzzle._problem.read_solution(solution), whole=True) if solution else View()
    return [mark for mark in sheet_of(puzzle._problem, view).marks if mark.glyph == glyph]


def sample(genre):
    data = json.loads(next((ROOT / "instances").rglob(f"{genre}/small.json")).read_text(encoding="utf-8"))
    return Puzzle(data), data["solution"]


def test_every_bundled_glyph_can_be_read():
    glyphs = bundled_glyphs()
    assert all(glyphs.get(name).parts for name in glyphs.names())


def test_a_glyph_turns_with_its_direction(tmp_path):
    lines = '%@ glyph pin: turns; line 0,0 .4,0; chars "R" "D" "L" "U"\n%@ draw ways: pin'
    puzzle = own(tmp_path, lines, clues={"ways": ["n e", "s w"]})
    tips = [(round(mark.points[1][0], 3), round(mark.points[1][1], 3)) for mark in drawn(puzzle, "pin")]
    assert tips == [(0.5, 0.1), (1.9, 0.5), (0.5, 1.9), (1.1, 1.5)]
    assert board_text(puzzle).split("\n")[1:3] == ["│ U  R │", "│ D  L │"]


def test_printed_ship_pieces_turn_although_some_symbols_are_no_directions():
    clues = {"fleet": [["#"]], "pieces": ["n e s w", "nw ne se sw"]}
    puzzle = Puzzle({"genre": "battleships", "rows": 2, "cols": 4, "clues": clues})
    assert board_text(puzzle).split("\n")[1:3] == ["│ ▲  ▶  ▼  ◀ │", "│ ◢  ◣  ◤  ◥ │"]


@pytest.mark.parametrize(("at", "char", "tip"), [([1, 1.5], "<", (0.91, 0.5)), ([1.5, 1], "∧", (0.5, 0.91))])
def test_an_inequality_points_at_the_smaller_cell(tmp_path, at, char, tip):
    puzzle = own(tmp_path, "%@ draw signs: lt=less gt=greater", clues={"signs": [{"at": at, "value": "lt"}]})
    assert drawn(puzzle, "less")[-1].points[1] == pytest.approx(tip)
    assert char in board_text(puzzle)


def test_glyphs_are_made_of_others_and_have_conditions(tmp_path):
    lines = '%@ glyph star: star size .5 at .2,0 if n\n%@ glyph star: text "%;" unless n; silent\n%@ draw ways: star'
    polygon, text = drawn(own(tmp_path, lines, clues={"ways": ["n s", ". ."]}), "star")
    assert (polygon.points[0], text.text, text.sites) == (pytest.approx((0.7, 0.33)), "%;", (cell_at(1, 2),))


def test_a_glyph_without_characters_is_named_in_a_terminal(tmp_path):
    lines = "%@ glyph blob: circle .2\n%@ glyph slab: square .2\n%@ draw ways: n=blob s=slab"
    text = board_text(own(tmp_path, lines, clues={"ways": ["n s", ". ."]})).split("\n")
    assert (text[1], text[-1]) == ("│ ◈  ▣ │", "◈ blob   ▣ slab")


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("%@ glyph a: circle", "7: %@ glyph a: 'circle' needs a number"),
        ("%@ glyph a: circle 0", "7: .* must be more than 0"),
        ("%@ glyph a: circle nan", "7: .* is not a number"),
        ("%@ glyph a: circel .3", "7: .* did you mean 'circle'"),
        ("%@ glyph a: polygon 0,0 1,1", "7: .* needs a point"),
        ("%@ glyph a: dot\n%@ glyph a: dot fill pink", "8: .* unknown colour 'pink'"),
        ('%@ glyph a: text "open', "7: .* not a text in double quotes"),
        ("%@ glyph a: b\n%@ glyph b: a", "8: .* 'a' is made of itself"),
        ("%@ glyph A: dot", "7: write a glyph's name in small letters"),
        ("#program picture.\n&draw(blob,C) :- cell(C).", "8: &draw: unknown glyph 'blob'"),
        ("#program picture.\n&draw(G,1001) :- G = blob.", "8: &draw: unknown glyph 'blob'"),
        ("#program picture.\n&draw(dot,9009).", "8: &draw: 9009 is not on or beside the board"),
        ("#program picture.\n&draw(dot,here).", "8: &draw: here is not a place"),
        ("#program picture.\n&draw(dot,edge(1001,2002)).", "8: .* are not neighbours"),
        ("#program picture.\n&draw(dot,C).", "8: unsafe variable C"),
        ("#program picture.\n&draw(dot).", "8: a mark is written"),
        ("#program picture.\n:- black(C).", "8: a picture section only derives"),
        ("&draw(dot,1001).", "7: &draw can only stand in a `picture` section"),
        (":- solved.\n#program picture.\n&draw(dot,1001).", "7: solved/0 is not defined"),
    ],
)
def test_mistakes_name_their_line(tmp_path, lines, message):
    with pytest.raises(RuleError, match=rf"own\.lp:{message}"):
        draw(own(tmp_path, lines))


def test_marks_follow_from_clues_and_from_the_solution(tmp_path):
    lines = """#program picture.
        total(N) :- N = #count { C : black(C) }.
        &draw(star,C) :- cell(C), not ways(C), first(C).
        &draw(frame,set(all,C)) :- black(C).
        &draw(plain,below("Shaded",1),(N," cells")) :- solved, total(N).
    """
    puzzle, solution = own(tmp_path, lines), {"black": [". .", "# #"]}
    assert [mark.style.fill for mark in drawn(puzzle, "star", solution)] == ["black"]
    assert [(mark.sites, mark.style.pen) for mark in drawn(puzzle, "frame", solution)] == [
        ((cell_at(2, 1), cell_at(2, 2)), "pen")
    ]
    assert not drawn(puzzle, "frame")
    assert "Shaded" not in board_text(puzzle, solution)
    assert board_text(puzzle.replace(solution=solution), solution).endswith("\nShaded: 2 cells")


def test_a_hidden_choice_is_drawn_only_with_a_whole_solution(tmp_path):
    lines = "1 { picked(C) : cell(C) } 1.\n:- picked(C), black(C).\n#program picture.\n&draw(star,C) :- picked(C)."
    puzzle = own(tmp_path, lines)
    assert [mark.sites for mark in drawn(puzzle, "star", {"black": ["# #", ". #"]})] == [(cell_at(2, 1),)]
    assert drawn(puzzle, "star") == drawn(puzzle, "star", {"black": ["# #", "# #"]}) == []


def test_a_derived_answer_is_not_given_away(tmp_path):
    lines = "%@ answer ring: marks\nring(C) :- first(C).\nring(B) :- ring(A), next(A,B).\n"
    assert not drawn(own(tmp_path, lines + "#program picture.\n&draw(star,C) :- ring(C)."), "star")


def test_only_what_the_marks_depend_on_is_ground_and_solving_skips_them(tmp_path):
    idle = own(tmp_path, "n(0).\nn(N+1) :- n(N).\n:- n(N), N < 0.\n#program picture.\n&draw(dot,C) :- first(C).")
    assert "•" in board_text(idle)
    assert gridrules.count(own(tmp_path, ENDLESS)).count == 16


def test_a_picture_holds_its_limit(tmp_path, capsys):
    with pytest.raises(LimitError, match="time limit"):
        draw(own(tmp_path, ENDLESS), timeout=0.2)
    (tmp_path / "big.json").write_text('{"genre": "sudoku", "rows": 400, "cols": 400}')
    assert main(["draw", str(tmp_path / "big.json"), "--timeout", "0.1", "-o", str(tmp_path / "big.svg")]) == 3
    assert "time limit" in capsys.readouterr().err
    assert not (tmp_path / "big.svg").exists()


def test_solutions_show_rays_words_and_shading():
    for genre, glyph in [("kagami", "ray"), ("letter-pairs", "frame"), ("japanese-sums", "shade")]:
        puzzle, solution = sample(genre)
        assert not drawn(puzzle.replace(given=None), glyph)
        assert drawn(puzzle, glyph, solution)


@pytest.mark.parametrize(
    ("data", "texts"),
    [
        ({"genre": "antimatter", "clues": {"numbers": ["-4 4"]}}, [("−4", 1), ("4", 2)]),
        ({"genre": "heyawake", "clues": {"regions": ["a a"], "counts": [". 1"]}}, [("1", 1)]),
        ({"genre": "nonogram", "rules": ["coral-clues"], "clues": {"left-runs": [[3, 1]]}}, [("3", 0), ("1", 0)]),
    ],
)
def test_clues_stand_as_an_editor_prints_them(data, texts):
    """Clues on the left are listed from the board outward."""
    marks = sheet_of(Puzzle(data | {"rows": 1, "cols": 2})._problem, View()).marks
    assert [(mark.text, mark.sites[0].col) for mark in marks if mark.text] == texts


def test_an_idle_parameter_has_no_caption():
    puzzle = Puzzle({"genre": "skyscrapers", "rows": 3, "cols": 3})
    assert "parks" not in board_text(puzzle)
    assert board_text(puzzle.replace(params={"parks": 1})).endswith("parks: 1")


@pytest.mark.long
def test_an_endless_picture_leaves_the_verdict_alone(tmp_path, capsys):
    (tmp_path / "in.json").write_text('{"genre": "own", "rows": 1, "cols": 1, "given": {"black": ["#"]}}')
    folder = write_rules(tmp_path, own=HEAD + ENDLESS)
    assert main(["solve", str(tmp_path / "in.json"), "--rules-path", str(folder), "--timeout", "2"]) == 0
    printed = capsys.readouterr()
    assert "unique" in printed.out
    assert "the board cannot be shown" in printed.err
