"""The clue layers that make the board: blocks, regions and sub-grids."""

from collections.abc import Iterator
from dataclasses import replace

from gridrules.board.board import Board
from gridrules.board.sites import Site
from gridrules.kinds.data import Entries, site_of
from gridrules.kinds.layer import LayerKind
from gridrules.kinds.signs import (
    SET,
    SITE,
    Sign,
    labelled_sets,
    piece_letters,
)


class Layout(LayerKind):
    is_layout = True


class Blocks(Layout):
    def shaped_board(self, board: Board, entries: Entries) -> Board:
        return replace(board, blocks=frozenset(map(site_of, entries)))

    glyphs = ("block",)


class Regions(Layout):
    """A block may bear a label, but is in no region."""

    glyphs = ("region", "cage", "frame", "dotted-cage")
    places = frozenset({"set"})

    def signs(self, entries: Entries, board: Board) -> Iterator[Sign]:
        regions = labelled_sets(entries)
        yield from (Sign(SET, cells, slot=cells[0]) for cells in regions)
        # On a sheet of sub-grids, most cells are in no region.
        if regions and not board.subgrids:
            yield from piece_letters(((cells[0], cells) for cells in regions), board)
            yield from (Sign(SITE, (cell,), glyph="tint") for cell in board.cells() if cell not in entries)

    def sample(self) -> Sign:
        return Sign(SET, super().sample().sites)


class Subgrids(Layout):
    def shaped_board(self, board: Board, entries: Entries) -> Board:
        return replace(board, subgrids=max(board.subgrids, len(entries)))

    def ruled_cells(self, entries: Entries) -> set[Site]:
        return {cell for slot in entries for cell in self.sites(slot)}
