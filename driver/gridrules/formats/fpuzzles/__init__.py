"""f-puzzles, the format of variant Sudoku: a JSON object, or a URL that holds it compressed."""

import json
import re
from typing import Any
from urllib.parse import unquote

from gridrules.base.errors import InputError, located
from gridrules.base.json_text import Json, parse_json
from gridrules.formats.fpuzzles import lzstring
from gridrules.formats.fpuzzles.reader import to_instance
from gridrules.formats.fpuzzles.writer import to_fpuzzles
from gridrules.model.problem import Problem

_SITE = "https://www.f-puzzles.com/?load="
_LOAD = re.compile(r"[?&]load=([^&#]*)")


def read(source: str | dict[str, Any]) -> dict[str, Any]:
    return to_instance(_unpacked(source) if isinstance(source, str) else source)


def _unpacked(url: str) -> Json:
    if not (found := _LOAD.search(url)):
        raise InputError("only an f-puzzles URL with `?load=` holds its puzzle; export the long link or the JSON")
    # Where a URL has been decoded as a form, each plus has become a space.
    text = lzstring.decompress(unquote(found[1]).replace(" ", "+"))
    with located("the JSON in the URL"):
        return parse_json(text)


def write_json(problem: Problem) -> tuple[str, list[str]]:
    puzzle, notes = to_fpuzzles(problem)
    return json.dumps(puzzle, separators=(",", ":")), notes


def write_url(problem: Problem) -> tuple[str, list[str]]:
    text, notes = write_json(problem)
    return _SITE + lzstring.compress(text), notes
