"""Saved games, and that URLs and files agree."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridrules
from gridrules.base.errors import InputError
from gridrules.cli import main
from gridrules.formats.puzzlink import catalog, data, decode, decode_file, encode, encode_file
from gridrules.formats.puzzlink.address import Address

HOST = "https://puzz.link/p?"
# Random boards of our own, each as pzprjs wrote it in a URL and in a file.
RECORDED = [line.split("\t") for line in Path(__file__).with_name("recorded.tsv").read_text().splitlines()]
RING = "pzprv3/mashu/2/3/. 1 . /. . . /1 1 /1 1 /1 0 1 /"


def test_urls_and_files_agree():
    for query, text in RECORDED:
        kind, board = catalog.board_of_url(Address.parse(HOST + query))
        assert not board.differences(catalog.board_of_file([*text.split("/"), ""])[1]), query
        assert catalog.url_of_board(kind, board) == HOST + query
        assert not board.differences(catalog.board_of_file(catalog.file_of_board(kind, board).split("\n"))[1]), query


def test_every_row_is_sound():
    keys = {"aliases", "url", "file", "genre", "params", "clues", "given", "solution", "rules", "board", "flags"}
    keys |= {"unflagged", "ignore", "refuse", "unsolvable", "square", "once", "layout", "url-name", "always", "becomes"}
    for name in data.texts(catalog.ROWS):
        for kind in catalog.type_named(name).variants():
            assert {"url", "file"} <= kind.row.keys() <= keys | {"one-size", "walled"}, name
            assert bool(kind.get("genre")) == bool(kind.get("solution")), name


@pytest.mark.parametrize(
    ("text", "broken"),
    [
        (RING, set()),
        (RING.replace("1 0 1", "-1 0 0"), {"loops"}),
        ("pzprv3/shikaku/2/2/4 . /. . /0 /0 /0 0", set()),
        ("pzprv3/shikaku/2/2/4 . /. . /1 /0 /0 0", {"no-stray-borders"}),
        ("pzprv3/fillomino/1/3/. . 1 /. . . /0 1 ", set()),
        ("pzprv3/fillomino/1/2/2 2 /. . /1 ", {"no-stray-borders"}),
        ("pzprv3/yinyang/1/2/1 . /. 2 ", set()),
        ("pzprv3/yinyang/1/2/1 . /. . ", {"no-stray-cells"}),
        ("pzprv3/yajilin/2/3/0,1 . . /0,- . . /. . . /. . . /0 1 /0 1 /0 1 1", {"no-broken-clues"}),
        ("pzprv3/yajisoko/1/2/# 0,3 /0 /0 0 ", {"no-broken-clues"}),
        ("pzprv3/kakuro/1/2/0 1 2 /3 . . /1[3,,,] 2 ", set()),
    ],
)
def test_saved_answers_are_checked(text, broken, tmp_path):
    (tmp_path / "game.txt").write_text(text.replace("/", "\r\n"))
    puzzle = gridrules.load(tmp_path / "game.txt")
    assert puzzle.to_json() == gridrules.load(HOST + text.replace(" ", "%20")).to_json()
    rules = {violation["rule"] for violation in gridrules.check(puzzle).to_json()["violations"]}
    assert broken <= rules
    assert bool(rules) == bool(broken)


def test_a_stray_border_is_written_back_and_changes_no_solution():
    text = "pzprv3\nshikaku\n2\n2\n4 . \n. . \n1 \n0 \n0 0 \n"
    instance = decode_file(text)
    assert encode_file(instance) == (text, [])
    assert encode(instance) == (HOST + "shikaku/2/2/4i", [])
    assert gridrules.solve(gridrules.Puzzle(instance)).status == "unique"


def test_convert_writes_files_that_are_read_again(tmp_path, capsys):
    ring = decode_file(RING)
    (tmp_path / "ring.json").write_text(json.dumps(ring))
    arguments = ["convert", str(tmp_path / "ring.json"), str(tmp_path / "ring.json"), "--to", "pzprv3"]
    assert main(arguments) == 0
    text = capsys.readouterr().out
    assert text == 2 * RING.replace("/", "\n")
    assert main([*arguments, "--json"]) == 0
    assert "".join(json.loads(line)["file"] for line in capsys.readouterr().out.splitlines()) == text
    (tmp_path / "two.txt").write_text(text)
    assert [instance.data for instance in gridrules.read(tmp_path / "two.txt")] == [ring, ring]


def test_the_author_goes_to_meta():
    text = RING + 'info:{\n "metadata": {"source": "a/b"}\n}'
    assert decode_file(text) == decode_file(RING) | {"meta": {"source": "a/b"}}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("pzprv3", "a line with its type"),
        ("pzprv3/kramman/2/2", "not supported"),
        ("pzprv3/mashu/2/x", "cols must be"),
        ("pzprv3/mashu/2/3/. 1 .", "cut off"),
        ("pzprv3/mashu/2/3/. 1 . /. . . /1 1", "cut off"),
        ("pzprv3/mashu/2/3/. 1 . /. .", "line 6: expected 3 entries, not 2"),
        ("pzprv3/mashu/2/3/. 7 . /. . .", "line 5: '7' has no meaning"),
        ("pzprv3.1/heyawake/1/2/0 /1 2", "one number for each region"),
    ],
)
def test_refused_files(text, reason):
    with pytest.raises(InputError, match=reason):
        decode_file(text)


def test_what_a_file_cannot_hold_is_refused():
    instance = {"genre": "nurikabe", "rows": 1, "cols": 1, "clues": {"numbers": ["1"]}, "solution": {"black": ["#"]}}
    with pytest.raises(InputError, match=r"at \[1, 1\]: puzz.link has no way to write"):
        encode_file(instance)


@pytest.mark.parametrize("query", ["tentaisho/1/1/f", "norinori/2/2/g0", "hitori/2/1/@./", "tapa/2/2/ajh1"])
def test_what_no_rule_sees_is_written_back(query):
    assert gridrules.to_puzzlink(gridrules.load(HOST + query)) == HOST + query


@pytest.mark.parametrize("kept", [{"border": [[1, 1.5, "#"], [2, 1.5, "#"]]}, {"clue": [[9, 9, "1"]]}, {"border": 7}])
def test_meta_never_changes_the_puzzle(kept):
    url, notes = encode(decode(HOST + "norinori/2/2/00") | {"meta": {"puzzlink": kept}})
    assert (url, len(notes)) == (HOST + "norinori/2/2/00", 1)


def test_a_wall_inside_a_country_road_region():
    puzzle = gridrules.load(HOST + "country/3/2/k8h")
    assert puzzle.to_json()["clues"]["walls"] == [[1.5, 2]]
    assert gridrules.solve(puzzle).status == "unique"


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(RECORDED), st.integers(7, 150), st.integers(0, 3), st.text("0129 ./-,#+qo٣", max_size=3))
def test_damaged_files(record, at, removed, added):
    with suppress(InputError):
        instance = decode_file(record[1][:at] + added + record[1][at + removed :])
        assert decode_file(encode_file(instance)[0])["solution"] == instance["solution"]
