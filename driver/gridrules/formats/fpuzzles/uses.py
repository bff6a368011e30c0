"""The rules of a problem as f-puzzles would have to state them: each by its name, with its own clues."""

from collections.abc import Iterator
from dataclasses import dataclass

from gridrules.base.errors import InputError
from gridrules.board.sites import Site
from gridrules.compose.binding import inputs_of
from gridrules.compose.nodes import ROOT, Node, Setting, Shared
from gridrules.kinds.data import Token
from gridrules.kinds.params import ParamValue
from gridrules.model.problem import Problem

ANSWER = "digits"
_DEFINING = ("base", "plain")


@dataclass(frozen=True)
class Use:
    problem: Problem
    node: Node

    @property
    def name(self) -> str:
        return self.node.file.name

    def refusal(self, cause: str) -> InputError:
        return InputError(f"f-puzzles cannot state the rule '{self.name}' {cause}".rstrip())

    def clues(self, layer: str) -> list[tuple[tuple[Site, ...], Token]]:
        """The sites and the token of each clue in a layer, by the name that the rule knows it by."""
        source = self.node.clues[layer]
        if not isinstance(source, Shared) or self.problem.composition.layers[source.name].role != "clue":
            raise self.refusal(f"while its '{layer}' are no printed clues")
        kind = self.problem.kind(source.name)
        return [(kind.sites(slot), token) for slot, token in self.problem.clues.get(source.name, {}).items()]

    def param(self, predicate: str) -> ParamValue:
        source = self.node.sources[predicate]
        if not isinstance(source, Setting):
            raise self.refusal(f"while another rule works out its '{predicate}'")
        return self.problem.values.get(source)


def _only_gathers(node: Node) -> bool:
    """Whether a genre says nothing but which listed rules it uses."""
    own = any(statement.section in _DEFINING for statement in node.file.statements)
    helped = any(child.node.file.is_helper for child in node.children if child.use.section in _DEFINING)
    return node.file.is_genre and not (own or helped)


def uses_of(problem: Problem) -> Iterator[Use]:
    for node in problem.composition.units:
        use = Use(problem, node)
        if _only_gathers(node):
            continue
        if not node.file.bundled:
            raise use.refusal("")
        if node.context is not ROOT:
            raise use.refusal("for a part of the board, or under a condition")
        if any(node.source(declaration) != Shared(ANSWER) for declaration in inputs_of(node.file)):
            raise use.refusal(f"for any layer but '{ANSWER}'")
        yield use
