"""SVG elements and their extent. A cell is 100 units wide."""

import math
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

from gridrules.base.errors import printable

Point = tuple[float, float]
CELL = 100
# The puzzle is in INK and what a solver adds in PEN, which prints as a lighter grey.
INK, PEN, PAPER, RULE, MUTED = "#16181d", "#1b55a6", "#fff", "#8b909a", "#565c66"
BLOCK, SHADE, GIVEN_SHADE, TINT, GREY = "#24272e", "#aebdd4", "#565c66", "#dfe8f5", "#b9bdc4"
ALERT, ALERT_TINT = "#d9480f", "#ffd8a8"


def number(value: float) -> str:
    return f"{round(value, 1) + 0.0:.1f}".removesuffix(".0")


def text_width(text: str, size: float) -> float:
    """An estimate that holds for the widest of the fonts that a picture names."""
    return size * sum(map(_advance, printable(text)))


def _advance(char: str) -> float:
    if char in " ,.:;'|!ijlI":
        return 0.34
    if char in "MWmw@%" or unicodedata.east_asian_width(char) in "WF":
        return 1.0
    return 0.76 if char.isupper() else 0.64 if char.isascii() else 0.8


def path_through(points: Iterable[Point], closed: bool = False) -> str:
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points) + "Z" * closed


def escaped(text: str) -> str:
    """Safe in XML and HTML, which cannot hold control characters even as references."""
    return escape(printable(text))


@dataclass(frozen=True)
class Box:
    left: float = math.inf
    top: float = math.inf
    right: float = -math.inf
    bottom: float = -math.inf

    @property
    def width(self) -> float:
        return max(self.right - self.left, 0)

    @property
    def height(self) -> float:
        return max(self.bottom - self.top, 0)


class Canvas:
    """Paths do not count towards `box` unless the caller says what they `cover`."""

    def __init__(self) -> None:
        self.elements: list[str] = []
        self.box = Box()

    def cover(self, left: float, top: float, right: float, bottom: float) -> None:
        box = self.box
        if left < box.left or top < box.top or right > box.right or bottom > box.bottom:
            self.box = Box(min(box.left, left), min(box.top, top), max(box.right, right), max(box.bottom, bottom))

    def add(self, tag: str, content: str = "", **attributes: str | float | None) -> None:
        written = "".join(
            f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
            for name, value in attributes.items()
            if value is not None
        )
        self.elements.append(f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>")

    def fill(self, shapes: Iterable[str], colour: str, **attributes: str | float | None) -> None:
        if outline := "".join(shapes):
            self.add("path", "", d=outline, fill=colour, **attributes)

    def stroke(self, shapes: Iterable[str], colour: str, width: float, **attributes: str | float | None) -> None:
        self.fill(shapes, "none", stroke=colour, stroke_width=width, **attributes)

    def circle(self, at: Point, radius: float, fill: str, stroke: str | None = None, width: float = 4) -> None:
        self.add("circle", cx=at[0], cy=at[1], r=radius, fill=fill, stroke=stroke, stroke_width=stroke and width)

    def rectangle(self, box: Box, fill: str, stroke: str | None = None, width: float = 4, rounding: float = 0) -> None:
        extent = {"x": box.left, "y": box.top, "width": box.width, "height": box.height, "rx": rounding or None}
        self.add("rect", "", fill=fill, stroke=stroke, stroke_width=stroke and width, **extent)
        self.cover(box.left, box.top, box.right, box.bottom)

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        colour: str = INK,
        *,
        bold: bool = False,
        anchor: str = "middle",
        room: float = math.inf,
        halo: str | None = None,
    ) -> None:
        """Centred on `at` in height, and made smaller if it is wider than `room`."""
        if not text:
            return
        size = min(size, room / text_width(text, 1))
        width, (x, y) = text_width(text, size), at
        left = x - width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
        self.cover(left, y - size * 0.6, left + width, y + size * 0.6)
        self.add(
            "text",
            escaped(text),
            x=x,
            y=y + size * 0.355,
            font_size=size,
            fill=colour,
            font_weight="bold" if bold else None,
            text_anchor=None if anchor == "middle" else anchor,
            stroke=halo,
            stroke_width=halo and size * 0.3,
            paint_order=halo and "stroke",
        )

    def place(self, other: "Canvas", left: float, top: float) -> None:
        """Add another canvas, with the top left corner of its box here."""
        if other.elements:
            shift = f"translate({number(left - other.box.left)} {number(top - other.box.top)})"
            self.add("g", "\n".join(other.elements), transform=shift)
            self.cover(left, top, left + other.box.width, top + other.box.height)


def square(at: Point, half: float) -> Box:
    return Box(at[0] - half, at[1] - half, at[0] + half, at[1] + half)
