"""Find an ellipse that holds one cell and passes through exactly the listed ones."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, product

from gridrules.board.board import Board, Point
from gridrules.board.sites import Site

# Points in cells, around the centre of the cell that the curve holds.
Curve = list[Point]
_REACHES = (1.15, 2.15, 3.15, 4.15, 5.15)
_DIAGONAL = math.sqrt(0.5)
# A curve that cuts less deep into a cell than this reads as passing through its corner.
_GRAZE = 0.002
# How far beyond the frame a curve is drawn, and how far from a cell's centre its bead may lie.
_OVERHANG, _BEAD = 0.24, 0.33
_BEAD_ROOM = 0.2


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
def _catalogue() -> list[tuple[Curve, set[tuple[int, int]]]]:
    def offsets(curve: Curve) -> set[tuple[int, int]]:
        deep = ((x, y) for x, y in curve if max(abs(x - round(x)), abs(y - round(y))) < 0.5 - _GRAZE)
        return {(round(y), round(x)) for x, y in deep}

    return [(curve, offsets(curve)) for curve in _curves()]


def fitting_curve(centre: Site, cells: Sequence[Site], board: Board) -> Curve | None:
    for curve, offsets in _catalogue() if board.offers("square") else ():
        passed = (centre.moved(2 * down, 2 * right) for down, right in offsets)
        if {cell for cell in passed if cell in board} - board.blocks == set(cells):
            return curve
    return None


def curve_around(centre: Site, cells: Sequence[Site], board: Board) -> Curve:
    """In the picture's coordinates. Where no ellipse fits, it is a ring inside the centre's cell."""
    left, top = board.point(centre)
    return [(left + x, top + y) for x, y in fitting_curve(centre, cells, board) or _ellipse(0.42, 0.42)]


def visible_runs(curve: Curve, board: Board) -> list[tuple[Point, ...]]:
    def visible(point: Point) -> bool:
        return (
            -_OVERHANG <= point[0] <= board.cols + 0.5 - _OVERHANG and -_OVERHANG <= point[1] <= board.rows + _OVERHANG
        )

    return [tuple(run) for shown, run in groupby(curve, visible) if shown]


def tether(curve: Curve, cell: Site, board: Board, beads: Sequence[Point]) -> tuple[Point, Point]:
    """From the curve to a point well inside the cell, clear of its number and of other `beads`."""
    x, y = board.point(cell)
    near = [bead for bead in beads if math.dist(bead, (x, y)) < 0.5]

    def end(start: Point) -> Point:
        share = _BEAD / max(math.dist(start, (x, y)), _GRAZE)
        return x + (start[0] - x) * share, y + (start[1] - y) * share

    def cost(start: Point) -> float:
        crowding = sum(max(_BEAD_ROOM - math.dist(end(start), bead), 0) for bead in near)
        return math.dist(start, end(start)) + 2 * crowding

    start = min(curve, key=cost)
    return start, end(start)
