"""Minimal sets: the rules and clues that conflict, and those that a unique puzzle does not need."""

from collections.abc import Collection
from contextlib import closing
from itertools import islice

from gridrules.base.budget import Budget
from gridrules.compose.nodes import Unit
from gridrules.compose.plan import PLAIN, Mode
from gridrules.engine import search
from gridrules.engine.clue_sets import Clue, UniquenessTest, clues_of, solutions_or_none, without
from gridrules.engine.session import Session
from gridrules.link.program import link
from gridrules.model.problem import Layers, Problem

# These make the board that the clues stand on.
LAYOUT_KINDS = ("regions", "blocks", "grids")
# Dropping many clues at once is only worth a short search; single clues get an unlimited one.
_BULK_CONFLICTS = 5000


def removable_clues(problem: Problem) -> list[Clue]:
    return [clue for clue in clues_of(problem) if problem.kind(clue.layer).name not in LAYOUT_KINDS]


def _together(problem: Problem, clues: list[Clue]) -> list[list[Clue]]:
    """Equal labels only make sense together."""
    groups: dict[object, list[Clue]] = {}
    for clue in clues:
        labelled = problem.kind(clue.layer).name == "labels"
        groups.setdefault((clue.layer, problem.clues[clue.layer][clue.slot]) if labelled else clue, []).append(clue)
    return list(groups.values())


def _unsolvable(problem: Problem, budget: Budget, dropped: Collection[Clue], conflicts: int | None = None) -> bool:
    try:
        return solutions_or_none(without(problem, dropped), budget, 1, conflicts) == []
    except TimeoutError:
        return False


def conflicting_clues(problem: Problem, budget: Budget) -> list[Clue]:
    """Clues that leave no solution, while any one of them less would."""
    groups = _together(problem, removable_clues(problem))
    dropped: set[Clue] = set()
    size = len(groups)
    while size:
        before = len(groups)
        for chunk in [groups[start : start + size] for start in range(0, before, size)]:
            trial = dropped | {clue for group in chunk for clue in group}
            if _unsolvable(problem, budget, trial, _BULK_CONFLICTS if size > 1 else None):
                dropped, groups = trial, [group for group in groups if group not in chunk]
        # Taking a clue away can make another one needless, so the last pass must change nothing.
        size = min(size, len(groups)) // 2 or int(size > 1 or len(groups) < before)
    return [clue for group in groups for clue in group]


def culprits(problem: Problem, budget: Budget, conflict: list[Clue]) -> list[Clue]:
    """The clues without any one of which the whole puzzle was quickly found to have a solution."""
    found = []
    for group in _together(problem, conflict or removable_clues(problem)):
        try:
            found += group if solutions_or_none(without(problem, set(group)), budget, 1, _BULK_CONFLICTS) else []
        except TimeoutError:
            continue
    return found


def _count_up_to(problem: Problem, budget: Budget, relaxed: Collection[Unit], most: int) -> int:
    # Without a rule the answer may be no proper layer, so nothing is decoded.
    session = Session(problem, budget, Mode(relaxed=frozenset(relaxed)), options=search.FEW)
    with closing(session.models()) as models:
        return sum(1 for _ in islice(models, most))


def _units(problem: Problem) -> list[Unit]:
    restricting = link(problem.composition, problem.situation, PLAIN).units
    return [unit for unit in problem.composition.units.values() if unit in restricting]


def conflicting_rules(problem: Problem, budget: Budget) -> list[Unit]:
    """Rules that leave an unsolvable puzzle no solution, while any one of them less would."""
    relaxed: list[Unit] = []
    for unit in reversed(units := _units(problem)):
        if not _count_up_to(problem, budget, [*relaxed, unit], 1):
            relaxed.append(unit)
    # With every constraint gone, what is left is the choice of values that the genre offers.
    return [unit for unit in units if unit not in relaxed] or [problem.composition.units[problem.composition.roots[0]]]


def spare_clues(problem: Problem, budget: Budget, solution: Layers) -> list[Clue]:
    clues = removable_clues(problem)
    test = UniquenessTest(problem, budget, solution, clues)
    return [clue for clue in clues if test.stays_unique({clue})]


def spare_rules(problem: Problem, budget: Budget) -> list[Unit]:
    return [unit for unit in _units(problem) if _count_up_to(problem, budget, [unit], 2) == 1]
