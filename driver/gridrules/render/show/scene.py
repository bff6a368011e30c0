"""What there is to show of a puzzle and a solution, for terminals and pictures alike."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from gridrules.base.errors import InputError, located, quote
from gridrules.board.board import ROW, Board, cell_at
from gridrules.kinds.answers import EMPTY
from gridrules.kinds.base import DataKind, Entries
from gridrules.model.problem import Layers, Problem
from gridrules.render.show.glyphs import ICONS, Style, declared_styles

Position = tuple[float, float]
_IN_CELLS = ("blocks", "marks", "symbols", "flags", "numbers", "digits", "letters", "labels", "clusters", "pointers")
# Layers of one group would look alike, so each that declares no glyph takes the next one that is free.
_ALIKE = (
    (("marks",), ("shade", "dot", "ring", "star", "black-circle", "squared", "crossing")),
    (("digits", "clusters", "numbers"), ("plain", "squared", "circled", "grey-circle", "black-circle")),
    (("letters", "labels"), ("plain", "squared", "circled", "grey-circle", "black-circle")),
    (("corners",), ("circled", "squared", "black-circle")),
    (("points",), ("dot", "ring", "wall")),
)


@dataclass(frozen=True)
class Layer:
    """`printed` are the slots that belong to the puzzle, and `barred` those that `given` keeps empty."""

    name: str
    kind: DataKind
    style: Style
    entries: Entries
    printed: frozenset[Any]
    is_answer: bool = False
    barred: frozenset[Any] = frozenset()
    # Its glyph was chosen to tell it from another layer, so a note must name it.
    needs_note: bool = False

    @property
    def side(self) -> str:
        """Where outside clues stand."""
        return self.name.partition("-")[0]

    def dots(self) -> list[tuple[int, int]]:
        """The points of a layer, but for those that are drawn as walls."""
        walled = self.style.glyph == "wall"
        return [(first, last) for first, last in self.entries.values() if not (walled and last - first in (1, ROW))]

    def glyph(self, token: Any) -> str:
        if self.kind.name == "blocks":
            return "block"
        if self.style.glyph == "odd-even-circle" and token not in self.style.tokens:
            return "grey-circle" if token == "?" else "white-circle" if int(token) % 2 else "black-circle"
        own = token if self.kind.name == "symbols" and token in ICONS else "plain"
        return self.style.tokens.get(str(token)) or self.style.glyph or own


@dataclass(frozen=True)
class Item:
    """One thing in a cell. `text` is what is written, on the glyph or in place of one."""

    glyph: str
    text: str
    token: Any
    layer: Layer
    printed: bool


@dataclass(frozen=True)
class View:
    """`flagged` are marked entries that have no position, each a layer's name and a slot."""

    solution: Layers | None = None
    highlight: tuple[Position, ...] = ()
    flagged: frozenset[tuple[str, Any]] = frozenset()
    caption: str = ""
    # The solution is a whole one, so a cell that it leaves out is known to be empty.
    whole: bool = False


def plain_view(problem: Problem, solution: Any, highlight: Iterable[Sequence[float]]) -> View:
    """The view of a caller's solution, which may be partial, and positions."""
    with located("solution"):
        layers = None if solution is None else problem.read_solution(solution, partial=True)
    return View(layers, tuple(_position(place, problem.board) for place in highlight))


def _position(place: Sequence[float], board: Board) -> Position:
    try:
        row, col = (float(part) for part in place)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"highlight: {quote(place)} is not a position") from None
    if not (0 <= row <= board.rows + 1 and 0 <= col <= board.cols + 1) or row % 0.5 or col % 0.5:
        raise InputError(f"highlight: {quote(place)} is not a position on or beside the board")
    return row, col


