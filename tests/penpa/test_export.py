"""What a Penpa+ URL holds. A cell (r, c) of a bare board has the number (r + 1) * (cols + 4) + c + 1."""

import base64
import json
import zlib

import pytest

import gridrules
import support
from gridrules.formats.penpa.writer import write_url

MINES = {"genre": "minesweeper", "rows": 2, "cols": 2, "clues": {"numbers": ["1 .", ". ."]}}
TAPA = {"genre": "tapa", "rows": 2, "cols": 2, "clues": {"tapa": ["3 .", ". ."]}, "solution": {"black": [". #", "# #"]}}


def unpacked(text):
    return zlib.decompress(base64.b64decode(text), -zlib.MAX_WBITS).decode()


class Export:
    def __init__(self, puzzle):
        url, self.notes = write_url((gridrules.Puzzle(puzzle) if isinstance(puzzle, dict) else puzzle)._problem)
        fields = dict(part.split("=", 1) for part in url.partition("#")[2].split("&"))
        lines = unpacked(fields["p"]).replace("zZ", "z").split("\n")
        self.heading, self.question = lines[0].split(","), json.loads(lines[3])
        self.tool, self.checks = json.loads(lines[2].split("~")[1]), json.loads(lines[7])
        self.answer = json.loads(unpacked(fields["a"])) if "a" in fields else None
        self.rules = self.heading[18]
        self.picture = json.loads(unpacked(self.heading[21])) if len(self.heading) > 21 else None


def test_shading():
    export = Export(TAPA)
    assert (export.tool, export.checks, export.notes) == ("surface", {"sol_surface": True}, [])
    assert export.question["number"] == {"14": ["3", 1, "1"]}
    assert export.answer == [["15", "20", "21"], [], [], [], [], []]


def test_digits_leave_out_what_is_given():
    latin = {"rules": ["latin"], "rows": 2, "cols": 2, "given": {"digits": ["1 .", ". ."]}}
    export = Export(latin | {"solution": {"digits": ["1 2", "2 1"]}})
    assert (export.tool, export.answer[4]) == ("number", ["15,2", "20,2", "21,1"])


def test_lines_join_cells():
    export = Export({"genre": "masyu", "rows": 2, "cols": 2, "solution": {"lines": ["es sw", "ne nw"]}})
    assert export.answer[1] == ["14,15,1", "14,20,1", "15,21,1", "20,21,1"]


def test_borders_join_corners_and_leave_out_the_frame():
    shikaku = {"genre": "shikaku", "rows": 2, "cols": 2, "clues": {"numbers": ["2 2", ". ."]}}
    assert Export(shikaku | {"solution": {"parts": ["1 2", "1 2"]}}).answer[2] == ["44,50,1", "50,56,1"]


def test_objects_have_their_code():
    assert Export(MINES | {"solution": {"black": [". .", ". #"]}}).answer[5] == ["21,4I"]


@pytest.mark.parametrize(("more", "cause"), [({}, "has no `solution`"), ({"ask": "common"}, "several solutions share")])
def test_a_missing_check_is_noted(more, cause):
    export = Export(MINES | more)
    assert export.answer is None
    assert cause in export.notes[-1]


def test_a_layer_that_the_check_cannot_hold_is_noted():
    export = Export(gridrules.load("bundled:roller-coaster/small"))
    assert "the answer check cannot hold the layer 'types'" in export.notes
    assert "It does not look at “types”" in export.rules
    # The grids' names stand on their frames, which would hide them.
    assert export.picture["foreground"]


def test_every_total_of_a_cage_is_a_number_of_penpas_own():
    puzzle = gridrules.load("bundled:killer-sudoku/competition")
    export = Export(puzzle)
    totals = [cage["value"] for cage in puzzle.to_json()["clues"]["cages"]]
    assert sorted(int(text) for text, _ in export.question["numberS"].values()) == sorted(totals)
    assert (min(totals) < 10, export.picture) == (True, None)


def test_the_rules_tell_of_added_rules_and_twists():
    plain, mixed = Export(MINES).rules, Export(MINES | {"rules": ["black-connected"], "twists": ["off-by-one"]}).rules
    assert [("connected" in text, "one more" in text) for text in (plain, mixed)] == [(False, False), (True, True)]


def test_a_users_text_stays_text():
    heading = Export(MINES | {"meta": {"title": "<b>Fizz, 50%2C</b>", "author": "A & B"}}).heading
    assert heading[15:17] == ["Title: &lt;b&gt;Fizz%2C 50&#37;2C&lt;/b&gt;", "Author: A &amp; B"]


def test_a_board_that_penpa_cannot_hold_is_refused():
    with pytest.raises(gridrules.InputError, match="at most 100"):
        Export({"genre": "skyscrapers", "rows": 100, "cols": 100, "clues": {"top": [1] + [None] * 99}})


def test_the_command_adds_a_check_only_to_a_unique_puzzle(tmp_path):
    (tmp_path / "one.json").write_text(json.dumps({key: TAPA[key] for key in TAPA if key != "solution"}))
    (tmp_path / "many.json").write_text(json.dumps(MINES))
    done = support.cli("convert", tmp_path / "one.json", tmp_path / "many.json", "--to", "penpa", "--solve")
    assert (done.returncode, done.stdout.count("&a="), "several solutions" in done.stderr) == (2, 1, True)


@pytest.mark.long
def test_every_genre_is_exported_with_a_check_or_a_note():
    for genre in gridrules.genres():
        export = Export(gridrules.load(f"bundled:{genre.name}/small"))
        assert export.rules, genre.name
        assert export.answer or any("no answer check" in note for note in export.notes), genre.name
