"""Stop and follow the jobs of any call, without a parameter for that in each function on the way.

stop = threading.Event()
with supervised(stop.is_set, on_report=print):
    gridrules.count(puzzle)  # Raises Cancelled soon after any thread calls stop.set().
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

# How often a waiting parent asks whether to stop, and looks at its workers' memory.
TICK_SECONDS = 0.05


class Cancelled(Exception):
    """The run was stopped on request, and the workers that were busy with it are gone."""


@dataclass(frozen=True)
class Supervisor:
    should_stop: Callable[[], bool] | None = None
    on_report: Callable[[Any], None] | None = None


_current: ContextVar[Supervisor] = ContextVar("supervisor")
_NOBODY = Supervisor()


@contextmanager
def supervised(
    should_stop: Callable[[], bool] | None = None, on_report: Callable[[Any], None] | None = None
) -> Iterator[None]:
    """For this thread's jobs inside the block. `on_report` gets, in this thread, what a local job reports."""
    token = _current.set(Supervisor(should_stop, on_report))
    try:
        yield
    finally:
        _current.reset(token)


def stop_if_asked() -> None:
    should_stop = _current.get(_NOBODY).should_stop
    if should_stop and should_stop():
        raise Cancelled


def pass_on(report: Any) -> None:
    if on_report := _current.get(_NOBODY).on_report:
        on_report(report)
