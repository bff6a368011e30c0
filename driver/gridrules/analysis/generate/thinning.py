"""Take clues away while the puzzle stays unique."""

from collections.abc import Callable
from random import Random

from gridrules.analysis.generate.pattern import Pattern, entry_spot
from gridrules.base.budget import Budget
from gridrules.engine.clue_sets import Clue, UniquenessTest, without
from gridrules.model.problem import Layers, Problem


def _groups(problem: Problem, clues: list[Clue], pattern: Pattern, random: Random) -> list[set[Clue]]:
    """The clues that go together, in random order, but given cells first: the genre's own clues are worth more."""
    groups: dict[object, set[Clue]] = {}
    for clue in clues:
        token = (problem.given if clue.given else problem.clues)[clue.layer][clue.slot]
        kind = problem.kind(clue.layer)
        spot = entry_spot(kind, clue.slot, token)
        if kind.name == "labels":
            key: object = clue.layer, token
        else:
            key = (clue.given, pattern.orbit(spot)) if spot and pattern.symmetry != "none" else clue
        groups.setdefault(key, set()).add(clue)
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
) -> tuple[Problem, bool]:
    """The thinned puzzle, and whether each clue that is left was shown to be needed within `effort` conflicts."""
    test = UniquenessTest(problem, budget, solution, removable, effort)
    dropped: set[Clue] = set()
    waiting = _groups(problem, removable, pattern, random)
    minimal = True
    # Taking a clue away does not always loosen a puzzle, so those that were needed are tried again after any change.
    needed: list[set[Clue]] = []
    stale = 0
    while waiting or stale:
        if not waiting:
            waiting, needed, stale = needed[:stale], needed[stale:], 0
        group = waiting.pop(0)
        try:
            if test.stays_unique(dropped | group):
                dropped |= group
                stale = len(needed)
                progress(len(removable) - len(dropped))
            else:
                needed.append(group)
        except TimeoutError:
            minimal = False
    return without(problem, dropped), minimal
