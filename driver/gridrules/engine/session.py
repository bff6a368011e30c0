"""One grounded program, and the searches in it."""

import re
import time
from collections.abc import Callable, Generator, Iterable, Sequence
from functools import lru_cache, partial

import clingo

from gridrules.base.budget import Budget
from gridrules.base.errors import InputError, RuleError
from gridrules.compose.plan import PLAIN, Mode
from gridrules.engine import effort
from gridrules.engine.effort import Attempt, Found
from gridrules.engine.facts import form_statements, instance_facts, require_read
from gridrules.engine.messages import grounding_error, rejection_error
from gridrules.engine.twist_facts import twist_facts
from gridrules.kinds.data import Args, Pins
from gridrules.link.program import REJECT, link
from gridrules.model.problem import Layers, Problem

_ARGUMENT = re.compile(r'"(?:[^"\\]|\\.)*"|(?:[^,(]|\([^()]*\))+')
# Probing is repeated at every search, and the analyses that turn shortcuts off search many times.
NO_PROBING = "--lookahead=no"


@lru_cache(maxsize=2**15)
def split_atom(text: str) -> tuple[str, Args]:
    """A printed atom's name and arguments. Reading the text is several times as fast as walking a Symbol."""
    name, _, rest = text.partition("(")
    parts = _ARGUMENT.findall(rest[:-1])
    return name, tuple(int(part) if part.lstrip("-").isdigit() else part for part in parts)


@lru_cache(maxsize=2**15)
def _split_symbol(symbol: clingo.Symbol) -> tuple[str, Args]:
    return split_atom(str(symbol))


