"""What the `%@ draw` lines of a composition say."""

from dataclasses import dataclass, field
from functools import lru_cache

from gridrules.base.errors import InputError, RuleError, quote, suggestion
from gridrules.base.names import constant, is_name
from gridrules.board.sites import COMPASS
from gridrules.compose.composition import Composition
from gridrules.compose.nodes import ROOT, Merged, Node, Setting, Shared, Sided, Source
from gridrules.kinds.data import EMPTY, MARK, UNTOLD
from gridrules.kinds.kind import Cells, Kind
from gridrules.kinds.layer import LayerKind
from gridrules.language.glyphs import Glyph, Glyphs, bundled_glyphs
from gridrules.language.model import LayerLine, RuleFile
from gridrules.link.pictures import LayerRule

BOARD = "board"
Target = str | Setting


@dataclass(frozen=True)
class Choice:
    """`glyph` stands for every token that has none of its own. `file` is the path of the file that says so."""

    glyph: Glyph | None = None
    tokens: dict[str, Glyph] = field(default_factory=dict)
    file: str = ""


@dataclass
class Styles:
    """`board` are the glyphs of the board, and `rules` those of the glyphs that draw a layer as a whole."""

    choices: dict[Target, Choice] = field(default_factory=dict)
    board: list[Glyph] = field(default_factory=list)
    rules: tuple[LayerRule, ...] = ()
    # Whether drawing runs any rule file's logic.
    has_logic: bool = False


def _below(node: Node) -> list[Node]:
    below = [node]
    for user in below:
        below += [child.node for child in user.children if child.node not in below]
    return below


@lru_cache(maxsize=256)
def glyphs_of(node: Node, composition: Composition) -> Glyphs:
    """A rule knows its own glyphs, those of the rules that it uses, and those of the other rules in its file."""
    beside = (other for other in composition.nodes if other.file.path == node.file.path)
    files = dict.fromkeys(each.file for each in (*_below(node), *beside))
    return Glyphs(((file.source, file.header) for file in files), bundled_glyphs())


@lru_cache(maxsize=64)
def declared_styles(composition: Composition) -> Styles:
    """The outermost file wins, and a sub-grid's rules have no say. Raises RuleError for any wrong line."""
    styles = Styles()
    for node in composition.nodes:
        if node.file.header.draws or node.file.header.glyphs or "picture" in node.file.sections:
            own, board = _choices(node, composition)
            if node.context.scope is ROOT:
                styles.choices = own | styles.choices
                styles.board += board
    rules = [LayerRule(glyph.rule, None) for glyph in styles.board if glyph.rule]
    for target, choice in styles.choices.items():
        if choice.glyph and choice.glyph.rule and not (isinstance(target, Setting) and target.fixed):
            rules.append(LayerRule(choice.glyph.rule, target if isinstance(target, Setting) else Shared(target)))
            styles.board += [
                bundled_glyphs().get(word) for line in choice.glyph.rule.header.draws for word in line.words
            ]
    styles.rules = tuple(dict.fromkeys(rules))
    styles.has_logic = bool(rules) or any("picture" in node.file.sections for node in composition.nodes)
    return styles


def _choices(node: Node, composition: Composition) -> tuple[dict[Target, Choice], list[Glyph]]:
    file, glyphs = node.file, glyphs_of(node, composition)
    _check_glyphs(file, glyphs)
    own: dict[Target, Choice] = {}
    board: list[Glyph] = []
    for line, name in [(each, name) for each in file.header.draws for name in each.layers]:
        try:
            kind, targets = _resolve(name, node, composition)
            if kind is None:
                board += [_fitting(glyphs.get(word), None) for word in line.words]
                continue
            choice = _choice(line, kind, glyphs)
        except InputError as error:
            raise RuleError(f"{file.place(line.line)}: %@ draw {name}: {error}") from None
        for target in targets:
            known = own.get(target, Choice())
            own[target] = Choice(choice.glyph or known.glyph, known.tokens | choice.tokens, file.path)
    return own, board


def _check_glyphs(file: RuleFile, glyphs: Glyphs) -> None:
    for line in file.header.glyphs:
        for name in line.layers:
            if not is_name(name.replace("_", "-")):
                raise RuleError(f"{file.place(line.line)}: write a glyph's name in small letters, not as {quote(name)}")
            glyphs.get(name)
    for statement in file.statements:
        name = statement.text.partition(",")[0]
        if statement.form == "draw" and is_name(name.replace("_", "-")):
            try:
                glyphs.get(name)
            except InputError as error:
                raise RuleError(f"{file.place(statement.line)}: &draw: {error}") from None


def _resolve(name: str, node: Node, composition: Composition) -> tuple[Kind | None, list[Target]]:
    """The kind of what a file calls `name`, and the layers that this is bound to. The board has no kind."""
    declared = [(user, declaration) for user in _below(node) for declaration in user.file.declarations]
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
        return None, []
    known = [BOARD, *(known for _, declaration in declared for known in declaration.names)]
    raise InputError("there is no such layer" + suggestion(name, known))


def _targets(source: Source, kind: Kind, composition: Composition) -> list[Target]:
    """A layer that is only seen as one of this kind keeps its own look."""
    if isinstance(source, Merged):
        return [target for part in source.parts for target in _targets(part, kind, composition)]
    if isinstance(source, Sided):
        return _targets(source.inner, kind, composition)
    if isinstance(source, Shared):
        bound = composition.layers[source.name].kind
        alike = bound.shapes == kind.shapes if isinstance(kind, Cells) else bound.is_like(kind)
        same_role = not isinstance(kind, LayerKind) or kind.answer == bound.answer or kind.name == bound.name
        return [source.name] if alike and same_role else []
    return [source] if isinstance(source, Setting) else []


def _fitting(glyph: Glyph, kind: Kind | None) -> Glyph:
    if glyph.rule and bool(glyph.rule.declarations) == (kind is None):
        raise InputError(
            f"'{glyph.name}' draws {'a layer, not the board' if kind is None else 'the board, not a layer'}"
        )
    if kind is not None and glyph.rule and 2 not in kind.shapes:
        raise InputError(f"'{glyph.name}' needs values, which the kind '{kind.name}' does not have")
    return glyph


def _choice(line: LayerLine, kind: Kind, glyphs: Glyphs) -> Choice:
    default: Glyph | None = None
    tokens = {}
    for word in line.words:
        token, equals, name = word.rpartition("=")
        glyph = _fitting(glyphs.get(name), kind)
        if not equals:
            if default:
                raise InputError(f"'{default.name}' and '{name}' cannot both stand for the whole layer")
            default = glyph
        elif glyph.rule or not isinstance(kind, LayerKind | Cells):
            raise InputError(f"'{name}' stands for the whole layer here, so leave out {quote(token + '=')}")
        else:
            known = (MARK,) if isinstance(kind, Cells) or kind.value.binary else kind.words
            if known and token not in (UNTOLD, EMPTY) and not set(token.split(",")) <= set(known) | _numbers(token):
                raise InputError(f"unknown token {quote(token)}" + suggestion(token, known))
            tokens[token] = glyph
    for word in kind.words:
        chosen = tokens.get(word, default)
        if chosen and chosen.name == "arrow" and word not in COMPASS:
            raise InputError(f"an arrow needs one of {', '.join(COMPASS)}, but the layer has '{word}'")
    return Choice(default, tokens)


def _numbers(token: str) -> set[str]:
    """The number in a token of several parts."""
    return {part for part in token.split(",") if "," in token and (part.isdigit() or part == UNTOLD)}
