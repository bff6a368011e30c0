"""Read the `%@ draw` lines of the composed rule files: which glyph stands for each token of each layer."""

from dataclasses import dataclass, field

from gridrules.base.errors import InputError, RuleError, quote, suggestion
from gridrules.base.names import constant
from gridrules.compose.composition import Composition
from gridrules.compose.nodes import ROOT, Merged, Node, Setting, Shared, Sided, Source
from gridrules.kinds.kind import Kind

BOARD = "board"
COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
# Shapes that a number or letter can stand on.
BACKDROPS = ("white-circle", "black-circle", "grey-circle", "ring", "circled", "squared")
ICONS = (
    *("star", "cloud", "tent", "tree", "ship", "lamp", "mine", "crossing", "dot", "cross"),
    *("moon", "sun", "slash", "backslash", *BACKDROPS),
)
_TEXT = ("plain", "corner", "shade", *BACKDROPS)
_NUMBER = (*_TEXT, "down-sum", "across-sum", "signed-circle", "odd-even-circle", "spiral", "path", "areas")
_GLYPHS_BY_KIND = {
    "marks": ("shade", *ICONS),
    "symbols": ("plain", "shade", "arrow", *ICONS),
    "flags": ("plain", "planet"),
    "numbers": _NUMBER,
    "digits": _NUMBER,
    "letters": _TEXT,
    "labels": _TEXT,
    "clusters": ("plain", *BACKDROPS),
    "corners": BACKDROPS,
    "points": ("dot", "ring", "wall"),
    "outside": ("plain", "laser"),
    "regions": ("plain", "boxes"),
    "word": ("plain", "pentominoes"),
    BOARD: ("diagonals",),
}
# These draw a layer as a whole, so no token can have one to itself.
_WHOLE_LAYER = ("spiral", "path", "areas", "boxes", "pentominoes")
_TOKEN_KINDS = ("marks", "symbols", "numbers", "digits", "letters", "labels")


@dataclass(frozen=True)
class Style:
    """`glyph` stands for every token that has none of its own. It is empty where nothing is declared."""

    glyph: str = ""
    tokens: dict[str, str] = field(default_factory=dict)


def declared_styles(composition: Composition) -> dict[str | Setting, Style]:
    """By layer name, by parameter, and for BOARD. The outermost file wins, and a sub-grid's rules have no say."""
    styles: dict[str | Setting, Style] = {}
    for node in composition.nodes:
        own: dict[str | Setting, Style] = {}
        for name, words in ((name, line.words) for line in node.file.header.draws for name in line.layers):
            try:
                kind, targets = _resolve(name, node, composition)
                style = _style(list(words), kind)
            except InputError as error:
                raise RuleError(f"{node.file.path}: %@ draw {name}: {error}") from None
            for target in targets:
                known = own.get(target, Style())
                own[target] = Style(style.glyph or known.glyph, known.tokens | style.tokens)
        if node.context.scope is ROOT:
            styles = own | styles
    return styles


def _resolve(name: str, node: Node, composition: Composition) -> tuple[Kind | None, list[str | Setting]]:
    """The kind of what a file calls `name`, and the layers that this is bound to."""
    below = [node]
    for user in below:
        below += [child.node for child in user.children if child.node not in below]
    declared = [(user, declaration) for user in below for declaration in user.file.declarations]
    # A parameter may have the name of a layer, and then the layer is meant.
    for user, declaration in sorted(declared, key=lambda pair: pair[1].role == "param"):
        source = user.source(declaration)
        if name in declaration.names and isinstance(source, Merged) and len(declaration.names) > 1:
            source = source.parts[declaration.names.index(name)]
        if name in declaration.names or constant(name) == declaration.predicate:
            return declaration.kind, _targets(source, declaration.kind, composition)
    if name in composition.layers:
        return composition.layers[name].kind, [name]
    if name == BOARD:
        return None, [BOARD]
    known = [BOARD, *(known for _, declaration in declared for known in declaration.names)]
    raise InputError("there is no such layer" + suggestion(name, known))


def _targets(source: Source, kind: Kind, composition: Composition) -> list[str | Setting]:
    if isinstance(source, Merged):
        return [target for part in source.parts for target in _targets(part, kind, composition)]
    if isinstance(source, Sided):
        return _targets(source.inner, kind, composition)
    if isinstance(source, Shared) and composition.layers[source.name].kind.name == _kind_name(kind):
        return [source.name]
    return [source] if isinstance(source, Setting) else []


def _kind_name(kind: Kind | None) -> str:
    return BOARD if kind is None else "marks" if kind.name == "cells" else kind.name


def _style(words: list[str], kind: Kind | None) -> Style:
    sort = _kind_name(kind)
    allowed = _GLYPHS_BY_KIND.get(sort, ())
    if not allowed:
        raise InputError(f"a layer of the kind '{sort}' has no choice of glyphs")
    default, tokens = "", {}
    for word in words:
        token, equals, glyph = word.rpartition("=")
        if glyph not in allowed:
            hint = suggestion(glyph, allowed) or f"; known: {', '.join(allowed)}"
            raise InputError(f"unknown glyph {quote(glyph)} for the kind '{sort}'{hint}")
        if not equals:
            if default:
                raise InputError(f"'{default}' and '{glyph}' cannot both stand for the whole layer")
            default = glyph
        elif kind is None or sort not in _TOKEN_KINDS or glyph in _WHOLE_LAYER:
            raise InputError(f"'{glyph}' stands for the whole layer here, so leave out {quote(token + '=')}")
        else:
            known = ("#",) if sort == "marks" else kind.words
            if known and token not in (*known, "?", "x"):
                raise InputError(f"unknown token {quote(token)}" + suggestion(token, known))
            tokens[token] = glyph
    for word in kind.words if kind and sort == "symbols" else ():
        if tokens.get(word, default) == "arrow" and word not in COMPASS:
            raise InputError(f"an arrow needs one of {', '.join(COMPASS)}, but the layer has '{word}'")
    return Style(default, tokens)
