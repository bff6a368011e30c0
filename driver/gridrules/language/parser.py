"""Parse a rule file with `clingo.ast`, allowing listed kinds of statement only."""

import re
from dataclasses import replace
from functools import lru_cache

from clingo import SymbolType
from clingo.ast import AST, ASTType, UnaryOperator, parse_string

from gridrules.base.errors import InputError, RuleError, printable, quote, suggestion
from gridrules.kinds.kind import Cells, Relation
from gridrules.language.header import read_header
from gridrules.language.literals import MISPLACED_USE, Pooled, atom_of, bounds_of, literals_of
from gridrules.language.model import (
    ASSUMPTIONS,
    SECTIONS,
    Atom,
    Declaration,
    Element,
    Literal,
    RuleFile,
    Signature,
    Statement,
    Term,
    Use,
)
from gridrules.language.printed import plain_rule
from gridrules.language.screening import screened
from gridrules.language.texts import RuleText


@lru_cache(maxsize=4096)
def parse_rule_file(source: RuleText) -> RuleFile:
    code = screened(source)
    header = read_header(source)
    reader = _Reader(list(header.declarations))
    for node in _syntax_tree(code, source):
        line = node.location.begin.line
        try:
            try:
                reader.read(node, line)
            except Pooled:
                for variant in node.unpool():
                    reader.read(variant, line)
        except InputError as error:
            raise RuleError(f"{source.place(line)}: {error}") from None
        except RecursionError:
            raise RuleError(f"{source.place(line)}: the statement is nested too deeply") from None
    for statement in reader.statements:
        if statement.section == "picture" and statement.form not in ("rule", "draw"):
            raise RuleError(
                f"{source.place(statement.line)}: a picture section only derives; it cannot choose or forbid"
            )
    declarations = tuple(sorted(reader.declarations, key=lambda declaration: declaration.line))
    parts = tuple(reader.statements), tuple(reader.uses), frozenset(reader.exports)
    return RuleFile(source, header, declarations, *parts, reader.assumptions)


def _syntax_tree(code: str, source: RuleText) -> list[AST]:
    nodes: list[AST] = []
    messages: list[str] = []
    try:
        parse_string(code, nodes.append, logger=lambda _, message: messages.append(message))
    except RuntimeError as error:
        found = re.match(r"<string>:(\d+):(\d+)\S* error: (.*)", messages[0] if messages else "")
        if not found:
            raise RuleError(f"{source.path}: {error}") from None
        line, cause = min(int(found[1]), code.rstrip().count("\n") + 1), printable(found[3])
        before = "\n".join([*code.split("\n")[: line - 1], code.split("\n")[line - 1][: int(found[2]) - 1]])
        raise RuleError(f"{source.place(line)}: {_syntax_cause(cause, before)}") from None
    return nodes


def _syntax_cause(cause: str, before: str) -> str:
    """Clingo's words about a token, or plainer ones where the code before it shows what was meant."""
    if "unexpected &" in cause and re.search(r"(?:\bnot|-)\Z", before.rstrip()[-5:]):
        return f"{MISPLACED_USE}, and cannot be negated; `&name(-black).` applies a rule to the other cells"
    if "unexpected &" in cause and before.rstrip().endswith((",", ";", "{", "(", ":", "|")):
        return f"{MISPLACED_USE}; write each use as a statement of its own"
    if re.search(r"unexpected (EOF|<IDENT|:-|&|#)", cause):
        return f"{cause}; is a full stop missing before it?"
    return cause


