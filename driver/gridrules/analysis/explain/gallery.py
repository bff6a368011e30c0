"""For a Shooting Gallery puzzle: whether its solutions share exactly one element, and which clues bear on that."""

from gridrules.base.budget import Budget
from gridrules.base.errors import InputError, RuleError
from gridrules.board.sites import position_name
from gridrules.engine import search
from gridrules.engine.common import Element, shared_elements
from gridrules.model.clues import Clue, bundles, removable_clues, without
from gridrules.model.problem import Layers, Problem


def element_words(problem: Problem, element: Element, solution: Layers) -> str:
    name, slots = element
    kind = problem.kind(name)
    if len(slots) == 1:
        return f"{name} {kind.entry_words(slots[0], solution[name][slots[0]], problem.board)}"
    places = (position_name(site.position) for slot in sorted(slots) for site in kind.sites(slot))
    return f"{name} at {' '.join(places)}"


def _sole_element(problem: Problem, budget: Budget) -> Element | None:
    try:
        found = search.find(problem, budget)
    except RuleError:
        raise
    except InputError:
        return None
    elements = shared_elements(problem, budget, found) if len(found) > 1 else []
    return elements[0] if len(elements) == 1 else None


def sole_elements_without(problem: Problem, budget: Budget) -> dict[Clue, Element]:
    """The clues without any one of which there are several solutions with one common element, and that element."""
    clues = [bundle[0] for bundle in bundles(problem, removable_clues(problem)) if len(bundle) == 1]
    return {clue: found for clue in clues if (found := _sole_element(without(problem, {clue}), budget))}
