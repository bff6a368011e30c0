"""The arrows and numbers beside a board that tell a contestant where to read the answer key."""

from collections.abc import Iterator, Sequence

from gridrules.board.board import Board
from gridrules.board.sites import cell_at
from gridrules.render.marks import SHAPE, TEXT, Mark, Style
from gridrules.render.views import Guides

# Along the way that it points, and across it.
_ARROW = ((0, 0), (-0.3, -0.22), (-0.3, -0.08), (-0.56, -0.08), (-0.56, 0.08), (-0.3, 0.08), (-0.3, 0.22))
_GAP, _NUMBER_SIZE = 0.2, 0.36


def guide_marks(guides: Guides, marks: Sequence[Mark], board: Board) -> Iterator[Mark]:
    """They stand further out than all other marks, so that nobody takes them for clues."""
    reaches = [(point, mark.size * 0.7 if mark.text else mark.size) for mark in marks for point in mark.points]
    left = min(0, *(x - reach for (x, _), reach in reaches)) - _GAP
    top = min(0, *(y - reach for (_, y), reach in reaches)) - _GAP
    heights = {row: board.point(cell_at(row, 1))[1] for row in range(1, board.rows + 1)}
    widths = {col: board.point(cell_at(1, col))[0] for col in range(1, board.cols + 1)}
    arrows = [tuple((left + along, heights[row] + across) for along, across in _ARROW) for row in guides.rows]
    arrows += [tuple((widths[col] + across, top + along) for along, across in _ARROW) for col in guides.cols]
    yield from (Mark("polygon", (), points, Style("black", "white", 0.03), SHAPE, glyph="key") for points in arrows)
    numbers = []
    if guides.number_cols:
        # A key of one digit for each row has only the last digit of a column.
        shown = {col: col if guides.number_rows else col % 10 for col in widths}
        numbers += [((x, top - 0.12), shown[col]) for col, x in widths.items()]
    if guides.number_rows:
        numbers += [((left - 0.15, y), row) for row, y in heights.items()]
    yield from (
        Mark("text", (), (at,), Style("dark"), TEXT, _NUMBER_SIZE, str(number), "key") for at, number in numbers
    )
