"""Constraints, which in soft mode derive a fault and the cells to blame instead of forbidding."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gridrules.compose.nodes import Node, Unit
from gridrules.language.model import Atom, Literal, variables
from gridrules.link.resolver import Resolver
from gridrules.link.scopes import Resolve, rendered
from gridrules.link.sink import KEY, Origin, Pieces, Ref, tuple_term

FAULT = "_fault"
BLAME = "_blame"
_SIMPLE = re.compile(r"[\w']+")
# Positions off the board say little, so the cells that they speak of are blamed.
_CELLS_OF = {"outside": ("view", ("_",)), "corner": ("around", ())}


@dataclass(frozen=True)
class Fault:
    """One softened constraint. Without a unit it is `given`; a tie says that a layer strays from a rule's choice."""

    unit: Unit | None
    origin: Origin | None
    tie: bool = False


class Constraints:
    def __init__(self, resolver: Resolver) -> None:
        self.resolver, self.sink = resolver, resolver.sink
        self.faults: list[Fault] = []

    def forbid(self, body: Sequence[Pieces], fault: Fault, shown: Sequence[str], scoped: bool = False) -> Ref | None:
        """Add a constraint whose variables `shown` locate it. In soft mode, return its fault atom."""
        if not self.resolver.plan.mode.soft:
            self.sink.statement([], body, fault.origin)
            return None
        head = Ref(FAULT, (str(len(self.faults)), KEY if scoped else "0", tuple_term(shown)))
        self.faults.append(fault)
        self.sink.rule(head, body, fault.origin, keep=True)
        return head

    def written(self, node: Node, body: Sequence[Pieces], literals: Sequence[Literal], origin: Origin) -> None:
        """Add a constraint of a rule file, of which `literals` are the author's own."""
        plan = self.resolver.plan
        if not plan.mode.soft:
            self.sink.statement([], body, origin)
            return
        outer = variables(" ".join(literal.outer for literal in literals))
        scoped = bool(self.resolver.scopes.domain(node.context.scope))
        head = self.forbid(body, Fault(plan.steps[node].owners[0], origin), outer, scoped)
        assert head is not None
        resolve = self.resolver.resolver(node, origin.line)
        for literal in literals:
            for condition in literal.conditions:
                self._blame_counted(head, outer, condition, resolve, origin)
            if literal.positive:
                self._blame_positions(head, node, literal.positive, origin)

    def _blame_counted(
        self, head: Ref, outer: list[str], condition: tuple[Literal, ...], resolve: Resolve, origin: Origin
    ) -> None:
        """Blame what an aggregate ranges over, such as a whole row, or else what it counts."""
        for literal in condition:
            atom, names = literal.positive, set(variables(literal.outer))
            if atom and all(map(_SIMPLE.fullmatch, atom.args)) and names & set(outer) and names - set(outer):
                condition = (literal,)
                break
        inner = [name for name in variables(" ".join(part.outer for part in condition)) if name not in outer]
        if inner:
            self.sink.rule(
                Ref(BLAME, (head.args[0], tuple_term(inner))), [[head], *rendered(condition, resolve)], origin, True
            )

    def _blame_positions(self, head: Ref, node: Node, atom: Atom, origin: Origin) -> None:
        declaration = node.file.declaration(atom.signature)
        sort = declaration.kind.shapes[len(atom.args)][0] if declaration and atom.args else ""
        if sort in _CELLS_OF and variables(atom.args[0]) == [atom.args[0]]:
            name, middle = _CELLS_OF[sort]
            cells = self.resolver.scopes.board(node.context.scope, (name, len(middle) + 2))
            blame = Ref(BLAME, (head.args[0], tuple_term(["Cell__"])))
            self.sink.rule(blame, [[head], [cells.at(atom.args[0], *middle, "Cell__")]], origin, keep=True)
