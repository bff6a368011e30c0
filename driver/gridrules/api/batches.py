"""Run one command on many puzzles."""

from collections.abc import Generator, Iterable
from importlib import import_module
from typing import Any

from gridrules.api.command import Command, require_positive
from gridrules.api.puzzle import Puzzle
from gridrules.api.results import Result
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, quote, suggestion
from gridrules.model.instance import Instance

# The module of each command that `batch` runs; it holds the Command under the name in capitals.
_BATCH_COMMANDS = {
    "solve": "gridrules.api.solving",
    "count": "gridrules.api.solving",
    "common": "gridrules.api.solving",
    "check": "gridrules.api.solving",
    "verify": "gridrules.api.verifying",
    "explain": "gridrules.api.explaining",
    "infer": "gridrules.api.research",
}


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
