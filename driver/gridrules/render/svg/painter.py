"""Paint a sheet of marks as SVG."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from gridrules.board.board import Point
from gridrules.render.marks import Card, Mark, Note, Sheet, Style
from gridrules.render.svg.canvas import CELL, MUTED, PAPER, Canvas, number, path_through

# The puzzle is black and what a solver adds is `pen`, which prints as a lighter grey.
COLOURS = {
    **{"black": "#16181d", "pen": "#1b55a6", "white": PAPER, "dark": MUTED, "grey": "#b9bdc4", "light": "#e6e8ec"},
    **{"shade": "#aebdd4", "tint": "#d3dff0", "rule": "#8b909a", "alert": "#d9480f"},
    **{"red": "#c92a2a", "orange": "#d9730d", "yellow": "#b8960c", "green": "#2b8a3e", "blue": "#1098ad"},
    "purple": "#9c36b5",
}
# Areas and wide lines are pale, so that black text shows on them.
PALE = COLOURS | {
    **{"red": "#f5a3a3", "orange": "#ffc078", "yellow": "#ffe066", "green": "#9fd49b", "blue": "#a5d8f3"},
    **{"purple": "#dcb8f0", "alert": "#ffd8a8"},
}
_WIDE = 0.125
_ANCHORS = {"left": "start", "middle": "middle", "right": "end"}
_NARROWEST_NOTES, _NOTE_TEXT, _LINE = 700, 36, 58


def painted(sheet: Sheet, only: Sequence[Mark] | None = None) -> Canvas:
    """With `only`, the other marks keep their room but are left out."""
    canvas = Canvas()
    for x, y in map(sheet.board.point, sheet.cells[:1] + sheet.cells[-1:]):
        canvas.cover(x * CELL - 56, y * CELL - 56, x * CELL + 56, y * CELL + 56)
    _paint(canvas, sheet.marks, CELL)
    left, top = (canvas.box.left + 4, canvas.box.bottom + 24) if canvas.elements else (0, 0)
    if only is not None:
        canvas.elements.clear()
        _paint(canvas, only, CELL)
    canvas.place(_notes(sheet.notes, max(canvas.box.width, _NARROWEST_NOTES)), left, top)
    return canvas


def _paint(canvas: Canvas, marks: Iterable[Mark], unit: float) -> None:
    """Neighbours in the list that have one style become one path, which leaves no hairlines between cells."""
    for (style, is_text), alike in groupby(marks, lambda mark: (mark.style, mark.primitive == "text")):
        if is_text:
            for mark in alike:
                at, anchor = (mark.points[0][0] * unit, mark.points[0][1] * unit), _ANCHORS[style.align]
                halo = PALE.get(style.halo)
                colour = COLOURS.get(style.pen, "none")
                canvas.text(at, mark.text, mark.size * unit, colour, bold=style.bold, anchor=anchor, halo=halo)
        else:
            outlines = dict.fromkeys(_outline(canvas, mark, unit) for mark in alike)
            for outline in outlines if style.fill and style.pen else ["".join(outlines)]:
                canvas.add("path", "", d=outline, **_attributes(style, unit))


def _attributes(style: Style, unit: float) -> dict[str, str | float | None]:
    attributes: dict[str, str | float | None] = {"fill": PALE.get(style.fill, "none")}
    if style.pen:
        width = style.width * unit
        attributes |= {"stroke": (PALE if style.width >= _WIDE else COLOURS)[style.pen], "stroke_width": width}
        dashes = {"dashed": (0.08 * unit, 0.06 * unit + width * 1.5), "dotted": (0.1, width * 2.2), "ruled": (6, 14)}
        if style.dash:
            attributes["stroke_dasharray"] = " ".join(map(number, dashes[style.dash]))
            attributes["stroke_dashoffset"] = 13 if style.dash == "ruled" else None
    return attributes


def _outline(canvas: Canvas, mark: Mark, unit: float) -> str:
    points = [(x * unit, y * unit) for x, y in mark.points]
    radius = mark.size * unit if mark.primitive == "circle" else 0
    reach = radius + max(mark.style.width * unit / 2, 6 if unit == CELL else 0)
    xs, ys = zip(*points, strict=True)
    canvas.cover(min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach)
    if radius:
        size, across = number(radius), number(2 * radius)
        arc = f"a{size} {size} 0 1 0 "
        return f"M{number(xs[0] - radius)} {number(ys[0])}{arc}{across} 0{arc}-{across} 0Z"
    if len(points) > 3 and points[0] == points[-1]:
        points, closed = points[:-1], True
    else:
        closed = mark.primitive in ("polygon", "fill")
    if mark.style.smooth and len(points) > 2:
        return _curve(points, closed)
    return path_through(points * 2 if len(points) == 1 else points, closed)


def _curve(points: list[Point], closed: bool) -> str:
    """Each corner is rounded from the middle of one side to the middle of the next."""
    corners = [points[-1], *points, points[0]] if closed else points
    middles = [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in pairwise(corners)]
    bends = zip(corners[1:], middles[1:], strict=False)
    curves = "".join("Q" + " ".join(map(number, (*corner, *middle))) for corner, middle in bends)
    if closed:
        return f"{path_through(middles[:1])}{curves}Z"
    return f"{path_through([points[0], middles[0]])}{curves}L{number(points[-1][0])} {number(points[-1][1])}"


def _notes(notes: Sequence[Note], width: float) -> Canvas:
    lines: list[list[Canvas]] = [[]]
    for note in notes:
        if note.brief:
            lines[-1].append(_note(note, width))
        else:
            lines += [[_note(note, width)], []]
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
    parts = [_flow(list(map(_card, column)), 0, 0, 0) for column in note.columns()]
    body = _flow(parts, width, 40, 24 if any(part.box.height > _LINE for part in parts) else 4)
    if not note.label:
        return body
    label = _line(0)
    label.text((0, 0), f"{note.label[0].upper()}{note.label[1:]}:", _NOTE_TEXT, MUTED, anchor="start")
    return _flow([label, body], width, 14, 4)


def _line(middle: float) -> Canvas:
    canvas = Canvas()
    canvas.cover(0, middle - _LINE / 2, 0, middle + _LINE / 2)
    return canvas


def _card(card: Card) -> Canvas:
    drawing = Canvas()
    _paint(drawing, card.marks, CELL * card.scale)
    canvas, left = _line(0), 0.0
    canvas.text((0, 0), card.before, 40, COLOURS["black"], bold=True, anchor="start")
    if card.before:
        left = canvas.box.right + 10
    canvas.place(drawing, left, -min(drawing.box.height, _LINE) / 2)
    canvas.text((canvas.box.right + 14, 0), card.after, _NOTE_TEXT, MUTED, anchor="start")
    if card.flagged:
        box = canvas.box
        corners = [(-8, box.top), (box.right + 8, box.top), (box.right + 8, box.bottom), (-8, box.bottom)]
        canvas.add("path", d=path_through(corners, True), fill="none", stroke=COLOURS["alert"], stroke_width=4)
    return canvas
