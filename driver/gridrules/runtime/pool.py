"""Reuse workers, hold them to their limits, and give their outcomes in the order of the jobs. Any thread may call."""

import atexit
import os
import selectors
import threading
import time
from collections.abc import Callable, Collection, Generator, Iterable
from typing import Any

from gridrules.base.budget import Limits
from gridrules.runtime import memory
from gridrules.runtime.protocol import Job, Outcome
from gridrules.runtime.supervision import TICK_SECONDS, pass_on, stop_if_asked
from gridrules.runtime.worker import Worker

# How far jobs may run ahead of one that is still at work.
_LOOKAHEAD = 1000
# A process seldom gives memory back, so one that has grown by this share of the default cap is not used again.
_BLOATED = 0.1


def _ready(workers: Iterable[Worker], seconds: float) -> list[Worker]:
    """The workers that have something to say within that time."""
    with selectors.PollSelector() as selector:
        for worker in workers:
            selector.register(worker.channel, selectors.EVENT_READ, worker)
        return [key.data for key, _ in selector.select(max(seconds, 0))]


class _Pool:
    def __init__(self) -> None:
        # Reentrant, because the collector may close a generator, and so release a worker, at any point.
        self._lock = threading.RLock()
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()

    def acquire(self, memory_limit: int | None) -> Worker:
        while worker := self._take_idle():
            # An idle worker has nothing to say, unless it has died.
            if worker.memory_limit == memory_limit and not _ready([worker], 0):
                return worker
            self.discard(worker)
        return self.start(memory_limit)

    def _take_idle(self) -> Worker | None:
        with self._lock:
            if not self._idle:
                return None
            worker = self._idle.pop()
            self._busy.add(worker)
            return worker

    def start(self, memory_limit: int | None) -> Worker:
        worker = Worker(memory_limit)
        try:
            with self._lock:
                self._busy.add(worker)
            worker.greet()
        except BaseException:
            self.discard(worker)
            raise
        return worker

    def release(self, worker: Worker) -> None:
        if worker.exit_status is not None or worker.growth > _BLOATED * memory.default_cap():
            self.discard(worker)
            return
        with self._lock:
            self._busy.discard(worker)
            self._idle.append(worker)

    def discard(self, worker: Worker) -> None:
        worker.close()
        with self._lock:
            self._busy.discard(worker)

    def idle_count(self) -> int:
        return len(self._idle)

    def shut_down(self) -> None:
        while worker := self._take_idle():
            self.discard(worker)
        with self._lock:
            busy = list(self._busy)
        # Their channels belong to the threads that wait on them.
        for worker in busy:
            worker.end_process()

    def forget(self) -> None:
        """In a forked process, the workers are still the parent's."""
        for worker in (*self._idle, *self._busy):
            worker.disown()
        self._lock, self._idle, self._busy = threading.RLock(), [], set()


_pool = _Pool()
os.register_at_fork(after_in_child=_pool.forget)


@atexit.register
def shut_down() -> None:
    """End every worker."""
    _pool.shut_down()


def keep_warm(count: int, memory_limit: int | None = None) -> None:
    """Start workers until `count` are idle, so that the next jobs need not wait for one."""
    for _ in range(count - _pool.idle_count()):
        _pool.release(_pool.start(memory_limit))


class _Watch:
    """Waits for busy workers, and ends those that pass a limit."""

    def __init__(self) -> None:
        self._measured = time.perf_counter()

    def messages(self, workers: Collection[Worker], wait: bool) -> list[tuple[Worker, str, Any]]:
        """What the workers say within one tick, at most one message each. A limit is an `end` like any other."""
        seconds = min(TICK_SECONDS, *(worker.remaining() for worker in workers)) if wait else 0
        heard = _ready(workers, seconds)
        too_large = self._over_default_cap(workers)
        messages = []
        for worker in workers:
            sort, content = worker.hear() if worker in heard else ("", None)
            if sort == "report":
                pass_on(content)
            if sort != "end" and worker is too_large:
                sort, content = "end", worker.stop_at_default_cap()
            # A worker with more to say may have finished in time, while nobody listened.
            elif sort != "end" and worker.remaining() <= 0 and not _ready([worker], 0):
                sort, content = "end", worker.stop("time")
            if sort:
                messages.append((worker, sort, content))
        return messages

    def _over_default_cap(self, workers: Collection[Worker]) -> Worker | None:
        """The largest of the workers without a limit of their own, if together they have grown too much."""
        if time.perf_counter() - self._measured < TICK_SECONDS:
            return None
        self._measured = time.perf_counter()
        for worker in workers:
            worker.measure()
        sharing = [worker for worker in workers if worker.memory_limit is None]
        if sum(worker.growth for worker in sharing) <= memory.default_cap():
            return None
        return max(sharing, key=lambda worker: worker.growth)


def run_all(
    jobs: Iterable[Job], limits: Limits, workers: int = 1, on_report: Callable[[int, Any], None] | None = None
) -> Generator[Outcome, None, None]:
    """One outcome for each job, in order. Closing the iterator kills the workers that are still busy."""
    waiting = enumerate(jobs)
    busy: dict[Worker, int] = {}
    finished: dict[int, Outcome] = {}
    due, watch = 0, _Watch()
    try:
        while True:
            while len(busy) < workers and len(finished) < _LOOKAHEAD and (entry := next(waiting, None)):
                index, job = entry
                worker = _pool.acquire(limits.memory)
                busy[worker] = index
                worker.start(job, limits)
            if not busy and not finished:
                return
            stop_if_asked()
            for worker, sort, content in watch.messages(busy, wait=due not in finished):
                if sort == "report" and on_report:
                    on_report(busy[worker], content)
                elif sort == "end":
                    finished[busy.pop(worker)] = content
                    _pool.release(worker)
            if due in finished:
                due += 1
                yield finished.pop(due - 1)
    finally:
        for worker in busy:
            _pool.discard(worker)


def run_one(job: Job, limits: Limits, on_report: Callable[[int, Any], None] | None = None) -> Outcome:
    (outcome,) = run_all([job], limits, 1, on_report)
    return outcome


def stream(job: Job, limits: Limits) -> Generator[Any, None, Outcome]:
    """What the job offers, each item only when asked for. The clock stands while the caller holds an item."""
    worker, watch = _pool.acquire(limits.memory), _Watch()
    try:
        worker.start(job, limits)
        while True:
            stop_if_asked()
            for _, sort, content in watch.messages([worker], wait=True):
                if sort == "end":
                    assert isinstance(content, Outcome)
                    return content
                if sort == "offer":
                    paused = time.perf_counter()
                    yield content
                    worker.started += time.perf_counter() - paused
                    worker.tell(None)
    except BaseException:
        worker.close()
        raise
    finally:
        _pool.release(worker)
