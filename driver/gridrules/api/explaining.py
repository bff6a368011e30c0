"""Explain a verdict."""

from dataclasses import dataclass, field
from typing import Any

from gridrules.analysis.explain.explanation import Position, explanation_of
from gridrules.analysis.explain.hopeless import hopeless_clues
from gridrules.api.command import Command
from gridrules.api.puzzle import Puzzle
from gridrules.api.results import Result, Solution
from gridrules.base.budget import Limits
from gridrules.base.json_text import Json
from gridrules.base.records import OPTIONAL
from gridrules.render.views import Panel, plain_view
from gridrules.runtime.pool import run_one
from gridrules.runtime.protocol import Job

_REMARK_SECONDS = 3


@dataclass(frozen=True, kw_only=True)
class ExplainResult(Result):
    """Each status has its own fields, and `text` says the same in words. A clue is a `layer` with `at` or `index`."""

    text: str = ""
    # none: `conflict` has `rules` and `clues`; without any one of the `culprits` the whole puzzle has a solution.
    conflict: dict[str, Any] | None = field(default=None, metadata=OPTIONAL)
    culprits: tuple[dict[str, Any], ...] | None = field(default=None, metadata=OPTIONAL)
    # multiple: `open_entries` are those of answers without cells; the `further` clues leave just `solution`.
    open: tuple[Position, ...] | None = field(default=None, metadata=OPTIONAL)
    open_entries: tuple[dict[str, Any], ...] | None = field(default=None, metadata=OPTIONAL)
    further: tuple[dict[str, Any], ...] | None = field(default=None, metadata=OPTIONAL)
    # unique: any one of these could go.
    redundant: tuple[dict[str, Any], ...] | None = field(default=None, metadata=OPTIONAL)
    redundant_rules: tuple[str, ...] | None = field(default=None, metadata=OPTIONAL)
    solution: Solution | None = field(default=None, metadata=OPTIONAL)
    # With `ask`: without any one of the `culprits` one element is common, and `redundant` clues keep the one there is.
    common: Solution | None = field(default=None, metadata=OPTIONAL)
    elements: int | None = field(default=None, metadata=OPTIONAL)
    # What to show: a caption, the puzzle's changed fields, a partial solution, and the positions to mark.
    _views: tuple[tuple[str, Json, Solution | None, tuple[Position, ...]], ...] = field(default=(), repr=False)
    _notebook = "picture"

    def _panels(self, most: int | None = None) -> list[Panel]:
        panels = []
        for caption, changed, partial, places in self._views:
            problem = self.puzzle.replace(**changed)._problem
            panels.append((problem, plain_view(problem, partial, places, caption)))
        return panels or super()._panels()


EXPLAIN = Command(explanation_of, ExplainResult)


def explain(
    puzzle: Puzzle, *, timeout: float | None = None, memory: int | None = None, threads: int = 1
) -> ExplainResult:
    """Why the puzzle has no solution or several, or what a unique one could do without."""
    return EXPLAIN.run(puzzle, Limits(timeout, memory, threads))


def remarks_on(result: Result, memory: int | None) -> list[str]:
    """A word on each clue that no answer can meet. It is sought briefly and apart, so it never costs the verdict."""
    outcome = run_one(Job(hopeless_clues, (result._instance,)), Limits(_REMARK_SECONDS, memory))
    clues = (outcome.value or {}).get("clues", ())
    return [f"{result._instance.origin}: no answer can meet this clue: {clue}" for clue in clues]
