"""Parameters, and the kinds of input that exist only between rule files. A parameter's value is its slot 0."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from gridrules.base.errors import InputError, located, quote
from gridrules.base.json_text import Json
from gridrules.base.names import constant
from gridrules.board.board import ROW, Board
from gridrules.kinds.base import NUMBER_SCHEMA, Args, DataKind, Entries, Kind, Shapes, integer, letters, string_term
from gridrules.kinds.grid import LAYER_SCHEMA, read_small, small_entries


class Param(DataKind):
    needs_board = False

    @abstractmethod
    def parse(self, data: Json) -> Any: ...

    def read(self, data: Json, board: Board) -> Entries:
        return {} if data is None else {0: self.parse(data)}

    def write(self, entries: Entries, board: Board) -> Json:
        return list(value) if isinstance(value := entries.get(0), tuple) else value

    def spell(self, value: Any) -> str:
        """The value as part of a sentence."""
        return ", ".join(map(str, value)) or "none" if isinstance(value, tuple) else str(value)


class Number(Param):
    name = "number"
    shapes: Shapes = {1: ("number",)}
    takes_range = True

    def schema(self) -> Json:
        return {"type": ["integer", "string", "null"], "minimum": self.low, "maximum": self.high}

    def parse(self, data: Json) -> Any:
        return self.number(data)

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(token,)]


class Flag(Param):
    name = "flag"
    shapes: Shapes = {0: ()}

    def schema(self) -> Json:
        return {"type": ["boolean", "string", "null"]}

    def parse(self, data: Json) -> Any:
        if (text := str(data).strip().lower()) not in ("true", "false"):
            raise InputError(f"{quote(data)} is neither true nor false")
        return text == "true"

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [()] if token else []


class NumberList(Param):
    name = "list"
    shapes: Shapes = {2: ("index", "number")}
    takes_range = True

    def schema(self) -> Json:
        return {"type": ["array", "null"], "items": NUMBER_SCHEMA}

    def item(self, data: Json) -> Any:
        return self.number(data)

    def parse(self, data: Json) -> Any:
        if not isinstance(data, list):
            raise InputError(f"{quote(data)} is not a list")
        items = []
        for index, value in enumerate(data, 1):
            with located(f"entry {index}"):
                items.append(self.item(value))
        return tuple(items)

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(index, constant(str(item)) if isinstance(item, str) else item) for index, item in enumerate(token, 1)]


class Names(NumberList):
    name = "names"
    shapes: Shapes = {2: ("index", "symbol")}
    takes_range = False
    takes_words = True

    def schema(self) -> Json:
        return {"type": ["array", "null"], "items": {"type": "string", "examples": list(self.words)}}

    def item(self, data: Json) -> Any:
        return self.word(data)


class Word(Param):
    """Its option, if any, spells the letters that it may hold."""

    name = "word"
    shapes: Shapes = {2: ("index", "letter")}

    def __init__(self, options: Sequence[str] = (), layer: str = "") -> None:
        super().__init__((), layer)
        self.options = tuple(map(letters, options))

    def schema(self) -> Json:
        return {"type": ["string", "null"]}

    def parse(self, data: Json) -> Any:
        if not isinstance(data, str):
            raise InputError(f"{quote(data)} is not a word")
        alphabet = "".join(self.options)
        word = letters(data)
        if alphabet and (stray := next((char for char in word if char not in alphabet), None)):
            raise InputError(f"{quote(stray)} is not one of {alphabet}")
        return word

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(index, string_term(char)) for index, char in enumerate(token, 1)]


class Pattern(Param):
    """`p(Rows,Cols)`, and `p(Row,Col,black)` or `white`, counted from 0."""

    name = "pattern"
    shapes: Shapes = {2: ("length", "length"), 3: ("index", "index", "symbol")}
    square_only = True

    def schema(self) -> Json:
        return LAYER_SCHEMA

    def parse(self, data: Json) -> Any:
        if not isinstance(data, list | str) or not all(isinstance(row, list | str) for row in data):
            raise InputError(f"{quote(data)} is not a list of rows")
        return read_small(data, self._colour)

    @staticmethod
    def _colour(token: str) -> str:
        if token not in ("#", "x"):
            raise InputError(f"unknown token {quote(token)}; known: #, x, .")
        return token

    def spell(self, value: Any) -> str:
        return " / ".join(row.replace(" ", "") for row in value)

    def atoms(self, slot: Any, token: Any) -> Iterator[Args]:
        yield len(token), len(token[0].split())
        for cell, colour in small_entries(token).items():
            yield cell // ROW - 1, cell % ROW - 1, "black" if colour == "#" else "white"


class Cells(Kind):
    """Any set of cells: marks, the cells that hold a digit or a line, or a complement."""

    name = "cells"
    shapes: Shapes = {1: ("cell",)}


class Relation(Kind):
    """Any predicate of the given arity. A sub-grid does not narrow it."""

    name = "relation"
    needs_board = False

    def __init__(self, options: Sequence[str] = (), layer: str = "") -> None:
        super().__init__((), layer)
        if not options:
            raise InputError("the kind 'relation' needs its arity after it")
        self.options = tuple(options)
        self.shapes = {arity: ("any",) * arity for arity in (integer(option, 0, 20) for option in options)}
