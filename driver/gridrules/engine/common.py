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
# A layer, and the slots of one thing in it that solutions can have in common.
Element = tuple[str, tuple[Slot, ...]]


def always_true(
    session: Session, candidates: Mapping[Candidate, list[int]], conflicts: int | None = None
) -> list[Candidate]:
    """The candidates, each a conjunction of literals, that hold in every solution. It uses the session up."""
    remaining = dict(candidates)

    def holding_in(model: clingo.Model) -> dict[Candidate, list[int]]:
        return {key: literals for key, literals in remaining.items() if all(map(model.is_true, literals))}

    while remaining:
        session.forbid(literal for literals in remaining.values() for literal in literals)
        if (holding := session.attempt([], holding_in, conflicts).decided()) is None:
            break
        remaining = holding
    return list(remaining)


def _elements(problem: Problem, solution: Layers) -> list[Element]:
    return [
        (name, tuple(slots))
        for name, entries in solution.items()
        for slots in problem.answers[name].elements(entries, problem.board)
        if not all(slot in problem.given.get(name, {}) for slot in slots)
    ]


def element_literals(session: Session, element: Element, solution: Layers) -> list[int]:
    (name, slots), problem = element, session.problem
    pinned = session.literals(name, problem.answers[name].element_pins(list(slots), solution[name], problem.board))
    assert pinned is not None, "a solution's own elements can hold"
    return pinned


def common_in(session: Session, solution: Layers, conflicts: int | None = None) -> list[Element]:
    """The elements of one solution that all others have too. It uses the session up, and raises Undecided."""
    candidates = {each: element_literals(session, each, solution) for each in _elements(session.problem, solution)}
    return always_true(session, candidates, conflicts)


def shared_elements(problem: Problem, budget: Budget, solutions: list[Layers]) -> list[Element]:
    """`solutions` is all of them, or two at least."""
    if len(solutions) < 2:
        return _elements(problem, solutions[0]) if solutions else []
    return common_in(Session(problem, budget, EXACT, options=FEW), solutions[0])


def partial_solution(problem: Problem, elements: list[Element], solution: Layers) -> Layers:
    partial: Layers = {name: {} for name in problem.answers}
    for name, slots in elements:
        partial[name] |= {slot: solution[name][slot] for slot in slots}
    return partial


def common_elements(problem: Problem, budget: Budget, solutions: list[Layers]) -> tuple[Layers, int]:
    """The common partial solution and its number of elements. `solutions` is all of them, or two at least."""
    elements = shared_elements(problem, budget, solutions)
    return partial_solution(problem, elements, solutions[0] if solutions else {}), len(elements)
