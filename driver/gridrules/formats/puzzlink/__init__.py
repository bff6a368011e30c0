"""puzz.link URLs to instances and back, offline. What would change a puzzle's rules is refused."""

from collections.abc import Mapping
from typing import Any

from gridrules.base.errors import InputError, located, quote
from gridrules.base.limits import MAX_SIDE
from gridrules.formats.puzzlink.address import Address, url_of
from gridrules.formats.puzzlink.catalog import Type, type_for, type_named
from gridrules.formats.puzzlink.puzzle import Puzzle

__all__ = ["decode", "encode"]


def decode(url: str) -> dict[str, Any]:
    """The instance in a URL. Raises InputError for any text that is not one."""
    address = Address.parse(url)
    kind = type_named(address.name, address.flags)
    with located(address.name):
        rows, cols, reader = address.body()
        puzzle = Puzzle(rows, cols)
        _require_shape(kind, puzzle)
        for field in kind.fields:
            field.read(reader, puzzle)
        _require_size(puzzle)  # Kakuro's board is larger than its URL says
    return puzzle.instance(kind.genre)


def encode(instance: Mapping[str, Any]) -> str:
    """The URL of a validated, canonical instance. Raises InputError if no URL has the same puzzle."""
    kind = type_for(instance["genre"])
    with located(f"cannot write a puzz.link {kind.name} URL"):
        _require_plain(instance)
        puzzle = Puzzle.of(instance)
        _require_size(puzzle)
        _require_shape(kind, puzzle)
        body = "".join(field.write(puzzle) for field in kind.fields)
        puzzle.require_used_up()
    return url_of(kind.name, puzzle.rows, puzzle.cols, body)


def _require_plain(instance: Mapping[str, Any]) -> None:
    if rules := instance.get("rules"):
        name = rules[0] if isinstance(rules[0], str) else rules[0].get("rule")
        raise InputError(f"rules: the URL cannot hold the added rule {quote(name)}")
    if instance.get("board") not in (None, "square"):
        raise InputError(f"board: the URL holds square cells only, not {quote(instance['board'])}")
    if instance.get("ask"):
        raise InputError(f"ask: the URL cannot ask for {quote(instance['ask'])}")


def _require_size(puzzle: Puzzle) -> None:
    if max(puzzle.rows, puzzle.cols) > MAX_SIDE:
        raise InputError(f"rows and cols must be at most {MAX_SIDE}, not {puzzle.rows} and {puzzle.cols}")


def _require_shape(kind: Type, puzzle: Puzzle) -> None:
    if kind.square and puzzle.rows != puzzle.cols:
        raise InputError(f"the board must be square, not {puzzle.rows} rows by {puzzle.cols} columns")
