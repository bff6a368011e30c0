"""Twists: rules that stand between a layer's printed clues and the true ones, which all other rules read."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gridrules.base.errors import InputError, RuleError, quote
from gridrules.base.names import adjective
from gridrules.board.sites import SIDES
from gridrules.compose.binding import inputs_of
from gridrules.compose.nodes import Layer, Node, Setting
from gridrules.kinds.params import Provided
from gridrules.language.model import RuleFile

# What a twist can declare as its inputs, and what it exports.
PROVIDED = ("printed", "possible", "in_cell", "in_line", "site", "shared")
MEANT = ("meant", 3)
# The helper that makes an answer's given digits a clue layer.
PRINTED_DIGITS = "printed-digits"


@dataclass(frozen=True)
class TwistRequest:
    """An entry of `twists` without its parameters. Without `layers`, it means all that have numbers."""

    name: str
    layers: tuple[str, ...] = ()


@dataclass(eq=False)
class Twist:
    """`nodes` are the twist's own use, and those that tie twisted `given` digits to their answers."""

    request: TwistRequest
    number: int
    layers: list[Layer] = field(default_factory=list)
    nodes: list[Node] = field(default_factory=list)
    # The clue layer that holds what is given of each twisted answer.
    givens: dict[str, str] = field(default_factory=dict)

    def predicate(self, name: str) -> str:
        return f"_twist{self.number}_{name}"


def twisted_names(request: TwistRequest, layers: Mapping[str, Layer]) -> list[str]:
    """The clue layers, and the answers of digits, that the request means."""
    clues = [name for name, layer in layers.items() if layer.role == "clue" and layer.kind.value.number_form]
    answers = [
        name
        for name, layer in layers.items()
        if layer.role == "answer" and layer.kind.shapes.get(2) == ("cell", "number")
    ]
    known = clues + answers
    if not known:
        raise InputError("no layer of these rules has numbers to twist")
    names = []
    for name in request.layers:
        sides = [side for side in SIDES if side in clues] if name == "sides" else []
        if name not in known and not sides:
            cause = f"the layer '{name}' has no numbers" if name in layers else f"there is no layer {quote(name)}"
            raise InputError(f"{cause}; these have: {', '.join(known)}")
        names += sides or [name]
    return list(dict.fromkeys(names)) or clues or answers


def twist_layer(layer: Layer, file: RuleFile) -> None:
    if layer.true_kinds:
        raise InputError(f"the layer '{layer.name}' has a twist already")
    if "single" in file.header.twist and layer.kind.value.number_form in ("listed", "sorted"):
        raise InputError(f"'{file.name}' needs clues of one number, but those of '{layer.name}' have several")
    layer.true_kinds, layer.zero_is_blank = tuple(layer.kinds), False
    layer.kinds = [layer.kind.as_printed("letters" in file.header.twist)]


def provided_settings(twist: Twist, file: RuleFile) -> dict[str, Setting]:
    """A source for each input of the twist. In a sentence, each stands for the twisted layers."""
    if MEANT not in file.exports:
        raise RuleError(f"{file.path}: a twist exports the true numbers, with `#show meant/3.`")
    words = dict.fromkeys("outside" if layer.kind.side else adjective(layer.name) for layer in twist.layers)
    settings = {}
    for found in inputs_of(file):
        if (name := found.predicate) in PROVIDED:
            predicate, called = twist.predicate(name), " and ".join(words)
            settings[name] = Setting(name, predicate, [Provided(name)], called, False, file.name, fixed=True)
    return settings
