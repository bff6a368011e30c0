"""One search, limited by conflicts. Searches take turns, so that a hard one does not keep the rest waiting."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from typing import Generic, NamedTuple, TypeVar

import clingo

Found = TypeVar("Found")

_MOST_ALLOWANCE = 2**30


class Undecided(Exception):
    """A search used up its conflicts. That is no verdict."""


class Attempt(NamedTuple, Generic[Found]):
    """`found` is what was read off a model, and `core` the assumptions that rule one out. Undecided, it has neither."""

    found: Found | None = None
    core: list[int] | None = None

    def decided(self) -> Found | None:
        """What was found, or None if there is no model. Raises Undecided."""
        if self.found is None and self.core is None:
            raise Undecided
        return self.found


def allowances(conflicts: int) -> Iterator[int]:
    while True:
        yield conflicts
        conflicts = min(2 * conflicts, _MOST_ALLOWANCE)


def models(
    control: clingo.Control, assumptions: Sequence[int], conflicts: int | None = None
) -> Generator[clingo.Model, None, list[int]]:
    """Each model, and then the core. Close the generator before the next search. Raises Undecided."""
    control.configuration.solve.solve_limit = f"{conflicts or 'umax'},umax"  # type: ignore[union-attr]
    with control.solve(list(assumptions), yield_=True) as handle:
        yield from handle
        if not (result := handle.get()).exhausted:
            raise Undecided if conflicts else TimeoutError
        return list(handle.core()) if result.unsatisfiable else []


def attempt(
    control: clingo.Control,
    assumptions: Sequence[int],
    read: Callable[[clingo.Model], Found],
    conflicts: int | None = None,
) -> Attempt[Found]:
    """Search for one model. Without an allowance, the attempt is never undecided."""
    with closing(models(control, assumptions, conflicts)) as search:
        try:
            model = next(search)
        except StopIteration as ended:
            return Attempt(core=ended.value)
        except Undecided:
            return Attempt()
        return Attempt(found=read(model))
