"""Solving, counting and checking.

Every function runs in a worker process. `timeout` is in seconds and covers grounding too, `memory` is in megabytes,
and a limit that is reached gives the status `timeout`. Bad input raises InputError.
"""

from collections.abc import Generator

from gridrules.api.command import Command, require_positive, value_of
from gridrules.api.puzzle import Puzzle, instance_of
from gridrules.api.results import CheckResult, CommonResult, CountResult, Solution, SolveResult
from gridrules.base.budget import Limits
from gridrules.engine import tasks
from gridrules.runtime.pool import run_one, stream
from gridrules.runtime.protocol import Job

SOLVE = Command(tasks.solve, SolveResult)
COUNT = Command(tasks.count, CountResult)
COMMON = Command(tasks.common, CommonResult)
CHECK = Command(tasks.check, CheckResult)


def solve(
    puzzle: Puzzle, *, limit: int = 2, timeout: float | None = None, memory: int | None = None, threads: int = 1
) -> SolveResult:
    """The verdict and up to `limit` solutions. Whatever the limit, a second solution is searched for."""
    require_positive("limit", limit)
    return SOLVE.run(puzzle, Limits(timeout, memory, threads), limit=limit)


def count(
    puzzle: Puzzle,
    *,
    limit: int | None = None,
    timeout: float | None = None,
    memory: int | None = None,
    threads: int = 1,
) -> CountResult:
    """The number of solutions, or of the first `limit`."""
    require_positive("limit", limit)
    return COUNT.run(puzzle, Limits(timeout, memory, threads), limit=limit)


def common(
    puzzle: Puzzle, *, timeout: float | None = None, memory: int | None = None, threads: int = 1
) -> CommonResult:
    """The elements that all solutions share."""
    return COMMON.run(puzzle, Limits(timeout, memory, threads))


def check(
    puzzle: Puzzle, solution: Solution | None = None, *, timeout: float | None = None, memory: int | None = None
) -> CheckResult:
    """The rules that a solution breaks. The default is the puzzle's own `solution`."""
    return CHECK.run(puzzle if solution is None else puzzle.replace(solution=solution), Limits(timeout, memory))


def solutions(
    puzzle: Puzzle, *, timeout: float | None = None, memory: int | None = None, threads: int = 1
) -> Generator[Solution, None, None]:
    """Every solution once, each searched for only when it is asked for. A limit raises LimitError."""
    instance = instance_of(puzzle)
    value_of((yield from stream(Job(tasks.solutions, (instance,)), Limits(timeout, memory, threads))), instance)


def export(puzzle: Puzzle, *, timeout: float | None = None, memory: int | None = None) -> str:
    """One logic program that stock clingo runs to the same solutions, each once under `--project`."""
    instance = instance_of(puzzle)
    return str(value_of(run_one(Job(tasks.export, (instance,)), Limits(timeout, memory)), instance))
