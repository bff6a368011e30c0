"""What URLs mean, and that they survive a round trip."""

from typing import Any

import pytest

from gridrules.formats.puzzlink import decode
from puzzlink.samples import MAKERS, encode, sample

HOST = "https://puzz.link/p?"
DOTS = [[1.5, 2.5]]

# Each query, with the rows and the columns, and the rest of its instance.
KNOWN: list[tuple[str, int, int, dict[str, Any]]] = [
    ("mashu/3/2/b3", 2, 3, {"clues": {"circles": ["w . b", ". w ."]}}),
    ("yinyang/3/1/b", 1, 3, {"given": {"black": ["x . #"]}}),
    ("nurikabe/3/2/.h-10+100g", 2, 3, {"clues": {"numbers": ["? . .", "16 256 ."]}}),
    ("akari/4/1/6.g", 1, 4, {"clues": {"blocks": ["# . # ."], "numbers": ["1 . . ."]}}),
    ("yajilin/5/1/12a4.0.-3100", 1, 5, {"clues": {"arrows": ["2,n . ?,e ? 256,w"]}}),
    ("tapa/3/1/a9.9", 1, 3, {"clues": {"tapa": ["1,3 ? 1,1,1,1"]}}),
    ("hitori/3/1/z@-10", 1, 3, {"clues": {"numbers": ["35 ? 36"]}}),
    ("heyawake/2/2/o0g1", 2, 2, {"clues": {"regions": ["1 2", "1 2"], "counts": [". 1", ". ."]}}),
    ("lits/2/2/g0", 2, 2, {"clues": {"regions": ["1 1", "1 1"], "walls": [[1, 1.5]]}}),
    ("moonsun/2/1/gf", 1, 2, {"clues": {"regions": ["1 2"], "symbols": ["sun moon"]}}),
    ("nonogram/2/3/1g211g1", 3, 2, {"clues": {"top": [[1], [1, 2]], "left": [[1], [], [1]]}}),
    ("tentaisho/2/2/je", 2, 2, {"clues": {"centers": [[1.5, 1.5]]}}),
    ("simpleloop/2/2/", 2, 2, {}),
    ("pentatouch/3/2/1//p", 2, 3, {"clues": {"dots": DOTS}}),
    ("pentatouch/3/2/1/2/15v/335s", 2, 3, {"params": {"pieces": "IW"}, "clues": {"dots": DOTS}}),
    ("curvedata/2/1/0g/2/1/1", 1, 2, {"clues": {"figures": [{"cell": [1, 1], "lines": ["e w"]}]}}),
    (
        "kakuro/2/1/l3-A",
        2,
        3,
        {"clues": {"blocks": ["# # #", "# . ."], "down": [". 3 .", ". . ."], "across": [". . .", "20 . ."]}},
    ),
]


@pytest.mark.parametrize(("query", "rows", "cols", "rest"), KNOWN)
def test_known_urls(query: str, rows: int, cols: int, rest: dict[str, Any]) -> None:
    instance = decode(HOST + query)
    assert instance == {"genre": instance["genre"], "rows": rows, "cols": cols} | rest
    assert encode(instance) == HOST + query


@pytest.mark.parametrize("genre", MAKERS)
def test_round_trip(genre: str) -> None:
    for seed in range(20):
        instance = sample(genre, seed)
        url = encode(instance)
        assert instance == sample(genre, seed), "encode changed its argument"
        for tail in ("", "/", "&id=7", "#top", " by me", "/notes"):
            assert decode(url + tail) == instance


@pytest.mark.parametrize("number", [0, 15, 16, 255, 256, 4095, 4096, 8191, 8192, 12239, 12240, 77775, 77776, 1126351])
def test_large_numbers(number: int) -> None:
    instance = {"genre": "shikaku", "rows": 1, "cols": 2, "clues": {"numbers": [f"{number} ?"]}}
    assert decode(encode(instance)) == instance


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("http://pzv.jp/p.html?masyu/3/2/b3", "mashu/3/2/b3"),
        ("https://pzplus.tck.mn/p.html?pearl/3/2/b3zzz", "mashu/3/2/b3"),
        (" puzz.link/p?mashu_edit/3/2/b\n3\n", "mashu/3/2/b3"),
        (HOST + "type=editor&mashu/3/2/b3", "mashu/3/2/b3"),
        (HOST + "mashu%2F3%2F2%2Fb3", "mashu/3/2/b3"),
        (HOST + "lightup/4/1/6.g", "akari/4/1/6.g"),
        (HOST + "yajirin/b/2/1/41a", "yajilin/2/1/41a"),
        (HOST + "arukone/e/3/1/1g1", "numlin/3/1/1g1"),
        (HOST + "lits/d/2/2/0101", "lits/2/2/o0"),
        (HOST + "norinori/2/2/g0", "norinori/2/2/00"),
        (HOST + "hitori/2/1/%.", "hitori/2/1/@@/"),
        (HOST + "tapa/5/5/rd7r", "tapa/5/5/r9r"),
        (HOST + "cave/1/1/%000", "cave/1/1/@000"),
        (HOST + "fillomino/2/1/2.0", "fillomino/2/1/2g"),
        (HOST + "kakuro/2/1/k77000", "kakuro/2/1/k.00"),
        (HOST + "tentaisho/1/1/f", "tentaisho/1/1/e"),
        (HOST + "pentatouch/3/2//1/51v", "pentatouch/3/2/2/1/15v"),
    ],
)
def test_other_spellings(text: str, query: str) -> None:
    instance = decode(text)
    instance.pop("meta", None)
    assert encode(instance) == HOST + query


@pytest.mark.parametrize(
    ("genre", "rest", "query"),
    [
        ("arukone", {"clues": {"ends": ["b a", "b a"]}}, "numlin/2/2/2121"),
        ("heyawake", {"clues": {"regions": ["b a", "b a"], "counts": [". .", ". 1"]}}, "heyawake/2/2/o0g1"),
        ("double-block", {"clues": {"bottom": [0, "?"], "right": [None, 1]}}, "doppelblock/2/2/0.g1"),
        ("kakuro", {"clues": {"blocks": ["# .", ". ."], "down": ["? .", ". ."]}}, "kakuro/2/2/0-m--/"),
        ("skyscrapers", {"params": {"parks": 0}, "board": "square", "rules": []}, "skyscrapers/2/2/n"),
        ("star-battle", {"clues": {"regions": ["a a", "a a"]}}, "starbattle/2/2/2/00"),
        ("masyu", {"id": "a", "meta": 1, "given": {"lines": [". .", ". ."]}}, "mashu/2/2/00"),
    ],
)
def test_equivalent_exports(genre: str, rest: dict[str, Any], query: str) -> None:
    assert encode({"genre": genre, "rows": 2, "cols": 2} | rest) == HOST + query


def test_sudoku_of_six_has_flat_boxes() -> None:
    instance = decode(HOST + "sudoku/6/6/zv")
    assert instance["clues"]["regions"][1:3] == ["1 1 1 2 2 2", "3 3 3 4 4 4"]
    assert encode(instance) == HOST + "sudoku/6/6/zv"
