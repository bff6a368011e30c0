"""Search for a solution of one rule set that another lacks, without listing either.

An answer is no solution of the second set if some part of its definition fails whatever that part guesses. The search
asks for a failure under the guesses tried so far. The second set's own solver then judges the candidate, and a guess
that saves it becomes one more that has to fail. Without hidden choices the first candidate is a witness.

That search is costly to set up, so a few solutions of the first set are tried before it. Often they settle the matter.
"""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import cached_property, partial
from itertools import islice
from math import inf
from typing import TypeVar

import clingo

from gridrules.analysis.compare.circuit import FALSE, TRUE, Circuit, Values
from gridrules.analysis.compare.definition import Definition, Part
from gridrules.analysis.compare.ground import Ground, pinned
from gridrules.analysis.compare.guesses import labels
from gridrules.analysis.compare.induction import Induction
from gridrules.engine.effort import Undecided, allowances, attempt
from gridrules.model.problem import Layers

Key = TypeVar("Key")
_FIRST_CONFLICTS = 2_000
_SHRINKING_CONFLICTS = 100_000
# What judging one candidate takes from an allowance of conflicts.
_CANDIDATE_COST = 100
_FIRST_TRIES = 16


class Side:
    """One rule set, of which `layers` count as the answer. Any other layer is one more hidden choice."""

    def __init__(self, ground: Ground, layers: Sequence[str]) -> None:
        self.ground, self.layers = ground, layers
        self.atoms = {text: atom for name in layers for text, atom in ground.layers[name].items()}

    @cached_property
    def definition(self) -> Definition:
        return Definition(self.ground.rules, self.atoms)

    @cached_property
    def labels(self) -> dict[int, list[Hashable]]:
        definition = self.definition
        guesses = {definition.atom_of(guess): guess for part in definition.guessing for guess in part.guesses}
        return {guesses[atom]: found for atom, found in labels(self.ground, list(guesses)).items()}

    def some_answers(self) -> tuple[list[frozenset[str]], bool]:
        """The answers that a short search finds, and whether they are all."""
        found = []
        try:
            with closing(self.ground.models(conflicts=_FIRST_CONFLICTS)) as models:
                for model in islice(models, _FIRST_TRIES):
                    found.append(frozenset(text for text, atom in self.atoms.items() if model.is_true(atom)))
        except Undecided:
            return found, False
        return found, len(found) < _FIRST_TRIES

    def has(self, answer: frozenset[str]) -> bool | None:
        """None if a short search does not tell."""
        if (assumptions := pinned(self.atoms, answer)) is None:
            return False
        found, core = self.ground.attempt(assumptions, lambda _: True, _FIRST_CONFLICTS)
        return False if core is not None else found


def require_solution(
    circuit: Circuit, side: Side, answer: Mapping[str, int], faults: Callable[[Part, Values], list[int]]
) -> Values:
    """From now on, the literals of `answer` are a solution of the side, with guesses of its own."""
    definition = side.definition
    values = {atom: answer[text] for text, atom in definition.answers.items()}
    for part in [definition.settled, *definition.guessing]:
        for guess in part.guesses:
            values[guess] = values[definition.ties[guess]] if guess in definition.ties else circuit.free()
        for fault in faults(part, values):
            circuit.forbid(fault)
    return values


