"""From a stamp to its marks."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from gridrules.board.board import Board, Point
from gridrules.board.sites import Site, midpoint
from gridrules.kinds.signs import ITEM, LINK, PATH, SET, SITE, STEP
from gridrules.language.glyph_parts import Part
from gridrules.language.glyphs import TEXT_SIZE, turned
from gridrules.render import geometry, marks
from gridrules.render.geometry import Run, angle, is_outside, outward
from gridrules.render.marks import DARK, UNNAMED, Mark, Style, text_width
from gridrules.render.stamps import SHAPES, WRITING, Stamp
from gridrules.render.writing import adjusted, spelled, written

_WIDTH = 0.045
# A line this wide, or a pale one, lies under the walls.
_BAND_WIDTH = 0.13
# Blue mostly stands for water or ice. Other hues show as their first letter.
_FILLS = {
    "shade": "█",
    "black": "▒",
    "dark": "▒",
    "grey": "▓",
    "light": "░",
    "blue": "≈",
    "tint": "",
    "white": "",
    "none": "",
}


class _Anchor(NamedTuple):
    """A place for a glyph's shapes. `heading` is where they face there, if they turn."""

    site: Site | None
    point: Point
    heading: float | None = None


def marks_of(stamp: Stamp, board: Board) -> list[Mark]:
    return _Stamper(stamp, board).marks()


