"""The boards on which a comparison is made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from gridrules.analysis.compare.clue_space import ClueSpace
from gridrules.analysis.compare.difference import Difference, Side
from gridrules.analysis.compare.ground import Ground
from gridrules.analysis.compare.idling import empty_layers
from gridrules.analysis.compare.verdicts import SkippedBoard
from gridrules.base.budget import Budget
from gridrules.base.errors import InputError, RuleError, located
from gridrules.base.json_text import Json, named
from gridrules.engine.tasks import Fields
from gridrules.model.instance import Instance, Size, resized
from gridrules.model.problem import Problem, size_of
from gridrules.model.validation import validate


@dataclass
class Boards:
    """The instances, ground on their own board or on every board up to a size, the smallest first."""

    budget: Budget
    instances: list[Instance]
    up_to: int | None
    all_clues: bool = False
    most: int | None = None
    skipped: tuple[SkippedBoard, ...] = ()
    empty_layers: tuple[str, ...] = ()
    # Of the board that is being compared.
    space: ClueSpace = field(init=False)
    # The widest range of each free layer on any board so far.
    ranges: dict[str, str] = field(default_factory=dict)

    def __iter__(self) -> Iterator[list[Ground]]:
        if self.up_to is None:
            yield self.ground(None)
            return
        sides = range(1, self.up_to + 1)
        sizes = sorted(((rows, cols) for rows in sides for cols in sides), key=lambda size: size[0] * size[1])
        for size in sizes:
            try:
                grounds = self.ground(size)
            except RuleError:
                raise
            except InputError as error:
                self.skipped += (SkippedBoard(size, str(error)),)
            else:
                yield grounds
        if len(self.skipped) == len(sizes):
            raise InputError(f"{self.skipped[-1].reason} (no board up to {self.up_to}×{self.up_to} fits)")

    def ground(self, size: Size | None) -> list[Ground]:
        problems = []
        for instance in self.instances:
            with located(instance.origin):
                problems.append(validate(resized(self._resizable(instance) if size else instance, size)))
        if self.all_clues:
            problems = [replace(problem, given={}) for problem in problems]
        self.space = ClueSpace(problems if self.all_clues else [], self.budget, self.most)
        grounds = []
        for problem in problems:
            with located(problem.instance.origin):
                grounds.append(self.space.ground(problem))
        self.ranges |= self.space.ranges
        empty = (name for problem in problems for name in empty_layers(problem) if name not in self.space.layers)
        self.empty_layers = tuple(dict.fromkeys(empty))
        return grounds

    def _resizable(self, instance: Instance) -> Instance:
        """Under all clues, an instance's own are just one of the placements, and would fit no other board."""
        data = named(instance.data)
        if not (self.all_clues and isinstance(data, dict) and "rows" in data and "cols" in data):
            return instance
        problem = validate(instance)
        bare = replace(ClueSpace([problem], self.budget, self.most).bare(problem), given={})
        return replace(instance, data=bare.to_json())

    def fields(self) -> Fields:
        ranges = {"clue_ranges": dict(self.ranges)} if self.all_clues else {}
        return {"skipped": self.skipped, "empty_layers": self.empty_layers} | ranges

    def difference(self, first: Side, second: Side) -> Difference:
        return Difference(first, second, self.space.acceptable(second.ground.problem))

    def witness(self, search: Difference) -> tuple[Json, Json]:
        """The solution that a search found, and under all clues the fewest clues that go with any."""
        ground = search.first.ground
        search.shrink(self.space.entry_atoms(ground))
        assert search.witness is not None
        clues = self.space.write(self.space.clues(ground, search.witness_atoms), ground.problem.board)
        return ground.problem.write(search.witness), clues if self.all_clues else None


def require_alike(problems: Sequence[Problem]) -> None:
    a, b = problems[0], problems[-1]

    def board(problem: Problem) -> str:
        return "{}×{}".format(*size) if (size := size_of(problem)) else "no board"

    def answer(problem: Problem) -> str:
        return ", ".join(f"{name} ({kind.name})" for name, kind in sorted(problem.answers.items()))

    for what, describe in (("size", board), ("answer layers", answer)):
        if describe(a) != describe(b):
            sides = f"{a.instance.origin} has {describe(a)}, but {b.instance.origin} has {describe(b)}"
            raise InputError(f"both sides need the same {what}: {sides}")
