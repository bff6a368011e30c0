"""Supports whose slots are single sites. Each reads a grid, or a list of positions with their values."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from gridrules.base.errors import InputError, located, quote
from gridrules.base.json_text import Json
from gridrules.board.board import Board
from gridrules.board.sites import Site, cell_of, midpoint, vertex_of
from gridrules.kinds.data import EMPTY, MARK, Args, Entries, Slot, Token, site_of
from gridrules.kinds.grids import GRID_SCHEMA, GridRow, cell_rows, read_grid, text_rows, write_grid
from gridrules.kinds.offers import Wanted
from gridrules.kinds.options import Options
from gridrules.kinds.positions import POSITION_SCHEMA, off_board, read_cell, read_site, record_schema
from gridrules.kinds.signs import (
    Content,
    Sign,
)
from gridrules.kinds.supports.support import Support, read_list, with_value
from gridrules.kinds.values.value import Reading, Value


class SiteSupport(Support):
    # A slot in words, for messages.
    noun: ClassVar[str]

    @abstractmethod
    def has(self, site: Site, board: Board) -> bool: ...

    @abstractmethod
    def site(self, key: Sequence[int], board: Board) -> Site | None:
        """The site that the ids would name."""

    def layout(self, board: Board) -> list[GridRow] | None:
        """The rows of its grid, if it has one."""
        return None

    def writes_grid(self, value: Value, board: Board) -> bool:
        return value.fits_grid and self.layout(board) is not None

    def schema(self, value: Value) -> Json:
        record = record_schema({"at": POSITION_SCHEMA}, value=value.schema())
        return {**GRID_SCHEMA, "items": record | {"type": ["string", "array", "object"]}}

    def is_list(self, data: Json, board: Board) -> bool:
        return isinstance(data, list) and any(isinstance(item, dict) for item in data)

    def read(self, data: Json, reading: Reading) -> Entries:
        board, layout = reading.board, self.layout(reading.board)
        if layout is not None and not self.is_list(data, board):
            return dict(read_grid(data, layout, reading.parse).items())

        def entry(number: int, item: Json) -> tuple[Slot, Token]:
            return self.read_slot(item["at"] if isinstance(item, dict) else item, board), reading.field(item)

        return read_list(data.split() if isinstance(data, str) else data, entry, self, board)

    def read_slot(self, data: Json, board: Board) -> Site:
        site = read_site(data, board)
        if self.has(site := board.normal(site) if board.covers(site) else site, board):
            return site
        raise (
            InputError(f"the position {quote(data)} is not {self.noun}")
            if board.covers(site)
            else off_board(data, board)
        )

    def write(self, entries: Entries, value: Value, board: Board) -> Json:
        if not self.writes_grid(value, board):
            return [self.write_entry(slot, token, value, board) for slot, token in entries.items()]
        texts = {token: EMPTY if token == EMPTY else value.spell(token, board) for token in set(entries.values())}
        return write_grid(((site_of(slot), texts[token]) for slot, token in entries.items()), self.layout(board) or ())

    def write_entry(self, slot: Slot, token: Token, value: Value, board: Board) -> Json:
        if self.writes_grid(value, board):
            return EMPTY if token == EMPTY else value.spell(token, board)
        return with_value({"at": site_of(slot).position}, token, value, board)

    def key_of(self, slot: Slot, board: Board) -> Args:
        return (site_of(slot).id,)

    def slot_of(self, key: Args, members: list[Args], board: Board) -> Slot:
        site = self.atom_site(key, board)
        if site is None or not self.has(site, board) or (len(key) > 1 and self.key_of(site, board) != key):
            raise InputError(f"{','.join(map(str, key))} is not {self.noun} of the board")
        return site

    def atom_site(self, args: Args, board: Board) -> Site | None:
        ids = [term for term in args[: len(self.key)] if isinstance(term, int)]
        return self.site(ids, board) if len(ids) == len(self.key) else None

    def slots(self, board: Board) -> list[Slot]:
        sites = (Site(y, x) for y in range(2 * board.rows + 3) for x in range(2 * board.cols + 3))
        return [site for site in sites if self.has(site, board)]


class CellSupport(SiteSupport):
    name = "cell"
    noun = "a cell"
    key = ("cell",)
    switches: ClassVar[tuple[str, ...]] = ("on-blocks", "anywhere")
    mark_glyphs = ("shade", "dot", "ring", "star", "black-circle", "squared", "crossing")

    def __init__(self, options: Options, layer: str, answer: bool) -> None:
        super().__init__(options, layer, answer)
        self.on_blocks = None if options.has("anywhere") else options.has("on-blocks")

    def has(self, site: Site, board: Board) -> bool:
        return site in board

    def site(self, key: Sequence[int], board: Board) -> Site:
        return cell_of(key[0])

    def layout(self, board: Board) -> list[GridRow]:
        return cell_rows(board.rows, board.cols)

    def slots(self, board: Board) -> list[Slot]:
        return [*board.places()]

    def candidates(self, wanted: Wanted) -> list[Slot]:
        return [*(wanted.board.cells() if self.on_blocks is False else wanted.board.places())]


class FigureCells(CellSupport):
    """Cells as a list of `{"cell": position, "lines": small grid}`."""

    switches = ()

    def schema(self, value: Value) -> Json:
        return {"type": ["array", "null"], "items": record_schema({"cell": POSITION_SCHEMA, "lines": value.schema()})}

    def read(self, data: Json, reading: Reading) -> Entries:
        def entry(number: int, item: Json) -> tuple[Slot, Token]:
            cell = read_cell(item["cell"], reading.board)
            with located("lines"):
                return cell, reading.value.read(item["lines"], reading.board)

        return read_list(data, entry, self, reading.board)

    def write_entry(self, slot: Slot, token: Token, value: Value, board: Board) -> Json:
        return {"cell": site_of(slot).position, "lines": value.write(token, board)}

    def locate(self, slot: Slot, entries: Entries, board: Board) -> Json:
        return {"index": list(entries).index(slot)}


class VertexSupport(SiteSupport):
    """Every vertex, those on the rim too."""

    name = "vertex"
    noun = "a vertex"
    key = ("post",)
    needs = ("square",)
    # How far from the rim its vertices start, in half cells.
    inset: ClassVar[int] = 0
    value_glyphs = ("circled", "squared", "black-circle", "grey-circle", "diamond")

    def has(self, site: Site, board: Board) -> bool:
        y, x = site
        inside = self.inset < y < 2 * board.rows + 2 - self.inset and self.inset < x < 2 * board.cols + 2 - self.inset
        return inside and y % 2 == x % 2 == 1

    def site(self, key: Sequence[int], board: Board) -> Site:
        return vertex_of(key[0])

    def layout(self, board: Board) -> list[GridRow]:
        ys, xs = (range(1 + self.inset, 2 * side + 2 - self.inset, 2) for side in (board.rows, board.cols))
        return [(y, xs) for y in ys]

    @property
    def places(self) -> frozenset[str]:
        return frozenset({"corner"})


class CornerSupport(VertexSupport):
    """The vertices between four cells."""

    name = "corner"
    noun = "an inner corner"
    key = ("corner",)
    inset = 2


class EdgeSupport(SiteSupport):
    """Its key is the two positions beside it. In its grid, rows of upright and of level edges take turns."""

    name = "edge"
    noun = "an edge"
    key = ("cell", "cell")
    switches = ("rim",)

    def __init__(self, options: Options, layer: str, answer: bool) -> None:
        super().__init__(options, layer, answer)
        if options.has("rim"):
            self.key, self.needs = ("position", "position"), ("square",)

    def has(self, site: Site, board: Board) -> bool:
        cells = board.beside(site)
        if cells is None or board.normal(site) != site:
            return False
        return sum(cell in board for cell in cells) >= (1 if self.options.has("rim") else 2)

    def site(self, key: Sequence[int], board: Board) -> Site | None:
        way = board.way_between(cell_of(key[0]), cell_of(key[1]))
        return None if way is None else board.edge(cell_of(key[0]), way)

    def layout(self, board: Board) -> list[GridRow] | None:
        if not board.offers("directions"):
            return None
        first = 1 if self.options.has("rim") else 2
        beyond = 1 if self.options.has("rim") or not board.offers("planar") else 0
        upright, level = range(first | 1, 2 * board.cols + 1 + beyond, 2), range(2, 2 * board.cols + 1, 2)
        return [(y, level if y % 2 else upright) for y in range(first, 2 * board.rows + 1 + beyond)]

    def is_list(self, data: Json, board: Board) -> bool:
        return super().is_list(data, board) or _bare_positions(data)

    def write(self, entries: Entries, value: Value, board: Board) -> Json:
        rows = super().write(entries, value, board)
        if not self.writes_grid(value, board):
            return rows
        # The indent puts each token between the two of the next row that it meets.
        return [
            f" {row}" if xs and xs[0] == 3 - self.options.has("rim") else row
            for row, (_, xs) in zip(rows, self.layout(board) or (), strict=True)
        ]

    def key_of(self, slot: Slot, board: Board) -> Args:
        return tuple(cell.id for cell in board.beside(site_of(slot)) or ())


def _bare_positions(data: Json) -> bool:
    """No token has a half, so a list with one is no row of a grid."""
    pairs = (item for item in data if isinstance(item, list)) if isinstance(data, list) else ()
    return any(isinstance(part, float) and not part.is_integer() for item in pairs for part in item)


class PointSupport(SiteSupport):
    """A centre, an edge or an inner corner. Its key is the top left and the bottom right cell that it touches."""

    name = "point"
    key = ("cell", "opposite")
    switches = ("center", "edge", "corner")
    needs = ("square",)
    mark_glyphs = ("dot", "ring", "grey-circle", "black-diamond", "star")
    value_glyphs = VertexSupport.value_glyphs

    def _allows(self, site: Site) -> bool:
        return not self.options.switches & {*self.switches} or self.options.has(self.switches[site.y % 2 + site.x % 2])

    def has(self, site: Site, board: Board) -> bool:
        return 2 <= site.y <= 2 * board.rows and 2 <= site.x <= 2 * board.cols and self._allows(site)

    noun = "an allowed point"

    def site(self, key: Sequence[int], board: Board) -> Site:
        return midpoint(cell_of(key[0]), cell_of(key[1]))

    def read(self, data: Json, reading: Reading) -> Entries:
        """Points that can only be edges or only corners can be typed in the grid of those."""
        allowed = self.options.switches & {*self.switches}
        rows = text_rows(data)
        typed = bool(rows) and all(isinstance(row, str) and not row.strip().lower().startswith("r") for row in rows)
        if typed and allowed in ({"edge"}, {"corner"}):
            return (EdgeSupport if "edge" in allowed else CornerSupport)(Options(), "", self.answer).read(data, reading)
        return super().read(data, reading)

    def read_slot(self, data: Json, board: Board) -> Site:
        if not self._allows(site := read_site(data, board)):
            allowed = " or ".join(filter(self.options.has, self.switches))
            raise InputError(f"the position {quote(data)} must be on a cell's {allowed}")
        if not self.has(site, board):
            raise off_board(data, board)
        return site

    def write_entry(self, slot: Slot, token: Token, value: Value, board: Board) -> Json:
        return (
            site_of(slot).position
            if token == MARK and not value.tails
            else super().write_entry(slot, token, value, board)
        )

    def key_of(self, slot: Slot, board: Board) -> Args:
        site = site_of(slot)
        return site.id, site.moved(1, 1).id

    def locate(self, slot: Slot, entries: Entries, board: Board) -> Json:
        return super().locate(slot, entries, board) if self.answer else {"index": list(entries).index(slot)}

    def describe(self, slot: Slot, board: Board) -> str:
        return f"the position {site_of(slot).position}"

    @property
    def places(self) -> frozenset[str]:
        allowed = self.options.switches & {*self.switches} or self.switches
        return frozenset("cell" if place == "center" else place for place in allowed)

    def signs(self, contents: Mapping[Slot, Content], board: Board) -> Iterator[Sign]:
        return (sign._replace(small=True) for sign in super().signs(contents, board))
