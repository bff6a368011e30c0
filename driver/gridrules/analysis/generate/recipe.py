"""How the generator treats each layer: defaults by kind, changed by `%@ setter LAYER: WORDS` lines."""

from dataclasses import dataclass, replace

from gridrules.base.errors import RuleError, quote, suggestion
from gridrules.base.json_text import named
from gridrules.board.capabilities import unmet
from gridrules.board.sites import SIDES
from gridrules.compose.composition import Composition
from gridrules.compose.nodes import ROOT, Layer, Node, layers_of
from gridrules.kinds.data import UNTOLD
from gridrules.language.hints import Hint, read_hint
from gridrules.model.problem import Problem


def _targets(node: Node, name: str, composition: Composition) -> list[str]:
    """The instance's layers that a file means by a name."""
    for declaration in node.file.declarations:
        if declaration.role != "param" and name in declaration.names and len(declaration.names) == 1:
            return layers_of(node.source(declaration))
    if name in SIDES and name in node.clues:
        return _known_side(node, name)
    if name in node.clues:
        return layers_of(node.clues[name])
    if name == "sides":
        return [layer for side in SIDES for layer in _known_side(node, side)]
    if name not in composition.layers:
        known = suggestion(name, composition.layers)
        raise RuleError(f"{node.file.path}: `%@ setter` names {quote(name)}, which is no layer{known}")
    return [name]


def _known_side(node: Node, side: str) -> list[str]:
    """One predicate may be bound to all four sides, and stand for layers on any of them."""
    layers = layers_of(node.clues[side]) if side in node.clues else []
    return [layer for layer in layers if layer.partition("-")[0] not in set(SIDES) - {side}]


def layer_hints(composition: Composition) -> dict[str, Hint]:
    """The outermost file that speaks of a layer decides. A file speaks only for layers in the role that it knows."""
    found: dict[str, Hint] = {}
    for node in composition.nodes:
        for line in node.file.header.hints if node.context is ROOT else ():
            hint = read_hint(line, node.file.place(line.line))
            for name in line.layers:
                for target in _targets(node, name, composition):
                    if hint.has("hide") and composition.layers[target].kind.value.bare != UNTOLD:
                        raise RuleError(f"{node.file.place(line.line)}: {quote(name)} has no `?` to hide a value with")
                    if node in composition.twist_nodes and composition.layers[target].rule != node.file.name:
                        continue
                    if (name in node.clues or name == "sides") == (composition.layers[target].role == "clue"):
                        found.setdefault(target, hint)
    return {name: found.get(name, Hint()) for name in composition.layers}


@dataclass(frozen=True)
class Recipe:
    """The clue layers to fill, by role. `frame` layers are drawn before the solution; `removable` ones are thinned."""

    hints: dict[str, Hint]
    open: tuple[str, ...]
    frame: frozenset[str]
    removable: frozenset[str]
    given: tuple[str, ...]

    @property
    def hidable(self) -> set[str]:
        return {name for name, hint in self.hints.items() if hint.has("hide")}

    def widened(self, template: Problem) -> "Recipe":
        """The recipe with numbers and region sizes up to the board's cells."""
        most = template.board.rows * template.board.cols

        def wide(name: str, hint: Hint) -> Hint:
            kind = template.kind(name)
            if name not in self.open or kind.shapes.get(2) not in (("cell", "number"), ("cell", "region")):
                return hint
            values = hint.values or range(0)
            low = 1 if kind.is_layout else min(values.start, 0)
            return replace(hint, values=range(low, max(values.stop, most + 1)))

        return replace(self, hints={name: wide(name, each) for name, each in self.hints.items()})

    @classmethod
    def of(cls, template: Problem) -> "Recipe":
        composition = template.composition
        hints = layer_hints(composition)
        for name in composition.printed_givens.values():
            hints[name] = Hint(values=range(1, max(template.board.rows, template.board.cols) + 1))
        stated = named(named(template.instance.data).get("clues")) or {}

        def is_frame(layer: Layer) -> bool:
            return layer.kind.is_layout or hints[layer.name].share is not None

        def is_kept(layer: Layer) -> bool:
            return layer.kind.is_kept or hints[layer.name].has("keep")

        def is_open(layer: Layer) -> bool:
            whole = is_kept(layer) or layer.kind.is_supplied
            # Sets that are to cover the board are filled up around a template's own.
            whole &= not hints[layer.name].has("cover")
            if layer.kind.is_decoration or hints[layer.name].has("none") or (whole and stated.get(layer.name)):
                return False
            if unmet(layer.kind.needs, template.board.shape):
                return False
            # Most genres merely allow blocks.
            return layer.name != "blocks" or hints["blocks"] != Hint()

        layers = [layer for layer in composition.with_role("clue").values() if is_open(layer)]
        return cls(
            hints,
            tuple(layer.name for layer in layers),
            frozenset(layer.name for layer in layers if is_frame(layer)),
            frozenset(layer.name for layer in layers if not is_kept(layer)),
            tuple(name for name in template.givable if hints[name].has("given")),
        )
