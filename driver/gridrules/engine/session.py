"""One grounded program, and the searches in it."""

import re
import time
from collections.abc import Generator, Iterable, Sequence
from functools import cached_property, lru_cache

import clingo

from gridrules.base.budget import Budget
from gridrules.base.errors import InputError, RuleError
from gridrules.compose.plan import Mode
from gridrules.engine.facts import atom_text, instance_facts, require_read
from gridrules.engine.messages import grounding_error, rejection_error
from gridrules.kinds.answers import Pins
from gridrules.kinds.base import Args
from gridrules.link.program import REJECT, link
from gridrules.model.problem import Layers, Problem

_ARGUMENT = re.compile(r'"(?:[^"\\]|\\.)*"|[^,]+')
# Probing is repeated at every search, and the analyses that turn shortcuts off search many times.
_NO_PROBING = "--lookahead=no"


@lru_cache(maxsize=2**15)
def split_atom(text: str) -> tuple[str, Args]:
    """A printed atom's name and arguments. Reading the text is several times as fast as walking a Symbol."""
    name, _, rest = text.partition("(")
    parts = _ARGUMENT.findall(rest[:-1])
    return name, tuple(int(part) if part.lstrip("-").isdigit() else part for part in parts)


class Session:
    """Models are projected on the answer layers. `extra` is added to the program, and `options` to clingo's."""

    def __init__(
        self, problem: Problem, budget: Budget, mode: Mode, extra: Iterable[str] = (), options: Sequence[str] = ()
    ) -> None:
        self.problem, self.budget = problem, budget
        start = time.perf_counter()
        self.program = link(problem.composition, problem.situation, mode)
        if not mode.relaxed and mode.stage is None:
            require_read(problem, self.program)
        self.link_seconds = time.perf_counter() - start
        self._messages: list[str] = []
        self.control = self._control(options if mode.shortcuts else [_NO_PROBING, *options])
        self._ground("\n".join([self.program.text, *instance_facts(problem, self.program), *extra]))
        self.ground_seconds = time.perf_counter() - start - self.link_seconds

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

    def models(self, assumptions: Sequence[int] = ()) -> Generator[clingo.Model, None, None]:
        """One model for each solution. Close the generator before the next search."""
        with self.control.solve(list(assumptions), yield_=True) as handle:
            yield from handle
            if not handle.get().exhausted:
                raise TimeoutError

    def first(self, assumptions: Sequence[int] = ()) -> Layers | None:
        models = self.models(assumptions)
        try:
            return next((self.decode(model) for model in models), None)
        finally:
            models.close()

    def decode(self, model: clingo.Model) -> Layers:
        atoms: dict[str, list[Args]] = {}
        for symbol in model.symbols(shown=True):
            name, args = split_atom(str(symbol))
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

    def layer_atoms(self, name: str) -> dict[str, int]:
        """The `atoms` of one answer layer."""
        predicate, arities = self.problem.composition.layers[name].predicate, self.problem.answers[name].stored
        return {text: literal for arity in arities for text, literal in self.atoms(predicate, arity).items()}

    @cached_property
    def _answer_atoms(self) -> dict[str, int]:
        return {text: literal for name in self.problem.answers for text, literal in self.layer_atoms(name).items()}

    @cached_property
    def _occupants(self) -> dict[tuple[str, int | str], list[int]]:
        found: dict[tuple[str, int | str], list[int]] = {}
        for text, literal in self._answer_atoms.items():
            name, args = split_atom(text)
            found.setdefault((name, args[0]), []).append(literal)
        return found

    def literals(self, layer: str, pins: Pins) -> list[int] | None:
        """Solver literals that all hold exactly when the pins do, or None if they never can."""
        predicate, atoms = self.problem.composition.layers[layer].predicate, self._answer_atoms
        true = [atoms.get(atom_text(predicate, args), 0) for args in pins.true]
        false = []
        for args in pins.false:
            if len(args) in self.problem.answers[layer].stored:
                false.append(atoms.get(atom_text(predicate, args), 0))
            else:
                false += self._occupants.get((predicate, args[0]), [])
        return None if 0 in true else [*true, *(-literal for literal in false if literal)]

    def solution_literals(self, solution: Layers) -> list[int]:
        """Solver literals that all hold in this solution of the program, and in no other."""
        layers, board = self.problem.composition.layers, self.problem.board
        true = {
            atom_text(layers[name].predicate, args)
            for name, kind in self.problem.answers.items()
            for args in kind.facts(solution[name], board)
        }
        return [literal if text in true else -literal for text, literal in self._answer_atoms.items()]

    def forbid(self, literals: Iterable[int]) -> None:
        """From now on, these literals never all hold."""
        with self.control.backend() as backend:
            backend.add_rule([], list(dict.fromkeys(literals)))
