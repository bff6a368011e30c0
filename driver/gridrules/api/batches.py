"""Run one command on many puzzles."""

from collections.abc import Generator, Iterable
from importlib import import_module
from typing import Any

from gridrules.api.command import Command, require_positive
from gridrules.api.puzzle import Puzzle
from gridrules.api.registry import COMMANDS
from gridrules.api.results import Result
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, quote, suggestion
from gridrules.model.instance import Instance


def _runner(name: str) -> Command[Result]:
    places = {}
    for listing in COMMANDS.values():
        if listing.batch:
            module, _, constant = listing.batch.rpartition(".")
            places[constant.lower()] = module
    if name not in places:
        raise InputError(f"unknown command {quote(name)}" + suggestion(name, places))
    runner: Command[Result] = getattr(import_module(f"gridrules.api.{places[name]}"), name.upper())
    return runner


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
    runner = _runner(command)
    require_positive("jobs", jobs)
    require_positive("limit", options.get("limit"))
    limits = Limits(timeout, memory, threads)
    return runner.run_all(puzzles, limits, jobs, scheduler, **options)
