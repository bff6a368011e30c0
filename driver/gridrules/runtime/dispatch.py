"""Send jobs to local workers or to a cluster."""

from collections.abc import Generator, Iterable

from gridrules.base.budget import Limits
from gridrules.runtime.pool import run_all
from gridrules.runtime.protocol import Job, Outcome
from gridrules.runtime.worker import available_cores


def outcomes(
    work: Iterable[Job], limits: Limits, jobs: int | None, scheduler: str | None = None
) -> Generator[Outcome, None, None]:
    """One outcome for each job, in order, from local processes or from the cluster of a Dask scheduler."""
    if scheduler is None:
        return run_all(work, limits, jobs or max(1, available_cores() // limits.threads))
    from gridrules.runtime import cluster

    return cluster.run_all(work, limits, jobs or cluster.WINDOW, scheduler)
