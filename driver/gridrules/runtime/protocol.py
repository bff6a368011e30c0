"""What a worker and its parent say to each other. Only plain data travels: a pickled clingo symbol would crash."""

import pickle
import socket
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from gridrules.base.errors import InputError

# Exit statuses of a worker that ends itself: it could not even tell of a failed allocation, or it grew too large.
OUT_OF_MEMORY, OVER_DEFAULT_CAP = 76, 77


def send(channel: socket.socket, message: object) -> None:
    data = pickle.dumps(message)
    channel.sendall(len(data).to_bytes(8) + data)


def receive(channel: socket.socket) -> Any:
    def exactly(size: int) -> bytearray:
        data = bytearray()
        while len(data) < size:
            if not (chunk := channel.recv(min(size - len(data), 2**20))):
                raise EOFError
            data += chunk
        return data

    return pickle.loads(exactly(int.from_bytes(exactly(8))))


@dataclass(frozen=True)
class Job:
    """`function(budget, *args, **options)`, where the function can be imported by name."""

    function: Callable[..., Any]
    args: tuple[Any, ...] = ()
    options: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    """`state` is done, time, memory or error. Unless it is done, `value` is the job's last report, if any."""

    state: str
    value: Any = None
    seconds: float = 0.0
    error: InputError | None = None
    # The worker's peak memory, known only if it ended with the job.
    peak_mb: float | None = None
    # Which memory limit it was, in words.
    note: str | None = None