class Difference:
    """Once it is `decided`, `witness` is a solution of `first` that `second` lacks, or None if there is none.

    A witness is a solution of `required` too, on the atoms that this has.
    """

    def __init__(self, first: Side, second: Side, required: Side | None = None) -> None:
        self.first, self.second, self._required = first, second, required
        self.decided = False
        self.witness: Layers | None = None
        self.witness_atoms: frozenset[str] = frozenset()
        self._started = self._is_set_up = False

    def _try_some(self) -> None:
        answers, complete = self.first.some_answers()
        for answer in answers:
            if (shared := self.second.has(answer)) is False:
                self._found(answer)
                return
            complete = complete and shared is not None
        self.decided = complete

    def _found(self, answer: frozenset[str]) -> None:
        self.witness = self.first.ground.first(pinned(self.first.atoms, answer) or [])
        assert self.witness is not None, "a candidate is a solution of the first side"
        self.decided, self.witness_atoms = True, answer

    def _set_up(self) -> None:
        first, self._is_set_up = self.first, True
        self._control = clingo.Control(["--heuristic=Domain", f"--parallel-mode={first.ground.budget.limits.threads}"])
        self._circuit = Circuit(self._control)
        self._tried_first: set[int] = set()
        self._induction = Induction(self._circuit)
        with self._circuit.extended():
            self._answer = {text: self._circuit.free() for text in first.atoms}
            self._require_failure(self._require_solution())
            if self._required:
                require_solution(self._circuit, self._required, self._answer, self._circuit.faults)

    def shrink(self, atoms: Collection[str]) -> None:
        """Go on to a witness in which as few of these atoms hold as in any."""
        while self.witness is not None and (size := len(self.witness_atoms.intersection(atoms))):
            witness, self.decided = self.witness_atoms, False
            if not self._is_set_up:
                self._set_up()
            with self._circuit.extended():
                self._circuit.forbid(self._circuit.at_least(size, (self._answer[text] for text in atoms)))
            while not self.decided:
                self.advance(_SHRINKING_CONFLICTS)
            if self.witness_atoms == witness:
                return

    def _faults(self, side: int, part: Part, values: Values) -> list[int]:
        faults = self._circuit.faults(part, values)
        self._induction.notice(side, (self.first, self.second)[side].ground.names, part, values)
        return faults

    def _require_solution(self) -> dict[Hashable, int]:
        """Return the first side's guesses by their labels."""
        values = require_solution(self._circuit, self.first, self._answer, partial(self._faults, 0))
        return {label: values[guess] for guess, found in self.first.labels.items() for label in found}

    def _require_failure(self, twins: Mapping[Hashable, int]) -> None:
        circuit, definition = self._circuit, self.second.definition
        self._values = values = {atom: self._answer.get(text, FALSE) for text, atom in definition.answers.items()}
        foreign = [literal for text, literal in self._answer.items() if text not in definition.answers]
        settled = circuit.any([*foreign, *self._faults(1, definition.settled, values)])

        def first_guess(guess: int) -> int:
            if guess in definition.ties:
                return values[definition.ties[guess]]
            known = (twins[label] for label in self.second.labels.get(guess, ()) if label in twins)
            return next(known, values.get(definition.guarded_ties.get(guess, 0), FALSE))

        self._failing = {circuit.free(): part for part in definition.guessing}
        circuit.forbid(-settled, *(-failing for failing in self._failing))
        for failing, part in self._failing.items():
            self._try(failing, {guess: first_guess(guess) for guess in part.guesses})

    def _try(self, failing: int, guesses: Values) -> None:
        """The part only counts as failing if it fails under these guesses too."""
        faults = self._faults(1, self._failing[failing], self._values | guesses)
        self._circuit.forbid(failing, *{-fault for fault in faults})

    def advance(self, conflicts: int, candidates: float = inf) -> None:
        """Search until decided, or until the conflicts or the candidates that may be refuted are used up."""
        if not self._started:
            self._started = True
            if self._required is None:
                self._try_some()
            if self.decided:
                return
            self._set_up()
        while conflicts > 0 and candidates > 0:
            candidate = attempt(self._control, [], self._candidate, conflicts)
            spent = _CANDIDATE_COST + int(self._control.statistics["solving"]["solvers"]["conflicts"])
            conflicts -= spent
            if candidate.found is None:
                self.decided = candidate.core is not None
            elif not self._refuted(*candidate.found):
                self._found(candidate.found[0])
            else:
                candidates -= 1
            if self.decided:
                return
            with self._circuit.extended():
                self._induction.add_lemmas(spent)

    def _candidate(self, model: clingo.Model) -> tuple[frozenset[str], list[int]]:
        answer = frozenset(text for text, literal in self._answer.items() if model.is_true(literal))
        return answer, [failing for failing in self._failing if model.is_true(failing)]

    def _refuted(self, answer: frozenset[str], failing: list[int]) -> bool:
        """Whether the second side has this answer after all. If so, it is never a candidate again."""
        assumptions = pinned(self.second.atoms, answer)
        if assumptions is None:
            return False
        saving = attempt(self.second.ground.control, assumptions, partial(self._saving_guesses, failing)).found
        if saving is None:
            return False
        assert saving, "only a guess can save a candidate"
        with self._circuit.extended():
            for part, guesses in saving.items():
                self._try(part, guesses)
                if [*guesses.values()].count(TRUE) == 1 and part not in self._tried_first:
                    self._tried_first.add(part)
                    self._try(part, self._first_offered(self._failing[part]))
        return True

    def _first_offered(self, part: Part) -> Values:
        """Where one of many is guessed, such as a root, the first that the answer allows mostly does as well as any."""
        circuit, guesses, taken = self._circuit, {}, FALSE
        for guess in part.guesses:
            values = self._values | {guess: TRUE}
            bodies = self.second.definition.bodies_of(guess)
            offered = circuit.any(
                circuit.holds(body, values) for body in bodies if {*map(abs, body.literals)} <= values.keys()
            )
            guesses[guess], taken = -taken, circuit.any([taken, offered])
        return guesses

    def _saving_guesses(self, failing: list[int], model: clingo.Model) -> dict[int, Values]:
        return {literal: self._guesses_in(self._failing[literal], model) for literal in failing}

    def _guesses_in(self, part: Part, model: clingo.Model) -> Values:
        """The model's guesses. Those that follow the answer in it go on doing so, which saves many answers at once."""
        definition, guesses = self.second.definition, {}
        for guess in part.guesses:
            chosen = model.is_true(definition.atom_of(guess))
            tie = definition.ties.get(guess) or definition.guarded_ties.get(guess)
            follows = tie is not None and model.is_true(definition.atom_of(tie)) == chosen
            guesses[guess] = self._values[tie] if tie and follows else TRUE if chosen else FALSE
        return guesses


def decide(differences: Mapping[Key, Difference]) -> Iterator[Key]:
    """The key of each search as soon as it is decided."""
    for conflicts in allowances(_FIRST_CONFLICTS):
        pending = [key for key, difference in differences.items() if not difference.decided]
        if not pending:
            return
        for key in pending:
            differences[key].advance(conflicts)
            if differences[key].decided:
                yield key
