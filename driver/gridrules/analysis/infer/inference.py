"""Find the subsets of the candidate rules under which a puzzle is unique, in one grounding.

Each solution found is judged by every candidate and then forbidden. A search that finds no further one proves that the
known solutions are all, for every subset that holds its core. So most subsets are decided without a search.
"""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

import clingo

from gridrules.analysis.infer.families import Family, between, indices, largest_first, listed, subsets_of
from gridrules.base.budget import Budget
from gridrules.base.errors import InputError, located
from gridrules.base.json_text import named
from gridrules.compose.composition import Composition
from gridrules.compose.nodes import ROOT, Context, Node, layers_of
from gridrules.engine.effort import allowances
from gridrules.engine.switches import SwitchedSession
from gridrules.engine.tasks import Fields
from gridrules.link.scopes import CHOSEN
from gridrules.model.instance import Instance
from gridrules.model.problem import Layers, Problem
from gridrules.model.subsets import composed
from gridrules.model.validation import validate

MAX_CANDIDATES = 20
_FIRST_CONFLICTS = 250
_TOP_LEVEL = 2**15 - 1
# A second solution is often near the first, so each search starts from the values that the last one left.
_SEARCH = ("--heuristic=Domain", "--save-progress=1")
# Searching gets this many times as long as listing the subsets for a report takes.
_REPORT_SPACING = 10


def _entry(context: Context) -> int | None:
    return context.switch if context.switch is not None or context is ROOT else _entry(context.parent)


def _chosen_layers(node: Node) -> Iterator[str]:
    plain = (statement for statement in node.file.statements if statement.section in ("base", "plain"))
    defined = {atom.name for statement in plain for atom in statement.defined()}
    for declaration in node.file.declarations:
        if declaration.role == "answer" and declaration.predicate in defined:
            yield from layers_of(node.source(declaration))


def _framing(composition: Composition) -> int:
    """The candidates that may add solutions: they choose a layer that the genre does not, or take blocks away.

    Any other candidate only removes solutions. So conclusions carry over between subsets that agree on these.
    """
    own = [node for node in composition.nodes if node.context is ROOT]
    fixed = {name for node in own for name in _chosen_layers(node)}
    fixed |= {"blocks"} if any("blocks" in node.clues for node in own) else set()
    framing = 0
    for node in composition.nodes:
        entry = _entry(node.context)
        if entry is not None and {*_chosen_layers(node), *({"blocks"} & {*node.clues})} - fixed:
            framing |= 1 << entry
    return framing


class _Solver(SwitchedSession):
    """A grounding in which assumptions switch the candidates."""

    def __init__(self, problem: Problem, budget: Budget) -> None:
        # A switch that is not assumed is decided before all else, and is on if it can be.
        eager = f"#heuristic {CHOSEN}(I) : I = 0..{MAX_CANDIDATES}. [{_TOP_LEVEL},true]"
        super().__init__(problem, budget, extra=[eager], options=_SEARCH)
        self.answer_literals = [atom for name in problem.answers for atom in self.layer_atoms(name).values()]

    def choosing(self, subset: int) -> list[int]:
        return [switch if subset >> index & 1 else -switch for index, switch in enumerate(self.entries)]

    def obeyed(self, assumptions: list[int]) -> int:
        """The candidates that an answer obeys. Once it is assumed, no candidate bears on another."""

        def chosen(model: clingo.Model) -> int:
            return sum(1 << index for index, switch in enumerate(self.entries) if model.is_true(switch))

        return self.attempt(assumptions, chosen).found or 0

    def read(self, model: clingo.Model) -> list[int]:
        # Decoding finds rules that give a cell two values.
        self.decode(model)
        return [atom if model.is_true(atom) else -atom for atom in self.answer_literals]


@dataclass
class _Knowledge:
    """The subsets with one known solution at least, with two, and with no other than the known ones."""

    solvable: Family = 0
    multiple: Family = 0
    exhausted: Family = 0


