"""Generate unique puzzles of any genre or mix, from the same rule files that solve them."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import replace
from typing import Any

from gridrules.analysis.generate.stages import EFFORT, generated
from gridrules.api.command import require_positive, value_of
from gridrules.api.puzzle import Puzzle, instance_of
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, LimitError
from gridrules.model.instance import Instance
from gridrules.runtime.pool import available_cores, run_all
from gridrules.runtime.protocol import Job


def generate(
    template: Puzzle | Instance,
    *,
    seed: int,
    count: int = 1,
    symmetry: str = "none",
    effort: int = EFFORT,
    timeout: float | None = None,
    memory: int | None = None,
    jobs: int | None = None,
    progress: Callable[[int, str], None] | None = None,
) -> Generator[Puzzle, None, None]:
    """Puzzles with their `solution`, each proved unique. `progress` gets a puzzle's index and what is being done.

    A clue stays if `effort` conflicts cannot show that it may go. A limit that is reached raises LimitError.
    """
    for name, value in (("count", count), ("jobs", jobs), ("effort", effort)):
        require_positive(name, value)
    if type(seed) is not int:
        raise InputError("the seed must be a whole number")
    instance, limits = instance_of(template), Limits(timeout, memory)
    work = (Job(generated, (instance, seed, index, symmetry, min(effort, 2**31))) for index in range(count))

    def report(index: int, partial: Any) -> None:
        if progress and "progress" in partial:
            progress(index, partial["progress"])

    def puzzles() -> Generator[Puzzle, None, None]:
        with closing(run_all(work, limits, jobs or available_cores(), report)) as outcomes:
            for outcome in outcomes:
                if outcome.state == "time" and "limit" in (outcome.value or {}):
                    raise LimitError(f"{instance.origin}: {outcome.value['limit']}")
                yield Puzzle(replace(instance, data=value_of(outcome, instance)))

    return puzzles()
