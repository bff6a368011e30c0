"""How far a puzzle is from unique, by its real rules and within a number of conflicts."""

from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from typing import Any

from gridrules.base.budget import Budget
from gridrules.engine import search
from gridrules.engine.effort import Undecided
from gridrules.engine.session import Session, split_atom
from gridrules.kinds.data import Args
from gridrules.model.problem import Problem

_COUNTED = 40


@dataclass(frozen=True)
class Survey:
    """`doubts` are the answer's atoms that hold in some solutions only; `count` stops at a few dozen."""

    count: int
    doubts: tuple[tuple[str, Args], ...]

    @property
    def distance(self) -> float:
        return len(self.doubts) + self.count / 2


def is_unique(problem: Problem, budget: Budget, conflicts: int) -> bool:
    """False too if that is not shown within the conflicts."""
    session = Session(problem, budget, search.EXACT, options=search.FEW)
    try:
        with closing(session.models(conflicts=conflicts)) as models:
            return sum(1 for _ in islice(models, 2)) == 1
    except Undecided:
        return False


def survey(problem: Problem, budget: Budget, conflicts: int) -> Survey | None:
    """None if the puzzle has no solution, or is too hard to measure."""
    session = Session(problem, budget, search.EXACT, options=search.FEW)
    configuration: Any = session.control.configuration
    try:
        with closing(session.models(conflicts=conflicts)) as models:
            found = [set(model.symbols(shown=True)) for model in islice(models, _COUNTED)]
        if not found:
            return None
        sometimes, always = set.union(*found), set.intersection(*found)
        if len(found) == _COUNTED:
            configuration.solve.project = "no"
            for mode, atoms in (("brave", sometimes), ("cautious", always)):
                configuration.solve.enum_mode = mode
                last: list[Any] = []
                result = session.control.solve(on_last=lambda model, last=last: last.extend(model.symbols(shown=True)))  # type: ignore[misc]
                if not result.exhausted:
                    return None
                atoms.clear()
                atoms.update(last)
    except Undecided:
        return None
    layers = {problem.composition.layers[name].predicate: name for name in problem.answers}
    doubts = map(split_atom, sorted(map(str, sometimes - always)))
    return Survey(len(found), tuple((layers[predicate], args) for predicate, args in doubts))
