"""Answer keys: the short text by which a contest checks a solution. A genre's `%@ key` line says which kind it has."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gridrules.base.errors import InputError, RuleError, counted, quote, suggestion
from gridrules.base.names import alphabetic
from gridrules.board.board import cell_at
from gridrules.language.model import KeyLine
from gridrules.model.problem import Layers, Problem
from gridrules.render.show.scene import point_position

Point = tuple[int, int]
_IN_CELLS = ("marks", "digits", "letters", "symbols", "arrows", "lines", "parts")
# The kinds of layer that each kind of key reads, in order. `marks` takes any number of answer layers.
_LAYER_KINDS: dict[str, list[tuple[str, ...]]] = {
    "turns": [("lines",)],
    "first-column": [_IN_CELLS],
    "contents": [("digits", "letters")],
    "owners": [("parts",), ("points",)],
    "marks": [_IN_CELLS],
}
_NOTHING = "X"


@dataclass(frozen=True)
class _Key:
    kind: str
    layers: tuple[str, ...]
    letters: tuple[str, ...]


def lettered_points(problem: Problem, layer: str) -> dict[Point, str]:
    """The letters that the key gives the points of a layer, in reading order; none if it does not read them."""
    key = _declared(problem)
    if key is None or key.kind != "owners" or key.layers[1] != layer:
        return {}
    points = sorted(problem.clues.get(layer, {}).values(), key=point_position)
    return {point: alphabetic(index) for index, point in enumerate(points)}


def _declared(problem: Problem) -> _Key | None:
    """The key of the genre, or else of the first entry of `rules` that has one."""
    for root in problem.composition.roots:
        if line := root.file.header.key:
            try:
                return _parse(line, problem)
            except InputError as error:
                raise RuleError(f"{root.file.place(line.line)}: %@ key: {error}") from None
    return None


def _parse(line: KeyLine, problem: Problem) -> _Key:
    kind, words = line.kind, line.layers
    if kind not in _LAYER_KINDS:
        raise InputError(f"unknown kind of key {quote(kind)}" + suggestion(kind, _LAYER_KINDS))
    wanted = _LAYER_KINDS[kind] * (max(len(words), 1) if kind == "marks" else 1)
    if len(words) != len(wanted):
        raise InputError(f"'{kind}' needs {counted(len(wanted), 'layer')} after it")
    names, letters = [], []
    for word, kinds in zip(words, wanted, strict=True):
        name, _, letter = word.partition("=")
        if len(letter) != (kind == "marks"):
            raise InputError(f"write {quote(word)} as {'LAYER=LETTER' if kind == 'marks' else 'the name of a layer'}")
        role = "clue" if kinds == ("points",) else "answer"
        layers = problem.composition.with_role(role)
        if name not in layers:
            raise InputError(f"there is no {role} layer {quote(name)}" + suggestion(name, layers))
        if layers[name].kind.name not in kinds:
            raise InputError(f"'{kind}' needs {' or '.join(kinds)}, but '{name}' has {layers[name].kind.name}")
        names.append(name)
        letters.append(letter)
    return _Key(kind, tuple(names), tuple(letters))


def _row_writer(key: _Key, problem: Problem, solution: Layers) -> Callable[[list[int]], str]:
    entries = solution[key.layers[0]]
    if key.kind == "first-column":
        return lambda cells: next((str(col % 10) for col, cell in enumerate(cells, 1) if cell in entries), _NOTHING)
    if key.kind == "contents":
        return lambda cells: "".join(entries.get(cell, "") for cell in cells) or _NOTHING
    if key.kind == "turns":
        straight = ("ns", "ew", "nesw", "e,w", "ne,sw", "se,nw")
        letters = {cell: "I" if exits in straight else "L" for cell, exits in entries.items()}
    elif key.kind == "owners":
        points = lettered_points(problem, key.layers[1])
        owners = {entries.get(point[0]): letter for point, letter in reversed(points.items())}
        letters = {cell: owners[part] for cell, part in entries.items() if part in owners}
    else:
        ranked = reversed(list(zip(key.layers, key.letters, strict=True)))
        letters = {cell: letter for name, letter in ranked for cell in solution[name]}
    return lambda cells: "".join(letters.get(cell, _NOTHING) for cell in cells)


class KeyWriter:
    """Refuses a puzzle without a key, and rows that it lacks, before any time is spent on solving."""

    def __init__(self, problem: Problem, rows: Iterable[int] | None) -> None:
        if (key := _declared(problem)) is None:
            raise InputError(f"{problem.composition.title} has no answer key; a genre declares one with `%@ key`")
        self.problem, self.key = problem, key
        self.rows = list(range(1, problem.board.rows + 1) if rows is None else rows)
        if not self.rows:
            raise InputError("a key needs at least one row")
        for row in self.rows:
            if type(row) is not int or not 1 <= row <= problem.board.rows:
                raise InputError(f"there is no row {quote(row)}: the board has rows 1 to {problem.board.rows}")

    def text(self, solution: Layers) -> str:
        write = _row_writer(self.key, self.problem, solution)
        lines = (write([cell_at(row, col) for col in range(1, self.problem.board.cols + 1)]) for row in self.rows)
        return ("" if self.key.kind == "first-column" else ", ").join(lines)
