"""Read a clue to the full, or two together: try each way to fill their places, and keep what all ways agree on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations_with_replacement, starmap
from math import log2, prod

from gridrules.analysis.steps.constraints import Constraint, repeated
from gridrules.analysis.steps.knowledge import Argument, Knowledge, Level
from gridrules.analysis.steps.lanes import Lanes

# A clue with more ways than this is read once some of its places are known.
_MOST_CASES = {Level.DIRECT: 2**16, Level.SHORT_TRIAL: 2**12}
# Two clues are read together if a constraint on so few marks bears on both.
_SMALL_CONSTRAINT = 8
_COST_OF_PATTERN = 5


@dataclass(eq=False)
class _Scope:
    """`origins` are the atoms and constraints that state a clue, and `slots` the marks that they read."""

    origins: set[int]
    slots: list[list[int]]
    level: Level = Level.DIRECT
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
        self._patterns: dict[tuple[_Scope, _Scope], _Scope] = {}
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

    def of_single_clues(self) -> Iterator[Argument]:
        return self._arguments(self._scopes)

    def of_patterns(self) -> Iterator[Argument]:
        """One clue or two neighbouring ones, with what each way forces next to their places."""
        near: dict[int, dict[_Scope, None]] = {}
        for scope in self._scopes:
            for origin in self._neighbourhood(scope):
                near.setdefault(origin, {})[scope] = None
        groups = (group for scopes in near.values() for group in combinations_with_replacement(scopes, 2))
        return self._arguments(starmap(self._pattern, dict.fromkeys(groups)))

    def _neighbourhood(self, scope: _Scope) -> Iterator[int]:
        """Its open marks, and the origins of the small constraints on them."""
        watchers = self.knowledge.network.watchers
        atoms = [atom for slot in scope.slots for atom in slot if self.knowledge.is_open(atom)]
        for atom in atoms if self._count(scope) <= _MOST_CASES[Level.SHORT_TRIAL] else ():
            yield atom
            small = (each for each in (*watchers[atom], *watchers[-atom]) if len(each.open) <= _SMALL_CONSTRAINT)
            yield from (each.origin for each in small if each.origin)

    def _pattern(self, first: _Scope, second: _Scope) -> _Scope:
        if (first, second) not in self._patterns:
            slots = [*first.slots, *(slot for slot in second.slots if slot not in first.slots)]
            self._patterns[first, second] = _Scope(first.origins | second.origins, slots, Level.SHORT_TRIAL)
        return self._patterns[first, second]

    def _count(self, scope: _Scope) -> int:
        return prod(len(self._options(slot)[0]) for slot in scope.slots)

    def _arguments(self, scopes: Iterable[_Scope]) -> Iterator[Argument]:
        knowledge, watchers = self.knowledge, self.knowledge.network.watchers
        for scope in scopes:
            atoms = [atom for slot in scope.slots for atom in slot if knowledge.is_open(atom)]
            state = atoms, sum(len(each.open) for atom in atoms for each in (*watchers[atom], *watchers[-atom]))
            # A mark beside the places can become known and leave them just as they were.
            is_spent = scope.argument and not any(map(knowledge.is_open, scope.argument.found))
            if state != scope.state or is_spent:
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
        if count > _MOST_CASES[scope.level]:
            return None
        lanes, run = Lanes(knowledge.network, knowledge.held, self._values, count), 1
        for atoms, _ in options:
            first = repeated((1 << run) - 1, run * len(atoms), count)
            for place, atom in enumerate(atoms):
                if atom:
                    lanes.assign(atom, first << run * place)
                    lanes.assign(-atom, lanes.alive & ~(first << run * place))
            run *= len(atoms)
        supposed = [event.literal for event in lanes.events]
        ignored = self._of_clues - scope.origins
        lanes.propagate(ignored)
        if scope.level > Level.DIRECT and lanes.release():
            lanes.propagate(ignored)
        found = tuple(literal for literal in supposed if not lanes.true[-literal] & lanes.alive)
        if not found and scope.level > Level.DIRECT:
            beside = dict.fromkeys(event.literal for event in lanes.events if event.literal in self._values)
            found = tuple(literal for literal in beside if not lanes.alive & ~lanes.true[literal])
        if not found:
            return None
        used = lanes.constraints_used()
        used.update(constraint for _, constraints in options for constraint in constraints)
        ways = lanes.alive.bit_count()
        cost = 1 + log2(ways) / 2 if scope.level == Level.DIRECT else _COST_OF_PATTERN + log2(ways)
        return Argument(found, scope.level, cost, knowledge.settled_in(used), ways=ways)
