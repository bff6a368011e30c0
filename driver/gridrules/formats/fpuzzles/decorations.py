"""What f-puzzles draws without knowing its meaning. It becomes the layers of the rule `decorations`."""

import colorsys
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from gridrules.base.errors import InputError, located
from gridrules.base.json_text import Json
from gridrules.formats.fpuzzles.draft import Draft
from gridrules.formats.fpuzzles.fields import Cell, Entry, centre, is_blank, listed
from gridrules.formats.fpuzzles.keys import INDEXERS, LINES, OUTSIDE

RULE = "decorations"
KEYS = ("line", "cage", "text", "circle", "rectangle")
COLOURS = {
    "red": "#FFA0A0",
    "orange": "#FFD090",
    "yellow": "#FFFF90",
    "green": "#B0FFB0",
    "blue": "#B0D0FF",
    "purple": "#E0B0FF",
    "grey": "#C8C8C8",
}
# Where each colour ends on the wheel, in degrees.
_HUES = (("red", 15), ("orange", 45), ("yellow", 70), ("green", 170), ("blue", 255), ("purple", 335), ("red", 360))
_HEX = re.compile(r"#([0-9a-f]{2})([0-9a-f]{2})([0-9a-f]{2})(?:[0-9a-f]{2})?", re.IGNORECASE)


def colour_name(code: Json) -> str:
    """The nearest of the colours that pictures have."""
    if not (found := _HEX.fullmatch(str(code))):
        return "grey"
    hue, saturation, _ = colorsys.rgb_to_hsv(*(int(part, 16) / 255 for part in found.groups()))
    return "grey" if saturation < 0.1 else next(name for name, end in _HUES if hue * 360 <= end)


class Twins:
    """An extension draws each of its constraints again as decorations, which therefore say nothing of their own."""

    def __init__(self, puzzle: dict[str, Json], size: int) -> None:
        def entries(table: dict[str, Json]) -> Iterator[Entry]:
            names = (name for name in table if table[name].twin)
            return (Entry(fields, size, True) for name in names for fields in listed(puzzle.get(name)))

        lines = [line for entry in entries(LINES) for line in entry.lines()]
        self._lines = {tuple(way) for line in lines for way in (line, line[::-1])}
        self._cells = {cell for line in lines for cell in line}
        self._cells |= {cell for entry in entries(INDEXERS) for cell in entry.cells()}
        self._cells |= {entry.cell() for entry in entries(OUTSIDE)}

    def has_line(self, line: list[Cell]) -> bool:
        return tuple(line) in self._lines

    def has(self, entry: Entry) -> bool:
        return bool(entry.fields.get("fromConstraint")) and self._cells.issuperset(entry.cells())


def _pieces(puzzle: dict[str, Json], size: int) -> Iterator[tuple[str, Entry, list[Cell]]]:
    """Each decoration that is no twin, with its cells. Whatever else an entry holds is a matter of style."""
    twins = Twins(puzzle, size)
    for name in KEYS:
        with located(name):
            items = listed(puzzle.get(name))
        for number, fields in enumerate(items, 1):
            with located(f"{name}: entry {number}"):
                if not isinstance(fields, dict):
                    raise InputError("expected an object")
                entry = Entry(fields, size, True)
                if name == "line":
                    groups = [line for line in entry.lines() if not twins.has_line(line)]
                else:
                    groups = [] if twins.has(entry) else [entry.cells()]
            yield from ((name, entry, cells) for cells in groups if cells)


def _placed(draft: Draft, name: str, entry: Entry, cells: list[Cell]) -> bool:
    """Add one decoration, if a layer can hold it."""
    inside, at = all(map(entry.is_inside, cells)), centre(cells)
    # A lone full stop is a blank in any layer.
    text = None if is_blank(value := entry.fields.get("value")) or str(value).strip() == "." else str(value).strip()
    if name == "line" and inside:
        draft.add_cells("strokes", [cell for cell, _ in groupby(cells)], colour_name(entry.fields.get("outlineC")))
        return True
    if name == "cage" and inside:
        draft.add_cells("labelled-outlines" if text else "outlines", sorted(set(cells)), text)
        return True
    with suppress(InputError):  # another decoration has the place
        if name in ("circle", "rectangle") and inside:
            draft.put("figures", at, name)
        if name not in ("line", "cage") and text and inside:
            draft.put("captions", at, text)
        elif name == "text" and text and len(cells) == 1 and all(0 <= part <= draft.size + 1 for part in at):
            draft.put("side-captions", at, text)
            return True
        return inside
    return False


def read_decorations(draft: Draft, puzzle: dict[str, Json], colours: dict[Cell, Json]) -> list[str]:
    """The keys that have decorations of their own."""
    layers, found, lost = len(draft.clues), [], []
    for cell, code in colours.items():
        draft.put("tints", cell, colour_name(code))
    for name, entry, cells in _pieces(puzzle, draft.size):
        found.append(name)
        if not _placed(draft, name, entry, cells):
            lost.append(name)
    if len(draft.clues) > layers:
        draft.use(RULE)
    if lost:
        draft.warn(f"Pictures and conversions leave out {len(lost)} of the decorations ({', '.join(sorted({*lost}))}).")
    return [*dict.fromkeys(found), *(["cell colours"] if colours else [])]
