"""Make every rule that chooses a layer hold. Choices alone would compose by union, so each gets a copy, tied to it."""

from gridrules.compose.nodes import ROOT, Context, Layer, Node, Shared
from gridrules.link.faults import Constraints, Fault
from gridrules.link.resolver import Definer, Resolver, given_predicate
from gridrules.link.scopes import placeholders
from gridrules.link.sink import KEY, Origin, Predicate, Ref, negative, positive


def tie_layers(resolver: Resolver, constraints: Constraints) -> None:
    abandoned = {Shared(name) for name in resolver.plan.abandoned()}
    for source in resolver.definers | resolver.relaxed_definers:
        definers = resolver.definers.get(source, [])
        for definer in definers:
            if not definer.direct:
                _tie(resolver, constraints, definer)
        layer = resolver.answer_layer(source)
        whole = [definer for definer in [*definers, *resolver.relaxed_definers.get(source, ())] if definer.whole]
        if layer and whole and source not in abandoned and not any(definer.direct for definer in whole):
            _free(resolver, constraints, layer, whole, resolver.is_judged(source))
    for name in sorted(resolver.plan.situation.given):
        if Shared(name) not in abandoned:
            _given(constraints, resolver.layers[name])


def tied_nodes(resolver: Resolver) -> list[Node]:
    """The uses whose choice is a constraint too, since another rule has its say in the same layer."""
    tied = []
    for source, definers in resolver.definers.items():
        if len(definers) > 1 or resolver.answer_layer(source) is None:
            tied += [definer.node for definer in definers]
    return tied


def _fault(resolver: Resolver, definer: Definer, arity: int) -> Fault:
    origin = Origin(definer.node.file, definer.declaration.line)
    return Fault(resolver.plan.steps[definer.node].owners[0], origin, tie=True, shape=definer.kind.shapes[arity])


def _tie(resolver: Resolver, constraints: Constraints, definer: Definer) -> None:
    context, source = definer.node.context, definer.node.source(definer.declaration)
    guard = [
        *resolver.scopes.domain(context.scope),
        *resolver.scopes.guard(context),
        *constraints.in_force(definer.node),
    ]
    for arity in definer.kind.stored:
        names = placeholders(arity)
        copy, layer = definer.copy.at(*names), resolver.read(source, definer.kind, arity, context, True).at(*names)
        for holds, fails in ((copy, layer), (layer, copy)):
            body = [*guard, [holds], negative(fails)]
            constraints.forbid(body, _fault(resolver, definer, arity), names, context.scope is not ROOT)


def _free(resolver: Resolver, constraints: Constraints, layer: Layer, definers: list[Definer], judged: bool) -> None:
    """Let the layer take any atom of a copy, and only atoms that a rule in force has chosen or a relaxed one could."""
    everywhere = [d for d in definers if d.node.context.scope is layer.scope and not d.node.context.guarded]
    loose = [definer for definer in definers if definer.relaxed or resolver.plan.mode.switched]
    always = [definer for definer in everywhere if definer not in loose]
    # Otherwise a tie decides, or else every atom on offer is allowed.
    checked = not always and len(everywhere) < len(definers)
    shared, held = Predicate(layer.predicate, layer.scope), Predicate(f"_held_{layer.predicate}", layer.scope)
    for arity in definers[0].kind.stored:
        names = placeholders(arity)
        for definer in always[:1] or definers:
            context = definer.node.context
            key = _inner_key(context.scope, layer.scope)
            copy = definer.copy.at(*names, key=key)
            if not judged:
                resolver.sink.statement(["#external ", shared.at(*names)], positive(copy), tail=" [free]")
            if checked:
                guard = [[_rekeyed(part[0], key)] for part in resolver.scopes.guard(context)]
                chosen = _possible(resolver, copy) if definer in loose else copy
                resolver.sink.rule(held.at(*names), [[chosen], *guard])
        if checked:
            body = [[shared.at(*names)], negative(held.at(*names))]
            constraints.forbid(body, _fault(resolver, definers[0], arity), names, layer.scope is not ROOT)


def _possible(resolver: Resolver, copy: Ref) -> Ref:
    """An atom that may hold wherever the copy's atom is ground, whatever the copy's rules make of it."""
    possible = copy._replace(name=f"_possible{copy.name}")
    resolver.sink.statement(["#external ", possible], positive(copy), tail=" [free]")
    return possible


def _inner_key(scope: Context, outer: Context) -> str:
    """A pattern for the keys of `scope` in which KEY is the key of the sub-grid `outer` around it."""
    if scope is outer or outer is ROOT:
        return KEY
    return f"({_inner_key(scope.parent.scope, outer)},Inner__{scope.number})"


def _rekeyed(guard: str | Ref, key: str) -> str | Ref:
    return guard._replace(args=(key,)) if isinstance(guard, Ref) and guard.args == (KEY,) else guard


def _given(constraints: Constraints, layer: Layer) -> None:
    kind = layer.kind
    demanded, barred, closed = (Predicate(given_predicate(sort, layer)) for sort in ("given", "barred", "closed"))
    for arity in kind.stored:
        names = placeholders(arity)
        atom, fault = Ref(layer.predicate, names), Fault(None, None, shape=kind.shapes[arity])
        constraints.forbid([[demanded.at(*names)], negative(atom)], fault, names)
        picks = kind.presence.picks if kind.presence else ()
        for forbidden in dict.fromkeys([names, *(tuple(names[index] for index in pick) for pick in picks)]):
            constraints.forbid(positive(barred.at(*forbidden), atom), fault, names)
        if not kind.is_simple:
            key = closed.at(*map(str, kind.key(names)))
            constraints.forbid([[key], [atom], negative(demanded.at(*names))], fault, names)
