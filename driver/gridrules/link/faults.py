"""Constraints, which in soft mode derive a fault and the cells to blame instead of forbidding."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gridrules.compose.nodes import ROOT, Node, Unit
from gridrules.kinds.terms import tuple_term
from gridrules.language.model import Atom, Literal, Statement, variables
from gridrules.link.resolver import Resolver
from gridrules.link.scopes import rendered
from gridrules.link.sink import KEY, Origin, Pieces, Ref, positive

FAULT = "_fault"
BLAME = "_blame"
# Holds while the unit with this index, among those of the composition, is switched on.
IN_FORCE = "_in_force"
_SIMPLE = re.compile(r"[\w']+")
# Positions off the board say little, so the cells that they speak of are blamed.
_CELLS_OF = {"outside": ("view", ("_",)), "corner": ("around", ())}


@dataclass(frozen=True)
class Fault:
    """One softened constraint. Without a unit it is `given`; a tie says that a layer strays from a rule's choice.

    The values in its atom have the sorts `shape`, or are those of the variables in `witness`.
    """

    unit: Unit | None
    origin: Origin | None
    tie: bool = False
    shape: tuple[str, ...] = ()
    witness: "Witness | None" = None


@dataclass(frozen=True)
class Witness:
    """Variables of a statement, which are global or else local to the condition."""

    node: Node
    statement: Statement
    names: tuple[str, ...]
    condition: tuple[Literal, ...] = ()


@dataclass(frozen=True)
class Blame:
    """Further values that a fault points to. Without a witness, each is a cell."""

    fault: int
    witness: Witness | None = None


class Constraints:
    def __init__(self, resolver: Resolver) -> None:
        self.resolver, self.sink = resolver, resolver.sink
        self.faults: list[Fault] = []
        self.blames: list[Blame] = []
        self._switched: set[Node] = set()

    def in_force(self, node: Node) -> list[Pieces]:
        """The body that holds while any unit that needs this use is switched on."""
        plan, needed = self.resolver.plan, Ref("_needed", (str(node.number),))
        if not plan.mode.switched:
            return []
        if node not in self._switched:
            self._switched.add(node)
            units = list(plan.composition.units.values())
            for owner in dict.fromkeys(plan.steps[node].owners):
                self.sink.rule(needed, positive(Ref(IN_FORCE, (str(units.index(owner)),))))
        return positive(needed)

    def forbid(self, body: Sequence[Pieces], fault: Fault, shown: Sequence[str], scoped: bool = False) -> Ref | None:
        """Add a constraint whose variables `shown` locate it. In soft mode, return its fault atom."""
        if not self.resolver.plan.mode.soft:
            self.sink.statement([], body, fault.origin)
            return None
        head = Ref(FAULT, (str(len(self.faults)), KEY if scoped else "0", tuple_term(shown)))
        self.faults.append(fault)
        self.sink.rule(head, body, fault.origin, keep=True)
        return head

    def written(self, node: Node, statement: Statement, body: Sequence[Pieces]) -> None:
        """Add a constraint of a rule file, or the one that stands for the bounds of its choice."""
        plan, origin = self.resolver.plan, Origin(node.file, statement.line)
        body = [*body, *self.in_force(node)]
        if not plan.mode.soft:
            self.sink.statement([], body, origin)
            return
        witness = Witness(node, statement, _variables_of(statement.body))
        fault = Fault(plan.steps[node].owners[0], origin, witness=witness)
        head = self.forbid(body, fault, witness.names, node.context.scope is not ROOT)
        assert head is not None
        conditions = [condition for literal in statement.body for condition in literal.conditions]
        for condition in [*conditions, *(element.condition for element in statement.heads)]:
            self._blame_counted(head, witness, condition)
        for literal in statement.body:
            if literal.positive:
                self._blame_positions(head, node, literal.positive)

    def _blame(self, head: Ref, names: Sequence[str], body: list[Pieces], witness: Witness | None = None) -> None:
        blame = Ref(BLAME, (str(len(self.blames)), tuple_term(names)))
        self.blames.append(Blame(len(self.faults) - 1, witness))
        self.sink.rule(blame, [[head], *body], self.faults[-1].origin, keep=True)

    def _blame_counted(self, head: Ref, outer: Witness, condition: tuple[Literal, ...]) -> None:
        """Blame what an aggregate ranges over, such as a whole row, or else what it counts."""
        blamed, known = condition, set(outer.names)
        for literal in condition:
            atom, names = literal.positive, set(variables(literal.outer))
            if atom and all(map(_SIMPLE.fullmatch, atom.args)) and names & known and names - known:
                blamed = (literal,)
                break
        if inner := tuple(name for name in _variables_of(blamed) if name not in known):
            body = rendered(blamed, self.resolver.resolver(outer.node, outer.statement.line))
            self._blame(head, inner, body, replace(outer, names=inner, condition=condition))

    def _blame_positions(self, head: Ref, node: Node, atom: Atom) -> None:
        declaration = node.file.declaration(atom.signature)
        sort = declaration.kind.shapes[len(atom.args)][0] if declaration and atom.args else ""
        if sort in _CELLS_OF and variables(atom.args[0]) == [atom.args[0]]:
            name, middle = _CELLS_OF[sort]
            cells = self.resolver.scopes.board(node.context.scope, (name, len(middle) + 2))
            self._blame(head, ["Cell__"], [[cells.at(atom.args[0], *middle, "Cell__")]])


def _variables_of(literals: Sequence[Literal]) -> tuple[str, ...]:
    return tuple(variables(" ".join(literal.outer for literal in literals)))
