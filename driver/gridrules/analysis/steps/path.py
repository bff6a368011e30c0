"""A solving path: rounds of deductions, with the easiest kind that finds anything in each."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from gridrules.analysis.steps.cases import Cases
from gridrules.analysis.steps.counting import counted_constraints
from gridrules.analysis.steps.forks import cheapest_fork
from gridrules.analysis.steps.grounding import Grounding
from gridrules.analysis.steps.knowledge import Argument, Knowledge, Level
from gridrules.analysis.steps.searching import Searches, forced_marks
from gridrules.analysis.steps.trials import cheapest_trials
from gridrules.engine.common import common_in, element_literals
from gridrules.engine.search import EXACT, FEW
from gridrules.engine.session import Session
from gridrules.model.problem import Layers


class Round(NamedTuple):
    """Marks that are found at one time, none of which needs another."""

    found: list[int]
    level: Level = Level.DIRECT
    cost: float = 1


def _sought(grounding: Grounding, solution: Layers) -> list[int]:
    """The marks of the common elements, if the puzzle asks for those."""
    if "ask" not in grounding.problem.head:
        return []
    elements = common_in(Session(grounding.problem, grounding.budget, EXACT, options=FEW), solution)
    return [literal for element in elements for literal in element_literals(grounding, element, solution)]


class Path:
    """`solutions` are the puzzle's only one, or two of them. `start` is taken as known, and `agreed` is to be found."""

    def __init__(self, grounding: Grounding, solutions: Sequence[Layers], start: Sequence[int] = ()) -> None:
        self.knowledge = Knowledge(grounding)
        self.knowledge.add_constraints(counted_constraints(self.knowledge))
        self.knowledge.learn((literal, None) for literal in (*grounding.given, *start))
        has_several = len(solutions) > 1 or "ask" in grounding.problem.head
        self.agreed = forced_marks(grounding, start) if has_several else grounding.literals_of(solutions[0])
        targets = [literal for atom in grounding.marks for literal in (atom, -atom) if literal in self.agreed]
        self._searches = Searches(self.knowledge, targets)
        self.sought = _sought(grounding, solutions[0])
        self._spare: list[Argument] = []
        self._hardest = 1.0

    @cached_property
    def _cases(self) -> Cases:
        return Cases(self.knowledge)

    def open_targets(self) -> list[int]:
        """The marks that may be forced, and have not been found."""
        return self._searches.open_targets()

    def has_arrived(self) -> bool:
        """Whether a Shooting Gallery's elements are found. Nothing else is of interest there."""
        return bool(self.sought) and all(self.knowledge.held[literal] for literal in self.sought)

    def rounds(self, highest: Level = Level.SEARCH) -> Iterator[Round]:
        """They end when all that is forced is found, or where a higher level would be needed."""
        knowledge = self.knowledge
        while self.open_targets() and not self.has_arrived():
            if found := knowledge.next_wave():
                yield Round(found)
                continue
            arguments = self._easiest(highest)
            if not arguments or arguments[0].level > highest:
                return
            found = knowledge.learn((literal, argument) for argument in arguments for literal in argument.found)
            self._hardest = max(self._hardest, arguments[0].cost)
            yield Round(found, arguments[0].level, arguments[0].cost)

    def _easiest(self, highest: Level) -> list[Argument]:
        if cases := sorted(self._cases.of_single_clues(), key=lambda case: case.cost):
            return [case for case in cases if case.cost < cases[0].cost + 1]
        self._spare = [trial for trial in self._spare if self.knowledge.is_open(trial.found[0])]
        # A trial from the last look stays valid. It will do if it is no harder than what the path has had.
        if not self._spare or self._spare[0].cost > self._hardest:
            trials = cheapest_trials(self.knowledge, self.open_targets(), highest)
            self._spare = sorted(trials, key=_ease)
        if self._spare and self._spare[0].level <= Level.SHORT_TRIAL:
            direct = [trial for trial in self._spare if trial.level == Level.DIRECT and trial.cost == 1]
            return direct or self._spare[:1]
        found = min(self._cases.of_patterns(), key=_ease, default=None) if highest >= Level.SHORT_TRIAL else None
        if found is None and highest >= Level.LONG_TRIAL:
            found = self._long_trial()
        if found is None and highest == Level.SEARCH:
            found = self._searches.cheapest()
        return [found] if found else []

    def _long_trial(self) -> Argument | None:
        if self._spare and self._spare[0].level == Level.LONG_TRIAL:
            return self._spare[0]
        fork = cheapest_fork(self.knowledge, self.open_targets())
        return min(filter(None, [*self._spare[:1], fork]), key=_ease, default=None)


def _ease(argument: Argument) -> tuple[Level, float, int]:
    return argument.level, argument.cost, len(argument.known)
