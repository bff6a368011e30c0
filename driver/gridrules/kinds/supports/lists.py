"""Supports without sites: the items of a list, the symbols of the clues, and the sub-grids."""

from gridrules.base.errors import InputError, counted, located, quote, suggestion
from gridrules.base.json_text import Json
from gridrules.base.limits import MAX_NUMBER
from gridrules.base.names import alphabetic
from gridrules.board.board import Board
from gridrules.kinds.data import Args, Entries, Item, Slot, Token, item_of, parts_of
from gridrules.kinds.offers import Wanted
from gridrules.kinds.signs import (
    ITEM,
)
from gridrules.kinds.supports.groups import ListedSupport
from gridrules.kinds.supports.support import written
from gridrules.kinds.terms import NUMBER_SCHEMA, letter, string_term, term_number, term_string
from gridrules.kinds.values.value import Reading, Value


class ListSupport(ListedSupport):
    """Its key counts from 1. An answer may leave an item out, as null."""

    name = "list"
    key = ("index",)
    needs_board = False
    numbered = True
    form = ITEM

    def schema(self, value: Value) -> Json:
        item = value.schema()
        if self.answer and isinstance(item["type"], str):
            item = item | {"type": [item["type"], "null"]}
        return {"type": ["array", "null"], "items": item}

    def read(self, data: Json, reading: Reading) -> Entries:
        entries: Entries = {}
        for number, item in enumerate(data or (), 1):
            with located(f"entry {number}"):
                token = reading.read(item) if self.answer else reading.value.read(item, reading.board)
            if token is not None:
                entries[Item(number)] = token
        return entries

    def length(self, entries: Entries, board: Board) -> int:
        return max((int(item_of(slot).name) for slot in entries), default=0)

    def write(self, entries: Entries, value: Value, board: Board) -> Json:
        if not self.answer:
            return super().write(entries, value, board)
        slots = map(Item, range(1, self.length(entries, board) + 1))
        return [written(entries[slot], value, board) if slot in entries else None for slot in slots]

    def write_entry(self, slot: Slot, token: Token, value: Value, board: Board) -> Json:
        return written(token, value, board)

    def slot_of(self, key: Args, members: list[Args], board: Board) -> Slot:
        if self.answer and not 1 <= term_number(key[0]) <= MAX_NUMBER:
            raise InputError(f"there is no entry {key[0]}: a list counts from 1")
        return Item(key[0])

    def candidates(self, wanted: Wanted) -> list[Slot]:
        return [Item(number) for number in range(1, max(wanted.board.rows, wanted.board.cols, 4) + 1)]

    def locate(self, slot: Slot, entries: Entries, board: Board) -> Json:
        return {"index": int(item_of(slot).name) - 1} if self.answer else super().locate(slot, entries, board)

    @property
    def places(self) -> frozenset[str]:
        return frozenset()

    def headings(self, entries: Entries, board: Board) -> dict[Slot, str]:
        return {Item(number): f"{number}:" for number in range(1, self.length(entries, board) + 1)}


class SumList(ListSupport):
    """An object from words to totals."""

    def schema(self, value: Value) -> Json:
        return {"type": ["object", "null"], "additionalProperties": NUMBER_SCHEMA}

    def read(self, data: Json, reading: Reading) -> Entries:
        entries = super().read(list((data or {}).items()), reading)
        words = [parts_of(token)[0] for token in entries.values()]
        for number, word in enumerate(words, 1):
            if words.index(word) < number - 1:
                raise InputError(f"entry {number}: {quote(word)} is listed twice")
        return entries

    def write(self, entries: Entries, value: Value, board: Board) -> Json:
        return dict(super().write(entries, value, board))


class SubgridList(ListSupport):
    """An item for each sub-grid."""

    name = "subgrids"
    title = "grids"
    needs_board = True

    def read(self, data: Json, reading: Reading) -> Entries:
        if data and len(data) != (grids := reading.board.subgrids):
            raise InputError(f"has {counted(len(data), 'entry')}, but needs {grids}, one for each grid")
        return super().read(data, reading)

    def length(self, entries: Entries, board: Board) -> int:
        return board.subgrids

    def slot_of(self, key: Args, members: list[Args], board: Board) -> Slot:
        if not 1 <= term_number(key[0]) <= board.subgrids:
            raise InputError(f"there is no grid {key[0]}")
        return Item(key[0])

    def slots(self, board: Board) -> list[Slot]:
        return [Item(number) for number in range(1, board.subgrids + 1)]

    def describe(self, slot: Slot, board: Board) -> str:
        return f"grid {item_of(slot).name}"

    def headings(self, entries: Entries, board: Board) -> dict[Slot, str]:
        return {slot: f"{alphabetic(index)}:" for index, slot in enumerate(self.slots(board))}


class SymbolSupport(ListedSupport):
    """An object with the letters of the clues as its keys."""

    name = "symbol"
    title = ""
    key = ("letter",)
    needs_board = False
    form = ITEM

    def schema(self, value: Value) -> Json:
        return {"type": ["object", "null"], "additionalProperties": value.schema()}

    def read(self, data: Json, reading: Reading) -> Entries:
        entries: Entries = {}
        for key, item in (data or {}).items():
            with located(quote(key)):
                # Where no clue has a symbol, the rules have their own.
                if (symbol := letter(key)) not in reading.board.symbols and reading.board.symbols:
                    raise InputError("no clue has this symbol" + suggestion(key, reading.board.symbols))
                if Item(symbol) in entries:
                    raise InputError("the symbol is listed twice")
                if (token := reading.read(item)) is not None:
                    entries[Item(symbol)] = token
        return entries

    def write(self, entries: Entries, value: Value, board: Board) -> Json:
        return {item_of(slot).name: written(entries[slot], value, board) for slot in sorted(entries)}

    def write_entry(self, slot: Slot, token: Token, value: Value, board: Board) -> Json:
        return written(token, value, board)

    def key_of(self, slot: Slot, board: Board) -> Args:
        return (string_term(str(item_of(slot).name)),)

    def slot_of(self, key: Args, members: list[Args], board: Board) -> Slot:
        return Item(term_string(key[0]))

    def locate(self, slot: Slot, entries: Entries, board: Board) -> Json:
        symbol = str(item_of(slot).name)
        known = {*board.symbols, *(str(item_of(other).name) for other in entries), symbol}
        return {"index": sorted(known).index(symbol), "symbol": symbol}

    def describe(self, slot: Slot, board: Board) -> str:
        return quote(item_of(slot).name)

    def whereabouts(self, slot: Slot, board: Board) -> str:
        return f"for {self.describe(slot, board)}"

    def headings(self, entries: Entries, board: Board) -> dict[Slot, str]:
        symbols = {*board.symbols, *(str(item_of(slot).name) for slot in entries)}
        return {Item(symbol): f"{symbol} =" for symbol in sorted(symbols)}
