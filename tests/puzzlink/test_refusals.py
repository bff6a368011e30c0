"""Bad URLs, and puzzles that no URL holds, get an InputError that gives the reason."""

from contextlib import suppress
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridrules.base.errors import InputError
from gridrules.formats.puzzlink import decode
from gridrules.formats.puzzlink.catalog import ROWS
from gridrules.formats.puzzlink.data import texts
from puzzlink.samples import MAKERS, encode, sample

HOST = "https://puzz.link/p?"
QUICK = settings(max_examples=400, derandomize=True, deadline=None, database=None)
BODY = st.text("0123456789abcfghkzAZ./-+=@%*$&:٣²\0", max_size=24)


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("", "no puzzle URL"),
        ("nurikabee/2/2/j", "'nurikabee' is not supported$"),
        ("kramman/2/2/000", "'kramman' is not supported$"),
        ("tapa/q/2/2/j", "flag 'q' is unknown"),
        ("tapa/v:/2/2/j", "variant"),
        ("tapa/401/2/j", "cols must be 1 to 400"),
        ("tapa/2/0/j", "rows must be 1 to 400"),
        pytest.param("tapa/2/" + "9" * 5000, "rows must be 1 to 400", id="endless size"),
        ("tapa/2/x", "size"),
        ("tapa/2", "cut off"),
        ("tapa/2/2", "cut off"),
        ("tapa/2/2/g!h", "character 31 of the URL, '!'"),
        ("sudoku/8/8/zzzj", "size 8"),
        ("skyscrapers/2/3/p", "square"),
        ("yajilin/1/1/02", "no arrow"),
        ("hanare/2/1/0.g", "accepts no answer"),
        ("nanro/2/2/g0j", "inside a region"),
        ("moonsun/2/2/0000", "single region"),
        ("numlin/2/2/1111", "not in 4"),
        ("suguru/2/2/00jg", "cut out"),
        ("nonogram/1/1/.1", "accepts no answer"),
    ],
)
def test_refused_urls(query: str, reason: str) -> None:
    with pytest.raises(InputError, match=reason):
        decode(HOST + query)


@pytest.mark.parametrize(
    ("genre", "rest", "reason"),
    [
        ("ghost-train", {}, "no supported puzz.link type"),
        ("tapa", {"rules": ["white-connected"]}, "white-connected"),
        ("tapa", {"rules": [{"rule": "group-size", "size": 2}]}, "group-size"),
        ("tapa", {"board": "hex"}, "hex"),
        ("tapa", {"ask": "common"}, "ask"),
        ("tapa", {"rows": 401}, "at most 400"),
        ("tapa", {"given": {"black": ["x .", ". ."]}}, "given.black"),
        ("tapa", {"clues": {"tapa": [". 1,6", ". ."]}}, r"clues.tapa at \[1, 2\]"),
        ("minesweeper", {"params": {"mines": 0}}, "params.mines"),
        ("skyscrapers", {"params": {"parks": 1}}, "params.parks"),
        ("shikaku", {"clues": {"numbers": ["1126352 .", ". ."]}}, "1126351"),
        ("masyu", {"clues": {"circles": ["? .", ". ."]}}, "no way to write"),
        ("nanro", {"clues": {"regions": ["a a", "a a"]}, "given": {"digits": ["x .", ". ."]}}, "write 'x'"),
        ("lits", {"clues": {"regions": ["a b", "b a"]}}, "not connected"),
        ("lits", {"clues": {"regions": ["a a", "a ."]}}, "every cell"),
        ("lits", {"clues": {"regions": ["a a", "a a"], "walls": [[1, 1.5], [2, 1.5]]}}, "in two"),
        ("heyawake", {"clues": {"regions": ["a a", "a a"], "counts": ["1 2", ". ."]}}, "one number"),
        ("sudoku", {"rows": 4, "cols": 4, "clues": {"regions": ["a b c d"] * 4}}, "standard boxes"),
        ("nonogram", {"clues": {"top": [[1], None], "left": [[1], []]}}, r"clues.top\[1\].*needs a clue"),
        ("japanese-sums", {"clues": {"top": [[], None]}}, "empty"),
        ("japanese-sums", {"clues": {"top": [[1, 2], None]}}, "room for 1"),
        ("japanese-sums", {"clues": {"top": [[256], None]}}, "255"),
        ("double-block", {"clues": {"top": [1, None], "bottom": [0, None]}}, "one clue"),
        ("kakuro", {"clues": {"blocks": ["# #", "# ."], "down": [". 46", ". ."]}}, "45"),
        ("kakuro", {"clues": {"blocks": ["# #", "# ."], "down": ["3 .", ". ."]}}, "before a run"),
        ("touching-pentominoes", {"clues": {"dots": [[0.5, 1.5]]}}, "no place"),
    ],
)
def test_refused_instances(genre: str, rest: dict[str, Any], reason: str) -> None:
    with pytest.raises(InputError, match=reason):
        encode({"genre": genre, "rows": 2, "cols": 2} | rest)


@pytest.mark.parametrize("genre", MAKERS)
def test_cut_off_urls(genre: str) -> None:
    instance = sample(genre, 1)
    url = encode(instance).rstrip("/")
    # A cut just before a section that may be absent leaves the URL of another puzzle.
    harmless = 0
    for end in range(url.index("/", len(HOST)), len(url)):
        try:
            shorter = decode(url[:end])
        except InputError as error:
            assert "cut off" in str(error)
        else:
            harmless += 1
            assert encode(shorter).rstrip("/") == url[:end].rstrip("/")
    assert harmless <= 2


def _decodes_cleanly(text: str) -> None:
    instance = None
    with suppress(InputError):
        instance = decode(text)
    if instance is not None:
        with suppress(InputError):
            url = encode(instance)
            assert encode(decode(url)) == url


@QUICK
@given(st.sampled_from(["", HOST, HOST + "tapa/"]), st.text())
def test_any_text(start: str, text: str) -> None:
    _decodes_cleanly(start + text)


@QUICK
@given(st.sampled_from(sorted(texts(ROWS))), st.integers(1, 4), st.integers(1, 4), BODY)
def test_any_body(name: str, rows: int, cols: int, body: str) -> None:
    _decodes_cleanly(f"{HOST}{name}/{cols}/{rows}/{body}")


@QUICK
@given(st.sampled_from(sorted(MAKERS)), st.integers(0, 9), st.integers(1, 40), st.integers(0, 2), BODY)
def test_damaged_urls(genre: str, seed: int, back: int, removed: int, added: str) -> None:
    url = encode(sample(genre, seed))
    at = max(len(url) - back, 0)
    _decodes_cleanly(url[:at] + added[:3] + url[at + removed :])
