"""Compose a genre and its added rules into one tree of uses, and gather the layers and parameters of them all."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import cast

from gridrules.base.errors import InputError, RuleError, located, suggestion
from gridrules.base.limits import MAX_USES
from gridrules.base.names import constant
from gridrules.compose.binding import (
    Bindings,
    Environment,
    Request,
    UseBinder,
    bind_request,
    inputs_of,
    interfaces,
    key_of,
    layer_source,
    used_file,
)
from gridrules.compose.names import check_names
from gridrules.compose.needs import check_needs
from gridrules.compose.nodes import (
    ROOT,
    Child,
    Complement,
    Context,
    Layer,
    Local,
    Merged,
    Node,
    Setting,
    Shared,
    Sided,
    Source,
    Unit,
    layers_of,
)
from gridrules.compose.twists import PRINTED_DIGITS, Twist, TwistRequest, provided_settings, twist_layer, twisted_names
from gridrules.kinds.kind import Kind
from gridrules.kinds.layer import LayerKind
from gridrules.kinds.params import NumberParam, Param
from gridrules.language.library import Library
from gridrules.language.model import NO_LAYER, Declaration, RuleFile, Use


@dataclass(eq=False)
class Composition:
    """`roots` holds the genre, if there is one, and then each entry of `rules`."""

    genre: RuleFile | None = None
    roots: list[Node] = field(default_factory=list)
    nodes: list[Node] = field(default_factory=list)
    layers: dict[str, Layer] = field(default_factory=dict)
    settings: list[Setting] = field(default_factory=list)
    units: dict[Node, Unit] = field(default_factory=dict)
    twists: list[Twist] = field(default_factory=list)

    @property
    def twist_nodes(self) -> list[Node]:
        return [node for twist in self.twists for node in twist.nodes]

    @property
    def printed_givens(self) -> dict[str, str]:
        """The clue layer that holds what is given of each twisted answer."""
        return {answer: clues for twist in self.twists for answer, clues in twist.givens.items()}

    def with_role(self, role: str) -> dict[str, Layer]:
        return {name: layer for name, layer in self.layers.items() if layer.role == role}

    @property
    def shape(self) -> str:
        """The default board: square, hex or none."""
        return self.roots[0].file.header.board or "square"

    @property
    def title(self) -> str:
        names = [f"'{root.file.name}'" for root in self.roots]
        return " + ".join(names if len(names) <= 4 else [*names[:4], "..."])

    def is_repeated(self, unit: Unit) -> bool:
        """Whether an entry of `rules` says again what the genre or another entry says."""
        opened = (each.node for each in self.units.values() if each.opened)
        is_used = any(child.node is unit.node for node in opened for child in node.children)
        listings = self.roots.count(unit.node)
        return listings > 1 or (listings == 1 and is_used)


@lru_cache(maxsize=256)
def compose(
    library: Library,
    genre: str | None,
    requests: tuple[Request, ...],
    switched: bool = False,
    twists: tuple[TwistRequest, ...] = (),
) -> Composition:
    """With `switched`, each entry of `rules` holds only while its atom `_chosen(Index)` does."""
    builder = _Builder(library)
    if genre is not None:
        builder.result.genre = file = library.get(genre, what="genre")
        builder.root(file, Bindings({}), ROOT, None)
    for index, request in enumerate(requests):
        with located(f"rules: entry {index + 1}"):
            file = library.get(request.name)
            bindings = bind_request(request, file, builder.interfaces.of(file))
            builder.root(file, bindings, builder.context(switch=index) if switched else ROOT, index)
    for index, twist in enumerate(twists):
        with located(f"twists: entry {index + 1}"):
            builder.twist(twist, len(requests) + index)
    builder.finish()
    return builder.result


def unchecked(library: Library, file: RuleFile) -> Composition:
    """The tree below one file, though nothing may bind its inputs or choose its layers."""
    builder = _Builder(library)
    builder.root(file, Bindings({}), ROOT, None)
    return builder.result


def _only_derives(file: RuleFile) -> bool:
    """No switch bears on such a file. Switched rules share it, so the solver sees that they speak of one thing."""
    plain = all(statement.form == "rule" and not file.guesses(statement) for statement in file.statements)
    return plain and not file.uses and all(declaration.role == "input" for declaration in file.declarations)


def _with_uses(node: Node) -> set[Node]:
    return {node}.union(*(_with_uses(child.node) for child in node.children))


def _zero_is_blank(layer: Layer, excludes_zero: dict[Node, bool]) -> bool:
    """One rule can bar 0 from an answer. But it cannot wipe out a clue that means something to a rule beside it."""
    strict = {node for node, excludes in excludes_zero.items() if excludes}
    if layer.role != "clue" or not strict:
        return bool(strict)
    below = set[Node]().union(*map(_with_uses, strict))
    return all(node in below or strict & _with_uses(node) for node in excludes_zero)


class _Builder:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.interfaces = interfaces(library)
        self.result = Composition()
        self.known: dict[object, Node] = {}
        self.contexts = 0
        # What an optional input reads while it is unbound: a parameter without a value.
        self.nothing = Setting("_absent", "_absent", [NumberParam("number")], None, False, "", fixed=True)
        self.entry: int | None = None
        # Declarations bound to something other than their own layer, judged once all layers are known.
        self.rebound: list[tuple[Node, Declaration, Kind, Source, str]] = []
        # Inputs that a use leaves to their default layer.
        self.unbound: list[tuple[Node, Use, Declaration, Source]] = []
        # For each layer, whether each use that declares it rules out 0.
        self.excludes_zero: dict[str, dict[Node, bool]] = {}

    def context(self, caller: Node | None = None, use: Use | None = None, switch: int | None = None) -> Context:
        self.contexts += 1
        return Context(self.contexts, caller, use, switch)

    def root(self, file: RuleFile, bindings: Bindings, context: Context, entry: int | None) -> None:
        self.entry = entry
        node = self._node(file, bindings, context, file.name)
        self.result.roots.append(node)
        self._add_units(node, file.is_genre or entry is None)

    def twist(self, request: TwistRequest, entry: int) -> None:
        self.entry = entry
        self._claim_renamed()
        file, layers = self.library.get(request.name, what="twist"), self.result.layers
        twist, nodes = Twist(request, len(self.result.twists)), []
        for name in twisted_names(request, layers):
            if layers[name].role == "answer":
                twist.givens[name] = f"printed-{name}"
                bindings = Bindings({("layer", "printed"): Shared(twist.givens[name])}, {"digits": Shared(name)})
                nodes.append(self._node(Library().get(PRINTED_DIGITS), bindings, ROOT, file.name))
                self._claim_renamed()
            twist.layers.append(layers[twist.givens.get(name, name)])
            twist_layer(twist.layers[-1], file)
        provided = provided_settings(twist, file)
        self.result.settings += provided.values()
        twist.nodes = [self._node(file, Bindings({}, dict(provided)), ROOT, file.name), *nodes]
        for node in twist.nodes:
            self._add_units(node, False)
        self.result.twists.append(twist)

    def _add_units(self, node: Node, opened: bool) -> None:
        self.result.units.setdefault(node, Unit(node, opened, self.entry))
        for child in node.children if opened else ():
            if not child.node.file.is_helper and child.node not in self.result.units:
                self._add_units(child.node, child.node.file.is_genre)

    def _node(self, file: RuleFile, bindings: Bindings, context: Context, top: str) -> Node:
        interface, environment = self.interfaces.of(file), dict(bindings.inherited)
        inputs = {
            found.predicate: bindings.inputs.get(found.predicate) or self._unbound(found, environment)
            for found in inputs_of(file)
        }
        bound = tuple(environment.get(key, self.entry if key[0] == "param" else None) for key in interface)
        identity = file, context, bound, tuple(inputs.values())
        if identity in self.known:
            return self.known[identity]
        if len(self.known) >= MAX_USES:
            raise RuleError(f"{file.path}: the rules have more than the limit of {MAX_USES} uses")
        clues = {key[1]: layer_source(key[1], environment) for key, (d, _) in interface.items() if d.role == "clue"}
        node = self.known[identity] = Node(len(self.known), file, context, clues, inputs)
        self.result.nodes.append(node)
        for declaration in file.declarations:
            self._declare(node, declaration, environment, top)
        for use in file.uses:
            child = used_file(self.library, file, use)
            try:
                binding = UseBinder(node, use, child, self.interfaces.of(child), self.result.settings).bind(environment)
            except InputError as error:
                raise RuleError(f"{file.place(use.line)}: {error}") from None
            if use.scope or use.guard:
                inner = self.context(node, use)
            else:
                inner = ROOT if context.switch is not None and _only_derives(child) else context
            node.children.append(Child(use, self._node(child, binding, inner, top), binding.renamed))
            for declaration in inputs_of(child):
                if declaration.predicate not in binding.inputs:
                    self.unbound.append((node, use, declaration, node.children[-1].node.source(declaration)))
        return node

    def _unbound(self, declaration: Declaration, environment: Environment) -> Source:
        if declaration.default != NO_LAYER:
            return layer_source(declaration.default or declaration.names[0], environment)
        if self.nothing not in self.result.settings:
            self.result.settings.append(self.nothing)
        return self.nothing

    def _declare(self, node: Node, declaration: Declaration, environment: Environment, top: str) -> None:
        if declaration.role == "input":
            self.rebound.append((node, declaration, declaration.kind, node.source(declaration), top))
            return
        sources = []
        for name, kind in zip(declaration.names, declaration.kinds, strict=True):
            key = key_of(declaration, name)
            if declaration.role == "hidden":
                hidden = f"_hidden{node.number}_{constant(name)}"
                self.result.layers[hidden] = Layer(
                    name, "hidden", [cast(LayerKind, kind)], hidden, top, node.context.scope
                )
                environment[key] = Shared(hidden)
            elif key in environment:
                self.rebound.append((node, declaration, kind, environment[key], top))
            elif declaration.role == "param":
                environment[key] = self._setting(node, declaration)
            else:
                self._claim(name, declaration.role, kind, top)
                is_strict = node.context is ROOT and isinstance(kind, LayerKind) and kind.excludes_zero
                self.excludes_zero.setdefault(name, {})[node] = is_strict
            sources.append(environment.get(key, Shared(name)))
        node.sources[declaration.predicate] = sources[0] if len(sources) == 1 else Merged(tuple(sources))

    def _setting(self, node: Node, declaration: Declaration) -> Setting:
        name, settings = declaration.names[0], self.result.settings
        predicate = f"_param{len(settings)}_{constant(name)}"
        details = declaration.default, declaration.required, node.file.name, self.entry
        settings.append(Setting(name, predicate, [cast(Param, declaration.kind)], *details))
        return settings[-1]

    def _claim(self, name: str, role: str, kind: Kind, top: str) -> None:
        layer = self.result.layers.setdefault(name, Layer(name, role, [], constant(name), top))
        if layer.kinds and (
            (layer.role, layer.kind.identity) != (role, kind.identity)
            or (role == "answer" and set(layer.kind.words) != set(kind.words))
        ):
            raise InputError(
                f"the layer '{name}' is {_sort(layer.role, layer.kind)} in '{layer.rule}' "
                f"but {_sort(role, kind)} in '{top}'"
            )
        if (
            isinstance(kind, LayerKind)
            and not layer.true_kinds
            and all(str(kind) != str(known) for known in layer.kinds)
        ):
            layer.kinds.append(kind)

    def _claim_renamed(self) -> None:
        layers = self.result.layers
        for _, declaration, kind, source, top in self.rebound:
            if isinstance(source, Shared) and declaration.role in ("clue", "answer"):
                layer = layers.get(source.name)
                if layer is None or (layer.role, layer.kind.identity) == (declaration.role, kind.identity):
                    self._claim(source.name, declaration.role, kind, top)

    def finish(self) -> None:
        self._claim_renamed()
        layers = self.result.layers
        self._check_unbound_inputs()
        for node, _, kind, source, top in self.rebound:
            self._check(node, kind, source, top)
        for node in self.result.nodes:
            check_names(node)
        self._check_answers()
        check_needs(self.result.nodes, layers)
        for name, uses in self.excludes_zero.items():
            layers[name].zero_is_blank = _zero_is_blank(layers[name], uses)

    def _check_unbound_inputs(self) -> None:
        for caller, use, declaration, source in self.unbound:
            for layer in layers_of(source):
                if layer not in self.result.layers and not caller.file.bundled:
                    name = declaration.predicate
                    raise RuleError(
                        f"{caller.file.place(use.line)}: the input '{name}' of '{use.name}' is not bound, so it reads "
                        f"the layer '{layer}', but nothing in {self.result.title} chooses such a layer; "
                        f"add `{name}(PREDICATE)` to the use"
                    )

    def _check(self, node: Node, kind: Kind, source: Source, top: str) -> None:
        rule = f"the rule '{top}'" if top == node.file.name else f"the rule '{node.file.name}' (used by '{top}')"
        if isinstance(source, Complement):
            if list(kind.shapes.values()) != [("cell",)]:
                raise InputError(f"{rule} needs {kind.name}, and a complement is just a set of cells")
            self._check(node, kind, source.inner, top)
        elif isinstance(source, Sided | Merged):
            for part in [source.inner] if isinstance(source, Sided) else source.parts:
                self._check(node, kind, part, top)
        elif isinstance(source, Setting) and isinstance(kind, Param) and kind.is_like(source.kinds[0]):
            source.kinds.append(kind)
        elif isinstance(source, Setting):
            # A bare `#defined p/1.` may stand for a number as well as for cells.
            if not set(kind.shapes) <= set(source.kinds[0].shapes) or isinstance(kind, Param):
                offered = f"the parameter '{source.name}' of '{source.rule}' is a {source.kinds[0].name}"
                raise InputError(f"{rule} needs {kind.name}, but {offered}")
        elif not isinstance(source, Local):
            layer = self.result.layers.get(source.name)
            if layer is None:
                known = suggestion(source.name, self.result.with_role("answer"))
                missing = f"nothing in {self.result.title} chooses such a layer"
                raise InputError(f"{rule} is bound to the layer '{source.name}', but {missing}{known}")
            if not kind.accepts(layer.kind):
                offered = f"the layer '{layer.name}' of '{layer.rule}' is {_sort(layer.role, layer.kind)}"
                raise InputError(f"{rule} needs {kind.name}, but {offered}")

    def _check_answers(self) -> None:
        chosen = {
            (node.source(declaration), declaration.kind.identity)
            for node in self.result.nodes
            for declaration in node.file.declarations
            if any((declaration.predicate, arity) in node.file.defined for arity in declaration.kind.shapes)
        }
        for key, layer in self.result.layers.items():
            if layer.role != "clue" and (Shared(key), layer.kind.identity) not in chosen:
                cause = f"no rule in {self.result.title} chooses or derives it"
                raise InputError(f"'{layer.rule}' needs the answer layer '{layer.name}', but {cause}")
        if not self.result.with_role("answer"):
            raise InputError(f"{self.result.title} has no answer; declare one, such as `%@ answer black: marks`")


def _sort(role: str, kind: Kind) -> str:
    return f"{'a clue' if role == 'clue' else 'an answer'} of the kind '{kind}'"
