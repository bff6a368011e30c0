"""The candidates for each open clue layer, as the facts that encodings/setter/open-clues.lp chooses from."""

import math
from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement
from random import Random
from typing import Any

from gridrules.analysis.generate.recipe import Treatment
from gridrules.base.limits import MAX_NUMBER
from gridrules.base.paths import bundled_folder
from gridrules.board.board import ROW, SQUARE_STEPS, Board
from gridrules.compose.nodes import Layer
from gridrules.engine.facts import atom_text
from gridrules.kinds.base import Args, DataKind, string_term
from gridrules.kinds.outside import Outside
from gridrules.link.scopes import placeholders
from gridrules.link.sink import Ref, Sink, positive, tuple_term
from gridrules.model.problem import Problem

_REGION_SIZES = range(3, 8)
_RING = 8


def bridge(layer: Layer, chosen_here: bool) -> list[str]:
    """Statements that give the layer its atoms, and the arity 1 that tells where a clue is."""
    sink = Sink()
    for arity in layer.kind.shapes if chosen_here else ():
        names = placeholders(arity)
        sink.rule(Ref(layer.predicate, names), positive(Ref("_clue", (string_term(layer.name), tuple_term(names)))))
    if layer.kind.occupied:
        names = placeholders(2)
        sink.rule(Ref(layer.predicate, names[:1]), positive(Ref(layer.predicate, names)))
    return [line.text for line in sink.lines]


def choices_text() -> str:
    return (bundled_folder("encodings") / "setter" / "open-clues.lp").read_text(encoding="utf-8")


