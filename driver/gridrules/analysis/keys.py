"""Answer keys: the short text by which a contest checks a solution. A genre's `%@ key` line says which kind it has."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gridrules.base.errors import InputError, RuleError, counted, quote, suggestion
from gridrules.board.sites import Site, cell_at, cell_of
from gridrules.language.model import KeyLine
from gridrules.model.lettering import lettered_points
from gridrules.model.problem import Layers, Problem

# What each kind of key reads, in order: its name, and the sorts of which the layer's predicate must have one.
_Wanted = tuple[str, list[tuple[str, ...]]]
_IN_CELLS: _Wanted = "a layer in cells", [("cell",)]
_LAYERS: dict[str, list[_Wanted]] = {
    "turns": [("lines", [("cell", "cell")])],
    "first-column": [_IN_CELLS],
    "contents": [("digits or letters", [("cell", "number"), ("cell", "letter")])],
    "owners": [("parts", [("cell", "mate")]), ("points", [("cell", "opposite")])],
    # It takes any number of answer layers.
    "marks": [_IN_CELLS],
}
_NOTHING = "X"


@dataclass(frozen=True)
class _Key:
    kind: str
    layers: tuple[str, ...]
    letters: tuple[str, ...]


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
    if kind not in _LAYERS:
        raise InputError(f"unknown kind of key {quote(kind)}" + suggestion(kind, _LAYERS))
    wanted = _LAYERS[kind] * (max(len(words), 1) if kind == "marks" else 1)
    if len(words) != len(wanted):
        raise InputError(f"'{kind}' needs {counted(len(wanted), 'layer')} after it")
    names, letters = [], []
    for word, (noun, sorts) in zip(words, wanted, strict=True):
        name, _, letter = word.partition("=")
        if len(letter) != (kind == "marks"):
            raise InputError(f"write {quote(word)} as {'LAYER=LETTER' if kind == 'marks' else 'the name of a layer'}")
        role = "clue" if noun == "points" else "answer"
        layers = problem.composition.with_role(role)
        if name not in layers:
            raise InputError(f"there is no {role} layer {quote(name)}" + suggestion(name, layers))
        if set(sorts).isdisjoint(layers[name].kind.shapes.values()):
            raise InputError(f"'{kind}' needs {noun}, but '{name}' has {layers[name].kind.name}")
        names.append(name)
        letters.append(letter)
    return _Key(kind, tuple(names), tuple(letters))


def _row_writer(key: _Key, problem: Problem, solution: Layers) -> Callable[[list[Site]], str]:
    entries = solution[key.layers[0]]
    if key.kind == "first-column":
        return lambda cells: next((str(col % 10) for col, cell in enumerate(cells, 1) if cell in entries), _NOTHING)
    if key.kind == "contents":
        return lambda cells: "".join(str(entries.get(cell, "")) for cell in cells) or _NOTHING
    if key.kind == "turns":
        straight = ("ns", "ew", "nesw", "e,w", "ne,sw", "se,nw")
        letters = {
            cell: "I" if problem.kind(key.layers[0]).spell(exits, problem.board) in straight else "L"
            for cell, exits in entries.items()
        }
    elif key.kind == "owners":
        points = lettered_points(problem, key.layers[1])
        owners = {entries.get(cell_of(point.id)): letter for point, letter in reversed(points.items())}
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
