"""Turn clingo's AST of atoms, literals and aggregates into text with holes. Terms stay text."""

from collections.abc import Iterable
from dataclasses import replace

from clingo.ast import AST, ASTType

from gridrules.base.errors import InputError
from gridrules.language.model import Aggregate, Atom, Literal
from gridrules.language.printed import plain_literal

_SIGNS = ("", "not ", "not not ")
_COMPARISONS = (">", "<", "<=", ">=", "!=", "=")
_FUNCTIONS = ("#count", "#sum", "#sum+", "#min", "#max")
MISPLACED_USE = "a use (&name) can only stand as the head of a statement"


class Pooled(Exception):
    """The statement has an atom like p(1;2) and must be unpooled first."""


def atom_of(symbolic: AST, negated: bool = False) -> Atom:
    term = symbolic.symbol
    sort = term.ast_type
    if sort == ASTType.Function:
        return Atom(term.name, tuple(map(str, term.arguments)), negated)
    if sort == ASTType.Pool:
        raise Pooled
    raise InputError(f"classical negation, as in {term}, is not allowed; use `not`")


def bounds_of(aggregate: AST) -> tuple[str, str]:
    left, right = aggregate.left_guard, aggregate.right_guard
    return (
        "" if left is None else f"{left.term} {_COMPARISONS[left.comparison]} ",
        "" if right is None else f" {_COMPARISONS[right.comparison]} {right.term}",
    )


def joined(literals: Iterable[Literal], separator: str) -> list[str | Atom]:
    pieces: list[str | Atom] = []
    for literal in literals:
        pieces += (separator, *literal.pieces)
    return pieces[1:]


def literals_of(nodes: Iterable[AST], negated: bool = False) -> tuple[Literal, ...]:
    return tuple(_literal(node, negated) for node in nodes)


def _conditional(head: Iterable[str | Atom], condition: tuple[Literal, ...]) -> Literal:
    pieces = (*head, " : ", *joined(condition, ", ")) if condition else tuple(head)
    return Literal(pieces, "", (condition,))


def _literal(node: AST, negated: bool) -> Literal:
    if plain := plain_literal(str(node), negated):
        return plain
    if node.ast_type == ASTType.ConditionalLiteral:
        condition = literals_of(node.condition, negated) or (Literal(("#true",)),)
        consequent = _literal(node.literal, negated)
        return replace(_conditional(consequent.pieces, condition), consequent=consequent)
    inner, sign = node.atom, _SIGNS[node.sign]
    sort = inner.ast_type
    negated = negated or bool(sign)
    if sort == ASTType.SymbolicAtom:
        atom = atom_of(inner, negated)
        return Literal((sign, atom) if sign else (atom,), " ".join(atom.args))
    if sort == ASTType.BodyAggregate:
        function, elements, terms = _FUNCTIONS[inner.function], [], []
        opening = function + " { "
        for element in inner.elements:
            terms.append(tuple(map(str, element.terms)))
            elements.append(_conditional([",".join(terms[-1])], literals_of(element.condition, negated)))
    elif sort == ASTType.Aggregate:
        function, opening, elements, terms = "#count", "{ ", [], []
        for element in inner.elements:
            terms.append(())
            counted, condition = _literal(element.literal, negated), literals_of(element.condition, negated)
            elements.append(Literal(_conditional(counted.pieces, condition).pieces, "", ((*condition, counted),)))
    elif sort == ASTType.TheoryAtom:
        raise InputError(MISPLACED_USE)
    else:
        text = str(node)
        return Literal((text,), text)
    left, right = bounds_of(inner)
    conditions = tuple(element.conditions[0] for element in elements)
    pieces = (sign + left + opening, *joined(elements, "; "), " }" + right)
    return Literal(pieces, left + right, conditions, Aggregate(function, tuple(terms), (left, right)))
