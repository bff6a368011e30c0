"""A statement or a use as flat lists of its terms, with the local variables of its conditions told apart."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gridrules.language.model import Atom, Literal, Signature, Statement, Use, variables
from gridrules.language.terms import Operation, Tree, Variable, read_terms

Condition = tuple[Literal, ...]


class Argument(NamedTuple):
    """`binds` is the scope whose variables get their values here, and None in a head or under `not`."""

    signature: Signature
    position: int
    tree: Tree
    binds: int | None = None


class Comparison(NamedTuple):
    left: Tree
    operator: str
    right: Tree
    binds: int | None


class Clause:
    """`loose` are the terms that stand in no atom and no comparison."""

    def __init__(self, part: Statement | Use) -> None:
        self.heads: list[Argument] = []
        self.reads: list[Argument] = []
        self.comparisons: list[Comparison] = []
        self.loose: list[Tree] = []
        self._scopes: dict[Condition, int] = {(): 0}
        self._anonymous = 0
        body = part.body if isinstance(part, Statement) else (*part.domain, *part.guard)
        self._globals = set(variables(" ".join(literal.outer for literal in body)))
        for literal in body:
            self._literal(literal, 0, 0)
        if isinstance(part, Statement):
            self._head(part)
        elif part.scope:
            self._globals.update(variables(part.scope))
            self.reads += self._arguments(Atom("grid", (part.scope, "_")), 0, 0)

    def variable(self, name: str, condition: Condition = ()) -> Variable:
        return self._variable(name, self._scopes.get(condition, 0))

    def trees(self) -> Iterator[Tree]:
        yield from (argument.tree for argument in (*self.heads, *self.reads))
        yield from (side for each in self.comparisons for side in (each.left, each.right))
        yield from self.loose

    def _variable(self, name: str, scope: int) -> Variable:
        if name == "_":
            self._anonymous += 1
            return Variable(f"_{self._anonymous}", scope)
        return Variable(name, 0 if name in self._globals else scope)

    def _read(self, text: str, scope: int) -> tuple[list[Tree], list[str]]:
        return read_terms(text, lambda name: self._variable(name, scope))

    def _tree(self, text: str, scope: int) -> Tree:
        return self._read(text, scope)[0][0]

    def _arguments(self, atom: Atom, scope: int, binds: int | None) -> list[Argument]:
        return [Argument(atom.signature, index, self._tree(text, scope), binds) for index, text in enumerate(atom.args)]

    def _head(self, statement: Statement) -> None:
        for element in statement.heads:
            arguments = self._arguments(element.atom, self._condition(element.condition), None)
            (self.reads if statement.form == "heuristic" else self.heads).extend(arguments)
        self._guards(statement.bounds, Operation((), "#count"), None)

    def _condition(self, condition: Condition) -> int:
        if condition not in self._scopes:
            scope = self._scopes[condition] = len(self._scopes)
            for literal in condition:
                self._literal(literal, scope, scope)
        return self._scopes[condition]

    def _literal(self, literal: Literal, scope: int, binds: int | None) -> None:
        first = literal.pieces[0]
        negated = isinstance(first, str) and first.startswith("not ")
        if literal.consequent:
            self._literal(literal.consequent, self._condition(literal.conditions[0]), None)
        elif literal.aggregate:
            weights: list[Tree] = []
            for condition, terms in zip(literal.conditions, literal.aggregate.terms, strict=True):
                inner = self._condition(condition)
                trees = [self._tree(text, inner) for text in terms]
                weights += trees[:1]
                self.loose += trees[1:]
            total = Operation(tuple(weights), literal.aggregate.function)
            self._guards(literal.aggregate.bounds, total, None if negated else binds)
        elif literal.atoms:
            self.reads += self._arguments(literal.atoms[0], scope, None if negated else binds)
        else:
            trees, operators = self._read(str(first).removeprefix("not ").removeprefix("not "), scope)
            for left, operator, right in zip(trees, operators, trees[1:], strict=False):
                self.comparisons.append(Comparison(left, operator, right, None if negated else binds))

    def _guards(self, bounds: tuple[str, str], total: Operation, binds: int | None) -> None:
        if bounds[0]:
            text, operator = bounds[0].rstrip().rsplit(" ", 1)
            self.comparisons.append(Comparison(self._tree(text, 0), operator, total, binds))
        if bounds[1]:
            operator, text = bounds[1].lstrip().split(" ", 1)
            self.comparisons.append(Comparison(total, operator, self._tree(text, 0), binds))


@lru_cache(maxsize=8192)
def clause_of(part: Statement | Use) -> Clause:
    return Clause(part)
