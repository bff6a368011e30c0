"""Find an ellipse that holds one cell and passes through exactly the listed ones."""

import math
from collections.abc import Iterator
from functools import cache

from gridrules.board import ROW, Board
from gridrules.pictures.canvas import CELL, INK, Canvas, Point, path_through
from gridrules.pictures.geometry import Geometry, moved, towards

Offsets = frozenset[tuple[int, int]]
# Half the long and the short axis in cells, and the angle of the long one.
Shape = tuple[float, float, float]
_LONGEST = 6
# A curve that cuts less deep into a cell than this reads as passing through its corner.
_GRAZE = 0.02


def _curve(shape: Shape) -> list[Point]:
    long, short, angle = shape
    count = 120 * math.ceil(long)
    cos, sin = math.cos(angle), math.sin(angle)
    upright = (
        (long * math.cos(math.tau * n / count), short * math.sin(math.tau * n / count)) for n in range(count + 1)
    )
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in upright]


def _shapes() -> Iterator[Shape]:
    """Ellipses through all four corners of the cell, then those through two, then looser ones."""
    for long in (0.5**0.5, *(reach + 0.1 for reach in range(1, _LONGEST))):
        for angle in (0, math.pi / 2):
            yield long, 0.5 / math.sqrt(1 - 0.25 / long**2), angle
    for long in (1.45, 1.9, 2.7, 3.2, 4.2):
        for angle in (math.pi / 4, -math.pi / 4):
            yield long, 0.5**0.5, angle
    yield 1.1, 1.1, 0
    for long in (2.1, 3.1):
        for angle in (0, math.pi / 2):
            yield long, 0.8, angle


@cache
def _catalogue() -> list[tuple[Shape, Offsets]]:
    def crossed(shape: Shape) -> Offsets:
        deep = ((x, y) for x, y in _curve(shape) if max(abs(x - round(x)), abs(y - round(y))) < 0.5 - _GRAZE)
        return frozenset((round(y), round(x)) for x, y in deep)

    return [(shape, crossed(shape)) for shape in _shapes()]


def fitting_shape(centre: int, cells: tuple[int, ...], board: Board) -> Shape | None:
    for shape, offsets in _catalogue() if board.shape == "square" else ():
        passed = (centre + down * ROW + right for down, right in offsets)
        if {cell for cell in passed if cell in board and cell not in board.blocks} == set(cells):
            return shape
    return None


def draw_ellipse(canvas: Canvas, centre: int, cells: tuple[int, ...], board: Board) -> None:
    """Cells that no ellipse fits are tied to a ring around the centre."""
    geometry = Geometry(board)
    at = geometry.centre(centre)
    if (shape := fitting_shape(centre, cells, board)) is None:
        canvas.circle(at, 42, "none", INK)
        for end in map(geometry.centre, cells):
            share = 1 / math.dist(at, end)
            tip = towards(end, at, 34 * share)
            canvas.stroke([path_through([towards(at, end, 42 * share), tip])], INK, 3)
            canvas.circle(tip, 6, INK)
        return
    # The curve is cut a little beyond the frame.
    runs: list[list[Point]] = [[]]
    for x, y in (moved(at, right * CELL, down * CELL) for right, down in _curve(shape)):
        if -12 <= x <= board.cols * CELL + 12 and -12 <= y <= board.rows * CELL + 12:
            runs[-1].append((x, y))
        elif runs[-1]:
            runs.append([])
    canvas.stroke((path_through(run) for run in runs if run), INK, 4)
