"""The shapes that `%@ draw` can name, each in a cell around the origin."""

import math

from gridrules.render.pictures.canvas import GREY, INK, PAPER, Canvas, Point, number, path_through, square
from gridrules.render.show.glyphs import COMPASS


def _polar(radius: float, turns: float) -> Point:
    return radius * math.sin(turns * math.tau), -radius * math.cos(turns * math.tau)


def _disc(radius: float, y: float = 0) -> str:
    return f"M{-radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0Z"


def _rays(count: int, inner: float, outer: float) -> str:
    return "".join(path_through([_polar(inner, ray / count), _polar(outer, ray / count)]) for ray in range(count))


_STAR = path_through(((x, y + 3) for x, y in (_polar(15 if n % 2 else 37, n / 10) for n in range(10))), closed=True)
# Each part is a path, its fill and the width of its outline. An empty fill is the colour of the ink.
_SHAPES: dict[str, tuple[tuple[str, str, float], ...]] = {
    "star": ((_STAR, "", 2),),
    "cloud": (("M-21 20a14 14 0 0 1 -2 -28a19 19 0 0 1 36 -6a17.5 17.5 0 1 1 7 34Z", "#e9edf2", 5),),
    "tent": (("M0 -30L34 28H-34Z", "", 3), ("M0 0L11 28H-11Z", PAPER, 0)),
    "tree": (("M-4 14h8v22h-8Z", "", 2), ("M0 -37L19 -11H10L28 17H-28L-10 -11H-19Z", "#8fbf8a", 4)),
    "ship": (("M-34 11H34L22 30H-22Z", "", 3), ("M3 -34L27 3H3ZM-5 -20V3H-22Z", "", 2)),
    "lamp": ((_disc(19), "#ffe066", 5), (_rays(8, 28, 37), "none", 5)),
    "mine": ((_disc(21), "", 0), (_rays(8, 0, 32), "none", 7)),
    "crossing": (("M-36 0H36M0 -36V36", "none", 13),),
    "dot": ((_disc(15), "", 0),),
    "cross": (("M-17 -17L17 17M17 -17L-17 17", "none", 5),),
    "moon": (("M6 -30A30 30 0 1 0 29 12A25 25 0 0 1 6 -30Z", "", 2),),
    "sun": ((_disc(18), PAPER, 5), (_rays(8, 26, 35), "none", 5)),
    "slash": (("M-35 35L35 -35", "none", 10),),
    "backslash": (("M-35 -35L35 35", "none", 10),),
    "arrow": (("M0 32V-8", "none", 9), ("M0 -36L19 -5H-19Z", "", 3)),
    "head": (("M0 -17L17 13H-17Z", "", 2),),
}
_FILLS = {"black-circle": "", "grey-circle": GREY}
_QUARTERS = {"ne": 0.0, "se": 0.25, "sw": 0.5, "nw": 0.75}


def icon(canvas: Canvas, glyph: str, at: Point, scale: float = 1, ink: str = INK, way: str = "n") -> None:
    """`way` turns the shape from north to another point of the compass."""
    if glyph == "squared":
        canvas.rectangle(square(at, 38 * scale), "#eceef1", ink, 3 * scale, 9 * scale)
    elif glyph not in _SHAPES:
        canvas.circle(at, 36 * scale, _FILLS.get(glyph, PAPER) or ink, ink, max(4.5 * scale, 3))
    else:
        turn = f" rotate({45 * COMPASS.index(way)})" if way != "n" else ""
        transform = f"translate({number(at[0])} {number(at[1])}) scale({scale:.3g}){turn}"
        for outline, fill, width in _SHAPES[glyph]:
            stroke = ink if width else None
            canvas.fill([outline], fill or ink, transform=transform, stroke=stroke, stroke_width=width or None)


def planet(canvas: Canvas, lit: list[str], at: Point, scale: float) -> None:
    radius = 37 * scale
    canvas.circle(at, radius, INK)
    for quarter in filter(_QUARTERS.__contains__, lit):
        start, end = (_polar(radius, _QUARTERS[quarter] + turns) for turns in (0, 0.25))
        arc = f"A{number(radius)} {number(radius)} 0 0 1 {number(at[0] + end[0])} {number(at[1] + end[1])}Z"
        wedge = path_through([at, (at[0] + start[0], at[1] + start[1])]) + arc
        canvas.fill([wedge], PAPER, stroke=INK, stroke_width=2.5 * scale)
    canvas.circle(at, radius, "none", INK, 4.5 * scale)
