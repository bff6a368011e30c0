"""All clues at once: the clue layers of some rule sets as free choices, which their groundings share."""

from collections.abc import Container, Sequence
from dataclasses import replace
from random import Random

from gridrules.analysis.compare.difference import Side
from gridrules.analysis.compare.ground import Ground
from gridrules.base.budget import Budget
from gridrules.base.errors import InputError
from gridrules.base.json_text import Json
from gridrules.base.limits import MAX_NUMBER
from gridrules.board.board import Board
from gridrules.board.capabilities import unmet
from gridrules.compose.nodes import Layer
from gridrules.compose.plan import PLAIN, Mode
from gridrules.engine.session import greatest_digit, split_atom
from gridrules.kinds.offers import Wanted
from gridrules.kinds.terms import tuple_term
from gridrules.language.bundled import attachment
from gridrules.link.bridges import bridged_facts, chosen_within, seen_through
from gridrules.link.program import link
from gridrules.model.clues import with_clues
from gridrules.model.problem import Layers, Problem

_SPARE = 8


class ClueSpace:
    """`ranges` says in words which values each free layer has. Every other layer stays as the problems have it.

    Without any problem, nothing is free. A template `keeps` its clues and its layout, and gets no `?`.
    """

    def __init__(
        self, problems: Sequence[Problem], budget: Budget, most: int | None = None, keeps: bool = False
    ) -> None:
        self.budget, self.keeps = budget, keeps
        self.layers: dict[str, Layer] = {}
        self.ranges: dict[str, str] = {}
        self.statements: list[str] = []
        for name, layers in _clue_layers(problems).items():
            # Blocks change the board, which must be the same on both sides.
            if not (layers[0].kind.is_layout and keeps) and (name != "blocks" or len(layers) == len(problems)):
                self._open(layers, problems, most)
        if self.layers:
            blocks = (
                []
                if "blocks" in self.layers
                else [("_block", (tuple_term([cell.id]),)) for cell in problems[0].board.blocks]
            )
            self.statements += [
                attachment("analysis/any-clues"),
                bridged_facts(next(iter(self.layers.values())), blocks),
            ]

    def _open(self, layers: list[Layer], problems: Sequence[Problem], most: int | None) -> None:
        layer, board = layers[0], problems[0].board
        if unmet(layer.kind.needs, board.shape):
            return
        taken = problems[0].clues.get(layer.name, {}) if self.keeps else {}
        wanted = Wanted(board, Random(0), switches=frozenset({"told"} if self.keeps else ()))
        numbers = self._numbers(layers, problems, most) if layer.kind.value.number_form else range(0)
        if found := layer.kind.offer_all(wanted, taken, numbers):
            self.layers[layer.name], self.ranges[layer.name] = layer, found[1]
            stored = [each for each in layer.kind.offer_bridges() if each.key + each.tail in layer.kind.stored]
            self.statements += [*chosen_within(layer, stored), *seen_through(layer, stored)]
            # Models that differ only in their clues are different cases, so projection must not merge them.
            self.statements += [f"#show {layer.predicate}/{arity}." for arity in layer.kind.stored]
            bare = [("_bare", ())] if layer.kind.derives_presence else []
            self.statements.append(bridged_facts(layer, [*found[0].facts, *bare]))

    def _numbers(self, layers: list[Layer], problems: Sequence[Problem], most: int | None) -> range:
        """Unasked, they go beyond any count, and beyond any sum of digits in a row and a column."""
        low, high = max(layer.limits[0] for layer in layers), min(layer.limits[1] for layer in layers)
        if any(layer.true_kinds for layer in layers):
            low, high = low - (low != 0), high + 1
        if most is None and (high >= MAX_NUMBER or low <= -MAX_NUMBER):
            board, digit = problems[0].board, max(greatest_digit(problem, self.budget) for problem in problems)
            own = (token for problem in problems for token in problem.clues.get(layers[0].name, {}).values())
            most = max(board.rows * board.cols, digit * max(board.rows + board.cols, _SPARE)) + _SPARE
            most = max([most, *(abs(token) for token in own if isinstance(token, int))])
        return range(low, high + 1) if most is None else range(max(low, -most), min(high, most) + 1)

    def bare(self, problem: Problem) -> Problem:
        """The problem without the clues that are free."""
        if self.keeps or not self.layers:
            return problem
        return with_clues(
            problem, {name: entries for name, entries in problem.clues.items() if name not in self.layers}
        )

    def ground(self, problem: Problem, mode: Mode = PLAIN, extra: Sequence[str] = ()) -> Ground:
        opened = mode if mode.rejecting else replace(mode, open=frozenset(self.layers))
        ground = Ground(self.bare(problem), self.budget, opened, [*self.statements, *extra])
        for name, layer in self.layers.items():
            ground.layers[name] = {
                text: atom for arity in layer.kind.stored for text, atom in ground.atoms(layer.predicate, arity).items()
            }
        return ground

    def acceptable(self, problem: Problem) -> Side | None:
        """The free clues that the problem's rules do not reject as senseless, if they reject any."""
        mode = replace(PLAIN, rejecting=True)
        if not self.layers or not link(problem.composition, problem.situation, mode).rejections:
            return None
        return Side(self.ground(problem, mode), list(self.layers))

    def entry_atoms(self, ground: Ground) -> list[str]:
        """An atom for each clue that there could be. Regions are no clues in that count."""
        counted_layers = [(name, layer.kind) for name, layer in self.layers.items() if not layer.kind.derives_presence]
        return [
            text
            for name, kind in counted_layers
            for text in ground.layers[name]
            if split_atom(text)[1] == kind.key(split_atom(text)[1])
        ]

    def clues(self, ground: Ground, true: Container[str]) -> Layers:
        """The entries of the free layers, where just these atoms hold."""
        found = {}
        for name, layer in self.layers.items():
            atoms = (split_atom(text)[1] for text in ground.layers[name] if text in true)
            if entries := layer.kind.decode(atoms, ground.problem.board):
                found[name] = entries
        return found

    def write(self, clues: Layers, board: Board) -> Json:
        return {name: self.layers[name].kind.write(entries, board) for name, entries in clues.items()}


def _clue_layers(problems: Sequence[Problem]) -> dict[str, list[Layer]]:
    """Each clue layer, as each problem that has it declares it."""
    found: dict[str, list[Layer]] = {}
    for problem in problems:
        for name, layer in problem.composition.with_role("clue").items():
            found.setdefault(name, []).append(layer)
    for name, (first, *others) in found.items():
        if not all(first.kind.is_like(other.kind) and first.kind.words == other.kind.words for other in others):
            raise InputError(
                f"the clue layer '{name}' is '{first.kind}' on one side but '{others[0].kind}' on the other"
            )
    return found
