"""Minimal sets: the rules and clues that conflict, and the rules that a unique puzzle does not need."""

from contextlib import closing, suppress
from dataclasses import replace
from itertools import islice

from gridrules.analysis.leaving import is_indispensable, restricting_units
from gridrules.base.budget import Budget
from gridrules.base.errors import RuleError
from gridrules.compose.nodes import Unit
from gridrules.compose.plan import Mode
from gridrules.engine.effort import Undecided
from gridrules.engine.search import FEW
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


def conflicting_rules(problem: Problem, budget: Budget) -> list[Unit]:
    """Rules that leave an unsolvable puzzle no solution, while any one of them less would."""
    session, units = SwitchedSession(problem, budget, Mode(switched=True)), restricting_units(problem)
    dropped: list[Unit] = []
    for unit in reversed(units):
        if not session.allows(session.all_but([*dropped, unit])):
            dropped.append(unit)
    # With every constraint gone, what is left is the choice of values that the genre offers.
    whole = problem.composition.units[problem.composition.roots[0]]
    return [unit for unit in units if unit not in dropped] or [whole]


def _stays_unique(problem: Problem, budget: Budget, mode: Mode) -> bool:
    session = Session(problem, budget, mode, options=FEW)
    with closing(session.models()) as models:
        return len([session.decode(model) for model in islice(models, 2)]) == 1


def _is_spare(problem: Problem, budget: Budget, unit: Unit) -> bool:
    """A rule gets a grounding of its own: these searches are long, and much quicker without switches."""
    if problem.composition.is_repeated(unit):
        return True
    if is_indispensable(problem, unit):
        return False
    mode = Mode(relaxed=frozenset([unit]))
    # Keeping answers well formed slows the search too, so it waits for a model that does not decode.
    with suppress(RuleError):
        return _stays_unique(problem, budget, replace(mode, well_formed=False))
    return _stays_unique(problem, budget, mode)


def spare_rules(problem: Problem, budget: Budget) -> list[Unit]:
    """The rules of a unique puzzle without any one of which it is still a puzzle, and still unique."""
    return [unit for unit in restricting_units(problem) if _is_spare(problem, budget, unit)]
