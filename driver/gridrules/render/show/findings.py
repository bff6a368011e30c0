"""The views that show what a result found."""

from gridrules.api.results import CheckResult, CommonResult, CountResult, Result, SolveResult
from gridrules.base.errors import counted
from gridrules.base.json_text import named
from gridrules.board.board import ROW
from gridrules.kinds.answers import Answer
from gridrules.kinds.base import Entries
from gridrules.model.problem import Layers, Problem
from gridrules.render.show.scene import Position, View, plain_view


def findings_of(result: Result) -> str:
    """The verdict in words. After a limit it is just what was found until then, if anything."""
    if isinstance(result, CountResult) and (result.complete or result.count):
        return "at least " * (not result.complete) + counted(result.count, "solution")
    if result.status == "timeout":
        found = len(result.solutions) if isinstance(result, SolveResult) else 0
        return f"at least {counted(found, 'solution')}" if found else ""
    if isinstance(result, CheckResult) and result.violations:
        return f"invalid, {counted(len(result.violations), 'rule')} broken"
    verdict = {"multiple": "multiple solutions", "none": "no solution"}.get(result.status, result.status)
    if isinstance(result, SolveResult | CommonResult) and result.elements is not None and result.status != "none":
        return f"{verdict}, {counted(result.elements, 'common element')}"
    return verdict


def verdict_of(result: Result) -> str:
    limit = f"no verdict: the {result.limit} limit was reached" if result.status == "timeout" else ""
    return "; ".join(filter(None, [limit, findings_of(result)]))


def has_findings(result: Result) -> bool:
    """Whether its views hold more than the bare puzzle."""
    if isinstance(result, CheckResult):
        return result.valid is not None
    found = getattr(result, "solutions", ()) or getattr(result, "common", None) is not None
    return bool(found) and result.status != "none"


def views_of(result: Result, problem: Problem, most: int | None = None) -> list[View]:
    """At `most` so many solutions. A result that found nothing shows the bare puzzle."""
    if isinstance(result, SolveResult | CommonResult) and result.common is not None and result.status != "none":
        return [View(problem.read_solution(result.common, partial=True), caption="Common to all solutions")]
    if isinstance(result, SolveResult) and result.solutions:
        return solution_views(problem, [problem.read_solution(solution) for solution in result.solutions[:most]])
    if isinstance(result, CheckResult) and result.valid is not None:
        cells = sorted({tuple(cell) for violation in result.violations for cell in violation.cells})
        return [plain_view(problem, named(problem.instance.data).get("solution"), cells)]
    return [View()]


def solution_views(problem: Problem, solutions: list[Layers]) -> list[View]:
    """Several solutions are numbered, and marked wherever they do not all agree."""
    if len(solutions) == 1:
        return [View(solutions[0], whole=True)]
    places: set[Position] = set()
    flagged = set()
    for name, kind in problem.answers.items():
        first, *others = (_comparable(kind, solution[name], problem) for solution in solutions)
        for slot in {slot for other in others for slot in {*first, *other} if first.get(slot) != other.get(slot)}:
            if kind.name in ("values", "types"):
                flagged.add((name, slot))
            else:
                offset = 0.5 if kind.name == "fence" else 0
                places.add((slot // ROW + offset, slot % ROW + offset))
    return [
        View(solution, tuple(sorted(places)), frozenset(flagged), f"Solution {number}", whole=True)
        for number, solution in enumerate(solutions, 1)
    ]


def _comparable(kind: Answer, entries: Entries, problem: Problem) -> Entries:
    """The labels of parts shift with every difference before them, so a cell counts by the cells of its part."""
    if kind.name != "parts":
        return entries
    parts = map(frozenset, kind.elements(entries, problem.board))
    return {cell: part for part in parts for cell in part}
