"""The answer key of a puzzle."""

from collections.abc import Iterable

from gridrules.analysis.keys import KeyWriter
from gridrules.api.puzzle import Puzzle, instance_of
from gridrules.api.results import SOUND, SolveResult
from gridrules.api.solving import solve
from gridrules.base.errors import InputError, LimitError, counted, located
from gridrules.model.problem import Layers


def answer_key(
    puzzle: Puzzle,
    rows: Iterable[int] | None = None,
    *,
    cols: Iterable[int] | None = None,
    timeout: float | None = None,
    memory: int | None = None,
) -> str:
    """The key of the puzzle's one solution, for the given rows and columns (from 1) or else for all rows.

    A puzzle that is not sound raises InputError, and a limit LimitError.
    """
    return key_with_warnings(puzzle, rows, cols, timeout=timeout, memory=memory)[0]


def key_with_warnings(
    puzzle: Puzzle, rows: Iterable[int] | None, cols: Iterable[int] | None, *, timeout: float | None, memory: int | None
) -> tuple[str, list[str]]:
    """Only rows and columns that were asked for are warned of."""
    origin = instance_of(puzzle).origin
    with located(origin):
        writer = KeyWriter(puzzle._problem)
        chosen = writer.select(rows, cols)
    result = solve(puzzle, limit=1, timeout=timeout, memory=memory)
    if result.status == "timeout":
        raise LimitError(f"{origin}: {result._limit_text}")
    if result.exit_status != SOUND:
        raise InputError(f"{origin}: {why_unsound(result)}, so it has no answer key")
    answer = answer_of(puzzle, result)
    return writer.text(answer, chosen), [] if rows is None and cols is None else writer.warnings(answer, chosen)


def why_unsound(result: SolveResult) -> str:
    if result.status == "none":
        return "the puzzle has no solution"
    if result.elements is None:
        return "the puzzle has several solutions"
    if result.status == "unique":
        return "the puzzle asks what its solutions share, but has only one"
    return f"the puzzle's solutions share {counted(result.elements, 'element')}, not one"


def answer_of(puzzle: Puzzle, result: SolveResult) -> Layers:
    """What a sound puzzle asks for: its solution, or the element that its solutions share."""
    if result.common is not None:
        return puzzle._problem.read_solution(result.common, partial=True)
    return puzzle._problem.read_solution(result.solutions[0])
