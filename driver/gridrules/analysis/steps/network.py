"""Ground rules as constraints: an atom holds exactly when one of its bodies does."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from gridrules.analysis.steps.constraints import Constraint
from gridrules.analysis.steps.copies import Copy
from gridrules.analysis.steps.grounding import GroundRule
from gridrules.analysis.steps.loops import Derivation, Loop


class Network:
    """Lists that are indexed by literals have the negative ones at their end. `true` is an atom that always holds.

    `watchers` are the constraints that a literal tightens. `below` has the atoms that each origin reads.
    """

    def __init__(self, rules: Sequence[GroundRule], copies: Mapping[int, Copy]) -> None:
        self.true = 1 + max((abs(atom) for rule in rules for part in rule[:2] for atom in part), default=0)
        self.atoms = self.true
        self.constraints = [Constraint(self.true, [self.true])]
        self.below: dict[int, list[int]] = {}
        self.chosen: set[int] = set()
        self._bodies: dict[tuple[int, ...], int] = {}
        self._totals: dict[int, Constraint] = {}
        defining: dict[int, list[GroundRule]] = {}
        for number, rule in enumerate(rules, 1):
            for head in rule.heads:
                defining.setdefault(head, []).append(rule)
            if len(rule.heads) != 1 and not rule.choice:
                body = rule.body if rule.weights is None else [self._body(-number, rule)]
                self._clause(-number, [*rule.heads, *(-literal for literal in body)])
                self.below[-number] = [abs(literal) for literal in rule.body]
        supports = {atom: self._define(atom, defining.get(atom, [])) for atom in range(1, self.true)}
        self._originals = {sign * atom: sign * copy.original for atom, copy in copies.items() for sign in (1, -1)}
        self._merge(copies)
        self.loops = [self._loop(atoms, defining, supports) for atoms in _cycles(defining)]
        self.looping = {atom for loop in self.loops for atom in loop.rules}
        self.size = 2 * self.atoms + 1
        self.watchers: list[list[Constraint]] = [[] for _ in range(self.size)]
        for constraint in self.constraints:
            self.watch(constraint)
        self.loop_watchers: dict[int, list[Loop]] = {}
        for loop in self.loops:
            self.watch_loop(loop)

    def watch_loop(self, loop: Loop) -> None:
        sums = (-literal for rule in loop.live if rule.total for literal in rule.total.literals)
        for literal in {*loop.rules, *(-rule.body for rule in loop.live), *sums}:
            self.loop_watchers.setdefault(literal, []).append(loop)

    def watch(self, constraint: Constraint) -> None:
        for literal in constraint.literals:
            self.watchers[-literal].append(constraint)
        if constraint.guard:
            self.watchers[constraint.guard].append(constraint)

    def _merge(self, copies: Mapping[int, Copy]) -> None:
        """Put each copy's original in its place."""
        for constraint in self.constraints:
            if copied := [abs(literal) for literal in constraint.literals if literal in self._originals]:
                literals = list(map(self._merged, constraint.literals))
                if constraint.weights is None:
                    literals += [-condition for atom in copied for condition in copies[atom].conditions]
                    literals = list(dict.fromkeys(literals))
                constraint.literals = constraint.open = literals
            constraint.guard = constraint.gate = self._merged(constraint.guard)
        self.below = {origin: list(map(self._merged, atoms)) for origin, atoms in self.below.items()}

    def _merged(self, literal: int) -> int:
        return self._originals.get(literal, literal)

    def _clause(self, origin: int, literals: Iterable[int]) -> None:
        self.constraints.append(Constraint(origin, list(dict.fromkeys(literals))))

    def _define(self, atom: int, rules: list[GroundRule]) -> list[int]:
        """Returns a literal for each rule's body."""
        self.below[atom] = [abs(literal) for rule in rules for literal in rule.body]
        forcing = [not rule.choice and len(rule.heads) == 1 for rule in rules]
        if forcing == [True]:
            self._equate(atom, atom, rules[0])
            return [atom]
        bodies = [self._body(atom, rule) for rule in rules]
        for body, forces in zip(bodies, forcing, strict=True):
            if forces:
                self._clause(atom, [atom, -body])
            else:
                self.chosen.add(atom)
        if self.true not in bodies:
            self._clause(atom, [-atom, *bodies])
        return bodies

    def _body(self, origin: int, rule: GroundRule) -> int:
        if rule.weights is None and len(rule.body) < 2:
            return rule.body[0] if rule.body else self.true
        key = (origin, *rule.body, *(rule.weights or ()), rule.need)
        if key not in self._bodies:
            self.atoms += 1
            self._bodies[key] = self.atoms
            self._equate(origin, self.atoms, rule)
        return self._bodies[key]

    def _equate(self, origin: int, atom: int, rule: GroundRule) -> None:
        negated = [-literal for literal in rule.body]
        if rule.weights is None:
            self._clause(origin, [atom, *negated])
            self.constraints += [Constraint(origin, (-atom, literal)) for literal in rule.body]
        else:
            self._totals[atom] = Constraint(origin, rule.body, rule.weights, rule.need, atom)
            short = Constraint(origin, negated, rule.weights, sum(rule.weights) - rule.need + 1, -atom)
            self.constraints += [self._totals[atom], short]

    def _loop(self, atoms: list[int], defining: dict[int, list[GroundRule]], supports: dict[int, list[int]]) -> Loop:
        members, found = set(atoms), []
        for atom in sorted(atoms):
            for rule, body in zip(defining[atom], supports[atom], strict=True):
                inner = tuple(self._merged(literal) for literal in rule.body if literal in members)
                total = self._totals[body] if inner and rule.weights else None
                found.append(Derivation(self._merged(atom), self._merged(body), inner, total))
        return Loop(found)


def _cycles(defining: dict[int, list[GroundRule]]) -> Iterator[list[int]]:
    """The strongly connected sets of atoms that derive each other, by Tarjan's method without recursion."""
    needs = {
        atom: [literal for rule in rules for literal in rule.body if literal in defining]
        for atom, rules in defining.items()
    }
    done = len(needs) + 1
    low: dict[int, int] = {}
    stack: list[int] = []
    for start in needs:
        if start in low:
            continue
        low[start] = 0
        stack.append(start)
        calls = [(start, 0, iter(needs[start]))]
        while calls:
            atom, place, rest = calls[-1]
            for other in rest:
                if other not in low:
                    low[other] = len(stack)
                    calls.append((other, len(stack), iter(needs[other])))
                    stack.append(other)
                    break
            else:
                calls.pop()
                low[atom] = min([low[atom], *(low[other] for other in needs[atom])])
                if low[atom] == place:
                    members, stack[place:] = stack[place:], []
                    low |= dict.fromkeys(members, done)
                    if len(members) > 1 or atom in needs[atom]:
                        yield members
