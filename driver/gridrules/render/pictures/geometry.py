"""Where cells and their sides lie in a picture. The board's top left corner is the origin."""

import math

from gridrules.board.board import ROW, Board
from gridrules.render.pictures.canvas import CELL, Point, path_through

_HEX_RADIUS = CELL / math.sqrt(3)


def towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def moved(at: Point, right: float, down: float) -> Point:
    return at[0] + right, at[1] + down


class Geometry:
    def __init__(self, board: Board) -> None:
        self.hex = board.shape == "hex"
        # How much of a square cell's room a glyph has.
        self.scale = 0.92 if self.hex else 1.0

    def point(self, row: float, col: float) -> Point:
        if self.hex:
            shift = abs(row % 2 - 1) / 2
            return (col - 0.5 + shift) * CELL, ((row - 1) * 1.5 + 1) * _HEX_RADIUS
        return (col - 0.5) * CELL, (row - 0.5) * CELL

    def centre(self, cell: int) -> Point:
        return self.point(*divmod(cell, ROW))

    def post(self, corner: int) -> Point:
        return moved(self.centre(corner), CELL / 2, CELL / 2)

    def corners(self, cell: int, share: float = 1) -> list[Point]:
        count, radius, start = (6, _HEX_RADIUS, 30) if self.hex else (4, CELL / math.sqrt(2), 45)
        angles = (math.radians(start + 360 * index / count) for index in range(count))
        return [moved(self.centre(cell), radius * share * math.cos(a), radius * share * math.sin(a)) for a in angles]

    def outline(self, cell: int, share: float = 1) -> str:
        return path_through(self.corners(cell, share), closed=True)

    def side(self, first: int, second: int) -> str:
        """The side that two neighbours share."""
        start, end = self.centre(first), self.centre(second)
        reach = (_HEX_RADIUS if self.hex else CELL) / 2 / CELL
        right, down = (start[1] - end[1]) * reach, (end[0] - start[0]) * reach
        middle = towards(start, end, 0.5)
        return path_through([moved(middle, right, down), moved(middle, -right, -down)])
