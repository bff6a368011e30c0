"""A puzzle's clues and given cells as one set, from which some are taken away."""

from collections.abc import Collection, Iterable
from contextlib import closing
from dataclasses import replace
from typing import Any, NamedTuple

from gridrules.base.budget import Budget
from gridrules.base.errors import InputError, RuleError
from gridrules.compose.plan import Mode
from gridrules.engine import search
from gridrules.engine.facts import atom_text
from gridrules.engine.session import Session
from gridrules.link.program import link
from gridrules.link.resolver import given_predicate
from gridrules.link.sink import Ref, Sink, positive
from gridrules.model.problem import Layers, Problem
from gridrules.model.validation import with_slots

_SWITCH = "_switch"
# The board and sub-grids must be facts, and a label or a list's entry is numbered by the others.
_NEVER_SWITCHED = ("blocks", "regions", "grids", "labels", "words", "pieces", "sums", "equations", "figures")


class Clue(NamedTuple):
    layer: str
    slot: Any
    given: bool = False


def clues_of(problem: Problem) -> list[Clue]:
    parts = ((problem.clues, False), (problem.given, True))
    return [Clue(name, slot, given) for layers, given in parts for name in layers for slot in layers[name]]


def added_clues(problem: Problem, richer: Problem) -> list[Clue]:
    old = set(clues_of(problem))
    return [clue for clue in clues_of(richer) if clue not in old]


def with_clues(problem: Problem, clues: Layers) -> Problem:
    """The problem with other clues, and with the board that follows from them."""
    clues = {name: entries for name, entries in clues.items() if entries}
    board = replace(problem.board, blocks=frozenset(), symbols=frozenset(), subgrids=0)
    for name, entries in clues.items():
        board = with_slots(board, problem.composition.layers[name], entries)
    return replace(problem, clues=clues, board=board)


def without(problem: Problem, dropped: Collection[Clue]) -> Problem:
    def rest(layers: Layers, given: bool) -> Layers:
        kept = {
            name: {slot: token for slot, token in entries.items() if Clue(name, slot, given) not in dropped}
            for name, entries in layers.items()
        }
        return {name: entries for name, entries in kept.items() if entries}

    return replace(with_clues(problem, rest(problem.clues, False)), given=rest(problem.given, True))


def limit_conflicts(session: Session, conflicts: int | None) -> None:
    configuration: Any = session.control.configuration
    configuration.solve.solve_limit = "umax" if conflicts is None else str(conflicts)


def solutions_or_none(
    problem: Problem, budget: Budget, limit: int, conflicts: int | None = None
) -> list[Layers] | None:
    """None where the rules reject the clues. Raises TimeoutError where the conflicts do not suffice."""
    try:
        return search.find(problem, budget, limit, on_session=lambda session: limit_conflicts(session, conflicts))
    except RuleError:
        raise
    except InputError:
        return None


class UniquenessTest:
    """Tells whether a unique puzzle keeps just its solution without some of the `removable` clues.

    Taking a clue away may also lose the solution, as where all dots are given, so that is tested too. The rules are
    ground once with a switch on each clue, unless they have a quicker form that needs the clues as facts.
    """

    def __init__(
        self,
        problem: Problem,
        budget: Budget,
        solution: Layers,
        removable: Iterable[Clue],
        conflicts: int | None = None,
    ) -> None:
        self.problem, self.budget, self.solution, self.conflicts = problem, budget, solution, conflicts
        self.removable = list(removable)
        self.session: Session | None = None
        self._harmless: frozenset[Clue] = frozenset()
        program = link(problem.composition, problem.situation, Mode(lazy=True, reduction=True))
        kinds = {problem.kind(clue.layer).name for clue in self.removable if not clue.given}
        if self.removable and not program.quickened and not kinds & set(_NEVER_SWITCHED):
            self._ground()

    def _switched_atoms(self, clue: Clue) -> list[str]:
        problem = self.problem
        layer = problem.composition.layers[clue.layer]
        if not clue.given:
            atoms = problem.kind(clue.layer).atoms(clue.slot, problem.clues[clue.layer][clue.slot])
            return [atom_text(layer.predicate, args) for args in atoms]
        pins = problem.answers[clue.layer].pins(clue.slot, problem.given[clue.layer][clue.slot], problem.board)
        sorts = (("given", pins.true), ("barred", pins.false))
        return [atom_text(given_predicate(sort, layer), args) for sort, atoms in sorts for args in atoms]

    def _ground(self) -> None:
        problem, sink = self.problem, Sink()
        sink.statement([f"{{ {_SWITCH}(0..{len(self.removable) - 1}) }}"], [])
        for index, clue in enumerate(self.removable):
            for atom in self._switched_atoms(clue):
                sink.rule(Ref(atom), positive(Ref(_SWITCH, (str(index),))))
        rest = without(problem, set(self.removable))
        rest = replace(rest, board=problem.board, given={name: rest.given.get(name, {}) for name in problem.given})
        mode = Mode(shortcuts=False, open=frozenset(clue.layer for clue in self.removable))
        self.session = session = Session(rest, self.budget, mode, [line.text for line in sink.lines], search.FEW)
        limit_conflicts(session, self.conflicts)
        switches = session.atoms(_SWITCH, 1)
        self.switches = {clue: switches[f"{_SWITCH}({index})"] for index, clue in enumerate(self.removable)}
        self.pinned = session.solution_literals(self.solution)
        with session.control.backend() as backend:
            self.same = backend.add_atom()
            backend.add_rule([self.same], self.pinned)

    def stays_unique(self, dropped: Collection[Clue]) -> bool:
        """Raises TimeoutError where the conflicts do not suffice."""
        if self.session is None:
            found = solutions_or_none(without(self.problem, dropped), self.budget, 2, self.conflicts)
            return found is not None and [self.problem.write(each) for each in found] == [
                self.problem.write(self.solution)
            ]
        switches = [-literal if clue in dropped else literal for clue, literal in self.switches.items()]
        # Only a clue, and never a given cell, can take the solution with it.
        clues = frozenset(clue for clue in dropped if not clue.given)
        if clues != self._harmless and not self._exists([*switches, *self.pinned]):
            return False
        self._harmless = clues
        return not self._exists([*switches, -self.same])

    def _exists(self, assumptions: list[int]) -> bool:
        assert self.session is not None
        with closing(self.session.models(assumptions)) as models:
            return next(models, None) is not None
