"""A picture as a page needs it: in greys, at a size in millimetres, and in SVG that any PDF maker can paint."""

import re
from collections.abc import Collection
from typing import NamedTuple

from gridrules.render.marks import HUES
from gridrules.render.svg.canvas import CELL, escaped
from gridrules.render.svg.painter import COLOURS, PALE
from gridrules.render.svg.picture import Picture

# The blue of a solver's lines would be too dark to tell from printed borders.
_SOLVERS_LINE = "#787878"
_COLOUR = re.compile(r'(fill|stroke)="(#[0-9a-f]{6})"')
_HALO = re.compile(r'(<text [^<>]*?)( stroke="[^"]*" stroke-width="[^"]*") paint-order="stroke">([^<]*</text>)')


class Print(NamedTuple):
    """Lengths are in millimetres."""

    svg: str
    width: float
    height: float
    cell: float


def _grey(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return "#" + f"{round(0.299 * red + 0.587 * green + 0.114 * blue):02x}" * 3


def hues_in(picture: Picture) -> list[str]:
    colours = {colour for _, colour in _COLOUR.findall(picture.svg)}
    return [hue for hue in HUES if {COLOURS[hue], PALE[hue]} & colours]


def printed(picture: Picture, title: str, cell: float, room: tuple[float, float], hues: Collection[str]) -> Print:
    """With cells of this size, or smaller ones if it must fit the room. Only these `hues` stay in colour."""
    kept = {shades[hue] for shades in (COLOURS, PALE) for hue in hues}
    scale = min(cell / CELL, *(most / side for most, side in zip(room, picture._size, strict=True)))
    width, height = (side * scale for side in picture._size)
    svg = picture.svg.replace(f'stroke="{COLOURS["pen"]}"', f'stroke="{_SOLVERS_LINE}"')
    svg = _COLOUR.sub(lambda found: found[0] if found[2] in kept else f'{found[1]}="{_grey(found[2])}"', svg)
    # Not every painter knows `paint-order`.
    svg = _HALO.sub(r'\1\2 aria-hidden="true">\3\1>\3', svg)
    svg = re.sub(r'width="\d+" height="\d+"', f'width="{width:.1f}mm" height="{height:.1f}mm"', svg, count=1)
    svg = re.sub("<title>.*?</title>", lambda _: f"<title>{escaped(title)}</title>", svg, count=1)
    return Print(svg, width, height, scale * CELL)
