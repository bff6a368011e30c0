"""Layers with a token for each cell or corner: how their rows are read and written."""

from abc import abstractmethod
from collections.abc import Callable
from itertools import repeat
from typing import Any

from gridrules.base.errors import InputError, counted, quote
from gridrules.base.json_text import Json
from gridrules.base.limits import MAX_SIDE
from gridrules.board.board import ROW, Board, cell_at, position
from gridrules.kinds.base import DataKind, Entries

LAYER_SCHEMA: Json = {
    "type": ["array", "string", "null"],
    "items": {"type": ["string", "array"]},
    "description": "One string a row, with tokens separated by spaces; . is nothing.",
}


def _token(value: Json) -> str:
    if isinstance(value, list) and all(type(part) in (int, str) for part in value):
        value = ",".join(str(part).strip() for part in value)
    if value is None or type(value) is int or isinstance(value, str):
        parts = ("" if value is None else str(value)).split()
        if len(parts) < 2:
            return parts[0] if parts else "."
    elif isinstance(value, float) and value.is_integer():
        return str(int(value))
    raise InputError(f"{quote(value)} is not a token")


def _row(row: Json, number: int, width: int) -> list[str]:
    if isinstance(row, str):
        tokens = row.split()
        return list(tokens[0]) if len(tokens) == 1 and len(tokens[0]) == width else tokens
    tokens = []
    for col, value in enumerate(row, 1):
        try:
            tokens.append(_token(value))
        except InputError as error:
            raise InputError(f"row {number}, column {col}: {error}") from None
    return tokens


def _rows(data: Json) -> list[Json]:
    return [line for line in data.splitlines() if line.strip()] if isinstance(data, str) else data or []


def read_rows(data: Json, height: int, width: int, parse: Callable[[str], Any], origin: int = 1) -> Entries:
    """The tokens other than `.`, each through `parse`; `origin` numbers the first row and column."""
    rows = _rows(data)
    if rows and len(rows) != height:
        raise InputError(f"has {counted(len(rows), 'row')}, but needs {height}")
    entries: Entries = {}
    for number, row in enumerate(rows, 1):
        tokens = _row(row, number, width)
        if len(tokens) != width:
            raise InputError(f"row {number}: has {counted(len(tokens), 'token')}, but needs {width}")
        start = cell_at(number - 1 + origin, origin)
        for offset, token in enumerate(tokens):
            if token != ".":
                try:
                    entries[start + offset] = parse(token)
                except InputError as error:
                    raise InputError(f"row {number}, column {offset + 1}: {error}") from None
    return entries


def write_rows(entries: Entries, height: int, width: int, origin: int = 1) -> list[str]:
    return [
        " ".join(map(entries.get, range(start, start + width), repeat(".")))
        for start in range(cell_at(origin, origin), cell_at(origin + height, origin), ROW)
    ]


def read_small(data: Json, parse: Callable[[str], str], single_characters: bool = True) -> tuple[str, ...]:
    """The canonical rows of a layer that has a size of its own, such as a piece or a pattern."""
    rows = _rows(data)
    widths = [len(_row(row, number, -1)) for number, row in enumerate(rows, 1)]
    if not rows or not widths[0]:
        raise InputError("is empty")
    width = widths[0]
    if single_characters and max(widths) == 1 and isinstance(rows[0], str):
        width = len(rows[0].strip())
        try:
            parse(rows[0].strip())
            width = 1
        except InputError:
            pass
    if max(len(rows), width) > MAX_SIDE:
        raise InputError(f"is larger than the limit of {MAX_SIDE} rows and columns")
    return tuple(write_rows(read_rows(rows, len(rows), width, parse), len(rows), width))


def small_entries(rows: tuple[str, ...]) -> Entries:
    return read_rows(list(rows), len(rows), len(rows[0].split()), str)


class GridKind(DataKind):
    """Tokens are canonical strings."""

    origin = 1

    @abstractmethod
    def parse(self, token: str, board: Board) -> str: ...

    def size(self, board: Board) -> tuple[int, int]:
        return board.rows, board.cols

    def schema(self) -> Json:
        return LAYER_SCHEMA

    def read(self, data: Json, board: Board) -> Entries:
        return read_rows(data, *self.size(board), lambda token: self.parse(token, board), self.origin)

    def write(self, entries: Entries, board: Board) -> Json:
        return write_rows(entries, *self.size(board), self.origin)

    def locate(self, slot: Any, board: Board) -> Json:
        return {"at": position(slot)}
