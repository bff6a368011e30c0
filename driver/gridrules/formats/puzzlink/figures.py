"""Curve Data: each clue cell holds an index into the shapes that follow."""

from gridrules.base.errors import InputError, located
from gridrules.base.limits import MAX_SIDE
from gridrules.formats.puzzlink.cells import DRAWN_BORDERS
from gridrules.formats.puzzlink.codes import EMPTY, GAPS, UNKNOWN, plain_runs, read_number, write_number
from gridrules.formats.puzzlink.puzzle import Puzzle, rows_of, tokens_of
from gridrules.formats.puzzlink.reader import Reader, spell

_KEY = "clues.figures"
_BLOCK = "#"
_EAST, _SOUTH = 1, 2
_CELLS = plain_runs(
    GAPS,
    lambda reader: _BLOCK if reader.skip("=") else read_number(reader),
    lambda token: "=" if token == _BLOCK else write_number(token, most=4095),
)


def _exits(links: list[int], width: int) -> list[str]:
    """Each cell's exits, from its links to the east and south."""
    if any(link & _EAST for link in links[width - 1 :: width]) or any(link & _SOUTH for link in links[-width:]):
        raise InputError("a line leaves the figure's box")
    if not any(links):
        raise InputError("the figure has no line")
    tokens = []
    for cell, link in enumerate(links):
        north, west = cell >= width and links[cell - width] & _SOUTH, cell and links[cell - 1] & _EAST
        present = zip("nesw", (north, link & _EAST, link & _SOUTH, west), strict=True)
        tokens.append("".join(name for name, there in present if there) or EMPTY)
    return tokens


def _require_size(width: int, height: int) -> None:
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise InputError(f"a figure has 1 to {MAX_SIDE} rows and columns, not {height} by {width}")


def _read_shape(reader: Reader, index: int) -> list[str]:
    width = reader.decimal()
    reader.expect("/")
    height = reader.decimal()
    reader.expect("/")
    with located(f"shape {index + 1}"):
        _require_size(width, height)
        # Two cells to a character. An odd last cell, which can have no link, is left out.
        pairs = [reader.number(16) for _ in range(width * height // 2)]
        links = [link for pair in pairs for link in (pair & 3, pair >> 2)] + [0] * (width * height % 2)
        return rows_of(_exits(links, width), width)


def _write_shape(lines: list[str]) -> str:
    tokens, width = tokens_of(lines), len(tokens_of(lines[:1]))
    _require_size(width, len(lines))
    links = [_EAST * ("e" in token) + _SOUTH * ("s" in token) for token in tokens]
    if list(map(set, _exits(links, width))) != list(map(set, tokens)):
        raise InputError("the exits of neighbouring cells do not match")
    pairs = zip(links[::2], links[1::2], strict=False)
    return f"{width}/{len(lines)}/" + "".join(spell(first + 4 * second, 16) for first, second in pairs)


class Figures:
    def read(self, reader: Reader, puzzle: Puzzle) -> None:
        reader.section = _KEY
        cells = _CELLS.read(reader, puzzle.area)
        if UNKNOWN in cells:
            where = puzzle.cell(cells.index(UNKNOWN))
            raise InputError(f"the '?' at {where} stands for a figure of any shape, which our genre lacks")
        indices = {cell: int(token) for cell, token in enumerate(cells) if token not in (EMPTY, _BLOCK)}
        if reader.skip("/b"):
            DRAWN_BORDERS.read(reader, puzzle)
        shapes = []
        for index in range(max(indices.values(), default=-1) + 1):
            reader.expect("/")
            shapes.append(_read_shape(reader, index))
        puzzle.put_layer("clues.blocks", [token if token == _BLOCK else EMPTY for token in cells])
        puzzle.entries[_KEY] = [
            {"cell": [value + 1 for value in divmod(cell, puzzle.cols)], "lines": shapes[index]}
            for cell, index in indices.items()
        ]

    def write(self, puzzle: Puzzle) -> str:
        cells = puzzle.take_layer("clues.blocks")
        shapes: dict[str, int] = {}
        # In reading order, so that the URL does not depend on the order of the list.
        for entry, figure in sorted(enumerate(puzzle.take(_KEY, [])), key=lambda item: tuple(item[1]["cell"])):
            row, col = map(int, figure["cell"])
            cell = (row - 1) * puzzle.cols + col - 1
            with located(f"{_KEY}[{entry}]"):
                if cells[cell] != EMPTY:
                    raise InputError("its cell already holds a block or a figure")
                cells[cell] = str(shapes.setdefault(_write_shape(figure["lines"]), len(shapes)))
        return _CELLS.write(cells, puzzle.place(_KEY)) + "/" + "/".join(shapes)
