"""Propose puzzles that no known rival spoils.

A rival teaches that every unique puzzle must rule it out. That is said by the rules themselves, applied to the rival
under the unknown clues. Where each clue only forbids, this comes down to a set of places that the clues must hit, and
elsewhere it is still right.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping

import clingo

from gridrules.analysis.compare.circuit import FALSE, TRUE, Circuit
from gridrules.analysis.compare.difference import require_solution
from gridrules.analysis.fewest.symmetry import digit_exchanges, symmetries
from gridrules.analysis.fewest.template import Candidate, Rival, Template
from gridrules.engine.effort import Attempt, attempt


class Proposals:
    def __init__(self, template: Template, solution: frozenset[str] | None) -> None:
        self.template, self._definition = template, template.side.definition
        self._control = clingo.Control(["--heuristic=Domain"])
        self._circuit = circuit = Circuit(self._control)
        parts = [self._definition.settled, *self._definition.guessing]
        self._is_local = all(len(rules) == 1 for part in parts for rules in part.strata)
        with circuit.extended():
            self._atoms = {text: circuit.free() for text in template.side.atoms}
            self._given = {slot: circuit.free() for slot in template.givable}
            require_solution(circuit, template.side, self._atoms, circuit.faults)
            for text in template.barred:
                circuit.forbid(self._atoms[text])
            for text in template.answer if solution is not None else ():
                circuit.forbid(-self._atoms[text] if text in (solution or ()) else self._atoms[text])
            self._clues: dict[Hashable, int] = {text: self._atoms[text] for text in template.entries}
            self._clues.update(self._given.items())
            circuit.try_first(self._clues.values())
        self._is_free = solution is None

    @property
    def places(self) -> int:
        """How many clues there can be at most."""
        return len(self._clues)

    def skip_images(self) -> None:
        """From now on, propose one of the puzzles that are images of each other. A fixed solution has none."""
        if not self._is_free:
            return
        with self._circuit.extended():
            for permutation in symmetries(self.template):
                self._keep_first((self._clues[clue], self._clues[image]) for clue, image in permutation.items())
            for exchange in digit_exchanges(self.template):
                self._keep_first((self._atoms[text], self._atoms[image]) for text, image in exchange.items())

    def _keep_first(self, twins: Iterable[tuple[int, int]]) -> None:
        """Of two puzzles that are images of each other, keep the one in which the first literal that differs holds."""
        circuit, alike = self._circuit, TRUE
        for own, other in twins:
            circuit.forbid(alike, -own, other)
            alike = circuit.all([alike, circuit.any([-own, other])])

    def propose(self, most: int, conflicts: int) -> Attempt[Candidate]:
        """A candidate with at most so many further clues, or a core if there is none."""
        with self._circuit.extended():
            too_many = self._circuit.at_least(most + 1, self._clues.values())

        def read(model: clingo.Model) -> Candidate:
            atoms = frozenset(text for text, literal in self._atoms.items() if model.is_true(literal))
            return Candidate(atoms, frozenset(slot for slot, literal in self._given.items() if model.is_true(literal)))

        return attempt(self._control, [-too_many], read, conflicts)

    def rule_out(self, candidate: Candidate, rival: Rival) -> None:
        """Local rules learn that the same change spoils any solution that allows it. Others learn of this one rival."""
        circuit, answer = self._circuit, self.template.answer
        with circuit.extended():
            other = dict(self._atoms)
            for text in answer:
                if not self._is_local:
                    other[text] = TRUE if text in candidate.atoms else FALSE
                if text in rival.changed:
                    other[text] = -other[text]
            differs = {text: self._differs(self._atoms[text], other[text]) for text in answer}
            givens = (
                circuit.all([self._given[slot], circuit.any(differs[text] for text in texts)])
                for slot, texts in self.template.givable.items()
            )
            escapes = [*self._faults(other, rival), *givens, -circuit.any(differs.values())]
            circuit.forbid(*(-literal for literal in escapes))

    def _differs(self, own: int, other: int) -> int:
        if abs(own) == abs(other):
            return FALSE if own == other else TRUE
        return -own if other == TRUE else own

    def _faults(self, atoms: Mapping[str, int], rival: Rival) -> Iterator[int]:
        definition = self._definition
        values = {atom: atoms[text] for text, atom in definition.answers.items()}
        for part in [definition.settled, *definition.guessing]:
            for guess in part.guesses:
                chosen = TRUE if guess in rival.guesses else FALSE
                values[guess] = values[definition.ties[guess]] if guess in definition.ties else chosen
            yield from self._circuit.faults(part, values)
