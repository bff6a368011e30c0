"""A stamp is a sign with its glyph, and the room that it is given."""

import math
from functools import lru_cache
from typing import NamedTuple

from gridrules.board.board import Point
from gridrules.kinds.signs import Content, Sign
from gridrules.language.glyph_parts import Part
from gridrules.language.glyphs import Glyph
from gridrules.render.marks import Entry

SHAPES = ("circle", "polygon", "polyline")
WRITING = ("text", "value")


class Stamp(NamedTuple):
    """`parts` are those of the glyph that hold for this sign. `way` turns them, and the value is what is left to write.

    `level` counts the entries that it overlaps and must keep clear of.
    """

    sign: Sign
    glyph: Glyph
    entry: Entry | None
    parts: tuple[Part, ...]
    value: Content
    way: str = ""
    shift: Point = (0, 0)
    scale: float = 1
    level: int = 0
    tag: str = ""

    def having(self, *shapes: str) -> list[Part]:
        return [part for part in self.parts if part.shape in shapes]

    @property
    def printed(self) -> bool:
        return self.entry is None or self.entry.printed

    @property
    def asides(self) -> list[Part]:
        """Texts that leave the middle of their cell free."""
        return [part for part in self.having(*WRITING) if math.hypot(*part.at) >= 0.25]

    def moved(self, right: float, down: float, share: float = 1) -> "Stamp":
        shift = self.shift[0] + right * self.scale, self.shift[1] + down * self.scale
        return self._replace(shift=shift, scale=self.scale * share)


def stamp_of(sign: Sign, glyph: Glyph, entry: Entry | None) -> Stamp:
    return Stamp(sign, glyph, entry, *_applied(glyph, sign.content))


@lru_cache(maxsize=4096)
def _applied(glyph: Glyph, content: Content) -> tuple[tuple[Part, ...], Content, str]:
    way, value = "", content
    if glyph.facing and content.way:
        way, value = content.way, content.unwritten() if content.named else content._replace(way="")
    if content.text in glyph.conditions and not glyph.having("value"):
        value = value.unwritten()
    if any(_holds(part, content.words) for part in glyph.having("silent")):
        value = value.unwritten()
    words = content.words | {"value"} if value.shows else content.words
    parts = [part for part in glyph.parts if _holds(part, words) and (value.shows or part.shape != "value")]
    if value.shows and not any(part.shape == "value" for part in parts):
        parts.append(Part("value", size=0.47 if 0 < glyph.reach < 0.45 else None))
    return tuple(parts), value, way


def _holds(part: Part, words: frozenset[str]) -> bool:
    return part.required <= words and not part.barred & words
