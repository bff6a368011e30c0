"""One grounding in which assumptions switch clues, rules and single constraints on and off.

A switch is a solver literal. Assume it for on and its negation for off; a core then names the switches at fault.
"""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from typing import Any

from gridrules.base.budget import Budget
from gridrules.compose.nodes import Unit
from gridrules.compose.plan import Mode
from gridrules.engine.facts import atom_text, pin_atoms
from gridrules.engine.search import EXACT, FEW
from gridrules.engine.session import NO_PROBING, Session
from gridrules.link.faults import FAULT, IN_FORCE
from gridrules.link.scopes import CHOSEN
from gridrules.link.sink import Ref, Sink, positive
from gridrules.model.clues import Clue, token_of, without
from gridrules.model.problem import Problem

_CLUE_SWITCH = "_switch"


def can_switch(problem: Problem, clue: Clue) -> bool:
    return clue.given or problem.kind(clue.layer).is_switchable


def _clue_atoms(problem: Problem, clue: Clue) -> list[str]:
    layer, token = problem.composition.layers[clue.layer], token_of(problem, clue)
    if not clue.given:
        return [atom_text(layer.predicate, args) for args in layer.kind.atoms(clue.slot, token, problem.board)]
    pins = layer.kind.pins(clue.slot, token, problem.board)
    return [atom_text(predicate, args) for predicate, atoms in pin_atoms(layer, pins) for args in atoms]


def _clue_statements(problem: Problem, clues: Sequence[Clue]) -> list[str]:
    sink = Sink()
    for index, clue in enumerate(clues):
        switch = Ref(_CLUE_SWITCH, (str(index),))
        sink.statement(["{ ", switch, " }"], [])
        for atom in _clue_atoms(problem, clue):
            sink.rule(Ref(atom), positive(switch))
    return [line.text for line in sink.lines]


class SwitchedSession(Session):
    """It has a switch for each of `clues`, and for whatever else the problem and the mode ask.

    `entries` are those of the instance's `rules`, if it was validated as switched. `rules` need `Mode.switched`, and
    `constraints` need `Mode.soft`.
    """

    def __init__(
        self,
        problem: Problem,
        budget: Budget,
        mode: Mode = EXACT,
        clues: Sequence[Clue] = (),
        extra: Iterable[str] = (),
        options: Sequence[str] = FEW,
    ) -> None:
        rest = without(problem, set(clues))
        # The linker must know of a layer that is given, though none of it is a fact.
        rest = replace(rest, board=problem.board, given={name: rest.given.get(name, {}) for name in problem.given})
        mode = replace(mode, open=mode.open | {clue.layer for clue in clues})
        super().__init__(rest, budget, mode, [*_clue_statements(problem, clues), *extra], [NO_PROBING, *options])
        self.clues = dict(zip(clues, self._numbered(_CLUE_SWITCH), strict=True))
        self.entries = self._numbered(CHOSEN)
        self.rules = dict(zip(problem.composition.units.values(), self._numbered(IN_FORCE), strict=False))
        self.constraints = {text: -literal for text, literal in self.atoms(FAULT, 3).items()}

    def _numbered(self, predicate: str) -> list[int]:
        literals = self.atoms(predicate, 1)
        return [literals[atom_text(predicate, (index,))] for index in range(len(literals))]

    def all_but(self, dropped: Container[Clue | Unit]) -> list[int]:
        """The assumptions that turn these clues and rules off, and all other clues and rules on."""
        switches = (*self.clues.items(), *self.rules.items())
        return [-literal if switched in dropped else literal for switched, literal in switches]

    def each_droppable(self, assumptions: Sequence[int], rounds: int = 1) -> set[Clue]:
        """The clues of which any one alone can be off in a model. Each round asks about a scattered share of them."""
        switches = list(self.clues.values())
        with self.control.backend() as backend:
            asking, *bits = (backend.add_atom() for _ in range(1 + len(switches).bit_length()))
            backend.add_rule([asking], choice=True)
            several = backend.add_atom()
            backend.add_weight_rule([several], 2, [(-switch, 1) for switch in switches])
            backend.add_rule([], [asking, several])
            backend.add_rule([], [asking, *switches])
            # Reading a few bits keeps each model's cost from growing with the number of clues.
            for index, switch in enumerate(switches):
                for place, bit in enumerate(bits):
                    if index >> place & 1:
                        backend.add_rule([bit], [-switch])
        configuration: Any = self.control.configuration
        projection, configuration.solve.project = configuration.solve.project, "no"
        found, clues = set(), list(self.clues)
        for share in range(rounds):
            others = [switch for index, switch in enumerate(switches) if index % rounds != share]
            for model in self.models([asking, *others, *assumptions]):
                index = sum(1 << place for place, bit in enumerate(bits) if model.is_true(bit))
                found.add(clues[index])
                model.context.add_clause([switches[index]])
        configuration.solve.project = projection
        self.forbid([asking])
        return found
