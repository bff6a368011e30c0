"""Where clues may stand, and which must stand together."""

from dataclasses import dataclass

from gridrules.base.errors import InputError, quote, suggestion
from gridrules.board.board import Board
from gridrules.board.sites import Site
from gridrules.board.symmetries import SYMMETRIES
from gridrules.kinds.data import Slot

ALIASES = {"180": "rotational", "90": "quarter", "mirror": "left-right", "point": "rotational"}


@dataclass(frozen=True)
class Pattern:
    """`cells`, if set, are the only ones that may hold a clue."""

    board: Board
    symmetry: str = "none"
    cells: frozenset[Slot] | None = None

    def __post_init__(self) -> None:
        board, symmetry = self.board, self.symmetry
        if symmetry not in SYMMETRIES:
            raise InputError(f"unknown symmetry {quote(symmetry)}" + suggestion(symmetry, SYMMETRIES))
        if symmetry != "none" and not board.rows:
            raise InputError("a puzzle without a board has no symmetry")
        if symmetry not in Board(board.rows, board.cols).symmetries():
            raise InputError(f"the symmetry '{symmetry}' needs as many rows as columns")
        if symmetry not in board.symmetries():
            raise InputError(f"this {board.shape} board has no symmetry but '{board.symmetries()[-1]}'")

    def orbit(self, site: Site) -> frozenset[Site]:
        return self.board.orbit(site, self.symmetry)

    def allows(self, site: Site | None) -> bool:
        """A clue on an edge or a corner needs one of the cells there; clues beside the board are always allowed."""
        if self.cells is None or site is None or not self.board.covers(site):
            return True
        return all(not self.cells.isdisjoint(self.board.cells_at(twin)) for twin in self.orbit(site))
