"""SVG elements and their extent. A cell is 100 units wide."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

from gridrules.base.errors import printable
from gridrules.board.board import Point
from gridrules.render.marks import text_width

CELL = 100
PAPER, MUTED = "#fff", "#565c66"


def number(value: float) -> str:
    return f"{round(value, 1) + 0.0:.1f}".removesuffix(".0")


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
    """Only text counts towards `box` by itself; for the rest, the caller says what it covers."""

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

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        colour: str,
        *,
        bold: bool = False,
        anchor: str = "middle",
        halo: str | None = None,
    ) -> None:
        """Centred on `at` in height."""
        if not text:
            return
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
