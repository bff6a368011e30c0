"""Sub-grids: each gets a board of its own, and narrowed views of whatever it reads from outside."""

from collections.abc import Callable, Iterable
from functools import cache

from gridrules.board.capabilities import unmet
from gridrules.compose.nodes import ROOT, Context, Node
from gridrules.language.bundled import board_files
from gridrules.language.model import Atom, Literal, RuleFile, Signature, Statement
from gridrules.link.sink import KEY, Origin, Pieces, Predicate, Ref, Sink, positive

AREA = "_area"
BOX = "_box"
CHOSEN = "_chosen"
# The board predicate that an argument of each type must satisfy to lie in a sub-grid.
_INSIDE = {"cell": "area", "mate": "area", "opposite": "area", "corner": "corner", "post": "post", "outside": "outside"}

Resolve = Callable[[Atom], Ref]


def placeholders(count: int) -> tuple[str, ...]:
    return tuple(f"V__{index}" for index in range(count))


def rendered(literals: Iterable[Literal], resolve: Resolve) -> list[Pieces]:
    return [[piece if isinstance(piece, str) else resolve(piece) for piece in part.pieces] for part in literals]


@cache
def _board_rules(shape: str) -> dict[Signature, list[tuple[RuleFile, Statement]]]:
    rules: dict[Signature, list[tuple[RuleFile, Statement]]] = {}
    for file in board_files():
        if file.header.board in (None, shape) and not unmet(file.header.needs, shape):
            for statement in file.statements:
                rules.setdefault(statement.heads[0].atom.signature, []).append((file, statement))
    return rules


class Scopes:
    """`resolver` gives the meaning of atoms in a calling node."""

    def __init__(self, sink: Sink, shape: str, blocks: bool, resolver: Callable[[Node, int], Resolve]) -> None:
        self.sink, self.shape, self.blocks, self.resolver = sink, shape, blocks, resolver
        self._done: set[object] = set()
        self._views = 0

    def _first_time(self, *what: object) -> bool:
        fresh = what not in self._done
        self._done.add(what)
        return fresh

    def view(self, scope: Context, hint: str) -> Predicate:
        self._views += 1
        return Predicate(f"_view{self._views}_{hint.strip('_')}", scope)

    def key(self, scope: Context) -> str:
        """The sub-grid's key, in the variables of the use that opens it."""
        assert scope.use is not None
        return scope.use.scope if scope.parent.scope is ROOT else f"({KEY},{scope.use.scope})"

    def domain(self, scope: Context, key: str = KEY) -> list[Pieces]:
        """The body that makes a rule hold once in each sub-grid."""
        if scope.caller is None or scope.use is None:
            return []
        grids = Predicate(f"_grids{scope.number}", scope)
        if self._first_time(grids):
            use, outer, own = scope.use, scope.parent.scope, self.key(scope)
            origin, resolve = Origin(scope.caller.file, use.line), self.resolver(scope.caller, use.line)
            member = resolve(Atom("grid", (use.scope, "Cell__")))
            inside = positive(member, self.board(outer, ("area", 1)).at("Cell__"))
            self.sink.rule(grids.at(key=own), [*inside, *rendered(use.domain, resolve)], origin)
            area = Predicate(f"{AREA}{scope.number}", scope)
            self.sink.rule(area.at("Cell__", key=own), [[grids.at(key=own)], *inside], origin)
        return positive(grids.at(key=key))

    def guard(self, context: Context) -> list[Pieces]:
        """The body that switches a choice or a constraint off with its use."""
        if not context.guarded:
            return []
        if context.caller is None or context.use is None:
            return positive(Ref(CHOSEN, (str(context.switch),)))
        guard = Predicate(f"_guard{context.number}", context.scope)
        if self._first_time(guard):
            use = context.use
            key = self.key(context) if use.scope else KEY
            own = rendered(use.guard, self.resolver(context.caller, use.line))
            body = [*self.domain(context.scope, key), *self.guard(context.parent), *own]
            self.sink.rule(guard.at(key=key), body, Origin(context.caller.file, use.line))
        return positive(guard.at())

    def has(self, signature: Signature) -> bool:
        return signature == ("area", 1) or signature in _board_rules(self.shape)

    def board(self, scope: Context, signature: Signature) -> Predicate:
        """A board predicate, linked on first use."""
        name, suffix = signature[0], "" if scope is ROOT else scope.number
        if signature == ("area", 1):
            self.domain(scope)
            return Predicate(f"{AREA}{suffix}", scope)
        if signature == ("box", 4) and scope is ROOT:
            return Predicate(BOX)
        if signature == ("blocked", 1):
            return Predicate("blocks" if self.blocks else "_no_blocks")
        predicate = Predicate(f"_board{suffix}_{name}", scope)
        if self._first_time(predicate, signature):
            if not self.has(signature):
                self.sink.forbidden[predicate.at(*placeholders(signature[1])).signature] = "this needs a square board"

            def resolve(atom: Atom) -> Ref:
                return self.board(scope, atom.signature).at(*atom.args)

            for file, statement in _board_rules(self.shape).get(signature, ()):
                body = [*self.domain(scope), *rendered(statement.body, resolve)]
                self.sink.rule(resolve(statement.heads[0].atom), body, Origin(file, statement.line))
        return predicate

    def narrow(
        self, wide: Predicate, shape: tuple[str, ...], scope: Context, prefix: tuple[str, ...] = ()
    ) -> Predicate:
        """The part of a predicate that lies in the sub-grid, without its first arguments `prefix`."""
        names = placeholders(len(shape))
        placed = [(name, _INSIDE[sort]) for name, sort in zip(names, shape, strict=True) if sort in _INSIDE]
        if not prefix and (wide.scope is scope or (wide.scope is ROOT and not placed)):
            return wide
        view = self.view(scope, wide.name)
        if wide.scope is scope:
            self.sink.rule(view.at(*names), positive(wide.at(*prefix, *names)))
            return view
        if wide.scope is not scope.parent.scope:
            wide, prefix = self.narrow(wide, shape, scope.parent.scope, prefix), ()
        key = self.key(scope)
        tests = [(test, (name, "_") if test == "outside" else (name,)) for name, test in placed]
        inside = positive(*(self.board(scope, (test, len(args))).at(*args, key=key) for test, args in tests))
        self.sink.rule(view.at(*names, key=key), [*self.domain(scope, key), [wide.at(*prefix, *names)], *inside])
        return view
