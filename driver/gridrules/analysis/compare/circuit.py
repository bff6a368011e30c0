"""Build definitions into one solver, so that whatever is defined alike is one atom.

Two rule sets mostly share their rules. A solver that had to find that out for two copies of, say, reachability would
need a step for each way to cut the board.
"""

from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from contextlib import contextmanager

import clingo

from gridrules.analysis.compare.definition import Part, Rules, strata
from gridrules.analysis.compare.ground import Body

TRUE, FALSE = 1, -1
# The circuit's literal for each atom of a definition that has been built.
Values = dict[int, int]


def _known(body: Body, values: Values) -> list[tuple[int, int]]:
    return [(values[lit] if lit > 0 else -values[-lit], weight) for lit, weight in body.terms if abs(lit) in values]


def _simplified(need: int, terms: Iterable[tuple[int, int]]) -> Body:
    weights: dict[int, int] = {}
    for literal, weight in terms:
        weights[literal] = weights.get(literal, 0) + weight
    need -= weights.pop(TRUE, 0)
    return Body(need, tuple(sorted(term for term in weights.items() if term[0] != FALSE and term[1])))


def _reaches(body: Body, values: Values, counts: Callable[[int], bool], derived: Container[int]) -> bool:
    outer = sum(weight for literal, weight in _known(body, values) if counts(literal))
    return outer + sum(weight for literal, weight in body.terms if literal in derived) >= body.need


def _derivable(rules: Rules, values: Values, counts: Callable[[int], bool]) -> set[int]:
    """The atoms of a cycle that follow if just the outer literals hold that `counts` accepts."""
    readers: dict[int, list[tuple[int, Body]]] = {atom: [] for atom in rules}
    waiting = [(head, body) for head, bodies in rules.items() for body in bodies]
    for head, body in waiting:
        for atom in readers.keys() & body.literals:
            readers[atom].append((head, body))
    derived: set[int] = set()
    for head, body in waiting:
        if head not in derived and _reaches(body, values, counts, derived):
            derived.add(head)
            waiting += readers[head]
    return derived


class Circuit:
    """Its methods add rules, which they can only do inside `extended`."""

    def __init__(self, control: clingo.Control) -> None:
        self._control = control
        self._gates: dict[Body, int] = {}
        self._colours: dict[Hashable, int] = {}
        self._cycles: dict[frozenset[int], dict[int, int]] = {}
        with self.extended():
            truth = self._backend.add_atom()
            assert truth == TRUE, "the control is a new one"
            self._backend.add_rule([truth])

    @contextmanager
    def extended(self) -> Iterator[None]:
        with self._control.backend() as self._backend:
            yield

    def free(self) -> int:
        atom: int = self._backend.add_atom()
        self._backend.add_rule([atom], choice=True)
        return atom

    def forbid(self, *literals: int) -> None:
        self._backend.add_rule([], literals)

    def try_first(self, literals: Iterable[int]) -> None:
        for literal in set(literals) - {TRUE, FALSE}:
            sign = clingo.HeuristicType.True_ if literal > 0 else clingo.HeuristicType.False_
            self._backend.add_heuristic(abs(literal), sign, 1, 0, [])

    def all(self, literals: Iterable[int]) -> int:
        needed = set(literals) - {TRUE}
        if FALSE in needed or any(-literal in needed for literal in needed):
            return FALSE
        return self._gate(Body.of(*sorted(needed))) if len(needed) > 1 else next(iter(needed), TRUE)

    def any(self, literals: Iterable[int]) -> int:
        return -self.all(-literal for literal in literals)

    def at_least(self, number: int, literals: Iterable[int]) -> int:
        terms = tuple((literal, 1) for literal in literals)
        return self.holds(Body(number, terms), {abs(literal): abs(literal) for literal, _ in terms})

    def faults(self, part: Part, values: Values) -> list[int]:
        """A literal for each check of the part. `values` must have its inputs, and gains its atoms."""
        for rules in part.strata:
            self._define(rules, values)
        return [self.holds(check, values) for check in part.checks]

    def holds(self, body: Body, values: Values) -> int:
        body = _simplified(body.need, _known(body, values))
        if body.need <= 0 or body.slack < 0:
            return TRUE if body.need <= 0 else FALSE
        return self.all(body.literals) if body.slack < min(weight for _, weight in body.terms) else self._gate(body)

    def _gate(self, body: Body) -> int:
        if body not in self._gates:
            self._gates[body] = self._backend.add_atom()
            self._add(self._gates[body], body)
        return self._gates[body]

    def _add(self, head: int, body: Body) -> None:
        if body.slack:
            self._backend.add_weight_rule([head], body.need, body.terms)
        else:
            self._backend.add_rule([head], body.literals)

    def _define(self, rules: Rules, values: Values) -> None:
        atom, bodies = next(iter(rules.items()))
        if len(rules) == 1 and not any(atom in body.literals for body in bodies):
            values[atom] = self.any(self.holds(body, values) for body in bodies)
            return
        # What the grounder has dropped from one side's cycle has to leave the other's too, or they would differ.
        certain, possible = _derivable(rules, values, TRUE.__eq__), _derivable(rules, values, FALSE.__ne__)
        values |= dict.fromkeys(certain, TRUE) | dict.fromkeys(rules.keys() - possible, FALSE)
        undecided = possible - certain
        live = {
            atom: [body for body in bodies if _reaches(body, values, FALSE.__ne__, undecided)]
            for atom, bodies in rules.items()
            if atom not in values
        }
        if live == rules:
            self._define_cycle(rules, values)
        else:
            for rest in strata(live):
                self._define(rest, values)

    def _define_cycle(self, rules: Rules, values: Values) -> None:
        """Atoms are coloured by their rules until no more are told apart. Cycles with the same colours are equal."""
        split = {
            atom: [
                (_simplified(body.need, _known(body, values)), [term for term in body.terms if term[0] in rules])
                for body in bodies
            ]
            for atom, bodies in rules.items()
        }
        colours, distinct = dict.fromkeys(rules, -1), 0
        while distinct < (distinct := len(set(colours.values()))):
            colours = {atom: self._colour(colours[atom], bodies, colours) for atom, bodies in split.items()}
        palette = frozenset(colours.values())
        if palette not in self._cycles:
            atoms = self._cycles[palette] = {colour: self._backend.add_atom() for colour in sorted(palette)}
            for colour, atom in {colour: atom for atom, colour in colours.items()}.items():
                for outer, inner in split[atom]:
                    terms = [*outer.terms, *((atoms[colours[other]], weight) for other, weight in inner)]
                    self._add(atoms[colour], _simplified(outer.need, terms))
        values |= {atom: self._cycles[palette][colour] for atom, colour in colours.items()}

    def _colour(self, own: int, bodies: list[tuple[Body, list[tuple[int, int]]]], colours: dict[int, int]) -> int:
        seen = frozenset((outer, *sorted((colours[atom], weight) for atom, weight in inner)) for outer, inner in bodies)
        return self._colours.setdefault((own, seen), len(self._colours))
