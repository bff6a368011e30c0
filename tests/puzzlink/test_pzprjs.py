"""Our URLs as pzprjs reads and writes them. Needs node, and GRIDRULES_PZPR naming the folder of the package `pzpr`."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from gridrules.formats.puzzlink import decode
from puzzlink.samples import MAKERS, Instance, encode, sample

PACKAGE = os.environ.get("GRIDRULES_PZPR")
pytestmark = pytest.mark.skipif(not PACKAGE or not shutil.which("node"), reason="needs node and GRIDRULES_PZPR")

SEEDS = range(12)
NUMBERS = {".": -1, "?": -2, "w": 1, "b": 2, "sun": 1, "moon": 2}
PLAIN_LAYERS = {"numbers", "digits", "ends", "circles", "symbols"}
# What the samples use and npm's release from 2019 lacks.
OLD_VERSION = "0.10.1"
OLD_GAPS = {
    "country-road": "? in a region",
    "heyawake": "? in a region",
    "hitori": "numbers from 16 to 35",
    "skyscrapers": "given digits",
}


@pytest.fixture(scope="module")
def views() -> dict[str, Any]:
    urls = [encode(sample(genre, seed)) for genre in MAKERS for seed in SEEDS]
    command = ["node", str(Path(__file__).with_name("pzpr_bridge.js")), str(Path(PACKAGE or "").resolve())]
    done = subprocess.run(command, input=json.dumps(urls), stdout=subprocess.PIPE, text=True, check=True, timeout=120)
    return dict(zip(urls, json.loads(done.stdout), strict=True))


def _tokens(layer: list[str]) -> dict[tuple[int, int], str]:
    return {(row, col): token for row, line in enumerate(layer, 1) for col, token in enumerate(line.split(), 1)}


def _number(token: Any) -> int:
    return -1 if token is None else NUMBERS[token] if token in NUMBERS else int(token)


def _cell_facts(genre: str, name: str, token: str) -> dict[str, Any]:
    """What pzprjs must have in a cell with this token."""
    if genre == "kakuro":
        key = {"down": "qnum2", "across": "qnum"}.get(name)
        return {} if token == "." else {key: int(token)} if key else {"ques": 51}
    if name in PLAIN_LAYERS:
        return {} if genre == "akari" and token == "." else {"qnum": _number(token)}
    if name == "tapa":
        return {"qnums": [] if token == "." else list(map(_number, token.split(",")))}
    if name == "arrows":
        count, _, direction = token.partition(",")
        return {"qnum": _number(count), "qdir": ["", "n", "s", "w", "e"].index(direction)}
    if name in ("black", "trees"):
        return {"qnum": {".": -1, "x": 1, "#": 2 if name == "black" else 1}[token]}
    if name == "blocks" and genre != "akari":
        key, value = ("qnum", -3) if genre == "curve-data" else ("ques", 7)
        return {key: value} if token == "#" else {}
    return {}


def _comparisons(instance: Instance, view: dict[str, Any]) -> Iterator[tuple[Any, Any]]:
    """Pairs of what we meant and what pzprjs saw."""
    genre, shift = instance["genre"], instance["genre"] == "kakuro"
    cells = {(row + shift, col + shift): facts for row, col, facts in view["cells"]}
    layers = instance.get("clues", {}) | instance.get("given", {})
    for name, layer in layers.items():
        if name in ("top", "bottom", "left", "right"):
            start = {"bottom": instance["rows"] + 1, "right": instance["cols"] + 1}.get(name, 0)
            for line, clue in enumerate(layer, 1):
                for depth, entry in enumerate(reversed(clue) if isinstance(clue, list) else [clue]):
                    at = (start - depth, line) if name in ("top", "bottom") else (line, start - depth)
                    yield _number(entry), cells[at]["qnum"]
        elif name in ("centers", "dots"):
            yield layer, [at for *at, there in view["dots" if name == "centers" else "corners"] if there]
        elif name == "figures":
            for figure in layer:
                bits = [
                    sum(1 << "eswn".index(way) for way in token.strip("."))
                    for token in _tokens(figure["lines"]).values()
                ]
                yield [len(figure["lines"][0].split()), bits], view["shapes"][cells[tuple(figure["cell"])]["qnum"]]
        elif name == "regions":
            labels = _tokens(layer)
            for row, col, there in view["borders"]:
                yield labels[int(row), int(col)] != labels[int(row + 0.5), int(col + 0.5)], there
        elif name == "counts":
            counts = {(row, col): count for row, col, count in view["rooms"]}
            yield from ((_number(token), counts[at]) for at, token in _tokens(layer).items() if token != ".")
        else:
            for at, token in _tokens(layer).items():
                if at in cells:
                    yield from ((value, cells[at][key]) for key, value in _cell_facts(genre, name, token).items())


@pytest.mark.parametrize("genre", MAKERS)
def test_pzprjs_agrees(genre: str, views: dict[str, Any]) -> None:
    for seed in SEEDS:
        instance = sample(genre, seed)
        url = encode(instance)
        if views[url] is None:
            pytest.skip("this version of pzprjs lacks the type")
        if views[url]["version"] == OLD_VERSION and genre in OLD_GAPS:
            pytest.skip(f"this version of pzprjs lacks {OLD_GAPS[genre]}")
        back = decode(views[url]["url"])
        if (views[url]["version"], genre) == (OLD_VERSION, "kakuro"):
            # The old release spells a missing sum as 0, which is our `?`.
            layers = {name: [row.replace("?", ".") for row in rows] for name, rows in back["clues"].items()}
            back["clues"] = {name: rows for name, rows in layers.items() if "".join(rows).strip(". ")}
        assert back == instance, url
        pairs = list(_comparisons(instance, views[url]))
        assert pairs
        assert [ours for ours, _ in pairs] == [theirs for _, theirs in pairs], url
