"""Pencil-puzzle rules as composable clingo programs. The names in `__all__` are the public API, and no others."""

from importlib import import_module
from typing import Any

from gridrules.api import batch, check, common, count, export, solutions, solve
from gridrules.catalogue import Entry, genres, rules, schema
from gridrules.errors import InputError, LimitError, RuleError
from gridrules.instance.files import Instance
from gridrules.puzzle import Puzzle, Rule, load, read
from gridrules.results import CheckResult, CommonResult, CountResult, Result, Solution, SolveResult, Violation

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
    "CountResult",
    "Entry",
    "InputError",
    "Instance",
    "LimitError",
    "Puzzle",
    "Result",
    "Rule",
    "RuleError",
    "Solution",
    "SolveResult",
    "Violation",
    "batch",
    "check",
    "common",
    "count",
    "export",
    "genres",
    "load",
    "read",
    "rules",
    "schema",
    "solutions",
    "solve",
]


def __getattr__(name: str) -> Any:
    for module, names in _LATE.items():
        if name in names:
            return getattr(import_module(f"gridrules.{module}"), name)
    raise AttributeError(f"module 'gridrules' has no attribute {name!r}")
