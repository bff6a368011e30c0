"""Puzzles in foreign formats. `load` reads them back."""

from gridrules.api.puzzle import Puzzle, instance_of
from gridrules.base.errors import located
from gridrules.formats.registry import WRITTEN


def converted(puzzle: Puzzle, name: str) -> tuple[str, list[str]]:
    """The puzzle in the format of that name, and a note for each thing that it leaves out."""
    with located(instance_of(puzzle).origin):
        return WRITTEN[name].write(puzzle._problem)


def to_puzzlink(puzzle: Puzzle) -> str:
    """Raises InputError, with the reason, if no URL has the same puzzle."""
    return converted(puzzle, "puzzlink")[0]
