"""A worked example for a section that names none: a small bundled puzzle with its rules, or else a generated one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from gridrules.api.generating import generate
from gridrules.api.keys import answer_of
from gridrules.api.puzzle import Puzzle
from gridrules.api.results import SOUND
from gridrules.api.rounds.sections import rules_of, variant_of
from gridrules.api.solving import solve
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, LimitError
from gridrules.formats.sources import BUNDLED, read_source
from gridrules.model.problem import Layers, Problem

# A puzzle with more cells is an example only if no smaller one can be had.
_MOST_CELLS = 64
_SIDES, _SEEDS = (5, 6, 4), (1, 2)
# For each attempt at an example, unless the round has a time limit of its own.
_SECONDS = 10

Solved = tuple[Puzzle, Layers]


def gives_away(example: Solved, puzzle: Solved) -> bool:
    """Whether the two are one puzzle, or have one solution."""
    first, second = example[0]._problem, puzzle[0]._problem
    if (first.board.rows, first.board.cols) != (second.board.rows, second.board.cols):
        return False
    shared = example[1].keys() & puzzle[1].keys()
    return any(
        example[1][name]
        and first.kind(name).canonical(example[1][name]) == second.kind(name).canonical(puzzle[1][name])
        for name in shared
    )


def _bundled(problem: Problem) -> list[Puzzle]:
    genre, found = problem.composition.genre, []
    for instance in read_source(BUNDLED + genre.name, problem.instance._library) if genre else ():
        # The editor's own genre of this name may read other clues.
        with suppress(InputError):
            found.append(Puzzle(instance))
    return sorted((each for each in found if rules_of(each._problem) == rules_of(problem)), key=_cells)


def _cells(puzzle: Puzzle) -> int:
    return (puzzle.rows or 0) * (puzzle.cols or 0)


def _generated(problem: Problem, limits: Limits) -> Iterator[Puzzle]:
    head = {key: value for key, value in problem.head.items() if key != "id"}
    own = {"rows": problem.board.rows, "cols": problem.board.cols} if problem.board.rows else {}
    sizes = [{"rows": side, "cols": side} for side in _SIDES] if own else []
    for size in [*sizes, *([] if own in sizes else [own])]:
        template = replace(problem.instance, data=head | size)
        # These rules may have no puzzle of this size.
        with suppress(InputError, LimitError):
            for seed in _SEEDS:
                yield from generate(
                    template, seed=seed, jobs=1, timeout=limits.timeout or _SECONDS, memory=limits.memory
                )


def _candidates(problem: Problem, limits: Limits) -> Iterator[Puzzle]:
    bundled = _bundled(problem)
    best = [
        each for each in bundled if _cells(each) <= _MOST_CELLS and variant_of(each._problem) == variant_of(problem)
    ]
    yield from best
    yield from _generated(problem, limits)
    yield from (each for each in bundled if each not in best)


def example_for(problem: Problem, secrets: Sequence[Solved], limits: Limits) -> Solved | None:
    """One that is proved sound, and gives none of the `secrets` away."""
    for candidate in _candidates(problem, limits):
        result = solve(candidate, limit=1, timeout=limits.timeout or _SECONDS, memory=limits.memory)
        if result.exit_status == SOUND:
            example = candidate, answer_of(candidate, result)
            if not any(gives_away(example, secret) for secret in secrets):
                return example
    return None
