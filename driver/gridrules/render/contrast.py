"""Ink shows on whatever is under it: white on a dark ground, and with a halo where a line runs through text."""

import math
from collections.abc import Iterator

from gridrules.board.board import Point
from gridrules.render.geometry import distance_to, encloses
from gridrules.render.marks import BAND, DARK, SHAPE, Mark, Style, text_width

# Marks by the unit squares that they touch.
_Index = dict[tuple[int, int], list[Mark]]
# A circle of a smaller radius is no ground for anything.
_KNOB = 0.1


def with_contrast(marks: list[Mark]) -> Iterator[Mark]:
    """The marks must go from the back to the front."""
    under: _Index = {}
    for mark in marks:
        if mark.text:
            yield from _text(mark, under)
            continue
        if mark.depth == SHAPE and mark.style.pen in DARK and mark.points:
            mark = _shape(mark, under)
        yield mark
        if (mark.style.fill or (mark.depth >= BAND and mark.primitive in ("line", "outline"))) and mark.points:
            for square in _squares(mark):
                under.setdefault(square, []).append(mark)


def _squares(mark: Mark) -> Iterator[tuple[int, int]]:
    reach = mark.size if mark.primitive == "circle" else -0.01 if mark.primitive == "fill" else mark.style.width
    runs = [mark.points] if mark.style.fill else zip(mark.points, mark.points[1:], strict=False)
    seen = set()
    for run in runs:
        xs, ys = ([point[axis] for point in run] for axis in (0, 1))
        for x in range(math.floor(min(xs) - reach), math.floor(max(xs) + reach) + 1):
            for y in range(math.floor(min(ys) - reach), math.floor(max(ys) + reach) + 1):
                if (x, y) not in seen:
                    seen.add((x, y))
                    yield x, y


def _under(point: Point, under: _Index) -> tuple[Mark | None, list[Mark]]:
    """The topmost area at a point, and the lines nearby that lie on it."""
    lines: list[Mark] = []
    for mark in reversed(under.get((math.floor(point[0]), math.floor(point[1])), ())):
        if mark.primitive == "circle" and mark.size < _KNOB:
            continue
        if not mark.style.fill:
            lines.append(mark)
        elif (
            math.dist(mark.points[0], point) < mark.size if mark.primitive == "circle" else encloses(mark.points, point)
        ):
            return mark, lines
    return None, lines


def _gives_way(line: Mark, text: Mark) -> bool:
    """Walls, strong lines and a value's own line do. Any other is a clue in every part, such as an arrow's head."""
    return line.primitive == "outline" or line.entry == text.entry or line.style.pen in ("black", "pen")


def _text(mark: Mark, under: _Index) -> Iterator[Mark]:
    (x, y), width = mark.points[0], text_width(mark.text, mark.size)
    middle = x + width * {"left": 0.5, "middle": 0, "right": -0.5}[mark.style.align], y
    area, lines = _under(middle, under)
    ground = area.style.fill if area else "white"
    style = mark.style._replace(pen="white") if ground in DARK and mark.style.pen in DARK else mark.style
    distance = min((distance_to(line.points, middle) for line in lines if _gives_way(line, mark)), default=math.inf)
    if area is None and mark.sites and not mark.sites[0].is_centre:
        distance = 0
    if distance < mark.size * 0.25:
        patch = mark._replace(primitive="circle", points=(middle,), size=mark.size * 0.45, text="", chars="")
        yield patch._replace(style=Style(fill=ground))
    yield mark._replace(style=style._replace(halo=ground) if distance < mark.size * 0.48 else style)


def _shape(mark: Mark, under: _Index) -> Mark:
    """On a dark cell a black circle stays black inside, since its colour may be its meaning."""
    xs, ys = zip(*mark.points, strict=True)
    area, _ = _under((sum(xs) / len(xs), sum(ys) / len(ys)), under)
    if area is None or area.style.fill not in DARK or (area.entry == mark.entry and area.primitive != "fill"):
        return mark
    inverted = mark.primitive == "polygon" and mark.style.fill == mark.style.pen
    return mark._replace(style=mark.style._replace(pen="white", fill="white" if inverted else mark.style.fill))
