"""Bad input exits with 2 and names the file, the place and the cause."""

import json

import pytest

import gridrules
from cli.harness import run, run_on
from gridrules.base import limits

MASYU = {"genre": "masyu", "rows": 2, "cols": 2}


def of(genre, **clues):
    return MASYU | {"genre": genre, "clues": clues}


BAD_FILES = [
    (b"", "the file is empty"),
    (b"\xef\xbb\xbf \n", "the file is empty"),
    (b'{\n"genre": "masyu",\n"rows"', "line 3, column 7: not valid JSON: the text is cut off"),
    (b'{\n"genre": "mas', "line 2, column 10: not valid JSON: the text is cut off"),
    (b'{\n"genre": "masyu,\n"rows": 2}', "line 2, column 17: not valid JSON: a string is not closed"),
    (b'{\n"rows": 2,\n"rows": 3\n}', "line 3: duplicate key 'rows'"),
    (b'{\n"rows": 2,\n}', "the last entry has a comma after it"),
    (b"{\n'rows': 2\n}", "line 2, column 1: not valid JSON: strings stand in plain double quotes"),
    (b"{\n// size\n}", "it has no comments"),
    (b'{\n"rows": NaN\n}', "line 2: NaN is not valid JSON"),
    (b'{\n"id": "\xe4"\n}', "line 2: this is not UTF-8"),
    ('{\n"id"'.encode("utf-16")[:-1], "line 2: this is not UTF-8 or UTF-16"),
    (b"5", "an instance is a JSON object"),
    (b'{"rows": 1' + b"0" * 5000 + b"}", "too many digits"),
    (b'{"meta": ' + b"[" * 60 + b"]" * 60 + b"}", f"nested deeper than the limit of {limits.MAX_NESTING}"),
    (b"[" * 200_000, "nested deeper than the limit"),
]
BAD_INSTANCES = [
    ({"rows": 2, "cols": 2}, "the key 'genre' is missing"),
    ({"genre": "masyu", "rows": 2}, "the key 'cols' is missing"),
    (MASYU | {"genre": "masyo"}, "unknown genre 'masyo'; did you mean 'masyu'?"),
    (MASYU | {"clue": {}}, "unknown key 'clue'; did you mean 'clues'?"),
    (MASYU | {"Rows": 3}, "duplicate key 'Rows'"),
    (MASYU | {"format": 2, "novelty": 1}, "format: 2 is newer than this gridrules"),
    (MASYU | {"rows": 0}, "rows: 0 is too small"),
    (MASYU | {"rows": True}, "rows: expected a whole number"),
    (MASYU | {"cols": "401"}, f"cols: 401 is too large: the most is {limits.MAX_SIDE}"),
    (MASYU | {"cols": 10**12}, f"the most is {limits.MAX_SIDE}"),
    (MASYU | {"board": "hexx"}, "did you mean 'hex'?"),
    (MASYU | {"ask": "comon"}, "did you mean 'common'?"),
    (MASYU | {"rules": ["no-2x3"]}, "rules: entry 1: unknown rule 'no-2x3'; did you mean 'no-2x2'?"),
    (MASYU | {"rules": ["blocks"] * 201}, f"needs at most {limits.MAX_LISTED_RULES}"),
    (of("ghost-train") | {"rules": ["group-size"]}, "needs the parameter 'size'"),
    (of("ghost-train") | {"rules": [{"rule": "group-size", "sise": 2}]}, "did you mean 'size'?"),
    (of("star-battle") | {"params": {"star": 1}}, "did you mean 'stars'?"),
    (of("star-battle") | {"params": {"stars": 2**32 + 1}}, "params: stars: 4294967297 is too large"),
    (of("masyu", circle=[]), "no rule of 'masyu' reads the clue layer 'circle'; did you mean 'circles'?"),
    (of("masyu", circles=[". ."]), "clues: circles: has 1 row, but needs 2"),
    (of("masyu", circles=[". .", ". . ."]), "clues: circles: row 2: has 3 tokens, but needs 2"),
    (of("masyu", circles=[". .", "q ."]), "clues: circles: row 2, column 1: unknown token 'q'"),
    (of("masyu", circles=[". .", [{}, "."]]), "row 2, column 1: {} is not a token"),
    (of("nurikabe", numbers=[". 4294967297", ". ."]), "row 1, column 2: '4294967297' is too large"),
    (of("nurikabe", numbers=["123", ". ."]), "row 1: has 1 token, but needs 2"),
    (of("tents", top=[1]), "clues: top: has 1 entry, but needs 2"),
    (of("tents", left=[1, "-1"]), "clues: left: row 2: -1 is too small"),
    (of("nonogram", left=[[1], "?"]), "clues: left: row 2: a bare '?' is ambiguous"),
    (of("nonogram", left=[[1], ","]), "clues: left: row 2: expected numbers"),
    (of("spiral-galaxies", centers=[[1, 1], [2.5, 1]]), "entry 2: the position [2.5, 1] is off the 2×2 board"),
    (of("spiral-galaxies", centers=[[1.2, 1]]), "not in whole or half steps"),
    (of("arukone", ends=["a a", ". b"]), "row 2, column 2"),
    (MASYU | {"given": {"lines": ["n .", ". ."]}}, "given: lines: row 1, column 1: the line leaves the board"),
    (of("shikaku") | {"given": {"parts": ["1 1", "1 1"]}}, "parts cannot be given"),
    ({"genre": "abc", "rows": 2}, "rows: 'abc' has no board"),
    ({"genre": "symbol-puzzle", "clues": {"equations": ["A + = B"]}}, "entry 1: 'A + = B' is not an equation"),
]


@pytest.mark.parametrize(("content", "cause"), BAD_FILES, ids=range(len(BAD_FILES)))
def test_bad_file(tmp_path, content, cause):
    (tmp_path / "bad.json").write_bytes(content)
    with pytest.raises(gridrules.InputError) as caught:
        gridrules.load(tmp_path / "bad.json")
    assert str(caught.value).startswith(str(tmp_path / "bad.json"))
    assert cause in str(caught.value)


def test_bad_instances(tmp_path):
    ran = run_on(tmp_path, "solve", [data for data, _ in BAD_INSTANCES])
    assert ran.status == 2
    for number, (error, (_, cause)) in enumerate(zip(ran.each("error"), BAD_INSTANCES, strict=True), 1):
        assert error.startswith(f"{tmp_path}/puzzles.jsonl:{number}: ")
        assert cause in error


def test_without_json_an_error_is_one_line_on_standard_error(tmp_path):
    assert run("solve", tmp_path) == (2, "", f"gridrules: {tmp_path}: the folder holds no .json or .jsonl file\n")


def test_a_bad_byte_spoils_only_its_line(tmp_path):
    (tmp_path / "a.jsonl").write_bytes(b'{"id": "\xff"}\n' + json.dumps(MASYU).encode())
    assert [instance.error is None for instance in gridrules.read(tmp_path)] == [False, True]


def test_size_limits(tmp_path):
    with (tmp_path / "a.json").open("wb") as sparse:
        sparse.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(gridrules.InputError, match="the file is larger than the limit of 256 MB"):
        gridrules.load(tmp_path / "a.json")
    with pytest.raises(gridrules.InputError, match="the instance is larger than the limit of 16 MB"):
        gridrules.Puzzle(MASYU | {"meta": "x" * limits.MAX_INSTANCE_BYTES})
    assert gridrules.Puzzle(MASYU | {"rows": limits.MAX_SIDE, "cols": limits.MAX_SIDE}).rows == 400
