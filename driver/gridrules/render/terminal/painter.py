"""Paint a sheet of marks as text."""

from collections.abc import Iterator
from itertools import chain, count

from gridrules.base.errors import printable
from gridrules.base.names import spoken
from gridrules.board.sites import Site
from gridrules.render.marks import UNNAMED, Card, Mark, Note, Sheet
from gridrules.render.terminal.board import TextBoard, joined
from gridrules.render.terminal.screen import beside, flow, site_name, width
from gridrules.render.terminal.strokes import is_stroke, strokes_of, unclear

_NOTE_WIDTH = 72
# Glyphs without characters of their own take these in turn, and then numbers.
_STAND_INS = "◈▣◉▽"


def sheet_text(sheet: Sheet) -> str:
    extra: list[str] = []
    stand_ins: dict[str, str] = {}
    marks = tuple(_writable(mark, stand_ins, extra) for mark in sheet.marks)
    notes = [_note_text(note, stand_ins) for note in sheet.notes]
    lines, outlines = strokes_of(sheet, "line"), strokes_of(sheet, "outline")
    board = [str(TextBoard(sheet._replace(marks=marks), lines, outlines))] if sheet.cells else []
    listed: dict[str, list[str]] = {}
    for stroke in unclear(lines, outlines, sheet):
        value = next(
            (mark.text for mark in marks if mark.text and mark.entry == stroke.entry and mark.glyph == stroke.glyph), ""
        )
        cells = " ".join(site_name(site.position) for site in stroke.sites)
        listed.setdefault(stroke.owner, []).append(f"{cells} ({printable(value)})" if value else cells)
    lists = [beside([f"{spoken(name)}:", flow(entries, 0, 0)], 1) for name, entries in listed.items()]
    legend = [f"{char} {spoken(glyph)}" for glyph, char in stand_ins.items()]
    blocks = [*board, *lists, flow(extra, _NOTE_WIDTH, 3), *_band_names(sheet), *notes, flow(legend, _NOTE_WIDTH, 3)]
    return "\n".join(filter(None, blocks))


def _writable(mark: Mark, stand_ins: dict[str, str], extra: list[str]) -> Mark:
    """A drawing that no cell can hold goes to `extra`, to stand under the board."""
    if "\n" in mark.chars and mark.sites:
        extra.append(f"{site_name(mark.sites[0].position)}\n{mark.chars.rpartition(chr(10))[0]}")
        return mark._replace(chars="◇")
    return mark._replace(chars=_named(mark, stand_ins)) if mark.chars.startswith(UNNAMED) else mark


def _named(mark: Mark, stand_ins: dict[str, str]) -> str:
    if not mark.chars.startswith(UNNAMED) or is_stroke(mark) or not mark.sites:
        return mark.chars
    free = (char for char in chain(_STAND_INS, (f"#{number}" for number in count(1))) if char not in stand_ins.values())
    return stand_ins.setdefault(mark.glyph, next(free)) + mark.chars[1:]


def _band_names(sheet: Sheet) -> Iterator[str]:
    names = [spoken(mark.entry.layer or "") for mark in sheet.marks if mark.glyph == "band-name" and mark.entry]
    if names:
        yield f"from the board outward: {', '.join(names)}"


def _card_text(card: Card, stand_ins: dict[str, str]) -> str:
    cells: dict[Site, list[str]] = {}
    for mark in card.marks:
        if mark.chars and mark.sites and mark.chars not in cells.get(mark.sites[0], ()):
            chars = mark.chars * 2 if is_stroke(mark) or mark.primitive == "fill" else _named(mark, stand_ins)
            cells.setdefault(mark.sites[0], []).append("\n".join(map(printable, chars.rstrip("\n").split("\n"))))
    if len(cells) > 1 and not card.after:
        rows, cols = range(1, max(site.row for site in cells) + 1), range(1, max(site.col for site in cells) + 1)
        texts = [[joined(cells.get(Site(2 * row, 2 * col), ())) for col in cols] for row in rows]
        body = "\n".join("".join(text + " " * (2 - width(text)) for text in row).rstrip() for row in texts)
    else:
        body = joined(text for texts in cells.values() for text in texts)
    text = beside(list(filter(None, [printable(card.before), body, printable(card.after)])) or [""], 1)
    return f"[{text}]" if card.flagged else text


def _note_text(note: Note, stand_ins: dict[str, str]) -> str:
    columns = ["\n".join(_card_text(card, stand_ins) for card in column) for column in note.columns()]
    body = flow(columns, _NOTE_WIDTH, 3, "\n\n" if any("\n" in column for column in columns) else "\n")
    return beside([f"{printable(note.label)}:", body], 1) if note.label else body