class Session:
    """Models are projected on the answer layers. `extra` is added to the program, and `options` to clingo's."""

    def __init__(
        self, problem: Problem, budget: Budget, mode: Mode, extra: Iterable[str] = (), options: Sequence[str] = ()
    ) -> None:
        self.problem, self.budget = problem, budget
        start = time.perf_counter()
        self.program = link(problem.composition, problem.situation, mode)
        if not (mode.relaxed or mode.rejecting) and mode.stage is None:
            require_read(problem, self.program)
        self.link_seconds = time.perf_counter() - start
        self._messages: list[str] = []
        self._layer_atoms: dict[str, dict[Args, int]] = {}
        self._slot_atoms: dict[str, dict[Args, list[Args]]] = {}
        self.control = self._control(options if mode.shortcuts else [NO_PROBING, *options])
        if mode.well_formed and (mode.relaxed or mode.switched):
            extra = [*extra, *form_statements(problem)]
        self.facts = [*instance_facts(problem, self.program), *twist_facts(problem, self.program, self._digit_source())]
        self.text = "\n".join([self.program.text, *self.facts, *extra])
        self._ground(self.text)
        self.ground_seconds = time.perf_counter() - start - self.link_seconds

    def _digit_source(self) -> Callable[[], int] | None:
        return partial(greatest_digit, self.problem, self.budget)

    def _control(self, options: Sequence[str]) -> clingo.Control:
        threads = self.budget.limits.threads
        # One configuration would make all threads search alike.
        tuning = [option for option in self.program.options if threads == 1 or not option.startswith("--config")]
        fixed = ["--models=0", "--project=show", "--warn=no-atom-undefined", f"--parallel-mode={threads}"]
        chosen = {option.partition("=")[0]: option for option in (*tuning, *fixed, *options)}
        messages = self._messages
        try:
            return clingo.Control(list(chosen.values()), logger=lambda _, message: messages.append(message))
        except RuntimeError as error:
            files = [node.file for node in self.problem.composition.nodes if node.file.header.solver]
            place = next((file.path for file in files if not file.bundled), "the rules")
            raise RuleError(f"{place}: bad solver option: {' '.join(str(error).split())}") from None

    def _ground(self, text: str) -> None:
        try:
            self.control.add("base", [], text)
            self.control.ground([("base", [])])
        except RuntimeError as error:
            self._messages.append(str(error))
        if self.program.rejections:
            facts = [atom.symbol for atom in self.control.symbolic_atoms.by_signature(REJECT, 2) if atom.is_fact]
            if facts:
                index, values = min(facts).arguments
                raise rejection_error(self.program.rejections[index.number], values.arguments, self.problem)
        if self._messages:
            raise grounding_error(self._messages, self.program)

    def models(
        self, assumptions: Sequence[int] = (), conflicts: int | None = None
    ) -> Generator[clingo.Model, None, list[int]]:
        """One model for each solution. Close the generator before the next search. Raises Undecided."""
        return effort.models(self.control, assumptions, conflicts)

    def attempt(
        self, assumptions: Sequence[int], read: Callable[[clingo.Model], Found], conflicts: int | None = None
    ) -> Attempt[Found]:
        """A model, a core, or neither within the conflicts."""
        return effort.attempt(self.control, assumptions, read, conflicts)

    def allows(self, assumptions: Sequence[int], conflicts: int | None = None) -> bool:
        """Whether there is a model. Raises Undecided."""
        return self.attempt(assumptions, lambda model: True, conflicts).decided() is not None

    def first(self, assumptions: Sequence[int] = ()) -> Layers | None:
        return self.attempt(assumptions, self.decode).found

    def conjunction(self, literals: Sequence[int]) -> int:
        """A literal that holds exactly when these all do."""
        with self.control.backend() as backend:
            atom: int = backend.add_atom()
            backend.add_rule([atom], literals)
        return atom

    def decode(self, model: clingo.Model) -> Layers:
        atoms: dict[str, list[Args]] = {}
        for symbol in model.symbols(shown=True):
            name, args = _split_symbol(symbol)
            atoms.setdefault(name, []).append(args)
        solution = {}
        for name, kind in self.problem.answers.items():
            layer = self.problem.composition.layers[name]
            try:
                solution[name] = kind.decode(atoms.get(layer.predicate, ()), self.problem.board)
            except InputError as error:
                raise RuleError(f"the rules of '{layer.rule}' allow an answer '{name}' in which {error}") from None
        return solution

    def atoms(self, predicate: str, arity: int) -> dict[str, int]:
        """The solver literal of each atom that can be true, by the atom's text."""
        found = self.control.symbolic_atoms.by_signature(predicate, arity)
        return {str(atom.symbol): literal for atom in found if (literal := atom.literal)}

    def layer_atoms(self, name: str) -> dict[Args, int]:
        """The literal of each atom of one answer layer that can be true, by its arguments."""
        if name not in self._layer_atoms:
            layer = self.problem.composition.layers[name]
            found = (self.atoms(layer.predicate, arity) for arity in layer.kind.stored)
            self._layer_atoms[name] = {split_atom(text)[1]: literal for each in found for text, literal in each.items()}
        return self._layer_atoms[name]

    def _occupants(self, name: str) -> dict[Args, list[Args]]:
        if name not in self._slot_atoms:
            slots = self._slot_atoms.setdefault(name, {})
            for args in self.layer_atoms(name):
                slots.setdefault(self.problem.kind(name).key(args), []).append(args)
        return self._slot_atoms[name]

    def literals(self, layer: str, pins: Pins) -> list[int] | None:
        """Solver literals that all hold exactly when the pins do, or None if they never can."""
        atoms, slots, true = self.layer_atoms(layer), self._occupants(layer), set(pins.true)
        if not true <= atoms.keys():
            return None
        false = [args for key in (*pins.false, *pins.closed) for args in slots.get(key, [key]) if args not in true]
        return [*(atoms[args] for args in pins.true), *(-atoms[args] for args in false if args in atoms)]

    def pinned(self, solution: Layers) -> list[int] | None:
        """Assumptions under which these layers are just as the solution has them, or None if they never are."""
        literals = []
        for name, entries in solution.items():
            atoms, true = self.layer_atoms(name), set(self.problem.kind(name).facts(entries, self.problem.board))
            if not true <= atoms.keys():
                return None
            literals += [literal if args in true else -literal for args, literal in atoms.items()]
        return literals

    def forbid(self, literals: Iterable[int]) -> None:
        """From now on, these literals never all hold."""
        with self.control.backend() as backend:
            backend.add_rule([], list(dict.fromkeys(literals)))


class _Probe(Session):
    """A grounding in which twists have no numbers to choose from, so it shows what the answers alone can hold."""

    def _digit_source(self) -> None:
        return None


def greatest_digit(problem: Problem, budget: Budget) -> int:
    numbered = [name for name, kind in problem.answers.items() if kind.value.number_form]
    probe = _Probe(problem, budget, PLAIN) if numbered else None
    values = (args[-1] for name in numbered for args in probe.layer_atoms(name)) if probe else ()
    return max((abs(value) for value in values if isinstance(value, int)), default=0)
