"""Run jobs on a Dask cluster. Each Dask worker hands its jobs to a process of its own, which a limit can kill."""

import hashlib
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import CancelledError
from functools import cache
from itertools import islice
from typing import Any

import clingo

from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, WorkerError, printable, quote
from gridrules.base.paths import bundled_folder
from gridrules.base.version import VERSION
from gridrules.runtime.pool import run_one
from gridrules.runtime.protocol import Job, Outcome
from gridrules.runtime.supervision import TICK_SECONDS, stop_if_asked

# How many jobs are with the scheduler at a time, unless the caller says otherwise.
WINDOW = 1000


@cache
def _installation() -> str:
    digest = hashlib.sha256()
    for path in sorted(bundled_folder("encodings").rglob("*.lp")):
        digest.update(path.read_text(encoding="utf-8").encode())
    return f"gridrules {VERSION} (rules {digest.hexdigest()[:12]}) with clingo {clingo.__version__}"


def _failure(cause: str) -> Outcome:
    return Outcome("error", error=WorkerError(printable(cause)))


def _run(job: Job, limits: Limits, installation: str) -> Outcome:
    """Only users' rule files travel, so a worker with other bundled ones would answer another question."""
    if installation != _installation():
        return _failure(f"a Dask worker has {_installation()}, but this is {installation}")
    return run_one(job, limits)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError("a scheduler needs Dask: run `pip install 'gridrules[cluster]'`") from None
    # Without an address, Dask would start a cluster of its own.
    if not isinstance(address, str) or not address.strip():
        raise InputError(f"the scheduler's address is text such as tcp://HOST:8786, but found {quote(address)}")
    try:
        return Client(address, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise InputError(printable(f"the scheduler {quote(address)} cannot be reached: {error}")) from None


def _wait_for(future: Any) -> None:
    stop_if_asked()
    while not future.done():
        # Whatever else goes wrong here does so again when the result is taken.
        try:
            future.exception(timeout=TICK_SECONDS)
        except TimeoutError:
            stop_if_asked()
        except Exception:
            return


def _outcome(future: Any, address: str) -> Outcome:
    from distributed import KilledWorker

    _wait_for(future)
    try:
        outcome: Outcome = future.result()
    except KilledWorker:
        return _failure("every Dask worker that ran it died")
    except (CancelledError, OSError):
        raise InputError(f"the connection to the scheduler {quote(address)} was lost") from None
    except Exception as error:
        cause = f"{type(error).__name__}: {error}; is gridrules installed on every worker?"
        raise InputError(printable(f"the cluster {quote(address)} cannot run the job: {cause}")) from None
    return outcome


def run_all(jobs: Iterable[Job], limits: Limits, window: int, address: str) -> Generator[Outcome, None, None]:
    """One outcome for each job, in order. The scheduler gives the jobs of a worker that dies to another."""
    waiting = iter(jobs)
    futures: deque[Any] = deque()
    with _connect(address) as client:
        while True:
            for job in islice(waiting, window - len(futures)):
                futures.append(client.submit(_run, job, limits, _installation(), pure=False))
            if not futures:
                return
            yield _outcome(futures.popleft(), address)
