"""Lemmas that relate a cycle of rules on one side, such as reachability, to a cycle over the same cells on the other.

Any true atoms of a cycle, if there are some, include one that is derived without the rest of them. A solver learns
that for one set of atoms at a time, and a board has too many. A lemma says it at once for the set on which the other
cycle is true, or false. It holds however the atoms are matched, so it never changes an answer.
"""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from clingo import Symbol

from gridrules.analysis.compare.circuit import Circuit, Values
from gridrules.analysis.compare.definition import Part, Rules

# Lemmas for a predicate with more cycles than this, such as one for each cell, cost more time than they save.
_FEW = 8


@dataclass(frozen=True, eq=False)
class Cycle:
    """`places` has each named atom by the arguments that tell it from the cycle's others."""

    rules: Rules
    values: Values
    places: dict[Hashable, int]


def _places(symbols: Mapping[int, Symbol]) -> dict[Hashable, int]:
    arguments = {atom: [str(argument) for argument in symbol.arguments] for atom, symbol in symbols.items()}
    varying = [index for index, column in enumerate(zip(*arguments.values(), strict=False)) if len(set(column)) > 1]
    return {tuple(own[index] for index in varying): atom for atom, own in arguments.items()}


class Induction:
    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit
        self._seen: set[frozenset[int]] = set()
        self._waiting: list[tuple[int, Mapping[int, Symbol], Rules, Values]] = []
        # The cycles of each side by their predicate.
        self._families: tuple[dict[str, list[Cycle]], ...] = {}, {}
        self._related: set[tuple[Cycle, Cycle]] = set()

    def notice(self, side: int, names: Mapping[int, Symbol], part: Part, values: Values) -> None:
        """Keep the cycles of a part that has been built for side 0 or 1, unless they are there already."""
        for rules in part.strata:
            if len(rules) > 2 and (literals := frozenset(values[atom] for atom in rules)) not in self._seen:
                self._seen.add(literals)
                read = {abs(literal) for bodies in rules.values() for body in bodies for literal in body.literals}
                self._waiting.append((side, names, rules, {atom: values[atom] for atom in read}))

    def _pairs(self) -> Iterator[tuple[Cycle, Cycle]]:
        for side, names, rules, values in self._waiting:
            if symbols := {atom: names[atom] for atom in rules if atom in names}:
                family = self._families[side].setdefault(symbols[min(symbols)].name, [])
                family.append(Cycle(rules, values, _places(symbols)))
        self._waiting.clear()
        few = (
            [cycle for family in side.values() if len(family) <= _FEW for cycle in family] for side in self._families
        )
        return product(next(few), next(few))

    def add_lemmas(self, atoms: int) -> None:
        """Relate further cycles, of about this many atoms in all."""
        for first, second in self._pairs():
            if atoms <= 0:
                return
            if (first, second) not in self._related:
                self._related.add((first, second))
                atoms -= 1
                if len(first.places.keys() & second.places) > 2:
                    atoms -= len(first.rules) + len(second.rules)
                    for (cycle, other), sign in product([(first, second), (second, first)], (1, -1)):
                        self._add_lemma(cycle, other, sign)

    def _add_lemma(self, cycle: Cycle, other: Cycle, sign: int) -> None:
        circuit, values = self._circuit, cycle.values
        matched = {atom: other.values[other.places[at]] for at, atom in cycle.places.items() if at in other.places}
        inside = {atom: circuit.all([values[atom], sign * literal]) for atom, literal in matched.items()}
        if sign < 0:
            inside = {atom: values[atom] for atom in cycle.places.values()} | inside
        without = values | {atom: circuit.all([values[atom], -literal]) for atom, literal in inside.items()}
        bodies = ((atom, body) for atom in inside for body in cycle.rules[atom])
        derived = [circuit.all([inside[atom], circuit.holds(body, without)]) for atom, body in bodies]
        # If the cycles are alike, most of these fail at once. Left alone, a solver would not come across them.
        circuit.try_first(derived)
        circuit.forbid(circuit.any(inside.values()), -circuit.any(derived))
