"""For a puzzle with several solutions: which cells are open, and which further clues would settle them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import Any

from gridrules.analysis.generate.pattern import Pattern
from gridrules.analysis.generate.recipe import WRITTEN_KINDS, Recipe
from gridrules.analysis.generate.sampler import GaveUp, Sampler
from gridrules.analysis.generate.thinning import thin
from gridrules.base.budget import Budget
from gridrules.base.errors import InputError
from gridrules.base.paths import bundled_folder
from gridrules.board.board import cell_at
from gridrules.engine import search
from gridrules.engine.clue_sets import Clue, added_clues
from gridrules.engine.common import always_true
from gridrules.engine.facts import atom_text
from gridrules.engine.givens import given_until_unique
from gridrules.engine.session import Session
from gridrules.kinds.answers import EMPTY, GridAnswer
from gridrules.kinds.base import string_term
from gridrules.kinds.lines import Parts
from gridrules.link.sink import Ref, Sink, positive
from gridrules.model.problem import Layers, Problem

Slot = tuple[str, Any]
# Up to this many solutions are simply listed and compared.
LISTED = 30
_CONFLICTS = 5000
# Opening all clues of a larger board costs more than a suggestion is worth; cells are given instead.
_MOST_CELLS_FOR_OWN_CLUES = 225


def _slots(problem: Problem, solutions: list[Layers]) -> Iterator[Slot]:
    for name, kind in problem.answers.items():
        if isinstance(kind, GridAnswer):
            rows, cols = (range(kind.origin, kind.origin + side) for side in kind.size(problem.board))
            yield from ((name, cell_at(row, col)) for row in rows for col in cols)
        else:
            yield from ((name, slot) for slot in sorted({slot for each in solutions for slot in each[name]}))


def _part_labels(problem: Problem, layers: list[str]) -> list[str]:
    sink = Sink()
    for name in layers:
        predicate, key = problem.composition.layers[name].predicate, string_term(name)
        sink.rule(Ref("_labelled", (key,)), [])
        sink.rule(Ref("_in", (key, "C")), positive(Ref(predicate, ("C",))))
        sink.rule(Ref("_join", (key, "A", "B")), positive(Ref(predicate, ("A", "B"))))
    order = [atom_text("_then", pair) + "." for pair in pairwise([0, *problem.board.places()])]
    rules = (bundled_folder("encodings") / "analysis" / "part-labels.lp").read_text(encoding="utf-8")
    return [rules, *order, *(line.text for line in sink.lines)]


def open_slots(problem: Problem, budget: Budget, solutions: list[Layers]) -> list[Slot]:
    """The slots whose token is not the same in all solutions. `solutions` is all of them, or LISTED."""
    first, slots = solutions[0], list(_slots(problem, solutions))
    same = [(name, slot) for name, slot in slots if len({each[name].get(slot) for each in solutions}) == 1]
    if len(solutions) >= LISTED and same:
        parted = [name for name, kind in problem.answers.items() if isinstance(kind, Parts)]
        session = Session(problem, budget, search.EXACT, _part_labels(problem, parted) if parted else (), search.FEW)
        labels = session.atoms("_label", 3)
        candidates: dict[Slot, list[int]] = {}
        for name, slot in same:
            if name in parted and slot in first[name]:
                candidates[name, slot] = [labels[atom_text("_label", (string_term(name), slot, first[name][slot]))]]
            else:
                pins = problem.answers[name].pins(slot, first[name].get(slot, EMPTY), problem.board)
                candidates[name, slot] = session.literals(name, pins) or []
        same = always_true(session, candidates)
    settled = set(same)
    return [slot for slot in slots if slot not in settled]


def _with_own_clues(problem: Problem, budget: Budget, solutions: list[Layers]) -> Iterator[tuple[Problem, Layers]]:
    """The puzzle with all further clues of its own kinds that a solution allows, for a few solutions."""
    recipe = Recipe.of(problem)
    names = [name for name in recipe.open if name in recipe.removable and name not in recipe.frame]
    names = [name for name in names if problem.kind(name).name not in WRITTEN_KINDS]
    if not names or recipe.given or problem.board.rows * problem.board.cols > _MOST_CELLS_FOR_OWN_CLUES:
        return
    try:
        recipe = replace(recipe, open=tuple(names))
        sampler = Sampler(problem, budget, recipe, Pattern(problem.board), Random(0), "setter")
        for solution in solutions[:8]:
            pinned = sampler.pins(solution)
            if pinned is not None and (sample := sampler.draw(_CONFLICTS, pinned)):
                yield sampler.puzzle(sample), solution
    except (GaveUp, InputError):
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
