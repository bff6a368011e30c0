"""Tools for authors: start a genre, lint rule files, and explain a puzzle's verdict."""

from gridrules.workbench.explanation import EXPLAIN, ExplainResult, explain
from gridrules.workbench.linting import LintReport, lint
from gridrules.workbench.starting import new_genre

__all__ = ["EXPLAIN", "ExplainResult", "LintReport", "explain", "lint", "new_genre"]
