"""What becomes of a puzzle without some of its clues."""

from collections.abc import Collection, Sequence
from functools import cached_property

from gridrules.base.budget import Budget
from gridrules.base.errors import InputError, RuleError
from gridrules.compose.plan import Mode, Plan
from gridrules.engine import search
from gridrules.engine.switches import SwitchedSession, can_switch
from gridrules.link.program import link
from gridrules.model.clues import Clue, without
from gridrules.model.problem import Layers, Problem

# These stand in for a definition, and only while its clues are facts.
_QUICK_FORMS = frozenset({"shortcut", "lazy", "reduction"})
# With most clues on from its start, a search for other solutions does not derive the whole board anew for each clue.
_ROUNDS = 7
_MANY_CLUES = 100


def _quick_forms(problem: Problem, mode: Mode) -> set[object]:
    steps = Plan(problem.composition, problem.situation, mode).steps.values()
    return {(step.node, name) for step in steps for name in step.sections & step.node.file.sections & _QUICK_FORMS}


def solutions_or_none(
    problem: Problem, budget: Budget, limit: int, conflicts: int | None = None
) -> list[Layers] | None:
    """None where the rules reject the clues. Raises Undecided."""
    try:
        return search.find(problem, budget, limit, conflicts=conflicts)
    except RuleError:
        raise
    except InputError:
        return None


class Trials:
    """One grounding with a switch on each clue, or one for each trial where switches would cost a quick form.

    Taking a clue away does not always loosen a puzzle: where all dots are given, it may also lose the solution.
    """

    def __init__(self, problem: Problem, budget: Budget, clues: Sequence[Clue]) -> None:
        self.problem, self.budget, self.clues = problem, budget, clues
        self.session: SwitchedSession | None = None
        if clues and all(can_switch(problem, clue) for clue in clues):
            opened = Mode(open=frozenset(clue.layer for clue in clues))
            if _quick_forms(problem, Mode(lazy=True, reduction=True)) <= _quick_forms(problem, opened):
                self.session = SwitchedSession(problem, budget, clues=clues)

    def has_solution(self, dropped: Collection[Clue], conflicts: int | None = None) -> bool | None:
        """None where the rules reject the clues that are left. Raises Undecided."""
        if self.session and self.session.allows(self.session.all_but(dropped), conflicts):
            return True
        # Among switches, clues that are rejected look like clues without a solution.
        if self.session and not self._may_reject:
            return False
        found = solutions_or_none(without(self.problem, dropped), self.budget, 1, conflicts)
        return None if found is None else bool(found)

    @cached_property
    def _may_reject(self) -> bool:
        return bool(link(self.problem.composition, self.problem.situation, search.EXACT).rejections)


class UniquenessTrials(Trials):
    """Of a puzzle that has just this solution."""

    def __init__(self, problem: Problem, budget: Budget, clues: Sequence[Clue], solution: Layers) -> None:
        super().__init__(problem, budget, clues)
        self.solution = solution
        self._harmless: frozenset[Clue] = frozenset()
        if self.session:
            pinned = self.session.pinned(solution)
            assert pinned is not None, "the puzzle has this solution"
            self._same = self.session.conjunction(pinned)

    def stays_unique(self, dropped: Collection[Clue], conflicts: int | None = None) -> bool:
        """Raises Undecided."""
        if self.session is None:
            found = solutions_or_none(without(self.problem, dropped), self.budget, 2, conflicts) or []
            return list(map(self.problem.write, found)) == [self.problem.write(self.solution)]
        switches = self.session.all_but(dropped)
        # Only a clue, and never a given cell, can take the solution with it.
        clues = frozenset(clue for clue in dropped if not clue.given)
        if clues != self._harmless and not self.session.allows([*switches, self._same], conflicts):
            return False
        self._harmless = clues
        return not self.session.allows([*switches, -self._same], conflicts)

    def spare(self) -> list[Clue]:
        """The clues of which any one could go."""
        if self.session is None:
            return [clue for clue in self.clues if self.stays_unique({clue})]
        harmless = self.session.each_droppable([self._same])
        needed = self.session.each_droppable([-self._same], _ROUNDS if len(self.clues) > _MANY_CLUES else 1)
        return [clue for clue in self.clues if clue in harmless and clue not in needed]
