"""The kinds of parameter."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from gridrules.base.errors import InputError, located, quote
from gridrules.base.json_text import Json
from gridrules.base.names import constant, spoken
from gridrules.kinds.data import EMPTY, MARK, Args, Drawing, Shapes
from gridrules.kinds.grids import GRID_SCHEMA, read_drawing, write_drawing
from gridrules.kinds.kind import Kind
from gridrules.kinds.options import Grammar, Options
from gridrules.kinds.signs import (
    Content,
)
from gridrules.kinds.terms import NUMBER_SCHEMA, letters, string_term

# None where the instance leaves the parameter out.
ParamValue = int | bool | str | tuple[int | str, ...] | Drawing | None


class Param(Kind, ABC):
    needs_board = False
    grammar: ClassVar[Grammar] = Grammar()
    sorts: ClassVar[Shapes]

    def __init__(self, name: str, written: Sequence[str] = ()) -> None:
        super().__init__(name, written)
        self.shapes, self.options = self.sorts, self.read_options()

    def read_options(self) -> Options:
        return Options.parse(self.written, self.grammar, self.name)

    @abstractmethod
    def schema(self) -> Json: ...

    @abstractmethod
    def parse(self, data: Json) -> ParamValue: ...

    def read(self, data: Json) -> ParamValue:
        return None if data is None else self.parse(data)

    def write(self, value: ParamValue) -> Json:
        if isinstance(value, Drawing):
            return write_drawing(value)
        return list(value) if isinstance(value, tuple) else value

    def facts(self, value: ParamValue) -> list[Args]:
        if isinstance(value, tuple):
            return [
                (index, item if isinstance(item, int) else constant(str(item))) for index, item in enumerate(value, 1)
            ]
        return [] if value is None else [(value,)]

    def spell(self, value: ParamValue) -> str | None:
        """The value as part of a sentence; None where that part is left out."""
        if isinstance(value, tuple):
            return ", ".join(map(str, value)) or "none"
        return None if value is None else str(value)

    def placeholder(self, name: str) -> ParamValue:
        """What a sentence says for the parameter while it has no value."""
        return name.upper()

    def content(self, value: ParamValue) -> Content:
        """What stands under the board for a value that is set."""
        if isinstance(value, Drawing):
            return Content(drawing=value)
        if isinstance(value, tuple) and value:
            return Content(parts=tuple(spoken(item) if isinstance(item, str) else str(item) for item in value))
        return Content(self.spell(value) or "yes")


class NumberParam(Param):
    sorts = {1: ("number",)}
    grammar = Grammar(low=0)

    def schema(self) -> Json:
        return {"type": ["integer", "string", "null"], "minimum": self.options.low, "maximum": self.options.high}

    def parse(self, data: Json) -> ParamValue:
        return self.options.number(data)


class FlagParam(Param):
    sorts = {0: ()}

    def schema(self) -> Json:
        return {"type": ["boolean", "string", "null"]}

    def parse(self, data: Json) -> ParamValue:
        if (text := str(data).strip().lower()) not in ("true", "false"):
            raise InputError(f"{quote(data)} is neither true nor false")
        return text == "true"

    def facts(self, value: ParamValue) -> list[Args]:
        return [()] if value else []

    def spell(self, value: ParamValue) -> str | None:
        return "" if value else None

    def placeholder(self, name: str) -> ParamValue:
        return None


class ListParam(Param):
    sorts = {2: ("index", "number")}
    grammar = Grammar(low=0)

    def schema(self) -> Json:
        return {"type": ["array", "null"], "items": NUMBER_SCHEMA}

    def item(self, data: Json) -> int | str:
        return self.options.number(data)

    def parse(self, data: Json) -> ParamValue:
        if not isinstance(data, list):
            raise InputError(f"{quote(data)} is not a list")
        items = []
        for index, value in enumerate(data, 1):
            with located(f"entry {index}"):
                items.append(self.item(value))
        return tuple(items)


class NamesParam(ListParam):
    sorts = {2: ("index", "symbol")}
    grammar = Grammar(words=True)

    def schema(self) -> Json:
        return {"type": ["array", "null"], "items": {"type": "string", "examples": list(self.words)}}

    def item(self, data: Json) -> int | str:
        return self.options.word(data)


class NameParam(Param):
    sorts = {1: ("symbol",)}
    grammar = Grammar(words=True)

    def schema(self) -> Json:
        return {"type": ["string", "null"], "examples": list(self.words)}

    def parse(self, data: Json) -> ParamValue:
        return self.options.word(data)

    def facts(self, value: ParamValue) -> list[Args]:
        return [] if value is None else [(constant(str(value)),)]


class Provided(Param):
    """A relation that the linker defines. Its value is just what a sentence calls it."""

    sorts = {arity: ("any",) * arity for arity in range(1, 4)}

    def schema(self) -> Json:
        return {"type": "string"}

    def parse(self, data: Json) -> ParamValue:
        return str(data)

    def facts(self, value: ParamValue) -> list[Args]:
        return []


class WordParam(Param):
    """Its option, if any, spells the letters that it may hold."""

    sorts = {2: ("index", "letter")}

    def read_options(self) -> Options:
        self.written = tuple(map(letters, self.written))
        return Options()

    def schema(self) -> Json:
        return {"type": ["string", "null"]}

    def parse(self, data: Json) -> ParamValue:
        if not isinstance(data, str):
            raise InputError(f"{quote(data)} is not a word")
        alphabet = "".join(self.written)
        # A choice of letters from an alphabet may be empty, which a word to write may not.
        word = data if alphabet and not data else letters(data)
        if alphabet and (stray := next((char for char in word if char not in alphabet), None)):
            raise InputError(f"{quote(stray)} is not one of {alphabet}")
        return word

    def facts(self, value: ParamValue) -> list[Args]:
        return [(index, string_term(char)) for index, char in enumerate(str(value or ""), 1)]


class PatternParam(Param):
    """`p(Rows,Cols)`, and `p(Row,Col,black)` or `white`, counted from 0."""

    sorts = {2: ("length", "length"), 3: ("index", "index", "symbol")}
    needs = ("square",)

    def schema(self) -> Json:
        return GRID_SCHEMA

    def parse(self, data: Json) -> ParamValue:
        if not isinstance(data, list | str) or not all(isinstance(row, list | str) for row in data):
            raise InputError(f"{quote(data)} is not a list of rows")
        return read_drawing(data, _colour)

    def spell(self, value: ParamValue) -> str | None:
        if not isinstance(value, Drawing):
            return super().spell(value)
        return " / ".join(row.replace(" ", "") for row in write_drawing(value))

    def facts(self, value: ParamValue) -> list[Args]:
        if not isinstance(value, Drawing):
            return []
        colours = [(cell.row - 1, cell.col - 1, "black" if text == MARK else "white") for cell, text in value.cells]
        return [(value.rows, value.cols), *colours]


def _colour(token: str) -> str:
    if token not in (MARK, EMPTY):
        raise InputError(f"unknown token {quote(token)}; known: #, x, .")
    return token


PARAMS: dict[str, type[Param]] = {
    "number": NumberParam,
    "flag": FlagParam,
    "list": ListParam,
    "name": NameParam,
    "names": NamesParam,
    "word": WordParam,
    "pattern": PatternParam,
}
