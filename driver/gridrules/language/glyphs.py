"""Glyphs by name: those of the rule files at hand, then the bundled ones. A glyph's parts are read when it is used."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property

from gridrules.base.errors import InputError, RuleError, quote, suggestion
from gridrules.board.board import Point
from gridrules.language.bundled import attachment
from gridrules.language.glyph_parts import PARTS, Part, read_parts
from gridrules.language.header import read_header
from gridrules.language.model import Header, LayerLine, RuleFile
from gridrules.language.parser import parse_rule_file
from gridrules.language.texts import RuleText, rule_texts

TEXT_SIZE = 0.6
_PRIMITIVES = {*PARTS, "polyline"} - {"line"}
# Glyphs that use each other can multiply their parts.
_MOST_PARTS = 2000


def turned(point: Point, degrees: float) -> Point:
    """Clockwise, as a picture is seen."""
    if not degrees:
        return point
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


@dataclass(frozen=True, eq=False)
class Glyph:
    """Its parts are all primitives. `rule` has a picture section that draws the layer as a whole."""

    name: str
    parts: tuple[Part, ...]
    bundled: bool
    rule: RuleFile | None = None

    def having(self, *shapes: str) -> list[Part]:
        return [part for part in self.parts if part.shape in shapes]

    @cached_property
    def facing(self) -> str | None:
        """The direction in which it is defined, if it turns."""
        return next((part.texts[0] for part in self.having("turns")), None)

    @cached_property
    def conditions(self) -> frozenset[str]:
        return frozenset(word for part in self.parts for word in part.required | part.barred)

    @cached_property
    def reach(self) -> float:
        """How far its shapes go from its centre, up, down or sideways."""
        shapes = self.having("circle", "polygon", "polyline")
        ends = (abs(end) + part.radius for part in shapes for point in part.points or [part.at] for end in point)
        return max(ends, default=0)

    @cached_property
    def is_backdrop(self) -> bool:
        """Whether it has room for a value in its middle."""
        return self.reach > 0 and any(math.hypot(*part.at) < 0.15 for part in self.having("value"))


def placed(part: Part, outer: Part) -> Part:
    """A part of one glyph where `outer` puts that glyph. The points of a shape include its `at`."""
    scale = outer.size or 1

    def moved(point: Point) -> Point:
        x, y = turned(point, outer.turn)
        return outer.at[0] + x * scale, outer.at[1] + y * scale

    return replace(
        part,
        points=tuple(map(moved, part.points)),
        at=moved(part.at),
        radius=part.radius * scale,
        size=(part.size or TEXT_SIZE) * scale if part.shape in ("text", "value") else None,
        room=part.room and part.room * scale,
        width=outer.width or (part.width and part.width * max(scale, 0.6)),
        pen=outer.pen if outer.pen and part.pen in (None, "ink") and part.shape != "value" else part.pen,
        fill=outer.fill if outer.fill and part.fill else part.fill,
        dash=outer.dash or part.dash,
        place=outer.place or part.place,
        required=part.required | outer.required,
        barred=part.barred | outer.barred,
    )


def _settled(part: Part) -> Part:
    """A primitive, with its own `at`, `size` and `turn` worked into its geometry."""
    if part.shape not in ("circle", "polygon", "polyline"):
        return part
    return placed(replace(part, at=(0, 0), turn=0), Part("", at=part.at, size=part.size, turn=part.turn))


class Glyphs:
    """The glyphs that one file can name. Of several files that define a name, the first counts."""

    def __init__(self, files: Iterable[tuple[RuleText, Header]], fallback: "Glyphs | None" = None) -> None:
        self.fallback = fallback
        self._lines: dict[str, tuple[RuleText, list[LayerLine]]] = {}
        self._known: dict[str, Glyph] = {}
        for source, header in files:
            for line in header.glyphs:
                for name in line.layers:
                    owner, lines = self._lines.setdefault(name.replace("_", "-"), (source, []))
                    if owner is source and line not in lines:
                        lines.append(line)

    def own_names(self) -> list[str]:
        return list(self._lines)

    def names(self) -> list[str]:
        return [*self._lines, *(self.fallback.names() if self.fallback else ())]

    def __contains__(self, name: str) -> bool:
        return name in self._lines or (self.fallback is not None and name in self.fallback)

    def get(self, name: str, within: tuple[str, ...] = ()) -> Glyph:
        """Inside its own definition, a name means the bundled glyph."""
        name = name.replace("_", "-")
        if name not in self._lines or name in within:
            if self.fallback and name in self.fallback:
                return self.fallback.get(name)
            if name in within:
                raise InputError(f"the glyph '{name}' is made of itself")
            raise InputError(
                f"unknown glyph {quote(name)}" + suggestion(name, [*self.names(), *(PARTS if within else ())])
            )
        if name not in self._known:
            self._known[name] = self._read(name, (*within, name))
        return self._known[name]

    def _read(self, name: str, within: tuple[str, ...]) -> Glyph:
        source, lines = self._lines[name]
        own: list[Part] = []
        parts: list[Part] = []
        for line in lines:
            try:
                for part in read_parts(" ".join(line.words)):
                    if part.shape in _PRIMITIVES:
                        own.append(_settled(part))
                        parts.append(own[-1])
                    else:
                        parts += [placed(inner, part) for inner in self.get(part.shape, within).parts]
                    if len(parts) > _MOST_PARTS:
                        raise InputError(f"it has more than the limit of {_MOST_PARTS} parts")
            except RuleError:
                raise
            except (InputError, RecursionError) as error:
                raise RuleError(f"{source.place(line.line)}: %@ glyph {name}: {error}") from None
        # Its own characters, value and direction replace those of the glyphs that it is made of.
        replaced = {part.shape for part in own} & {"chars", "value", "turns"}
        kept = tuple(part for part in parts if part.shape not in replaced or any(part is each for each in own))
        rule = _layer_rules().get(name) if self.fallback is None else None
        return Glyph(name, kept, self.fallback is None, parse_rule_file(rule) if rule else None)


@cache
def _layer_rules() -> dict[str, RuleText]:
    return rule_texts("layers", "encodings/pictures/layers.lp", attachment("pictures/layers"), "", True)


@cache
def bundled_glyphs() -> Glyphs:
    names = (f"pictures/{name}" for name in ("values", "icons", "lines"))
    sources = (RuleText(name, f"encodings/{name}.lp", attachment(name), True) for name in names)
    return Glyphs((source, read_header(source)) for source in sources)
