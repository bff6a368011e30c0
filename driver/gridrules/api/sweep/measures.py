"""What a sweep can measure. Each measure is one job, with its own time limit, and gives some columns of a row."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from gridrules.analysis.compare import comparing
from gridrules.analysis.fewest import bounds
from gridrules.analysis.generate.stages import generated
from gridrules.analysis.steps.tasks import rate
from gridrules.base.budget import Budget
from gridrules.base.json_text import Json
from gridrules.engine import search, tasks
from gridrules.engine.session import Session
from gridrules.engine.tasks import Fields
from gridrules.model.clues import clues_of
from gridrules.model.instance import Instance
from gridrules.model.validation import validate


def rule_names(entries: list[Json]) -> str:
    """Entries of `rules` in one cell, such as `no-2x2 + group-size(size=2)`."""

    def name(entry: Json) -> str:
        if isinstance(entry, str):
            return entry
        settings = (f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in entry.items() if key != "rule")
        return f"{entry.get('rule', '')}({', '.join(settings)})".removesuffix("()")

    return " + ".join(map(name, entries))


def _solve(budget: Budget, instance: Instance, seed: int, limit: int | None) -> Fields:
    def report(_: object) -> None:
        budget.report({"solvable": True})

    found = len(search.find(validate(instance), budget, on_solution=report))
    return {"solvable": found > 0, "unique": found == 1}


def _count(budget: Budget, instance: Instance, seed: int, limit: int | None) -> Fields:
    def report(partial: Fields) -> None:
        budget.report({"count": partial["count"], "count_exact": False})

    report({"count": 0})
    fields = tasks.count(replace(budget, report=report), instance, limit)
    return {"count": fields["count"], "count_exact": fields["complete"]}


def _implied(budget: Budget, instance: Instance, seed: int, limit: int | None) -> Fields:
    verdicts = comparing.implied(budget, instance, entries_only=True)["rules"]
    return {"implied": rule_names([instance.data["rules"][each.index] for each in verdicts if each.implied])}


def _generate(budget: Budget, instance: Instance, seed: int, limit: int | None) -> Fields:
    puzzle = generated(budget, instance, seed)
    problem = validate(replace(instance, data=puzzle))
    fields = {"clues": len(clues_of(problem)), "minimal": puzzle["meta"]["minimal"], "puzzle": json.dumps(puzzle)}
    budget.report(fields)
    sessions: list[Session] = []
    search.find(problem, budget, on_session=sessions.append)
    solvers = [session.control.statistics["solving"]["solvers"] for session in sessions]
    return fields | {name: sum(int(each[name]) for each in solvers) for name in ("choices", "conflicts")}


def _difficulty(budget: Budget, instance: Instance, seed: int, limit: int | None) -> Fields:
    return rate(budget, instance)


def _generate_and_rate(budget: Budget, instance: Instance, seed: int, limit: int | None) -> Fields:
    fields = _generate(budget, instance, seed, limit)
    budget.report(fields)
    return fields | rate(budget, replace(instance, data=json.loads(fields["puzzle"])))


def _fewest(budget: Budget, instance: Instance, seed: int, limit: int | None) -> Fields:
    def columns(found: Fields) -> Fields:
        return {"fewest": found.get("clues"), "fewest_at_least": found.get("lower_bound")}

    return columns(bounds.fewest(replace(budget, report=lambda found: budget.report(columns(found))), instance))


@dataclass(frozen=True)
class Measure:
    """`task(budget, instance, seed, count_limit)` returns the columns, and may report some of them early."""

    task: Callable[[Budget, Instance, int, int | None], Fields]
    columns: dict[str, type]


MEASURES = {
    "solve": Measure(_solve, {"solvable": bool, "unique": bool}),
    "count": Measure(_count, {"count": int, "count_exact": bool}),
    "implied": Measure(_implied, {"implied": str}),
    "fewest": Measure(_fewest, {"fewest": int, "fewest_at_least": int}),
    "generate": Measure(_generate, {"clues": int, "minimal": bool, "choices": int, "conflicts": int, "puzzle": str}),
    "difficulty": Measure(_difficulty, {"difficulty": float, "label": str}),
}


def measures_of(names: Sequence[str]) -> dict[str, Measure]:
    """With `generate`, the difficulty is that of the generated puzzle, and the two are one job."""
    measures = {name: MEASURES[name] for name in names}
    if "generate" in measures and "difficulty" in measures:
        columns = measures["generate"].columns | measures.pop("difficulty").columns
        measures["generate"] = Measure(_generate_and_rate, columns)
    return measures
