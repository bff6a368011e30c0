"""Supports whose slots have several sites: sets, paths and links."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import ClassVar

from gridrules.base.errors import InputError, located, quote, suggestion
from gridrules.base.json_text import Json
from gridrules.base.names import narrow
from gridrules.board.board import Board
from gridrules.board.sites import Site, cell_of, midpoint
from gridrules.kinds.data import Args, Entries, Item, Slot, Token, item_of, site_of
from gridrules.kinds.grids import GRID_SCHEMA, cell_rows, read_grid
from gridrules.kinds.growing import partition, walk
from gridrules.kinds.offers import Wanted
from gridrules.kinds.options import Options
from gridrules.kinds.positions import POSITION_SCHEMA, read_cells, record_schema, term_cell
from gridrules.kinds.signs import (
    LINK,
    PATH,
    SET,
    Content,
    Sign,
    piece_letters,
)
from gridrules.kinds.supports.sites import CellSupport, VertexSupport
from gridrules.kinds.supports.support import Support, read_list, with_value
from gridrules.kinds.values.value import Reading, Value

_CELLS_SCHEMA: Json = {"type": ["array", "string"], "items": POSITION_SCHEMA}
# So many partitions of the board give the generator its sets, and so many walks from each cell its paths.
_PARTITIONS, _WALKS = 5, 3


class ListedSupport(Support):
    """Its JSON is a list with a record for each entry."""

    def write(self, entries: Entries, value: Value, board: Board) -> Json:
        return [self.write_entry(slot, token, value, board) for slot, token in entries.items()]

    def key_of(self, slot: Slot, board: Board) -> Args:
        return (item_of(slot).name,)


class GroupSupport(ListedSupport):
    """A clue is named by its number in the list. An answer is named by its first cell, which no other may share."""

    key = ("index",)
    on_blocks = False
    usual_sizes: ClassVar[range]

    @abstractmethod
    def checked(self, cells: tuple[Site, ...], board: Board) -> tuple[Site, ...]:
        """The cells in the order that the slot keeps them."""

    def schema(self, value: Value) -> Json:
        record = record_schema({"cells": _CELLS_SCHEMA}, value=value.schema())
        return {
            "type": ["array", "null"],
            "items": record | {"type": ["object", "array", "string"], "items": POSITION_SCHEMA},
        }

    def read(self, data: Json, reading: Reading) -> Entries:
        seen: set[object] = set()

        def entry(number: int, item: Json) -> tuple[Slot, Token]:
            cells = read_cells(item["cells"] if isinstance(item, dict) else item, reading.board)
            if not cells:
                raise InputError("it has no cell")
            cells, token = self.checked(cells, reading.board), reading.field(item)
            if (identity := cells[0] if self.answer else (cells, token)) in seen:
                raise InputError(f"two entries start at {cells[0].describe()}" if self.answer else "it is listed twice")
            seen.add(identity)
            return Item(cells[0].id if self.answer else number, cells), token

        return read_list(data, entry, self, reading.board)

    def write_entry(self, slot: Slot, token: Token, value: Value, board: Board) -> Json:
        return with_value({"cells": [cell.position for cell in self.sites(slot)]}, token, value, board)

    def slot_of(self, key: Args, members: list[Args], board: Board) -> Slot:
        if not members:
            raise InputError(f"the {self.name} {key[0]} has no cell")
        ordered = sorted((place if isinstance(place, int) else 0, term_cell(cell, board)) for place, cell in members)
        cells = tuple(cell for _, cell in ordered)
        if self.answer and key[0] != cells[0].id:
            raise InputError(f"the {self.name} {key[0]} is not named by its first cell, {cells[0].id}")
        return Item(key[0], cells)

    def atom_site(self, args: Args, board: Board) -> Site | None:
        return cell_of(args[2]) if len(args) == 3 and isinstance(args[2], int) else None

    def most(self, wanted: Wanted) -> int:
        return (wanted.sizes or self.usual_sizes)[-1] * max(wanted.board.rows, wanted.board.cols)

    def locate(self, slot: Slot, entries: Entries, board: Board) -> Json:
        cells = [cell.position for cell in self.sites(slot)]
        return ({"at": cells[0]} if self.answer else super().locate(slot, entries, board)) | {"cells": cells}

    def describe(self, slot: Slot, board: Board) -> str:
        return f"the {self.name} from {self.sites(slot)[0].describe()}"

    def whereabouts(self, slot: Slot, board: Board) -> str:
        return f"on {self.describe(slot, board)}"


def _numbered(groups: Iterable[tuple[Site, ...]]) -> list[Slot]:
    return [Item(number, cells) for number, cells in enumerate(dict.fromkeys(groups), 1)]


class SetSupport(GroupSupport):
    """Cells in no order, as the tails `in,C`. They can also be typed as a grid of labels, with a value for each."""

    name = "set"
    member_tails = {2: ("symbol", "cell")}
    member_tag = "in"
    usual_sizes = range(2, 5)
    form = SET
    mark_glyphs = value_glyphs = ("cage", "frame", "dotted-cage", "red-cage", "green-cage")

    def checked(self, cells: tuple[Site, ...], board: Board) -> tuple[Site, ...]:
        if len(set(cells)) < len(cells):
            raise InputError("a cell is listed twice")
        return tuple(sorted(cells))

    def schema(self, value: Value) -> Json:
        values = {"type": "object", "additionalProperties": value.schema()}
        labelled = record_schema({"grid": GRID_SCHEMA}, values=values)
        return {**labelled, **super().schema(value), "type": ["array", "object", "null"]}

    def read(self, data: Json, reading: Reading) -> Entries:
        return super().read(_labelled_sets(data, reading.board) if isinstance(data, dict) else data, reading)

    def members(self, slot: Slot) -> list[Args]:
        return [(str(self.member_tag), cell.id) for cell in self.sites(slot)]

    def candidates(self, wanted: Wanted) -> list[Slot]:
        """Sets that are to cover the board include the leftovers of each partition, and all pairs, which leave room."""
        board, sizes, cover = wanted.board, wanted.sizes or self.usual_sizes, "cover" in wanted.switches
        sets = [cells for _ in range(_PARTITIONS) for cells in partition(board, sizes, wanted.random)]
        sets = [cells for cells in sets if len(cells) in sizes or (cover and (len(cells) > 1 or 2 not in sizes))]
        if cover and 2 in sizes:
            pairs = ((cell, near) for cell in board.cells() for near in board.neighbours(cell))
            sets += [(cell, near) for cell, near in pairs if cell < near and near not in board.blocks]
        return _numbered(sets)

    def signs(self, contents: Mapping[Slot, Content], board: Board) -> Iterator[Sign]:
        yield from super().signs(contents, board)
        yield from piece_letters(((slot, self.sites(slot)) for slot in contents), board)


def _labelled_sets(data: Json, board: Board) -> list[Json]:
    cells: dict[str, list[Json]] = {}
    with located("grid"):
        for cell, label in read_grid(data["grid"], cell_rows(board.rows, board.cols), str).items():
            cells.setdefault(label, []).append(cell.position)
    values = {narrow(label).strip(): value for label, value in data.get("values", {}).items()}
    for label in values:
        if label not in cells:
            raise InputError(f"values: no cell has the label {quote(label)}" + suggestion(label, cells))
    return [{"cells": members, "value": values.get(label)} for label, members in cells.items()]


class PathSupport(GroupSupport):
    """Cells in order, as the tails `I,C` from 1. With `touching`, each cell must touch the one before it."""

    name = "path"
    member_tails = {2: ("index", "cell")}
    switches = ("touching",)
    usual_sizes = range(3, 6)
    form = PATH
    mark_glyphs = value_glyphs = ("trail", "dashed-trail", "red-trail", "green-trail")

    def checked(self, cells: tuple[Site, ...], board: Board) -> tuple[Site, ...]:
        for before, cell in pairwise(cells):
            if cell == before:
                raise InputError(f"{cell.describe()} is listed twice in a row")
            if self.options.has("touching") and cell not in board.touching(before):
                raise InputError(f"{cell.describe()} does not touch the cell before it")
        return cells

    def members(self, slot: Slot) -> list[Args]:
        return [(index, cell.id) for index, cell in enumerate(self.sites(slot), 1)]

    def candidates(self, wanted: Wanted) -> list[Slot]:
        board, random, sizes = wanted.board, wanted.random, wanted.sizes or self.usual_sizes
        starts = board.cells() * _WALKS
        paths = (walk(board, start, random.choice(sizes), "diagonal" in wanted.switches, random) for start in starts)
        return _numbered(path for path in paths if len(path) in sizes)


class LinkSupport(ListedSupport):
    """Two cells, or two vertices, at any distance. Its key is both, in reading order."""

    name = "link"
    key = ("cell", "cell")
    switches = ("vertices",)
    form = LINK
    mark_glyphs = value_glyphs = ("tie", "dashed-tie", "red-tie", "green-tie")

    def __init__(self, options: Options, layer: str, answer: bool) -> None:
        super().__init__(options, layer, answer)
        self.ends = (VertexSupport if options.has("vertices") else CellSupport)(Options(), layer, answer)
        self.key, self.needs = self.ends.key * 2, self.ends.needs

    def schema(self, value: Value) -> Json:
        ends = {"type": "array", "items": POSITION_SCHEMA, "minItems": 2, "maxItems": 2}
        return {"type": ["array", "null"], "items": record_schema({"ends": ends}, value=value.schema())}

    def read(self, data: Json, reading: Reading) -> Entries:
        def entry(number: int, item: Json) -> tuple[Slot, Token]:
            first, second = sorted(self.ends.read_slot(end, reading.board) for end in item["ends"])
            if first == second:
                raise InputError("its two ends are the same")
            return Item(0, (first, second)), reading.field(item)

        return read_list(data, entry, self, reading.board)

    def write_entry(self, slot: Slot, token: Token, value: Value, board: Board) -> Json:
        return with_value({"ends": [end.position for end in self.sites(slot)]}, token, value, board)

    def key_of(self, slot: Slot, board: Board) -> Args:
        return tuple(end.id for end in self.sites(slot))

    def slot_of(self, key: Args, members: list[Args], board: Board) -> Slot:
        first, second = (site_of(self.ends.slot_of((end,), [], board)) for end in key)
        if first >= second:
            raise InputError(f"the link {key[0]},{key[1]} does not have its smaller end first")
        return Item(0, (first, second))

    def atom_site(self, args: Args, board: Board) -> Site | None:
        first, second = (self.ends.atom_site((end,), board) for end in args[:2])
        return midpoint(first, second) if first and second else None

    def candidates(self, wanted: Wanted) -> list[Slot]:
        """Links along rows and columns, over as many sites as `sizes` says."""
        ends, sizes = list(map(site_of, self.ends.candidates(wanted))), wanted.sizes or range(2, 5)
        known = set(ends)
        pairs = (
            (end, end.moved(2 * (size - 1) * down, 2 * (size - 1) * right))
            for end in ends
            for size in sizes
            for down, right in ((0, 1), (1, 0))
        )
        return [Item(0, pair) for pair in pairs if pair[1] in known and pair[0] != pair[1]]

    def locate(self, slot: Slot, entries: Entries, board: Board) -> Json:
        ends = self.sites(slot)
        place = {"at": midpoint(*ends).position} if self.answer else super().locate(slot, entries, board)
        return place | {"ends": [end.position for end in ends]}

    def describe(self, slot: Slot, board: Board) -> str:
        return "the link from {} to {}".format(*(end.describe() for end in self.sites(slot)))

    def whereabouts(self, slot: Slot, board: Board) -> str:
        return f"on {self.describe(slot, board)}"
