"""The commands as a worker runs them: from an instance to the fields of its result."""

from typing import Any

from gridrules.base.budget import Budget
from gridrules.base.errors import InputError
from gridrules.compose.plan import Mode
from gridrules.engine import search
from gridrules.engine.check import violations
from gridrules.engine.common import common_elements
from gridrules.engine.export import export_text
from gridrules.model.expectations import read_known_solution
from gridrules.model.instance import Instance
from gridrules.model.problem import Layers, Problem
from gridrules.model.validation import validate

Fields = dict[str, Any]
# Reports carry all solutions so far, so beyond this many they are sent only as their number doubles.
_REPORT_EACH = 16


def _common(problem: Problem, budget: Budget, found: list[Layers]) -> Fields:
    common, elements = common_elements(problem, budget, found)
    return {"common": problem.write(common), "elements": elements}


def solve(budget: Budget, instance: Instance, limit: int = 2) -> Fields:
    problem = validate(instance)

    def listed(found: list[Layers]) -> Fields:
        return {"solutions": tuple(map(problem.write, found[:limit]))}

    def report(found: list[Layers]) -> None:
        if len(found) <= _REPORT_EACH or len(found).bit_count() == 1:
            budget.report(listed(found))

    found = search.find(problem, budget, max(limit, 2), on_solution=report)
    fields = {"status": search.verdict(len(found))} | listed(found)
    if "ask" in problem.head:
        budget.report(listed(found))
        fields |= _common(problem, budget, found)
    return fields


def count(budget: Budget, instance: Instance, limit: int | None = None) -> Fields:
    total, complete = search.count(validate(instance), budget, limit)
    return {"status": search.verdict(total if complete else 2), "count": total, "complete": complete}


def common(budget: Budget, instance: Instance) -> Fields:
    problem = validate(instance)
    found = search.find(problem, budget)
    return {"status": search.verdict(len(found))} | _common(problem, budget, found)


def known_solution(problem: Problem) -> Layers:
    if (solution := read_known_solution(problem)) is None:
        raise InputError("the key 'solution' is missing")
    return solution


def check(budget: Budget, instance: Instance) -> Fields:
    problem = validate(instance)
    found = tuple(violations(problem, budget, known_solution(problem)))
    return {"status": "invalid" if found else "valid", "valid": not found, "violations": found}


def solutions(budget: Budget, instance: Instance) -> None:
    problem = validate(instance)
    for solution in search.search(problem, budget, Mode(lazy=True), few=False):
        budget.offer(problem.write(solution))


def export(budget: Budget, instance: Instance) -> str:
    return export_text(validate(instance), budget)
