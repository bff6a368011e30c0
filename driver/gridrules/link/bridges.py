"""Statements that tie a layer to a file of encodings/ which is added to a linked program as it stands."""

from collections.abc import Iterable

from gridrules.compose.nodes import Layer
from gridrules.kinds.data import Bridge
from gridrules.kinds.offers import Fact
from gridrules.kinds.terms import string_term, tuple_term
from gridrules.link.scopes import placeholders
from gridrules.link.sink import Ref, Sink, positive


def _atoms(layer: Layer, bridge: Bridge) -> tuple[Ref, Ref]:
    """The layer's own atom, and the file's."""
    names = placeholders(bridge.key + bridge.tail)
    key, tail = names[: bridge.key], names[bridge.key :]
    own = Ref(layer.predicate, (*key, *map(str, bridge.between), *tail))
    return own, Ref(bridge.predicate, (string_term(layer.name), tuple_term(key), tuple_term(tail)))


def _rules(pairs: Iterable[tuple[Ref, Ref]]) -> list[str]:
    sink = Sink()
    for head, body in pairs:
        sink.rule(head, positive(body))
    return [line.text for line in sink.lines]


def seen_through(layer: Layer, bridges: Iterable[Bridge]) -> list[str]:
    """The file reads the layer."""
    return _rules(_atoms(layer, bridge)[::-1] for bridge in bridges)


def stated_through(layer: Layer, bridges: Iterable[Bridge]) -> list[str]:
    """The file chooses the layer."""
    return _rules(_atoms(layer, bridge) for bridge in bridges)


def presence_rules(layer: Layer) -> list[str]:
    """Where a layer that is not facts has an entry."""
    if (presence := layer.kind.presence) is None:
        return []
    names = placeholders(presence.source)
    picked = (tuple(names[index] for index in pick) for pick in presence.picks)
    return _rules((Ref(layer.predicate, key), Ref(layer.predicate, names)) for key in picked)


def bridged_facts(layer: Layer, facts: Iterable[Fact]) -> str:
    name = string_term(layer.name)
    return " ".join(f"{Ref(predicate, (name, *map(str, args)))}." for predicate, args in facts)


def chosen_within(layer: Layer, bridges: Iterable[Bridge]) -> list[str]:
    """The layer is a free choice among the atoms that the file allows, as `_may_clue` for `_clue`."""
    sink = Sink()
    for bridge in bridges:
        own, allowed = _atoms(layer, bridge._replace(predicate=f"_may{bridge.predicate}"))
        sink.statement(["{ ", own, " }"], positive(allowed))
    return [line.text for line in sink.lines]
