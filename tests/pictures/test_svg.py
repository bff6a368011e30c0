"""Pictures, read back as XML and as pixels."""

import io
import json
import sys
from functools import partial
from xml.etree import ElementTree

import pytest
import resvg_py
from matplotlib.image import imread

import gridrules
from gridrules import InputError, Puzzle, RuleError, draw
from gridrules.api.drawing import board_text
from gridrules.board.board import Board
from gridrules.board.sites import cell_at
from gridrules.kinds.ellipses import fitting_curve
from gridrules.render.svg import canvas
from gridrules.render.svg.painter import COLOURS, PALE
from gridrules.render.svg.picture import side_by_side
from gridrules.render.terminal.screen import encodable
from support import ROOT, write_rules

SVG = "{http://www.w3.org/2000/svg}"
OWN = """%! Mark any cells.
%@ genre Own
%@ clue names: labels
%@ clue pets: symbols cat dog
%@ clue numbers: numbers
%@ answer black: marks
%@ answer red: marks
%@ answer digits: digits
{ black(C); red(C); digits(C,1) } :- cell(C), not names(C), not pets(C), not numbers(C).
"""
ICONS = [
    *("star", "cloud", "tent", "tree", "ship", "lamp", "mine", "crossing", "dot", "cross", "moon", "sun", "slash"),
    *("backslash", "white-circle", "black-circle", "grey-circle", "ring", "circled", "squared"),
]
NURIKABE = {"genre": "nurikabe", "rows": 2, "cols": 2, "clues": {"numbers": ["2 .", ". ."]}}


def texts(picture):
    return [element.text for element in ElementTree.fromstring(picture.svg).iter(SVG + "text")]


def colour_at(picture, row, col):
    """Of a board that has nothing above it or to its left."""
    pixels = imread(io.BytesIO(picture.png()))
    y, x = (round(((place - 0.5) * canvas.CELL + 30) * 0.8) for place in (row, col))
    return "#" + "".join(f"{round(part * 255):02x}" for part in pixels[y, x][:3])


def own(tmp_path, lines="", **fields):
    return Puzzle({"genre": "own", "rows": 1, "cols": 2} | fields, rules_path=write_rules(tmp_path, own=OWN + lines))


@pytest.mark.long
@pytest.mark.parametrize("genre", [entry.name for entry in gridrules.genres()])
def test_every_layer_of_every_genre_shows(genre):
    data = json.loads((ROOT / "instances" / genre / "small.json").read_text(encoding="utf-8"))
    puzzle, solution = Puzzle(data), data["solution"]
    canonical = puzzle.to_json()
    for show in (lambda *shown: draw(*shown).svg, board_text):
        whole = show(puzzle, solution)
        for name in solution:
            assert show(puzzle, {key: layer for key, layer in solution.items() if key != name}) != whole, name
        # Other layers stand on blocks or in grids, and a spiral may be the default one.
        for name in canonical.get("clues", {}).keys() - {"blocks", "grids", "spiral", "sums", "equations"}:
            fewer = puzzle.replace(clues={key: layer for key, layer in canonical["clues"].items() if key != name})
            assert show(fewer) != show(puzzle), name
    assert (
        encodable(board_text(puzzle, solution), "ascii").isascii() or not json.dumps(data, ensure_ascii=False).isascii()
    )
    assert ElementTree.fromstring(draw(puzzle, solution).svg).tag == SVG + "svg"


def test_shading_and_highlights_land_in_their_cells():
    picture = draw(Puzzle(NURIKABE), {"black": [". #", ". ."]}, highlight=[[2, 1]])
    colours = [colour_at(picture, *cell) for cell in [(1, 2), (2, 1), (2, 2)]]
    assert colours == [COLOURS["shade"], PALE["alert"], "#ffffff"]


def test_a_planet_is_white_in_its_lit_quarters():
    picture = draw(Puzzle({"genre": "starlight", "rows": 1, "cols": 1, "clues": {"planets": ["ne,se"]}}))
    quarters = [colour_at(picture, 1 + down, 1 + right) for down in (-0.15, 0.15) for right in (-0.15, 0.15)]
    assert quarters == [COLOURS["black"], "#ffffff", COLOURS["black"], "#ffffff"]


def test_mirrors_lean_the_right_way():
    picture = draw(Puzzle({"genre": "kagami", "rows": 1, "cols": 2}), {"mirrors": ["up down"]})
    assert [colour_at(picture, 0.75, col) for col in (0.75, 1.25, 1.75, 2.25)] == [
        *("#ffffff", COLOURS["pen"]),
        *(COLOURS["pen"], "#ffffff"),
    ]


