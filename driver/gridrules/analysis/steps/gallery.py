"""The way to the common element of a Shooting Gallery puzzle."""

from typing import NamedTuple

from gridrules.analysis.steps.deductions import Deductions
from gridrules.analysis.steps.grounding import Grounding
from gridrules.analysis.steps.knowledge import Level
from gridrules.analysis.steps.labels import LABELS
from gridrules.analysis.steps.path import Path
from gridrules.analysis.steps.rating import rating_of
from gridrules.base.budget import Budget
from gridrules.model.problem import Layers, Problem


class Way(NamedTuple):
    """`label` is the one that `rate` gives. `steps` is 0 where a search is needed, since none is run."""

    label: str
    steps: int


def way_to_element(problem: Problem, budget: Budget, solution: Layers) -> Way:
    path = Path(Grounding(problem, budget), [solution])
    deductions = Deductions(path)
    rounds = list(path.rounds(Level.LONG_TRIAL))
    if not path.has_arrived():
        return Way(LABELS[-1], 0)
    needed = deductions.needed([each for round_ in rounds for each in deductions.of_round(round_)])
    return Way(rating_of(rounds).label, len(needed))
