"""Solving steps, hints and difficulty."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from gridrules.analysis.steps import tasks
from gridrules.analysis.steps.findings import Finding
from gridrules.analysis.steps.telling import Step
from gridrules.api.command import Command, require_positive
from gridrules.api.puzzle import Puzzle
from gridrules.api.results import Result
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, counted, located
from gridrules.base.json_text import json_copy
from gridrules.base.records import OPTIONAL


@dataclass(frozen=True, kw_only=True)
class RateResult(Result):
    """With several solutions, the part that is forced is rated. With none, `difficulty` and `label` are None."""

    difficulty: float | None = None
    label: str | None = None

    @property
    def _findings(self) -> str:
        verdict = "" if self.status in ("unique", "timeout") else super()._findings
        if self.label is None:
            return verdict
        rating = f"{self.label}, {self.difficulty:.2f}"
        return f"{verdict}; as far as it is forced, {rating}" if verdict else rating

    def _sound(self) -> bool:
        return self.status == ("multiple" if "ask" in self.puzzle._problem.head else "unique")


@dataclass(frozen=True, kw_only=True)
class StepsResult(RateResult):
    """Only a whole path has a rating. `mistake` is an entry of the answer, with a `text`; then there is no step."""

    steps: tuple[Step, ...] = ()
    mistake: dict[str, Any] | None = field(default=None, metadata=OPTIONAL)
    _start: tuple[Finding, ...] = field(default=(), repr=False)

    def _sound(self) -> bool:
        return self.mistake is None and super()._sound()

    def html(self, *, timeout: float | None = None, memory: int | None = None) -> str:
        """A walk-through: the text of a self-contained page, with a picture for each step."""
        from gridrules.api.walkthroughs import page

        if self.error is not None:
            raise InputError(self.error)
        verdict = "; ".join(filter(None, [self._verdict, counted(len(self.steps), "step")]))
        with located(self._instance.origin):
            return page(self.puzzle._problem, self.steps, self._start, self.mistake, verdict, Limits(timeout, memory))


RATE = Command(tasks.rate, RateResult)
STEPS = Command(tasks.steps, StepsResult)


def rate(puzzle: Puzzle, *, timeout: float | None = None, memory: int | None = None) -> RateResult:
    """How hard the puzzle is: a number, and `easy`, `medium`, `hard` or `extreme`."""
    return RATE.run(puzzle, Limits(timeout, memory))


def steps(
    puzzle: Puzzle,
    *,
    answer: Mapping[str, Any] | Sequence[Mapping[str, Any]] | None = None,
    limit: int | None = None,
    timeout: float | None = None,
    memory: int | None = None,
) -> StepsResult:
    """A solving path, with the easiest deduction first, as far as the solution is forced.

    It goes on from `answer`: layers as `given` has them, or a list of entries as a step's `found` has them. If that has
    a mistake, the result has the first one. With `limit=1`, the one step is a hint.
    """
    require_positive("limit", limit)
    with located("answer"):
        copied = json_copy({"answer": answer})["answer"]
    return STEPS.run(puzzle, Limits(timeout, memory), answer=copied, limit=limit)
