"""How the generator treats each layer: defaults by kind, changed by `%@ setter LAYER: WORDS` lines."""

import re
from dataclasses import dataclass, replace

from gridrules.base.errors import RuleError, quote, suggestion
from gridrules.base.json_text import named
from gridrules.compose.composition import Composition
from gridrules.compose.nodes import ROOT, Layer, Node, layers_of
from gridrules.model.problem import Problem

# Kinds that only a template or a `setter` section can supply.
WRITTEN_KINDS = frozenset({"words", "sums", "equations", "ellipses", "pieces", "figures", "grids"})
_SWITCHES = ("keep", "none", "given", "rectangles", "one-a-row")
_SHARE = re.compile(r"([0-9]{1,2}|100)%")
_RANGE = re.compile(r"(-?[0-9]{1,4})\.\.(-?[0-9]{1,4})")


@dataclass(frozen=True)
class Treatment:
    """`share` is how much of the layer to fill, and `values` the numbers, or region sizes, to choose from."""

    share: float | None = None
    values: range | None = None
    switches: frozenset[str] = frozenset()

    def has(self, switch: str) -> bool:
        return switch in self.switches


def _parse(words: list[str], place: str) -> Treatment:
    treatment = Treatment()
    for word in words:
        if found := _SHARE.fullmatch(word):
            treatment = replace(treatment, share=int(found[1]) / 100)
        elif (found := _RANGE.fullmatch(word)) and int(found[1]) <= int(found[2]):
            treatment = replace(treatment, values=range(int(found[1]), int(found[2]) + 1))
        elif word in _SWITCHES:
            treatment = replace(treatment, switches=treatment.switches | {word})
        else:
            hint = suggestion(word, [*_SWITCHES, "20%", "1..9"])
            raise RuleError(f"{place}: `%@ setter` does not know {quote(word)}{hint}")
    return treatment


def _targets(node: Node, name: str, composition: Composition) -> list[str]:
    """The instance's layers that a file means by a name."""
    for declaration in node.file.declarations:
        if declaration.role != "param" and name in declaration.names and len(declaration.names) == 1:
            return layers_of(node.source(declaration))
    if name in node.clues:
        return layers_of(node.clues[name])
    if name == "sides":
        return [layer for side in ("top", "bottom", "left", "right") for layer in _known_side(node, side)]
    if name not in composition.layers:
        hint = suggestion(name, composition.layers)
        raise RuleError(f"{node.file.path}: `%@ setter` names {quote(name)}, which is no layer{hint}")
    return [name]


def _known_side(node: Node, side: str) -> list[str]:
    return layers_of(node.clues[side]) if side in node.clues else []


def treatments(composition: Composition) -> dict[str, Treatment]:
    """The outermost file that speaks of a layer decides. A file speaks only for layers in the role that it knows."""
    found: dict[str, Treatment] = {}
    for node in composition.nodes:
        for line in node.file.header.hints if node.context is ROOT else ():
            treatment = _parse(list(line.words), node.file.place(line.line))
            for name in line.layers:
                for target in _targets(node, name, composition):
                    if (name in node.clues or name == "sides") == (composition.layers[target].role == "clue"):
                        found.setdefault(target, treatment)
    return {name: found.get(name, Treatment()) for name in composition.layers}


@dataclass(frozen=True)
class Recipe:
    """The clue layers to fill, by role. `frame` layers are drawn before the solution; `removable` ones are thinned."""

    treatments: dict[str, Treatment]
    open: tuple[str, ...]
    frame: frozenset[str]
    removable: frozenset[str]
    given: tuple[str, ...]

    def widened(self, template: Problem) -> "Recipe":
        """The recipe with numbers and region sizes up to the board's cells."""
        most = template.board.rows * template.board.cols

        def wide(name: str, treatment: Treatment) -> Treatment:
            kind = template.kind(name).name
            if name not in self.open or kind not in ("numbers", "regions"):
                return treatment
            values = treatment.values or range(0)
            low = 1 if kind == "regions" else min(values.start, 0)
            return replace(treatment, values=range(low, max(values.stop, most + 1)))

        return replace(self, treatments={name: wide(name, each) for name, each in self.treatments.items()})

    @classmethod
    def of(cls, template: Problem) -> "Recipe":
        composition = template.composition
        treated = treatments(composition)
        stated = named(named(template.instance.data).get("clues")) or {}

        def is_frame(layer: Layer) -> bool:
            return layer.kind.name in ("regions", "blocks", "grids") or treated[layer.name].share is not None

        def is_kept(layer: Layer) -> bool:
            return layer.kind.name in ("regions", "blocks", "grids", "words", "pieces") or treated[layer.name].has(
                "keep"
            )

        def is_open(layer: Layer) -> bool:
            whole = is_kept(layer) or layer.kind.name in WRITTEN_KINDS
            if treated[layer.name].has("none") or (whole and stated.get(layer.name)):
                return False
            if layer.kind.square_only and template.board.shape != "square":
                return False
            # Most genres merely allow blocks.
            return layer.name != "blocks" or treated["blocks"] != Treatment()

        layers = [layer for layer in composition.with_role("clue").values() if is_open(layer)]
        return cls(
            treated,
            tuple(layer.name for layer in layers),
            frozenset(layer.name for layer in layers if is_frame(layer)),
            frozenset(layer.name for layer in layers if not is_kept(layer)),
            tuple(name for name in template.answers if treated[name].has("given")),
        )
