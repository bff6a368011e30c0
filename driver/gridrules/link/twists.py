"""Lead a twisted layer's printed atoms through its twist, and give the result to the rules."""

from collections.abc import Iterable

from gridrules.base.names import constant
from gridrules.compose.nodes import Layer
from gridrules.compose.twists import MEANT, Twist
from gridrules.kinds.terms import tuple_term
from gridrules.language.bundled import parsed_attachment
from gridrules.language.model import Atom
from gridrules.link.resolver import Resolver
from gridrules.link.scopes import placeholders, rendered
from gridrules.link.sink import Origin, Ref, Sink, positive


def link_twists(resolver: Resolver) -> None:
    for twist in resolver.plan.composition.twists:
        if twist.nodes[0] in resolver.plan.steps:
            _link_numbers(resolver, twist)
            for layer in twist.layers:
                _link_layer(resolver.sink, twist, layer)


def _link_numbers(resolver: Resolver, twist: Twist) -> None:
    def resolve(atom: Atom) -> Ref:
        if atom.signature == MEANT:
            return resolver.meaning(twist.nodes[0], MEANT, 1).at(*atom.args)
        return Ref(twist.predicate(atom.name), atom.args)

    file = parsed_attachment("kinds/twisted-numbers")
    for statement in file.statements:
        body, origin = rendered(statement.body, resolve), Origin(file, statement.line)
        if statement.heads:
            resolver.sink.rule(resolve(statement.heads[0].atom), body, origin)
        else:
            resolver.sink.statement([], body, origin)


def _link_layer(sink: Sink, twist: Twist, layer: Layer) -> None:
    for bridge in layer.kind.offer_bridges():
        names = placeholders(bridge.key + bridge.tail)
        key, tail = names[: bridge.key], names[bridge.key :]
        args = (*key, *map(str, bridge.between), *tail)
        printed, true = Ref(layer.predicate, args), Ref(layer.read_predicate, args)
        if bridge.is_value:
            general = clue_term(layer, key), tuple_term(tail)
            sink.rule(Ref(twist.predicate("entry"), general), positive(printed))
            sink.rule(true, positive(Ref(twist.predicate("stated"), general)))
        else:
            sink.rule(true, positive(printed))


def clue_term(layer: Layer, key: Iterable[int | str]) -> str:
    """How a twist names one clue."""
    return f"({constant(layer.name)},{tuple_term(key)})"
