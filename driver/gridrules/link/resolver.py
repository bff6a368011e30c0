"""Give every predicate of every use its name in the linked program."""

from collections.abc import Callable
from dataclasses import dataclass

from gridrules.base.errors import RuleError
from gridrules.compose.names import REFINED, SOLVED, board_exports, given_layer, is_known, is_own, undefined
from gridrules.compose.nodes import (
    ROOT,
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
)
from gridrules.compose.plan import GENERATOR_SECTIONS, Plan
from gridrules.kinds.data import Presence
from gridrules.kinds.kind import Kind
from gridrules.kinds.layer import LayerKind
from gridrules.language.model import Atom, Declaration, Signature, Statement
from gridrules.link.scopes import Resolve, Scopes, placeholders
from gridrules.link.sink import Predicate, Ref, Sink, negative, positive

REFINED_FACT = "_refined"
SOLVED_FACT = "_solved"
_NOTHING = Predicate("_nothing")
_NOT_FOR_SOLVING = GENERATOR_SECTIONS | {"picture"}


def given_predicate(sort: str, layer: Layer) -> str:
    return f"_{sort}_{layer.predicate}"


@dataclass(frozen=True)
class Definer:
    """A use with rules for an answer. Its heads go to `copy`, which is the layer itself if it is `direct`."""

    node: Node
    declaration: Declaration
    kind: LayerKind
    copy: Predicate
    direct: bool
    # False where it is bound to a view of another kind, such as marks to the cells that have a digit.
    whole: bool
    # Its rules then only show which atoms the layer could have.
    relaxed: bool = False


