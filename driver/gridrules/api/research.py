"""Comparing and inferring. Limits are as in `solve`, and what was decided before one is reached is kept."""

from functools import partial
from typing import Any

from gridrules.analysis.compare import comparing
from gridrules.analysis.compare.claims import claim_programs
from gridrules.analysis.infer import inference
from gridrules.api.command import Command, R, require_positive, value_of
from gridrules.api.puzzle import Puzzle, instance_of
from gridrules.api.research_results import CompareResult, ImpliedResult, InferResult
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError
from gridrules.base.limits import MAX_NUMBER, MAX_SIDE
from gridrules.model.instance import Instance
from gridrules.runtime.pool import run_one
from gridrules.runtime.protocol import Job

INFER = Command(inference.infer, InferResult)


def _compared(
    command: Command[R],
    instances: tuple[Instance, ...],
    up_to: int | None,
    all_clues: bool,
    most: int | None,
    limits: Limits,
) -> R:
    require_positive("most", most)
    if most is not None and (not all_clues or most > MAX_NUMBER):
        raise InputError(f"`most` limits the numbers under all clues, and is at most {MAX_NUMBER}")
    require_positive("up_to", up_to)
    if up_to is not None and up_to > MAX_SIDE:
        raise InputError(f"a board's side is at most {MAX_SIDE}, so boards up to {up_to} cannot be tried")
    outcome = run_one(Job(command.task, instances, {"up_to": up_to, "all_clues": all_clues, "most": most}), limits)
    # The task itself says which instance is at fault.
    if outcome.error is not None:
        raise outcome.error
    return command.result(outcome, instances[0])


def compare(
    a: Puzzle | Instance,
    b: Puzzle | Instance,
    *,
    up_to: int | None = None,
    all_clues: bool = False,
    most: int | None = None,
    timeout: float | None = None,
    memory: int | None = None,
    threads: int = 1,
) -> CompareResult:
    """How the solutions of `a` relate to those of `b`: on their board, or on every board up to `up_to` on each side.

    With `all_clues`, that is under every placement of clues, whose numbers go up to `most`.
    """
    command = Command(comparing.compare, partial(CompareResult, _other=instance_of(b)))
    return _compared(
        command, (instance_of(a), instance_of(b)), up_to, all_clues, most, Limits(timeout, memory, threads)
    )


def implied_rules(
    puzzle: Puzzle | Instance,
    *,
    up_to: int | None = None,
    all_clues: bool = False,
    most: int | None = None,
    timeout: float | None = None,
    memory: int | None = None,
    threads: int = 1,
) -> ImpliedResult:
    """For each rule of the genre and of `rules`, whether the others imply it."""
    command = Command(comparing.implied, ImpliedResult)
    return _compared(command, (instance_of(puzzle),), up_to, all_clues, most, Limits(timeout, memory, threads))


def infer(puzzle: Puzzle, *, timeout: float | None = None, memory: int | None = None, threads: int = 1) -> InferResult:
    """The subsets of the puzzle's `rules` under which it has exactly one solution."""
    return INFER.run(puzzle, Limits(timeout, memory, threads))


def claim_files(instances: list[Instance], limits: Limits, **scope: Any) -> dict[str, str | None]:
    """The programs that state a comparison's implications, by name; None where no one program can."""
    outcome = run_one(Job(claim_programs, (instances,), scope), limits)
    return dict(value_of(outcome, instances[0]))
