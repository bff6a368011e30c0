"""From the atoms of a clue layer back to its entries."""

from collections.abc import Callable, Iterable
from typing import Any

from gridrules.base.names import alphabetic
from gridrules.board.board import ROW, Board
from gridrules.kinds.base import Args, DataKind, Entries, term_string
from gridrules.kinds.grid import write_rows
from gridrules.kinds.lines import Lines

# What follows the first argument, for one value of it.
Tails = list[tuple[Any, ...]]
_SIGNS = {"start": "", "plus": " + ", "minus": " - ", "times": " * ", "over": " / ", "equals": " = "}


def _sized(tails: Tails, size: int) -> Tails:
    return sorted(tail for tail in tails if len(tail) == size)


def _value(tails: Tails) -> Any:
    return next((tail[0] for tail in _sized(tails, 1)), "?")


def _items(tails: Tails) -> list[Any]:
    return ["?" if item == "any" else item for _, item in _sized(tails, 2)]


def _word(tails: Tails) -> str:
    return "".join(map(term_string, _items(tails)))


def _small_layer(tokens: Entries) -> tuple[str, ...]:
    top, left = min(tokens) // ROW, min(cell % ROW for cell in tokens)
    moved = {cell - (top - 1) * ROW - (left - 1): token for cell, token in tokens.items()}
    return tuple(write_rows(moved, max(moved) // ROW, max(cell % ROW for cell in moved)))


def _equation(tails: Tails) -> str:
    digits = _sized(tails, 3)[::-1]
    return "".join(
        _SIGNS[sign] + "".join(term_string(symbol) for number, _, symbol in digits if number == index)
        for index, sign in _sized(tails, 2)
    )


def _figure(cell: int, tails: Tails) -> tuple[int, tuple[str, ...]]:
    drawing = Lines().decode(_sized(tails, 2), Board(ROW - 1, ROW - 1))
    return cell, _small_layer(drawing) if drawing else (".",)


def _grid(tails: Tails) -> tuple[int, int, int]:
    first, last = min(_sized(tails, 1))[0], max(_sized(tails, 1))[0]
    return first, last // ROW - first // ROW + 1, last % ROW - first % ROW + 1


def _flags(kind: DataKind, tails: Tails) -> str:
    return ",".join(word for word in kind.words if (word.replace("-", "_"),) in tails) or kind.words[-1]


_TOKENS: dict[str, Callable[[DataKind, Any, Tails], Any]] = {
    "marks": lambda kind, first, tails: "#",
    "blocks": lambda kind, first, tails: "#",
    "numbers": lambda kind, first, tails: str(_value(tails)),
    "letters": lambda kind, first, tails: term_string(_value(tails)),
    "flags": lambda kind, first, tails: _flags(kind, tails),
    "symbols": lambda kind, first, tails: _value(tails).replace("_", "-"),
    "clusters": lambda kind, first, tails: ",".join(map(str, _items(tails))) or ("0" if (0,) in tails else "?"),
    "pointers": lambda kind, first, tails: next((f"{n},{way}" for way, n in _sized(tails, 2)), "?"),
    "outside": lambda kind, first, tails: _value(tails),
    "sequences": lambda kind, first, tails: tuple(_items(tails)),
    "words": lambda kind, first, tails: _word(tails),
    "sums": lambda kind, first, tails: (_word(tails), _value(tails)),
    "equations": lambda kind, first, tails: _equation(tails),
    "ellipses": lambda kind, first, tails: (_value(tails), tuple(cell for _, cell in _sized(tails, 2))),
    "pieces": lambda kind, first, tails: _small_layer(
        {(row + 1) * ROW + col + 1: term_string(letter) for row, col, letter in _sized(tails, 3)}
    ),
    "figures": lambda kind, first, tails: _figure(first, tails),
    "grids": lambda kind, first, tails: _grid(tails),
}
_LISTS = ("words", "sums", "equations", "ellipses", "pieces", "figures", "grids")


def entries_of(kind: DataKind, atoms: Iterable[Args]) -> Entries:
    if kind.name == "points":
        return dict(enumerate(sorted(atoms)))
    groups: dict[Any, Tails] = {}
    for first, *tail in atoms:
        groups.setdefault(first, []).append(tuple(tail))
    token = _TOKENS.get(kind.name, _TOKENS["numbers"])
    entries = {first: token(kind, first, groups[first]) for first in sorted(groups)}
    if kind.name in ("regions", "labels"):
        names: dict[str, str] = {}
        return {cell: names.setdefault(own, alphabetic(len(names))) for cell, own in entries.items()}
    return dict(enumerate(entries.values())) if kind.name in _LISTS else entries