class Opener:
    """`wanted` collects a random partition for each layer of regions, which the solver may then bend."""

    def __init__(self, problem: Problem, random: Random) -> None:
        self.problem, self.board, self.random = problem, problem.board, random
        self.cells = [cell for cell in self.board.places() if cell not in self.board.blocks]
        self.wanted: dict[str, set[Args]] = {}

    def facts(self, layer: Layer, treatment: Treatment) -> Iterator[str]:
        kind, name = self.problem.kind(layer.name), string_term(layer.name)
        for predicate, *args in self._candidates(layer.name, kind, treatment):
            yield atom_text(predicate, tuple(args) if predicate == "_beside" else (name, *args)) + "."

    def _candidates(self, name: str, kind: DataKind, treatment: Treatment) -> Iterator[tuple[Any, ...]]:
        taken = self.problem.clues.get(name, {})
        if kind.name == "regions":
            yield from self._regions(name, treatment)
        elif kind.name == "labels":
            yield from (("_label", cell) for cell in self.cells if cell not in taken)
        elif isinstance(kind, Outside) and kind.name == "sequences":
            length = self.board.rows if kind.side in ("top", "bottom") else self.board.cols
            yield from (("_value", value) for value in self._values(kind, treatment, length) if value > 0)
            yield from (("_sequence", slot, (length + 1) // 2) for slot in self._slots(kind) if slot not in taken)
        elif kind.name == "points":
            for index, point in enumerate(self._points(kind)):
                yield "_gives", index, 0, tuple_term(point)
        else:
            tokens = self._tokens(kind, treatment)
            for slot in self._slots(kind):
                for index, token in enumerate(tokens if slot not in taken else ()):
                    yield from (("_gives", slot, index, tuple_term(args)) for args in kind.atoms(slot, token))

    def _slots(self, kind: DataKind) -> list[int]:
        if isinstance(kind, Outside):
            return self.board.outside(kind.side)
        if kind.name == "corners":
            return [cell for cell in self.board.places() if cell + ROW + 1 in self.board]
        return list(self.board.places()) if "on-blocks" in kind.options else self.cells

    def _points(self, kind: DataKind) -> list[tuple[int, int]]:
        offsets = {"center": (0,), "edge": (1, ROW), "corner": (ROW + 1,)}
        steps = [step for sort in kind.options or offsets for step in offsets[sort]]
        return [(cell, cell + step) for cell in self.board.places() for step in steps if cell + step in self.board]

    def _values(self, kind: DataKind, treatment: Treatment, most: int) -> list[int]:
        kinds = next(layer.kinds for layer in self.problem.composition.layers.values() if layer.kind is kind)
        low, high = max(each.low for each in kinds), min(each.high for each in kinds)
        values = treatment.values or range(max(low, -most), (high if high < MAX_NUMBER else most) + 1)
        return [value for value in values if low <= value <= high]

    def _tokens(self, kind: DataKind, treatment: Treatment) -> list[Any]:
        longest = max(self.board.rows, self.board.cols)
        if kind.name in ("marks", "blocks"):
            return ["#"]
        if kind.name == "symbols":
            return list(kind.words)
        if kind.name == "flags":
            parts = kind.words[:-1]
            sets = (chosen for size in range(1, len(parts) + 1) for chosen in combinations(parts, size))
            return [kind.words[-1], *map(",".join, sets)]
        if kind.name == "letters":
            return sorted(self.board.symbols) or list("ABCDE")
        if kind.name == "clusters":
            return ["0", *_clusters(max(self._values(kind, treatment, _RING)))]
        if kind.name == "pointers":
            return [f"{value},{way}" for value in self._values(kind, treatment, longest // 2) for way in SQUARE_STEPS]
        if isinstance(kind, Outside):
            return self._values(kind, treatment, longest)
        return [
            str(value) for value in self._values(kind, treatment, max(_RING, self.board.rows + self.board.cols - 1))
        ]

    def _regions(self, name: str, treatment: Treatment) -> Iterator[tuple[Any, ...]]:
        sizes, exact = treatment.values or _REGION_SIZES, treatment.has("one-a-row")
        number = self.board.rows if exact else round(len(self.cells) / ((sizes[0] + sizes[-1]) / 2))
        seeds = _spread(self.cells, max(1, number), self.random)
        owners = _grow(seeds, self.board, self.random)
        self.wanted[name] = {(cell, seed) for cell, seed in owners.items()}
        spare = [] if exact else _spread(self.cells, len(seeds) // 2, self.random)
        reach = math.isqrt(max(sizes[-1] * (not exact), len(self.cells) // len(seeds))) + 1
        for seed in dict.fromkeys([*seeds, *spare]):
            near = (cell for cell in self.cells if _distance(cell, seed) <= reach or owners.get(cell) == seed)
            yield from (("_claim", cell, seed) for cell in near)
        yield from (("_claim", cell, cell) for cell in self.cells if cell not in owners)
        yield from (("_beside", cell, near) for cell in self.cells for near in self.board.neighbours(cell))
        yield "_sizes", min(sizes[0], len(self.cells)), len(self.cells) if exact else sizes[-1]
        yield from [("_all_seeds",)] * exact + [("_boxy",)] * treatment.has("rectangles")


def _clusters(total: int) -> Iterator[str]:
    """Groups on a ring, with a gap after each of several."""
    for groups in range(1, _RING // 2 + 1):
        for sizes in combinations_with_replacement(range(1, total + 1), groups):
            if sum(sizes) + groups * (groups > 1) <= total:
                yield ",".join(map(str, sizes))


def _distance(first: int, second: int) -> int:
    return abs(first // ROW - second // ROW) + abs(first % ROW - second % ROW)


def _spread(cells: list[int], number: int, random: Random) -> list[int]:
    """Random cells that keep apart: each is the loneliest of a few tries."""
    chosen: list[int] = []
    for _ in range(min(number, len(cells))):
        tries = random.choices([cell for cell in cells if cell not in chosen], k=4)
        chosen.append(max(tries, key=lambda cell: min((_distance(cell, seed) for seed in chosen), default=0)))
    return chosen


def _grow(seeds: list[int], board: Board, random: Random) -> dict[int, int]:
    """The seeds take a random neighbour in turn, until no cell is left in reach."""
    owners = {seed: seed for seed in seeds}
    members = {seed: [seed] for seed in seeds}
    while members:
        for seed, cells in list(members.items()):
            free = [near for cell in cells for near in board.neighbours(cell) if near not in owners]
            if free := [cell for cell in free if cell not in board.blocks]:
                cells.append(random.choice(free))
                owners[cells[-1]] = seed
            else:
                del members[seed]
    return owners
