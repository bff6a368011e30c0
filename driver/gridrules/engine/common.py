"""The elements that all solutions share, by cautious reasoning: each search must break a remaining candidate."""

from collections.abc import Hashable, Mapping
from typing import TypeVar

import clingo

from gridrules.base.budget import Budget
from gridrules.engine.search import EXACT, FEW
from gridrules.engine.session import Session
from gridrules.kinds.data import Slot
from gridrules.model.problem import Layers, Problem

Candidate = TypeVar("Candidate", bound=Hashable)


def always_true(session: Session, candidates: Mapping[Candidate, list[int]]) -> list[Candidate]:
    """The candidates, each a conjunction of literals, that hold in every solution. It uses the session up."""
    remaining = dict(candidates)

    def holding_in(model: clingo.Model) -> dict[Candidate, list[int]]:
        return {key: literals for key, literals in remaining.items() if all(map(model.is_true, literals))}

    while remaining:
        session.forbid(literal for literals in remaining.values() for literal in literals)
        if (holding := session.attempt([], holding_in).found) is None:
            break
        remaining = holding
    return list(remaining)


def common_elements(problem: Problem, budget: Budget, solutions: list[Layers]) -> tuple[Layers, int]:
    """The common partial solution and its number of elements. `solutions` is all of them, or two at least."""
    candidates: list[tuple[str, tuple[Slot, ...]]] = []
    board, first = problem.board, solutions[0] if solutions else {}
    for name, entries in first.items():
        elements = problem.answers[name].elements(entries, board)
        given = problem.given.get(name, {})
        candidates += [(name, tuple(slots)) for slots in elements if not all(slot in given for slot in slots)]
    if len(solutions) > 1:
        session = Session(problem, budget, EXACT, options=FEW)
        literals = {}
        for name, slots in candidates:
            pinned = session.literals(name, problem.answers[name].element_pins(list(slots), first[name], board))
            assert pinned is not None, "a solution's own elements can hold"
            literals[name, slots] = pinned
        candidates = always_true(session, literals)
    common: Layers = {name: {} for name in problem.answers}
    for name, slots in candidates:
        common[name] |= {slot: first[name][slot] for slot in slots}
    return common, len(candidates)
