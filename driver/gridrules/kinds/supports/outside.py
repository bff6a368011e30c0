"""Supports beside the board."""

from collections.abc import Sequence

from gridrules.base.errors import InputError, counted, located
from gridrules.base.json_text import Json
from gridrules.board.board import Board
from gridrules.board.sites import SIDES, Site, cell_of
from gridrules.kinds.data import Entries, Slot, Token, site_of
from gridrules.kinds.grids import row_tokens
from gridrules.kinds.offers import Wanted
from gridrules.kinds.options import Options
from gridrules.kinds.supports.sites import SiteSupport
from gridrules.kinds.supports.support import written
from gridrules.kinds.values.value import Reading, Value


class MarginSupport(SiteSupport):
    """Any position just off the board, its four corners too."""

    name = "margin"
    noun = "a position just off the board"
    key = ("position",)
    needs = ("square",)

    def has(self, site: Site, board: Board) -> bool:
        return site.is_centre and site not in board and 0 <= site.row <= board.rows + 1 and site.col <= board.cols + 1

    def site(self, key: Sequence[int], board: Board) -> Site:
        return cell_of(key[0])

    def most(self, wanted: Wanted) -> int:
        return max(wanted.board.rows, wanted.board.cols)


class OutsideSupport(MarginSupport):
    """One side, which the layer's name starts with, as a list with a value for each row or column."""

    name = "outside"
    key = ("outside",)

    def __init__(self, options: Options, layer: str, answer: bool) -> None:
        super().__init__(options, layer, answer)
        self.side = layer.partition("-")[0]
        if self.side not in SIDES:
            raise InputError(f"the name of a layer beside the board must start with {', '.join(SIDES)}")
        self.line = "column" if self.side in ("top", "bottom") else "row"

    def has(self, site: Site, board: Board) -> bool:
        return site in board.outside(str(self.side))

    def slots(self, board: Board) -> list[Slot]:
        return [*board.outside(str(self.side))]

    def schema(self, value: Value) -> Json:
        item = value.schema()
        types = [item["type"]] if isinstance(item["type"], str) else item["type"]
        return {"type": ["array", "string", "null"], "items": item | {"type": list(dict.fromkeys([*types, "null"]))}}

    def read(self, data: Json, reading: Reading) -> Entries:
        slots = self.slots(reading.board)
        items = row_tokens(data, 1, len(slots)) if isinstance(data, str) and data.strip() else data or []
        if items and len(items) != len(slots):
            raise InputError(f"has {counted(len(items), 'entry')}, but needs {len(slots)}, one for each {self.line}")
        entries = {}
        for number, (slot, item) in enumerate(zip(slots, items, strict=False), 1):
            with located(f"{self.line} {number}"):
                if (token := reading.read(item)) is not None:
                    entries[slot] = token
        return entries

    def write(self, entries: Entries, value: Value, board: Board) -> Json:
        return [written(entries[slot], value, board) if slot in entries else None for slot in self.slots(board)]

    def write_entry(self, slot: Slot, token: Token, value: Value, board: Board) -> Json:
        return written(token, value, board)

    def _number(self, slot: Slot) -> int:
        return site_of(slot).col if self.line == "column" else site_of(slot).row

    def locate(self, slot: Slot, entries: Entries, board: Board) -> Json:
        return {"index": self._number(slot) - 1}

    def describe(self, slot: Slot, board: Board) -> str:
        return f"{self.line} {self._number(slot)}"

    def whereabouts(self, slot: Slot, board: Board) -> str:
        return f"of {self.describe(slot, board)}"

    @property
    def places(self) -> frozenset[str]:
        """Each layer beside the board has a band of its own."""
        return frozenset()
