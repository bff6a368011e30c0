"""The parent's side: start, reuse and kill workers, and give their outcomes in the order of the jobs."""

import atexit
import os
import selectors
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gridrules.base.budget import Limits
from gridrules.base.errors import WorkerError
from gridrules.runtime.protocol import Job, Outcome, receive, send

# How far jobs may run ahead of one that is still at work.
_LOOKAHEAD = 1000
_ENDINGS = {-number: number.name for number in signal.Signals}
_idle: list["Worker"] = []
_alive: set["Worker"] = set()


class Worker:
    def __init__(self, memory: int | None) -> None:
        self.memory, self.parent = memory, os.getpid()
        self.channel, far = socket.socketpair()
        self.started, self.partial = 0.0, None
        self.limits = Limits()
        self.peak_mb: float | None = None
        with far:
            # Forking spares the imports. It is unsafe beside threads, and would charge our memory to the limit.
            self.pid = self._fork(far) if threading.active_count() == 1 and memory is None else self._spawn(far)
        _alive.add(self)
        try:
            receive(self.channel)
        except BaseException as error:
            self.kill()
            if isinstance(error, EOFError | OSError):
                raise WorkerError("a worker process could not be started") from None
            raise

    def _fork(self, far: socket.socket) -> int:
        from gridrules.runtime.child import serve, warm_up

        warm_up()
        # Until it ignores Ctrl-C, the child would unwind through the caller's code.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            if not (pid := os.fork()):
                self.channel.close()
                serve(far, self.parent, None)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        return pid

    def _spawn(self, far: socket.socket) -> int:
        number = 3 if far.fileno() != 3 else 4
        arguments = ["-P", "-m", "gridrules.runtime.child", str(number), str(self.parent), str(self.memory or 0)]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        actions = [(os.POSIX_SPAWN_DUP2, far.fileno(), number)]
        return os.posix_spawn(
            sys.executable, [sys.executable, *arguments], environment, file_actions=actions, setsigmask=[signal.SIGINT]
        )

    def start(self, job: Job, limits: Limits) -> None:
        self.limits, self.partial = limits, None
        # Clasp objects to more threads than cores.
        self.tell((job, replace(limits, threads=min(limits.threads, available_cores()))))
        self.started = time.perf_counter()

    def tell(self, message: object) -> None:
        # A worker that has died shows that at the next `hear`.
        with suppress(OSError):
            send(self.channel, message)

    def remaining(self) -> float:
        return (self.limits.timeout or float("inf")) - (time.perf_counter() - self.started)

    def hear(self) -> tuple[str, Any]:
        """The next message: a report, an offer, or the end with its outcome."""
        try:
            sort, content = receive(self.channel)
        except (EOFError, OSError):
            return "end", self._died()
        if sort == "report":
            self.partial = content
        elif sort == "end" and content.state != "done":
            if content.state == "memory":
                self.kill()
            content = replace(content, value=self.partial)
        return sort, content

    def _died(self) -> Outcome:
        status, seconds = self.kill(), time.perf_counter() - self.started
        ending = _ENDINGS.get(status, f"exit status {status}")
        # A job limits its own CPU time with this signal.
        if ending == "SIGPROF":
            return Outcome("time", self.partial, seconds, peak_mb=self.peak_mb)
        # Where an allocation fails outside Python, the process aborts.
        if self.memory is not None and ending not in ("SIGKILL", "SIGTERM"):
            return Outcome("memory", self.partial, seconds)
        hint = "; it may have run out of memory" * (ending == "SIGKILL")
        return Outcome("error", self.partial, seconds, WorkerError(f"the worker process died ({ending}){hint}"))

    def expire(self) -> Outcome:
        seconds = time.perf_counter() - self.started
        self.kill()
        return Outcome("time", self.partial, seconds, peak_mb=self.peak_mb)

    def kill(self) -> int:
        if self not in _alive:
            return 0
        _alive.discard(self)
        self.channel.close()
        with suppress(ProcessLookupError, ChildProcessError):
            os.kill(self.pid, signal.SIGKILL)
            _, status, usage = os.wait4(self.pid, 0)
            self.peak_mb = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
            return os.waitstatus_to_exitcode(status)
        return 0


def _acquire(memory: int | None) -> Worker:
    while True:
        try:
            worker = _idle.pop()
        except IndexError:
            return Worker(memory)
        # An idle worker has nothing to say, unless it has died.
        if worker.memory == memory and not _ready([worker], 0):
            return worker
        worker.kill()


def _release(worker: Worker) -> None:
    if worker in _alive:
        _idle.append(worker)


@atexit.register
def shut_down() -> None:
    """End every worker."""
    _idle.clear()
    for worker in list(_alive):
        worker.kill()


def _forget() -> None:
    for worker in _alive:
        worker.channel.close()
    _idle.clear()
    _alive.clear()


os.register_at_fork(after_in_child=_forget)


def _ready(workers: Iterable[Worker], seconds: float) -> list[Worker]:
    with selectors.PollSelector() as selector:
        for worker in workers:
            selector.register(worker.channel, selectors.EVENT_READ, worker)
        return [key.data for key, _ in selector.select(min(max(seconds, 0), 3600))]


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_all(
    jobs: Iterable[Job], limits: Limits, workers: int = 1, on_report: Callable[[int, Any], None] | None = None
) -> Generator[Outcome, None, None]:
    """One outcome for each job, in order. Closing the iterator kills the workers that are still busy."""
    waiting = enumerate(jobs)
    busy: dict[Worker, int] = {}
    finished: dict[int, Outcome] = {}
    due = 0
    try:
        while True:
            while len(busy) < workers and len(finished) < _LOOKAHEAD and (entry := next(waiting, None)):
                worker = _acquire(limits.memory)
                busy[worker] = entry[0]
                worker.start(entry[1], limits)
            if not busy and not finished:
                return
            heard = _ready(busy, 0 if due in finished else min(worker.remaining() for worker in busy))
            for worker in list(busy):
                content: Any
                sort, content = worker.hear() if worker in heard else ("", None)
                if sort == "report" and on_report:
                    on_report(busy[worker], content)
                if sort == "end":
                    finished[busy.pop(worker)] = content
                    _release(worker)
                elif worker.remaining() <= 0 and not (sort and _ready([worker], 0)):
                    finished[busy.pop(worker)] = worker.expire()
            if due in finished:
                due += 1
                yield finished.pop(due - 1)
    finally:
        for worker in busy:
            worker.kill()


def run_one(job: Job, limits: Limits, on_report: Callable[[int, Any], None] | None = None) -> Outcome:
    (outcome,) = run_all([job], limits, 1, on_report)
    return outcome


def stream(job: Job, limits: Limits) -> Generator[Any, None, Outcome]:
    """What the job offers, each item only when asked for. The clock stands while the caller holds an item."""
    worker, ended = _acquire(limits.memory), False
    try:
        worker.start(job, limits)
        while worker.remaining() > 0:
            sort, content = worker.hear() if _ready([worker], worker.remaining()) else ("", None)
            if sort == "end":
                ended = True
                assert isinstance(content, Outcome)
                return content
            if sort == "offer":
                paused = time.perf_counter()
                yield content
                worker.started += time.perf_counter() - paused
                worker.tell(None)
        return worker.expire()
    finally:
        _release(worker) if ended else worker.kill()
