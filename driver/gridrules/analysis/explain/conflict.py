"""Minimal sets: the rules and clues that conflict, and the rules that a unique puzzle does not need."""

from collections.abc import Collection
from contextlib import closing, suppress
from dataclasses import replace
from itertools import islice

from gridrules.base.budget import Budget
from gridrules.compose.nodes import Unit
from gridrules.compose.plan import PLAIN
from gridrules.engine.effort import Undecided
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
    """`units` are the rules that have a constraint."""

    def __init__(self, problem: Problem, budget: Budget) -> None:
        self.session = SwitchedSession(problem, budget, replace(PLAIN, switched=True))
        self.units = [unit for unit in self.session.rules if unit in self.session.program.units]

    def count_without(self, dropped: Collection[Unit], most: int) -> int:
        with closing(self.session.models(self.session.all_but(dropped))) as models:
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
    trials = _RuleTrials(problem, budget)
    return [unit for unit in trials.units if trials.count_without([unit], 2) == 1]
