"""Positions as instances write them: `[row, col]`, with halves between cells, or `"r2c3"`."""

import re
from collections.abc import Mapping

from gridrules.base.errors import InputError, quote
from gridrules.base.json_text import Json
from gridrules.base.names import narrow
from gridrules.board.board import Board
from gridrules.board.sites import Site, cell_of
from gridrules.kinds.data import Term

POSITION_SCHEMA: Json = {
    "type": ["array", "string"],
    "items": {"type": ["number", "string"]},
    "minItems": 2,
    "maxItems": 2,
}
_NAMED = re.compile(r"r([0-9.]{1,6})c([0-9.]{1,6})", re.IGNORECASE)


def record_schema(required: Mapping[str, Json], **optional: Json) -> Json:
    fields = {**required, **optional}
    return {"type": "object", "properties": fields, "required": list(required), "additionalProperties": False}


def read_site(data: Json, board: Board) -> Site:
    """Any site on the board or just off it."""
    parts = named.groups() if isinstance(data, str) and (named := _NAMED.fullmatch(narrow(data).strip())) else data
    try:
        if isinstance(parts, str):
            raise ValueError
        y, x = (float(part) * 2 for part in parts)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"{quote(data)} is not a position") from None
    if not (0 <= y <= 2 * board.rows + 2 and 0 <= x <= 2 * board.cols + 2):
        raise off_board(data, board)
    if not (y.is_integer() and x.is_integer()):
        raise InputError(f"the position {quote(data)} is not in whole or half steps")
    return Site(int(y), int(x))


def off_board(data: Json, board: Board) -> InputError:
    return InputError(f"the position {quote(data)} is off the {board.rows}×{board.cols} board")


def read_cell(data: Json, board: Board) -> Site:
    site = read_site(data, board)
    if not board.covers(site):
        raise off_board(data, board)
    if site not in board:
        raise InputError(f"the position {quote(data)} is not a cell")
    if site in board.blocks:
        raise InputError(f"the position {quote(data)} is a block")
    return site


def read_cells(data: Json, board: Board) -> tuple[Site, ...]:
    """A list of positions, or one string such as `"r1c1 r1c2"`."""
    listed = data.replace(",", " ").split() if isinstance(data, str) else data
    return tuple(read_cell(position, board) for position in listed)


def term_cell(term: Term, board: Board) -> Site:
    if not isinstance(term, int) or (cell := cell_of(term)) not in board:
        raise InputError(f"{term} is no cell of the board")
    return cell
