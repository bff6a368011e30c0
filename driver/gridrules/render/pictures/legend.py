"""The notes under a board, as pictures."""

from gridrules.board.board import ROW, Board
from gridrules.kinds.grid import small_entries
from gridrules.render.pictures import canvas as colours
from gridrules.render.pictures.canvas import ALERT, ALERT_TINT, INK, MUTED, PAPER, PEN, Box, Canvas, square, text_width
from gridrules.render.pictures.icons import icon
from gridrules.render.show.notes import Entry, Note

_SIZE, _LINE = 40, 58
_SMALL_CELL = {"pieces": 60, "pattern": 48, "shapes": 26}


def draw_notes(notes: list[Note], width: float) -> Canvas:
    """Plain values share a line. Every list starts a line of its own, and wraps at the width."""
    lines: list[list[Canvas]] = [[]]
    for note in notes:
        part = _note(note, width)
        if note.layout == "flow":
            lines[-1].append(part)
        else:
            lines += [[part], []]
    return _flow([_flow(line, width, 60, 4) for line in lines if line], 0, 0, 20)


def _flow(parts: list[Canvas], width: float, gap: float, leading: float) -> Canvas:
    canvas, left, top = Canvas(), 0.0, 0.0
    for part in parts:
        if left and left + part.box.width > width:
            left, top = 0, canvas.box.bottom + leading
        canvas.place(part, left, top)
        left += part.box.width + gap
    return canvas


def _note(note: Note, width: float) -> Canvas:
    parts = [_small_layer(entry, note.layout) if entry.rows else _entry(entry) for entry in note.entries]
    if note.label:
        label = _line()
        label.text((0, 0), f"{note.label[0].upper()}{note.label[1:]}:", _SIZE * 0.9, MUTED, anchor="start")
        parts.insert(0, label)
    gap = 14 if note.layout == "flow" else 36
    return _flow(parts, 0 if note.layout == "column" else width, gap, 24 if note.layout in _SMALL_CELL else 4)


def _line() -> Canvas:
    canvas = Canvas()
    canvas.cover(0, -_LINE / 2, 0, _LINE / 2)
    return canvas


def _entry(entry: Entry) -> Canvas:
    canvas, left = _line(), 0.0
    if entry.flagged:
        box = Box(-10, -_LINE / 2, text_width(entry.text + entry.answer, _SIZE) + 10, _LINE / 2)
        canvas.rectangle(box, ALERT_TINT, ALERT, 4)
    if entry.glyph:
        if entry.glyph == "shade":
            canvas.rectangle(square((26, 0), 22), colours.SHADE)
        elif entry.glyph != "plain":
            icon(canvas, "slash" if entry.glyph == "wall" else entry.glyph, (26, 0), 0.6)
        canvas.text((26, 0), entry.written, 30, PAPER if entry.glyph == "black-circle" else INK, bold=True)
        left = 62
    if entry.answer:
        split = left + text_width(entry.text.rstrip(), _SIZE)
        canvas.text((split, 0), entry.text.rstrip(), _SIZE, bold=True, anchor="end")
        canvas.text((split + 12, 0), entry.answer, _SIZE, PEN, anchor="start")
    else:
        canvas.text((left, 0), entry.text, _SIZE, bold=not entry.glyph, anchor="start")
    return canvas


def _small_layer(entry: Entry, layout: str) -> Canvas:
    canvas, size, tokens = Canvas(), _SMALL_CELL[layout], small_entries(entry.rows)
    for cell in Board(len(entry.rows), len(entry.rows[0].split())).places():
        at, token = (cell % ROW * size, cell // ROW * size), tokens.get(cell, ".")
        if layout == "pieces" and token != ".":
            canvas.rectangle(square(at, size / 2), PAPER, INK, 3)
            canvas.text(at, token, 40, bold=True)
        elif layout == "shapes" and token != ".":
            canvas.rectangle(square(at, size / 2), colours.TINT, INK, 2.5)
        elif layout == "pattern":
            canvas.rectangle(square(at, size / 2), colours.GIVEN_SHADE if token == "#" else PAPER, colours.RULE, 2.5)
            if token == "x":
                icon(canvas, "cross", at, 0.6)
    return canvas
