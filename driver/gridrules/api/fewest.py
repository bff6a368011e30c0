"""The fewest clues of a template."""

from dataclasses import dataclass, field, replace
from typing import Any

from gridrules.analysis.fewest import bounds
from gridrules.analysis.generate.template import read_template
from gridrules.api.command import Command
from gridrules.api.puzzle import Puzzle
from gridrules.api.results import Result
from gridrules.base.budget import Limits
from gridrules.base.json_text import Json
from gridrules.model.instance import Instance


@dataclass(frozen=True, kw_only=True)
class FewestResult(Result):
    """`puzzle` has `clues` clues, and none has fewer than `lower_bound`. With the status `none`, no puzzle is unique.

    `clue_ranges` says in words which clues were tried in each layer.
    """

    clues: int | None = None
    lower_bound: int = 0
    proved: bool = False
    clue_ranges: dict[str, str] = field(default_factory=dict)
    _found: Json = field(default=None, repr=False)

    @property
    def puzzle(self) -> Puzzle:
        """The best that was found, with its solution; or else the template."""
        return Puzzle(
            read_template(self._instance)[0] if self._found is None else replace(self._instance, data=self._found)
        )

    def _sound(self) -> bool:
        return self.clues is not None

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"puzzle": self._found}


FEWEST = Command(bounds.fewest, FewestResult)


def fewest(template: Puzzle | Instance, *, timeout: float | None = None, memory: int | None = None) -> FewestResult:
    """The least number of clues that makes a puzzle of the template unique. At a limit, both bounds are kept."""
    return FEWEST.run(template, Limits(timeout, memory))
