"""Count how often a statement is ground: once for each instance, and for each element of its aggregates."""

from collections.abc import Sequence

from gridrules.kinds.terms import tuple_term
from gridrules.language.model import Statement, variables
from gridrules.link.scopes import Resolve, rendered
from gridrules.link.sink import KEY, Origin, Pieces, Ref, Sink

SIZE = "_size"


def measure(sink: Sink, statement: Statement, body: Sequence[Pieces], resolve: Resolve, origin: Origin) -> None:
    outer = variables(" ".join(literal.outer for literal in statement.body))
    if any(isinstance(piece, Ref) and KEY in piece.args for part in body for piece in part):
        outer.append(KEY)
    if statement.form == "rule":
        outer = list(dict.fromkeys([*outer, *variables(" ".join(statement.heads[0].atom.args))]))
    name = f"{SIZE}{len(sink.lines)}"
    instance = Ref(name, ("0", tuple_term(outer)))
    sink.rule(instance, body, origin, keep=True)
    conditions = [condition for literal in statement.body for condition in literal.conditions]
    conditions += [head.condition for head in statement.heads if head.condition]
    for index, condition in enumerate(conditions, 1):
        inner = variables(" ".join(literal.outer for literal in condition))
        element = Ref(name, (str(index), tuple_term(dict.fromkeys([*outer, *inner]))))
        sink.rule(element, [[instance], *rendered(condition, resolve)], origin, keep=True)
