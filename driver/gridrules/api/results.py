"""What the commands return. `to_json` gives the line that the command prints with `--json`."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from gridrules.api.painting import mime_bundle
from gridrules.api.puzzle import Puzzle
from gridrules.base.budget import limit_reached
from gridrules.base.errors import counted
from gridrules.base.json_text import named
from gridrules.base.records import OPTIONAL, plain_json
from gridrules.model.instance import Instance
from gridrules.model.violation import Violation
from gridrules.render.views import Panel, View, plain_view, solution_views

# Answer layers by name, as in an instance's `solution`.
Solution = dict[str, Any]

SOUND, UNSOUND, BAD_INPUT, LIMIT_REACHED = 0, 1, 2, 3
_VERDICTS = {"multiple": "multiple solutions", "none": "no solution", "timeout": ""}


def _with_elements(verdict: str, status: str, elements: int | None) -> str:
    if elements is None or status in ("none", "timeout"):
        return verdict
    return f"{verdict}, {counted(elements, 'common element')}"


def _common_panel(puzzle: Puzzle, common: Solution | None) -> Panel:
    return puzzle._problem, plain_view(puzzle._problem, common, caption="Common to all solutions")


@dataclass(frozen=True, kw_only=True)
class Result:
    """With the status `timeout`, `limit` is `time` or `memory`; with `error`, `error` is the message."""

    id: str | int
    status: str
    seconds: float
    error: str | None = field(default=None, metadata=OPTIONAL)
    limit: str | None = field(default=None, metadata=OPTIONAL)
    limit_note: str | None = field(default=None, metadata=OPTIONAL)
    # What the verdict does not cover, as the instance's `meta` says.
    caveats: tuple[str, ...] | None = field(default=None, metadata=OPTIONAL)
    _instance: Instance = field(repr=False, compare=False)
    # What Jupyter shows: `text`, the `picture`, or that under the `verdict`.
    _notebook: ClassVar[str] = "text"

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self._instance)

    @property
    def exit_status(self) -> int:
        """What the command exits with for this result alone."""
        return {"error": BAD_INPUT, "timeout": LIMIT_REACHED}.get(self.status, SOUND if self._sound() else UNSOUND)

    @property
    def _limit_text(self) -> str:
        return limit_reached(str(self.limit), self.limit_note)

    @property
    def _findings(self) -> str:
        """The verdict in words. After a limit it is just what was found until then, if anything."""
        return _VERDICTS.get(self.status, self.status)

    @property
    def _verdict(self) -> str:
        limit = f"no verdict: the {self.limit} limit was reached" if self.status == "timeout" else ""
        return "; ".join(filter(None, [limit, self._findings]))

    @property
    def _has_findings(self) -> bool:
        """Whether its panels hold more than the bare puzzle."""
        return False

    def _panels(self, most: int | None = None) -> list[Panel]:
        """What it found, with at `most` so many solutions."""
        return [(self.puzzle._problem, View())]

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        if self.error or self._notebook == "text":
            return {"text/plain": repr(self)}
        return mime_bundle(repr(self), lambda: self._panels(2), self._verdict if self._notebook == "verdict" else "")

    def _sound(self) -> bool:
        return True

    def to_json(self) -> dict[str, Any]:
        return dict(plain_json(self))


@dataclass(frozen=True, kw_only=True)
class SolveResult(Result):
    """`common` and `elements` are there only for a puzzle with `"ask": "common"`."""

    solutions: tuple[Solution, ...] = ()
    common: Solution | None = field(default=None, metadata=OPTIONAL)
    elements: int | None = field(default=None, metadata=OPTIONAL)
    _notebook = "verdict"

    def _sound(self) -> bool:
        return self.status == "unique" if self.elements is None else (self.status, self.elements) == ("multiple", 1)

    @property
    def _findings(self) -> str:
        if self.status == "timeout" and self.solutions:
            return f"at least {counted(len(self.solutions), 'solution')}"
        return _with_elements(super()._findings, self.status, self.elements)

    @property
    def _has_findings(self) -> bool:
        return bool(self.solutions)

    def _panels(self, most: int | None = None) -> list[Panel]:
        if not self.solutions:
            return super()._panels()
        if self.common is not None:
            return [_common_panel(self.puzzle, self.common)]
        problem = self.puzzle._problem
        return [
            (problem, view) for view in solution_views(problem, [*map(problem.read_solution, self.solutions[:most])])
        ]


@dataclass(frozen=True, kw_only=True)
class CountResult(Result):
    """Unless `complete`, the count is a lower bound."""

    count: int = 0
    complete: bool = False
    _notebook = "verdict"

    @property
    def _findings(self) -> str:
        if self.complete:
            return counted(self.count, "solution")
        return f"at least {counted(self.count, 'solution')}" if self.count else super()._findings


@dataclass(frozen=True, kw_only=True)
class CommonResult(Result):
    common: Solution | None = None
    elements: int | None = None
    _notebook = "verdict"

    @property
    def _findings(self) -> str:
        return _with_elements(super()._findings, self.status, self.elements)

    @property
    def _has_findings(self) -> bool:
        return self.common is not None and self.status != "none"

    def _panels(self, most: int | None = None) -> list[Panel]:
        return [_common_panel(self.puzzle, self.common)] if self._has_findings else super()._panels()


@dataclass(frozen=True, kw_only=True)
class CheckResult(Result):
    """The status is `valid` or `invalid`. After an error or a limit, `valid` is None."""

    valid: bool | None = None
    violations: tuple[Violation, ...] = ()
    _notebook = "verdict"

    def _sound(self) -> bool:
        return bool(self.valid)

    @property
    def _findings(self) -> str:
        return f"invalid, {counted(len(self.violations), 'rule')} broken" if self.violations else super()._findings

    @property
    def _has_findings(self) -> bool:
        return self.valid is not None

    def _panels(self, most: int | None = None) -> list[Panel]:
        if not self._has_findings:
            return super()._panels()
        problem = self.puzzle._problem
        cells = sorted({tuple(cell) for violation in self.violations for cell in violation.cells})
        return [(problem, plain_view(problem, named(problem.instance.data).get("solution"), cells))]
