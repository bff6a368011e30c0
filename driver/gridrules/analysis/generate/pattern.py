"""Where clues may stand, and which must stand together. A spot is a position in half cells: (2 * row, 2 * col)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from gridrules.base.errors import InputError, quote, suggestion
from gridrules.board.board import ROW, Board
from gridrules.kinds.base import Args, Kind

Spot = tuple[int, int]
# Each maps a spot's offset from the board's centre.
_Move = Callable[[int, int], Spot]
_HALF_TURN: _Move = lambda down, right: (-down, -right)  # noqa: E731
SYMMETRIES: dict[str, tuple[_Move, ...]] = {
    "none": (),
    "rotational": (_HALF_TURN,),
    "quarter": (lambda down, right: (right, -down),),
    "left-right": (lambda down, right: (down, -right),),
    "top-bottom": (lambda down, right: (-down, right),),
    "both": (lambda down, right: (down, -right), _HALF_TURN),
    "diagonal": (lambda down, right: (right, down),),
}
ALIASES = {"180": "rotational", "90": "quarter", "mirror": "left-right", "point": "rotational"}
_BETWEEN = ("corner", "post")


def _spot(cell: int, shift: int = 0) -> Spot:
    return 2 * (cell // ROW) + shift, 2 * (cell % ROW) + shift


def atom_spot(kind: Kind, args: Args) -> Spot | None:
    """Where an atom of a layer stands, if anywhere."""
    shape = kind.shapes[len(args)]
    cells = [arg for arg, sort in zip(args, shape, strict=True) if sort in ("cell", "outside", *_BETWEEN)]
    if not cells or not isinstance(cells[0], int):
        return None
    if shape[1:] == ("opposite",):
        return divmod(int(args[0]) + int(args[1]), ROW)
    return _spot(cells[0], shape[0] in _BETWEEN)


def entry_spot(kind: Kind, slot: Any, token: Any) -> Spot | None:
    if kind.name == "points":
        return atom_spot(kind, token)
    if kind.name in ("ellipses", "figures"):
        return _spot(token[0])
    first = kind.shapes[min(kind.shapes)][0]
    return _spot(slot, first in _BETWEEN) if first in ("cell", "outside", *_BETWEEN) else None


@dataclass(frozen=True)
class Pattern:
    """`cells`, if set, are the only ones that may hold a clue."""

    board: Board
    symmetry: str = "none"
    cells: frozenset[int] | None = None

    def __post_init__(self) -> None:
        if self.symmetry not in SYMMETRIES:
            raise InputError(f"unknown symmetry {quote(self.symmetry)}" + suggestion(self.symmetry, SYMMETRIES))
        if self.symmetry != "none" and not self.board.rows:
            raise InputError("a puzzle without a board has no symmetry")
        if self.symmetry in ("quarter", "diagonal") and self.board.rows != self.board.cols:
            raise InputError(f"the symmetry '{self.symmetry}' needs as many rows as columns")
        fitting = ("none", "top-bottom" if self.board.rows % 2 else "rotational")
        if self.board.shape == "hex" and self.symmetry not in fitting:
            raise InputError(f"this hex board has no symmetry but '{fitting[1]}'")

    def orbit(self, spot: Spot) -> frozenset[Spot]:
        middle_row, middle_col = self.board.rows + 1, self.board.cols + 1
        offsets = [(spot[0] - middle_row, spot[1] - middle_col)]
        for offset in offsets:
            offsets += {move(*offset) for move in SYMMETRIES[self.symmetry]} - set(offsets)
        return frozenset((down + middle_row, right + middle_col) for down, right in offsets)

    def is_outside(self, spot: Spot) -> bool:
        return not (1 <= spot[0] <= 2 * self.board.rows + 1 and 1 <= spot[1] <= 2 * self.board.cols + 1)

    def allows(self, spot: Spot | None) -> bool:
        """A clue on an edge or a corner needs one of the cells there; clues beside the board are always allowed."""
        if self.cells is None or spot is None or self.is_outside(spot):
            return True
        return all(
            any((row + down) // 2 * ROW + (col + right) // 2 in self.cells for down in (0, 1) for right in (0, 1))
            for row, col in self.orbit(spot)
        )