@pytest.mark.parametrize(("genre", "layer", "glyph"), [("sudoku", "regions", "boxes"), ("magic-spiral", "spiral", "")])
def test_an_absent_layer_is_drawn_as_its_default(genre, layer, glyph):
    rows = ["a a b b"] * 2 + ["c c d d"] * 2 if glyph else ["1 2 3 4", "12 13 14 5", "11 16 15 6", "10 9 8 7"]
    bare = Puzzle({"genre": genre, "rows": 4, "cols": 4})
    assert board_text(bare) == board_text(bare.replace(clues={layer: rows}))
    assert "├" in board_text(bare)


@pytest.mark.parametrize(
    ("rows", "cols"), [(2, 2), (2, 5), (5, 2), (3, 3), (4, 6), (6, 4), (5, 5), (3, 6), (6, 3), (1, 3)]
)
def test_the_default_spiral_is_that_of_the_rule(tmp_path, rows, cols):
    rules = (
        "%! X.\n%@ genre Own\n%@ answer place: digits\n&spiral_order.\nplace(C,I) :- order(I,C).\n%@ draw place: none"
    )
    bare = Puzzle({"genre": "own", "rows": rows, "cols": cols}, rules_path=write_rules(tmp_path, own=rules))
    (solution,) = gridrules.solve(bare).solutions
    assert board_text(bare) == board_text(bare.replace(clues={"spiral": solution["place"]}))


def test_parameters_stand_under_the_board():
    rules = [{"rule": "group-sizes", "sizes": [1, 3]}, {"rule": "forbidden-pattern", "pattern": ["# x"]}]
    found = texts(draw(Puzzle({"genre": "ghost-train", "rules": rules, "rows": 2, "cols": 2})))
    assert found == ["Group sizes:", "1, 3", "Forbidden pattern:"]


def test_galaxies_bear_the_letters_of_the_key():
    data = {"genre": "spiral-galaxies", "rows": 1, "cols": 3, "clues": {"centers": [[1, 3], [1, 1.5]]}}
    assert texts(draw(Puzzle(data))) == ["B", "A"]


def test_results_draw_what_they_found():
    puzzle = Puzzle(NURIKABE)
    both = draw(gridrules.solve(puzzle))
    assert texts(both) == ["Solution 1", "2", "Solution 2", "2"]
    assert COLOURS["alert"] in both.svg
    shared = draw(puzzle, {"black": [". .", ". #"]})
    assert draw(gridrules.common(puzzle)).svg == side_by_side([shared], ["Common to all solutions"]).svg
    checked = gridrules.check(puzzle, wrong := {"black": [". #", "# #"]})
    cells = [cell for violation in checked.violations for cell in violation.cells]
    assert cells
    assert draw(checked).svg == draw(puzzle, wrong, highlight=sorted(set(cells))).svg


def test_notebooks_get_a_picture_or_else_text(tmp_path):
    puzzle = Puzzle(NURIKABE)
    assert puzzle._repr_mimebundle_()["image/svg+xml"] == draw(puzzle)._repr_mimebundle_()["image/svg+xml"]
    assert ">2 solutions<" in gridrules.count(puzzle)._repr_mimebundle_()["image/svg+xml"]
    (failed,) = gridrules.batch("solve", [gridrules.Instance({"genre": "nothing"})], jobs=1)
    assert list(failed._repr_mimebundle_()) == ["text/plain"]
    assert "unknown glyph" in own(tmp_path, "%@ draw red: blob")._repr_mimebundle_()["text/plain"]


def test_text_is_escaped(tmp_path):
    label = "</text><script>&\"'\x07"
    picture = draw(own(tmp_path, id="<a>\x00", clues={"names": [f"{label} ."]}))
    assert texts(picture)[0] == label.replace("\x07", "\\x07")
    assert ElementTree.fromstring(picture.svg).find(SVG + "title").text == "<a>\\x00"


def test_layers_share_a_cell_and_are_named(tmp_path):
    puzzle = own(tmp_path, clues={"names": ["Z ."], "numbers": ["7 ."]})
    picture = draw(puzzle, {"black": ["# ."], "red": ["# ."], "digits": ["1 ."]})
    written = list(ElementTree.fromstring(picture.svg).iter(SVG + "text"))
    assert [element.text for element in written] == ["Z", "7", "1", "black", "red"]
    assert len({(element.get("x"), element.get("y")) for element in written[:3]}) == 3


def test_every_icon_can_be_declared(tmp_path):
    for glyph in ICONS:
        puzzle = own(tmp_path, f"%@ draw pets: cat={glyph}", clues={"pets": ["cat dog"]})
        assert "cat" not in texts(draw(puzzle))
        assert draw(puzzle).svg != draw(puzzle.replace(clues={"pets": [". dog"]})).svg
        assert board_text(puzzle).split("\n")[1].split()[1] not in ("cat", "dog", "·")


