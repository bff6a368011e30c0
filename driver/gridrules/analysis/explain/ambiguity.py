"""For a puzzle with several solutions: which cells are open, and which further clues would settle them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from random import Random

from gridrules.analysis.generate.pattern import Pattern
from gridrules.analysis.generate.recipe import Recipe
from gridrules.analysis.generate.sampler import Sampler
from gridrules.analysis.generate.thinning import thin
from gridrules.base.budget import Budget
from gridrules.base.errors import InputError
from gridrules.engine import search
from gridrules.engine.common import always_true
from gridrules.engine.effort import Undecided
from gridrules.engine.facts import atom_text
from gridrules.engine.givens import given_until_unique
from gridrules.engine.session import Session
from gridrules.kinds.data import EMPTY, Slot, site_of
from gridrules.kinds.terms import string_term
from gridrules.language.bundled import attachment
from gridrules.link.bridges import bridged_facts, seen_through
from gridrules.model.clues import Clue, added_clues
from gridrules.model.problem import Layers, Problem

# A layer, and a slot of it.
Place = tuple[str, Slot]
# Up to this many solutions are simply listed and compared.
LISTED = 30
_CONFLICTS = 5000
# Opening all clues of a larger board costs more than a suggestion is worth; cells are given instead.
_MOST_CELLS_FOR_OWN_CLUES = 225


def _slots(problem: Problem, solutions: list[Layers]) -> list[Place]:
    """Every slot that can be listed, and every one that a solution uses."""
    places = []
    for name, kind in problem.answers.items():
        used = {slot for solution in solutions for slot in solution[name]}
        places += [(name, slot) for slot in sorted({*kind.slots(problem.board), *used})]
    return places


def _part_labels(problem: Problem) -> list[str]:
    statements = []
    for layer in problem.composition.with_role("answer").values():
        if layer.kind.divides:
            order = pairwise([0, *(cell.id for cell in problem.board.places())])
            statements += seen_through(layer, layer.kind.form_bridges())
            statements.append(bridged_facts(layer, (("_then", pair) for pair in order)))
    return [attachment("analysis/part-labels"), *statements] if statements else []


def _settled(session: Session, places: list[Place], solution: Layers) -> list[Place]:
    """The places at which every solution is like this one."""
    board, labels = session.problem.board, session.atoms("_label", 3)
    candidates: dict[Place, list[int]] = {}
    for name, slot in places:
        kind, entries = session.problem.kind(name), solution[name]
        if kind.divides and slot in entries:
            label = atom_text("_label", (string_term(name), site_of(slot).id, str(entries[slot])))
            candidates[name, slot] = [labels[label]]
        elif kind.value.relative and slot in entries:
            bundle = [other for other in entries if entries[other] == entries[slot]]
            candidates[name, slot] = session.literals(name, kind.element_pins(bundle, entries, board)) or []
        else:
            candidates[name, slot] = session.literals(name, kind.pins(slot, entries.get(slot, EMPTY), board)) or []
    return always_true(session, candidates)


def _further_slots(session: Session, known: set[Place]) -> Iterator[Place]:
    """Slots that cannot be listed, such as links, but that the rules could fill."""
    for name, kind in session.problem.answers.items():
        if not (kind.slots(session.problem.board) or kind.support.member_tails):
            for key in dict.fromkeys(map(kind.key, session.layer_atoms(name))):
                if (place := (name, kind.support.slot_of(key, [], session.problem.board))) not in known:
                    yield place


def open_slots(problem: Problem, budget: Budget, solutions: list[Layers]) -> list[Place]:
    """The slots whose token is not the same in all solutions. `solutions` is all of them, or LISTED."""
    slots = _slots(problem, solutions)
    same = [(name, slot) for name, slot in slots if len({each[name].get(slot) for each in solutions}) == 1]
    if len(solutions) >= LISTED:
        session = Session(problem, budget, search.EXACT, _part_labels(problem), search.FEW)
        further = list(_further_slots(session, set(slots)))
        slots += further
        same = _settled(session, [*same, *further], solutions[0])
    settled = set(same)
    return [slot for slot in slots if slot not in settled]


def _with_own_clues(problem: Problem, budget: Budget, solutions: list[Layers]) -> Iterator[tuple[Problem, Layers]]:
    """The puzzle with all further clues of its own kinds that a solution allows, for a few solutions."""
    recipe = Recipe.of(problem)
    names = [name for name in recipe.open if name in recipe.removable and name not in recipe.frame]
    names = [name for name in names if not problem.kind(name).is_supplied]
    if not names or recipe.given or problem.board.rows * problem.board.cols > _MOST_CELLS_FOR_OWN_CLUES:
        return
    try:
        recipe = replace(recipe, open=tuple(names))
        sampler = Sampler(problem, budget, recipe, Pattern(problem.board), Random(0), "setter")
        for solution in solutions[:8]:
            pinned = sampler.session.pinned(solution)
            if pinned is not None and (sample := sampler.draw(_CONFLICTS, pinned)):
                yield sampler.puzzle(sample), solution
    except (Undecided, InputError):
        return


def settled_puzzle(problem: Problem, budget: Budget, solutions: list[Layers]) -> tuple[Problem, Layers] | None:
    """The puzzle with few further clues, and then its only solution. None if no clues were found that do it."""

    def choose(differing: list[Clue]) -> list[Clue]:
        return sorted(differing, key=lambda clue: clue.slot not in solution[clue.layer])[:1]

    richer = (found for found in _with_own_clues(problem, budget, solutions) if len(search.find(found[0], budget)) == 1)
    start, solution = next(richer, (problem, solutions[0]))
    unique = given_until_unique(start, budget, solution, choose)
    if unique is None:
        return None
    added = added_clues(problem, unique)
    pattern = Pattern(problem.board)
    return thin(unique, budget, solution, added, pattern, Random(0), _CONFLICTS, lambda left: None)[0], solution
