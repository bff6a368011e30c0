"""The comparisons as a worker runs them: two rule sets with each other, and each rule of one set with the rest."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial

from gridrules.analysis.compare.difference import Difference, Side, decide
from gridrules.analysis.compare.ground import Ground
from gridrules.analysis.compare.idling import empty_layers, empty_layers_read, forbidding_units
from gridrules.analysis.compare.verdicts import UNKNOWN, BoardRelation, RuleVerdict, SkippedBoard
from gridrules.analysis.leaving import abandoned_layers, is_indispensable, without_rule
from gridrules.base.budget import Budget
from gridrules.base.errors import InputError, RuleError, located
from gridrules.compose.nodes import Unit
from gridrules.engine.facts import form_statements
from gridrules.engine.tasks import Fields
from gridrules.model.instance import Instance, Size, resized
from gridrules.model.problem import Problem, size_of
from gridrules.model.subsets import composed, restricted
from gridrules.model.validation import validate

_RELATIONS = {
    (False, False): "equivalent",
    (False, True): "stricter",
    (True, False): "looser",
    (True, True): "incomparable",
}


@dataclass
class _Boards:
    """The instances, ground on their own board or on every board up to a size, the smallest first."""

    budget: Budget
    instances: list[Instance]
    up_to: int | None
    skipped: tuple[SkippedBoard, ...] = ()
    empty_layers: tuple[str, ...] = ()

    def __iter__(self) -> Iterator[list[Ground]]:
        if self.up_to is None:
            yield self._ground(None)
            return
        sides = range(1, self.up_to + 1)
        sizes = sorted(((rows, cols) for rows in sides for cols in sides), key=lambda size: size[0] * size[1])
        for size in sizes:
            try:
                grounds = self._ground(size)
            except RuleError:
                raise
            except InputError as error:
                self.skipped += (SkippedBoard(size, str(error)),)
            else:
                yield grounds
        if len(self.skipped) == len(sizes):
            raise InputError(f"{self.skipped[-1].reason} (no board up to {self.up_to}×{self.up_to} fits)")

    def _ground(self, size: Size | None) -> list[Ground]:
        grounds = []
        for instance in self.instances:
            with located(instance.origin):
                grounds.append(Ground(validate(resized(instance, size)), self.budget))
        self.empty_layers = tuple(dict.fromkeys(name for ground in grounds for name in empty_layers(ground.problem)))
        return grounds


def _require_alike(a: Problem, b: Problem) -> None:
    def board(problem: Problem) -> str:
        return "{}×{}".format(*size) if (size := size_of(problem)) else "no board"

    def answer(problem: Problem) -> str:
        return ", ".join(f"{name} ({kind.name})" for name, kind in sorted(problem.answers.items()))

    for what, describe in (("size", board), ("answer layers", answer)):
        if describe(a) != describe(b):
            sides = f"{a.instance.origin} has {describe(a)}, but {b.instance.origin} has {describe(b)}"
            raise InputError(f"both sides need the same {what}: {sides}")


def compare(budget: Budget, a: Instance, b: Instance, up_to: int | None = None) -> Fields:
    boards = _Boards(budget, [a, b], up_to)
    fields: Fields = {"boards": ()}
    for grounds in boards:
        problems = [ground.problem for ground in grounds]
        _require_alike(*problems)
        fields["empty_layers"] = boards.empty_layers
        size, done = size_of(problems[0]), fields["boards"]
        first, second = (Side(ground, list(problems[0].answers)) for ground in grounds)
        searches = {"only_a": Difference(first, second), "only_b": Difference(second, first)}
        for name in decide(searches):
            search = searches[name]
            if search.witness is not None and name not in fields:
                fields |= {name: search.first.ground.problem.write(search.witness), f"{name}_size": size}
            forth, back = (each.witness is None if each.decided else None for each in searches.values())
            relation = UNKNOWN if forth is None or back is None else _RELATIONS[not forth, not back]
            fields |= {"boards": (*done, BoardRelation(size, relation, forth, back)), "skipped": boards.skipped}
            # No further board can take back two witnesses.
            fields["relation"] = "incomparable" if {*searches} <= {*fields} else UNKNOWN
            budget.report(fields)
    relation = _RELATIONS["only_a" in fields, "only_b" in fields]
    return fields | {"status": relation, "relation": relation, "skipped": boards.skipped}


def _rules(ground: Ground, entries_only: bool) -> dict[Unit | int, Unit]:
    """The genre's rules that have a constraint, and then the entries of `rules` by their indices."""
    composition = ground.problem.composition
    rules: dict[Unit | int, Unit] = {}
    for unit in composition.units.values():
        if unit.entry is None and unit in ground.program.units and not entries_only:
            rules[unit] = unit
    for index, node in enumerate(composition.roots[1:] if composition.genre else composition.roots):
        rules[index] = composition.units[node]
    return rules


