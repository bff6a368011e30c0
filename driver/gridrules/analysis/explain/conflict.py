"""Minimal sets: the rules and clues that conflict, and the rules that a unique puzzle does not need."""

from collections.abc import Collection
from contextlib import closing, suppress
from itertools import islice

from gridrules.analysis.leaving import abandoned_layers, is_indispensable, restricting_units, without_rule
from gridrules.base.budget import Budget
from gridrules.compose.nodes import Unit
from gridrules.compose.plan import Mode
from gridrules.engine.effort import Undecided
from gridrules.engine.session import Session
from gridrules.engine.switches import SwitchedSession
from gridrules.engine.trials import Trials
from gridrules.model.clues import Clue, bundles
from gridrules.model.problem import Problem

# Dropping many clues at once is only worth a short search; single clues get an unlimited one.
_BULK_CONFLICTS = 5000


def conflicting_clues(trials: Trials) -> list[Clue]:
    """Clues that leave no solution, while any one of them less would."""
    groups = bundles(trials.problem, trials.clues)
    dropped: set[Clue] = set()
    size = len(groups)
    while size:
        before = len(groups)
        for chunk in [groups[start : start + size] for start in range(0, before, size)]:
            trial = dropped | {clue for group in chunk for clue in group}
            with suppress(Undecided):
                if trials.has_solution(trial, _BULK_CONFLICTS if size > 1 else None) is False:
                    dropped, groups = trial, [group for group in groups if group[0] not in trial]
        # Taking a clue away can make another one needless, so the last pass must change nothing.
        size = min(size, len(groups)) // 2 or int(size > 1 or len(groups) < before)
    return [clue for group in groups for clue in group]


def culprits(trials: Trials, conflict: list[Clue]) -> list[Clue]:
    """The clues without any one of which the whole puzzle was quickly found to have a solution."""
    found = []
    for group in bundles(trials.problem, conflict or trials.clues):
        with suppress(Undecided):
            if trials.has_solution(set(group), _BULK_CONFLICTS):
                found += group
    return found


class _RuleTrials:
    """`units` are the rules that have a constraint, or restrict what another rule chooses."""

    def __init__(self, problem: Problem, budget: Budget) -> None:
        self.session = SwitchedSession(problem, budget, Mode(switched=True))
        self.units = restricting_units(problem)

    def count_without(self, dropped: Collection[Unit], most: int) -> int:
        return _count(self.session, self.session.all_but(dropped), most)


def _count(session: Session, assumptions: list[int], most: int) -> int:
    with closing(session.models(assumptions)) as models:
        return sum(1 for _ in islice(models, most))


def conflicting_rules(problem: Problem, budget: Budget) -> list[Unit]:
    """Rules that leave an unsolvable puzzle no solution, while any one of them less would."""
    trials = _RuleTrials(problem, budget)
    dropped: list[Unit] = []
    for unit in reversed(trials.units):
        if not trials.count_without([*dropped, unit], 1):
            dropped.append(unit)
    # With every constraint gone, what is left is the choice of values that the genre offers.
    whole = problem.composition.units[problem.composition.roots[0]]
    return [unit for unit in trials.units if unit not in dropped] or [whole]


def spare_rules(problem: Problem, budget: Budget) -> list[Unit]:
    """The rules of a unique puzzle without any one of which it is still a puzzle, and still unique."""
    trials = _RuleTrials(problem, budget)

    def is_spare(unit: Unit) -> bool:
        if problem.composition.is_repeated(unit):
            return True
        if is_indispensable(problem, unit):
            return False
        # A switch would leave the rule's own layer free, where it should be gone.
        if abandoned_layers(problem, unit) & problem.answers.keys():
            return _count(Session(problem, budget, without_rule(unit)), [], 2) == 1
        return trials.count_without([unit], 2) == 1

    return list(filter(is_spare, trials.units))
