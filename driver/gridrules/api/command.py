"""Run a task on instances in workers, and turn each outcome into a result."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from gridrules.api.puzzle import Puzzle, instance_of
from gridrules.api.results import Result
from gridrules.base.budget import Limits, limit_reached
from gridrules.base.errors import InputError, LimitError
from gridrules.model.instance import Instance
from gridrules.runtime.dispatch import outcomes
from gridrules.runtime.pool import run_one
from gridrules.runtime.protocol import Job, Outcome

R = TypeVar("R", bound=Result, covariant=True)


def raise_error(outcome: Outcome, instance: Instance) -> None:
    if outcome.error is not None:
        raise type(outcome.error)(f"{instance.origin}: {outcome.error}")


def value_of(outcome: Outcome, instance: Instance) -> Any:
    """The value of a job that has no result to tell its failures in."""
    raise_error(outcome, instance)
    if outcome.state != "done":
        raise LimitError(f"{instance.origin}: {limit_reached(outcome.state, outcome.note)}")
    return outcome.value


def require_positive(name: str, value: int | None) -> None:
    if value is not None and not (isinstance(value, int) and 1 <= value < 2**62):
        raise InputError(f"{name} must be a whole number, 1 or more")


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
            fields |= {"status": "timeout", "limit": outcome.state, "limit_note": outcome.note}
        if instance._caveats:
            fields["caveats"] = instance._caveats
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
