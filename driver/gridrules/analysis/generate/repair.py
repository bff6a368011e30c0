"""Make a sample unique by its clues alone: draw it again around an open cell, and keep what is no worse."""

import math
from collections.abc import Callable
from random import Random

from gridrules.analysis.generate.open_session import LayerAtom
from gridrules.analysis.generate.sampler import Sample, Sampler, Window
from gridrules.analysis.generate.survey import Survey, survey
from gridrules.base.errors import InputError, RuleError
from gridrules.board.sites import Site
from gridrules.engine.effort import Undecided

_CONFLICTS = 3000
_TEMPERATURE = 0.5
# A change that cannot even be measured costs as much patience as this many that do not help.
_HARD_STEP = 8


def measure(sampler: Sampler, sample: Sample, conflicts: int) -> Survey | None:
    try:
        return survey(sampler.puzzle(sample), sampler.session.budget, conflicts)
    except RuleError:
        raise
    except InputError:
        # A layout does not know the rules, which may reject it.
        return None


def _window(sampler: Sampler, doubt: Site | None, random: Random) -> Window:
    radius = random.choice((2, 2, 4, 4, 6, 8))
    centres = sampler.pattern.orbit(doubt) if doubt else ()
    # Where clues are not just read off the solution, other clues for the same solution are the smaller step.
    same_solution = random.random() < (0.6 if sampler.frame else 0.2)
    answers = sampler.problem.answers
    loose: dict[object, bool] = {}

    def inside(atom: LayerAtom) -> bool:
        if same_solution and atom.layer in answers:
            return False
        if atom.anchor is None or not centres:
            return loose.setdefault((atom.layer, atom.args[0]), random.random() < radius / 12)
        return any(max(abs(atom.anchor[0] - row), abs(atom.anchor[1] - col)) <= radius for row, col in centres)

    return inside


def shaken(sampler: Sampler, sample: Sample, pinned: list[int], site: Site | None) -> Sample | None:
    """Another sample that is like this one except around the site, if one is found."""
    try:
        changed = sampler.draw(_CONFLICTS, pinned, sample, _window(sampler, site, sampler.random))
    except Undecided:
        return None
    return None if changed == sample else changed


def repair(
    sampler: Sampler, sample: Sample, pinned: list[int], patience: int, progress: Callable[[int], None]
) -> tuple[Sample, Survey | None]:
    """The best sample found, which is unique if its survey counts 1. It stops after `patience` steps without gain."""
    random, problem = sampler.random, sampler.problem
    state = measure(sampler, sample, _CONFLICTS * 5)
    best, stale = (sample, state), 0
    while stale < patience and (state is None or state.count > 1):
        stale += 1
        doubt = random.choice(state.doubts) if state else None
        site = problem.kind(doubt[0]).atom_site(doubt[1], problem.board) if doubt else None
        try:
            changed = sampler.draw(_CONFLICTS, pinned, sample, _window(sampler, site, random) if state else None)
        except Undecided:
            changed, stale = None, stale + _HARD_STEP
        if changed is None or changed == sample:
            continue
        found = measure(sampler, changed, _CONFLICTS)
        if found is None:
            stale += _HARD_STEP * bool(sampler.answers)
        elif state is None or found.distance <= state.distance - _TEMPERATURE * math.log(1 - random.random()):
            sample, state = changed, found
            if best[1] is None or found.distance < best[1].distance:
                best, stale = (sample, state), 0
                progress(len(found.doubts))
    return best
