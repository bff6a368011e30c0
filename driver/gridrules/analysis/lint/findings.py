"""What is wrong or suspect in one rule file, as far as its text shows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from gridrules.base.errors import suggestion
from gridrules.base.names import constant
from gridrules.compose.binding import interfaces, used_file
from gridrules.compose.names import REFINED, SOLVED, board_exports, given_layer
from gridrules.compose.sentences import PARTS
from gridrules.kinds.layer import LayerKind
from gridrules.language.library import Library
from gridrules.language.model import RuleFile, Signature, Statement, Term, Use
from gridrules.language.screening import comments
from gridrules.link.program import FIELD

_FIELD = re.compile(r"\{([A-Za-z][\w-]*)\}")


@dataclass(frozen=True)
class Finding:
    """docs/workbench.md lists the values of `kind`. An error's message names its own place."""

    path: str
    line: int | None
    kind: str
    message: str

    def __str__(self) -> str:
        return self.message if self.line is None else f"{self.path}:{self.line}: {self.message}"


def _names(terms: tuple[Term, ...]) -> Iterator[str]:
    for term in terms:
        yield term.name
        yield from _names(term.args)


def _imported(file: RuleFile, library: Library) -> set[Signature]:
    found = set()
    for use in file.uses:
        renamed = {term.name: term.args[0].name for term in use.args if len(term.args) == 1}
        found |= {(renamed.get(name, name), arity) for name, arity in used_file(library, file, use).exports}
    return found


def undefined_predicates(file: RuleFile, library: Library) -> Iterator[Finding]:
    declared = {(found.predicate, arity) for found in file.declarations for arity in found.kind.shapes}
    known = {*file.defined, *declared, *board_exports(), *_imported(file, library), REFINED, SOLVED}
    told: set[Signature] = set()
    parts: list[Statement | Use] = [*file.statements, *file.uses]
    for part in sorted(parts, key=lambda part: part.line):
        for atom in part.read():
            if atom.signature not in known | told and not given_layer(file, atom.signature):
                told.add(atom.signature)
                others = sorted(f"{name}/{arity}" for name, arity in known if name == atom.name)
                hint = f"; there is {' and '.join(others)}" if others else suggestion(atom.name, (n for n, _ in known))
                message = f"{atom.name}/{len(atom.args)} is not defined{hint}"
                yield Finding(*file.source.locate(part.line), "undefined", message)


def _needed(file: RuleFile) -> set[Signature]:
    """What the constraints, uses, exports and answers depend on."""
    bound = {name for use in file.uses for name in _names(use.args)}
    needed = {*file.exports, *(atom.signature for use in file.uses for atom in use.read())}
    needed |= {("grid", 2) for use in file.uses if use.scope}
    needed |= {signature for signature in file.defined if signature[0] in bound or file.declaration(signature)}
    needed |= {
        (found.predicate, n) for found in file.declarations if found.predicate in bound for n in found.kind.shapes
    }
    size = -1
    while size < len(needed):
        size = len(needed)
        for statement in file.statements:
            heads = {atom.signature for atom in statement.defined()}
            if (
                not heads
                or heads & needed
                or statement.restricts
                or (statement.form == "rule" and file.guesses(statement))
            ):
                needed |= {atom.signature for atom in statement.read()} | heads
    return needed


def _declared_below(file: RuleFile, library: Library, role: str) -> Iterator[str]:
    """The names under which the files that this one uses get a declaration without being told."""
    for use in file.uses:
        child = used_file(library, file, use)
        for found in child.declarations:
            if found.role == "input" and role != "param":
                yield (found.default or found.names[0]).removeprefix("-")
            elif (found.role == "param") == (role == "param"):
                yield from found.names
        yield from _declared_below(child, library, role)


def unused_parts(file: RuleFile, library: Library) -> Iterator[Finding]:
    needed = _needed(file)
    for statement in file.statements:
        for atom in statement.defined():
            if atom.signature not in needed:
                needed.add(atom.signature)
                message = f"{atom.name}/{len(atom.args)} is defined, but no constraint or answer depends on it"
                yield Finding(*file.source.locate(statement.line), "unused", message)
    read = {name for name, _ in needed}
    for found in file.declarations:
        # The driver reads these itself.
        special = found.names == ("blocks",) or (found.names == ("most",) and file.header.twist)
        if found.role in ("answer", "hidden") or found.predicate in read or special:
            continue
        if isinstance(found.kind, LayerKind) and found.kind.is_decoration:
            continue
        below = () if found.role == "input" else set(_declared_below(file, library, found.role))
        for name in (name for name in found.names if name not in below):
            noun = {"clue": "clue layer", "param": "parameter"}.get(found.role, found.role)
            kind = "unread-clue" if found.role == "clue" else "unused"
            yield Finding(*file.source.locate(found.line), kind, f"nothing reads the {noun} '{name}'")


def unknown_fields(file: RuleFile, library: Library) -> Iterator[Finding]:
    """Names in braces that would be printed as they stand."""
    interface = interfaces(library).of(file)
    below = {*(constant(name) for _, name in interface), *(found.predicate for found, _ in interface.values())}
    for line, comment in comments(file.text):
        if comment.startswith("%!"):
            known = set(file.declared)
        elif comment[2:].split()[:1] == ["text"]:
            known = {*file.declared, *below, PARTS.strip("{}")}
        else:
            continue
        for name in _FIELD.findall(comment):
            if name not in known:
                message = f"{{{name}}} is no layer, input or parameter of this rule" + suggestion(name, known)
                yield Finding(*file.source.locate(line), "unknown-field", message)
    styles = {"cell", "vertex", *(name for (_, name), (found, _) in interface.items() if found.role == "clue")}
    for statement in file.statements:
        for name, style in FIELD.findall(statement.text) if statement.form == "reject" else ():
            if style and style not in styles:
                message = f"{{{name}:{style}}}: '{style}' is not `cell`, `vertex` or a clue layer" + suggestion(
                    style, styles
                )
                yield Finding(*file.source.locate(statement.line), "unknown-field", message)


def missing_sentence(file: RuleFile) -> Iterator[Finding]:
    """A genre that only lists rules is described by theirs."""
    restricting = [part for part in file.statements if part.restricts and part.section in ("base", "plain")]
    if not file.header.sentence and (restricting or not file.is_genre):
        line = restricting[0].line if restricting else 1
        yield Finding(file.path, line, "no-sentence", "the rule has no sentence; add a line `%! What it says.`")
