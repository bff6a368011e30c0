"""The clue layers that make the board: blocks, regions and sub-grids."""

from dataclasses import replace

from gridrules.board.board import Board
from gridrules.kinds.data import Entries, site_of
from gridrules.kinds.layer import LayerKind


class Layout(LayerKind):
    is_layout = True


class Blocks(Layout):
    def shaped_board(self, board: Board, entries: Entries) -> Board:
        return replace(board, blocks=frozenset(map(site_of, entries)))


class Regions(Layout):
    """A block may bear a label, but is in no region."""


class Subgrids(Layout):
    def shaped_board(self, board: Board, entries: Entries) -> Board:
        return replace(board, subgrids=max(board.subgrids, len(entries)))
