"""Pencil-puzzle rules as composable clingo programs. The names in `__all__` are the public API, and no others."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gridrules.api import batch, check, common, count, export, solutions, solve
from gridrules.catalogue import Entry, genres, rules, schema
from gridrules.errors import InputError, LimitError, RuleError
from gridrules.instance.files import Instance
from gridrules.puzzle import Puzzle, Rule, load, read
from gridrules.results import CheckResult, CommonResult, CountResult, Result, Solution, SolveResult, Violation

if TYPE_CHECKING:
    from gridrules.keys import answer_key
    from gridrules.links import to_puzzlink
    from gridrules.pictures import Picture, booklet, draw
    from gridrules.regression import VerifyResult, verify
    from gridrules.research import CompareResult, ImpliedResult, InferResult, compare, implied_rules, infer, sweep
    from gridrules.setter import generate
    from gridrules.workbench import ExplainResult, LintReport, explain, lint, new_genre

__version__ = "0.1.0"
# Imported on first use, so that solving starts quickly.
_LATE = {
    "pictures": ("draw", "booklet", "Picture"),
    "keys": ("answer_key",),
    "links": ("to_puzzlink",),
    "regression": ("verify", "VerifyResult"),
    "research": ("compare", "infer", "sweep", "implied_rules", "CompareResult", "InferResult", "ImpliedResult"),
    "workbench": ("explain", "lint", "new_genre", "ExplainResult", "LintReport"),
    "setter": ("generate",),
}
__all__ = [
    "CheckResult",
    "CommonResult",
    "CompareResult",
    "CountResult",
    "Entry",
    "ExplainResult",
    "ImpliedResult",
    "InferResult",
    "InputError",
    "Instance",
    "LimitError",
    "LintReport",
    "Picture",
    "Puzzle",
    "Result",
    "Rule",
    "RuleError",
    "Solution",
    "SolveResult",
    "VerifyResult",
    "Violation",
    "answer_key",
    "batch",
    "booklet",
    "check",
    "common",
    "compare",
    "count",
    "draw",
    "explain",
    "export",
    "generate",
    "genres",
    "implied_rules",
    "infer",
    "lint",
    "load",
    "new_genre",
    "read",
    "rules",
    "schema",
    "solutions",
    "solve",
    "sweep",
    "to_puzzlink",
    "verify",
]


def _late(name: str) -> Any:
    for module, names in _LATE.items():
        if name in names:
            return getattr(import_module(f"gridrules.{module}"), name)
    raise AttributeError(f"module 'gridrules' has no attribute {name!r}")


# Hidden from type checkers, which would otherwise accept any name.
if not TYPE_CHECKING:
    __getattr__ = _late
