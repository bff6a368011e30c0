"""Read one clue to the full: try each way to fill the places that it speaks of, and keep what all agree on."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import log2, prod

from gridrules.analysis.steps.constraints import Constraint
from gridrules.analysis.steps.knowledge import Argument, Knowledge, Level
from gridrules.analysis.steps.lanes import Lanes

# A clue with more ways than this is read once some of its places are known.
MOST_CASES = 2**16


@dataclass
class _Scope:
    """`origins` are the atoms and constraints that state a clue, and `slots` the marks that they read."""

    origins: set[int]
    slots: list[list[int]]
    state: object = None
    argument: Argument | None = None


class Cases:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, network = knowledge, knowledge.network
        self._above: dict[int, list[int]] = {}
        for origin, atoms in network.below.items():
            for atom in atoms:
                self._above.setdefault(atom, []).append(origin)
        self._slots = [*knowledge.grounding.slots, *([note] for note in knowledge.grounding.notes)]
        self._values = {literal for literal in knowledge.marks if abs(literal) not in knowledge.grounding.notes}
        self._slot_of = {atom: number for number, slot in enumerate(self._slots) for atom in slot}
        self._scopes = [scope for switch in knowledge.grounding.clues if (scope := self._scope(switch))]
        self._of_clues = {origin for scope in self._scopes for origin in scope.origins}

    def _scope(self, switch: int) -> _Scope | None:
        """None for a clue that is entangled with another, or with connectivity."""
        knowledge, front, seen = self.knowledge, [switch], {switch}
        for edges in (self._above, knowledge.network.below):
            for origin in front:
                if origin in knowledge.network.looping or (origin in knowledge.grounding.clues and origin != switch):
                    return None
                for other in () if origin in self._slot_of else edges.get(origin, ()):
                    if other not in seen:
                        seen.add(other)
                        front.append(other)
        numbers = {self._slot_of[atom] for atom in front if atom in self._slot_of}
        # A note follows from the values of its slot, where those are tried.
        notes = (note for note in front if note in knowledge.grounding.notes)
        numbers -= {
            self._slot_of[note] for note in notes if self._slot_of[knowledge.grounding.notes[note][0]] in numbers
        }
        return _Scope(seen - self._slot_of.keys(), [self._slots[number] for number in sorted(numbers)])

    def arguments(self) -> Iterator[Argument]:
        knowledge, watchers = self.knowledge, self.knowledge.network.watchers
        for scope in self._scopes:
            atoms = [atom for slot in scope.slots for atom in slot if knowledge.is_open(atom)]
            state = atoms, sum(len(each.open) for atom in atoms for each in (*watchers[atom], *watchers[-atom]))
            if state != scope.state:
                scope.state, scope.argument = state, self._read(scope) if atoms else None
            if scope.argument:
                yield scope.argument

    def _options(self, slot: list[int]) -> tuple[list[int], list[Constraint]]:
        """The slot's open marks, with 0 if it may stay empty, or else with the constraint by which it may not."""
        atoms = [atom for atom in slot if self.knowledge.is_open(atom)]
        for constraint in self.knowledge.network.watchers[-atoms[0]] if atoms else ():
            if constraint.left is None and set(constraint.open) == set(atoms):
                return atoms, [constraint]
        return [*atoms, 0], []

    def _read(self, scope: _Scope) -> Argument | None:
        knowledge = self.knowledge
        options = [self._options(slot) for slot in scope.slots]
        count = prod(len(atoms) for atoms, _ in options)
        if count > MOST_CASES:
            return None
        lanes, run = Lanes(knowledge.network, knowledge.held, self._values, count), 1
        for atoms, _ in options:
            first = _repeated((1 << run) - 1, run * len(atoms), count)
            for place, atom in enumerate(atoms):
                if atom:
                    lanes.assign(atom, first << run * place)
                    lanes.assign(-atom, lanes.alive & ~(first << run * place))
            run *= len(atoms)
        supposed = [event.literal for event in lanes.events]
        lanes.propagate(self._of_clues - scope.origins)
        found = tuple(literal for literal in supposed if not lanes.true[-literal] & lanes.alive)
        if not found:
            return None
        used = lanes.constraints_used()
        used.update(constraint for _, constraints in options for constraint in constraints)
        ways = lanes.alive.bit_count()
        return Argument(found, Level.DIRECT, 1 + log2(ways) / 2, knowledge.settled_in(used), ways=ways)


def _repeated(pattern: int, period: int, length: int) -> int:
    while period < length:
        pattern |= pattern << period
        period *= 2
    return pattern & ((1 << length) - 1)
