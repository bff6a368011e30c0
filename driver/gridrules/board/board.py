"""The board's geometry as the driver needs it. A cell is the integer `1000 * row + col`, as in the rule files."""

from collections.abc import Iterator
from dataclasses import dataclass

ROW = 1000
SQUARE_STEPS = {"n": -ROW, "e": 1, "s": ROW, "w": -1}
SIDES = ("top", "bottom", "left", "right")


def cell_at(row: int, col: int) -> int:
    return row * ROW + col


def position(cell: int) -> list[int]:
    return list(divmod(cell, ROW))


def describe(cell: int) -> str:
    return "row {}, column {}".format(*position(cell))


@dataclass(frozen=True)
class Board:
    """`symbols` and `subgrids` are what the answers `values` and `types` have an entry for."""

    rows: int = 0
    cols: int = 0
    shape: str = "square"
    blocks: frozenset[int] = frozenset()
    symbols: frozenset[str] = frozenset()
    subgrids: int = 0

    def __contains__(self, cell: int) -> bool:
        return 1 <= cell // ROW <= self.rows and 1 <= cell % ROW <= self.cols

    def places(self) -> Iterator[int]:
        """Every position in reading order, blocks included."""
        for row in range(1, self.rows + 1):
            yield from range(cell_at(row, 1), cell_at(row, self.cols) + 1)

    def steps(self, cell: int) -> dict[str, int]:
        """The offset of each neighbour, by direction."""
        if self.shape == "torus" and cell:
            row, col = divmod(cell, ROW)
            ways = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}
            return {
                w: cell_at((row + y - 1) % self.rows + 1, (col + x - 1) % self.cols + 1) - cell
                for w, (y, x) in ways.items()
            }
        if self.shape != "hex":
            return SQUARE_STEPS
        shift = 1 - cell // ROW % 2
        return {"ne": shift - ROW, "e": 1, "se": shift + ROW, "sw": shift + ROW - 1, "w": -1, "nw": shift - ROW - 1}

    def neighbours(self, cell: int) -> list[int]:
        return [cell + step for step in self.steps(cell).values() if cell + step in self]

    def outside(self, side: str) -> list[int]:
        """The positions just off one side, where its clues stand."""
        if side in ("top", "bottom"):
            return [cell_at(0 if side == "top" else self.rows + 1, col) for col in range(1, self.cols + 1)]
        return [cell_at(row, 0 if side == "left" else self.cols + 1) for row in range(1, self.rows + 1)]
