"""The hex board and the torus, and the boards by name."""

import math
from dataclasses import dataclass

from gridrules.board.board import Board, Point
from gridrules.board.sites import COMPASS, Site

_HEX_RADIUS = 1 / math.sqrt(3)


@dataclass(frozen=True)
class HexBoard(Board):
    """Even rows lie half a cell to the right. An edge's address is the midpoint of its cells' addresses."""

    shape = "hex"
    ways = ("ne", "e", "se", "sw", "w", "nw")

    def step(self, site: Site, way: str) -> Site:
        down, right = COMPASS[way]
        if down:
            right = max(right, 0) - site.row % 2
        return site.moved(2 * down, 2 * right)

    def way_between(self, start: Site, end: Site) -> str | None:
        return next((way for way in self.ways if self.step(start, way) == end), None)

    def touching(self, cell: Site) -> list[Site]:
        return self.neighbours(cell)

    def beside(self, edge: Site) -> tuple[Site, Site] | None:
        if not (edge.y % 2 and edge.x % 2):
            return super().beside(edge)
        slant = -1 if edge.row % 2 else 1
        return edge.moved(-1, -slant), edge.moved(1, slant)

    def symmetries(self) -> list[str]:
        return ["none", "top-bottom" if self.rows % 2 else "rotational"]

    def point(self, site: Site) -> Point:
        if cells := self.beside(site):
            (left, top), (right, bottom) = map(self.point, cells)
            return (left + right) / 2, (top + bottom) / 2
        return site.col - site.row % 2 / 2, (1.5 * site.row - 0.5) * _HEX_RADIUS

    def outline(self) -> list[Point]:
        angles = (math.radians(60 * corner) for corner in range(6))
        return [(_HEX_RADIUS * math.sin(angle), -_HEX_RADIUS * math.cos(angle)) for angle in angles]


@dataclass(frozen=True)
class Torus(Board):
    """Opposite sides are joined. An edge of the seam has its address on the right or at the bottom."""

    shape = "torus"
    # On fewer, two cells would be neighbours twice over.
    least_side = 3

    def normal(self, site: Site) -> Site:
        return Site((site.y - 2) % (2 * self.rows) + 2, (site.x - 2) % (2 * self.cols) + 2)

    def step(self, site: Site, way: str) -> Site:
        return self.normal(super().step(site, way))

    def way_between(self, start: Site, end: Site) -> str | None:
        return next((way for way in self.ways if self.step(start, way) == end), None)

    def distance(self, first: Site, second: Site) -> int:
        down, right = abs(first.row - second.row), abs(first.col - second.col)
        return min(down, self.rows - down) + min(right, self.cols - right)

    def edge(self, cell: Site, way: str) -> Site:
        return self.normal(cell.moved(*COMPASS[way]))

    def beside(self, edge: Site) -> tuple[Site, Site] | None:
        if (cells := super().beside(edge)) is None:
            return None
        first, second = sorted(map(self.normal, cells))
        return first, second


BOARDS: dict[str, type[Board]] = {board.shape: board for board in (Board, HexBoard, Torus)}
