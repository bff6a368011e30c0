"""The parent's handle on one worker process. One thread uses it at a time, but any may end its process."""

import os
import resource
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gridrules.base.budget import Limits
from gridrules.base.errors import WorkerError
from gridrules.runtime import child, memory
from gridrules.runtime.protocol import OUT_OF_MEMORY, OVER_DEFAULT_CAP, Job, Outcome, receive, send

_SIGNAL_NAMES = {-number: number.name for number in signal.Signals}
# An allocation that fails outside Python can crash the process. A crash this near the limit is taken for that.
_NEARLY_FULL = 0.75
# How glibc exits when it cannot allocate a thread's own variables.
_NO_ROOM_FOR_THREAD = 127


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _peak_mb(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


class Worker:
    def __init__(self, memory_limit: int | None) -> None:
        self.memory_limit = memory_limit
        self.started = 0.0
        self.exit_status: int | None = None
        self._limits = Limits()
        self._last_report: Any = None
        self._peak_mb: float | None = None
        self._first_usage = self._last_usage = memory.Usage()
        self._ending = threading.Lock()
        self.channel, far = socket.socketpair()
        with far:
            # Forking spares the imports. It is unsafe beside threads, and would charge our memory to the limit.
            can_fork = threading.active_count() == 1 and memory_limit is None
            self.pid = self._fork(far) if can_fork else self._spawn(far)

    def _fork(self, far: socket.socket) -> int:
        child.warm_up()
        parent = os.getpid()
        # Until it ignores Ctrl-C, the child would unwind through the caller's code.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            if not (pid := os.fork()):
                self.channel.close()
                child.serve(far, parent, None)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        return pid

    def _spawn(self, far: socket.socket) -> int:
        number = 3 if far.fileno() != 3 else 4
        arguments = ["-P", "-m", child.__name__, str(number), str(os.getpid()), str(self.memory_limit or 0)]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        actions = [(os.POSIX_SPAWN_DUP2, far.fileno(), number)]
        return os.posix_spawn(
            sys.executable, [sys.executable, *arguments], environment, file_actions=actions, setsigmask=[signal.SIGINT]
        )

    def greet(self) -> None:
        """Take the first message, which says that the worker is ready."""
        try:
            receive(self.channel)
        except (EOFError, OSError):
            raise WorkerError("a worker process could not be started") from None
        self._first_usage = self._last_usage = memory.usage(self.pid)

    def start(self, job: Job, limits: Limits) -> None:
        self._limits, self._last_report = limits, None
        # Clasp objects to more threads than cores.
        self.tell((job, replace(limits, threads=min(limits.threads, available_cores()))))
        self.started = time.perf_counter()

    def tell(self, message: object) -> None:
        # A worker that has died shows that at the next `hear`.
        with suppress(OSError):
            send(self.channel, message)

    def remaining(self) -> float:
        return (self._limits.timeout or float("inf")) - (time.perf_counter() - self.started)

    def measure(self) -> None:
        # A process that has just died shows as empty.
        if (usage := memory.usage(self.pid)).resident:
            self._last_usage = usage

    @property
    def growth(self) -> float:
        """The megabytes gained when last measured. What a fork shares with its parent does not count."""
        return self._last_usage.resident - self._first_usage.resident

    def hear(self) -> tuple[str, Any]:
        """The next message: a report, an offer, or the end with its outcome."""
        try:
            sort, content = receive(self.channel)
        except (EOFError, OSError):
            return "end", self._died()
        if sort == "report":
            self._last_report = content
        elif sort == "end" and content.state == "memory":
            content = self.stop("memory", self._own_limit())
        elif sort == "end" and content.state != "done":
            content = replace(content, value=self._last_report)
        return sort, content

    def stop(self, state: str, note: str | None = None) -> Outcome:
        """End the worker, and give the outcome of a job that got no further."""
        seconds = time.perf_counter() - self.started
        self.close()
        return Outcome(state, self._last_report, seconds, peak_mb=self._peak_mb, note=note)

    def stop_at_default_cap(self) -> Outcome:
        cap = memory.default_cap()
        return self.stop("memory", f"{cap} MB for all workers, half of this machine's memory; --memory sets another")

    def _own_limit(self) -> str:
        return "the system gave no more" if self.memory_limit is None else f"{self.memory_limit} MB"

    def _died(self) -> Outcome:
        self.close()
        ending = _SIGNAL_NAMES.get(self.exit_status or 0, f"exit status {self.exit_status}")
        # A job limits its own CPU time with this signal.
        if ending == "SIGPROF":
            return self.stop("time")
        if self.exit_status == OVER_DEFAULT_CAP:
            return self.stop_at_default_cap()
        crashed = ending not in ("SIGKILL", "SIGTERM", "SIGHUP")
        if self.exit_status == OUT_OF_MEMORY or (crashed and self._was_nearly_full()):
            return self.stop("memory", self._own_limit())
        cause = f"the worker process died ({ending})"
        if ending == "SIGKILL":
            cause += "; it may have run out of memory"
        return replace(self.stop("error"), error=WorkerError(cause))

    def _was_nearly_full(self) -> bool:
        if self.memory_limit is None:
            return False
        if self.exit_status == _NO_ROOM_FOR_THREAD:
            return True
        held = self._last_usage.data
        # A process inherits its parent's peak, so only a higher one is its own.
        if self._peak_mb and self._peak_mb > _peak_mb(resource.getrusage(resource.RUSAGE_SELF)):
            held = max(held, self._peak_mb)
        return held >= _NEARLY_FULL * self.memory_limit

    def end_process(self) -> None:
        with self._ending:
            if self.exit_status is not None:
                return
            self.exit_status = 0
            with suppress(ProcessLookupError, ChildProcessError):
                os.kill(self.pid, signal.SIGKILL)
                _, status, usage = os.wait4(self.pid, 0)
                self.exit_status, self._peak_mb = os.waitstatus_to_exitcode(status), _peak_mb(usage)

    def close(self) -> None:
        self.end_process()
        self.channel.close()

    def disown(self) -> None:
        """Let go of a worker that belongs to the process from which this one was forked."""
        self._ending, self.exit_status = threading.Lock(), 0
        self.channel.close()
