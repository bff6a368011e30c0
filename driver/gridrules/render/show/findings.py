"""The views that show what a result found."""

from gridrules.api.results import CheckResult, CommonResult, CountResult, Result, SolveResult
from gridrules.base.errors import counted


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
