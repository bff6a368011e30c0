"""A problem's plain definition as ground rules, beside a solver that judges answers by it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import clingo

from gridrules.base.budget import Budget
from gridrules.base.errors import InputError
from gridrules.compose.plan import PLAIN, Mode
from gridrules.engine.facts import atom_text
from gridrules.engine.session import Session
from gridrules.model.problem import Problem


class Body(NamedTuple):
    """It holds when the weights of its true literals add up to `need`."""

    need: int
    terms: tuple[tuple[int, int], ...]

    @classmethod
    def of(cls, *literals: int) -> "Body":
        return cls(len(literals), tuple((literal, 1) for literal in literals))

    @property
    def literals(self) -> list[int]:
        return [literal for literal, _ in self.terms]

    @property
    def slack(self) -> int:
        return sum(weight for _, weight in self.terms) - self.need

    def also(self, literal: int) -> "Body":
        """The body that needs the literal too: it weighs more than the rest can spare."""
        weight = max(self.slack, 0) + 1
        return Body(self.need + weight, (*self.terms, (literal, weight)))


class GroundRule(NamedTuple):
    """A constraint has the head 0."""

    head: int
    body: Body
    choice: bool


class _Recorder(clingo.Observer):
    def __init__(self) -> None:
        self.rules: list[GroundRule] = []
        self.disjunctive = False

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self._add(choice, head, Body.of(*body))

    def weight_rule(self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[tuple[int, int]]) -> None:
        self._add(choice, head, Body(lower_bound, tuple(body)))

    def external(self, atom: int, value: clingo.TruthValue) -> None:
        # The linker writes free externals only.
        self._add(True, [atom], Body.of())

    def _add(self, choice: bool, head: Sequence[int], body: Body) -> None:
        self.disjunctive |= len(head) > 1 and not choice
        self.rules += [GroundRule(atom, body, choice) for atom in (head if head or choice else [0])]


def pinned(atoms: Mapping[str, int], true: frozenset[str]) -> list[int] | None:
    """Assumptions under which just the atoms in `true` hold, or None if one of them never does."""
    return [atom if text in true else -atom for text, atom in atoms.items()] if true <= atoms.keys() else None


class Ground(Session):
    """`names` has the symbol of every atom that has one, and `layers` the atoms of each answer layer."""

    def __init__(self, problem: Problem, budget: Budget, mode: Mode = PLAIN, extra: Sequence[str] = ()) -> None:
        self._recorder = _Recorder()
        super().__init__(problem, budget, mode, extra)
        if self._recorder.disjunctive:
            cause = "an atom that depends on itself through a condition or an aggregate that is not monotone"
            raise InputError(f"{problem.composition.title} cannot be compared: it has {cause}")
        self.rules = self._recorder.rules
        # Solving drops atoms from clingo's tables, so they are read at once.
        self.names = {atom.literal: atom.symbol for atom in self.control.symbolic_atoms}
        self.layers = {
            name: {atom_text(layer.predicate, args): atom for args, atom in self.layer_atoms(name).items()}
            for name, layer in problem.composition.with_role("answer").items()
        }

    def _control(self, options: Sequence[str]) -> clingo.Control:
        control = super()._control(options)
        control.register_observer(self._recorder)
        return control
