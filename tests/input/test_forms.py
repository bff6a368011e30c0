"""Files as people save and type them mean the same as the canonical form."""

import json

import pytest

import gridrules
from gridrules import Puzzle

STARS = {"genre": "star-battle", "rows": 2, "cols": 3, "params": {"stars": 1}, "clues": {"regions": ["ä ä A", "a 1 1"]}}
LINE, INDENTED = (json.dumps(STARS, ensure_ascii=False, indent=indent) for indent in (None, "\t"))


def read(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    return [Puzzle(instance).to_json() for instance in gridrules.read(tmp_path / name)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, end):
    assert read(tmp_path, "a.json", INDENTED.replace("\n", end).encode(encoding)) == [STARS]
    assert read(tmp_path, "a.jsonl", end.join([LINE, "", " \t", LINE, ""]).encode(encoding)) == [STARS] * 2


@pytest.mark.parametrize("name", ["a.json", "a.JSONL", "a"])
@pytest.mark.parametrize(
    "text", [f"{LINE}\n{LINE}", f"[{LINE},\n{LINE}]", f"{INDENTED}\n{INDENTED}\n", f"\ufeff{LINE}\n\ufeff{LINE}\n"]
)
def test_several_instances_in_any_file(tmp_path, name, text):
    assert read(tmp_path, name, text.encode()) == [STARS] * 2


def test_tabs_typed_inside_a_row(tmp_path):
    assert read(tmp_path, "a.json", LINE.replace("a 1 1", "a\t1\t1").encode()) == [STARS]


def test_a_folder_is_read_in_order_without_hidden_and_other_files(tmp_path):
    for name in ("b.json", "a/z.jsonl", ".hidden.json", "notes.md"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(json.dumps(STARS | {"id": name}))
    assert [instance.id for instance in gridrules.read(tmp_path)] == ["a/z.jsonl", "b.json"]


@pytest.mark.parametrize(
    "fields",
    [
        {"genre": "Star Battle"},
        {"genre": " star_battle "},
        {"rows": "2", "cols": 3.0, "params": {"Stars": " 1"}},
        {"clues": {"regions": ["  ä\tä   A ", "a\u00a01 1"]}},
        {"clues": {"regions": ["ääA", "a11"]}},
        {"clues": {"Regions": [["ä", "ä", "A"], ["a", 1, "1"]]}},
        {"clues": {"regions": "ä ä A\na 1 1\n"}},
        {"given": None, "rules": [], "board": "Square", "ask": None},
        {"given": {"stars": [[None] * 3, "..."]}},
    ],
)
def test_typed_forms(fields):
    assert Puzzle(STARS | fields).to_json() == STARS


@pytest.mark.parametrize(
    ("genre", "section", "typed", "canonical"),
    [
        ("masyu", "clues", {"circles": ["W B"]}, {"circles": ["w b"]}),
        ("masyu", "given", {"lines": ["E W"]}, {"lines": ["e w"]}),
        ("slitherlink", "given", {"fence": ["SE . .", "x.."]}, {"fence": ["es . .", "x . ."]}),
        ("moon-or-sun", "clues", {"symbols": ["MOON Sun"]}, {"symbols": ["moon sun"]}),
        ("starlight", "clues", {"planets": ["NE,nw ."]}, {"planets": ["nw,ne ."]}),
        ("yajilin", "clues", {"arrows": ["0,E ."]}, {"arrows": ["0,e ."]}),
        ("nurikabe", "clues", {"numbers": [[12, None]]}, {"numbers": ["12 ."]}),
        ("nurikabe", "clues", {"numbers": ["12"]}, {"numbers": ["1 2"]}),
        ("tapa", "clues", {"tapa": [[[3, 1], ""]]}, {"tapa": ["1,3 ."]}),
        ("tents", "clues", {"top": ["1", "."], "left": "0"}, {"top": [1, None], "left": [0]}),
        ("nonogram", "clues", {"top": [0, "1"], "left": ["1, ?"]}, {"top": [[], [1]], "left": [[1, "?"]]}),
        ("spiral-galaxies", "clues", {"centers": [["1", "1.5"]]}, {"centers": [[1, 1.5]]}),
        ("letter-pairs", "clues", {"words": [" a\u0308x "]}, {"words": ["ÄX"]}),
        ("letter-pairs", "given", {"letters": ["x X"]}, {"letters": ["x X"]}),
    ],
)
def test_tokens(genre, section, typed, canonical):
    assert Puzzle({"genre": genre, "rows": 1, "cols": 2, section: typed}).to_json()[section] == canonical


def test_keys_in_capitals_lose_nothing():
    puzzle = Puzzle(STARS | {"ID": "mine", "Meta": 1})
    assert (puzzle.id, puzzle.to_json()["meta"]) == ("mine", 1)


@pytest.mark.parametrize(
    ("other", "name"),
    [("Numberlink", "arukone"), ("Light Up", "akari"), ("Kuromasu", "kurodoko"), ("Ｍａｓｙｕ", "masyu")],
)
def test_a_genre_is_found_by_its_other_names(other, name):
    assert gridrules.Puzzle({"genre": other, "rows": 2, "cols": 2}).to_json()["genre"] == name
