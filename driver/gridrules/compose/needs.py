"""Refuse a binding under which a rule could not keep its sentence, or would forbid nothing."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from gridrules.base.errors import InputError, RuleError, quote, suggestion
from gridrules.compose.nodes import ROOT, Layer, Node, Shared, Source, layers_of
from gridrules.kinds.kind import Kind
from gridrules.language.model import Declaration, LayerLine

_VALUE_SORTS = ("number", "letter", "symbol", "label", "region")


def _has_values(kind: Kind) -> bool:
    return max(kind.shapes) == 2 and kind.shapes[2] in [("cell", sort) for sort in _VALUE_SORTS]


def _has_pairs(kind: Kind) -> bool:
    return kind.shapes.get(2) in (("cell", "cell"), ("cell", "mate"))


# The properties that a layer has by its kind. Any other is what some rule `ensures`.
_BY_KIND: dict[str, tuple[str, Callable[[Kind], bool]]] = {
    "values": ("a value in each cell that it uses", _has_values),
    "pairs": ("pairs of neighbours, as parts and lines have", _has_pairs),
    "derived": ("a predicate that a rule file derives", lambda _: False),
}


def _properties(node: Node, lines: Sequence[LayerLine]) -> Iterator[tuple[Source, str]]:
    """What `%@ requires` or `%@ ensures` lines say, each with the source that it speaks of."""
    known = {name: declaration for declaration in node.file.declarations for name in declaration.names}
    for line in lines:
        for name in (layer.replace("_", "-") for layer in line.layers):
            if name not in known:
                raise RuleError(
                    f"{node.file.place(line.line)}: {quote(name)} is not declared" + suggestion(name, known)
                )
            yield from ((node.source(known[name]), word) for word in line.words)


def _on_blocks(layer: Layer) -> bool:
    return layer.name == "blocks" or any("on-blocks" in str(kind).split() for kind in layer.kinds)


def _mismatch(node: Node, declaration: Declaration, layer: Layer) -> str | None:
    """What the declaration needs, if the layer's atoms fit in form and still cannot mean it."""
    wanted, offered = declaration.kind, layer.kind
    if wanted.name == "relation" and wanted.shapes.keys().isdisjoint(offered.shapes):
        return f"a predicate with {max(wanted.shapes)} argument(s)"
    # A helper, or a user's rule, may well look at blocks.
    if wanted.name == "cells" and node.file.bundled and not node.file.is_helper and _on_blocks(layer):
        return "cells of the board, which blocks are not"
    ours, theirs = set(wanted.words) - {"?"}, set(offered.words) - {"?"}
    if not (ours <= theirs or theirs <= ours):
        return f"the symbols {' '.join(wanted.words)}"
    return None


def _refusal(node: Node, need: str, layer: Layer) -> InputError:
    offered = f"the layer '{layer.name}' of '{layer.rule}' is of the kind '{layer.kind}'"
    return InputError(f"the rule '{node.file.name}' needs {need}, but {offered}")


def check_needs(nodes: Sequence[Node], layers: Mapping[str, Layer]) -> None:
    """Only layers are judged. A rule file answers for a predicate of its own that it passes on."""
    ensured: set[tuple[object, Source, str]] = set()
    for node in nodes:
        # A switched rule stands in a context of its own, and still is part of the instance.
        context = ROOT if node.context.caller is None else node.context
        ensured.update((context, *found) for found in _properties(node, node.file.header.ensures))
    for node in nodes:
        for declaration in node.file.declarations:
            source = node.source(declaration)
            if isinstance(source, Shared) and (declaration.role == "input" or source.name not in declaration.names):
                layer = layers[source.name]
                if need := _mismatch(node, declaration, layer):
                    raise _refusal(node, need, layer)
        for source, word in _properties(node, node.file.header.requires):
            if not layers_of(source) or ensured & {(ROOT, source, word), (node.context, source, word)}:
                continue
            layer = layers[layers_of(source)[0]]
            if word not in _BY_KIND:
                cause = f"needs the layer '{layer.name}' to be {word}, and no rule here ensures that"
                raise InputError(f"the rule '{node.file.name}' {cause}")
            if not _BY_KIND[word][1](layer.kind):
                raise _refusal(node, _BY_KIND[word][0], layer)
