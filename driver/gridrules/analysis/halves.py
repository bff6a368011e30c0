"""Whether the answer layers of a mix bear on each other at all."""

from collections.abc import Sequence

import clingo

from gridrules.base.budget import Budget
from gridrules.base.errors import quote
from gridrules.compose.plan import PLAIN
from gridrules.engine.session import Session
from gridrules.model.problem import Problem


class _Links(clingo.Observer):
    """Atoms are linked if they occur in one ground rule."""

    def __init__(self) -> None:
        self._parent: dict[int, int] = {}

    def root(self, atom: int) -> int:
        while (parent := self._parent.get(atom, atom)) != atom:
            self._parent[atom] = self._parent.get(parent, parent)
            atom = parent
        return atom

    def join(self, literals: Sequence[int]) -> None:
        for literal in literals[1:]:
            self._parent[self.root(abs(literal))] = self.root(abs(literals[0]))

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self.join([*head, *body])

    def weight_rule(self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[tuple[int, int]]) -> None:
        self.join([*head, *(literal for literal, _ in body)])


class _Linked(Session):
    def _control(self, options: Sequence[str]) -> clingo.Control:
        control = super()._control([*options, "--eq=0"])
        self.links = _Links()
        control.register_observer(self.links)
        return control


def halves_warning(problem: Problem, budget: Budget) -> str | None:
    """Words for a puzzle that falls into several, each with answer layers of its own."""
    if len(problem.answers) < 2:
        return None
    session = _Linked(problem, budget, PLAIN)
    atoms = {name: list(session.layer_atoms(name).values()) for name in problem.answers}
    for own in atoms.values():
        session.links.join(own)
    halves: dict[int, list[str]] = {}
    for name, own in atoms.items():
        if own:
            halves.setdefault(session.links.root(own[0]), []).append(quote(name))
    if len(halves) < 2:
        return None
    first, *others = (" and ".join(names) for names in halves.values())
    return f"The halves of this mix never meet: no rule links {first} with {' or '.join(others)}."