class _Inference:
    def __init__(self, problem: Problem, budget: Budget) -> None:
        self.problem, self.budget = problem, budget
        self.everything = (1 << len(problem.requests)) - 1
        self.framing = _framing(problem.composition)
        self.known = _Knowledge()
        self.obeyed: tuple[int, ...] | None = None
        self._solvers: dict[frozenset[str], _Solver] = {}
        self._next_report = 0.0
        self.layers = cache(self._layers)
        self.solver = cache(self._solver)

    def _layers(self, subset: int) -> frozenset[str] | None:
        """The subset's clue and answer layers, or None if it is no puzzle."""
        try:
            return frozenset(composed(self.problem, indices(subset)).layers)
        except InputError:
            return None

    def _solver(self, frame: int) -> _Solver:
        """Guards switch all but `given` and blocks, so a frame that lacks their layers has its own grounding."""
        problem, layers = self.problem, self.layers(frame)
        unread = frozenset({*problem.given, *({"blocks"} & {*problem.clues})} - layers if layers else ())
        if unread not in self._solvers:
            board = replace(problem.board, blocks=frozenset()) if "blocks" in unread else problem.board
            clues = {name: entries for name, entries in problem.clues.items() if name not in unread}
            given = {name: entries for name, entries in problem.given.items() if name not in unread}
            self._solvers[unread] = _Solver(replace(problem, board=board, clues=clues, given=given), self.budget)
        return self._solvers[unread]

    @property
    def undecided(self) -> Family:
        return between(0, self.everything) & ~self.known.multiple & ~self.known.exhausted

    def fields(self) -> Fields:
        unique = self.known.solvable & self.known.exhausted & ~self.known.multiple
        # Only a candidate of the frame can be missed by another, as the one that chooses a layer which that one reads.
        whole = (subset for subset in largest_first(unique) if not self.framing or self.layers(subset))
        return {"subsets": listed(whole), "undecided": listed(largest_first(self.undecided)), "obeyed": self.obeyed}

    def report(self) -> None:
        if (start := time.perf_counter()) >= self._next_report:
            self.budget.report(self.fields())
            self._next_report = start + _REPORT_SPACING * (time.perf_counter() - start)

    def obeys(self, solution: Layers, index: int) -> bool:
        """A candidate that is no puzzle alone is judged beside those that choose the layers which it needs."""
        alone = 1 << index
        for subset in [alone] if self.layers(alone) else (alone | frame for frame in subsets_of(self.framing)):
            if layers := self.layers(subset):
                solver = self.solver(subset & self.framing)
                pinned = solver.pinned({name: entries for name, entries in solution.items() if name in layers})
                if pinned is not None and solver.allows([*solver.choosing(subset), *pinned]):
                    return True
        return False

    def run(self) -> None:
        """Small subsets give the cores that decide most, and large ones the solutions that do."""
        for size, conflicts in enumerate(allowances(_FIRST_CONFLICTS), 2):
            if not self.undecided:
                return
            small = (subset for subset in reversed(largest_first(self.undecided)) if subset.bit_count() <= size)
            self._go_through(small, conflicts, upwards=True)
            self._go_through(largest_first(self.undecided), conflicts, upwards=False)

    def _go_through(self, subsets: Iterable[int], conflicts: int, upwards: bool) -> None:
        """What lies beyond a subset that resists is likely to resist too, and waits for the next round."""
        waiting = 0
        for subset in subsets:
            while not (self.known.multiple | self.known.exhausted | waiting) >> subset & 1:
                self.report()
                if not self._learn(subset, conflicts):
                    waiting |= between(subset, self.everything) if upwards else between(0, subset)

    def _learn(self, subset: int, conflicts: int) -> bool:
        """Search for one more solution. Return whether the search ended."""
        frame, known = subset & self.framing, self.known
        solver, widest = self.solver(frame), frame | self.everything & ~self.framing
        answer, core = solver.attempt(solver.choosing(subset), solver.read, conflicts)
        if core is not None:
            needed = sum(1 << index for index in indices(subset) if solver.entries[index] in core)
            # A core that needs a candidate to be off proves as much, for a candidate only removes solutions.
            known.exhausted |= between(frame | needed, widest)
        elif answer is not None:
            switches = solver.choosing(frame)
            solution = [*answer, *(switches[index] for index in indices(self.framing))]
            obeyed = solver.obeyed(solution)
            known.multiple |= known.solvable & between(frame, obeyed)
            known.solvable |= between(frame, obeyed)
            solver.forbid(solution)
        return core is not None or answer is not None


def _stated_solution(problem: Problem) -> Layers | None:
    """The instance's `solution`, which may lack the layers that candidates add."""
    data = named(problem.instance.data).get("solution")
    if data is None:
        return None
    with located("solution"):
        layers = problem.read_solution(data, partial=True)
        stated = {name: layers[name] for name, value in named(data).items() if value}
        if not stated:
            raise InputError("has no entries")
        return stated


def infer(budget: Budget, instance: Instance) -> Fields:
    problem = validate(instance, switched=True)
    candidates = range(len(problem.requests))
    if len(candidates) > MAX_CANDIDATES:
        raise InputError(f"rules: there are {len(candidates)} candidates, but the limit is {MAX_CANDIDATES}")
    solution, inference = _stated_solution(problem), _Inference(problem, budget)
    inference.report()
    if solution is not None:
        sound = not any(problem.answers[name].flaws(entries, problem.board) for name, entries in solution.items())
        inference.obeyed = tuple(index for index in candidates if sound and inference.obeys(solution, index))
    inference.run()
    return inference.fields() | {"status": "complete", "complete": True}
