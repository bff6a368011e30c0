"""The foreign formats: how each is recognised, read and written. A module is imported when it is first used."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from gridrules.model.problem import Problem

_FPUZZLES_URL = re.compile(r"[?&]load=|^[^?]*\bf-puzzles\.com/", re.IGNORECASE)


def _never(_: Any) -> bool:
    return False


def _is_fpuzzles(data: dict[str, Any]) -> bool:
    return "size" in data and "grid" in data and "genre" not in data


@dataclass(frozen=True)
class Format:
    """`reader` and `writer` name functions of `module`. Both raise InputError for what the other side cannot hold."""

    name: str
    module: str
    # Takes the URL, text or JSON object that was recognised, and gives an instance.
    reader: str = ""
    # Takes a Problem, and gives the text with a note for each thing that it leaves out.
    writer: str = ""
    # The field of `convert --json` that holds the text.
    field: str = "url"
    # The writer draws the puzzle, which may run a rule file's logic.
    draws: bool = False
    is_url: Callable[[str], object] = _never
    # What a file of the format begins with.
    first_word: str = ""
    is_json: Callable[[dict[str, Any]], object] = _never

    def read(self, source: str | dict[str, Any]) -> dict[str, Any]:
        return dict(self._function(self.reader)(source))

    def split(self, text: str) -> list[str]:
        """The files in a text, which `cat` or `convert` may have joined."""
        return re.split(rf"\n\ufeff?(?={self.first_word})", text.lstrip())

    def write(self, problem: Problem) -> tuple[str, list[str]]:
        text, notes = self._function(self.writer)(problem)
        return text, notes

    def _function(self, name: str) -> Any:
        return getattr(import_module(f"gridrules.formats.{self.module}"), name)


# The first format that recognises something reads it. puzz.link has many hosts, so it comes last and takes any URL.
FORMATS = (
    Format("fpuzzles", "fpuzzles", "read", "write_url", is_url=_FPUZZLES_URL.search, is_json=_is_fpuzzles),
    Format("fpuzzles-json", "fpuzzles", writer="write_json", field="file"),
    Format("penpa", "penpa", writer="write_url", draws=True),
    Format("pzprv3", "puzzlink", "decode_file", "write_file", field="file", first_word="pzprv3"),
    Format("puzzlink", "puzzlink", "decode", "write_url", is_url=lambda _: True),
)
WRITTEN = {entry.name: entry for entry in FORMATS if entry.writer}


def for_url(url: str) -> Format:
    return next(entry for entry in FORMATS if entry.is_url(url))


def for_text(text: str) -> Format | None:
    """The format of a whole file that is no JSON."""
    start = text[:1000].lstrip()
    return next((entry for entry in FORMATS if entry.first_word and start.startswith(entry.first_word)), None)


def for_json(data: object) -> Format | None:
    """The format of a JSON object that is no instance of ours."""
    return next((entry for entry in FORMATS if isinstance(data, dict) and entry.is_json(data)), None)
