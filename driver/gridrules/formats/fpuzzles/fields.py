"""The fields of f-puzzles' entries, read with an error for each way in which they can be wrong."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from gridrules.base.errors import InputError, located, quote, suggestion
from gridrules.base.json_text import Json
from gridrules.kinds.terms import integer

Cell = tuple[int, int]
_CELL = re.compile(r"R(-?[0-9]{1,4})C(-?[0-9]{1,4})", re.IGNORECASE)


def cell_name(cell: Iterable[float]) -> str:
    return "R{}C{}".format(*map(int, cell))


def listed(data: Json) -> list[Json]:
    if not isinstance(data, list | None):
        raise InputError(f"expected a list, but found {quote(data)}")
    return data or []


def record(data: Json, known: Collection[str]) -> dict[str, Json]:
    if not isinstance(data, dict):
        raise InputError(f"expected an object, but found {quote(data)}")
    for key in data:
        if key not in known:
            raise InputError(f"unknown key {quote(key)}" + suggestion(key, known))
    return data


def is_on(data: Json) -> bool:
    if not isinstance(data, bool | None):
        raise InputError(f"{quote(data)} is neither true nor false")
    return bool(data)


def is_blank(data: Json) -> bool:
    return data is None or (isinstance(data, str) and not data.strip())


def centre(cells: Collection[Cell]) -> tuple[float, float]:
    rows, cols = zip(*cells, strict=True)
    return (min(rows) + max(rows)) / 2, (min(cols) + max(cols)) / 2


@dataclass(frozen=True)
class Entry:
    """One item of a key's list. With `anywhere`, its cells may lie off the board."""

    fields: dict[str, Json]
    size: int
    anywhere: bool = False

    def required(self, name: str) -> Json:
        if self.fields.get(name) is None:
            raise InputError(f"the key '{name}' is missing")
        return self.fields[name]

    def is_inside(self, cell: Cell) -> bool:
        return all(1 <= part <= self.size for part in cell)

    def _cell(self, data: Json) -> Cell:
        if not (found := _CELL.fullmatch(data.strip()) if isinstance(data, str) else None):
            raise InputError(f"{quote(data)} is not a cell such as R1C2")
        cell = int(found[1]), int(found[2])
        if not (self.anywhere or self.is_inside(cell)):
            raise InputError(f"{quote(data)} is off the board")
        return cell

    def _cells(self, data: Json) -> list[Cell]:
        return [self._cell(item) for item in listed(data)]

    def cell(self) -> Cell:
        data = self.required("cell")
        with located("cell"):
            return self._cell(data)

    def cells(self, name: str = "cells") -> list[Cell]:
        data = self.required(name)
        with located(name):
            return self._cells(data)

    def lines(self) -> list[list[Cell]]:
        data = self.required("lines")
        with located("lines"):
            return [cells for line in listed(data) if (cells := self._cells(line))]

    def number(self, least: int = 0) -> int | None:
        """Its `value`, unless that is blank."""
        with located("value"):
            return None if is_blank(self.fields.get("value")) else integer(self.fields["value"], least)

    def edge(self) -> tuple[float, float]:
        cells = self.cells()
        if len(cells) != 2 or abs(cells[0][0] - cells[1][0]) + abs(cells[0][1] - cells[1][1]) != 1:
            raise InputError("cells: expected two neighbours")
        return centre(cells)
