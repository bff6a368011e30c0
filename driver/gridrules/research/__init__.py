"""Rule sets as things to measure: compare two, infer one from a puzzle, or sweep over many."""

from gridrules.research.commands import INFER, compare, implied_rules, infer
from gridrules.research.results import CompareResult, ImpliedResult, InferResult
from gridrules.research.sweeping import sweep

__all__ = ["INFER", "CompareResult", "ImpliedResult", "InferResult", "compare", "implied_rules", "infer", "sweep"]
