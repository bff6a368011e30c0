"""What the comparisons and `infer` return. A size is (rows, cols), or None in a genre without a board."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from gridrules.errors import InputError
from gridrules.instance.files import Instance
from gridrules.instance.problem import Problem, named
from gridrules.puzzle import Puzzle
from gridrules.results import OPTIONAL, Result, Solution

if TYPE_CHECKING:
    from gridrules.pictures import Picture

Size = tuple[int, int]
# Each witness with its puzzle, by caption.
Witnesses = dict[str, tuple[Puzzle, Solution]]
UNKNOWN = "unknown"


def size_of(problem: Problem) -> Size | None:
    return (problem.board.rows, problem.board.cols) if problem.board.rows else None


def resized(instance: Instance, size: Size | None) -> Instance:
    if size is None or not isinstance(instance.data, dict):
        return instance
    return replace(instance, data=named(instance.data) | {"rows": size[0], "cols": size[1]})


def _drawn(witnesses: Witnesses) -> "Picture":
    from gridrules.pictures import draw, side_by_side

    if not witnesses:
        raise InputError("there is no witness to draw")
    return side_by_side([draw(*witness) for witness in witnesses.values()], list(witnesses))


@dataclass(frozen=True)
class SkippedBoard:
    size: Size
    reason: str


@dataclass(frozen=True)
class BoardRelation:
    """An implication is None where a limit left it open."""

    size: Size | None
    relation: str
    a_implies_b: bool | None
    b_implies_a: bool | None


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


@dataclass(frozen=True)
class RuleVerdict:
    """`index` is the rule's place in `rules`, and None for a rule of the genre. `implied` is None at a limit.

    The other rules imply it on the boards `shown_on`. `witness` obeys them and breaks it. A rule that is not implied
    has no witness if the others are no puzzle without it.
    """

    rule: str
    index: int | None
    sentence: str
    implied: bool | None = None
    shown_on: tuple[Size | None, ...] = ()
    witness: Solution | None = None
    witness_size: Size | None = None


@dataclass(frozen=True, kw_only=True)
class ImpliedResult(Result):
    """The status is `complete` once every rule has its verdict."""

    rules: tuple[RuleVerdict, ...] = ()
    skipped: tuple[SkippedBoard, ...] = ()

    def _witnesses(self) -> Witnesses:
        found = {}
        for verdict in self.rules:
            if verdict.witness is not None:
                puzzle = Puzzle(resized(self._instance, verdict.witness_size))
                found[f"all but {verdict.rule}" + f" ({verdict.index})" * (verdict.index is not None)] = (
                    puzzle,
                    verdict.witness,
                )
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
