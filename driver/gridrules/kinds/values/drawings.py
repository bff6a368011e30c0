"""Values that are small grids of their own: shapes, lettered pieces and figures of lines."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from gridrules.base.errors import InputError, quote
from gridrules.base.json_text import Json
from gridrules.board.board import Board
from gridrules.board.sites import Site, cell_at, cell_of
from gridrules.kinds.data import MARK, Args, Drawing, Shapes, Token
from gridrules.kinds.grids import GRID_SCHEMA, read_drawing, text_rows, tight_drawing, write_drawing
from gridrules.kinds.offers import Wanted
from gridrules.kinds.signs import (
    Content,
)
from gridrules.kinds.terms import letter, string_term, term_number, term_string
from gridrules.kinds.values.exits import read_exits
from gridrules.kinds.values.value import Value

_OFFERED_SIZES = range(1, 4)


def drawing_of(token: Token) -> Drawing:
    assert isinstance(token, Drawing)
    return token


class ShapeValue(Value):
    """The tails `Row,Col` count from 0 in the shape's tightest box. In a grid, `/` separates its rows: `##/#.`."""

    name = "shapes"
    tails: ClassVar[Shapes] = {2: ("index", "index")}
    functional: ClassVar[tuple[int, ...]] = ()
    needs = ("square",)
    fits_grid = False
    look = "drawings"
    sample = Content(drawing=tight_drawing({cell_at(1, 1): MARK}))

    def schema(self) -> Json:
        return GRID_SCHEMA

    def cell_text(self, text: str) -> str:
        if text != MARK:
            raise InputError(f"unknown token {quote(text)}; known: #, .")
        return text

    def parse(self, text: str, board: Board) -> Token:
        return self.read(text, board)

    def read(self, data: Json, board: Board) -> Token:
        drawing = read_drawing(data.split("/") if isinstance(data, str) and "/" in data else data, self.cell_text)
        if not drawing.cells:
            raise InputError("the piece has no cell")
        return tight_drawing(dict(drawing.cells)) if self.answer else drawing

    def spell(self, token: Token, board: Board) -> str:
        return "/".join(row.replace(" ", "") for row in write_drawing(drawing_of(token)))

    def write(self, token: Token, board: Board) -> Json:
        return write_drawing(drawing_of(token))

    def atoms(self, token: Token) -> list[Args]:
        return [(cell.row - 1, cell.col - 1) for cell, _ in tight_drawing(dict(drawing_of(token).cells)).cells]

    def decode(self, tails: list[Args]) -> Token:
        return tight_drawing({cell_at(*map(term_number, tail)): MARK for tail in tails if tail})

    def candidates(self, numbers: Sequence[int | str], wanted: Wanted) -> list[Token]:
        """Every connected shape of the wanted sizes, in every orientation."""
        sizes = wanted.sizes or _OFFERED_SIZES
        level: set[Drawing] = {tight_drawing({cell_at(1, 1): MARK})}
        found: list[Token] = []
        for size in range(1, sizes[-1] + 1):
            if size > 1:
                level = {larger for shape in level for larger in _grown(shape)}
            if size in sizes:
                found += sorted(level)
        return found

    def content(self, token: Token, board: Board) -> Content:
        return Content(drawing=tight_drawing(dict(drawing_of(token).cells)))


def _grown(shape: Drawing) -> Iterator[Drawing]:
    cells = dict(shape.cells)
    for near in {Board().step(cell, way) for cell in cells for way in Board.ways} - cells.keys():
        yield tight_drawing(cells | {near: MARK})


class PieceValue(ShapeValue):
    """A shape with a letter in each cell, as the tails `Row,Col,Letter`."""

    name = "pieces"
    tails = {3: ("index", "index", "letter")}
    functional = (3,)
    supplied = True
    kept = True

    def cell_text(self, text: str) -> str:
        return letter(text)

    def read(self, data: Json, board: Board) -> Token:
        """A slash is a letter like any other here."""
        return super().read(text_rows(data), board)

    def atoms(self, token: Token) -> list[Args]:
        cells = tight_drawing(dict(drawing_of(token).cells)).cells
        return [(cell.row - 1, cell.col - 1, string_term(text)) for cell, text in cells]

    def decode(self, tails: list[Args]) -> Token:
        return tight_drawing({cell_at(*map(term_number, tail[:2])): term_string(tail[2]) for tail in tails if tail})


class FigureValue(ShapeValue):
    """Lines between points that are numbered like cells, as a tail `A,B` for each step with A < B."""

    name = "figures"
    tails = {2: ("point", "point")}
    always_tailed = False
    supplied = True

    def cell_text(self, text: str) -> str:
        return "".join(read_exits(text, Board()))

    def read(self, data: Json, board: Board) -> Token:
        drawing = read_drawing(data, self.cell_text, single_characters=False)
        steps = set(_steps(drawing))
        if loose := sorted(start for start, end in steps if (end, start) not in steps):
            raise InputError(f"{loose[0].describe()}: the line stops at the cell's side")
        return drawing

    def atoms(self, token: Token) -> list[Args]:
        return [(start.id, end.id) for start, end in _steps(drawing_of(token)) if start < end]

    def decode(self, tails: list[Args]) -> Token:
        steps = {(cell_of(term_number(tail[0])), cell_of(term_number(tail[1]))) for tail in tails if tail}
        steps |= {(end, start) for start, end in steps}
        return tight_drawing(
            {
                start: "".join(way for way in Board.ways if (start, Board().step(start, way)) in steps)
                for start, _ in steps
            }
        )

    def content(self, token: Token, board: Board) -> Content:
        return super().content(token, board)._replace(wired=True)


def _steps(drawing: Drawing) -> list[tuple[Site, Site]]:
    return [(point, Board().step(point, way)) for point, ways in drawing.cells for way in ways]
