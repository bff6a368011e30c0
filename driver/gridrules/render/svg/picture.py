"""A finished picture, and its SVG and PNG forms."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from gridrules.base.errors import InputError, printable, quote
from gridrules.base.text_files import write_whole
from gridrules.render.marks import text_width
from gridrules.render.svg.canvas import MUTED, PAPER, Canvas, escaped, number

_SUFFIXES = (".svg", ".png")
_FONTS = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', 'Noto Sans', FreeSans, sans-serif"
_IN_NO_FONT = "\U0010fffd"
_MARGIN, _PIXELS_PER_UNIT = 24, 0.4
# A PNG has twice the pixels of the SVG each way, unless a side would be longer than this.
_LONGEST_PNG_SIDE = 8000


class Picture:
    """Made by `draw`. It shows itself in Jupyter."""

    def __init__(self, canvas: Canvas, title: str) -> None:
        self._canvas, self._title = canvas, title

    @property
    def _size(self) -> tuple[float, float]:
        return self._canvas.box.width + 2 * _MARGIN, self._canvas.box.height + 2 * _MARGIN

    @property
    def svg(self) -> str:
        """A whole SVG document that refers to nothing outside itself."""
        page, (width, height) = Canvas(), self._size
        page.add("rect", width=width, height=height, fill=PAPER)
        page.place(self._canvas, _MARGIN, _MARGIN)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{round(width * _PIXELS_PER_UNIT)}" '
            f'height="{round(height * _PIXELS_PER_UNIT)}" viewBox="0 0 {number(width)} {number(height)}" role="img" '
            f'font-family="{_FONTS}" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">\n'
            f"<title>{escaped(self._title)}</title>\n" + "\n".join(page.elements) + "\n</svg>\n"
        )

    def png(self) -> bytes:
        """Needs the extra `gridrules[png]` and an installed font."""
        try:
            from resvg_py import svg_to_bytes
        except ImportError:
            raise InputError("PNG needs resvg-py: run `pip install 'gridrules[png]'`, or draw an .svg") from None
        svg = self.svg
        _require_fonts(svg, svg_to_bytes)
        zoom = min(2.0, _LONGEST_PNG_SIDE / (max(self._size) * _PIXELS_PER_UNIT))
        return bytes(svg_to_bytes(svg_string=svg, zoom=zoom, background=PAPER))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write SVG or PNG, as the suffix says."""
        write_whole(path, self.svg if picture_suffix(path) == ".svg" else self.png())

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"image/svg+xml": self.svg, "text/plain": repr(self)}

    def __repr__(self) -> str:
        return f"<Picture of {self._title!r}>"


def picture_suffix(path: str | os.PathLike[str]) -> str:
    if (suffix := Path(path).suffix.lower()) not in _SUFFIXES:
        raise InputError(f"{printable(str(path))}: a picture's name must end in .svg or .png")
    return suffix


def _require_fonts(svg: str, render: Callable[..., bytes]) -> None:
    """Without a font, resvg leaves text out or draws empty boxes, and says nothing."""

    def probe(char: str) -> bytes:
        text = f'<text y="20" font-size="20" font-family="{_FONTS}">{char}</text>'
        return render(svg_string=f'<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24">{text}</svg>')

    written = "".join(re.findall(">([^<>]*)</text>", svg))
    if written and probe("8") == probe(""):
        raise InputError("PNG needs a font: install DejaVu Sans, Liberation Sans or Arial, or draw an .svg")
    if rare := sorted({char for char in written if not char.isascii()}):
        missing = probe(_IN_NO_FONT)
        if char := next((char for char in rare if probe(char) == missing), None):
            raise InputError(f"PNG needs a font with the character {quote(char)}: install one, or draw an .svg")


def side_by_side(pictures: Sequence[Picture], captions: Sequence[str] = ()) -> Picture:
    """The pictures in one row, each under its caption."""
    if not pictures or len(captions) not in (0, len(pictures)):
        raise ValueError("side_by_side needs at least one picture, and a caption for each or for none")
    canvas, left = Canvas(), 0.0
    for picture, caption in zip(pictures, captions or [""] * len(pictures), strict=True):
        canvas.text((left, -48), caption, 40, MUTED, anchor="start")
        canvas.place(picture._canvas, left, 0)
        left += max(picture._canvas.box.width, text_width(caption, 40)) + 80
    return Picture(canvas, ", ".join(dict.fromkeys(picture._title for picture in pictures)))
