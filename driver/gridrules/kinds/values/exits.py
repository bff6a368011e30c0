"""The sides by which a line leaves a cell or a vertex."""

from gridrules.base.errors import InputError, quote
from gridrules.board.board import Board
from gridrules.kinds.data import Args, Token, parts_of
from gridrules.kinds.options import Grammar
from gridrules.kinds.values.value import Value


def _separator(board: Board) -> str:
    """Directions of two letters need commas between them."""
    return "," if len(board.ways[0]) > 1 else ""


def read_exits(text: str, board: Board) -> tuple[str, ...]:
    ways = text.lower().split(",") if _separator(board) else list(text.lower().replace(",", ""))
    if not ways or len(set(ways) & set(board.ways)) < len(ways):
        known = _separator(board).join(board.ways)
        raise InputError(f"unknown token {quote(text)}; a line is its exits out of {known}")
    return tuple(way for way in board.ways if way in ways)


class ExitsValue(Value):
    """A token lists its exits clockwise. Two tokens make one atom, so only the kind can convert them."""

    name = "exits"
    functional = ()
    grammar = Grammar(("rim",))

    def parse(self, text: str, board: Board) -> Token:
        return read_exits(text, board)

    def spell(self, token: Token, board: Board) -> str:
        return _separator(board).join(map(str, parts_of(token)))

    def atoms(self, token: Token) -> list[Args]:
        return [(way,) for way in parts_of(token)]

    def decode(self, tails: list[Args]) -> Token:
        return tuple(way for (way,) in tails)
