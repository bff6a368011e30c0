"""The board under the clues: its grid and frame, the signs of a seam, and the places that a view points out."""

from collections.abc import Iterator

from gridrules.board.board import Board
from gridrules.board.sites import Site
from gridrules.kinds.signs import SET, Sign
from gridrules.language.glyphs import Glyph, turned
from gridrules.render import geometry
from gridrules.render.marks import FRAME, GRID, HIGHLIGHT, Mark, Style
from gridrules.render.stamping import marks_of
from gridrules.render.stamps import stamp_of

_ALERT = Style("alert", "alert", 0.05)


def ruling_marks(glyph: Glyph, cells: tuple[Site, ...], board: Board) -> Iterator[Mark]:
    for part in glyph.having("grid"):
        style = Style(part.pen or "rule", width=part.width or 0.025, dash="ruled" if part.dash else "")
        yield from (Mark("line", (), run, style, GRID, glyph=glyph.name) for run in geometry.grid_runs(cells, board))
    for part in glyph.having("vertices"):
        dot = Mark("circle", (), (), Style(fill="black"), GRID, part.radius, glyph=glyph.name)
        if board.offers("directions"):
            yield from (
                dot._replace(sites=(site,), points=(board.point(site),), chars="+") for site in board.vertices()
            )
        else:
            corners = {(round(x, 4), round(y, 4)) for cell in cells for x, y in geometry.cell_outline(cell, board)}
            yield from (dot._replace(points=(corner,)) for corner in sorted(corners))
    for mark in marks_of(stamp_of(Sign(SET, cells), glyph, None), board):
        yield mark._replace(depth=FRAME) if mark.primitive == "outline" else mark
    if geometry.wraps(board):
        yield from _seam(board)


def _seam(board: Board) -> Iterator[Mark]:
    """Sides that are joined bear the same arrowheads, as in a topologist's drawing."""
    style, gap = Style("rule", width=0.04), 0.5
    sides = [(x, board.rows / 2, 90, 1) for x in (-gap, board.cols + gap)]
    sides += [(board.cols / 2, y, 0, 2) for y in (-gap, board.rows + gap)]
    for x, y, turn, heads in sides:
        half = (board.rows if turn else board.cols) / 2
        strokes = [((-half, 0.0), (half, 0.0))]
        strokes += [((at - 0.12, side), (at + 0.08, 0)) for at in (0, 0.2)[:heads] for side in (-0.12, 0.12)]
        for stroke in strokes:
            points = tuple((x + right, y + down) for right, down in (turned(point, turn) for point in stroke))
            yield Mark("line", (), points, style, GRID, glyph="seam")


def highlight_marks(sites: tuple[Site, ...], board: Board) -> Iterator[Mark]:
    for site in sites:
        if site.is_centre:
            yield Mark(
                "polygon", (site,), geometry.cell_outline(site, board, 0.88), _ALERT, HIGHLIGHT, glyph="highlight"
            )
        else:
            yield Mark("circle", (site,), (board.point(site),), _ALERT, HIGHLIGHT, 0.34, glyph="highlight")