class _Stamper:
    def __init__(self, stamp: Stamp, board: Board) -> None:
        self.stamp, self.board, self.sign = stamp, board, stamp.sign
        self.is_line = self.sign.form in (PATH, LINK, STEP)
        # The shapes of a path or a link lie as deep as its line.
        self.depth: int | None = None

    def marks(self) -> list[Mark]:
        found: list[Mark] = []
        local: dict[str, list[Part]] = {}
        for part in self.stamp.parts:
            if part.shape == "tint":
                found += self._tints(part)
            elif part.shape == "outline":
                found += self._outlines(part)
            elif part.shape == "through":
                found += self._lines(part)
            elif part.shape in (*SHAPES, *WRITING, "chars"):
                local.setdefault(part.place or ("middle" if self.sign.form == LINK else "first"), []).append(part)
        for place, parts in local.items():
            for anchor in self._anchors(place):
                found += self._local(parts, anchor)
        if self.stamp.tag and self.sign.form != STEP:
            found.append(self._tag(self._anchors("first")[0]))
        return found

    def _colour(self, name: str | None, default: str = "ink") -> str:
        name = name or default
        if name in ("ink", "shade") and self.stamp.printed:
            return "black" if name == "ink" else "dark"
        return {"ink": "pen", "none": ""}.get(name, name)

    def _mark(self, primitive: str, sites: tuple[Site, ...], points: Run, style: Style, depth: int) -> Mark:
        return Mark(primitive, sites, points, style, depth, glyph=self.stamp.glyph.name, entry=self.stamp.entry)

    def _stroke(self, part: Part, scale: float = 1) -> Style:
        width = (part.width or _WIDTH) * scale
        return Style(self._colour(part.pen), width=width, dash=part.dash, smooth="smooth" in part.switches)

    def _tints(self, part: Part) -> Iterator[Mark]:
        """A second tint in one cell leaves a rim of the first."""
        colour = part.fill or "light"
        scale, style = 0.7 ** (self.stamp.level if self.sign.form == SITE else 0), Style(fill=self._colour(colour))
        for site in self.sign.sites:
            points = geometry.cell_outline(site, self.board, scale if site.is_centre else 0.3)
            mark = self._mark("fill", (site,), points, style, marks.GROUND if site.is_centre else marks.JOINT)
            yield mark._replace(chars=_FILLS.get(colour, colour[0]))

    def _outlines(self, part: Part) -> Iterator[Mark]:
        sites, style, inset = self.sign.sites, self._stroke(part), part.inset
        if inset and self.sign.form == SET:
            inset += 0.07 * (self.stamp.level % 5)
        depth = marks.WALL if self.stamp.printed else marks.CUT
        if cells := tuple(site for site in sites if site.is_centre):
            runs = geometry.outline_runs(cells, self.board, inset)
        elif not (runs := geometry.edge_runs(sites[0], self.board)):
            # A vertex has nothing to outline, and must show all the same.
            dot = self._mark("circle", sites[:1], (self.board.point(sites[0]),), Style(fill=style.pen), marks.JOINT)
            yield dot._replace(size=0.14, chars="•")
        chars = "╌" if inset or part.dash else "─" if self.stamp.printed else "━"
        for run in runs:
            yield self._mark("outline", cells or sites, run, style, depth)._replace(size=inset, chars=chars)

    def _course(self) -> tuple[Site, ...]:
        """A line on an edge crosses it."""
        sites = self.sign.sites
        return (self.board.beside(sites[0]) or sites) if self.sign.form == SITE else sites

    def _runs(self, closed: bool = False) -> list[Run]:
        sites = self._course()
        runs = (
            [self.sign.course]
            if self.sign.course
            else geometry.line_runs(sites + sites[:1] if closed else sites, self.board)
        )
        level = self.stamp.level if self.is_line else 0
        aside = 0.14 * ((level + 1) // 2) * (1 if level % 2 else -1)
        # The same side of a line, whichever end it starts at.
        return [geometry.shifted(run, aside if run[0] <= run[-1] else -aside) for run in runs]

    def _lines(self, part: Part) -> Iterator[Mark]:
        style, closed, sites = self._stroke(part), "closed" in part.switches, self._course()
        pale = style.width >= _BAND_WIDTH and style.pen not in DARK
        self.depth = marks.BAND if pale or style.pen in ("grey", "light", "tint") else marks.LINE
        heavy = not pale and (style.width >= 0.1 or not self.stamp.printed)
        chars = "═" if part.offset else "╌" if part.dash else "━" if heavy else "─"
        if self.sign.course:
            chars = UNNAMED
        elif [each.texts for each in self.stamp.having("chars")] == [("",)]:
            chars = ""
        for run in geometry.trimmed(self._runs(closed), part.trim):
            points = geometry.shifted(run, part.offset)
            yield self._mark("line", sites + sites[:1] if closed else sites, points, style, self.depth)._replace(
                chars=chars
            )

    def _anchors(self, place: str) -> list[_Anchor]:
        sites, board = self.sign.sites, self.board
        if not self.is_line:
            chosen = {"last": sites[-1:], "each": sites, "middle": sites[len(sites) // 2 :][:1]}.get(place, sites[:1])
            return [_Anchor(site, at, self._heading(site)) for site in chosen for at in geometry.images(site, board)]
        runs = self._runs()
        first, last = runs[0], runs[-1]
        if place == "each":
            return [_Anchor(site, board.point(site)) for site in sites]
        if place == "first" or len(first) == 1:
            return [_Anchor(sites[0] if sites else None, first[0], angle(first[0], first[:2][-1]))]
        if place == "last":
            return [_Anchor(sites[-1] if sites else None, last[-1], angle(last[-2:][0], last[-1]))]
        start, end = sites[(len(sites) - 1) // 2], sites[len(sites) // 2]
        here, there = (
            (first[0], last[-1])
            if len(sites) == 2 and len(runs) == 1
            else (board.point(start), geometry.nearest_image(start, end, board))
        )
        way = board.way_between(start, end)
        site = board.edge(start, way) if way else midpoint(start, end)
        return [_Anchor(site, geometry.towards(here, there, math.dist(here, there) / 2), angle(here, there))]

    def _heading(self, site: Site) -> float | None:
        if not self.stamp.glyph.facing:
            return None
        if is_outside(site, self.board) and self.sign.form != ITEM:
            return angle(outward(site, self.board), (0, 0))
        cells = self.board.beside(site)
        way = self.sign.facing or (self.board.way_between(*cells) if cells else None)
        return geometry.way_angle(way, self.board) if way else None

    def _turn(self, anchor: _Anchor) -> float:
        facing = self.stamp.glyph.facing
        heading = geometry.way_angle(self.stamp.way, self.board) if self.stamp.way else anchor.heading
        return heading - geometry.compass_angle(facing) if facing and heading is not None else 0

    def _local(self, parts: list[Part], anchor: _Anchor) -> list[Mark]:
        turn, value, site = self._turn(anchor), self.stamp.value, anchor.site
        beside = self.sign.form == SITE and site is not None and is_outside(site, self.board)
        away = outward(site, self.board) if site and beside else None
        found: list[Mark] = []
        spelling = None
        for part in parts:
            if part.shape == "value":
                # A value on a line has no more room than one on an edge.
                part = part if part.size or not self.is_line else Part("value", size=0.38, pen=part.pen)
                spelling = spelled(adjusted(value, part), beside)
                on_line = not found and site is not None and (self.sign.form in (SET, LINK) or not site.is_centre)
                found += [
                    self._primitive(each, anchor, 0) for each in written(adjusted(value, part), part, away, on_line)
                ]
            elif part.shape != "chars":
                found.append(self._primitive(part, anchor, turn))
        chars = self._chars(parts, spelling, turn)
        if chars and not found:
            found.append(self._primitive(Part("text", texts=("",)), anchor, 0))
        if found:
            found[-1] = found[-1]._replace(chars=chars)
        return found

    def _primitive(self, part: Part, anchor: _Anchor, turn: float) -> Mark:
        stamp, sites = self.stamp, (anchor.site,) if anchor.site else ()
        scale, (left, top) = stamp.scale, (anchor.point[0] + stamp.shift[0], anchor.point[1] + stamp.shift[1])
        turned_points = (turned(point, turn) for point in part.points or [part.at])
        points = tuple((left + x * scale, top + y * scale) for x, y in turned_points)
        if part.shape == "text":
            text, size = part.texts[0], part.size or TEXT_SIZE
            alone = self.sign.form == ITEM and len(stamp.parts) == 1 and not stamp.value.way
            if part.room and text and not alone:
                size = min(size, part.room / text_width(text, 1))
            style = Style(self._colour(part.pen), bold=stamp.printed, align="left" if alone else part.align)
            return self._mark("text", sites, points, style, marks.TEXT)._replace(size=size * scale, text=text)
        style = self._stroke(part, max(scale, 0.7))._replace(fill=self._colour(part.fill, "none"))
        depth = marks.SHAPE if anchor.site and anchor.site.is_centre else marks.JOINT
        if stamp.glyph.reach >= 0.48 and style.fill and not style.pen:
            depth = marks.GROUND
        primitive = "line" if part.shape == "polyline" else part.shape
        return self._mark(primitive, sites, points, style, self.depth or depth)._replace(size=part.radius * scale)

    def _chars(self, parts: list[Part], value: str | None, turn: float) -> str:
        """Each `chars` part offers a frame for the value, and a form without one for each direction."""
        pieces, framed = [], False
        for part in (part for part in parts if part.shape == "chars"):
            frame = next((text for text in part.texts if "{}" in text), None)
            forms = [text for text in part.texts if "{}" not in text]
            if frame and value is not None:
                pieces.append(frame.replace("{}", value))
                framed = True
            elif forms:
                pieces.append(forms[round(turn / 360 * len(forms)) % len(forms)])
            if len(forms) == 1 and self.stamp.way:
                pieces.append(self._arrow(turn))
        if not any(part.shape == "chars" for part in parts):
            pieces = [part.texts[0] for part in parts if part.shape == "text"]
            if not pieces and any(part.shape in SHAPES for part in parts):
                pieces = [UNNAMED]
                if self.stamp.glyph.facing:
                    pieces.append(self._arrow(turn))
        return "".join(pieces) + ("" if framed else value or "")

    def _arrow(self, turn: float) -> str:
        """Where a glyph faces that has no characters for each direction."""
        return "→↘↓↙←↖↑↗"[round((turn + geometry.compass_angle(self.stamp.glyph.facing or "e")) / 45) % 8]

    def _tag(self, anchor: _Anchor) -> Mark:
        part = Part("text", texts=(self.stamp.tag,), at=(0.37, 0.35), size=0.26)
        return self._primitive(part, anchor, 0)._replace(chars=self.stamp.tag)
