"""One number and one word for a solving path."""

from collections.abc import Sequence
from math import log2
from typing import NamedTuple

from gridrules.analysis.steps.grounding import Grounding
from gridrules.analysis.steps.knowledge import Level
from gridrules.analysis.steps.labels import LABELS
from gridrules.analysis.steps.path import Path, Round
from gridrules.base.budget import Budget
from gridrules.model.problem import Layers, Problem


class Rating(NamedTuple):
    """The whole part of `difficulty` is the highest level, which `label` names. The rest rises with the effort."""

    difficulty: float
    label: str


def rating_of(rounds: Sequence[Round]) -> Rating:
    """The effort is the cost of all rounds, times the square of the greatest."""
    level, costs = max((each.level for each in rounds), default=Level.DIRECT), [each.cost for each in rounds] or [1]
    doublings = log2(sum(costs) * max(costs) ** 2)
    return Rating(round(level + doublings / (doublings + 10), 4), LABELS[level - 1])


def rated(problem: Problem, budget: Budget, solutions: Sequence[Layers]) -> Rating:
    return rating_of(list(Path(Grounding(problem, budget), solutions).rounds()))
