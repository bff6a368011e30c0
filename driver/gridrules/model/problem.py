"""A validated instance: its composed rules, its board, and the entries of its layers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from gridrules.base.errors import InputError, located, quote, suggestion
from gridrules.base.json_text import Json, named
from gridrules.board.board import Board
from gridrules.compose.binding import Request
from gridrules.compose.composition import Composition
from gridrules.compose.nodes import Node, Setting, Unit
from gridrules.compose.plan import PLAIN, Plan, Situation
from gridrules.compose.sentences import sentence_of
from gridrules.kinds.data import Entries
from gridrules.kinds.layer import LayerKind
from gridrules.kinds.params import ParamValue
from gridrules.model.instance import Instance, Size
from gridrules.model.schema import check_value, closed

# Entries by the name of their layer: a solution, the clues, or what is given.
Layers = dict[str, Entries]


def _scope_phrase(node: Node) -> str:
    """What goes before the sentence of a rule that holds only in sub-grids."""
    scope = node.context.scope
    if scope.caller is None:
        return ""
    file = next(child.node.file for child in scope.caller.children if child.use is scope.use)
    return f"In each {file.header.title} grid: " if file.is_genre else "In a sub-grid: "


def stated_rules(
    composition: Composition, situation: Situation, values: Mapping[Setting, ParamValue], scoped: bool
) -> list[tuple[str, str]]:
    """The name and sentence of each rule, in the order that the files give them. `scoped` tells where each holds."""
    plan = Plan(composition, situation, PLAIN)
    nodes = (unit.node for unit in composition.units.values() if unit.node in plan.steps)
    texts = ((node, sentence_of(node, composition, values)) for node in nodes)
    return list(
        dict.fromkeys((node.file.name, _scope_phrase(node) + text if scoped else text) for node, text in texts if text)
    )


@dataclass(frozen=True, eq=False)
class Problem:
    """`head` is the canonical JSON of all but the clues and `given`. Layers without entries are left out."""

    instance: Instance
    head: Json
    requests: tuple[Request, ...]
    composition: Composition
    board: Board
    values: dict[Setting, ParamValue]
    clues: Layers
    given: Layers

    @property
    def situation(self) -> Situation:
        return Situation(self.board.shape, bool(self.board.blocks), frozenset(self.given))

    @cached_property
    def answers(self) -> dict[str, LayerKind]:
        return {name: layer.kind for name, layer in self.composition.with_role("answer").items()}

    @property
    def givable(self) -> dict[str, LayerKind]:
        """The answers whose `given` is true, as a twisted one's is not."""
        return {name: kind for name, kind in self.answers.items() if name not in self.composition.printed_givens}

    def kind(self, layer: str) -> LayerKind:
        return self.composition.layers[layer].kind

    def write(self, layers: Layers) -> Json:
        return {name: self.kind(name).write(entries, self.board) for name, entries in layers.items()}

    def read_solution(self, data: Json, partial: bool = False) -> Layers:
        """The entries of answer layers as JSON has them. Unless `partial`, every layer must be there."""
        answers, data = self.answers, named(data)
        for name in data if isinstance(data, dict) else ():
            if name not in answers:
                raise InputError(f"there is no answer layer {quote(name)}" + suggestion(name, answers))
        check_value(data, closed(answers) | {"type": "object", "required": [] if partial else list(answers)})
        layers = {}
        for name, kind in answers.items():
            with located(name):
                if not partial and not data[name] and kind.write({}, self.board):
                    raise InputError("has no entries")
                layers[name] = kind.read(data.get(name), self.board, self.composition.layers[name].zero_is_blank)
        return layers

    def to_json(self) -> Json:
        layers = {"clues": self.clues, "given": self.given}
        written = {key: self.write({n: e for n, e in part.items() if e}) for key, part in layers.items()}
        for answer, clues in self.composition.printed_givens.items():
            if clues in written["clues"]:
                written["given"][answer] = written["clues"].pop(clues)
        kept = {key: value for key, value in named(self.instance.data).items() if key in ("solution", "expect", "meta")}
        return self.head | {key: value for key, value in written.items() if value} | kept

    def sentence(self, unit: Unit) -> str:
        return sentence_of(unit.node, self.composition, self.values)

    def sentences(self, scoped: bool = False) -> Iterator[tuple[str, str]]:
        yield from stated_rules(self.composition, self.situation, self.values, scoped)


def size_of(problem: Problem) -> Size | None:
    return (problem.board.rows, problem.board.cols) if problem.board.rows else None
