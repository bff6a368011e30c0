"""Explain a verdict: what conflicts, what is open, or what is not needed."""

from collections.abc import Iterable

from gridrules.analysis.explain import ambiguity, conflict, gallery, words
from gridrules.analysis.halves import halves_warning
from gridrules.analysis.steps.gallery import way_to_element
from gridrules.base.budget import Budget
from gridrules.base.json_text import Json
from gridrules.engine import search
from gridrules.engine.common import partial_solution, shared_elements
from gridrules.engine.trials import Trials, UniquenessTrials
from gridrules.model.clues import Clue, added_clues, clue_json, clue_words, removable_clues, token_of, without
from gridrules.model.instance import Instance
from gridrules.model.problem import Layers, Problem
from gridrules.model.validation import validate

Position = tuple[float, float]


def _located(problem: Problem, clues: Iterable[Clue]) -> tuple[Json, ...]:
    return tuple(clue_json(problem, clue) for clue in clues)


def _positions(problem: Problem, clues: Iterable[Clue]) -> tuple[Position, ...]:
    return tuple((y / 2, x / 2) for clue in clues for y, x in problem.kind(clue.layer).sites(clue.slot))


def _entry_json(problem: Problem, clue: Clue) -> Json:
    return problem.kind(clue.layer).write_entry(clue.slot, token_of(problem, clue), problem.board)


def _named(problem: Problem, clues: list[Clue]) -> list[str]:
    return [clue_words(problem, clue) for clue in clues]


def _unsolvable(problem: Problem, budget: Budget) -> Json:
    trials = Trials(problem, budget, removable_clues(problem))
    clues = conflict.conflicting_clues(trials)
    rules = conflict.conflicting_rules(without(problem, set(removable_clues(problem)) - set(clues)), budget)
    culprits = conflict.culprits(trials, clues)
    sentences = [(unit.name, problem.sentence(unit)) for unit in rules]
    caption = "The marked clues conflict" if clues else "The rules alone conflict"
    return {
        "conflict": {"rules": [unit.name for unit in rules], "clues": list(_located(problem, clues))},
        "culprits": _located(problem, culprits),
        "text": words.unsolvable(sentences, _named(problem, clues), _named(problem, culprits)),
        "_views": ((caption, {}, None, _positions(problem, clues)),),
    }


def _ambiguous(problem: Problem, budget: Budget, solutions: list[Layers]) -> Json:
    slots = ambiguity.open_slots(problem, budget, solutions)
    places = [
        {"layer": name} | problem.kind(name).locate(slot, solutions[0][name], problem.board) for name, slot in slots
    ]
    cells = tuple(sorted({tuple(place["at"]) for place in places if "at" in place}))
    entries = tuple(place for place in places if "at" not in place)
    undecided = set(slots)
    certain = {
        name: {slot: token for slot, token in tokens.items() if (name, slot) not in undecided}
        for name, tokens in solutions[0].items()
    }
    fields = {
        "open": cells,
        "open_entries": entries,
        "text": words.ambiguous(cells, entries),
        "_views": (("The marked cells are open", {}, problem.write(certain), cells),),
    }
    budget.report(fields)
    if not (settled := ambiguity.settled_puzzle(problem, budget, solutions)):
        return fields | {"text": f"{fields['text']}\nNo further clues were found that would make it unique."}
    unique, solution = settled
    added = added_clues(problem, unique)
    further = tuple(
        place | {"token": _entry_json(unique, clue), "given": clue.given}
        for place, clue in zip(_located(unique, added), added, strict=True)
    )
    changed = {key: unique.to_json().get(key) for key in ("clues", "given")}
    view = "The marked clues would make it unique", changed, None, _positions(unique, added)
    advice = words.listing("These further clues would make it unique:", _named(unique, added))
    return fields | {
        "further": further,
        "solution": unique.write(solution),
        "text": f"{fields['text']}\n{advice}",
        "_views": (*fields["_views"], view),
    }


def _unique(problem: Problem, budget: Budget, solution: Layers) -> Json:
    clues = UniquenessTrials(problem, budget, removable_clues(problem), solution).spare()
    rules = conflict.spare_rules(problem, budget)
    caption = "Any one marked clue could go" if clues else "Every clue is needed"
    return {
        "redundant": _located(problem, clues),
        "redundant_rules": tuple(unit.name for unit in rules),
        "solution": problem.write(solution),
        "text": words.unique([(unit.name, problem.sentence(unit)) for unit in rules], _named(problem, clues)),
        "_views": ((caption, {}, None, _positions(problem, clues)),),
    }


def _gallery(problem: Problem, budget: Budget, solutions: list[Layers]) -> Json:
    elements = shared_elements(problem, budget, solutions)
    common = problem.write(partial_solution(problem, elements, solutions[0]))
    named = [gallery.element_words(problem, element, solutions[0]) for element in elements]
    verdict = words.gallery(named, len(solutions) == 1)
    places = _positions(problem, (Clue(name, slot) for name, slots in elements for slot in slots))
    view: Json = "Common to all solutions", {}, common, places
    fields = {"common": common, "elements": len(elements), "text": verdict, "_views": (view,)}
    budget.report(fields)
    sole = gallery.sole_elements_without(problem, budget) if elements else {}
    if len(elements) != 1 or len(solutions) == 1:
        clues = list(sole)
        advice = words.gallery_advice(_named(problem, clues), len(elements))
        return fields | {"culprits": _located(problem, clues), "text": f"{verdict}\n{advice}"}
    clues = [
        clue for clue, element in sole.items() if (element[0], {*element[1]}) == (elements[0][0], {*elements[0][1]})
    ]
    way = way_to_element(problem, budget, solutions[0])
    return fields | {
        "redundant": _located(problem, clues),
        "text": "\n".join([verdict, words.way(way.label, way.steps), words.spare(_named(problem, clues))]),
    }


def explanation_of(budget: Budget, instance: Instance) -> Json:
    problem = validate(instance)
    found = search.find(problem, budget)
    if found and "ask" in problem.head:
        fields = _gallery(problem, budget, found)
    elif len(found) > 1:
        fields = _ambiguous(problem, budget, search.find(problem, budget, ambiguity.LISTED))
    else:
        fields = _unique(problem, budget, found[0]) if found else _unsolvable(problem, budget)
    if warning := halves_warning(problem, budget):
        fields |= {"text": f"{fields['text']}\n{warning}"}
    return {"status": search.verdict(len(found))} | fields
