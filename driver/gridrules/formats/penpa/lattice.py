"""Penpa+ numbers every point at which something can stand. This finds those numbers for the points of a picture."""

import math
from collections.abc import Iterable
from itertools import pairwise

from gridrules.board.board import Board, Point
from gridrules.board.sites import Site, cell_at
from gridrules.render.geometry import cell_outline, towards
from gridrules.render.svg.canvas import CELL, Box

CENTRE, VERTEX, EDGE = "centre", "vertex", "edge"
# A cell's width in pixels.
SIZE = 38
_HEX_SIDE = 1 / math.sqrt(3)
# Penpa+ numbers all points of one of these rows before those of the next. Each lies so far from its cell's centre.
_SQUARE = ((CENTRE, 0, 0), (VERTEX, 0.5, 0.5), (EDGE, 0, 0.5), (EDGE, 0.5, 0))
_HEX = (
    *((CENTRE, 0, 0), (VERTEX, 0, _HEX_SIDE), (VERTEX, -0.5, _HEX_SIDE / 2)),
    *((EDGE, -0.25, 0.75 * _HEX_SIDE), (EDGE, 0.25, 0.75 * _HEX_SIDE), (EDGE, 0.5, 0)),
)
# The rings of cells that Penpa+ keeps round its grid.
_RIM = 2


def _rounded(point: Point) -> tuple[int, int]:
    return round(point[0] * 40), round(point[1] * 40)


class Lattice:
    """A grid that holds all of `box`, a picture's extent. `margins` are its cells above, below, left and right."""

    def __init__(self, board: Board, box: Box) -> None:
        self.board, self.is_square = board, len(board.ways) == 4
        left, top, right, bottom = (side / CELL for side in (box.left, box.top, box.right, box.bottom))
        height = 1 if self.is_square else 1.5 * _HEX_SIDE
        beyond = -top / height, bottom / height - board.rows, -left, right - board.cols
        self.margins = [max(0, math.ceil(each - 0.3)) for each in beyond]
        # On a hex board, every second row is shifted.
        self.margins[0] += 0 if self.is_square else self.margins[0] % 2
        self.rows, self.cols = board.rows + sum(self.margins[:2]), board.cols + sum(self.margins[2:])
        self._width, self._height = self.cols + 2 * _RIM, self.rows + 2 * _RIM
        if not self.is_square:
            self.rows = self.cols = math.ceil(max(self._width, self._height) / 3)
            self._width = self._height = 3 * self.rows + 1
        self._points = self._numbered()
        self._numbers = {_rounded(point): number for number, (_, point) in enumerate(self._points)}
        middle = (left + right) / 2, (top + bottom) / 2
        self.centre = min(range(len(self._points)), key=lambda number: math.dist(self.point(number), middle))
        x, y = self.point(self.centre)
        # The canvas, in whole pixels, and where its top left corner lies in the picture.
        self.canvas = [
            2 * math.ceil((reach + 0.5) * SIZE) for reach in (max(x - left, right - x), max(y - top, bottom - y))
        ]
        self.corner = x - (self.canvas[0] / 2 + 0.5) / SIZE, y - (self.canvas[1] / 2 + 0.5) / SIZE

    def _numbered(self) -> list[tuple[str, Point]]:
        up, left = self.margins[0] + _RIM - 1, self.margins[2] + _RIM - 1
        cells = (cell_at(row - up, col - left) for row in range(self._height) for col in range(self._width))
        centres = list(map(self.board.point, cells))
        rows = _SQUARE if self.is_square else _HEX
        return [(role, (x + right, y + down)) for role, right, down in rows for x, y in centres]

    def number(self, point: Point) -> int | None:
        return self._numbers.get(_rounded(point))

    def at(self, site: Site) -> int:
        return self._numbers[_rounded(self.board.point(site))]

    def point(self, number: int) -> Point:
        return self._points[number][1]

    def role(self, number: int) -> str:
        return self._points[number][0]

    def quarter(self, point: Point) -> int | None:
        """The corner of a square cell that a point lies in, where cages turn and small numbers stand."""
        x, y = point
        cell = self.number((math.floor(x) + 0.5, math.floor(y) + 0.5))
        if cell is None or not self.is_square:
            return None
        return 4 * self._width * self._height + 4 * cell + (x % 1 > 0.5) + 2 * (y % 1 > 0.5)

    def steps(self, run: Iterable[Point], role: str) -> list[str] | None:
        """A line as the single steps that a solver would draw it in. None if it leaves the points of that role."""
        keys: list[str] = []
        for start, end in pairwise(run):
            numbers = self._between(start, end, role)
            if numbers is None:
                return None
            keys += (segment(*pair) for pair in pairwise(numbers))
        return keys

    def _between(self, start: Point, end: Point, role: str) -> list[int] | None:
        units = (1, math.sqrt(2)) if self.is_square else (1,) if role == CENTRE else (_HEX_SIDE,)
        for unit in units:
            count = round(math.dist(start, end) / unit)
            found = (self.number(towards(start, end, step * unit)) for step in range(count + 1))
            numbers = [number for number in found if number is not None and self.role(number) == role]
            if len(numbers) == count + 1 and numbers[-1] == self.number(end):
                return numbers
        return None

    def sides(self, cell: Site) -> set[str]:
        corners = cell_outline(cell, self.board)
        return set(self.steps((*corners, corners[0]), VERTEX) or ())

    def around(self, cells: Iterable[Site]) -> set[str]:
        """The sides that only one of the cells has."""
        found: set[str] = set()
        for cell in cells:
            found ^= self.sides(cell)
        return found


def segment(first: int, second: int) -> str:
    return f"{min(first, second)},{max(first, second)}"