def _others(whole: Ground, key: Unit | int) -> Side | None:
    """The set without one rule, or None if what is left is no puzzle."""
    problem = whole.problem
    if isinstance(key, Unit):
        if problem.composition.is_repeated(key):
            return Side(whole, list(whole.layers))
        ground, abandoned = Ground(problem, whole.budget, without_rule(key)), abandoned_layers(problem, key)
        return Side(ground, [name for name in whole.layers if name not in abandoned])
    rest = [other for other in range(len(problem.requests)) if other != key]
    try:
        composed(problem, rest)
    except InputError:
        return None
    # The entry may have been all that kept the answer well formed.
    others = validate(restricted(problem, rest))
    ground = Ground(others, whole.budget, extra=form_statements(others))
    return Side(ground, list(ground.layers))


def implied(budget: Budget, instance: Instance, up_to: int | None = None, entries_only: bool = False) -> Fields:
    boards = _Boards(budget, [instance], up_to)
    verdicts: dict[Unit | int, RuleVerdict] = {}

    def fields() -> Fields:
        return {"rules": tuple(verdicts.values()), "skipped": boards.skipped, "empty_layers": boards.empty_layers}

    for (whole,) in boards:
        problem, rules = whole.problem, _rules(whole, entries_only)
        for key, unit in rules.items():
            index, empty = None if isinstance(key, Unit) else key, empty_layers_read(problem, unit)
            verdicts.setdefault(key, RuleVerdict(unit.name, index, problem.sentence(unit), empty_layers=empty))
        budget.report(fields())
        searches, forbidding = {}, cache(partial(forbidding_units, problem, budget))
        side_of = cache(partial(Side, whole))
        with located(instance.origin):
            for key in (key for key in rules if verdicts[key].implied is None):
                if (others := _others(whole, key)) is None:
                    verdicts[key] = replace(verdicts[key], implied=False)
                else:
                    searches[key] = Difference(others, side_of(tuple(others.layers)))
            for key in decide(searches):
                if searches[key].witness is not None:
                    verdicts[key] = _with_witness(verdicts[key], searches[key])
                elif isinstance(key, Unit) and is_indispensable(problem, key):
                    verdicts[key] = replace(verdicts[key], implied=None if up_to else False)
                else:
                    verdicts[key] = _shown(verdicts[key], size_of(problem), rules[key] not in forbidding())
                    verdicts[key] = replace(verdicts[key], implied=None if up_to else True)
                budget.report(fields())
    for key, verdict in verdicts.items():
        verdicts[key] = replace(verdict, implied=verdict.implied is not False and bool(verdict.shown_on))
    return fields() | {"status": "complete"}


def _shown(verdict: RuleVerdict, size: Size | None, idle: bool) -> RuleVerdict:
    """The verdict with one more board on which the others imply the rule."""
    idle_so_far = verdict.idle or not verdict.shown_on
    return replace(verdict, shown_on=(*verdict.shown_on, size), idle=idle and idle_so_far)


def _with_witness(verdict: RuleVerdict, search: Difference) -> RuleVerdict:
    problem = search.first.ground.problem
    assert search.witness is not None
    return replace(
        verdict, implied=False, idle=False, witness=problem.write(search.witness), witness_size=size_of(problem)
    )
