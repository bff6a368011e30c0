"""How Penpa+ writes texts and pictures into a URL."""

import base64
import json
import zlib
from html import escape
from urllib.parse import quote

from gridrules.base.errors import printable
from gridrules.base.json_text import Json
from gridrules.formats.penpa.lattice import SIZE, Lattice
from gridrules.render.svg.canvas import CELL, Canvas, number

# Penpa+ paints this many dots to a pixel each way.
_SHARPNESS = 2.5


def compact(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def packed(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(), 9, wbits=-zlib.MAX_WBITS)).decode()


def field(*lines: str) -> str:
    """Penpa+ shows these as HTML, and has codes of its own for a comma and a new line."""
    return "%2D".join(escape(printable(line), quote=False).replace("%", "&#37;").replace(",", "%2C") for line in lines)


def picture_field(canvas: Canvas, lattice: Lattice, in_front: bool) -> str:
    """A background image that is as large as Penpa+'s canvas, and lies in the URL itself."""
    width, height = lattice.canvas
    view = (lattice.corner[0], lattice.corner[1], width / SIZE, height / SIZE)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{round(width * _SHARPNESS)}" '
        f'height="{round(height * _SHARPNESS)}" viewBox="{" ".join(number(side * CELL) for side in view)}" '
        'font-family="Helvetica,Arial,sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">'
        f"{''.join(canvas.elements)}</svg>"
    )
    url = "data:image/svg+xml," + quote(svg, safe=" \"'<>=/,.:;()-")
    place = {"x": 0, "y": 0, "width": width, "height": height}
    return packed(compact({"url": url, **place, "opacity": 100, "foreground": in_front, "mask_white": False}))
