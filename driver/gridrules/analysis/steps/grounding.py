"""A puzzle's plain definition as ground rules, with a switch on each rule and on each clue's value."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import clingo

from gridrules.base.budget import Budget
from gridrules.compose.nodes import Unit
from gridrules.compose.plan import PLAIN
from gridrules.engine.facts import atom_text
from gridrules.engine.session import Session
from gridrules.kinds.data import Args
from gridrules.kinds.layer import LayerKind
from gridrules.link.faults import IN_FORCE
from gridrules.link.sink import Ref, Sink, positive
from gridrules.model.clues import Clue, clues_of, token_of, without
from gridrules.model.problem import Layers, Problem

_TOLD = "_told"


class GroundRule(NamedTuple):
    """Without weights, the whole body is needed. A constraint has no head."""

    heads: Sequence[int]
    body: Sequence[int]
    choice: bool
    weights: Sequence[int] | None = None
    need: int = 0


class Mark(NamedTuple):
    """An atom of the answer: what a solver can write down, or rule out. A note says that a slot is filled."""

    layer: str
    args: Args
    is_note: bool = False


class _Rules(clingo.Observer):
    def __init__(self) -> None:
        self.found: list[GroundRule] = []

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self.found.append(GroundRule(head, body, choice))

    def weight_rule(self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[tuple[int, int]]) -> None:
        self.found.append(GroundRule(head, [term[0] for term in body], choice, [term[1] for term in body], lower_bound))

    def external(self, atom: int, value: clingo.TruthValue) -> None:
        self.found.append(GroundRule([atom], [], True))


def has_own_value(kind: LayerKind) -> bool:
    """Whether an entry's value can be withheld while the entry keeps its place."""
    return bool(kind.value.tails) and not (kind.is_layout or kind.value.relative or kind.is_supplied)


def _clue_statements(problem: Problem, clues: Sequence[Clue]) -> list[str]:
    sink = Sink()
    for index, clue in enumerate(clues):
        layer, token = problem.composition.layers[clue.layer], token_of(problem, clue)
        atoms = layer.kind.atoms(clue.slot, token, problem.board)
        place = len(atoms) - len(layer.kind.value.atoms(token))
        switch = Ref(_TOLD, (str(index),))
        sink.statement(["{ ", switch, " }"], [])
        for number, args in enumerate(atoms):
            sink.rule(Ref(atom_text(layer.predicate, args)), positive(switch) if number >= place else [])
    return [line.text for line in sink.lines]


class Grounding(Session):
    """`clues` and `units` are by their switches, `marks` by their atoms, and `given` by the literals that they fix.

    `slots` has the marks of each slot that takes one of several values, and every other mark alone. `notes` has the
    marks of each such slot by its note, and `note_of` that note by each of them and by itself.
    """

    def __init__(self, problem: Problem, budget: Budget) -> None:
        self._rules = _Rules()
        told = [clue for clue in clues_of(problem) if not clue.given and has_own_value(problem.kind(clue.layer))]
        rest = replace(without(problem, set(told)), board=problem.board, given={})
        super().__init__(
            rest, budget, replace(PLAIN, switched=True, well_formed=False), _clue_statements(problem, told)
        )
        self.problem, self.rules = problem, self._rules.found
        switches = self.atoms(_TOLD, 1)
        self.clues = {switches[atom_text(_TOLD, (index,))]: clue for index, clue in enumerate(told)}
        switches = self.atoms(IN_FORCE, 1)
        self.units: dict[int, Unit] = {
            switches[atom_text(IN_FORCE, (index,))]: unit
            for index, unit in enumerate(problem.composition.units.values())
        }
        self.marks = {
            atom: Mark(name, args)
            for name in problem.answers
            for args, atom in sorted(self.layer_atoms(name).items(), key=lambda item: reading_order(item[0]))
        }
        self.slots = self._slots()
        self.notes = self._notes()
        self.note_of = {atom: note for note, atoms in self.notes.items() for atom in (note, *atoms)}
        self.given: dict[int, Clue] = {}
        for clue in clues_of(problem):
            if clue.given:
                pins = problem.kind(clue.layer).pins(clue.slot, token_of(problem, clue), problem.board)
                self.given |= dict.fromkeys(self.literals(clue.layer, pins) or (), clue)

    def _control(self, options: Sequence[str]) -> clingo.Control:
        # A genre's tuning is left out, since it would change what a search costs.
        messages, fixed = self._messages, ["--warn=no-atom-undefined", "--eq=0"]
        control = clingo.Control(fixed, logger=lambda _, message: messages.append(message))
        control.register_observer(self._rules)
        return control

    def literals_of(self, solution: Layers) -> set[int]:
        """Each mark, as the solution has it."""
        literals = self.pinned(solution)
        assert literals is not None, "the plain definition has the solutions of its quick forms"
        true = set(literals)
        return true | {-note if true.isdisjoint(atoms) else note for note, atoms in self.notes.items()}

    def not_all(self, literals: Sequence[int]) -> int:
        """A literal that holds unless these all do. A new atom makes the solver prepare its program anew."""
        return -literals[0] if len(literals) == 1 else -self.conjunction(literals)

    def units_in(self, literals: Iterable[int]) -> list[Unit]:
        return list(dict.fromkeys(self.units[each] for each in literals if each in self.units))

    def clues_in(self, literals: Iterable[int]) -> list[Clue]:
        return list(dict.fromkeys(filter(None, (self.clues.get(each) or self.given.get(each) for each in literals))))

    def restates(self, literal: int, cause: int) -> bool:
        """Whether it only says that a slot with a value is filled and has no other, or that an empty one has none."""
        note = self.note_of.get(abs(literal))
        is_decisive = (cause > 0) != (abs(cause) in self.notes)
        return note is not None and note == self.note_of.get(abs(cause)) and is_decisive

    def _slots(self) -> list[list[int]]:
        slots: dict[tuple[str, Args], list[int]] = {}
        for atom, (name, args, _) in self.marks.items():
            kind = self.problem.kind(name)
            slots.setdefault((name, kind.key(args) if kind.is_simple else args), []).append(atom)
        return list(slots.values())

    def _notes(self) -> dict[int, list[int]]:
        notes = {}
        with self.control.backend() as backend:
            for atoms in self.slots:
                if len(atoms) > 1:
                    note, (name, args, _) = backend.add_atom(), self.marks[atoms[0]]
                    self.marks[note], notes[note] = Mark(name, self.problem.kind(name).key(args), True), atoms
                    for atom in atoms:
                        backend.add_rule([note], [atom])
                    # A slot has one value at most. That comes first, so that no rule is ever named as the reason.
                    backend.add_weight_rule([], 2, [(atom, 1) for atom in atoms])
                    self.rules.insert(0, self.rules.pop())
        return notes


def reading_order(args: Args) -> list[tuple[bool, int | str]]:
    return [(isinstance(term, str), term) for term in args]
