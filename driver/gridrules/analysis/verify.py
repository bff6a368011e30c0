"""Run instances against their `solution` and `expect`: an author's own regression tests."""

from collections.abc import Iterator
from typing import Any

from gridrules.base.budget import Budget
from gridrules.base.errors import InputError, counted
from gridrules.engine import search
from gridrules.engine.check import violations
from gridrules.engine.common import common_elements
from gridrules.model.expectations import Expectations, read_expectations
from gridrules.model.instance import Instance
from gridrules.model.problem import Layers, Problem
from gridrules.model.validation import validate

_SHOWN_CELLS = 6


def _difference(problem: Problem, expected: Layers, found: Layers) -> str | None:
    for name, kind in problem.answers.items():
        wanted, actual = (kind.canonical(layers[name]) for layers in (expected, found))
        if slots := sorted(slot for slot in {*wanted, *actual} if wanted.get(slot) != actual.get(slot)):
            slot, board = slots[0], problem.board
            tokens = (
                kind.spell(entries[slot], board) if slot in entries else "nothing" for entries in (wanted, actual)
            )
            text = f"{name}: {kind.describe(slot, board)}: " + "expected {}, but found {}".format(*tokens)
            return text if len(slots) == 1 else f"{text} ({len(slots) - 1} more differ)"
    return None


def _solution_failures(problem: Problem, budget: Budget, solution: Layers) -> Iterator[str]:
    for violation in violations(problem, budget, solution):
        cells = [str(list(cell)) for cell in violation.cells[:_SHOWN_CELLS]]
        if len(violation.cells) > _SHOWN_CELLS:
            cells.append("...")
        place = f" at {', '.join(cells)}" if cells else ""
        yield f"solution: breaks '{violation.rule}'{place}: {violation.sentence}"


def _count_failures(problem: Problem, budget: Budget, count: int, found: list[Layers]) -> Iterator[str]:
    total, complete = len(found), True
    if total > 1:
        # Partial counts are no fields of this command's result.
        total, complete = search.count(problem, Budget(budget.limits, start=budget.start), max(count, 2))
    if not complete:
        yield f"count: expected {counted(count, 'solution')}, but found more than {total}"
    elif total != count:
        yield f"count: expected {counted(count, 'solution')}, but found {total}"


def _failures(problem: Problem, budget: Budget, expected: Expectations) -> Iterator[str]:
    broken = [] if expected.solution is None else list(_solution_failures(problem, budget, expected.solution))
    yield from broken
    found = search.find(problem, budget)
    # `check` and `solve` link different sections of the rules, so a valid solution can still be missed.
    if expected.solution is not None and not broken:
        if not found:
            yield "solution: it keeps every rule, but solving finds none; a shortcut is wrong"
        elif len(found) == 1 and (difference := _difference(problem, expected.solution, found[0])):
            yield f"solution: it keeps every rule, but solving finds only another; a shortcut is wrong: {difference}"
    if expected.count is not None:
        yield from _count_failures(problem, budget, expected.count, found)
    if expected.common is not None or expected.elements is not None:
        common, elements = common_elements(problem, budget, found)
        if expected.common is not None and (difference := _difference(problem, expected.common, common)):
            yield f"common: {difference}"
        if expected.elements not in (None, elements):
            yield f"elements: expected {expected.elements}, but found {elements}"


def verification(budget: Budget, instance: Instance) -> dict[str, Any]:
    problem = validate(instance)
    expected = read_expectations(problem)
    if expected == Expectations():
        raise InputError("nothing to test: it needs a `solution`, or an `expect` with count, common or elements")
    failures: tuple[str, ...] = ()
    for failure in _failures(problem, budget, expected):
        failures += (failure,)
        budget.report({"failures": failures})
    return {"status": "failed" if failures else "passed", "failures": failures}
