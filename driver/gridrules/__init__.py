"""Pencil-puzzle rules as composable clingo programs. The names in `__all__` are the public API, and no others."""

from gridrules.base.version import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gridrules.analysis.steps.telling import Step
    from gridrules.api.batches import batch
    from gridrules.api.booklets import booklet
    from gridrules.api.catalogue import Entry, genres, rules, schema
    from gridrules.api.converting import to_puzzlink
    from gridrules.api.drawing import draw
    from gridrules.api.explaining import ExplainResult, explain
    from gridrules.api.fewest import FewestResult, fewest
    from gridrules.api.generating import generate
    from gridrules.api.keys import answer_key
    from gridrules.api.linting import LintReport, lint
    from gridrules.api.puzzle import Puzzle, Rule, load, read
    from gridrules.api.research import compare, implied_rules, infer
    from gridrules.api.research_results import CompareResult, ImpliedResult, InferResult
    from gridrules.api.results import CheckResult, CommonResult, CountResult, Result, Solution, SolveResult
    from gridrules.api.rounds.making import Round, make_round
    from gridrules.api.solving import check, common, count, export, solutions, solve
    from gridrules.api.starting import new_genre
    from gridrules.api.stepping import RateResult, StepsResult, rate, steps
    from gridrules.api.sweep.sweeping import sweep
    from gridrules.api.verifying import VerifyResult, verify
    from gridrules.base.errors import InputError, LimitError, RuleError
    from gridrules.model.instance import Instance
    from gridrules.model.violation import Violation
    from gridrules.render.svg.picture import Picture

__version__ = VERSION
# Imported on first use, so that a command starts quickly and handles Ctrl-C from its first moment.
_LATE = {
    "base.errors": ("InputError", "LimitError", "RuleError"),
    "model.instance": ("Instance",),
    "model.violation": ("Violation",),
    "api.batches": ("batch",),
    "api.catalogue": ("Entry", "genres", "rules", "schema"),
    "api.puzzle": ("Puzzle", "Rule", "load", "read"),
    "api.results": ("CheckResult", "CommonResult", "CountResult", "Result", "Solution", "SolveResult"),
    "api.solving": ("check", "common", "count", "export", "solutions", "solve"),
    "api.drawing": ("draw",),
    "render.svg.picture": ("Picture",),
    "api.booklets": ("booklet",),
    "api.converting": ("to_puzzlink",),
    "api.explaining": ("explain", "ExplainResult"),
    "api.fewest": ("fewest", "FewestResult"),
    "api.generating": ("generate",),
    "api.keys": ("answer_key",),
    "api.linting": ("lint", "LintReport"),
    "api.research": ("compare", "infer", "implied_rules"),
    "api.research_results": ("CompareResult", "InferResult", "ImpliedResult"),
    "api.rounds.making": ("make_round", "Round"),
    "api.starting": ("new_genre",),
    "api.stepping": ("rate", "steps", "RateResult", "StepsResult"),
    "analysis.steps.telling": ("Step",),
    "api.sweep.sweeping": ("sweep",),
    "api.verifying": ("verify", "VerifyResult"),
}
__all__ = [
    "CheckResult",
    "CommonResult",
    "CompareResult",
    "CountResult",
    "Entry",
    "ExplainResult",
    "FewestResult",
    "ImpliedResult",
    "InferResult",
    "InputError",
    "Instance",
    "LimitError",
    "LintReport",
    "Picture",
    "Puzzle",
    "RateResult",
    "Result",
    "Round",
    "Rule",
    "RuleError",
    "Solution",
    "SolveResult",
    "Step",
    "StepsResult",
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
    "fewest",
    "generate",
    "genres",
    "implied_rules",
    "infer",
    "lint",
    "load",
    "make_round",
    "new_genre",
    "rate",
    "read",
    "rules",
    "schema",
    "solutions",
    "solve",
    "steps",
    "sweep",
    "to_puzzlink",
    "verify",
]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


def _late(name: str) -> object:
    from importlib import import_module

    for module, names in _LATE.items():
        if name in names:
            return getattr(import_module(f"gridrules.{module}"), name)
    raise AttributeError(f"module 'gridrules' has no attribute {name!r}")


# Hidden from type checkers, which would otherwise accept any name.
if not TYPE_CHECKING:
    __getattr__ = _late
