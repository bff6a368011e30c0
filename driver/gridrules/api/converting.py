"""Puzzles in foreign formats. `load` reads them back."""

from typing import TYPE_CHECKING

from gridrules.api.painting import NO_LIMITS, paint
from gridrules.api.puzzle import Puzzle, instance_of
from gridrules.base.budget import Budget, Limits
from gridrules.base.errors import InputError, LimitError, located
from gridrules.formats.registry import WRITTEN
from gridrules.model.instance import Instance
from gridrules.model.validation import validate
from gridrules.render.views import View

if TYPE_CHECKING:
    from gridrules.render.tasks import Panels


def _written(_: Budget, panels: "Panels", name: str) -> tuple[str, list[str]]:
    ((subject, _view),) = panels
    return WRITTEN[name].write(validate(subject) if isinstance(subject, Instance) else subject)


def converted(puzzle: Puzzle, name: str, limits: Limits = NO_LIMITS) -> tuple[str, list[str]]:
    """The puzzle in the format of that name, and a note for each thing that it leaves out."""
    with located(instance_of(puzzle).origin):
        if not WRITTEN[name].draws:
            return WRITTEN[name].write(puzzle._problem)
        text, notes = paint(_written, [(puzzle._problem, View())], limits, name=name)
        return text, notes


def with_solution(puzzle: Puzzle, limits: Limits) -> Puzzle:
    """Only a unique puzzle gets one, since an answer check would turn down its other solutions."""
    from gridrules.api.solving import solve

    result, origin = solve(puzzle, timeout=limits.timeout, memory=limits.memory), instance_of(puzzle).origin
    if result.status == "error":
        raise InputError(str(result.error))
    if result.status == "timeout":
        raise LimitError(f"{origin}: a limit was reached before the solution was proved unique")
    if result.status != "unique":
        amount = "no solution" if result.status == "none" else "several solutions"
        raise InputError(f"{origin}: --solve needs a unique puzzle, but this has {amount}")
    return puzzle.replace(solution=result.solutions[0])


def to_puzzlink(puzzle: Puzzle) -> str:
    """Raises InputError, with the reason, if no URL has the same puzzle."""
    return converted(puzzle, "puzzlink")[0]
