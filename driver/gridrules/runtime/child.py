"""The worker's side: run jobs until the parent goes away."""

import gc
import os
import re
import resource
import signal
import socket
import sys
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from gridrules.base.budget import Budget, Limits
from gridrules.base.errors import InputError, WorkerError, printable
from gridrules.language.bundled import index_shared_rules
from gridrules.runtime import memory
from gridrules.runtime.protocol import OUT_OF_MEMORY, OVER_DEFAULT_CAP, Job, Outcome, receive, send


def warm_up() -> None:
    """Like the imports, the board's files serve every job and are not charged to the first."""
    with suppress(InputError):
        index_shared_rules()
    memory.default_cap()


def serve(channel: socket.socket, parent: int, memory_limit: int | None) -> NoReturn:
    try:
        # Ctrl-C reaches the whole process group, and the parent decides what it ends.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        kept = {channel.fileno()}
        if os.environ.get("GRIDRULES_DEBUG"):
            kept.add(2)
        _release_files(kept)
        # Collecting among the parent's objects would copy all of their pages.
        gc.freeze()
        threading.stack_size(2**18)
        threading.Thread(target=_guard, args=(parent, memory_limit is None), daemon=True).start()
        threading.stack_size(0)
        send(channel, ("ready", None))
        if memory_limit is not None:
            _limit_memory(memory_limit * memory.MEGABYTE)
        while True:
            send(channel, ("end", _run(channel, *receive(channel))))
    except MemoryError:
        os._exit(OUT_OF_MEMORY)
    finally:
        os._exit(0)


def _release_files(keep: set[int]) -> None:
    """An idle worker must not hold the parent's pipes open. Their numbers stay taken, for objects that close them."""
    silence = os.open(os.devnull, os.O_RDWR)
    inherited = {0, 1, 2}
    with suppress(OSError):
        inherited.update(int(entry.name) for entry in Path("/dev/fd").iterdir())
    for number in inherited - keep:
        os.dup2(silence, number)


def _limit_memory(size: int) -> None:
    hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
    resource.setrlimit(resource.RLIMIT_DATA, (size if hard == resource.RLIM_INFINITY else min(size, hard), hard))


def _guard(parent: int, has_default_cap: bool) -> None:
    """End with the parent. It also keeps the default cap, but only while it waits for a result."""
    ceiling = memory.usage(os.getpid()).resident + memory.default_cap()
    while os.getppid() == parent:
        time.sleep(0.1)
        with suppress(MemoryError):
            if has_default_cap and memory.usage(os.getpid()).resident > ceiling:
                os._exit(OVER_DEFAULT_CAP)
    os._exit(0)


def _run(channel: socket.socket, job: Job, limits: Limits) -> Outcome:
    def offer(item: Any) -> None:
        send(channel, ("offer", item))
        receive(channel)

    budget = Budget(limits, lambda partial: send(channel, ("report", partial)), offer)
    try:
        return Outcome("done", job.function(budget, *job.args, **job.options), budget.elapsed())
    except InputError as error:
        return Outcome("error", None, budget.elapsed(), error)
    except TimeoutError:
        return Outcome("time", None, budget.elapsed())
    except MemoryError:
        return Outcome("memory", None, budget.elapsed())
    except Exception as error:
        traceback.print_exc()
        # A thread that cannot get its stack is how clasp runs out of memory.
        if "bad_alloc" in str(error) or (limits.memory and re.search("alloc|Resource temporarily", str(error))):
            return Outcome("memory", None, budget.elapsed())
        failure = WorkerError(printable(f"internal error: {type(error).__name__}: {error}"))
        return Outcome("error", None, budget.elapsed(), failure)


if __name__ == "__main__":
    import gridrules.engine.tasks  # noqa: F401  Imports are not charged to the first job's time.

    warm_up()
    serve(socket.socket(fileno=int(sys.argv[1])), int(sys.argv[2]), int(sys.argv[3]) or None)
