"""Which rules ask nothing of a solution, because every one of their demands starts from a clue that is absent."""

from collections.abc import Collection, Iterable

from gridrules.compose.nodes import Complement, Local, Node, Source, layers_of
from gridrules.language.model import Literal, Signature, Statement

_DEFINITION = ("base", "plain")


class Idleness:
    """`absent` are the clue layers without entries. When in doubt, a rule is not idle."""

    def __init__(self, absent: Collection[str]) -> None:
        self.absent = absent
        self._empty: dict[tuple[Node, Signature], bool] = {}

    def is_idle(self, node: Node) -> bool:
        demands = (each for each in node.file.statements if each.section in _DEFINITION and _demands(node, each))
        children = (child.node for child in node.children if child.use.section in _DEFINITION)
        return all(self._never_applies(node, each) for each in demands) and all(map(self.is_idle, children))

    def _never_applies(self, node: Node, statement: Statement) -> bool:
        if self._fails(node, statement.body):
            return True
        is_free_choice = statement.form == "choice" and not statement.restricts
        return is_free_choice and all(self._fails(node, head.condition) for head in statement.heads)

    def _fails(self, node: Node, body: Iterable[Literal]) -> bool:
        atoms = (literal.positive for literal in body)
        return any(atom and not atom.negated and self._is_empty(node, atom.signature) for atom in atoms)

    def _is_empty(self, node: Node, signature: Signature) -> bool:
        if (node, signature) not in self._empty:
            # A predicate that depends on itself is taken to have atoms.
            self._empty[node, signature] = False
            self._empty[node, signature] = self._has_no_atom(node, signature)
        return self._empty[node, signature]

    def _has_no_atom(self, node: Node, signature: Signature) -> bool:
        if declaration := node.file.declaration(signature):
            return self._source_is_empty(node.source(declaration), signature[1])
        exports = [(child.node, name) for child in node.children if (name := child.export(signature))]
        statements = [each for each in node.file.statements if signature in (atom.signature for atom in each.defined())]
        return (
            bool(exports or statements)
            and all(self._is_empty(child, (name, signature[1])) for child, name in exports)
            and all(self._never_applies(node, each) for each in statements if each.section in _DEFINITION)
        )

    def _source_is_empty(self, source: Source, arity: int) -> bool:
        if isinstance(source, Local):
            return self._is_empty(source.node, (source.name, len(source.prefix) + arity))
        layers = layers_of(source)
        return bool(layers) and not isinstance(source, Complement) and all(name in self.absent for name in layers)


def _demands(node: Node, statement: Statement) -> bool:
    """Whether it forbids something, or puts something into an answer."""
    declared = any(node.file.declaration(atom.signature) for atom in statement.defined())
    return statement.restricts or declared or (statement.form == "rule" and node.file.guesses(statement))
