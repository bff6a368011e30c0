"""The round file."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gridrules.analysis.keys import KeyWriter, Selection
from gridrules.api.puzzle import Puzzle, only_instance
from gridrules.base.errors import InputError, located, printable, quote, suggestion
from gridrules.base.json_text import Json, json_copy, named, parse_json
from gridrules.base.limits import MAX_FILE_BYTES
from gridrules.base.paths import PathName, RulesPath, bundled_folder
from gridrules.base.text_files import decode, read_bytes
from gridrules.formats.links import URL_START
from gridrules.formats.registry import for_json
from gridrules.formats.sources import BUNDLED, ROUND_SUFFIX
from gridrules.language.library import Library
from gridrules.model.instance import Instance
from gridrules.model.schema import check_value

PAPERS = ("a4", "letter")
_TEXT: Json = {"type": "string"}
_TEXTS: Json = {"type": ["string", "array"], "items": _TEXT}
_LINES: Json = {"type": "array", "items": {"type": "integer"}}
_KEY = {"type": "object", "properties": {"rows": _LINES, "cols": _LINES}, "additionalProperties": False}
_ENTRY = {
    "type": "object",
    "required": ["puzzle", "points"],
    "additionalProperties": False,
    "properties": {
        "puzzle": {"type": ["string", "object"]},
        "points": {"type": "number", "minimum": 0, "maximum": 10**6},
        "key": _KEY,
        "example": {"type": ["string", "object", "boolean"]},
        "text": _TEXTS,
        **dict.fromkeys(("title", "author", "note", "heading"), _TEXT),
    },
}
_ROUND = {
    "type": "object",
    "required": ["title", "puzzles"],
    "additionalProperties": False,
    "properties": {
        "puzzles": {"type": "array", "minItems": 1, "items": _ENTRY},
        "time": {"type": ["integer", "string"], "minimum": 1},
        "authors": _TEXTS,
        "notes": _TEXTS,
        "meta": {},
        **dict.fromkeys(("title", "subtitle", "bonus", "paper"), _TEXT),
    },
}


@dataclass(frozen=True)
class Entry:
    """One puzzle of a round. `chosen` is None where the editor leaves the key's rows open.

    `heading`, `text` and `example` bear on its section. An `example` of True is to be found, and False is none.
    """

    number: int
    puzzle: Puzzle
    points: float
    keys: KeyWriter
    chosen: Selection | None
    title: str
    author: str
    note: str
    heading: str
    text: tuple[str, ...]
    example: Puzzle | bool | None


@dataclass(frozen=True)
class RoundFile:
    origin: str
    title: str
    subtitle: str
    authors: tuple[str, ...]
    time: str
    bonus: str
    notes: tuple[str, ...]
    paper: str
    entries: tuple[Entry, ...]


def paper_named(name: str) -> str:
    if name.lower() not in PAPERS:
        raise InputError(f"unknown paper {quote(name)}; known: {', '.join(PAPERS)}")
    return name.lower()


def read_round(source: PathName | Mapping[str, Any], rules_path: RulesPath) -> RoundFile:
    """Every puzzle and key is checked, and none solved."""
    origin, folder = "round", ""
    if not isinstance(source, Mapping):
        origin = printable(os.fspath(source))
    with located(origin):
        if isinstance(source, Mapping):
            data = json_copy(source)
        else:
            path = _path_of(os.fspath(source))
            data, folder = parse_json(decode(read_bytes(path, MAX_FILE_BYTES))), str(path.parent)
        if isinstance(data, dict) and "puzzles" not in data and data.keys() & {"genre", "rules"}:
            raise InputError('this is a puzzle, not a round; a round lists its puzzles under "puzzles"')
        check_value(data, _ROUND)
        with located("paper"):
            paper = paper_named(data.get("paper", PAPERS[0]))
        entries = []
        for number, fields in enumerate(data["puzzles"], 1):
            with located(f"puzzle {number}"):
                entries.append(_entry(number, fields, folder, rules_path))
    time = data.get("time", "")
    return RoundFile(
        origin,
        data["title"],
        data.get("subtitle", ""),
        _texts(data.get("authors")) or tuple(dict.fromkeys(entry.author for entry in entries if entry.author)),
        time if isinstance(time, str) else f"{time:g} minute{'' if time == 1 else 's'}",
        data.get("bonus", ""),
        _texts(data.get("notes")),
        paper,
        tuple(entries),
    )


def _path_of(source: str) -> Path:
    if not source.startswith(BUNDLED):
        return Path(source)
    files = bundled_folder("instances").joinpath("rounds").glob(f"*{ROUND_SUFFIX}")
    known = {f"{BUNDLED}rounds/{path.name.removesuffix(ROUND_SUFFIX)}": path for path in files}
    if source not in known:
        raise InputError("there is no such bundled round" + suggestion(source, known))
    return known[source]


def _texts(data: Json) -> tuple[str, ...]:
    return tuple(filter(None, [data] if isinstance(data, str) else data or ()))


def _puzzle(source: Json, name: str, folder: str, rules_path: RulesPath) -> Puzzle:
    """A file's name counts from the folder of the round file."""
    if isinstance(source, dict):
        foreign = for_json(source)
        return Puzzle(Instance(foreign.read(source) if foreign else source, name, None, Library.open(rules_path)))
    if not (source.startswith(BUNDLED) or URL_START.match(source.strip())):
        source = str(Path(folder, source))
    return Puzzle(only_instance("./-" if source == "-" else source, rules_path))


def _entry(number: int, fields: Json, folder: str, rules_path: RulesPath) -> Entry:
    puzzle = _puzzle(fields["puzzle"], "its instance", folder, rules_path)
    keys, key, example = KeyWriter(puzzle._problem), fields.get("key"), fields.get("example")
    with located("key"):
        chosen = keys.select(key.get("rows"), key.get("cols")) if key else None
    if isinstance(example, str | dict):
        with located("example"):
            example = _puzzle(example, "its instance", folder, rules_path)
    meta = named(puzzle._problem.instance.data).get("meta")
    author = meta.get("author") if isinstance(meta, dict) else None
    return Entry(
        number,
        puzzle,
        fields["points"],
        keys,
        chosen,
        fields.get("title", ""),
        fields.get("author", author if isinstance(author, str) else ""),
        fields.get("note", ""),
        fields.get("heading", ""),
        _texts(fields.get("text")),
        example,
    )
