"""A template's solutions and all the clues that it could get, as one grounding."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from itertools import islice

from gridrules.analysis.compare.clue_space import ClueSpace
from gridrules.analysis.compare.difference import Side
from gridrules.analysis.generate.pattern import Pattern
from gridrules.analysis.generate.recipe import layer_hints
from gridrules.base.budget import Budget
from gridrules.base.errors import InputError
from gridrules.board.sites import Site
from gridrules.engine.facts import atom_text
from gridrules.engine.session import split_atom
from gridrules.kinds.data import Slot
from gridrules.kinds.layer import LayerKind
from gridrules.model.clues import Clue, with_clues, with_given
from gridrules.model.problem import Layers, Problem

# So many rivals are listed to find small differences among them.
_LISTED, _KEPT = 20, 3

# An answer layer, and a slot of it.
GivenSlot = tuple[str, Slot]


@dataclass(frozen=True)
class Candidate:
    """A puzzle with one of its solutions: the atoms of both that hold, and the slots that are given."""

    atoms: frozenset[str]
    given: frozenset[GivenSlot]


@dataclass(frozen=True)
class Rival:
    """Another solution: the answer's atoms in which it differs, and the hidden guesses that hold in it."""

    changed: frozenset[str]
    guesses: frozenset[int]


class Template:
    """`givable` has the atoms of each slot that may be given: where the genre has given cells, or no other clues."""

    def __init__(self, problem: Problem, budget: Budget, pattern: Pattern) -> None:
        self.problem = problem
        self.space = ClueSpace([problem], budget, keeps=True)
        self.ground = self.space.ground(problem)
        self.side = Side(self.ground, list(self.ground.layers))
        self.answer = {text: atom for name in problem.answers for text, atom in self.ground.layers[name].items()}
        self.layer_of = {text: name for name, atoms in self.ground.layers.items() for text in atoms}
        own = {
            atom_text(self.space.layers[name].predicate, args)
            for name in self.space.layers
            for args in problem.kind(name).facts(problem.clues.get(name, {}), problem.board)
        }
        entries = [text for text in self.space.entry_atoms(self.ground) if text not in own]
        self.entries = [text for text in entries if pattern.allows(self._site(text))]
        self.barred = [text for text in entries if not pattern.allows(self._site(text))]
        self.givable: dict[GivenSlot, list[str]] = {}
        hints = layer_hints(problem.composition)
        for name, kind in problem.givable.items():
            if kind.can_be_given and (hints[name].has("given") or not self.space.layers):
                self._allow_given(name, kind, pattern)

    def _site(self, text: str) -> Site | None:
        return self.problem.kind(self.layer_of[text]).atom_site(split_atom(text)[1], self.problem.board)

    def _allow_given(self, name: str, kind: LayerKind, pattern: Pattern) -> None:
        if kind.support.member_tails:
            raise InputError(f"fewest cannot list what could be given of the layer '{name}'")
        taken = self.problem.given.get(name, {})
        for text in self.ground.layers[name]:
            for slot in kind.slots_of(split_atom(text)[1], self.problem.board):
                if slot not in taken and all(map(pattern.allows, kind.sites(slot))):
                    self.givable.setdefault((name, slot), []).append(text)

    @property
    def ranges(self) -> dict[str, str]:
        return self.space.ranges | {name: "given" for name, _ in self.givable}

    def rivals(self, candidate: Candidate) -> list[Rival]:
        """A few other solutions that differ little, or none if the candidate is unique."""
        fixed = {text for text in self.side.atoms if text not in self.answer}
        fixed.update(text for slot in candidate.given for text in self.givable[slot])
        found = self._listed(candidate, fixed)
        if len(found) >= _LISTED - 1:
            found += self._listed(candidate, self.side.atoms.keys() - found[0].changed)
        return sorted(set(found), key=lambda rival: (len(rival.changed), sorted(rival.changed)))[:_KEPT]

    def _listed(self, candidate: Candidate, fixed: Iterable[str]) -> list[Rival]:
        definition, atoms = self.side.definition, self.side.atoms
        guesses = [guess for part in definition.guessing for guess in part.guesses]
        assumptions = [atoms[text] if text in candidate.atoms else -atoms[text] for text in sorted(fixed)]
        found = []
        with closing(self.ground.models(assumptions)) as models:
            for model in islice(models, _LISTED):
                differing = (
                    text for text, atom in self.answer.items() if model.is_true(atom) != (text in candidate.atoms)
                )
                if changed := frozenset(differing):
                    true = frozenset(guess for guess in guesses if model.is_true(definition.atom_of(guess)))
                    found.append(Rival(changed, true))
        return sorted(found, key=lambda rival: len(rival.changed))

    def puzzle(self, candidate: Candidate) -> tuple[Problem, Layers]:
        problem, board = self.problem, self.problem.board
        solution = {
            name: kind.decode(
                [split_atom(text)[1] for text in self.ground.layers[name] if text in candidate.atoms], board
            )
            for name, kind in problem.answers.items()
        }
        clued = with_clues(problem, problem.clues | self.space.clues(self.ground, candidate.atoms))
        return with_given(clued, solution, (Clue(name, slot, True) for name, slot in sorted(candidate.given))), solution
