"""Clue layers that stand in cells or on corners."""

from collections.abc import Iterable, Iterator
from typing import Any, ClassVar

from gridrules.base.errors import InputError, quote
from gridrules.base.json_text import Json
from gridrules.base.names import constant
from gridrules.board.board import SQUARE_STEPS, Board, describe, position
from gridrules.kinds.base import Args, Entries, Shapes, letter, string_term
from gridrules.kinds.grid import GridKind


class CellClue(GridKind):
    occupied: ClassVar[tuple[int, ...]] = (0,)
    switches: ClassVar[tuple[str, ...]] = ("on-blocks",)

    def read(self, data: Json, board: Board) -> Entries:
        entries = super().read(data, board)
        on_blocks = "on-blocks" in self.options
        for cell in entries:
            if (cell in board.blocks) != on_blocks:
                cause = "this clue must stand on a block" if on_blocks else "a clue cannot stand on a block"
                raise InputError(f"{describe(cell)}: {cause}")
        return entries

    def untold(self, token: str) -> bool:
        if token == "?" and "told" in self.options:
            raise InputError("'?' cannot stand here: every value must be told")
        return token == "?"


class Marks(CellClue):
    name = "marks"
    shapes: Shapes = {1: ("cell",)}
    occupied = ()

    def parse(self, token: str, board: Board) -> str:
        if token != "#":
            raise InputError(f"unknown token {quote(token)}; known: #, .")
        return token

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(slot,)]


class Blocks(Marks):
    name = "blocks"
    switches: ClassVar[tuple[str, ...]] = ()

    def read(self, data: Json, board: Board) -> Entries:
        return GridKind.read(self, data, board)


class Numbers(CellClue):
    name = "numbers"
    shapes: Shapes = {1: ("cell",), 2: ("cell", "number")}
    switches: ClassVar[tuple[str, ...]] = ("on-blocks", "told")
    takes_range = True

    def parse(self, token: str, board: Board) -> str:
        return token if self.untold(token) else str(self.number(token))

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(slot,)] if token == "?" else [(slot,), (slot, token)]


class Corners(Numbers):
    name = "corners"
    shapes: Shapes = {1: ("corner",), 2: ("corner", "number")}
    switches: ClassVar[tuple[str, ...]] = ("told",)
    square_only = True

    def size(self, board: Board) -> tuple[int, int]:
        return board.rows - 1, board.cols - 1

    def read(self, data: Json, board: Board) -> Entries:
        return GridKind.read(self, data, board)

    def locate(self, slot: Any, board: Board) -> Json:
        return {"at": [part + 0.5 for part in position(slot)]}


class Symbols(CellClue):
    name = "symbols"
    shapes: Shapes = {1: ("cell",), 2: ("cell", "symbol")}
    switches: ClassVar[tuple[str, ...]] = ("on-blocks", "?")
    takes_words = True

    def parse(self, token: str, board: Board) -> str:
        return token if token == "?" and "?" in self.options else self.word(token)

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(slot,)] if token == "?" else [(slot,), (slot, constant(token))]


class Flags(CellClue):
    """Any set of the listed words; the last word stands for the empty set."""

    name = "flags"
    shapes: Shapes = {1: ("cell",), 2: ("cell", "symbol")}
    takes_words = True

    def parse(self, token: str, board: Board) -> str:
        parts = [self.word(part) for part in token.split(",")]
        if len(set(parts)) < len(parts) or (self.words[-1] in parts and len(parts) > 1):
            raise InputError(f"{quote(token)} repeats or contradicts itself")
        return ",".join(word for word in self.words if word in parts)

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(slot,), *((slot, constant(part)) for part in token.split(",") if part != self.words[-1])]


class Clusters(CellClue):
    """Numbers in no order: `p(C,Groups)` and `p(C,I,N)`, ascending, with `any` last."""

    name = "clusters"
    shapes: Shapes = {1: ("cell",), 2: ("cell", "length"), 3: ("cell", "index", "number")}
    takes_range = True

    def parse(self, token: str, board: Board) -> str:
        parts = token.split(",")
        told = sorted(self.number(part) for part in parts if part != "?")
        if 0 in told and len(parts) > 1:
            raise InputError(f"{quote(token)}: 0 can only stand alone")
        return ",".join([*map(str, told), *["?"] * (len(parts) - len(told))])

    def atoms(self, slot: Any, token: Any) -> Iterator[Args]:
        yield (slot,)
        if token != "?":
            parts = [] if token == "0" else token.split(",")
            yield slot, len(parts)
            yield from ((slot, index, "any" if part == "?" else part) for index, part in enumerate(parts, 1))


class Pointers(CellClue):
    """A number with a direction: `p(C,Direction)` and `p(C,Direction,N)`."""

    name = "pointers"
    shapes: Shapes = {1: ("cell",), 2: ("cell", "symbol"), 3: ("cell", "symbol", "number")}
    takes_range = True
    square_only = True

    def parse(self, token: str, board: Board) -> str:
        if token == "?":
            return token
        number, _, direction = token.lower().partition(",")
        if direction not in SQUARE_STEPS:
            raise InputError(f"{quote(token)} is not a number and a direction (n, e, s, w), such as 2,n")
        return f"{number if number == '?' else self.number(number)},{direction}"

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        number, _, direction = token.partition(",")
        return [(slot,), (slot, direction), (slot, direction, number)][: 1 + bool(direction) + (number != "?")]


class Letters(CellClue):
    name = "letters"
    shapes: Shapes = {1: ("cell",), 2: ("cell", "letter")}

    def parse(self, token: str, board: Board) -> str:
        return letter(token)

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(slot,), (slot, string_term(token))]


class Labels(CellClue):
    """A label's text never reaches clingo: it is the first cell that bears it."""

    name = "labels"
    shapes: Shapes = {1: ("cell",), 2: ("cell", "label")}

    def parse(self, token: str, board: Board) -> str:
        return token

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(slot,), (slot, token)]

    def facts(self, entries: Entries, board: Board) -> Iterator[Args]:
        first: dict[str, int] = {}
        for cell, label in sorted(entries.items()):
            if cell not in board.blocks:
                yield from self.atoms(cell, first.setdefault(label, cell))


class Regions(Labels):
    name = "regions"
    shapes: Shapes = {1: ("cell",), 2: ("cell", "region")}
    switches: ClassVar[tuple[str, ...]] = ()

    def read(self, data: Json, board: Board) -> Entries:
        return GridKind.read(self, data, board)

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(slot, token)]
