"""What the commands return. `to_json` gives the line that the command prints with `--json`."""

from dataclasses import dataclass, field
from typing import Any

from gridrules.api.puzzle import Puzzle
from gridrules.base.budget import limit_reached
from gridrules.base.records import OPTIONAL, plain_json
from gridrules.model.instance import Instance
from gridrules.model.violation import Violation

# Answer layers by name, as in an instance's `solution`.
Solution = dict[str, Any]

SOUND, UNSOUND, BAD_INPUT, LIMIT_REACHED = 0, 1, 2, 3


@dataclass(frozen=True, kw_only=True)
class Result:
    """With the status `timeout`, `limit` is `time` or `memory`; with `error`, `error` is the message."""

    id: str | int
    status: str
    seconds: float
    error: str | None = field(default=None, metadata=OPTIONAL)
    limit: str | None = field(default=None, metadata=OPTIONAL)
    limit_note: str | None = field(default=None, metadata=OPTIONAL)
    _instance: Instance = field(repr=False, compare=False)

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

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        from gridrules.render.pictures.notebook import mime_bundle

        return mime_bundle(self)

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

    def _sound(self) -> bool:
        return self.status == "unique" if self.elements is None else (self.status, self.elements) == ("multiple", 1)


@dataclass(frozen=True, kw_only=True)
class CountResult(Result):
    """Unless `complete`, the count is a lower bound."""

    count: int = 0
    complete: bool = False


@dataclass(frozen=True, kw_only=True)
class CommonResult(Result):
    common: Solution | None = None
    elements: int | None = None


@dataclass(frozen=True, kw_only=True)
class CheckResult(Result):
    """The status is `valid` or `invalid`. After an error or a limit, `valid` is None."""

    valid: bool | None = None
    violations: tuple[Violation, ...] = ()

    def _sound(self) -> bool:
        return bool(self.valid)
