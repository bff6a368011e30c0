"""A typed 0 is a blank where it can never be a value, and a Tapa clue needs no commas."""

import pytest

import gridrules
import support

# Genres whose digits start at 1.
FROM_ONE = """candles candles-yin-yang capsules diagonal-sudoku double-block easy-as-123 fillomino from-1-to-25
futoshiki hakyuu hakyuu-hitori japanese-sums japanese-sums-cave kakuro kakuro-ned killer-sudoku kropki magic-spiral
masyu-magic-spiral nanro numbered-snake renban roller-coaster skyscrapers sudoku tapa-black-holes thermo-sudoku trees
zigzag-path""".split()  # noqa: SIM905


def canonical(**data):
    return gridrules.Puzzle(data).to_json()


def all_zeros(genre):
    data = gridrules.load(f"bundled:{genre}/small").to_json()
    return canonical(**data | {"given": {"digits": [[0] * data["cols"]] * data["rows"]}})


@pytest.mark.parametrize("genre", FROM_ONE)
def test_a_given_zero_is_a_blank(genre):
    assert "given" not in all_zeros(genre)


@pytest.mark.parametrize("genre", ["orbits", "skyscrapers-pedestrians"])
def test_a_zero_stays_where_it_is_a_digit(genre):
    assert set("".join(all_zeros(genre)["given"]["digits"])) == {"0", " "}


@pytest.mark.parametrize(
    "rows", [["0010", "0002", "0000", "0203"], [[0, 0, 1, 0], [0, 0, 0, 2], [0] * 4, [0, 2, 0, 3]]]
)
def test_a_sudoku_typed_with_zeros(rows):
    assert support.solve({"genre": "sudoku", "rows": 4, "cols": 4, "given": {"digits": rows}})["status"] == "unique"


@pytest.mark.parametrize(("genre", "kept"), [("skyscrapers", None), ("easy-as-123", None), ("double-block", 0)])
def test_a_zero_beside_the_board(genre, kept):
    assert canonical(genre=genre, rows=4, cols=4, clues={"top": [0, 2, 0, 0]})["clues"]["top"] == [kept, 2, kept, kept]


@pytest.mark.parametrize(
    ("genre", "params", "clue"),
    [("tapa", {}, "1,5"), ("twilight-tapa", {}, "1,5"), ("tapa-black-holes", {"holes": [9]}, "15")],
)
def test_a_tapa_clue_without_commas(genre, params, clue):
    data = canonical(genre=genre, rows=3, cols=3, params=params, clues={"tapa": [". . .", ". 15 .", ". . ."]})
    assert data["clues"]["tapa"][1].split()[1] == clue


def test_a_tapa_clue_that_no_ring_has_room_for():
    with pytest.raises(gridrules.InputError, match="row 1, column 1: 9 is too large"):
        canonical(genre="tapa", rows=1, cols=2, clues={"tapa": ["9 ."]})


def test_an_added_rule_does_not_wipe_out_a_clue_of_the_genre():
    rules = [{"rule": "walk-lengths", "layers": {"tinted": "-lines"}}]
    with pytest.raises(gridrules.InputError, match="row 1, column 3"):
        canonical(genre="wittgenstein-briquet", rows=1, cols=3, rules=rules, clues={"numbers": [". . 0"]})
