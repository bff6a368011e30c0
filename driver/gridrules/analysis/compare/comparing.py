"""The comparisons as a worker runs them: two rule sets with each other, and each rule of one set with the rest."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from gridrules.analysis.compare.difference import Difference, Side, decide
from gridrules.analysis.compare.ground import Ground
from gridrules.analysis.compare.verdicts import UNKNOWN, BoardRelation, RuleVerdict, SkippedBoard
from gridrules.base.budget import Budget
from gridrules.base.errors import InputError, RuleError, located
from gridrules.compose.nodes import Unit
from gridrules.compose.plan import PLAIN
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


def _rules(ground: Ground, entries_only: bool) -> list[tuple[Unit, int | None]]:
    """The genre's rules that have a constraint, and then the entries of `rules` with their indices."""
    composition = ground.problem.composition
    own = [unit for unit in composition.units.values() if unit.entry is None and unit in ground.program.units]
    listed = composition.roots[composition.genre is not None :]
    entries = [(composition.units[node], index) for index, node in enumerate(listed)]
    return [*((unit, None) for unit in own if not entries_only), *entries]


def _others(whole: Ground, unit: Unit, index: int | None) -> Ground | None:
    """The set without one rule, or None if what is left is no puzzle."""
    problem = whole.problem
    if index is None:
        listed_too = unit.node in problem.composition.roots[1:]
        return whole if listed_too else Ground(problem, whole.budget, replace(PLAIN, relaxed=frozenset([unit])))
    rest = [other for other in range(len(problem.requests)) if other != index]
    try:
        composed(problem, rest)
    except InputError:
        return None
    return Ground(validate(restricted(problem, rest)), whole.budget)


def implied(budget: Budget, instance: Instance, up_to: int | None = None, entries_only: bool = False) -> Fields:
    boards = _Boards(budget, [instance], up_to)
    verdicts: dict[Unit | int, RuleVerdict] = {}

    def fields() -> Fields:
        return {"rules": tuple(verdicts.values()), "skipped": boards.skipped}

    for (whole,) in boards:
        problem, size = whole.problem, size_of(whole.problem)
        rules = {unit if index is None else index: (unit, index) for unit, index in _rules(whole, entries_only)}
        for key, (unit, index) in rules.items():
            verdicts.setdefault(key, RuleVerdict(unit.name, index, problem.sentence(unit)))
        budget.report(fields())
        searches = {}
        with located(instance.origin):
            for key in (key for key in rules if verdicts[key].implied is None):
                if (others := _others(whole, *rules[key])) is None:
                    verdicts[key] = replace(verdicts[key], implied=False)
                else:
                    layers = list(others.layers)
                    searches[key] = Difference(Side(others, layers), Side(whole, layers))
            for key in decide(searches):
                if (witness := searches[key].witness) is None:
                    verdicts[key] = replace(verdicts[key], shown_on=(*verdicts[key].shown_on, size))
                    verdicts[key] = replace(verdicts[key], implied=None if up_to else True)
                else:
                    solution = searches[key].first.ground.problem.write(witness)
                    verdicts[key] = replace(verdicts[key], implied=False, witness=solution, witness_size=size)
                budget.report(fields())
    verdicts = {key: replace(verdict, implied=verdict.implied is not False) for key, verdict in verdicts.items()}
    return fields() | {"status": "complete"}
