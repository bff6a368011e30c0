"""Which lines and outlines a terminal can draw on the board. The others are listed under it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from itertools import pairwise
from typing import NamedTuple

from gridrules.base.graphs import components
from gridrules.board.board import Board
from gridrules.board.sites import Site
from gridrules.kinds.data import Item
from gridrules.render.geometry import nearest_image
from gridrules.render.marks import UNNAMED, Entry, Mark, Sheet


class Stroke(NamedTuple):
    """The marks of one line or outline, which may be several, taken as one. `chars` is a level piece of it."""

    sites: tuple[Site, ...]
    chars: str
    glyph: str
    entry: Entry | None

    @property
    def owner(self) -> str:
        return (self.entry and self.entry.layer) or self.glyph


def is_stroke(mark: Mark) -> bool:
    return mark.primitive == "outline" or (mark.primitive == "line" and len(mark.sites) > 1)


def strokes_of(sheet: Sheet, primitive: str) -> list[Stroke]:
    found: dict[Hashable, Stroke] = {}
    for mark in sheet.marks:
        if mark.primitive == primitive and is_stroke(mark) and mark.chars:
            # The cells of a long outline are not hashed again for each of its runs.
            key = mark.entry, mark.glyph, mark.sites[:2], mark.sites[-1], len(mark.sites)
            found.setdefault(key, Stroke(mark.sites, mark.chars, mark.glyph, mark.entry))
    return list(found.values())


def _is_straight(start: Site, end: Site, board: Board) -> bool:
    (x, y), (end_x, end_y) = board.point(start), nearest_image(start, end, board)
    across, down = abs(end_x - x), abs(end_y - y)
    return across < 1e-6 or down < 1e-6 or max(across, down) < 1.01


def is_drawable(line: Stroke, board: Board) -> bool:
    return line.chars != UNNAMED and all(_is_straight(*step, board) for step in pairwise(line.sites))


def _pieces(line: Stroke, board: Board) -> set[Hashable]:
    """What no other line may have. A single step may share its ends, since lines are made of those."""
    pieces: set[Hashable] = set(line.sites) if len(line.sites) > 2 else set()
    for start, end in pairwise(line.sites):
        (top, bottom), (left, right) = sorted((start.y, end.y)), sorted((start.x, end.x))
        if (top != bottom and left != right) or nearest_image(start, end, board) != board.point(end):
            pieces.add(frozenset((start, end)))
        else:
            pieces |= {
                (top == bottom, y, x)
                for y in range(top, max(bottom, top + 1))
                for x in range(left, max(right, left + 1))
            }
    return pieces


def unclear(lines: list[Stroke], outlines: list[Stroke], sheet: Sheet) -> Iterator[Stroke]:
    """Those that jump, overlap, fall apart, or look like those of another layer."""
    cages = [stroke for stroke in outlines if stroke.chars == "╌"]
    board = sheet.board
    # A value in the middle of a single step covers all that there is of it.
    covered = {
        mark.entry for mark in sheet.marks if mark.chars and len(mark.sites) == 1 and not mark.sites[0].is_centre
    }
    covered = {entry for entry in covered if entry and isinstance(entry.slot, Item)}
    yield from _unclear(
        lines, lambda line: _pieces(line, board), lambda line: is_drawable(line, board) and line.entry not in covered
    )
    yield from _unclear(cages, lambda cage: {*cage.sites}, lambda cage: _is_connected(cage.sites, board))


def _unclear(
    strokes: list[Stroke], pieces: Callable[[Stroke], set[Hashable]], is_whole: Callable[[Stroke], bool]
) -> Iterator[Stroke]:
    counts = Counter(piece for stroke in strokes for piece in pieces(stroke))
    first_owners = {stroke.chars: stroke.owner for stroke in reversed(strokes)}
    for stroke in strokes:
        overlaps = any(counts[piece] > 1 for piece in pieces(stroke))
        # Derived lines, such as rays, may well overlap.
        is_entry = stroke.entry is not None and stroke.entry.slot is not None
        if not is_whole(stroke) or (is_entry and (overlaps or first_owners[stroke.chars] != stroke.owner)):
            yield stroke


def _is_connected(cells: tuple[Site, ...], board: Board) -> bool:
    members = set(cells)
    return len(components(cells, ((a, b) for a in cells for b in board.neighbours(a) if b in members))) == 1
