"""What a predicate's name means inside one file, and the error where it means nothing."""

from collections.abc import Iterator
from functools import cache

from gridrules.base.errors import RuleError, suggestion
from gridrules.compose.nodes import Complement, Local, Merged, Node, Sided, Source
from gridrules.kinds.layer import LayerKind
from gridrules.language.bundled import board_files
from gridrules.language.model import Declaration, RuleFile, Signature, Statement

REFINED = ("refined", 1)
SOLVED = ("solved", 0)


@cache
def board_exports() -> frozenset[Signature]:
    return frozenset(signature for file in board_files() for signature in file.exports)


def given_layer(file: RuleFile, signature: Signature) -> tuple[str, Declaration] | None:
    """`given_p` and `barred_p` hold the atoms of the answer p that `given` demands and forbids."""
    sort, _, name = signature[0].partition("_")
    declaration = file.declaration((name, signature[1])) if sort in ("given", "barred") else None
    return (sort, declaration) if declaration and declaration.role != "clue" else None


def is_own(node: Node, signature: Signature) -> bool:
    """Whether the file defines or declares the predicate, or has it from one of its uses."""
    exported = any(child.export(signature) for child in node.children)
    return signature in node.file.defined or node.file.declaration(signature) is not None or exported


def is_known(node: Node, signature: Signature) -> bool:
    special = signature == REFINED or given_layer(node.file, signature) is not None
    special |= signature == SOLVED and "picture" in node.file.sections
    return special or signature in board_exports() or is_own(node, signature)


def undefined(node: Node, signature: Signature, line: int) -> RuleError:
    file = node.file
    known = {*file.defined, *board_exports()}
    known |= {(found.predicate, arity) for found in file.declarations for arity in found.kind.shapes}
    known |= {(c.renamed.get(name, name), arity) for c in node.children for name, arity in c.node.file.exports}
    others = sorted(f"{name}/{arity}" for name, arity in known if name == signature[0])
    hint = f"; there is {' and '.join(others)}" if others else suggestion(signature[0], (name for name, _ in known))
    cause = f"{signature[0]}/{signature[1]} is not defined by any rule, declaration or board predicate"
    return RuleError(f"{file.place(line)}: {cause}{hint}")


def _locals(source: Source) -> Iterator[Local]:
    if isinstance(source, Local):
        yield source
    elif isinstance(source, Complement | Sided):
        yield from _locals(source.inner)
    elif isinstance(source, Merged):
        for part in source.parts:
            yield from _locals(part)


def check_names(node: Node) -> None:
    """Refuse undefined predicates and misplaced heads in every section, whether or not a command links it."""
    file = node.file
    for statement in file.statements:
        for atom in statement.read():
            misplaced = atom.signature == SOLVED and statement.section != "picture" and not is_own(node, SOLVED)
            if misplaced or not is_known(node, atom.signature):
                raise undefined(node, atom.signature, statement.line)
        for atom in statement.defined():
            _check_head(file, statement, atom.signature)
    for use in file.uses:
        signatures = [atom.signature for atom in use.read()]
        if use.scope:
            signatures.append(("grid", 2))
        for signature in signatures:
            if not is_known(node, signature):
                raise undefined(node, signature, use.line)
    for source in node.sources.values():
        for local in _locals(source):
            signatures = [(local.name, len(local.prefix) + arity) for arity in local.kind.shapes]
            if not any(is_known(local.node, signature) for signature in signatures):
                raise undefined(local.node, signatures[-1], local.line)
    for signature in sorted(file.exports):
        if not is_known(node, signature):
            raise undefined(node, signature, file.text[: file.text.find(f"#show {signature[0]}")].count("\n") + 1)


def _check_head(file: RuleFile, statement: Statement, signature: Signature) -> None:
    name, arity = signature
    declaration = file.declared.get(name)
    if declaration is None or (declaration.role == "clue" and statement.section == "setter"):
        return
    place = file.place(statement.line)
    if declaration.role in ("answer", "hidden") and isinstance(declaration.kind, LayerKind):
        if arity not in declaration.kind.stored:
            wanted = " and ".join(f"{name}/{stored}" for stored in declaration.kind.stored)
            raise RuleError(f"{place}: an answer of the kind '{declaration.kind.name}' is defined as {wanted}")
    elif arity in declaration.kind.shapes:
        role = {"clue": "a clue", "param": "a parameter", "input": "an input"}[declaration.role]
        raise RuleError(f"{place}: {name}/{arity} is {role} (line {declaration.line}), so no rule can derive it")
