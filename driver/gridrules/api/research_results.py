"""What the comparisons and `infer` return. A size is (rows, cols), or None in a genre without a board."""

from dataclasses import dataclass, field, replace

from gridrules.analysis.compare.verdicts import UNKNOWN, BoardRelation, RuleVerdict, SkippedBoard
from gridrules.api.puzzle import Puzzle
from gridrules.api.results import Result, Solution
from gridrules.base.errors import InputError
from gridrules.base.records import OPTIONAL
from gridrules.model.instance import Instance, Size, resized
from gridrules.render.views import Panel, plain_view

# Each witness with its puzzle, by caption.
Witnesses = dict[str, tuple[Puzzle, Solution]]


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
    boards: tuple[BoardRelation, ...] = ()
    skipped: tuple[SkippedBoard, ...] = ()
    empty_layers: tuple[str, ...] = ()
    _other: Instance = field(repr=False, compare=False)
    _notebook = "picture"

    @property
    def puzzle(self) -> Puzzle:
        """A, on the last board that was compared."""
        return Puzzle(resized(self._instance, self.boards[-1].size if self.boards else None))

    def _witnesses(self) -> Witnesses:
        sides = {
            "only A": (self._instance, self.only_a, self.only_a_size),
            "only B": (self._other, self.only_b, self.only_b_size),
        }
        return {
            caption: (Puzzle(resized(instance, size)), solution)
            for caption, (instance, solution, size) in sides.items()
            if solution is not None
        }

    def _panels(self, most: int | None = None) -> list[Panel]:
        return _witness_panels(self._witnesses())


@dataclass(frozen=True, kw_only=True)
class ImpliedResult(Result):
    """The status is `complete` once every rule has its verdict."""

    rules: tuple[RuleVerdict, ...] = ()
    skipped: tuple[SkippedBoard, ...] = ()
    empty_layers: tuple[str, ...] = ()
    _notebook = "picture"

    def _witnesses(self) -> Witnesses:
        found = {}
        for verdict in self.rules:
            if verdict.witness is not None:
                puzzle = Puzzle(resized(self._instance, verdict.witness_size))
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
