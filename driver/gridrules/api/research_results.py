"""What the comparisons and `infer` return. A size is (rows, cols), or None in a genre without a board."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any

from gridrules.analysis.compare.verdicts import UNKNOWN, BoardRelation, RuleVerdict, SkippedBoard
from gridrules.api.puzzle import Puzzle
from gridrules.api.results import Result, Solution
from gridrules.base.errors import InputError
from gridrules.base.json_text import Json, named
from gridrules.base.records import OPTIONAL
from gridrules.model.instance import Instance, Size, resized
from gridrules.render.views import Panel, plain_view

# Each witness with its puzzle, by caption.
Witnesses = dict[str, tuple[Puzzle, Solution]]


def _clued(instance: Instance, size: Size | None, clues: Json, free: Collection[str] | None) -> Puzzle:
    """The puzzle on a board. Under all clues, it has those of `clues` that it knows in place of its free layers."""
    if free is None:
        return Puzzle(resized(instance, size))
    data = {key: value for key, value in named(instance.data).items() if key not in ("given", "solution", "expect")}
    kept = {name: layer for name, layer in (named(data.get("clues")) or {}).items() if name not in free}
    bare = Puzzle(resized(replace(instance, data=data | {"clues": kept}), size))
    known = bare._problem.composition.with_role("clue")
    return bare.replace(clues=kept | {name: layer for name, layer in clues.items() if name in known})


def _witness_panels(witnesses: Witnesses) -> list[Panel]:
    if not witnesses:
        raise InputError("there is no witness to draw")
    return [
        (puzzle._problem, replace(plain_view(puzzle._problem, solution, caption=caption), whole=True))
        for caption, (puzzle, solution) in witnesses.items()
    ]


@dataclass(frozen=True, kw_only=True)
class CompareResult(Result):
    """`relation` says what A is to B on `boards` together. Each witness is from the smallest board that has one."""

    relation: str = UNKNOWN
    only_a: Solution | None = None
    only_b: Solution | None = None
    only_a_size: Size | None = None
    only_b_size: Size | None = None
    # Under all clues: the clues of each witness, and in words which were tried in each layer.
    only_a_clues: dict[str, Any] | None = field(default=None, metadata=OPTIONAL)
    only_b_clues: dict[str, Any] | None = field(default=None, metadata=OPTIONAL)
    clue_ranges: dict[str, str] | None = field(default=None, metadata=OPTIONAL)
    boards: tuple[BoardRelation, ...] = ()
    skipped: tuple[SkippedBoard, ...] = ()
    empty_layers: tuple[str, ...] = ()
    _other: Instance = field(repr=False, compare=False)
    _notebook = "picture"

    @property
    def puzzle(self) -> Puzzle:
        """A, on the last board that was compared."""
        return _clued(self._instance, self.boards[-1].size if self.boards else None, {}, self.clue_ranges)

    def _witnesses(self) -> Witnesses:
        sides = {
            "only A": (self._instance, self._other, self.only_a, self.only_a_size, self.only_a_clues),
            "only B": (self._other, self._instance, self.only_b, self.only_b_size, self.only_b_clues),
        }
        found = {}
        for caption, (own, other, solution, size, clues) in sides.items():
            if solution is not None:
                found[caption] = _clued(own, size, clues, self.clue_ranges), solution
                if set(clues or ()) - set(found[caption][0]._problem.clues):
                    found[f"{caption}, with the other's clues"] = _clued(other, size, clues, self.clue_ranges), solution
        return found

    def _panels(self, most: int | None = None) -> list[Panel]:
        return _witness_panels(self._witnesses())


@dataclass(frozen=True, kw_only=True)
class ImpliedResult(Result):
    """The status is `complete` once every rule has its verdict."""

    rules: tuple[RuleVerdict, ...] = ()
    clue_ranges: dict[str, str] | None = field(default=None, metadata=OPTIONAL)
    skipped: tuple[SkippedBoard, ...] = ()
    empty_layers: tuple[str, ...] = ()
    _notebook = "picture"

    def _witnesses(self) -> Witnesses:
        found = {}
        for verdict in self.rules:
            if verdict.witness is not None:
                puzzle = _clued(self._instance, verdict.witness_size, verdict.witness_clues, self.clue_ranges)
                name = verdict.rule if verdict.index is None else f"{verdict.rule} ({verdict.index})"
                found[f"all but {name}"] = puzzle, verdict.witness
        return found

    def _panels(self, most: int | None = None) -> list[Panel]:
        return _witness_panels(self._witnesses())


@dataclass(frozen=True, kw_only=True)
class InferResult(Result):
    """Candidates are indices into `rules`. `obeyed` are those that the instance's `solution` obeys, if it has one."""

    subsets: tuple[tuple[int, ...], ...] = ()
    complete: bool = False
    undecided: tuple[tuple[int, ...], ...] = ()
    obeyed: tuple[int, ...] | None = field(default=None, metadata=OPTIONAL)
