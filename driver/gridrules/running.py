"""Run a task on instances in workers, and turn each outcome into a result."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from gridrules.errors import InputError, LimitError
from gridrules.instance.files import Instance
from gridrules.puzzle import Puzzle, instance_of
from gridrules.results import Result
from gridrules.workers.pool import available_cores, run_all, run_one
from gridrules.workers.protocol import Job, Limits, Outcome

R = TypeVar("R", bound=Result, covariant=True)


def raise_error(outcome: Outcome, instance: Instance) -> None:
    if outcome.error is not None:
        raise type(outcome.error)(f"{instance.origin}: {outcome.error}")


def value_of(outcome: Outcome, instance: Instance) -> Any:
    """The value of a job that has no result to tell its failures in."""
    raise_error(outcome, instance)
    if outcome.state != "done":
        raise LimitError(f"{instance.origin}: the {outcome.state} limit was reached")
    return outcome.value


def require_positive(name: str, value: int | None) -> None:
    if value is not None and not (isinstance(value, int) and 1 <= value < 2**62):
        raise InputError(f"{name} must be a whole number, 1 or more")


def outcomes(
    work: Iterable[Job], limits: Limits, jobs: int | None, scheduler: str | None = None
) -> Generator[Outcome, None, None]:
    """One outcome for each job, in order, from local processes or from the cluster of a Dask scheduler."""
    if scheduler is None:
        return run_all(work, limits, jobs or max(1, available_cores() // limits.threads))
    from gridrules import cluster

    return cluster.run_all(work, limits, jobs or cluster.WINDOW, scheduler)


@dataclass(frozen=True)
class Command(Generic[R]):
    """`task(budget, instance, **options)` returns the result's fields, and may report some of them early."""

    task: Callable[..., dict[str, Any]]
    result_type: Callable[..., R]

    def result(self, outcome: Outcome, instance: Instance) -> R:
        fields = dict(outcome.value or {})
        if outcome.state == "error":
            fields = {"status": "error", "error": f"{instance.origin}: {outcome.error}"}
        elif outcome.state != "done":
            fields |= {"status": "timeout", "limit": outcome.state}
        return self.result_type(id=instance.id, seconds=round(outcome.seconds, 6), _instance=instance, **fields)

    def run(self, puzzle: Puzzle | Instance, limits: Limits, **options: Any) -> R:
        """Raises InputError, where a batch would give an `error` result."""
        instance = instance_of(puzzle)
        outcome = run_one(Job(self.task, (instance,), options), limits)
        raise_error(outcome, instance)
        return self.result(outcome, instance)

    def run_all(
        self,
        puzzles: Iterable[Puzzle | Instance],
        limits: Limits,
        jobs: int | None,
        scheduler: str | None = None,
        **options: Any,
    ) -> Generator[R, None, None]:
        sent: deque[Instance] = deque()

        def work() -> Iterator[Job]:
            for puzzle in puzzles:
                sent.append(instance_of(puzzle))
                yield Job(self.task, (sent[-1],), options)

        with closing(outcomes(work(), limits, jobs, scheduler)) as ended:
            for outcome in ended:
                yield self.result(outcome, sent.popleft())
