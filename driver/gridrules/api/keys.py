"""The answer key of a puzzle."""

from collections.abc import Iterable

from gridrules.analysis.keys import KeyWriter
from gridrules.api.puzzle import Puzzle, instance_of
from gridrules.api.solving import solve
from gridrules.base.errors import InputError, LimitError, located


def answer_key(
    puzzle: Puzzle, rows: Iterable[int] | None = None, *, timeout: float | None = None, memory: int | None = None
) -> str:
    """The key of the puzzle's one solution, for the given rows (from 1) or else for all.

    A puzzle that is not unique raises InputError, and a limit LimitError.
    """
    origin, problem = instance_of(puzzle).origin, puzzle._problem
    with located(origin):
        writer = KeyWriter(problem, rows)
    result = solve(puzzle, limit=1, timeout=timeout, memory=memory)
    if result.status == "timeout":
        raise LimitError(f"{origin}: {result._limit_text}")
    if result.status != "unique":
        found = "no solution" if result.status == "none" else "several solutions"
        raise InputError(f"{origin}: the puzzle has {found}, so it has no answer key")
    return writer.text(problem.read_solution(result.solutions[0]))
