"""The searches that the page can start. Each runs its jobs in workers, and tells what it finds as it goes."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from gridrules.api.generating import generate
from gridrules.base.budget import Limits, limit_reached
from gridrules.base.errors import InputError, LimitError
from gridrules.base.json_text import Json
from gridrules.model.instance import Instance
from gridrules.runtime.pool import keep_warm, run_one
from gridrules.runtime.protocol import Job
from gridrules.runtime.supervision import Cancelled
from gridrules.studio import coaching, verdicts
from gridrules.studio.work import RESULTS, Work, without

# One for the search that is ending, and one for the next.
_WARM_WORKERS = 2
# How much longer than a search generating may take.
_GENERATING = 10
# In seconds. What only adds to a verdict waits for a pause in the typing.
_PAUSE = 0.15
_warming = threading.Lock()


def warm_up(limits: Limits, instance: Instance | None = None) -> None:
    """Have workers ready, in place of those that were killed."""
    if _warming.acquire(blocking=False):
        try:
            for count in range(1, _WARM_WORKERS + 1):
                with suppress(InputError):
                    keep_warm(count, limits.memory)
                    run_one(Job(verdicts.warm_up, (instance,)), limits)
        finally:
            _warming.release()


@dataclass(frozen=True)
class Search:
    """`unwanted` is set once the page has gone on to something else."""

    work: Work
    options: Json
    limits: Limits
    tell: Callable[[Json], None]
    unwanted: threading.Event

    def run(self, task: Callable[..., Any], *args: Any) -> Any:
        if self.unwanted.is_set():
            raise Cancelled
        outcome = run_one(Job(task, (self.work.instance, *args)), self.limits, lambda _, partial: self.tell(partial))
        if outcome.error:
            raise outcome.error
        if outcome.state != "done":
            raise LimitError(limit_reached(outcome.state, outcome.note or f"{self.limits.timeout:g} s"))
        return outcome.value


def _verdict(search: Search) -> None:
    fields, found = search.run(verdicts.verdict)
    search.tell(fields)
    if len(found) == 1:
        search.unwanted.wait(_PAUSE)
    limit = None
    for task in ([verdicts.conflicting], [verdicts.spare, verdicts.difficulty], [verdicts.forced])[len(found)]:
        try:
            search.tell(search.run(task, found))
        except LimitError as error:
            limit = error
    if limit:
        raise limit


def _coach(task: Callable[..., Json]) -> Callable[[Search], None]:
    def run(search: Search) -> None:
        search.tell(search.run(task, search.work.marks))

    return run


def _generate(search: Search) -> None:
    options, limits = search.options, search.limits
    template = without(search.work.puzzle, "id", *RESULTS, *(() if options.get("keep") else ("clues", "given", "meta")))
    (puzzle,) = generate(
        replace(search.work, puzzle=template).instance,
        seed=options.get("seed"),
        symmetry=str(options.get("symmetry", "none")),
        difficulty=options.get("difficulty") or None,
        timeout=limits.timeout and limits.timeout * _GENERATING,
        memory=limits.memory,
        jobs=1,
        progress=lambda _, text: search.tell({"progress": text}),
    )
    search.tell({"puzzle": puzzle.to_json()})


SEARCHES: dict[str, Callable[[Search], None]] = {
    "verdict": _verdict,
    "solved": _coach(coaching.solved),
    "mistake": _coach(coaching.mistake),
    "hint": _coach(coaching.hint),
    "path": _coach(coaching.path),
    "generate": _generate,
}
