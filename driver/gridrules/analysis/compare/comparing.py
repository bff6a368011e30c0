"""The comparisons as a worker runs them: two rule sets with each other, and each rule of one set with the rest."""

from dataclasses import replace
from functools import cache, partial

from gridrules.analysis.compare.boards import Boards, require_alike
from gridrules.analysis.compare.clue_space import ClueSpace
from gridrules.analysis.compare.difference import Side, decide
from gridrules.analysis.compare.ground import Ground
from gridrules.analysis.compare.idling import empty_layers_read, forbidding_units
from gridrules.analysis.compare.verdicts import UNKNOWN, BoardRelation, RuleVerdict
from gridrules.analysis.leaving import abandoned_layers, is_indispensable, without_rule
from gridrules.base.budget import Budget
from gridrules.base.errors import InputError, located
from gridrules.base.json_text import Json
from gridrules.compose.nodes import Unit
from gridrules.engine.facts import form_statements
from gridrules.engine.tasks import Fields
from gridrules.model.instance import Instance, Size
from gridrules.model.problem import size_of
from gridrules.model.subsets import composed, restricted
from gridrules.model.validation import validate

_RELATIONS = {
    (False, False): "equivalent",
    (False, True): "stricter",
    (True, False): "looser",
    (True, True): "incomparable",
}


def compare(
    budget: Budget, a: Instance, b: Instance, up_to: int | None = None, all_clues: bool = False, most: int | None = None
) -> Fields:
    boards = Boards(budget, [a, b], up_to, all_clues, most)
    fields: Fields = {"boards": ()}
    for grounds in boards:
        problems = [ground.problem for ground in grounds]
        require_alike(problems)
        fields |= boards.fields()
        size, done = size_of(problems[0]), fields["boards"]
        first, second = (Side(ground, list(ground.layers)) for ground in grounds)
        searches = {"only_a": boards.difference(first, second), "only_b": boards.difference(second, first)}
        for name in decide(searches):
            search = searches[name]
            if search.witness is not None and name not in fields:
                solution, clues = boards.witness(search)
                fields |= {name: solution, f"{name}_clues": clues, f"{name}_size": size}
            forth, back = (each.witness is None if each.decided else None for each in searches.values())
            relation = UNKNOWN if forth is None or back is None else _RELATIONS[not forth, not back]
            fields |= {"boards": (*done, BoardRelation(size, relation, forth, back)), "skipped": boards.skipped}
            # No further board can take back two witnesses.
            fields["relation"] = "incomparable" if {*searches} <= {*fields} else UNKNOWN
            budget.report(fields)
    relation = _RELATIONS["only_a" in fields, "only_b" in fields]
    return fields | {"status": relation, "relation": relation, "skipped": boards.skipped}


def rules_of(ground: Ground, entries_only: bool) -> dict[Unit | int, Unit]:
    """The genre's rules that have a constraint, and then the entries of `rules` by their indices."""
    composition = ground.problem.composition
    rules: dict[Unit | int, Unit] = {}
    for unit in composition.units.values():
        if unit.entry is None and unit in ground.program.units and not entries_only:
            rules[unit] = unit
    for index, node in enumerate(composition.roots[1:] if composition.genre else composition.roots):
        rules[index] = composition.units[node]
    return rules


def others_of(whole: Ground, key: Unit | int, space: ClueSpace) -> Side | None:
    """The set without one rule, or None if what is left is no puzzle."""
    problem = whole.problem
    if isinstance(key, Unit):
        if problem.composition.is_repeated(key):
            return Side(whole, list(whole.layers))
        ground, abandoned = space.ground(problem, without_rule(key)), abandoned_layers(problem, key)
        return Side(ground, [name for name in whole.layers if name not in abandoned or name in space.layers])
    rest = [other for other in range(len(problem.requests)) if other != key]
    try:
        composed(problem, rest)
    except InputError:
        return None
    # The entry may have been all that kept the answer well formed.
    others = validate(restricted(problem, rest))
    ground = space.ground(others, extra=form_statements(others))
    return Side(ground, list(ground.layers))


def implied(
    budget: Budget,
    instance: Instance,
    up_to: int | None = None,
    entries_only: bool = False,
    all_clues: bool = False,
    most: int | None = None,
) -> Fields:
    boards = Boards(budget, [instance], up_to, all_clues, most)
    verdicts: dict[Unit | int, RuleVerdict] = {}

    def fields() -> Fields:
        return {"rules": tuple(verdicts.values())} | boards.fields()

    for (whole,) in boards:
        problem, rules = whole.problem, rules_of(whole, entries_only)
        for key, unit in rules.items():
            index = None if isinstance(key, Unit) else key
            empty = tuple(name for name in empty_layers_read(problem, unit) if name in boards.empty_layers)
            verdicts.setdefault(key, RuleVerdict(unit.name, index, problem.sentence(unit), empty_layers=empty))
        budget.report(fields())
        searches, forbidding = {}, cache(partial(forbidding_units, problem, budget))
        side_of = cache(partial(Side, whole))
        with located(instance.origin):
            for key in (key for key in rules if verdicts[key].implied is None):
                if (others := others_of(whole, key, boards.space)) is None:
                    verdicts[key] = replace(verdicts[key], implied=False)
                else:
                    searches[key] = boards.difference(others, side_of(tuple(others.layers)))
            for key in decide(searches):
                if searches[key].witness is not None:
                    verdicts[key] = _with_witness(verdicts[key], size_of(problem), *boards.witness(searches[key]))
                elif isinstance(key, Unit) and is_indispensable(problem, key):
                    verdicts[key] = replace(verdicts[key], implied=None if up_to else False)
                else:
                    verdicts[key] = _shown(
                        verdicts[key], size_of(problem), not all_clues and rules[key] not in forbidding()
                    )
                    verdicts[key] = replace(verdicts[key], implied=None if up_to else True)
                budget.report(fields())
    for key, verdict in verdicts.items():
        verdicts[key] = replace(verdict, implied=verdict.implied is not False and bool(verdict.shown_on))
    return fields() | {"status": "complete"}


def _shown(verdict: RuleVerdict, size: Size | None, idle: bool) -> RuleVerdict:
    """The verdict with one more board on which the others imply the rule."""
    idle_so_far = verdict.idle or not verdict.shown_on
    return replace(verdict, shown_on=(*verdict.shown_on, size), idle=idle and idle_so_far)


def _with_witness(verdict: RuleVerdict, size: Size | None, solution: Json, clues: Json) -> RuleVerdict:
    return replace(verdict, implied=False, idle=False, witness=solution, witness_size=size, witness_clues=clues)