def test_the_outermost_file_chooses_the_glyph(tmp_path):
    folder = write_rules(tmp_path, mine="%! Mine.\n%@ genre Mine\n%@ draw lamps: star\n&akari.\n")
    assert "★" in board_text(Puzzle({"genre": "mine", "rows": 1, "cols": 1}, rules_path=folder), {"lamps": ["#"]})


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("red: clowd", "unknown glyph 'clowd'; did you mean 'cloud'"),
        ("red: spiral", "'spiral' needs values"),
        ("red: diagonals", "draws the board, not a layer"),
        ("reed: star", "there is no such layer; did you mean 'red'"),
        ("pets: cow=star", "unknown token 'cow'"),
        ("pets: arrow", "an arrow needs one of n, ne"),
        ("red: star dot", "cannot both stand for the whole layer"),
        ("digits: 1=path", "stands for the whole layer"),
    ],
)
def test_a_wrong_draw_line_names_its_line(tmp_path, line, message):
    with pytest.raises(RuleError, match=rf"own\.lp:10: %@ draw.*{message}"):
        draw(own(tmp_path, f"%@ draw {line}"))


@pytest.mark.parametrize(
    ("offsets", "fits"),
    [
        ([(-1, 0), (1, 0), (0, -1), (0, 1)], True),
        ([(-1, 0), (1, 0), (0, -1), (0, 1), (0, 2), (0, -2)], True),
        ([(-1, 0), (1, 0), (0, -1), (0, 1), (2, 0)], True),
        ([(-1, 0), (1, 0), (0, -1), (0, 1), (1, -1), (-1, 1)], True),
        ([(0, 1), (2, 2)], False),
    ],
)
def test_an_ellipse_passes_through_its_cells_and_no_others(offsets, fits):
    curve = fitting_curve(cell_at(4, 4), tuple(cell_at(4 + down, 4 + right) for down, right in offsets), Board(7, 7))
    assert (curve is not None) == fits
    if fits:
        off_the_lines = ((x, y) for x, y in curve if min(abs(x % 1 - 0.5), abs(y % 1 - 0.5)) > 0.003)
        assert {(round(y), round(x)) for x, y in off_the_lines} == set(offsets)


def test_saving_goes_by_the_suffix(tmp_path):
    picture = draw(Puzzle(NURIKABE))
    picture.save(tmp_path / "a.svg")
    picture.save(tmp_path / "a.PNG")
    assert (tmp_path / "a.svg").read_text(encoding="utf-8") == picture.svg
    assert (tmp_path / "a.PNG").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(InputError, match=r"must end in \.svg or \.png"):
        picture.save(tmp_path / "a.gif")


def test_png_never_loses_text_silently(tmp_path, monkeypatch):
    picture = draw(Puzzle(NURIKABE))
    assert picture.png() != draw(Puzzle(NURIKABE | {"clues": {"numbers": ["3 .", ". ."]}})).png()
    # No font has this sign of an ancient script but those made for it.
    with pytest.raises(InputError, match="needs a font with the character"):
        draw(own(tmp_path, clues={"names": ["\U00018b00 ."]})).png()
    monkeypatch.setattr(resvg_py, "svg_to_bytes", partial(resvg_py.svg_to_bytes, skip_system_fonts=True))
    with pytest.raises(InputError, match="PNG needs a font: install"):
        picture.png()
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    with pytest.raises(InputError, match=r"gridrules\[png\]"):
        picture.png()


def test_areas_get_borders_only_in_a_solution(tmp_path):
    solution = {"digits": ["1 2 2"], "black": [". . ."], "red": [". . ."]}
    puzzle = own(tmp_path, "%@ draw digits: areas", cols=3, given={"digits": ["1 2 ."]})
    assert board_text(puzzle).split("\n")[1].split() == ["│", "1", "2", "·", "│"]
    assert board_text(puzzle, solution).split("\n")[1].split() == ["│", "1", "┃", "2", "2", "│"]


def test_pentominoes_are_printed_as_shapes():
    puzzle = Puzzle({"genre": "pentomino-dissection", "rows": 2, "cols": 5, "params": {"pieces": "PU"}})
    assert board_text(puzzle).split("\n")[-2:] == ["pieces: ██████   ██  ██", "        ████     ██████"]
    assert draw(puzzle).svg.count(COLOURS["tint"]) == 10


def test_a_knob_does_not_turn_the_star_on_it_white():
    puzzle = gridrules.load("bundled:seiza/small")
    assert 'stroke="#fff"' not in gridrules.draw(puzzle, puzzle.to_json()["solution"]).svg


def test_a_ships_end_is_turned_and_not_named():
    def drawn(piece):
        clues = {"fleet": [["# #"]], "pieces": [f"{piece} .", ". ."]}
        return gridrules.draw(gridrules.Puzzle({"genre": "battleships", "rows": 2, "cols": 2, "clues": clues})).svg

    assert ">n<" not in drawn("n")
    assert drawn("n") != drawn("w")
