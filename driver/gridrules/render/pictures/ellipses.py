"""Find an ellipse that holds one cell and passes through exactly the listed ones."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import product

from gridrules.board.board import ROW, Board
from gridrules.render.pictures.canvas import CELL, MUTED, Canvas, Point, path_through
from gridrules.render.pictures.geometry import Geometry, moved, towards

# Points in cells, around the centre of the cell that the curve holds.
Curve = list[Point]
_REACHES = (1.15, 2.15, 3.15, 4.15, 5.15)
_DIAGONAL = math.sqrt(0.5)
# A curve that cuts less deep into a cell than this reads as passing through its corner.
_GRAZE = 0.002


def _angles(reach: float) -> Iterator[float]:
    count = 60 * math.ceil(reach)
    return (math.tau * step / count for step in range(count + 1))


def _ellipse(long: float, short: float) -> Curve:
    return [(long * math.cos(angle), short * math.sin(angle)) for angle in _angles(long)]


def _egg(ahead: float, behind: float) -> Curve:
    """Two half ellipses through the cell's corners, blended across the cell. Equal halves make one ellipse."""

    def height(x: float, reach: float) -> float:
        return 0.5 * math.sqrt(max(reach**2 - x**2, 0) / (reach**2 - 0.25))

    curve = []
    for angle in _angles(max(ahead, behind)):
        x = math.cos(angle) * (ahead if math.cos(angle) > 0 else behind)
        share = min(max(x + 0.5, 0), 1)
        curve.append((x, math.copysign(share * height(x, ahead) + (1 - share) * height(x, behind), math.sin(angle))))
    return curve


def _turned(curve: Curve, eighths: int) -> Curve:
    cos, sin = math.cos(eighths * math.pi / 4), math.sin(eighths * math.pi / 4)
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in curve]


def _curves() -> Iterator[Curve]:
    """True ellipses come first."""
    yield _ellipse(_DIAGONAL, _DIAGONAL)
    yield from (_turned(_egg(reach, reach), eighths) for reach, eighths in product(_REACHES[1:], (0, 2)))
    yield from (_turned(_ellipse(long, _DIAGONAL), way) for long, way in product((1.6, 2.7, 3.2, 4.2), (1, 3)))
    yield _ellipse(1.1, 1.1)
    yield from (_turned(_ellipse(long, 0.8), way) for long, way in product(_REACHES[1:3], (0, 2)))
    yield from (_turned(_egg(*ends), way) for ends, way in product(product(_REACHES[:3], repeat=2), (0, 2)))


@cache
def _catalogue() -> list[tuple[Curve, set[int]]]:
    def offsets(curve: Curve) -> set[int]:
        deep = ((x, y) for x, y in curve if max(abs(x - round(x)), abs(y - round(y))) < 0.5 - _GRAZE)
        return {round(y) * ROW + round(x) for x, y in deep}

    return [(curve, offsets(curve)) for curve in _curves()]


def fitting_curve(centre: int, cells: tuple[int, ...], board: Board) -> Curve | None:
    for curve, offsets in _catalogue() if board.shape == "square" else ():
        passed = {centre + offset for offset in offsets if centre + offset in board}
        if passed - board.blocks == set(cells):
            return curve
    return None


def draw_ellipse(canvas: Canvas, centre: int, cells: tuple[int, ...], board: Board) -> None:
    """Cells that no curve fits are tied to a ring around the centre."""
    geometry = Geometry(board)
    at = geometry.centre(centre)
    if (curve := fitting_curve(centre, cells, board)) is None:
        canvas.circle(at, 42, "none", MUTED)
        for end in map(geometry.centre, cells):
            share = 1 / math.dist(at, end)
            tip = towards(end, at, 34 * share)
            canvas.stroke([path_through([towards(at, end, 42 * share), tip])], MUTED, 3)
            canvas.circle(tip, 7, MUTED)
        return
    # The curve is cut a little beyond the frame.
    runs: list[Curve] = [[]]
    for x, y in (moved(at, right * CELL, down * CELL) for right, down in curve):
        if -24 <= x <= board.cols * CELL + 24 and -24 <= y <= board.rows * CELL + 24:
            runs[-1].append((x, y))
            canvas.cover(x, y, x, y)
        elif runs[-1]:
            runs.append([])
    canvas.stroke((path_through(run) for run in runs if run), MUTED, 4.5)
