"""Solving, counting and checking.

Every function runs in a worker process. `timeout` is in seconds and covers grounding too, `memory` is in megabytes,
and a limit that is reached gives the status `timeout`. Bad input raises InputError.
"""

from collections.abc import Generator, Iterable
from importlib import import_module
from typing import Any

from gridrules import tasks
from gridrules.errors import InputError, quote, suggestion
from gridrules.instance.files import Instance
from gridrules.puzzle import Puzzle, instance_of
from gridrules.results import CheckResult, CommonResult, CountResult, Result, Solution, SolveResult
from gridrules.running import Command, require_positive, value_of
from gridrules.workers.pool import run_one, stream
from gridrules.workers.protocol import Job, Limits

SOLVE = Command(tasks.solve, SolveResult)
COUNT = Command(tasks.count, CountResult)
COMMON = Command(tasks.common, CommonResult)
CHECK = Command(tasks.check, CheckResult)
# The module of each command that `batch` runs; it holds the Command under the name in capitals.
_BATCH_COMMANDS = {
    "solve": "gridrules.api",
    "count": "gridrules.api",
    "common": "gridrules.api",
    "check": "gridrules.api",
    "verify": "gridrules.regression",
    "explain": "gridrules.workbench",
    "infer": "gridrules.research",
}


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


def batch(
    command: str,
    puzzles: Iterable[Puzzle | Instance],
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    timeout: float | None = None,
    memory: int | None = None,
    threads: int = 1,
    **options: Any,
) -> Generator[Result, None, None]:
    """The result of a command for each puzzle, in order, on all cores unless `jobs` says otherwise.

    A bad instance gives an `error` result, and the rest go on. `options` are the command's own, such as `limit`.
    With `scheduler`, the address of a Dask scheduler, the work is done by its cluster.
    """
    if command not in _BATCH_COMMANDS:
        raise InputError(f"unknown command {quote(command)}" + suggestion(command, _BATCH_COMMANDS))
    require_positive("jobs", jobs)
    require_positive("limit", options.get("limit"))
    limits = Limits(timeout, memory, threads)
    runner: Command[Result] = getattr(import_module(_BATCH_COMMANDS[command]), command.upper())
    return runner.run_all(puzzles, limits, jobs, scheduler, **options)
