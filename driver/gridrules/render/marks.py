"""A picture as plain data. Lengths are in cell widths, right and down from the board's top left corner."""

import unicodedata
from typing import NamedTuple

from gridrules.base.errors import printable
from gridrules.base.json_text import Json
from gridrules.board.board import Board, Point
from gridrules.board.sites import Site
from gridrules.kinds.data import Slot

# What lies over what, from the back.
GROUND, HIGHLIGHT, GRID, BAND, WALL, CUT, FRAME, LINE, SHAPE, JOINT, TEXT = range(11)
HUES = ("red", "orange", "yellow", "green", "blue", "purple")
# The colours on which black does not show.
DARK = frozenset({"black", "dark", "pen"})
# The terminal characters of a glyph that has none of its own.
UNNAMED = "¤"
# A column of so many cards goes on in the next.
_TALLEST = 8


class Style(NamedTuple):
    """A colour is a role, or "" for none: one that a glyph can name, `pen` for the solver's ink, `rule` or `alert`."""

    pen: str = ""
    fill: str = ""
    width: float = 0
    dash: str = ""
    smooth: bool = False
    bold: bool = False
    align: str = "middle"
    # The colour that frees text from the lines under it.
    halo: str = ""


class Entry(NamedTuple):
    """What a mark stands for. One that a picture section derives has no `slot`, and may have no `layer`."""

    layer: str | None
    slot: Slot | None
    printed: bool


class Mark(NamedTuple):
    """One primitive: text, circle, polygon, line, outline or fill.

    A line with several `sites` runs through them. An outline goes round its cells or along its edge, and a fill covers
    its cell. `size` is a circle's radius, a text's height, or how far an outline lies inside its cells. Of the marks
    that make one glyph at one site, one has the glyph's `chars`.
    """

    primitive: str
    sites: tuple[Site, ...]
    points: tuple[Point, ...]
    style: Style
    depth: int
    size: float = 0
    text: str = ""
    glyph: str = ""
    chars: str = ""
    entry: Entry | None = None

    def to_json(self) -> Json:
        fields = self._asdict() | {"sites": [site.position for site in self.sites], "style": self.style._asdict()}
        fields["points"] = [[round(x, 3), round(y, 3)] for x, y in self.points]
        if self.entry:
            slot = self.entry.slot
            name = None if slot is None else slot.position if isinstance(slot, Site) else slot.name
            fields["entry"] = self.entry._asdict() | {"slot": name}
        return fields


class Card(NamedTuple):
    """One item of a note, on a small board of its own, between two texts. Cards with the same `column` share one."""

    marks: tuple[Mark, ...]
    scale: float
    before: str = ""
    after: str = ""
    column: int | None = None
    flagged: bool = False


class Note(NamedTuple):
    """What stands under the board. Notes that are `brief` may share a line."""

    label: str
    cards: tuple[Card, ...]
    brief: bool = False

    def columns(self) -> list[list[Card]]:
        if any(card.column is None for card in self.cards):
            return [[card] for card in self.cards]
        keys = sorted({card.column or 0 for card in self.cards})
        groups = ([card for card in self.cards if card.column == key] for key in keys)
        return [group[start : start + _TALLEST] for group in groups for start in range(0, len(group), _TALLEST)]


class Sheet(NamedTuple):
    """`marks` go from the back to the front. `cells` are those that are drawn as such."""

    board: Board
    cells: tuple[Site, ...]
    marks: tuple[Mark, ...]
    notes: tuple[Note, ...]


def text_width(text: str, size: float) -> float:
    """An estimate that holds for the widest of the fonts that a picture names."""
    return size * sum(map(_advance, printable(text)))


def _advance(char: str) -> float:
    if char in " ,.:;'|!ijlI":
        return 0.34
    if char in "MWmw@%" or unicodedata.east_asian_width(char) in "WF":
        return 1.0
    return 0.76 if char.isupper() else 0.64 if char.isascii() else 0.8
