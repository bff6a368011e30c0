"""Prove puzzles as `solve` does, in a worker that is reused, and measure each stage."""

import resource
import signal
import time
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Any

from gridrules.api.bench import memory
from gridrules.api.command import Command
from gridrules.api.results import Result
from gridrules.base.budget import Budget, Limits
from gridrules.base.records import OPTIONAL
from gridrules.engine import search
from gridrules.engine.session import Session
from gridrules.model.expectations import read_known_solution
from gridrules.model.instance import Instance
from gridrules.model.problem import Layers, Problem
from gridrules.model.validation import validate
from gridrules.runtime.dispatch import outcomes
from gridrules.runtime.protocol import Job

VERDICTS = ("none", "unique", "multiple")
STAGES = ("validate", "link", "ground", "search")
# Under a limit on CPU time, the wall clock only ends a worker that has stalled.
_WALL_ALLOWANCE = 20


@dataclass(frozen=True, kw_only=True)
class Measurement(Result):
    """A stage that did not end is None. `matches` is whether a unique solution is the instance's own."""

    genre: str | None = None
    cells: int | None = None
    cpu_seconds: float | None = None
    validate_seconds: float | None = None
    link_seconds: float | None = None
    ground_seconds: float | None = None
    search_seconds: float | None = None
    atoms: int | None = None
    rules: int | None = None
    conflicts: int | None = None
    peak_mb: float | None = None
    matches: bool | None = field(default=None, metadata=OPTIONAL)

    def _sound(self) -> bool:
        return self.matches is not False


def _cpu_time() -> float:
    """While a CPU timer runs, `time.process_time` moves in steps of several milliseconds, and this does not."""
    usage = resource.getrusage(resource.RUSAGE_SELF)
    return usage.ru_utime + usage.ru_stime


class _Stopwatch:
    """Wall and CPU time, less what the measuring itself takes."""

    def __init__(self) -> None:
        self.wall = self.cpu = 0.0
        self.resume()

    def resume(self) -> None:
        self._since = time.perf_counter(), _cpu_time()

    def pause(self) -> None:
        self.wall += time.perf_counter() - self._since[0]
        self.cpu += _cpu_time() - self._since[1]


def _matches(problem: Problem, found: list[Layers]) -> bool | None:
    known = read_known_solution(problem)
    return None if known is None or len(found) > 1 else [problem.write(known)] == list(map(problem.write, found))


def _stages(budget: Budget, instance: Instance) -> dict[str, Any]:
    watch = _Stopwatch()
    problem = validate(instance)
    watch.pause()
    genre, board = problem.head.get("genre"), problem.board
    fields: dict[str, Any] = {"genre": genre, "cells": board.rows * board.cols, "validate_seconds": watch.wall}
    budget.report(fields)
    latest: list[Session] = []

    def add(**amounts: float) -> None:
        fields.update({name: fields.get(name, 0) + amount for name, amount in amounts.items()})

    def close_session() -> None:
        for statistics in [session.control.statistics for session in latest]:
            fields["rules"] = int(statistics["problem"]["lp"]["rules"])
            add(conflicts=int(statistics["solving"]["solvers"]["conflicts"]))

    def on_session(session: Session) -> None:
        watch.pause()
        close_session()
        add(link_seconds=session.link_seconds, ground_seconds=session.ground_seconds)
        fields["atoms"] = len(session.control.symbolic_atoms)
        budget.report(fields)
        watch.resume()
        latest[:] = [session]

    watch.resume()
    found = search.find(problem, budget, on_session=on_session)
    watch.pause()
    close_session()
    watch.resume()
    # Writing the solutions and freeing the solver are part of `solve` too.
    latest.clear()
    list(map(problem.write, found))
    watch.pause()
    fields["search_seconds"] = watch.wall - sum(fields[f"{stage}_seconds"] for stage in STAGES[:-1])
    verdict = {"status": search.verdict(len(found)), "matches": _matches(problem, found)}
    return fields | verdict | {"seconds": watch.wall, "cpu_seconds": watch.cpu}


def _whole(budget: Budget, instance: Instance, command: str) -> dict[str, Any]:
    """Another command than `solve`, which is not split into stages."""
    from gridrules.analysis.steps import tasks

    problem = validate(instance)
    fields = {"genre": problem.head.get("genre"), "cells": problem.board.rows * problem.board.cols}
    budget.report(fields)
    watch = _Stopwatch()
    task = tasks.rate if command == "rate" else tasks.steps
    status = task(replace(budget, report=lambda _: None), instance)["status"]
    watch.pause()
    return fields | {"status": status, "seconds": watch.wall, "cpu_seconds": watch.cpu}


def _measure(budget: Budget, instance: Instance, cpu_limit: float, of: str) -> dict[str, Any]:
    measures_memory = memory.reset_peak()
    signal.setitimer(signal.ITIMER_PROF, cpu_limit)
    try:
        fields = _stages(budget, instance) if of == "solve" else _whole(budget, instance, of)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return fields | {"peak_mb": memory.peak_mb() if measures_memory else None}


def measure(
    instances: Sequence[Instance],
    limits: Limits,
    jobs: int = 1,
    cpu: bool = False,
    scheduler: str | None = None,
    of: str = "solve",
) -> Generator[Measurement, None, None]:
    """One measurement for each instance, in order. With `cpu`, the timeout counts CPU seconds."""
    cpu_limit = min(limits.timeout, 1e8) if cpu and limits.timeout else 0
    if cpu_limit:
        limits = replace(limits, timeout=cpu_limit * _WALL_ALLOWANCE)
    command = Command(_measure, Measurement)
    work = (Job(_measure, (instance, cpu_limit, of)) for instance in instances)
    with closing(outcomes(work, limits, jobs, scheduler)) as ended:
        for instance, outcome in zip(instances, ended, strict=True):
            fields: dict[str, Any] = {"peak_mb": outcome.peak_mb} | (outcome.value or {})
            seconds = fields.pop("seconds", outcome.seconds)
            fields = {name: round(value, 6) if isinstance(value, float) else value for name, value in fields.items()}
            yield command.result(replace(outcome, value=fields, seconds=seconds), instance)
