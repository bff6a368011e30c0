"""An author's own regression tests."""

from dataclasses import dataclass

from gridrules.analysis.verify import verification
from gridrules.api.command import Command
from gridrules.api.puzzle import Puzzle
from gridrules.api.results import Result
from gridrules.base.budget import Limits


@dataclass(frozen=True, kw_only=True)
class VerifyResult(Result):
    """The status is `passed` or `failed`. Each of `failures` tells one expectation that is not met."""

    failures: tuple[str, ...] = ()

    def _sound(self) -> bool:
        return not self.failures


VERIFY = Command(verification, VerifyResult)


def verify(
    puzzle: Puzzle, *, timeout: float | None = None, memory: int | None = None, threads: int = 1
) -> VerifyResult:
    """Whether the puzzle's `solution` is one, and its `expect` holds. Raises InputError if it has neither."""
    return VERIFY.run(puzzle, Limits(timeout, memory, threads))
