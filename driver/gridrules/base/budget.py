"""A job's limits, and its view of them while it runs."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from gridrules.base.errors import InputError

# In seconds. A longer one would overflow the system's timers.
_LONGEST_WAIT = 1e8


@dataclass(frozen=True)
class Limits:
    """`timeout` is in seconds for each job, and `memory` in megabytes for each worker."""

    timeout: float | None = None
    memory: int | None = None
    threads: int = 1

    def __post_init__(self) -> None:
        if self.timeout is not None and not (isinstance(self.timeout, int | float) and self.timeout > 0):
            raise InputError("the timeout must be a positive number of seconds")
        if self.memory is not None and not (type(self.memory) is int and 0 < self.memory < 2**30):
            raise InputError("the memory limit must be a whole number of megabytes, 1 or more")
        if not (type(self.threads) is int and 1 <= self.threads <= 64):
            raise InputError("the number of threads must be from 1 to 64")


def limit_reached(limit: str, note: str | None = None) -> str:
    """`limit` is `time` or `memory`, and `note` says how large it was."""
    text = f"the {limit} limit was reached"
    return f"{text} ({note})" if note else text


@dataclass
class Budget:
    """A job's view of its limits. What it last gave to `report` survives if it is killed."""

    limits: Limits = field(default_factory=Limits)
    report: Callable[[Any], None] = lambda partial: None
    # Like `report`, but waits until the parent asks for more.
    offer: Callable[[Any], None] = lambda item: None
    start: float = field(default_factory=time.perf_counter)

    def elapsed(self) -> float:
        return time.perf_counter() - self.start

    def remaining(self) -> float | None:
        """The seconds left, less a margin in which to report."""
        timeout = self.limits.timeout
        if timeout is None:
            return None
        margin = min(0.1, timeout / 5)
        return min(max(0.0, timeout - margin - self.elapsed()), _LONGEST_WAIT)
