"""Terms as trees, for the analyses that look inside them. Linking never does."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

_TOKEN = re.compile(r""""(?:[^"\\]|\\.)*"|#?[\w']+|\*\*|\.\.|[<>!]=|\S""")
_VARIABLE = re.compile(r"_*[A-Z]|_$")
_BINARY = frozenset({"+", "-", "*", "/", "\\", "**", "&", "?", "^", ".."})
COMPARISONS = frozenset({"=", "!=", "<", "<=", ">", ">="})
POOL = ";"


class Variable(NamedTuple):
    """`scope` is 0 for a global variable, and else numbers the condition that it is local to."""

    name: str
    scope: int = 0


class Function(NamedTuple):
    """A constant or a string has no arguments, and a tuple has no name."""

    name: str
    args: tuple["Tree", ...] = ()


class Operation(NamedTuple):
    """Arithmetic, an interval, a pool, or an aggregate such as `#sum` over the weights of its elements."""

    operands: tuple["Tree", ...]
    operator: str


Tree = int | Variable | Function | Operation


def subterms(tree: Tree) -> Iterator[Tree]:
    yield tree
    if isinstance(tree, Function | Operation):
        for part in tree.args if isinstance(tree, Function) else tree.operands:
            yield from subterms(part)


def alternatives(tree: Tree) -> list[Tree]:
    if isinstance(tree, Operation) and tree.operator == POOL:
        return [each for operand in tree.operands for each in alternatives(operand)]
    return [tree]


def read_terms(text: str, variable: Callable[[str], Variable]) -> tuple[list[Tree], list[str]]:
    """A term, or a chain of comparisons, as clingo prints it: the terms, and the operators between them."""
    reader = _Reader(text, variable)
    terms, operators = [reader.term()], []
    while reader.next in COMPARISONS:
        operators.append(reader.take())
        terms.append(reader.term())
    return terms, operators


class _Reader:
    """Clingo prints every operation in brackets, so there is no precedence to know."""

    def __init__(self, text: str, variable: Callable[[str], Variable]) -> None:
        self.tokens: list[str] = _TOKEN.findall(text)[::-1]
        self.variable = variable

    @property
    def next(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def take(self) -> str:
        return self.tokens.pop() if self.tokens else ""

    def term(self) -> Tree:
        tree = self._operand()
        while self.next in _BINARY:
            operator = self.take()
            tree = Operation((tree, self._operand()), operator)
        return tree

    def _operand(self) -> Tree:
        token = self.take()
        if token.isdigit():
            return int(token)
        if token in ("-", "~"):
            inner = self._operand()
            return -inner if token == "-" and isinstance(inner, int) else Operation((inner,), token)
        if token == "|":
            return Operation((self._bracketed("", "|"),), "|")
        if token == "(":
            return self._bracketed("", ")")
        if _VARIABLE.match(token):
            return self.variable(token)
        if self.next == "(":
            self.take()
            return self._bracketed(token, ")")
        return Function(token)

    def _bracketed(self, name: str, closing: str) -> Tree:
        pool: list[Tree] = []
        while True:
            args, is_tuple = [], False
            while self.next not in (POOL, ")", ""):
                args.append(self.term())
                if self.next != ",":
                    break
                self.take()
                is_tuple = True
            pool.append(Function(name, tuple(args)) if name or is_tuple or not args else args[0])
            if self.take() in (closing, ""):
                return pool[0] if len(pool) == 1 else Operation(tuple(pool), POOL)