class _Reader:
    def __init__(self, declarations: list[Declaration]) -> None:
        self.declarations = declarations
        self.statements: list[Statement] = []
        self.uses: list[Use] = []
        self.exports: set[Signature] = set()
        self.assumptions: dict[str, set[str]] = {"lemma": set(), "shortcut": set()}
        self.section = "base"

    def read(self, node: AST, line: int) -> None:
        sort = node.ast_type
        if sort == ASTType.Rule and (plain := plain_rule(str(node))):
            self._normal(*plain, line)
        elif sort == ASTType.Rule:
            self._rule(node.head, literals_of(node.body), line)
        elif sort == ASTType.Program:
            self._section(node.name, [parameter.name for parameter in node.parameters])
        elif sort == ASTType.Defined:
            self._input(node.name, node.arity, line)
        elif sort == ASTType.ShowSignature:
            self.exports |= {(node.name, node.arity)} if node.name else set()
        elif sort == ASTType.Heuristic:
            heads, text = (Element(atom_of(node.atom)),), f"[{node.bias}@{node.priority},{node.modifier}]"
            self.statements.append(Statement("heuristic", line, self.section, heads, literals_of(node.body), text=text))
        else:
            raise InputError("this kind of statement is not allowed; an answer is shown by `%@ answer NAME: KIND`")

    def _section(self, name: str, assumptions: list[str]) -> None:
        if name not in SECTIONS:
            raise InputError(f"unknown section {quote(name)}" + suggestion(name, SECTIONS))
        if assumptions and name not in self.assumptions:
            raise InputError("a section has no parameters, except for the assumptions of a lemma or a shortcut")
        for word in assumptions:
            if word not in ASSUMPTIONS:
                raise InputError(f"unknown assumption {quote(word)}; known: {', '.join(ASSUMPTIONS)}")
        if name in self.assumptions:
            self.assumptions[name].update(assumptions or ASSUMPTIONS)
        self.section = name

    def _input(self, name: str, arity: int, line: int) -> None:
        known = next((declaration for declaration in self.declarations if declaration.predicate == name), None)
        if known is None:
            kind = Cells() if arity == 1 else Relation("relation", [str(arity)])
            self.declarations.append(Declaration("input", (name.replace("_", "-"),), (kind,), name, line))
        elif arity not in known.kind.shapes:
            raise InputError(f"'{name}' is declared on line {known.line}, and has no arity {arity} there")

    def _normal(self, head: Atom | None, body: tuple[Literal, ...], line: int) -> None:
        if head is None:
            self.statements.append(Statement("constraint", line, self.section, body=body))
        else:
            element = _element(head, ())
            heads = (Element(element.atom),)
            self.statements.append(Statement("rule", line, self.section, heads, (*body, *element.condition)))

    def _rule(self, head: AST, body: tuple[Literal, ...], line: int) -> None:
        sort = head.ast_type
        statement = Statement("constraint", line, self.section, body=body)
        if sort == ASTType.TheoryAtom:
            self._directive(head, statement)
        elif sort == ASTType.Aggregate:
            heads = tuple(_element(_head(e.literal), literals_of(e.condition)) for e in head.elements)
            self.statements.append(replace(statement, form="choice", heads=heads, bounds=bounds_of(head)))
        elif sort != ASTType.Literal:
            raise InputError("a head is one atom or a choice { ... }; write this as a choice and a constraint")
        elif head.atom.ast_type == ASTType.BooleanConstant and str(head) == "#false":
            self._normal(None, body, line)
        else:
            self._normal(_head(head), body, line)

    def _directive(self, head: AST, statement: Statement) -> None:
        if head.term.ast_type == ASTType.Pool:
            raise Pooled
        name, args, elements = head.term.name, list(head.term.arguments), list(head.elements)
        if head.guard is not None or len(elements) > 1 or (elements and len(elements[0].terms) != 1):
            raise InputError("a use is written `&name(arguments) { Grid } :- guard.`")
        if name == "draw" and self.section == "picture":
            if len(args) not in (2, 3) or elements:
                raise InputError("a mark is written `&draw(GLYPH, WHERE)` or `&draw(GLYPH, WHERE, VALUE)`")
            self.statements.append(replace(statement, form=name, text=",".join(map(str, args))))
            return
        if name == "dull" and self.section != "setter":
            raise InputError("&dull can only stand in a `setter` section")
        if name in ("reject", "unsure", "dull"):
            if len(args) != 1 or elements or (name == "reject" and not isinstance(_term(args[0]).value, str)):
                raise InputError(f"&{name} takes one " + ("message in double quotes" if name == "reject" else "term"))
            text = _term(args[0]).value if name == "reject" else str(args[0])
            self.statements.append(replace(statement, form=name, text=text))
            return
        use = Use(name.replace("_", "-"), statement.line, self.section, tuple(map(_term, args)), guard=statement.body)
        if elements:
            use = replace(use, scope=str(elements[0].terms[0]), domain=literals_of(elements[0].condition))
        self.uses.append(use)


def _head(literal: AST) -> Atom:
    if literal.sign or literal.atom.ast_type != ASTType.SymbolicAtom:
        raise InputError(f"`{printable(str(literal))}` cannot be a head; write a constraint")
    return atom_of(literal.atom)


def _element(atom: Atom, condition: tuple[Literal, ...]) -> Element:
    # A head can then be repeated in a body and still mean the same atom.
    spread = {index: f"Each__{index}" for index, arg in enumerate(atom.args) if ".." in arg or ";" in arg}
    if spread:
        condition += tuple(Literal((f"{name} = {atom.args[index]}",)) for index, name in spread.items())
        atom = replace(atom, args=tuple(spread.get(index, arg) for index, arg in enumerate(atom.args)))
    return Element(atom, condition)


def _term(node: AST) -> Term:
    sort, text = node.ast_type, str(node)
    if sort == ASTType.UnaryOperation and node.operator_type == UnaryOperator.Minus:
        inner = _term(node.argument)
        if isinstance(inner.value, int):
            return Term("", text, value=-inner.value)
        return replace(inner, text=text, negated=not inner.negated)
    if sort == ASTType.Function:
        args = tuple(map(_term, node.arguments))
        return Term(node.name, text, args) if node.name else Term("", text, value=[a.name or a.value for a in args])
    if sort != ASTType.SymbolicTerm:
        return Term("", text)
    symbol = node.symbol
    if symbol.type == SymbolType.Function:
        if symbol.name in ("true", "false"):
            return Term("", text, value=symbol.name == "true")
        return Term(symbol.name, text, negated=symbol.negative)
    if symbol.type == SymbolType.Number:
        return Term("", text, value=symbol.number)
    return Term("", text, value=symbol.string if symbol.type == SymbolType.String else None)
