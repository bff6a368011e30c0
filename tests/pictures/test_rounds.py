"""The command round, on puzzles that are small enough to read their keys off."""

import html
import json
import re

import pypdf
import pytest

import gridrules
from gridrules import InputError
from gridrules.cli import main

SQUARE = {"genre": "nurikabe", "rows": 2, "cols": 2}
ONE = SQUARE | {"id": "secret-id", "clues": {"numbers": ["1 .", ". ."]}, "meta": {"seed": 987654}}
OTHER = SQUARE | {"clues": {"numbers": [". .", ". 1"]}}
EXAMPLE = SQUARE | {"clues": {"numbers": [". 1", ". ."]}}
TWO = SQUARE | {"clues": {"numbers": ["2 .", ". ."]}}
NONE = SQUARE | {"clues": {"numbers": ["5 .", ". ."]}}


def entry(puzzle, **fields):
    return {"puzzle": puzzle, "points": 10, "example": False} | fields


def made(*entries, **fields):
    return gridrules.make_round({"title": "Trial", "puzzles": list(entries)} | fields, jobs=1)


def words(page):
    return " ".join(html.unescape(re.sub(r"<style.*?</style>|<svg.*?</svg>|<[^>]*>", " ", page, flags=re.S)).split())


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(entries, *options):
        (tmp_path / "round.json").write_text(json.dumps({"title": "Trial", "puzzles": entries}))
        status = main(["round", "round.json", "-o", "out", "--jobs", "1", *options])
        return status, capsys.readouterr().err, sorted(path.name for path in tmp_path.glob("out/*"))

    return command


def test_the_booklets_have_points_rules_once_an_example_and_keys():
    result = made(entry(ONE, example=EXAMPLE), entry(OTHER, points=2.5, example=EXAMPLE, key={"rows": [1]}), time=45)
    instructions, puzzles, solutions = (words(page) for page in result.html.values())
    assert result.keys == ("XO, OO", "OO")
    assert "Time: 45 minutes Puzzles: 2 Total: 12.5 points" in instructions
    assert instructions.count("exactly one number") == puzzles.count("exactly one number") == 1
    assert "Example answer: OX, OO" in instructions
    assert re.findall(r"Row \d", puzzles) == ["Row 1", "Row 2", "Row 1"]
    assert "1. Nurikabe 10 XO, OO 2. Nurikabe 2.5 OO" in solutions


def test_nothing_but_the_solutions_booklet_gives_a_solution_away():
    pages = made(entry(ONE | {"solution": {"black": [". #", "# #"]}}, example=EXAMPLE)).html
    for name in ("instructions", "puzzles"):
        assert not re.search("XO, OO|secret-id|987654", pages[name])
    assert pages["puzzles"].count("<svg") == 1
    fills = {name: set(re.findall('fill="(#.*?)"', page)) for name, page in pages.items()}
    assert fills["puzzles"] < fills["solutions"], "only the solution has shaded cells"
    with pytest.raises(InputError, match="example: it has the solution of puzzle 2"):
        made(entry(ONE, example=OTHER), entry(OTHER, example=OTHER))


def test_a_bundled_example_is_never_a_puzzle_of_the_round():
    result = made(entry("bundled:masyu/small", example=True))
    example = re.search("Example answer: (.*)", words(result.html["instructions"]))[1]
    assert example != result.keys[0]


def test_the_default_key_is_no_word_of_the_list():
    words_in_list = gridrules.load("bundled:nurikabe-scrabble/competition").to_json()["clues"]["words"]
    assert set(made(entry("bundled:nurikabe-scrabble/competition")).keys[0].split(", ")).isdisjoint(words_in_list)


def test_the_editors_words_stay_text():
    odd = '</style><script>"x" & {{ 1 }}'
    fields = dict.fromkeys(("title", "author", "note", "heading", "text"), odd)
    pages = made(entry(ONE, **fields), title=odd, notes=[odd]).html
    assert not any("<script" in page for page in pages.values())
    assert odd in words(pages["puzzles"])
    assert "exactly one number" not in words(pages["puzzles"])


def test_booklets_are_grey():
    colours = re.findall(r"#([0-9a-f]{6})\b", made(entry("bundled:sudoku/small")).html["solutions"])
    assert colours
    assert all(colour == colour[:2] * 3 for colour in colours)


def test_lines_that_differ_in_colour_bear_its_letter():
    clues = {"whispers": [{"cells": [[1, 1], [1, 2]]}], "renbans": [{"cells": [[4, 2], [4, 3]]}]}
    given = {"digits": ["1 3 2 4", "2 4 1 3", "3 1 4 2", "4 2 3 ."]}
    puzzle = {"genre": "sudoku", "rules": ["whispers", "renban-lines"], "rows": 4, "cols": 4}
    page = made(entry(puzzle | {"clues": clues, "given": given})).html["puzzles"]
    assert {"g", "p", "g = green", "p = purple"} <= set(re.findall(">([^<]*)</text>", page))


def test_a_number_in_which_puzzles_differ_is_a_letter():
    text = words(made(entry("bundled:star-battle/small"), entry("bundled:star-battle/competition")).html["puzzles"])
    assert text.count("Place N stars") == 1
    assert re.findall(r"N = \d", text) == ["N = 1", "N = 2"]


def test_every_unsound_puzzle_is_named_and_nothing_written(run):
    status, error, files = run([entry(TWO), entry(ONE), entry(NONE)])
    assert (status, files) == (1, [])
    assert "puzzle 1: the puzzle has several solutions" in error
    assert "puzzle 3: the puzzle has no solution" in error


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ({"puzzle": ONE}, "'points' is missing"),
        (entry(ONE, point=3), "did you mean 'points'"),
        (entry(ONE, key={"rows": [3]}), "round.json: puzzle 1: key: there is no row 3"),
        (entry("absent.json"), "round.json: puzzle 1: absent.json"),
        (entry("bundled:masyu"), "holds 2 instances"),
    ],
)
def test_bad_input_writes_nothing(run, bad, message):
    status, error, files = run([bad])
    assert (status, files) == (2, [])
    assert message in error


def test_a_known_key_row_is_warned_of(run):
    status, error, files = run([entry(ONE | {"given": {"black": [". .", "# #"]}}, key={"rows": [2]})])
    assert (status, files) == (0, ["instructions.html", "puzzles.html", "solutions.html"])
    assert "puzzle 1: row 2 of the key is known before the puzzle is solved" in error


@pytest.mark.long
@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_pdf_files_have_the_papers_size(run, tmp_path, paper, size):
    status, _, files = run([entry(ONE)], "--pdf", "--paper", paper)
    cover, sheet = pypdf.PdfReader(tmp_path / "out" / "puzzles.pdf").pages
    assert (status, len(files)) == (0, 6)
    assert (round(cover.mediabox.width), round(cover.mediabox.height)) == size
    assert "exactly one number" in " ".join(sheet.extract_text().split())


@pytest.mark.long
def test_a_character_without_a_font_is_not_printed_as_a_box(run):
    status, error, files = run([entry(ONE, title="\U0001b170")], "--pdf")
    assert (status, files) == (2, [])
    assert "no installed font has" in error
