"""One number and one word for a solving path."""

from collections.abc import Sequence
from math import log2
from typing import NamedTuple

from gridrules.analysis.steps.collecting import collecting_rarely
from gridrules.analysis.steps.findings import mark_site
from gridrules.analysis.steps.grounding import Grounding
from gridrules.analysis.steps.knowledge import Level
from gridrules.analysis.steps.labels import LABELS
from gridrules.analysis.steps.path import Path, Round
from gridrules.base.budget import Budget
from gridrules.board.sites import Site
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


@collecting_rarely()
def rated(problem: Problem, budget: Budget, solutions: Sequence[Layers]) -> Rating:
    return rating_of(list(Path(Grounding(problem, budget), solutions).rounds()))


class Outlook(NamedTuple):
    """The rating of a path as far as it goes, and the site of each mark that it leaves open."""

    difficulty: float
    label: str
    stuck: list[Site | None]


@collecting_rarely()
def outlook(problem: Problem, budget: Budget, solution: Layers, label: str) -> Outlook:
    """How far a solver gets who can do puzzles with this label. It never searches, which may take long."""
    grounding, level = Grounding(problem, budget), Level(LABELS.index(label) + 1)
    path = Path(grounding, [solution])
    rating = rating_of(list(path.rounds(min(level, Level.LONG_TRIAL))))
    stuck = [mark_site(problem, grounding.marks[abs(literal)]) for literal in path.open_targets()]
    return Outlook(level, label, []) if stuck and level == Level.SEARCH else Outlook(*rating, stuck)
