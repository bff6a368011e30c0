"""A solver's pencil marks, and the rings and numbers that point at places."""

import math
from collections.abc import Iterable, Iterator, Sequence

from gridrules.board.board import Board, Point
from gridrules.board.sites import Site
from gridrules.kinds.editing.sketches import Jotting
from gridrules.render.geometry import cell_outline
from gridrules.render.marks import HIGHLIGHT, JOINT, TEXT, Mark, Style

# Where several layers share the cells, each has a corner for its dots.
CORNERS = {"bottom left": (-0.27, 0.27), "bottom right": (0.27, 0.27), "top right": (0.27, -0.27)}
_WIDTHS = {"wall": 0.09, "tie": 0.035}


def jotting_marks(jottings: Iterable[Jotting], board: Board, shift: Point = (0, 0)) -> Iterator[Mark]:
    """An empty cell has a dot, a filled one a small ring, and an empty edge a cross. A value ruled out is struck."""
    centres = {board.point(cell) for cell in board.places()}
    struck: dict[Point, list[str]] = {}
    for role, points, text in jottings:
        x, y = points[0]
        if role in _WIDTHS:
            yield Mark("line", (), points, Style("pen", width=_WIDTHS[role]), JOINT)
        elif role == "not":
            struck.setdefault((x, y), []).append(text)
        elif role == "empty" and (x, y) not in centres:
            for down in (-0.07, 0.07):
                yield Mark("line", (), ((x - 0.07, y - down), (x + 0.07, y + down)), Style("pen", width=0.03), JOINT)
        else:
            style, radius = (Style(fill="pen"), 0.06) if role == "empty" else (Style("pen", width=0.03), 0.1)
            yield Mark("circle", (), ((x + shift[0], y + shift[1]),), style, JOINT, radius)
    for point, texts in struck.items():
        yield from _struck(point, sorted(texts, key=lambda text: (len(text), text)))


def _struck(centre: Point, texts: Sequence[str]) -> Iterator[Mark]:
    side = max(3, math.ceil(math.sqrt(len(texts))))
    room = 0.78 / side
    for index, text in enumerate(texts):
        # They stand at the foot of the cell, since its head may bear a number.
        row, col = divmod(index + side * (side - math.ceil(len(texts) / side)), side)
        x, y = centre[0] + (col + 0.5) * room - 0.39, centre[1] + (row + 0.5) * room - 0.39
        yield Mark("text", (), ((x, y),), Style("dark"), TEXT, room * 1.05 / math.sqrt(max(1, len(text))), text)
        stroke = (x - room / 3, y + room / 3), (x + room / 3, y - room / 3)
        yield Mark("line", (), stroke, Style("red", width=0.018), TEXT)


def ring_marks(sites: Iterable[Site], board: Board, colour: str, width: float) -> Iterator[Mark]:
    """A ring leaves its cell's shading to be seen."""
    for site in sorted(set(sites)):
        if site.is_centre:
            yield Mark("polygon", (site,), cell_outline(site, board, 0.86), Style(colour, width=width), JOINT)
        else:
            yield Mark("circle", (site,), (board.point(site),), Style(colour, colour, width / 2), HIGHLIGHT, 0.2)


def number_mark(site: Site, board: Board, text: str, colour: str) -> Mark:
    (x, y), shift = board.point(site), 0.27 if site.is_centre else 0.19
    return Mark("text", (site,), ((x + shift, y - shift),), Style(colour, bold=True, halo="white"), TEXT, 0.27, text)
