"""Answer keys. Each puzzle here is made unique by `given` or by its size, so its key can be read off."""

import pytest

from gridrules import InputError, Puzzle, RuleError, answer_key, load
from gridrules.base.names import alphabetic
from support import write_rules

FIXED = """%! The first cell holds a 1 and is black, and so is the second.
%@ genre Fixed
%@ answer digits: digits
%@ answer black: marks
digits(C,1) :- first(C).
black(C) :- at(C,1,1..2).
"""
RING = {"rows": 3, "cols": 4, "given": {"lines": ["es ew sw x", "ns x ns x", "ne ew nw x"]}}
MASYU = RING | {"genre": "masyu"}


def fixed(tmp_path, key, cols=3):
    folder = write_rules(tmp_path, fixed=f"{FIXED}%@ key {key}\n")
    return Puzzle({"genre": "fixed", "rows": 2, "cols": cols}, rules_path=folder)


def test_turns():
    assert answer_key(Puzzle(MASYU)) == "LILX, IXIX, LILX"
    assert answer_key(Puzzle(MASYU), [2, 1]) == "IXIX, LILX"


def test_first_column_keeps_the_last_digit():
    columns = [1, 3, 5, 7, 9, 11, 2, 4, 6, 8, 10]
    stars = [" ".join("#" if col == star else "." for col in range(1, 12)) for star in columns]
    data = {"genre": "binary-stars", "rows": 11, "cols": 11, "given": {"stars": stars}}
    assert answer_key(Puzzle(data)) == "13579124680"


def test_contents_skip_empty_cells_and_an_empty_row_is_x():
    clues = {"numbers": ["4 . .", ". . ."], "words": ["AB"]}
    data = {"genre": "nurikabe-scrabble", "rows": 2, "cols": 3, "clues": clues}
    assert answer_key(Puzzle(data | {"given": {"letters": [". . .", ". A ."]}})) == "X, AB"


def test_galaxies_are_lettered_in_reading_order():
    data = {"genre": "spiral-galaxies", "rows": 2, "cols": 2, "clues": {"centers": [[2, 2], [1.5, 1], [1, 2]]}}
    assert answer_key(Puzzle(data)) == "BA, BC"
    assert [alphabetic(index) for index in (0, 25, 26, 27, 701, 702)] == ["A", "Z", "AA", "AB", "ZZ", "AAA"]


def test_the_first_listed_layer_gives_a_cell_its_mark(tmp_path):
    assert answer_key(fixed(tmp_path, "marks digits=B black=O")) == "BOX, XXX"


@pytest.mark.parametrize(
    ("data", "rows", "message"),
    [
        ({"genre": "masyu", "rows": 2, "cols": 3}, None, "has several solutions"),
        ({"genre": "masyu", "rows": 1, "cols": 3}, None, "has no solution"),
        (MASYU, [4], "no row 4: the board has rows 1 to 3"),
        (MASYU, [0], "no row 0"),
        (MASYU, ["1"], "no row '1'"),
        (MASYU, [], "at least one row"),
    ],
)
def test_refusals(data, rows, message):
    with pytest.raises(InputError, match=message):
        answer_key(Puzzle(data), rows)


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("content digits", "did you mean 'contents'"),
        ("contents", "needs 1 layer"),
        ("contents digit", "no answer layer 'digit'"),
        ("turns black", "needs lines, but 'black' has marks"),
        ("marks black", "LAYER=LETTER"),
    ],
)
def test_a_wrong_key_line_names_its_file(tmp_path, key, message):
    with pytest.raises(RuleError, match=rf"fixed\.lp.*key.*{message}"):
        answer_key(fixed(tmp_path, key))


def test_galaxies_reuse_letters_past_z():
    centers = [[1, col] for col in range(1, 29)]
    key = answer_key(Puzzle({"genre": "spiral-galaxies", "rows": 1, "cols": 28, "clues": {"centers": centers}}))
    assert key == "ABCDEFGHIJKLMNOPQRSTUVWXYZAB"


@pytest.mark.parametrize(
    ("data", "key"),
    [
        ({"genre": "shikaku", "rows": 1, "cols": 5, "clues": {"numbers": ["2 . . . 3"]}}, "23"),
        ({"genre": "slitherlink", "rows": 1, "cols": 2, "clues": {"numbers": ["4 ."]}}, "41"),
        ({"genre": "fillomino", "rows": 1, "cols": 12, "given": {"digits": ["12" + " ." * 11]}}, "2" * 12),
        ({"genre": "yajilin", "rows": 2, "cols": 3, "clues": {"arrows": [". . 1,s", ". . ."]}}, "LLX, LLB"),
        ({"genre": "abc", "clues": {"sums": {"AAB": 5}}}, "2 1"),
        ({"genre": "minesweeper", "rows": 1, "cols": 3, "ask": "common", "clues": {"numbers": ["1 . ."]}}, "r1c2"),
    ],
    ids=lambda each: each["genre"] if isinstance(each, dict) else "",
)
def test_the_default_key_follows_from_the_answer(data, key):
    assert answer_key(Puzzle(data)) == key


def test_columns_follow_the_rows():
    assert answer_key(Puzzle(MASYU), [2], cols=[1]) == "IXIX, LIL"


def test_a_sheets_key_has_only_the_cells_of_its_grids():
    puzzle = load("bundled:roller-coaster/small")
    assert answer_key(puzzle, [2, 9]) == "41231, 3421, HS"
