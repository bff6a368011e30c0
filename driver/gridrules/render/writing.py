"""Lay out a value in the room that its glyph gives it: a text, several texts, a direction, or a small drawing."""

import math
from collections.abc import Iterator
from dataclasses import replace

from gridrules.board.board import Board, Point
from gridrules.board.sites import COMPASS
from gridrules.kinds.data import MARK, Drawing
from gridrules.kinds.signs import Content
from gridrules.language.glyph_parts import Part
from gridrules.language.glyphs import TEXT_SIZE, bundled_glyphs, placed
from gridrules.render.geometry import compass_angle
from gridrules.render.marks import text_width
from gridrules.render.terminal.screen import junction

_ARROWS = dict(zip(COMPASS, "↑↗→↘↓↙←↖", strict=True))
# Where the numbers of a cluster stand, and their size.
_CLUSTERS = {
    2: ([(-0.19, -0.17), (0.19, 0.17)], 0.46),
    3: ([(-0.23, -0.17), (0.23, -0.17), (0, 0.22)], 0.4),
    4: ([(0, -0.27), (-0.27, 0), (0.27, 0), (0, 0.27)], 0.36),
}
_STEP = 0.68


def adjusted(value: Content, part: Part) -> Content:
    if "unsigned" in part.switches:
        value = value._replace(text=value.text.lstrip("-"))
    if "ascending" in part.switches:
        value = value._replace(parts=tuple(sorted(value.parts, key=lambda text: (not text.isdigit(), len(text), text))))
    return value


def _step(value: Content, sideways: bool) -> float:
    widest = max(text_width(text, TEXT_SIZE) for text in value.parts or [value.text])
    return max(_STEP, min(widest, 0.9) + 0.2) if sideways else _STEP


def outside_depth(value: Content, sideways: bool) -> float:
    """How much room a value takes beside the board."""
    return _step(value, sideways) * max(len(value.parts), 1)


def written(value: Content, part: Part, away: tuple[int, int] | None, on_line: bool) -> Iterator[Part]:
    """The primitives that stand for a `value` part. Beside the board, several texts run `away` from it."""
    if part.align != "middle" and (value.way or value.drawing):
        # These are as wide as they are high, and need a little more room than a digit.
        height = 1.2 * (part.size or TEXT_SIZE)
        inward = math.copysign(height * 0.6, 1 if part.align == "left" else -1)
        part = replace(part, align="middle", size=height, at=(part.at[0] + inward, part.at[1] * 0.85))
    size = part.size or TEXT_SIZE
    scale = size / TEXT_SIZE

    def text(words: str, at: Point = (0, 0), height: float = TEXT_SIZE, room: float | None = None) -> Part:
        spot = part.at[0] + at[0] * scale, part.at[1] + at[1] * scale
        width = room * scale if room else part.room or 1.4 * size
        # A minus sign is as wide as a digit, and easier to see than a hyphen.
        shown = f"−{words[1:]}" if words[:1] == "-" and words[1:].isdigit() else words
        return replace(part, shape="text", texts=(shown,), at=spot, size=height * scale, room=width)

    if part.align != "middle" and value.parts:
        yield text(spelled(value))
    elif value.drawing:
        whole = Part("", at=part.at, size=scale)
        yield from (placed(each, whole) for each in _drawing(value.drawing, value.wired))
    elif value.way and not (value.named and value.text):
        if on_line:
            yield Part("circle", at=part.at, radius=0.4 * scale, pen="none", fill="white")
        yield from _arrow(value, part, scale)
        if value.text:
            yield text(value.text, *_beside_arrow(value.way))
    elif len(value.parts) > 1 and away:
        step = _step(value, bool(away[0]))
        for index, words in enumerate(reversed(value.parts) if sum(away) < 0 else value.parts):
            yield text(words, (away[0] * step * index, away[1] * step * index), room=0.9)
    elif len(value.parts) in _CLUSTERS and not value.ordered:
        spots, height = _CLUSTERS[len(value.parts)]
        yield from (text(words, at, height, 0.46) for at, words in zip(spots, value.parts, strict=True))
    elif len(value.parts) > 3:
        lines = [value.parts[start : start + 3] for start in range(0, len(value.parts), 3)]
        height = min(0.36, 0.8 / len(lines))
        for index, line in enumerate(lines):
            yield text(" ".join(line), (0, (index - (len(lines) - 1) / 2) * height), height, 0.84)
    else:
        yield text(" ".join(value.parts) or value.text)


def _beside_arrow(way: str) -> tuple[Point, float, float]:
    """The place, height and room of a number that has an arrow."""
    if way in ("e", "w"):
        return (0, 0.12), 0.56, 0.84
    return ((-0.12, 0), 0.56, 0.58) if way in ("n", "s") else ((-0.17, 0), 0.48, 0.5)


def _arrow(value: Content, part: Part, scale: float) -> Iterator[Part]:
    right, down, share = (0.0, 0.0, 1.0)
    if value.text:
        right, down, share = (0, -0.29, 0.62) if value.way in ("e", "w") else (0.29, 0, 0.58)
    at = part.at[0] + right * scale, part.at[1] + down * scale
    whole = Part("", at=at, size=scale * share, turn=compass_angle(value.way))
    return (placed(each, whole) for each in bundled_glyphs().get("arrow").having("polygon", "polyline"))


def _drawing(drawing: Drawing, wired: bool) -> Iterator[Part]:
    """As large as a cell allows."""
    step = min(0.64 / max(drawing.rows - 1, drawing.cols - 1, 1), 0.46) if wired else 0.76 / max(*drawing[:2], 2)
    if wired:
        yield Part("polygon", tuple((0.84 * x, 0.84 * y) for x, y in Board().outline()), pen="none", fill="light")
    for cell, token in drawing.cells:
        x, y = (cell.col - (drawing.cols + 1) / 2) * step, (cell.row - (drawing.rows + 1) / 2) * step
        if wired:
            ends = ((x + COMPASS[way][1] * step, y + COMPASS[way][0] * step) for way in token if way in "es")
            yield from (Part("polyline", ((x, y), end), width=min(0.06, step / 2.5)) for end in ends)
        else:
            corners = tuple((x + right * step, y + down * step) for right, down in Board().outline())
            yield Part("polygon", corners, fill="grey" if token == MARK else "white", width=0.02)
            if token != MARK:
                yield Part("text", texts=(token,), at=(x, y), size=step * 0.7)
    if not drawing.cells:
        yield Part("circle", radius=0.03, fill="ink")


def spelled(value: Content, beside_board: bool = False) -> str:
    """The value for a terminal. A drawing takes several lines."""
    if value.drawing:
        rows = [["  "] * value.drawing.cols for _ in range(value.drawing.rows)]
        for cell, token in value.drawing.cells:
            wire = junction(token, heavy=True) + ("━" if "e" in token else " ") if value.wired else ""
            rows[cell.row - 1][cell.col - 1] = wire or ("██" if token == MARK else f"{token} ")
        return "".join("".join(row).rstrip() + "\n" for row in rows)
    if value.parts:
        return (" " if beside_board else ",").join(value.parts)
    return value.text if value.named and value.text else value.text + _ARROWS.get(value.way, "")