def point_position(token: tuple[int, int]) -> Position:
    first, last = token
    return (first // ROW + last // ROW) / 2, (first % ROW + last % ROW) / 2


def outside_parts(token: object) -> list[str]:
    """A line without any group is written as 0."""
    return [str(part) for part in token or (0,)] if isinstance(token, tuple) else [str(token)]


class Scene:
    def __init__(self, problem: Problem, view: View) -> None:
        self.problem, self.view, self.board = problem, view, problem.board
        self.styles = declared_styles(problem.composition)
        names = [*problem.answers, *problem.composition.with_role("clue")]
        layers = (layer for layer in map(self._layer, names) if layer.is_answer or layer.entries)
        self.layers = _told_apart(list(layers), bool(self.board.subgrids))

    def _layer(self, name: str) -> Layer:
        problem, style = self.problem, self.styles.get(name, Style())
        if style == Style() and problem.kind(name).name == "marks" and name.removesuffix("s") in ICONS:
            style = Style(name.removesuffix("s"))
        if name not in problem.answers:
            entries = problem.clues.get(name) or _IMPLIED.get(style.glyph, lambda _: {})(self.board)
            return Layer(name, problem.kind(name), style, entries, frozenset(entries))
        given = problem.given.get(name, {})
        entries = {slot: token for slot, token in given.items() if token != EMPTY}
        entries |= (self.view.solution or {}).get(name, {})
        printed = frozenset(slot for slot in entries if given.get(slot) == entries[slot])
        return Layer(name, problem.kind(name), style, entries, printed, True, frozenset(given.keys() - entries.keys()))

    def of_kind(self, *kinds: str) -> list[Layer]:
        return [layer for layer in self.layers if layer.kind.name in kinds]

    @cached_property
    def grids(self) -> list[frozenset[int]]:
        """The cells of each sub-grid."""
        return [
            frozenset(corner + cell_at(row, col) for row in range(rows) for col in range(cols))
            for layer in self.of_kind("grids")
            for corner, rows, cols in layer.entries.values()
        ]

    @cached_property
    def ruled(self) -> frozenset[int]:
        """The cells that are drawn as such: on a sheet of sub-grids, only theirs."""
        return frozenset().union(*self.grids) if self.grids else frozenset(self.board.places())

    @cached_property
    def items(self) -> dict[int, list[Item]]:
        """What stands in each cell, clues first."""
        found: dict[int, list[Item]] = {}
        for cell, item in self._items():
            others = found.setdefault(cell, [])
            # An answer that only repeats the clue in its cell is not written again.
            if not (item.glyph == "plain" and item.layer.is_answer and any(_repeats(item, old) for old in others)):
                others.append(item)
        return found

    def _items(self) -> Iterator[tuple[int, Item]]:
        for layer in self.of_kind("figures"):
            yield from ((cell, Item("figure", "", rows, layer, True)) for cell, rows in layer.entries.values())
        for layer in sorted(self.of_kind(*_IN_CELLS), key=lambda layer: layer.is_answer):
            for cell, token in () if layer.style.glyph == "spiral" else layer.entries.items():
                glyph = "plain" if layer.glyph(token) == "areas" else layer.glyph(token)
                yield cell, Item(glyph, _text(layer, glyph, token), token, layer, cell in layer.printed)
        for layer in self.layers if self.view.whole else ():
            if layer.is_answer and (blank := layer.style.tokens.get(EMPTY)):
                empty = self.ruled - self.board.blocks - layer.entries.keys() - layer.barred
                yield from ((cell, Item(blank, "", EMPTY, layer, False)) for cell in empty)
        answers = [
            layer for layer in self.layers if layer.is_answer and layer.kind.name in (*_IN_CELLS, "lines", "arrows")
        ]
        for cell in sorted({cell for layer in answers for cell in layer.barred}):
            barring = [layer for layer in answers if cell in layer.barred]
            # A cross that holds for some layers only says which.
            for layer in barring[:1] if len(barring) == len(answers) else barring:
                glyph = layer.style.tokens.get(EMPTY, "cross")
                text = layer.name if glyph == "cross" and len(barring) < len(answers) else ""
                yield cell, Item(glyph, text, EMPTY, layer, True)

    def borders(self, labels: Entries) -> list[tuple[int, int]]:
        """Each side of a labelled cell at which the label ends, once, as the cell and the position beyond."""
        return [
            (cell, cell + step)
            for cell, label in labels.items()
            for step in self.board.steps(cell).values()
            if labels.get(cell + step) != label and (step > 0 or cell + step not in labels)
        ]

    def cuts(self) -> list[tuple[int, int]]:
        """The walls that a solver draws: around parts, and between the areas of equal numbers."""
        found = [side for layer in self.of_kind("parts") for side in self.borders(layer.entries)]
        for layer in (layer for layer in self.layers if layer.style.glyph == "areas"):
            # Printed numbers alone get no walls: they would give a part of the answer away.
            if layer.entries.keys() - layer.printed:
                found += [side for side in self.borders(layer.entries) if side[1] in layer.entries]
        return found

    def walls(self) -> list[tuple[int, int]]:
        """The printed walls: the frame, sub-grids, regions, spirals and single walls."""
        found = [side for cells in self.grids or [self.ruled] for side in self.borders(dict.fromkeys(cells, 1))]
        for layer in self.layers:
            if layer.kind.name == "regions":
                found += self.borders({cell: label for cell, label in layer.entries.items() if cell in self.ruled})
            elif layer.style.glyph == "wall":
                found += sorted(set(layer.entries.values()) - set(layer.dots()))
            elif layer.style.glyph == "spiral":
                found += [side for side in self.borders(layer.entries) if not consecutive(layer.entries, *side)]
        return list(dict.fromkeys((min(side), max(side)) if side[1] in self.board else side for side in found))


def consecutive(numbers: Entries, first: int, second: int) -> bool:
    tokens = numbers.get(first, "?"), numbers.get(second, "?")
    return "?" not in tokens and abs(int(tokens[0]) - int(tokens[1])) == 1


def _repeats(item: Item, other: Item) -> bool:
    return other.text == item.text and other.layer.kind.name == item.layer.kind.name and not other.layer.is_answer


def _text(layer: Layer, glyph: str, token: str) -> str:
    if layer.kind.name in ("marks", "blocks") or glyph == "planet":
        return ""
    return token if layer.kind.name != "symbols" or glyph == "plain" or (token == "?" and glyph == "arrow") else ""


def _told_apart(layers: list[Layer], has_grids: bool) -> list[Layer]:
    for kinds, glyphs in _ALIKE:
        group = [layer for kind in kinds for layer in layers if layer.kind.name == kind]
        taken = {
            "plain" if glyph == "areas" else glyph
            for layer in group
            for glyph in (layer.style.glyph, *layer.style.tokens.values())
        }
        unstyled = [layer for layer in group if not layer.style.glyph and "#" not in layer.style.tokens]
        # On a sheet, a clue's place outside the grids tells it from the answers.
        spare = [glyphs[0]] * 2 if has_grids and "digits" in kinds else []
        spare += [glyph for glyph in glyphs if glyph not in taken and glyph not in spare] or glyphs
        for index, layer in enumerate(unstyled):
            rivals = [other for other in group if other is not layer and other.is_answer == layer.is_answer]
            noted = any(other in unstyled for other in rivals) or (index > 0 and "marks" in kinds)
            styled = replace(layer, style=replace(layer.style, glyph=spare[index % len(spare)]), needs_note=noted)
            layers = [styled if known is layer else known for known in layers]
    return layers


def _boxes(board: Board) -> Entries:
    side = math.isqrt(board.rows)
    if not side * side == board.rows == board.cols:
        return {}
    return {cell: f"{(cell // ROW - 1) // side},{(cell % ROW - 1) // side}" for cell in board.places()}


def _spiral(board: Board) -> Entries:
    numbers: Entries = {}
    cell, steps = cell_at(1, 1), [1, ROW, -1, -ROW]
    for number in range(1, board.rows * board.cols + 1):
        numbers[cell] = str(number)
        if cell + steps[0] not in board or cell + steps[0] in numbers:
            steps = steps[1:] + steps[:1]
        cell += steps[0]
    return numbers


# What a layer with such a glyph shows when the instance leaves it out.
_IMPLIED = {"boxes": _boxes, "spiral": _spiral}
