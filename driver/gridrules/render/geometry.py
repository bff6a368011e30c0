"""Where lines and outlines run, on any board. Where the board wraps, they are cut at the seam and go on beyond it."""

import math
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

from gridrules.board.board import Board, Point
from gridrules.board.sites import COMPASS, Site

Run = tuple[Point, ...]
# How far a line goes on beyond the frame.
OVERHANG = 0.3


def towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def angle(start: Point, end: Point) -> float:
    """In degrees, clockwise from east."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def compass_angle(way: str) -> float:
    down, right = COMPASS[way]
    return angle((0, 0), (right, down))


def way_angle(way: str, board: Board) -> float:
    """The direction of a step on this board."""
    if way not in board.ways:
        return compass_angle(way)
    corners, index = board.outline(), board.ways.index(way)
    (x, y), (next_x, next_y) = corners[index], corners[(index + 1) % len(corners)]
    return angle((0, 0), (x + next_x, y + next_y))


def wraps(board: Board) -> bool:
    return not board.offers("planar")


def is_outside(site: Site, board: Board) -> bool:
    return site.is_centre and site not in board


def outward(site: Site, board: Board) -> tuple[int, int]:
    """Right and down, from the board to a position beside it."""
    return (site.col > board.cols) - (site.col < 1), (site.row > board.rows) - (site.row < 1)


def images(site: Site, board: Board) -> list[Point]:
    """An edge of the seam shows on both sides."""
    x, y = board.point(site)
    if not wraps(board):
        return [(x, y)]
    return [(at_x, at_y) for at_x in (x, 0)[: 1 + (x == board.cols)] for at_y in (y, 0)[: 1 + (y == board.rows)]]


def cell_outline(cell: Site, board: Board, scale: float = 1) -> Run:
    x, y = board.point(cell)
    return tuple((x + right * scale, y + down * scale) for right, down in board.outline())


def edge_runs(edge: Site, board: Board) -> list[Run]:
    if not (cells := board.beside(edge)):
        return []
    across = math.radians(way_angle(board.way_between(*cells) or "e", board))
    half = math.dist(*board.outline()[:2]) / 2
    right, down = -math.sin(across) * half, math.cos(across) * half
    return [((x - right, y - down), (x + right, y + down)) for x, y in images(edge, board)]


def outline_runs(cells: Collection[Site], board: Board, inset: float = 0) -> list[Run]:
    """A ring ends where it starts."""
    corners, ways = board.outline(), board.ways
    count, members = len(ways), set(cells)
    shrink, mitre = 1 - 2 * inset, inset * math.tan(math.pi / count)
    sides = []
    for cell in cells:
        inside = [board.step(cell, way) in members for way in ways]
        if all(inside):
            continue
        x, y = board.point(cell)
        for index in (index for index in range(count) if not inside[index]):
            start, end = (corners[each % count] for each in (index, index + 1))
            ends = []
            for corner, other, turn in ((start, end, (index - 1) % count), (end, start, (index + 1) % count)):
                point = corner[0] * shrink, corner[1] * shrink
                if inside[turn]:
                    # The outline goes straight on into the next cell, or round a hollow corner.
                    hollow = count > 4 or board.step(board.step(cell, ways[turn]), ways[index]) in members
                    point = towards(point, (other[0] * shrink, other[1] * shrink), -mitre * (2 if hollow else 1))
                ends.append((round(x + point[0], 4), round(y + point[1], 4)))
            sides.append((ends[0], ends[1]))
    return _chained(sides)


def _chained(sides: list[tuple[Point, Point]]) -> list[Run]:
    following: dict[Point, list[Point]] = {}
    for start, end in sides:
        following.setdefault(start, []).append(end)
    ends = {end for _, end in sides}
    runs = []
    for start in sorted(following, key=lambda point: point in ends):
        while following[start]:
            run = [start]
            while following.get(run[-1]):
                point = following[run[-1]].pop()
                if len(run) > 1 and abs(angle(run[-2], run[-1]) - angle(run[-1], point)) < 0.1:
                    run.pop()
                run.append(point)
            runs.append(tuple(run))
    return runs


def grid_runs(cells: Iterable[Site], board: Board) -> list[Run]:
    """The sides of the cells, each once, with those in a straight line joined."""
    corners, members = board.outline(), set(cells)
    if board.offers("directions") and len(members) == board.rows * board.cols:
        level = [((0, row), (board.cols, row)) for row in range(board.rows + 1)]
        return [*level, *(((col, 0), (col, board.rows)) for col in range(board.cols + 1))]
    half = len(corners) // 2
    runs: dict[tuple[int, Point], Point] = {}
    for cell in sorted(members):
        x, y = board.point(cell)
        for index, way in enumerate(board.ways):
            near = board.step(cell, way)
            if near > cell or near not in members:
                start, end = sorted(
                    (round(x + right, 4), round(y + down, 4)) for right, down in (corners * 2)[index : index + 2]
                )
                if (index % half, end) not in runs:
                    runs[index % half, end] = runs.pop((index % half, start), start)
    return [(start, end) for (_, end), start in runs.items()]


def nearest_image(start: Site, end: Site, board: Board) -> Point:
    """Where `end` lies as seen from `start`: beyond the seam, if they touch across it."""
    x, y = board.point(end)
    if not wraps(board):
        return x, y
    from_x, from_y = board.point(start)
    near_x = x - board.cols * round((x - from_x) / board.cols)
    near_y = y - board.rows * round((y - from_y) / board.rows)
    return (near_x, near_y) if max(abs(near_x - from_x), abs(near_y - from_y)) <= 1 else (x, y)


def line_runs(sites: Sequence[Site], board: Board) -> list[Run]:
    runs = [[board.point(sites[0])]]
    for start, end in pairwise(sites):
        here, there, ahead = board.point(start), board.point(end), nearest_image(start, end, board)
        if ahead != there:
            reach = min(math.dist(here, ahead), math.dist(here, ahead) / 2 + OVERHANG)
            runs[-1].append(towards(here, ahead, reach))
            runs.append([towards(there, nearest_image(end, start, board), reach)])
        runs[-1].append(towards(here, there, 0.5 + OVERHANG) if is_outside(end, board) else there)
    if len(sites) > 1 and is_outside(sites[0], board):
        runs[0][0] = towards(runs[0][1], runs[0][0], 0.5 + OVERHANG)
    return [tuple(run) for run in runs]


def trimmed(runs: list[Run], distance: float) -> list[Run]:
    if not distance or len(runs[0]) < 2:
        return runs
    runs = [(towards(runs[0][0], runs[0][1], distance), *runs[0][1:]), *runs[1:]]
    return [*runs[:-1], (*runs[-1][:-1], towards(runs[-1][-1], runs[-1][-2], distance))]


def shifted(run: Run, distance: float) -> Run:
    """Sideways, to the right of the way."""
    if not distance or len(run) < 2:
        return run
    points = []
    for index, (x, y) in enumerate(run):
        heading = math.radians(angle(run[max(index - 1, 0)], run[min(index + 1, len(run) - 1)]))
        points.append((x - math.sin(heading) * distance, y + math.cos(heading) * distance))
    return tuple(points)


def encloses(points: Run, point: Point) -> bool:
    x, y = point
    sides = zip(points, (*points[1:], points[0]), strict=True)
    crossed = (x < ax + (y - ay) / (by - ay) * (bx - ax) for (ax, ay), (bx, by) in sides if (ay > y) != (by > y))
    return sum(crossed) % 2 == 1


def distance_to(run: Run, point: Point) -> float:
    nearest = math.inf
    for start, end in pairwise(run):
        length = math.dist(start, end) or 1
        along = ((point[0] - start[0]) * (end[0] - start[0]) + (point[1] - start[1]) * (end[1] - start[1])) / length
        nearest = min(nearest, math.dist(point, towards(start, end, min(max(along, 0), length))))
    return nearest
