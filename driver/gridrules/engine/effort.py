"""Searches take turns, with growing allowances of conflicts, so that a hard one does not keep the rest waiting."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

import clingo

Found = TypeVar("Found")
_MOST_ALLOWANCE = 2**30


class Attempt(NamedTuple, Generic[Found]):
    """`found` is what was read off a model, and `core` the assumptions that rule one out. Undecided, it has neither."""

    found: Found | None = None
    core: list[int] | None = None


def allowances(conflicts: int) -> Iterator[int]:
    while True:
        yield conflicts
        conflicts = min(2 * conflicts, _MOST_ALLOWANCE)


def attempt(
    control: clingo.Control,
    assumptions: Sequence[int],
    read: Callable[[clingo.Model], Found],
    conflicts: int | None = None,
) -> Attempt[Found]:
    """Search for one model. Without an allowance, the attempt is never undecided."""
    control.configuration.solve.solve_limit = f"{conflicts or 'umax'},umax"  # type: ignore[union-attr]
    with control.solve(list(assumptions), yield_=True) as handle:
        for model in handle:
            return Attempt(found=read(model))
        if handle.get().unsatisfiable:
            return Attempt(core=list(handle.core()))
    if conflicts is None:
        raise TimeoutError
    return Attempt()
