"""Draw solutions and their clues at random from one open session."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random
from typing import Any

import clingo

from gridrules.analysis.generate.open_session import LayerAtom, OpenSession
from gridrules.analysis.generate.pattern import Pattern
from gridrules.analysis.generate.recipe import Recipe
from gridrules.analysis.generate.steering import Steering
from gridrules.base.budget import Budget
from gridrules.engine.effort import Attempt
from gridrules.link.program import DULL
from gridrules.model.clues import with_clues
from gridrules.model.problem import Layers, Problem

# How much of a layer to wish filled, where no hint says so.
_USUAL_SHARE, _BINARY_SHARE = 0.6, 0.55
_PATIENCE = 300
# A search that avoids what is dull gets one in so many of the conflicts.
_HOPE_SHARE = 2

# The atoms that hold, by their literals.
Sample = frozenset[int]
# Tells which atoms a local change may touch.
Window = Callable[[LayerAtom], bool]


class Sampler:
    """`frame` clues are drawn with the solution, and `derived` ones are read off it."""

    def __init__(
        self, problem: Problem, budget: Budget, recipe: Recipe, pattern: Pattern, random: Random, stage: str
    ) -> None:
        self.recipe, self.random, self.pattern = recipe, random, pattern
        self.problem = replace(problem, given={}) if stage == "layout" else problem
        self.session = session = OpenSession(self.problem, budget, recipe, pattern, random, stage)
        self.open, self.answers = session.open, session.answer_atoms
        framing = set(self.open) if stage == "layout" else recipe.frame
        self.frame = [atom for atom in session.clue_atoms if atom.layer in framing]
        self.derived = [atom for atom in session.clue_atoms if atom.layer not in framing]
        self._literals = [atom.literal for atom in (*self.answers, *session.clue_atoms)]
        self._dull = list(session.atoms(DULL, 2).values())
        self._steering = Steering(self._literals)
        session.control.register_propagator(self._steering)  # type: ignore[arg-type]

    def _solve(self, assumptions: list[int], wishes: list[int], patience: int, conflicts: int) -> Sample | None:
        """All that is dull is ruled out at first, and allowed again by halves where it cannot soon be avoided."""
        hopes = [-literal for literal in self.random.sample(self._dull, len(self._dull))]
        while hopes:
            found, core = self._steered([*assumptions, *hopes], wishes, patience, conflicts // _HOPE_SHARE)
            vain = hopes if core is None else [hope for hope in hopes if hope in core]
            if found is not None or not vain:
                return found
            dropped = set(vain[len(vain) // 2 :])
            hopes = [hope for hope in hopes if hope not in dropped]
        return self._steered(assumptions, wishes, patience, conflicts).decided()

    def _steered(self, assumptions: list[int], wishes: list[int], patience: int, conflicts: int) -> Attempt[Sample]:
        configuration: Any = self.session.control.configuration
        configuration.solver.seed = str(self.random.randrange(2**31))
        self._steering.wish(wishes, patience)

        def sample(model: clingo.Model) -> Sample:
            return frozenset(filter(model.is_true, self._literals))

        return self.session.attempt(assumptions, sample, conflicts)

    def _slots(self, atoms: Iterable[LayerAtom]) -> list[list[LayerAtom]]:
        """The atoms that compete for one place, the places in random order."""
        slots: dict[object, list[LayerAtom]] = {}
        for atom in atoms:
            kind = self.problem.kind(atom.layer)
            slots.setdefault((atom.layer, atom.args if kind.is_supplied else kind.key(atom.args)), []).append(atom)
        return self.random.sample(list(slots.values()), len(slots))

    def _fill(self, slot: list[LayerAtom]) -> list[int]:
        """A random token, and failing that any."""
        kind = self.problem.kind(slot[0].layer)
        present = [atom.literal for atom in slot if atom.args == kind.key(atom.args)]
        # A random total for every cage would fit no solution.
        if present and kind.support.member_tails and not kind.answer:
            return present
        return [self.random.choice(slot).literal, *present]

    def _claim(self, slot: list[LayerAtom]) -> float:
        """Large sets and long paths mostly go first. Small ones fit more often, and would leave them no room."""
        if not self.problem.kind(slot[0].layer).support.member_tails:
            return 0
        return sum(atom.site is not None for atom in slot) * (1 + self.random.random())

    def _random_wishes(self, atoms: list[LayerAtom], follow_preferred: bool) -> list[int]:
        wishes = []
        for slot in self._slots(atoms):
            name, kind = slot[0].layer, self.problem.kind(slot[0].layer)
            share = self.recipe.hints[name].share
            if share is None:
                share = _BINARY_SHARE if kind.value.binary else _USUAL_SHARE
            if kind.is_layout and kind.value.relative:
                preferred = self.session.preferred.get(name, set()) if follow_preferred else set()
                wishes += [atom.literal for atom in slot if atom.args in preferred] or self._fill(slot)
            elif self.random.random() < share:
                wishes += self._fill(slot)
            else:
                wishes += [-atom.literal for atom in self.random.sample(slot, len(slot))]
        return wishes

    def unbent(self) -> list[int]:
        """The literals that keep regions as they were drawn at random."""
        return [atom.literal for atom in self.frame if atom.args in self.session.preferred.get(atom.layer, ())]

    def draw(
        self, conflicts: int, pinned: list[int], old: Sample | None = None, window: Window | None = None
    ) -> Sample | None:
        """A frame, a solution and as many clues as fit; like `old` outside the window.

        None if there is none. Raises Undecided.
        """

        def free(atom: LayerAtom) -> bool:
            return window is None or window(atom)

        def as_in(sample: Sample, atoms: Iterable[LayerAtom]) -> list[int]:
            return [atom.literal if atom.literal in sample else -atom.literal for atom in atoms]

        fixed = [*self.frame, *self.answers]
        kept = pinned + as_in(old or frozenset(), (atom for atom in fixed if not free(atom)))
        wishes = self._random_wishes([atom for atom in self.frame if free(atom)], old is None)
        wishes += self._random_wishes([atom for atom in self.answers if free(atom)], False)
        sample = self._solve(kept, wishes, _PATIENCE, conflicts)
        if sample is None or not self.derived:
            return sample
        wishes = [atom.literal for atom in self.derived if old and atom.literal in old and not free(atom)]
        slots = sorted(self._slots(self.derived), key=self._claim, reverse=True)
        wishes += [literal for slot in slots for literal in self._fill(slot)]
        return self._solve(as_in(sample, fixed), wishes, len(wishes), conflicts)

    def _layers(self, names: Iterable[str], atoms: list[LayerAtom], sample: Sample) -> Layers:
        true = [atom for atom in atoms if atom.literal in sample]
        return {
            name: self.problem.kind(name).decode([atom.args for atom in true if atom.layer == name], self.problem.board)
            for name in names
        }

    def puzzle(self, sample: Sample) -> Problem:
        clues = dict(self.problem.clues)
        for name, drawn in self._layers(self.open, self.session.clue_atoms, sample).items():
            clues[name] = self.problem.kind(name).merged(clues.get(name, {}), drawn)
        return with_clues(self.problem, clues)

    def solution(self, sample: Sample) -> Layers:
        return self._layers(self.problem.answers, self.answers, sample)