class Resolver:
    def __init__(self, plan: Plan, sink: Sink) -> None:
        self.plan, self.sink, self.layers = plan, sink, plan.composition.layers
        self.scopes = Scopes(sink, plan.situation.shape, "blocks" in self.layers, self.resolver)
        self.definers: dict[Source, list[Definer]] = {}
        self.relaxed_definers: dict[Source, list[Definer]] = {}
        self._own: dict[tuple[Node, str], Definer] = {}
        self._known: dict[object, Predicate] = {}
        for node in plan.steps:
            for declaration in node.file.declarations:
                if declaration.role in ("answer", "hidden") and isinstance(declaration.kind, LayerKind):
                    self._add_definer(node, declaration, declaration.kind)

    def answer_layer(self, source: Source) -> Layer | None:
        layer = self.layers[source.name] if isinstance(source, Shared) else None
        return layer if layer and layer.role != "clue" else None

    def is_judged(self, source: Source) -> bool:
        layer = self.answer_layer(source)
        return self.plan.mode.judging and layer is not None and layer.role == "answer"

    def _statements_for(self, node: Node, declaration: Declaration) -> list[Statement]:
        active = (each for each in node.file.statements if each.section in self.plan.steps[node].sections)
        return [each for each in active if any(atom.name == declaration.predicate for atom in each.defined())]

    def _is_free_choice(self, source: Source) -> bool:
        """Whether one choice is all that defines the layer, which a switch then leaves as it is."""
        declared = ((node, found) for node in self.plan.steps for found in node.file.declarations)
        own = [self._statements_for(node, found) for node, found in declared if node.source(found) == source]
        return [statement.form for statements in own for statement in statements] == ["choice"]

    def _add_definer(self, node: Node, declaration: Declaration, kind: LayerKind) -> None:
        step, source = self.plan.steps[node], node.source(declaration)
        if not self._statements_for(node, declaration):
            return
        layer, relaxed = self.answer_layer(source), self.plan.is_relaxed(node)
        others = (self.relaxed_definers if relaxed else self.definers).setdefault(source, [])
        # Clues that are not facts may depend on the layer itself; a copy keeps that out of any positive cycle.
        unconditional = step.fixed and not node.context.guarded and not self.is_judged(source)
        unconditional &= not relaxed and (not self.plan.mode.switched or self._is_free_choice(source))
        whole = layer is not None and layer.kind.is_like(kind)
        direct = whole and layer is not None and layer.scope is node.context.scope and unconditional
        direct &= not any(other.direct for other in others)
        copy = (
            Predicate(layer.predicate, layer.scope) if layer and direct else self.private(node, declaration.predicate)
        )
        others.append(Definer(node, declaration, kind, copy, direct, whole, relaxed))
        self._own[node, declaration.predicate] = others[-1]

    def private(self, node: Node, name: str) -> Predicate:
        return Predicate(f"_use{node.number}_{name}", node.context.scope)

    def definer(self, node: Node, name: str) -> Definer | None:
        return self._own.get((node, name))

    def resolver(self, node: Node, line: int) -> Resolve:
        def resolve(atom: Atom) -> Ref:
            return self.meaning(node, atom.signature, line).at(*atom.args)

        return resolve

    def _once(self, key: object, make: Callable[[], Predicate]) -> Predicate:
        if key not in self._known:
            self._known[key] = make()
        return self._known[key]

    def meaning(self, node: Node, signature: Signature, line: int) -> Predicate:
        try:
            return self._once((node, signature), lambda: self._meaning(node, signature, line))
        except RecursionError:
            raise RuleError(f"{node.file.place(line)}: '{signature[0]}' is bound to itself") from None

    def _meaning(self, node: Node, signature: Signature, line: int) -> Predicate:
        name, arity = signature
        file, scope = node.file, node.context.scope
        if declaration := file.declaration(signature):
            source, own = node.source(declaration), self.definer(node, name)
            if own and self._reads_own_copy(own):
                presence = own.kind.presence if arity not in own.kind.stored else None
                return self._presence(own.copy, presence) if presence else own.copy
            return self.read(source, declaration.kind, arity, node.context)
        offers = {(child.node, known) for child in self.plan.steps[node].children if (known := child.export(signature))}
        if signature in file.defined:
            if offers or signature in board_exports():
                self._refuse_idle_hiding(node, signature, bool(offers))
            return self.private(node, name)
        if len(offers) > 1:
            raise RuleError(f"{file.place(line)}: two uses export {name}/{arity}; rename one, as in `{name}(other)`")
        for child, exported in offers:
            return self.meaning(child, (exported, arity), line)
        if found := given_layer(file, signature):
            layer = self.answer_layer(node.source(found[1]))
            return Predicate(given_predicate(found[0], layer)) if layer and layer.role == "answer" else _NOTHING
        if signature == REFINED:
            return Predicate(REFINED_FACT)
        if signature == SOLVED:
            return Predicate(SOLVED_FACT)
        if signature not in board_exports():
            if is_known(node, signature):
                raise RuleError(f"{file.place(line)}: {name}/{arity} comes from a use in a section that is off here")
            raise undefined(node, signature, line)
        if self.scopes.has(signature):
            return self.scopes.board(scope, signature)
        missing, rule = self.private(node, name), self.plan.steps[node].owners[0].name
        message = f"the rule '{rule}' needs a square board ({file.place(line)} uses {name}/{arity})"
        self.sink.forbidden[missing.at(*placeholders(arity)).signature] = message
        return missing

    def _refuse_idle_hiding(self, node: Node, signature: Signature, exported: bool) -> None:
        """A file's own predicate hides another's in all sections, so it would be empty where its own are off."""
        own = [each for each in node.file.statements if any(atom.signature == signature for atom in each.defined())]
        sections = {statement.section for statement in own}
        if sections.isdisjoint(self.plan.steps[node].sections) and (exported or sections <= _NOT_FOR_SOLVING):
            other = "a use exports" if exported else "the board has"
            cause = f"hides the one that {other}, even while the section `{own[0].section}` is off; rename it"
            raise RuleError(f"{node.file.place(own[0].line)}: this {signature[0]}/{signature[1]} {cause}")

    def _reads_own_copy(self, definer: Definer) -> bool:
        """Where the copy may differ from the layer, a rule speaks of the layer, unless it derives it from itself."""
        node, name = definer.node, definer.declaration.predicate
        may_differ = self.is_judged(node.source(definer.declaration)) or self.plan.mode.switched
        return not definer.relaxed and (not may_differ or node.file.depends(name, name))

    def _presence(self, base: Predicate, presence: Presence) -> Predicate:
        """Where `base` has an entry."""

        def derive() -> Predicate:
            view, names = self.scopes.view(base.scope, base.name), placeholders(presence.source)
            for pick in presence.picks:
                self.sink.rule(view.at(*(names[index] for index in pick)), positive(base.at(*names)))
            return view

        return self._once((base, presence), derive)

    def read(self, source: Source, kind: Kind, arity: int, context: Context, shared: bool = False) -> Predicate:
        """A source as a use sees it. Unless `shared`, that may be an equal copy with a smaller domain."""
        key = source, kind.identity, arity, context, shared
        return self._once(key, lambda: self._read(source, kind, arity, context, shared))

    def _read(self, source: Source, kind: Kind, arity: int, context: Context, shared: bool) -> Predicate:
        scope, names = context.scope, placeholders(arity)
        if isinstance(source, Setting):
            return Predicate(source.predicate)
        if isinstance(source, Shared):
            return self._read_layer(source, arity, context, shared)
        if isinstance(source, Local):
            return self._read_local(source, arity, context)
        if isinstance(source, Complement):
            view, inner = self.scopes.view(scope, "not"), self.read(source.inner, kind, 1, context, shared)
            cell = self.scopes.board(scope, ("cell", 1))
            self.sink.rule(view.at(*names), [[cell.at(*names)], negative(inner.at(*names))])
            return view
        view = self.scopes.view(scope, "merged")
        side = []
        if isinstance(source, Sided):
            side = positive(self.scopes.board(scope, ("outside", 2)).at(names[0], source.side))
        for part in source.parts if isinstance(source, Merged) else [source.inner]:
            inner = self.read(part, kind, arity, context, shared)
            self.sink.rule(view.at(*names), [*self.scopes.domain(scope), [inner.at(*names)], *side])
        return view

    def _read_layer(self, source: Shared, arity: int, context: Context, shared: bool) -> Predicate:
        layer = self.layers[source.name]
        if (presence := layer.kind.presence) and arity == presence.arity and layer.kind.derives_presence:
            return self._presence(self.read(source, layer.kind, presence.source, context, shared), presence)
        if context is not ROOT and not (shared or self.is_judged(source) or self.plan.mode.switched):
            for definer in self.definers.get(source, ()):
                if definer.node.context is context and definer.whole:
                    return definer.copy
        shape = layer.kind.shapes.get(arity, ("any",) * arity)
        return self.scopes.narrow(Predicate(layer.read_predicate, layer.scope), shape, context.scope)

    def _read_local(self, source: Local, arity: int, context: Context) -> Predicate:
        node, kind, filled = source.node, source.kind, len(source.prefix)
        signature = source.name, filled + arity
        if (presence := kind.presence) and arity == presence.arity:
            # A file's own line/2 must not take the board's line/1 for its arity 1.
            unrelated = not is_own(node, signature) and is_own(node, (source.name, filled + presence.source))
            if unrelated or not is_known(node, signature):
                return self._presence(self.read(source, kind, presence.source, context), presence)
        shape = kind.shapes.get(arity, ("any",) * arity)
        return self.scopes.narrow(self.meaning(node, signature, source.line), shape, context.scope, source.prefix)
