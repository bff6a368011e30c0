"""A ground program turned inside out: given its answer and its guesses, all else follows, and checks accept or refuse.

The input of an atom is a further atom that says which value it is to have. Choices follow their inputs, and so does
`not` inside a cycle. The inputs are those of a stable model exactly when no check holds.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

import networkx as nx

from gridrules.analysis.compare.ground import Body, GroundRule

Rules = dict[int, list[Body]]


def _graph(rules: Rules) -> "nx.DiGraph[int]":
    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_nodes_from(rules)
    edges = ((abs(literal), head) for head, bodies in rules.items() for body in bodies for literal, _ in body.terms)
    graph.add_edges_from(edge for edge in edges if edge[0] in rules)
    return graph


def strata(rules: Rules) -> list[Rules]:
    """The rules of each cycle or lone atom, after all that they read."""
    graph = nx.condensation(_graph(rules))
    return [{atom: rules[atom] for atom in graph.nodes[node]["members"]} for node in nx.topological_sort(graph)]


@dataclass
class Part:
    """Rules in the order of their evaluation, their checks, and the inputs that they guess."""

    strata: list[Rules] = field(default_factory=list)
    checks: list[Body] = field(default_factory=list)
    guesses: list[int] = field(default_factory=list)


class Definition:
    """`settled` follows from the answer alone. Each of the `guessing` parts has guesses that no other part reads."""

    def __init__(self, program: Iterable[GroundRule], answers: Mapping[str, int]) -> None:
        program = list(program)
        atoms = {abs(literal) for rule in program for literal in (rule.head, *rule.body.literals)}
        atoms = (atoms | set(answers.values())) - {0}
        self._offset = max(atoms, default=0)
        self.answers = {text: self._input(atom) for text, atom in answers.items()}
        self._rules: Rules = {atom: [] for atom in sorted(atoms)}
        self._checks: list[Body] = []
        for head, body, choice in program:
            (self._rules[head] if head else self._checks).append(body.also(self._input(head)) if choice else body)
        self._cut_answers(set(answers.values()))
        ordered, assumed = self._cut_negation()
        for atom in sorted({*answers.values(), *assumed}):
            self._checks += [Body.of(atom, -self._input(atom)), Body.of(-atom, self._input(atom))]
        guessed = {*assumed, *(rule.head for rule in program if rule.choice)} - set(answers.values())
        self.settled, self.guessing = self._split(ordered, [self._input(atom) for atom in sorted(guessed)])
        self.ties, self.guarded_ties = self._find_ties()

    def _input(self, literal: int) -> int:
        return literal + self._offset if literal > 0 else literal - self._offset

    def atom_of(self, atom: int) -> int:
        """The ground program's atom that an input stands for; any other atom stands for itself."""
        return atom - self._offset if atom > self._offset else atom

    def bodies_of(self, guess: int) -> list[Body]:
        return self._rules[self.atom_of(guess)]

    def _cut(self, body: Body, cut: Collection[int]) -> Body:
        return Body(body.need, tuple((self._input(lit) if lit in cut else lit, weight) for lit, weight in body.terms))

    def _cut_answers(self, answers: set[int]) -> None:
        """Rules read the answer from the inputs, except where an atom would then support itself."""
        supports: Rules = {}
        waiting = list(answers)
        for atom in waiting:
            if atom not in supports:
                read = [lit for body in self._rules[atom] for lit in body.literals if lit in self._rules]
                supports[atom] = [Body.of(*read)]
                waiting += read
        cycle = {atom: index for index, rules in enumerate(strata(supports)) for atom in rules}
        for head, bodies in [(0, self._checks), *self._rules.items()]:
            for index, body in enumerate(bodies):
                if read := [literal for literal, _ in body.terms if abs(literal) in answers]:
                    bodies[index] = self._cut(body, {lit for lit in read if lit < 0 or cycle[lit] != cycle.get(head)})

    def _cut_negation(self) -> tuple[list[Rules], set[int]]:
        """Return strata without negation in a cycle, and the atoms whose negation was cut for that."""
        ordered, assumed = [], set()
        for rules in strata(self._rules):
            cut = {lit for bodies in rules.values() for body in bodies for lit, _ in body.terms if -lit in rules}
            assumed |= {-literal for literal in cut}
            opened = {atom: [self._cut(body, cut) for body in bodies] for atom, bodies in rules.items()} if cut else {}
            ordered += strata(opened) if cut else [rules]
        return ordered, assumed

    def _split(self, ordered: list[Rules], guesses: list[int]) -> tuple[Part, list[Part]]:
        unsettled = set(guesses)
        groups: nx.utils.UnionFind[int] = nx.utils.UnionFind()

        def joined(bodies: Iterable[Body], heads: Collection[int] = ()) -> int:
            read = [abs(literal) for body in bodies for literal, _ in body.terms if abs(literal) in unsettled]
            if read:
                unsettled.update(heads)
                groups.union(*read, *heads)
            return read[0] if read else 0

        of_strata = [joined((body for bodies in rules.values() for body in bodies), rules) for rules in ordered]
        of_checks = [joined([check]) for check in self._checks]
        parts = {groups[member]: Part() for member in [0, *guesses]}
        for member, rules in zip(of_strata, ordered, strict=True):
            parts[groups[member]].strata.append(rules)
        for member, check in zip(of_checks, self._checks, strict=True):
            parts[groups[member]].checks.append(check)
        for guess in guesses:
            parts[groups[guess]].guesses.append(guess)
        return parts.pop(0), list(parts.values())

    def _find_ties(self) -> tuple[dict[int, int], dict[int, int]]:
        """Guesses that two checks make equal to a settled atom, as a second rule that chooses a layer is.

        The first hold always, and the second while the rest of those checks holds.
        """
        settled = {*self.answers.values(), *(atom for rules in self.settled.strata for atom in rules)}
        ties: tuple[dict[int, int], dict[int, int]] = {}, {}
        for part in self.guessing:
            guesses = set(part.guesses)
            checks = dict.fromkeys(frozenset(check.literals) for check in part.checks if not check.slack)
            for check in checks:
                chosen = [literal for literal in check if literal > 0 and self._input(literal) in guesses]
                for atom, other in ((atom, -literal) for atom in chosen for literal in check if -literal in settled):
                    if check - {atom, -other} | {-atom, other} in checks:
                        ties[len(check) > 2][self._input(atom)] = other
        return ties
