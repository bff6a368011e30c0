"""Generate unique puzzles of any genre or mix, from the same rule files that solve them."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import replace
from typing import Any

from gridrules.analysis.generate.goal import Goal
from gridrules.analysis.generate.stages import EFFORT, generated
from gridrules.api.command import require_positive, value_of
from gridrules.api.puzzle import Puzzle, instance_of
from gridrules.base.budget import Limits, limit_reached
from gridrules.base.errors import InputError, LimitError
from gridrules.model.instance import Instance
from gridrules.runtime.pool import run_all
from gridrules.runtime.protocol import Job, Outcome
from gridrules.runtime.worker import available_cores


def _why_unfinished(outcome: Outcome, step: str | None) -> str:
    """`step` is the last progress report, which names its attempt from the second on."""
    if "limit" in (outcome.value or {}):
        return str(outcome.value["limit"])
    limit = limit_reached(outcome.state, outcome.note)
    if step is None:
        return f"{limit} before the first attempt"
    if step.startswith(("attempt ", "draft ")):
        return f"{limit} in {step}"
    return f"{limit} in attempt 1: {step}"


def generate(
    template: Puzzle | Instance,
    *,
    seed: int,
    count: int = 1,
    symmetry: str = "none",
    difficulty: str | None = None,
    clues: tuple[int, int] | None = None,
    effort: int = EFFORT,
    timeout: float | None = None,
    memory: int | None = None,
    jobs: int | None = None,
    progress: Callable[[int, str], None] | None = None,
) -> Generator[Puzzle, None, None]:
    """Puzzles with their `solution`, each proved unique. `progress` gets a puzzle's index and what is being done.

    An exception from `progress` ends the work at once, and so does closing the iterator. `difficulty` is the label
    that `rate` will give, and `clues` are the least and the most clues, given cells included.

    A clue stays if `effort` conflicts cannot show that it may go. A limit that is reached raises LimitError.
    """
    for name, value in (("count", count), ("jobs", jobs), ("effort", effort)):
        require_positive(name, value)
    if type(seed) is not int:
        raise InputError("the seed must be a whole number")
    instance, limits = instance_of(template), Limits(timeout, memory)
    goal = Goal(difficulty, clues)
    work = (Job(generated, (instance, seed, index, symmetry, min(effort, 2**31), goal)) for index in range(count))

    steps: dict[int, str] = {}

    def report(index: int, partial: Any) -> None:
        if "progress" in partial:
            steps[index] = partial["progress"]
            if progress:
                progress(index, partial["progress"])

    def puzzles() -> Generator[Puzzle, None, None]:
        with closing(run_all(work, limits, jobs or available_cores(), report)) as outcomes:
            for index, outcome in enumerate(outcomes):
                step = steps.pop(index, None)
                if outcome.state in ("time", "memory"):
                    which = f"puzzle {index + 1} of {count}: " if count > 1 else ""
                    raise LimitError(f"{instance.origin}: {which}{_why_unfinished(outcome, step)}")
                yield Puzzle(replace(instance, data=value_of(outcome, instance)))

    return puzzles()
