"""Two sets of cells with a form of their own: an ellipse around a cell, and a sub-grid."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar

from gridrules.base.errors import InputError
from gridrules.base.json_text import Json
from gridrules.base.names import alphabetic
from gridrules.board.board import Board, Point
from gridrules.board.sites import Site, cell_of
from gridrules.kinds.data import MARK, Args, Entries, Item, Slot, Token
from gridrules.kinds.ellipses import curve_around, tether, visible_runs
from gridrules.kinds.positions import POSITION_SCHEMA, read_cell, read_cells, record_schema, term_cell
from gridrules.kinds.signs import (
    PATH,
    SET,
    SITE,
    Content,
    Sign,
    hue,
)
from gridrules.kinds.supports.groups import ListedSupport
from gridrules.kinds.supports.support import read_list
from gridrules.kinds.terms import NUMBER_SCHEMA, integer
from gridrules.kinds.values.value import Reading, Value


class AreaSupport(ListedSupport):
    key = ("index",)
    supplied = True
    item: ClassVar[Json]

    @abstractmethod
    def read_sites(self, item: Json, board: Board) -> tuple[Site, ...]: ...

    def schema(self, value: Value) -> Json:
        return {"type": ["array", "null"], "items": self.item}

    def read(self, data: Json, reading: Reading) -> Entries:
        def entry(number: int, item: Json) -> tuple[Slot, Token]:
            return Item(number, self.read_sites(item, reading.board)), MARK

        return read_list(data, entry, self, reading.board)


class EllipseSupport(AreaSupport):
    """Its first site is the centre. The tails are `Centre` and `Centre,C`."""

    name = "ellipse"
    member_tails = {1: ("cell",), 2: ("cell", "cell")}
    announced = False
    item = record_schema({"center": POSITION_SCHEMA, "cells": {"type": "array", "items": POSITION_SCHEMA}})
    form = PATH
    mark_glyphs = ("orbit",)

    def read_sites(self, item: Json, board: Board) -> tuple[Site, ...]:
        sites = (read_cell(item["center"], board), *read_cells(item["cells"], board))
        if len(set(sites)) < len(sites):
            raise InputError("a cell is listed twice, or is the center too")
        return sites

    def write_entry(self, slot: Slot, token: Token, value: Value, board: Board) -> Json:
        centre, *cells = self.sites(slot)
        return {"center": centre.position, "cells": [cell.position for cell in cells]}

    def members(self, slot: Slot) -> list[Args]:
        centre, *cells = self.sites(slot)
        return [(centre.id,), *((centre.id, cell.id) for cell in cells)]

    def slot_of(self, key: Args, members: list[Args], board: Board) -> Slot:
        return Item(key[0], tuple(term_cell(tail[-1], board) for tail in sorted(members)))

    def atom_site(self, args: Args, board: Board) -> Site | None:
        return cell_of(args[1]) if isinstance(args[1], int) else None

    def signs(self, contents: Mapping[Slot, Content], board: Board) -> Iterator[Sign]:
        """A curve may graze a cell, so a bead is tied to it in each cell that it crosses."""
        beads: list[Point] = []
        for index, slot in enumerate(contents):
            centre, *cells = self.sites(slot)
            curve, colour = curve_around(centre, cells, board), Content(words=hue(index))
            for run in visible_runs(curve, board):
                yield Sign(PATH, self.sites(slot), colour, slot, course=run)
            yield Sign(SITE, (centre,), Content(), slot, "orbited")
            for cell in cells:
                start, bead = tether(curve, cell, board, beads)
                beads.append(bead)
                yield Sign(PATH, (), colour, slot, "bead", (start, bead))


class SubgridSupport(AreaSupport):
    """A rectangle, with a tail `C` for each of its cells."""

    name = "subgrid"
    member_tails = {1: ("cell",)}
    needs = ("square",)
    numbered = True
    item = record_schema({"at": POSITION_SCHEMA, "rows": NUMBER_SCHEMA, "cols": NUMBER_SCHEMA})
    form = SET
    mark_glyphs = ("subgrid",)

    def read_sites(self, item: Json, board: Board) -> tuple[Site, ...]:
        first, rows, cols = read_cell(item["at"], board), integer(item["rows"], 1), integer(item["cols"], 1)
        if first.row + rows - 1 > board.rows or first.col + cols - 1 > board.cols:
            raise InputError(f"the grid reaches off the {board.rows}×{board.cols} board")
        return tuple(first.moved(2 * down, 2 * right) for down in range(rows) for right in range(cols))

    def write_entry(self, slot: Slot, token: Token, value: Value, board: Board) -> Json:
        first, last = self.sites(slot)[0], self.sites(slot)[-1]
        return {"at": first.position, "rows": last.row - first.row + 1, "cols": last.col - first.col + 1}

    def members(self, slot: Slot) -> list[Args]:
        return [(cell.id,) for cell in self.sites(slot)]

    def slot_of(self, key: Args, members: list[Args], board: Board) -> Slot:
        return Item(key[0], tuple(sorted(term_cell(cell, board) for (cell,) in members)))

    def signs(self, contents: Mapping[Slot, Content], board: Board) -> Iterator[Sign]:
        for index, slot in enumerate(contents):
            cells = self.sites(slot)
            yield Sign(SET, cells, Content(words=hue(index)), slot)
            yield Sign(
                SITE, (cells[0].moved(-1, -1),), Content(alphabetic(index), words=hue(index)), slot, "subgrid-name"
            )
