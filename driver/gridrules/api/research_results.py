"""What the comparisons and `infer` return. A size is (rows, cols), or None in a genre without a board."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gridrules.analysis.compare.verdicts import UNKNOWN, BoardRelation, RuleVerdict, SkippedBoard
from gridrules.api.puzzle import Puzzle
from gridrules.api.results import Result, Solution
from gridrules.base.errors import InputError
from gridrules.base.records import OPTIONAL
from gridrules.model.instance import Instance, Size, resized

if TYPE_CHECKING:
    from gridrules.render.pictures.picture import Picture

# Each witness with its puzzle, by caption.
Witnesses = dict[str, tuple[Puzzle, Solution]]


def _drawn(witnesses: Witnesses) -> "Picture":
    from gridrules.render.pictures.drawing import draw
    from gridrules.render.pictures.picture import side_by_side

    if not witnesses:
        raise InputError("there is no witness to draw")
    return side_by_side([draw(*witness) for witness in witnesses.values()], list(witnesses))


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

    def _picture(self) -> "Picture":
        return _drawn(self._witnesses())


@dataclass(frozen=True, kw_only=True)
class ImpliedResult(Result):
    """The status is `complete` once every rule has its verdict."""

    rules: tuple[RuleVerdict, ...] = ()
    skipped: tuple[SkippedBoard, ...] = ()
    empty_layers: tuple[str, ...] = ()

    def _witnesses(self) -> Witnesses:
        found = {}
        for verdict in self.rules:
            if verdict.witness is not None:
                puzzle = Puzzle(resized(self._instance, verdict.witness_size))
                name = verdict.rule if verdict.index is None else f"{verdict.rule} ({verdict.index})"
                found[f"all but {name}"] = puzzle, verdict.witness
        return found

    def _picture(self) -> "Picture":
        return _drawn(self._witnesses())


@dataclass(frozen=True, kw_only=True)
class InferResult(Result):
    """Candidates are indices into `rules`. `obeyed` are those that the instance's `solution` obeys, if it has one."""

    subsets: tuple[tuple[int, ...], ...] = ()
    complete: bool = False
    undecided: tuple[tuple[int, ...], ...] = ()
    obeyed: tuple[int, ...] | None = field(default=None, metadata=OPTIONAL)
