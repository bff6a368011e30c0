"""Clues that come as lists: points, words, pieces and the like. A slot is an index from 0; atoms count from 1."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any

from gridrules.base.errors import InputError, located, quote
from gridrules.base.json_text import Json
from gridrules.board.board import ROW, Board, cell_at, describe, position
from gridrules.kinds.base import NUMBER_SCHEMA, Args, DataKind, Entries, Shapes, integer, letter, letters, string_term
from gridrules.kinds.grid import LAYER_SCHEMA, read_small, small_entries
from gridrules.kinds.lines import Lines

POSITION_SCHEMA: Json = {"type": "array", "items": {"type": ["number", "string"]}, "minItems": 2, "maxItems": 2}
_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "/": "over", "=": "equals"}
_TYPESET_OPERATORS = str.maketrans("−–×·÷:", "--**//")


def _record(**fields: Json) -> Json:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def read_point(data: Json, board: Board) -> tuple[int, int]:
    """The top left and the bottom right cell that a position touches."""
    try:
        row, col = (float(part) * 2 for part in data)
    except (ValueError, OverflowError):
        raise InputError(f"{quote(data)} is not a position") from None
    if not (2 <= row <= 2 * board.rows and 2 <= col <= 2 * board.cols):
        raise InputError(f"the position {quote(data)} is off the {board.rows}×{board.cols} board")
    if not (row.is_integer() and col.is_integer()):
        raise InputError(f"the position {quote(data)} is not in whole or half steps")
    return cell_at(int(row) // 2, int(col) // 2), cell_at(int(row + 1) // 2, int(col + 1) // 2)


def read_cell(data: Json, board: Board) -> int:
    first, last = read_point(data, board)
    if first != last:
        raise InputError(f"the position {quote(data)} is not a cell")
    if first in board.blocks:
        raise InputError(f"the position {quote(data)} is a block")
    return first


class ListKind(DataKind):
    item: Json

    @abstractmethod
    def parse(self, data: Json, board: Board) -> Any: ...

    def unparse(self, token: Any) -> Json:
        return token

    def identity(self, token: Any) -> str | None:
        """What no two entries may share."""
        return None

    def schema(self) -> Json:
        return {"type": ["array", "null"], "items": self.item}

    def read(self, data: Json, board: Board) -> Entries:
        entries, seen = {}, set()
        for index, item in enumerate(data or ()):
            with located(f"entry {index + 1}"):
                entries[index] = self.parse(item, board)
                if (identity := self.identity(entries[index])) and identity in seen:
                    raise InputError(f"{identity} is listed twice")
                seen.add(identity)
        return entries

    def write(self, entries: Entries, board: Board) -> Json:
        return [self.unparse(entries[index]) for index in sorted(entries)]


class Points(ListKind):
    name = "points"
    shapes: Shapes = {2: ("cell", "opposite")}
    switches = ("center", "edge", "corner")
    square_only = True
    item = POSITION_SCHEMA

    def parse(self, data: Json, board: Board) -> Any:
        first, last = read_point(data, board)
        sort = {0: "center", ROW + 1: "corner"}.get(last - first, "edge")
        if self.options and sort not in self.options:
            raise InputError(f"the position {quote(data)} must be on a cell's {' or '.join(self.options)}")
        return first, last

    def unparse(self, token: Any) -> Json:
        return [low if low == high else low + 0.5 for low, high in zip(*map(position, token), strict=True)]

    def identity(self, token: Any) -> str:
        return f"the position {self.unparse(token)}"

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [token]


class Words(ListKind):
    name = "words"
    shapes: Shapes = {2: ("index", "length"), 3: ("index", "index", "letter")}
    needs_board = False
    item: Json = {"type": "string"}

    def parse(self, data: Json, board: Board) -> Any:
        return letters(data)

    def atoms(self, slot: Any, token: Any) -> Iterator[Args]:
        yield slot + 1, len(token)
        yield from ((slot + 1, index, string_term(char)) for index, char in enumerate(token, 1))


class Sums(ListKind):
    """An object from words to totals; a token is (word, total)."""

    name = "sums"
    shapes: Shapes = {2: ("index", "number"), 3: ("index", "index", "letter")}
    needs_board = False
    takes_range = True

    def schema(self) -> Json:
        return {"type": ["object", "null"], "additionalProperties": NUMBER_SCHEMA}

    def parse(self, data: Json, board: Board) -> Any:
        return letters(data[0]), self.number(data[1])

    def identity(self, token: Any) -> str:
        return quote(token[0])

    def read(self, data: Json, board: Board) -> Entries:
        return super().read(list((data or {}).items()), board)

    def write(self, entries: Entries, board: Board) -> Json:
        return dict(super().write(entries, board))

    def atoms(self, slot: Any, token: Any) -> Iterator[Args]:
        yield slot + 1, token[1]
        yield from ((slot + 1, index, string_term(char)) for index, char in enumerate(token[0], 1))


class Equations(ListKind):
    """`p(E,I,Operator)` for the sign before the Ith number, and `p(E,I,Place,Symbol)` with the units at place 0."""

    name = "equations"
    shapes: Shapes = {3: ("index", "index", "symbol"), 4: ("index", "index", "index", "letter")}
    needs_board = False
    item: Json = {"type": "string"}

    def parse(self, data: Json, board: Board) -> Any:
        parts = [part.strip() for part in re.split(r"([-+*/=])", data.translate(_TYPESET_OPERATORS))]
        if parts.count("=") != 1 or parts[-2] != "=" or not all(parts):
            raise InputError(f"{quote(data)} is not an equation such as 'AB - C / D = E'")
        if found := re.search(r"[0-9()]", data):
            raise InputError(f"{quote(found[0])} in {quote(data)} cannot be a symbol")
        return " ".join(letters(part) for part in parts)

    def atoms(self, slot: Any, token: Any) -> Iterator[Args]:
        parts = ["", *token.split()]
        for index, (sign, number) in enumerate(zip(parts[::2], parts[1::2], strict=True), 1):
            yield slot + 1, index, _OPERATORS.get(sign, "start")
            yield from ((slot + 1, index, place, string_term(char)) for place, char in enumerate(reversed(number)))


class Ellipses(ListKind):
    """A token is (centre, cells)."""

    name = "ellipses"
    shapes: Shapes = {2: ("index", "cell"), 3: ("index", "cell", "cell")}
    item = _record(center=POSITION_SCHEMA, cells={"type": "array", "items": POSITION_SCHEMA})

    def parse(self, data: Json, board: Board) -> Any:
        center, cells = read_cell(data["center"], board), tuple(read_cell(cell, board) for cell in data["cells"])
        if len({center, *cells}) <= len(cells):
            raise InputError("a cell is listed twice, or is the center too")
        return center, cells

    def unparse(self, token: Any) -> Json:
        return {"center": position(token[0]), "cells": [position(cell) for cell in token[1]]}

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(slot + 1, token[0]), *((slot + 1, token[0], cell) for cell in token[1])]


class Pieces(ListKind):
    """A token is the piece's rows; `p(P,Row,Col,Letter)` counts from 0 in the piece's tightest box."""

    name = "pieces"
    shapes: Shapes = {1: ("index",), 4: ("index", "index", "index", "letter")}
    square_only = True
    item = LAYER_SCHEMA

    def parse(self, data: Json, board: Board) -> Any:
        if not small_entries(rows := read_small(data, letter)):
            raise InputError("the piece has no cell")
        return rows

    def unparse(self, token: Any) -> Json:
        return list(token)

    def atoms(self, slot: Any, token: Any) -> Iterator[Args]:
        cells = small_entries(token)
        top, left = min(cells) // ROW, min(cell % ROW for cell in cells)
        yield (slot + 1,)
        yield from ((slot + 1, cell // ROW - top, cell % ROW - left, string_term(cells[cell])) for cell in cells)


class Figures(ListKind):
    """A token is (cell, rows); `p(C,A,B)` joins the points A < B of the small drawing in cell C."""

    name = "figures"
    shapes: Shapes = {1: ("cell",), 3: ("cell", "point", "point")}
    square_only = True
    item = _record(cell=POSITION_SCHEMA, lines=LAYER_SCHEMA)

    def parse(self, data: Json, board: Board) -> Any:
        cell, lines = read_cell(data["cell"], board), Lines()
        with located("lines"):
            rows = read_small(data["lines"], lambda token: lines.parse(token, Board()), single_characters=False)
            if loose := lines.loose_ends(small_entries(rows), Board(len(rows), len(rows[0].split()))):
                raise InputError(f"{describe(loose[0])}: the line stops at the cell's side")
        return cell, rows

    def unparse(self, token: Any) -> Json:
        return {"cell": position(token[0]), "lines": list(token[1])}

    def identity(self, token: Any) -> str:
        return f"the cell {position(token[0])}"

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        cell, rows = token
        edges = Lines().facts(small_entries(rows), Board(len(rows), len(rows[0].split())))
        return [(cell,), *((cell, *edge) for edge in edges)]


class Grids(ListKind):
    """A token is (top left cell, rows, cols)."""

    name = "grids"
    shapes: Shapes = {1: ("index",), 2: ("index", "cell")}
    square_only = True
    item = _record(at=POSITION_SCHEMA, rows=NUMBER_SCHEMA, cols=NUMBER_SCHEMA)

    def parse(self, data: Json, board: Board) -> Any:
        corner, rows, cols = read_cell(data["at"], board), integer(data["rows"], 1), integer(data["cols"], 1)
        if corner // ROW + rows - 1 > board.rows or corner % ROW + cols - 1 > board.cols:
            raise InputError(f"the grid reaches off the {board.rows}×{board.cols} board")
        return corner, rows, cols

    def unparse(self, token: Any) -> Json:
        return {"at": position(token[0]), "rows": token[1], "cols": token[2]}

    def atoms(self, slot: Any, token: Any) -> Iterator[Args]:
        corner, rows, cols = token
        yield (slot + 1,)
        yield from ((slot + 1, corner + cell_at(row, col)) for row in range(rows) for col in range(cols))
