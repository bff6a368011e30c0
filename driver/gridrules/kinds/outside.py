"""Clues beside the board. The layer's name starts with its side; a slot is the position just off the board."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from gridrules.base.errors import InputError, counted, located
from gridrules.base.json_text import Json
from gridrules.board.board import SIDES, Board
from gridrules.kinds.base import Args, DataKind, Entries, Shapes


def _blank(value: Json) -> bool:
    return value is None or (isinstance(value, str) and value.strip() in ("", "."))


class Outside(DataKind):
    name = "outside"
    shapes: Shapes = {1: ("outside",), 2: ("outside", "number")}
    occupied = (0,)
    switches = ("told",)
    takes_range = True
    square_only = True

    def __init__(self, options: Sequence[str] = (), layer: str = "") -> None:
        super().__init__(options, layer)
        self.side = layer.partition("-")[0]
        if self.side not in SIDES:
            raise InputError(f"the name of a layer of the kind '{self.name}' must start with {', '.join(SIDES)}")

    def schema(self) -> Json:
        return {"type": ["array", "string", "null"], "items": {"type": ["integer", "string", "null"]}}

    def parse(self, value: Json) -> Any:
        if isinstance(value, str) and value.strip() == "?" and "told" not in self.options:
            return "?"
        return self.number(value)

    def read(self, data: Json, board: Board) -> Entries:
        slots = board.outside(self.side)
        line = "column" if self.side in ("top", "bottom") else "row"
        data = data.split() if isinstance(data, str) else data
        if data and len(data) != len(slots):
            raise InputError(f"has {counted(len(data), 'entry')}, but needs {len(slots)}, one for each {line}")
        entries = {}
        for index, value in enumerate(data or ()):
            if not _blank(value):
                with located(f"{line} {index + 1}"):
                    entries[slots[index]] = self.parse(value)
        return entries

    def write(self, entries: Entries, board: Board) -> Json:
        values = map(entries.get, board.outside(self.side))
        return [list(value) if isinstance(value, tuple) else value for value in values]

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(slot,)] if token == "?" else [(slot,), (slot, token)]

    def locate(self, slot: Any, board: Board) -> Json:
        return {"index": board.outside(self.side).index(slot)}


class Sequences(Outside):
    """`p(O,Groups)` and `p(O,I,N)`, where N is `any` for a `?`."""

    name = "sequences"
    shapes: Shapes = {1: ("outside",), 2: ("outside", "length"), 3: ("outside", "index", "number")}

    def schema(self) -> Json:
        return {"type": ["array", "null"], "items": {"type": ["array", "integer", "string", "null"]}}

    def parse(self, value: Json) -> Any:
        if isinstance(value, str) and value.strip() == "?":
            raise InputError("""a bare '?' is ambiguous: write ["?"] for one group of any size, or null for no clue""")
        if not isinstance(value, list):
            value = value.replace(",", " ").split() if isinstance(value, str) else [value]
            if not value:
                raise InputError("expected numbers between the commas")
        numbers = tuple(Outside.parse(self, part) for part in value)
        # Setters write a line without any group as a lone 0.
        if numbers == (0,):
            return ()
        if 0 in numbers:
            raise InputError("0 can only stand alone")
        return numbers

    def atoms(self, slot: Any, token: Any) -> Iterator[Args]:
        yield (slot,)
        yield slot, len(token)
        yield from ((slot, index, "any" if part == "?" else part) for index, part in enumerate(token, 1))
