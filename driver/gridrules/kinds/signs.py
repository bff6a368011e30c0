"""What an entry shows and where, before a glyph gives it a look. A picture's marks are made from these."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from gridrules.base.graphs import components
from gridrules.base.names import alphabetic
from gridrules.board.board import Board, Point
from gridrules.board.sites import Site
from gridrules.kinds.data import Drawing, Slot

# How a sign's sites belong together. A step is a piece of a longer line, and an item stands under the board.
SITE, SET, PATH, LINK, STEP, ITEM = "site", "set", "path", "link", "step", "item"
# So many colours tell the entries of one layer apart.
_HUES = 6


class Content(NamedTuple):
    """A value as a picture needs it. `parts` are several texts, and `words` are what a glyph's conditions test."""

    text: str = ""
    parts: tuple[str, ...] = ()
    ordered: bool = False
    way: str = ""
    words: frozenset[str] = frozenset()
    # It is a name, for which a glyph can stand.
    named: bool = False
    drawing: Drawing | None = None
    # The drawing's cells hold the exits of lines.
    wired: bool = False
    # Items of a list that have the same number here share a column.
    column: int | None = None

    @property
    def shows(self) -> bool:
        return bool(self.text or self.parts or self.way or self.drawing)

    def unwritten(self) -> "Content":
        return Content(words=self.words)


class Sign(NamedTuple):
    """Without a `glyph` it takes its layer's. `course` is where a line runs, if not straight through the sites."""

    form: str
    sites: tuple[Site, ...]
    content: Content = Content()
    slot: Slot | None = None
    glyph: str = ""
    course: tuple[Point, ...] = ()
    # For an edge: the direction in which it is crossed, if not from its first cell to its second.
    facing: str = ""
    # It stands on a point, even where that is the centre of a cell.
    small: bool = False


def number_content(number: int) -> Content:
    sign = "negative" if number < 0 else "positive" if number else "zero"
    return Content(str(number), words=frozenset({str(number), sign, "odd" if number % 2 else "even"}))


def hue(index: int) -> frozenset[str]:
    """The word by which a glyph tells one of a layer's entries from the next."""
    return frozenset({f"hue-{index % _HUES + 1}"})


def piece_letters(sets: Iterable[tuple[Slot, Iterable[Site]]], board: Board) -> Iterator[Sign]:
    """The pieces of a set that is not connected bear the same small letter."""
    split = 0
    for slot, members in sets:
        cells = set(members) - board.blocks
        joins = ((cell, near) for cell in cells for near in board.neighbours(cell) if near in cells)
        if len(pieces := components(cells, joins)) > 1:
            letter = Content(alphabetic(split).lower())
            split += 1
            yield from (Sign(SITE, (min(piece),), letter, slot, "top-right") for piece in pieces)


def labelled_sets(labels: Mapping[Slot, object]) -> list[tuple[Site, ...]]:
    sets: dict[object, list[Site]] = {}
    for cell in sorted(slot for slot in labels if isinstance(slot, Site)):
        sets.setdefault(labels[cell], []).append(cell)
    return list(map(tuple, sets.values()))
