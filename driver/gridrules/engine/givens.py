"""Fix cells of a solution until no other solution is left."""

from collections.abc import Callable
from itertools import count

from gridrules.base.budget import Budget
from gridrules.engine import search
from gridrules.model.clues import Clue, with_given
from gridrules.model.problem import Layers, Problem

_TURNS_A_STEP = 3


def differences(problem: Problem, first: Layers, second: Layers) -> list[Clue]:
    """The slots that could be given to tell the first solution from the second."""
    found = []
    for name, kind in problem.givable.items():
        for slot in sorted({*first[name], *second[name]}):
            if first[name].get(slot) != second[name].get(slot) and kind.givable(slot, first[name], problem.board):
                found.append(Clue(name, slot, True))
    return found


def given_until_unique(
    problem: Problem, budget: Budget, solution: Layers, choose: Callable[[list[Clue]], list[Clue]]
) -> Problem | None:
    """`choose` picks among the differences to one rival at a time. None if it finds nothing to give."""
    written = problem.write(solution)
    for turn in count():
        rivals = [found for found in search.find(problem, budget) if problem.write(found) != written]
        if not rivals:
            break
        differing = differences(problem, solution, rivals[0])
        if not (chosen := choose(differing)):
            return None
        # Each turn grounds anew, so a puzzle that is far from unique gets more cells at a time.
        for _ in range(turn // _TURNS_A_STEP):
            chosen += choose([cell for cell in differing if cell not in chosen])
        problem = with_given(problem, solution, chosen)
    return problem
