"""Puzzles as puzz.link URLs. `load` reads such a URL back."""

from gridrules.api.puzzle import Puzzle, instance_of
from gridrules.base.errors import InputError, located
from gridrules.formats import puzzlink


def to_puzzlink(puzzle: Puzzle) -> str:
    """Raises InputError, with the reason, if no URL has the same puzzle."""
    with located(instance_of(puzzle).origin):
        genre = puzzle._problem.composition.genre
        if genre is None:
            raise InputError("a puzz.link URL needs a genre, and cannot hold a list of rules")
        if not genre.bundled:
            raise InputError(f"puzz.link has no type with the rules of your own file {genre.path}")
        return puzzlink.encode(puzzle.to_json())
