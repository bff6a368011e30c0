"""What stands in a cell. Several things share its room, and text takes a colour that shows on what is behind it."""

import math
from dataclasses import dataclass, replace

from gridrules.board.board import ROW, SQUARE_STEPS
from gridrules.kinds.grid import small_entries
from gridrules.render.pictures.canvas import INK, MUTED, PAPER, PEN, Canvas, Point, path_through
from gridrules.render.pictures.geometry import moved
from gridrules.render.pictures.icons import icon, planet
from gridrules.render.show.glyphs import BACKDROPS
from gridrules.render.show.scene import Item

_SUMS = {"down-sum": (-21, 24), "across-sum": (21, -22)}
_SMALL = ("corner", "path")
# Where the numbers of a cluster stand, and their size.
_CLUSTERS = {
    2: ([(-19, -17), (19, 17)], 46),
    3: ([(-23, -17), (23, -17), (0, 22)], 40),
    4: ([(0, -27), (-27, 0), (27, 0), (0, 27)], 36),
}


@dataclass(frozen=True)
class Room:
    """A cell or a part of one. `dark` says what is behind it, and `halo` is the colour that frees text from lines."""

    at: Point
    scale: float = 1
    dark: bool = False
    halo: str | None = None

    def spot(self, right: float, down: float) -> Point:
        return moved(self.at, right * self.scale, down * self.scale)

    def part(self, right: float, down: float, share: float) -> "Room":
        return replace(self, at=self.spot(right, down), scale=self.scale * share)

    def ink(self, printed: bool) -> str:
        return PAPER if self.dark else INK if printed else PEN


def draw_cell(canvas: Canvas, items: list[Item], room: Room, written_in: bool) -> None:
    """`written_in` says that solvers write into the cells, so that an arrow must leave them room."""
    central, small = [], 0
    if any(item.glyph in _SUMS for item in items):
        canvas.stroke([path_through([room.spot(-49, -49), room.spot(49, 49)])], room.ink(True), 3)
    for item in items:
        if item.glyph in _SUMS:
            canvas.text(room.spot(*_SUMS[item.glyph]), item.text, 36, room.ink(item.printed), bold=True, room=48)
        elif item.glyph in _SMALL:
            at, ink = room.spot(-42, -30 + 60 * (small % 2)), room.ink(item.printed)
            canvas.text(
                at,
                item.text,
                (34 if item.glyph == "corner" else 27) * room.scale,
                ink,
                bold=item.printed,
                anchor="start",
                room=80,
                halo=room.halo,
            )
            small += 1
        elif item.glyph == "arrow" and written_in and not item.layer.is_answer:
            _draw_item(canvas, item, room.part(26, 26, 0.48))
            room = room.part(-9, -9, 0.85)
        elif item.text or item.glyph not in ("shade", "block"):
            central.append(item)
    if small and central:
        room = room.part(2, 4, 0.82)
    _share(canvas, central, room)


def _share(canvas: Canvas, items: list[Item], room: Room) -> None:
    backdrop = next((item for item in items if item.glyph in BACKDROPS and not item.text), None)
    others = [item for item in items if item is not backdrop]
    if backdrop and len(others) == 1 and others[0].glyph in ("plain", "shade"):
        _draw_item(canvas, backdrop, room)
        _draw_item(canvas, others[0], Room(room.at, room.scale * 0.76, backdrop.glyph == "black-circle"))
        return
    side = math.ceil(math.sqrt(len(items)))
    for index, item in enumerate(items):
        row, col = (index, index) if len(items) == 2 else divmod(index, side)
        right, down = ((place + 0.5) * 88 / side - 44 for place in (col, row))
        _draw_item(canvas, item, room.part(right, down, 1 if side == 1 else 1.16 / side))


def _draw_item(canvas: Canvas, item: Item, room: Room) -> None:
    glyph, text, ink = item.glyph, item.text, room.ink(item.printed)
    if glyph == "signed-circle":
        glyph = "grey-circle" if text in ("0", "?") else "white-circle" if text[0] == "-" else "black-circle"
        text = text.lstrip("-")
    if glyph == "figure":
        figure(canvas, item.token, room)
    elif glyph == "planet":
        planet(canvas, item.token.split(","), room.at, room.scale)
    elif glyph == "arrow" and not text:
        icon(canvas, glyph, room.at, room.scale, ink, item.token)
    elif glyph in BACKDROPS:
        ink = INK if item.printed else PEN
        icon(canvas, glyph, room.at, room.scale * (1.08 if text and glyph != "squared" else 1), ink)
        inside = Room(room.at, room.scale * 0.76, glyph == "black-circle")
        _write(canvas, replace(item, text=text), inside)
    elif glyph in ("plain", "shade", "arrow"):
        _write(canvas, item, room)
    else:
        icon(canvas, glyph, room.spot(0, -8 if text else 0), room.scale, ink)
        canvas.text(room.spot(0, 30), text, 22 * room.scale, PAPER if room.dark else MUTED, room=90 * room.scale)


def _write(canvas: Canvas, item: Item, room: Room) -> None:
    def text(right: float, down: float, words: str, size: float, width: float) -> None:
        at, ink = room.spot(right, down), room.ink(item.printed)
        canvas.text(at, words, size * room.scale, ink, bold=item.printed, room=width * room.scale, halo=room.halo)

    parts = item.text.split(",")
    if item.layer.kind.name == "pointers" and len(parts) == 2:
        upright = parts[1] in "ns"
        text(-12 * upright, 12 * (not upright), parts[0], 56, 58 if upright else 84)
        at = room.spot(30, 0) if upright else room.spot(0, -29)
        icon(canvas, "arrow", at, room.scale * 0.62, room.ink(True), parts[1])
    elif item.layer.kind.name == "clusters" and len(parts) in _CLUSTERS:
        spots, size = _CLUSTERS[len(parts)]
        for (right, down), part in zip(spots, parts, strict=True):
            text(right, down, part, size, 46)
    else:
        if room.halo:
            canvas.circle(room.at, 26 * room.scale, room.halo)
        text(0, 0, item.text, 62, 84)


def figure(canvas: Canvas, rows: tuple[str, ...], room: Room) -> None:
    """A small drawing of lines, as large as the room allows."""
    exits = small_entries(rows)
    ys, xs = {point // ROW for point in exits} or {0}, {point % ROW for point in exits} or {0}
    step = min(64 / max(max(ys) - min(ys), max(xs) - min(xs), 1), 46)

    def spot(point: int) -> Point:
        return room.spot(
            (point % ROW - (min(xs) + max(xs)) / 2) * step, (point // ROW - (min(ys) + max(ys)) / 2) * step
        )

    strokes = [
        path_through([spot(point), spot(point + SQUARE_STEPS[way])])
        for point, ways in exits.items()
        for way in ways
        if way in "es"
    ]
    if room.halo:
        icon(canvas, "squared", room.at, room.scale * 1.1, PAPER)
    canvas.stroke(strokes or [path_through([room.at, room.at])], INK, min(6, step / 2.5) * room.scale)
