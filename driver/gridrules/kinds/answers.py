"""Answer layers with a value in each slot: marks, digits, letters, symbols, and the answers without a board."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from gridrules.base.errors import InputError, counted, located, quote, suggestion
from gridrules.base.graphs import components
from gridrules.base.json_text import Json
from gridrules.base.limits import MAX_NUMBER
from gridrules.base.names import constant
from gridrules.board.board import SQUARE_STEPS, Board, describe
from gridrules.kinds.base import Args, DataKind, Entries, Shapes, letter, string_term, term_string
from gridrules.kinds.grid import GridKind, read_rows

# The token of a slot that `given` fixes as empty.
EMPTY = "x"


@dataclass(frozen=True)
class Pins:
    """Atoms that hold and atoms that do not."""

    true: tuple[Args, ...] = ()
    false: tuple[Args, ...] = ()


@dataclass(frozen=True)
class Flaw:
    """A way in which tokens fail to be a layer of their kind."""

    rule: str
    sentence: str
    cells: tuple[int, ...]


class Answer(DataKind):
    occupied: ClassVar[tuple[int, ...]] = (0,)

    @property
    def stored(self) -> tuple[int, ...]:
        """The arities that rules define and solutions are projected on."""
        return (2,) if self.occupied else tuple(self.shapes)

    @abstractmethod
    def token(self, args: Args, board: Board) -> tuple[Any, Any]:
        """The slot and token of one atom."""

    def read_given(self, data: Json, board: Board) -> Entries:
        return self.read(data, board)

    def decode(self, atoms: Iterable[Args], board: Board) -> Entries:
        entries: Entries = {}
        for args in atoms:
            slot, token = self.token(args, board)
            if entries.setdefault(slot, token) != token:
                raise InputError(f"{self.describe(slot)} has both {entries[slot]} and {token}")
        return dict(sorted(entries.items()))

    def canonical(self, entries: Entries) -> Entries:
        """Entries that are equal exactly when the layers are."""
        return entries

    def describe(self, slot: Any) -> str:
        return quote(slot)

    def pins(self, slot: Any, token: Any, board: Board) -> Pins:
        """What holds exactly when the slot has the token, which may be EMPTY."""
        return Pins(false=((slot,),)) if token == EMPTY else Pins(tuple(self.atoms(slot, token)))

    def elements(self, entries: Entries, board: Board) -> list[list[Any]]:
        """The slots of each Shooting Gallery element."""
        return [[slot] for slot in entries]

    def element_pins(self, slots: list[Any], entries: Entries, board: Board) -> Pins:
        each = [self.pins(slot, entries[slot], board) for slot in slots]
        return Pins(tuple(a for pins in each for a in pins.true), tuple(a for pins in each for a in pins.false))

    def flaws(self, entries: Entries, board: Board) -> list[Flaw]:
        return []


class GridAnswer(GridKind, Answer):
    def read(self, data: Json, board: Board) -> Entries:
        return {slot: token for slot, token in self.read_given(data, board).items() if token != EMPTY}

    def read_given(self, data: Json, board: Board) -> Entries:
        def parse(token: str) -> str:
            if token == "X":
                raise InputError("unknown token 'X'; a cell that stays empty is a small x")
            return token if token == EMPTY else self.parse(token, board)

        return read_rows(data, *self.size(board), parse, self.origin)

    def describe(self, slot: Any) -> str:
        return describe(slot)

    def cell(self, term: int | str, board: Board) -> int:
        if not isinstance(term, int) or term not in board or term in board.blocks:
            raise InputError(f"{term} is no cell of the board")
        return term

    def flaws(self, entries: Entries, board: Board) -> list[Flaw]:
        cells = tuple(cell for cell in entries if cell in board.blocks)
        return [Flaw("blocks", "Blocks are not part of the board and stay empty.", cells)] if cells else []


class Marks(GridAnswer):
    name = "marks"
    shapes: Shapes = {1: ("cell",)}
    occupied = ()

    def parse(self, token: str, board: Board) -> str:
        if token != "#":
            raise InputError(f"unknown token {quote(token)}; known: #, x, .")
        return token

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(slot,)]

    def token(self, args: Args, board: Board) -> tuple[Any, Any]:
        return self.cell(args[0], board), "#"


def _whole(term: int | str) -> int:
    if not isinstance(term, int):
        raise InputError(f"{term} is not a number")
    return term


class Digits(GridAnswer):
    name = "digits"
    shapes: Shapes = {1: ("cell",), 2: ("cell", "number")}
    default_low = -MAX_NUMBER

    def parse(self, token: str, board: Board) -> str:
        return str(self.number(token))

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(slot, int(token))]

    def token(self, args: Args, board: Board) -> tuple[Any, Any]:
        return self.cell(args[0], board), str(_whole(args[1]))


class Letters(GridAnswer):
    name = "letters"
    shapes: Shapes = {1: ("cell",), 2: ("cell", "letter")}

    def parse(self, token: str, board: Board) -> str:
        return letter(token)

    def read(self, data: Json, board: Board) -> Entries:
        return GridKind.read(self, data, board)

    def read_given(self, data: Json, board: Board) -> Entries:
        return read_rows(data, *self.size(board), lambda token: token if token == EMPTY else letter(token))

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(slot, string_term(token))]

    def token(self, args: Args, board: Board) -> tuple[Any, Any]:
        if letter(text := term_string(args[1])) != text:
            raise InputError(f"{quote(text)} is not in upper case")
        return self.cell(args[0], board), text


class Symbols(GridAnswer):
    name = "symbols"
    shapes: Shapes = {1: ("cell",), 2: ("cell", "symbol")}
    takes_words: ClassVar[bool] = True

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        if EMPTY in self.words:
            raise InputError("'x' cannot be a symbol of an answer: in `given` it means empty")

    def parse(self, token: str, board: Board) -> str:
        return self.word(token)

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(slot, constant(token))]

    def token(self, args: Args, board: Board) -> tuple[Any, Any]:
        return self.cell(args[0], board), self.word(str(args[1]))


class Arrows(Symbols):
    """The way out of each cell of a directed line."""

    name = "arrows"
    takes_words = False
    square_only = True

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.words = tuple(SQUARE_STEPS)

    def elements(self, entries: Entries, board: Board) -> list[list[Any]]:
        steps = ((cell, cell + SQUARE_STEPS[way]) for cell, way in entries.items())
        return components(entries, (step for step in steps if step[1] in entries))

    def element_pins(self, slots: list[Any], entries: Entries, board: Board) -> Pins:
        inside = set(slots)
        ways_in = [(cell - step, way) for cell in slots for way, step in SQUARE_STEPS.items()]
        ends = [(cell + SQUARE_STEPS[entries[cell]],) for cell in slots]
        barred = tuple(args for args in [*ways_in, *ends] if args[0] not in inside)
        return Pins(super().element_pins(slots, entries, board).true, barred)


class Values(Answer):
    """A number for each symbol of the clues; a slot is the symbol."""

    name = "values"
    shapes: Shapes = {2: ("letter", "number")}
    occupied = ()
    needs_board = False
    default_low = -MAX_NUMBER

    def schema(self) -> Json:
        return {"type": ["object", "null"], "additionalProperties": {"type": ["integer", "string", "null"]}}

    def read(self, data: Json, board: Board) -> Entries:
        entries: Entries = {}
        for key, value in (data or {}).items():
            with located(quote(key)):
                if (symbol := letter(key)) not in board.symbols:
                    raise InputError("no clue has this symbol" + suggestion(key, board.symbols))
                if symbol in entries:
                    raise InputError("the symbol is listed twice")
                if value is not None:
                    entries[symbol] = self.number(value)
        return entries

    def write(self, entries: Entries, board: Board) -> Json:
        return dict(sorted(entries.items()))

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(string_term(slot), token)]

    def token(self, args: Args, board: Board) -> tuple[Any, Any]:
        return term_string(args[0]), _whole(args[1])

    def locate(self, slot: Any, board: Board) -> Json:
        return {"index": sorted(board.symbols).index(slot), "symbol": slot}


class Types(Answer):
    """One of the listed names for each sub-grid; a slot is the grid's index from 0."""

    name = "types"
    shapes: Shapes = {2: ("index", "symbol")}
    occupied = ()
    takes_words = True

    def schema(self) -> Json:
        return {"type": ["array", "null"], "items": {"type": ["string", "null"], "examples": list(self.words)}}

    def read(self, data: Json, board: Board) -> Entries:
        if data and len(data) != board.subgrids:
            raise InputError(f"has {counted(len(data), 'entry')}, but needs {board.subgrids}, one for each grid")
        return dict(self._names(data or ()))

    def describe(self, slot: Any) -> str:
        return f"grid {slot + 1}"

    def _names(self, data: Json) -> Iterator[tuple[int, str]]:
        for index, name in enumerate(data):
            if name not in (None, ".", ""):
                with located(f"entry {index + 1}"):
                    word = self.word(name)
                yield index, word

    def write(self, entries: Entries, board: Board) -> Json:
        return [entries.get(index) for index in range(board.subgrids)]

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        return [(slot + 1, constant(token))]

    def token(self, args: Args, board: Board) -> tuple[Any, Any]:
        if not 1 <= _whole(args[0]) <= board.subgrids:
            raise InputError(f"there is no grid {args[0]}")
        return _whole(args[0]) - 1, self.word(str(args[1]))
