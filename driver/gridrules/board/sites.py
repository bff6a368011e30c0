"""One address for cells, edges, vertices and the positions beside the board.

Coordinates are doubled, so that all are whole numbers: the cell in row 2, column 3 is (4, 6), the edge to its right
(4, 7), and its bottom right vertex (5, 7). In a rule file a cell is the id `1000 * row + column`, and a vertex has the
id of the cell above and to the left of it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

ROW = 1000
SIDES = ("top", "bottom", "left", "right")
# Down and right, in cells, clockwise from north.
COMPASS = {
    "n": (-1, 0),
    "ne": (-1, 1),
    "e": (0, 1),
    "se": (1, 1),
    "s": (1, 0),
    "sw": (1, -1),
    "w": (0, -1),
    "nw": (-1, -1),
}


class Site(NamedTuple):
    """Sites sort in reading order."""

    y: int
    x: int

    @property
    def row(self) -> int:
        """Between two rows, the upper one."""
        return self.y // 2

    @property
    def col(self) -> int:
        """Between two columns, the left one."""
        return self.x // 2

    @property
    def id(self) -> int:
        return self.y // 2 * ROW + self.x // 2

    @property
    def position(self) -> list[float]:
        """`[row, col]` as instances and results write it, with halves between cells."""
        return [part / 2 if part % 2 else part // 2 for part in self]

    @property
    def is_centre(self) -> bool:
        return not (self.y % 2 or self.x % 2)

    def moved(self, down: int, right: int) -> "Site":
        """In half cells."""
        return Site(self.y + down, self.x + right)

    def describe(self) -> str:
        return "row {}, column {}".format(*self.position)


def cell_at(row: int, col: int) -> Site:
    return Site(2 * row, 2 * col)


@lru_cache(maxsize=2**16)
def cell_of(identifier: int) -> Site:
    return cell_at(*divmod(identifier, ROW))


@lru_cache(maxsize=2**16)
def vertex_of(identifier: int) -> Site:
    return cell_of(identifier).moved(1, 1)


def midpoint(first: Site, second: Site) -> Site:
    return Site((first.y + second.y) // 2, (first.x + second.x) // 2)


def position_name(position: Sequence[float]) -> str:
    return f"r{position[0]}c{position[1]}"
