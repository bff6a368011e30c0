"""Read the entries of f-puzzles' constraints as clues."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count, product
from typing import NamedTuple

from gridrules.base.errors import InputError, located, quote, suggestion
from gridrules.base.names import alphabetic
from gridrules.board.sites import COMPASS
from gridrules.formats.fpuzzles.draft import Draft
from gridrules.formats.fpuzzles.fields import Cell, Entry, cell_name, centre, is_blank, listed
from gridrules.formats.fpuzzles.keys import DIRECTIONS, DOTS, INDEXERS, LINES, MARKS, OUTSIDE, Dot, Key
from gridrules.kinds.terms import integer


class Constraint(NamedTuple):
    fields: tuple[str, ...]
    read: Callable[[Draft, Entry], None]


def _lines(key: Key, draft: Draft, entry: Entry) -> None:
    gap = entry.number()
    if gap is None and key == LINES["lockout"]:
        gap = draft.size // 2
        draft.warn(f"A lockout line states no least difference for its ends; the verdict assumes {gap}.")
    for line in entry.lines():
        draft.use(key.rule)
        draft.add_cells(key.layer, line, gap)


def _mark(key: Key, draft: Draft, entry: Entry) -> None:
    draft.use(key.rule)
    draft.put(key.layer, entry.cell())


def _indexers(key: Key, draft: Draft, entry: Entry) -> None:
    for cell in entry.cells():
        draft.use(key.rule)
        draft.put(key.layer, cell)


def _outside(key: Key, draft: Draft, entry: Entry) -> None:
    row, col = replace(entry, anywhere=True).cell()
    beyond = draft.size + 1
    lines = {"top": (row == 0, col), "bottom": (row == beyond, col), "left": (col == 0, row)}
    lines["right"] = col == beyond, row
    side = next((side for side, (beside, line) in lines.items() if beside and 0 < line < beyond), None)
    if side is None:
        raise InputError(f"cell: {cell_name((row, col))} is not beside a row or a column")
    if (value := entry.number(0 if key == OUTSIDE["sandwichsum"] else 1)) is not None:
        draft.use(key.rule)
        draft.put_beside(side + key.layer, lines[side][1], value)


def _dot(dot: Dot, draft: Draft, entry: Entry) -> None:
    edge, value = entry.edge(), entry.number(least=dot.usual - 1)
    draft.use("kropki-dots")
    if value in (None, dot.usual) and draft.has_room("dots", edge, dot.colour):
        draft.put("dots", edge, dot.colour)
    else:
        draft.put(dot.layer, edge, dot.usual if value is None else value)


def _xv(draft: Draft, entry: Entry) -> None:
    edge, letter = entry.edge(), entry.fields.get("value")
    if not is_blank(letter):
        if letter not in ("X", "V", "x", "v"):
            raise InputError(f"value: {quote(letter)} is neither X nor V")
        draft.use("xv-sums")
        draft.put("xv", edge, letter.lower())


def _cage(draft: Draft, entry: Entry) -> None:
    if cells := sorted(entry.cells()):
        draft.use("killer-cages")
        draft.add_cells("cages", cells, entry.number() or None)


def _extra_region(draft: Draft, entry: Entry) -> None:
    if cells := sorted(entry.cells()):
        draft.use("extra-regions")
        draft.add_cells("extra-regions", cells)


def _clone(draft: Draft, entry: Entry) -> None:
    cells, copies = entry.cells(), entry.cells("cloneCells")
    if len(cells) != len(copies):
        raise InputError("`cells` and `cloneCells` differ in length")
    if cells != copies:
        draft.use("clones")
        label = alphabetic(len(draft.clues.get("clones", ())) // 2)
        draft.add_cells("clones", cells, label)
        draft.add_cells("clones", copies, label)


def _quadruple(draft: Draft, entry: Entry) -> None:
    cells = sorted(entry.cells())
    if not cells or cells != list(product(*((first, first + 1) for first in cells[0]))):
        raise InputError("cells: expected the four cells around a corner")
    with located("values"):
        digits = sorted(integer(digit, 1) for digit in listed(entry.fields.get("values")))
    if digits:
        draft.use("quadruples")
        draft.put("quadruples", centre(cells), ",".join(map(str, digits)))


def _starts_elsewhere(draft: Draft, turn: int, bulb: list[Cell]) -> bool:
    """Whether a cell of the bulb is part of another bulb in this use of the rule."""
    return not all(draft.has_room(f"bulbs {turn}", cell, bulb) for cell in bulb)


def _arrow(draft: Draft, entry: Entry) -> None:
    bulb, lines = entry.cells(), [line for line in entry.lines() if len(line) > 1]
    if not bulb:
        raise InputError("cells: an arrow needs a bulb")
    if not lines:
        draft.warn(f"The arrow at {cell_name(bulb[0])} has no line, and is left out.")
        return
    turn = next(turn for turn in count() if not _starts_elsewhere(draft, turn, bulb))
    arrows, pills = draft.use_again("sum-arrows", ("arrows", "pills"), turn)
    for cell in bulb:
        draft.claim(f"bulbs {turn}", cell, bulb)
    if len(bulb) > 1:
        draft.add_cells(pills, bulb)
    for first, *shaft in lines:
        draft.add_cells(arrows, [first if first in bulb else bulb[0], *shaft])


def _little_killer(draft: Draft, entry: Entry) -> None:
    cell, direction = replace(entry, anywhere=True).cell(), entry.required("direction")
    if not isinstance(direction, str) or direction not in DIRECTIONS:
        raise InputError(f"direction: unknown value {quote(direction)}" + suggestion(str(direction), DIRECTIONS))
    down, right = COMPASS[DIRECTIONS[direction]]
    if entry.is_inside(cell) or not entry.is_inside((cell[0] + down, cell[1] + right)):
        raise InputError(f"{cell_name(cell)} is not beside the board, with a diagonal in the direction {direction}")
    if total := entry.number():
        token = f"{total},{DIRECTIONS[direction]}"
        layers = (draft.use_again("little-killers", ("little-killers",), turn)[0] for turn in count())
        draft.put(next(layer for layer in layers if draft.has_room(layer, cell, token)), cell, token)


_WITH_GAP = ("whispers", "lockout")
CONSTRAINTS = {
    **{
        name: Constraint(("lines", "value") if name in _WITH_GAP else ("lines",), partial(_lines, key))
        for name, key in LINES.items()
    },
    **{name: Constraint(("cell",), partial(_mark, key)) for name, key in MARKS.items()},
    **{name: Constraint(("cells",), partial(_indexers, key)) for name, key in INDEXERS.items()},
    **{name: Constraint(("cell", "value"), partial(_outside, key)) for name, key in OUTSIDE.items()},
    **{name: Constraint(("cells", "value"), partial(_dot, dot)) for name, dot in DOTS.items()},
    "xv": Constraint(("cells", "value"), _xv),
    "killercage": Constraint(("cells", "value"), _cage),
    "extraregion": Constraint(("cells",), _extra_region),
    "clone": Constraint(("cells", "cloneCells"), _clone),
    "quadruple": Constraint(("cells", "values"), _quadruple),
    "arrow": Constraint(("cells", "lines"), _arrow),
    # Its `cells` repeat what `cell` and `direction` say.
    "littlekillersum": Constraint(("cell", "cells", "direction", "value"), _little_killer),
}
