"""Tokens typed in rows, as most layers are."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from gridrules.base.errors import InputError, counted, quote
from gridrules.base.json_text import Json
from gridrules.base.limits import MAX_SIDE
from gridrules.base.names import narrow
from gridrules.board.sites import Site
from gridrules.kinds.data import Drawing
from gridrules.kinds.terms import token_text

Parsed = TypeVar("Parsed")
# The sites of one row of tokens: their y, and each x.
GridRow = tuple[int, range]

GRID_SCHEMA: Json = {
    "type": ["array", "string", "null"],
    "items": {"type": ["string", "array"]},
    "description": "One string a row, with tokens separated by spaces; . is nothing.",
}
_SEPARATORS = ",;"


def cell_rows(rows: int, cols: int) -> list[GridRow]:
    return [(2 * row, range(2, 2 * cols + 1, 2)) for row in range(1, rows + 1)]


def _split(row: str, width: int) -> list[str]:
    tokens = narrow(row).split()
    if len(tokens) == 1 and len(tokens[0]) == width:
        return list(tokens[0])
    if "," not in row and ";" not in row and row.isascii():
        return tokens
    # Spreadsheets and other solvers put a comma after each token. Clusters have commas too, but never at their end.
    bare = [token.rstrip(_SEPARATORS) or token for token in tokens]
    fields = [part.strip() or "." for part in re.split(f"[{_SEPARATORS}]", narrow(row))]
    readings = bare, [token for token in bare if token not in _SEPARATORS], fields
    return next((each for each in readings if len(each) == width and " " not in "".join(each)), bare)


def row_tokens(row: Json, number: int, width: int) -> list[str]:
    if isinstance(row, str):
        return _split(row, width)
    if not isinstance(row, list):
        raise InputError(f"row {number}: expected a string or a list, but found {quote(row)}")
    tokens = []
    for col, value in enumerate(row, 1):
        try:
            tokens.append(token_text(value))
        except InputError as error:
            raise InputError(f"row {number}, column {col}: {error}") from None
    return tokens


def text_rows(data: Json) -> list[Json]:
    return [line for line in data.splitlines() if line.strip()] if isinstance(data, str) else data or []


def read_grid(data: Json, layout: Sequence[GridRow], parse: Callable[[str], Parsed | None]) -> dict[Site, Parsed]:
    """The tokens other than `.`, each through `parse`, which gives None for another way to write a blank."""
    rows = text_rows(data)
    if rows and len(rows) != len(layout):
        raise InputError(f"has {counted(len(rows), 'row')}, but needs {len(layout)}")
    entries: dict[Site, Parsed] = {}
    for number, (row, (y, xs)) in enumerate(zip(rows, layout, strict=False), 1):
        tokens = row_tokens(row, number, len(xs))
        if len(tokens) != len(xs):
            raise InputError(f"row {number}: has {counted(len(tokens), 'token')}, but needs {len(xs)}")
        for x, token in zip(xs, tokens, strict=True):
            try:
                if token != "." and (parsed := parse(token)) is not None:
                    entries[Site(y, x)] = parsed
            except InputError as error:
                raise InputError(f"row {number}, column {xs.index(x) + 1}: {error}") from None
    return entries


def write_grid(texts: Iterable[tuple[Site, str]], layout: Sequence[GridRow]) -> list[str]:
    rows = {y: dict.fromkeys(xs, ".") for y, xs in layout}
    for (y, x), text in texts:
        rows[y][x] = text
    return [" ".join(row.values()) for row in rows.values()]


def read_drawing(data: Json, parse: Callable[[str], str], single_characters: bool = True) -> Drawing:
    """A grid that has a size of its own, such as a piece or a pattern."""
    if not isinstance(data, list | str | None):
        raise InputError(f"{quote(data)} is not a list of rows")
    rows = text_rows(data)
    widths = [len(row_tokens(row, number, -1)) for number, row in enumerate(rows, 1)]
    if not rows or not widths[0]:
        raise InputError("is empty")
    width = widths[0]
    if single_characters and max(widths) == 1 and isinstance(rows[0], str):
        try:
            parse(rows[0].strip())
        except InputError:
            width = len(rows[0].strip())
    if max(len(rows), width) > MAX_SIDE:
        raise InputError(f"is larger than the limit of {MAX_SIDE} rows and columns")
    return Drawing(len(rows), width, tuple(read_grid(rows, cell_rows(len(rows), width), parse).items()))


def write_drawing(drawing: Drawing) -> list[str]:
    return write_grid(drawing.cells, cell_rows(drawing.rows, drawing.cols))


def tight_drawing(texts: Mapping[Site, str]) -> Drawing:
    """The drawing of these cells, moved to the top left."""
    if not texts:
        return Drawing(1, 1, ())
    up, left = 2 - min(cell.y for cell in texts), 2 - min(cell.x for cell in texts)
    cells = sorted((cell.moved(up, left), text) for cell, text in texts.items())
    return Drawing(cells[-1][0].row, max(cell.col for cell, _ in cells), tuple(cells))
