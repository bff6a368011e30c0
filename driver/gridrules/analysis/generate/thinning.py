"""Take clues away while the puzzle stays unique."""

from collections.abc import Callable, Collection
from random import Random

from gridrules.analysis.generate.pattern import Pattern
from gridrules.analysis.generate.survey import is_unique
from gridrules.base.budget import Budget
from gridrules.board.sites import Site
from gridrules.engine.effort import Undecided
from gridrules.engine.trials import UniquenessTrials
from gridrules.kinds.data import UNTOLD
from gridrules.model.clues import Clue, bundles, with_clues, without
from gridrules.model.problem import Layers, Problem


def groups_of(problem: Problem, clues: list[Clue], pattern: Pattern, random: Random) -> list[set[Clue]]:
    """The clues that go together, in random order, but given cells first: the genre's own clues are worth more."""
    groups: dict[object, set[Clue]] = {}
    for bundle in bundles(problem, clues):
        clue = bundle[0]
        has_twins = len(bundle) == 1 and pattern.symmetry != "none"
        key = (clue.given, pattern.orbit(clue.slot)) if has_twins and isinstance(clue.slot, Site) else clue
        groups.setdefault(key, set()).update(bundle)
    shuffled = random.sample(list(groups.values()), len(groups))
    return sorted(shuffled, key=lambda group: not next(iter(group)).given)


def thin(
    problem: Problem,
    budget: Budget,
    solution: Layers,
    removable: list[Clue],
    pattern: Pattern,
    random: Random,
    effort: int,
    progress: Callable[[int], None],
    most: int | None = None,
    last: Collection[Clue] = (),
) -> tuple[Problem, bool]:
    """The thinned puzzle, and whether each clue that is left was shown to be needed within `effort` conflicts.

    No more than `most` clues go, and those in `last` are tried after the others.
    """
    trials = UniquenessTrials(problem, budget, removable, solution)
    dropped: set[Clue] = set()
    waiting = sorted(groups_of(problem, removable, pattern, random), key=lambda group: not group.isdisjoint(last))
    minimal = True
    # Taking a clue away does not always loosen a puzzle, so those that were needed are tried again after that.
    # Taking a given cell away always does.
    needed: list[set[Clue]] = []
    stale = 0
    while waiting or stale:
        if not waiting:
            waiting, needed, stale = needed[:stale], needed[stale:], 0
        group = waiting.pop(0)
        if most is not None and len(dropped | group) > most:
            minimal = False
            continue
        try:
            if trials.stays_unique(dropped | group, effort):
                dropped |= group
                stale = stale if all(clue.given for clue in group) else len(needed)
                progress(len(removable) - len(dropped))
            else:
                needed.append(group)
        except Undecided:
            minimal = False
    return without(problem, dropped), minimal


def hide(problem: Problem, budget: Budget, clues: list[Clue], random: Random, effort: int) -> Problem:
    """The puzzle with `?` in place of those clues whose value it does not need to stay unique."""
    for clue in random.sample(clues, len(clues)):
        entries = {**problem.clues[clue.layer], clue.slot: UNTOLD}
        looser = with_clues(problem, {**problem.clues, clue.layer: entries})
        if is_unique(looser, budget, effort):
            problem = looser
    return problem
