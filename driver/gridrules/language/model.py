"""A parsed rule file. Statements are text with holes where predicates stand, so that linking needs no AST pass."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from gridrules.base.json_text import Json
from gridrules.kinds.kind import Kind
from gridrules.language.texts import RuleText

Signature = tuple[str, int]
SECTIONS = (
    "base",
    "redundant",
    "plain",
    "shortcut",
    "lemma",
    "lazy",
    "reduction",
    "setter",
    "draft",
    "layout",
    "picture",
)
# What a lemma can assume: a square board, a flat one, no blocks or sub-grid, and clues that are facts.
ASSUMPTIONS = ("square", "planar", "whole", "facts")
# The default of an input of cells that may stay unbound.
NO_LAYER = "null"

_VARIABLE = re.compile(r""""(?:[^"\\]|\\.)*"|(?<![\w'])(_*[A-Z][\w']*)""")


def variables(text: str) -> list[str]:
    return list(dict.fromkeys(name for name in _VARIABLE.findall(text) if name))


@dataclass(frozen=True, slots=True)
class Atom:
    name: str
    args: tuple[str, ...]
    negated: bool = False

    @property
    def signature(self) -> Signature:
        return self.name, len(self.args)


@dataclass(frozen=True, slots=True)
class Aggregate:
    """`terms` has the tuple of each element."""

    function: str
    terms: tuple[tuple[str, ...], ...]
    bounds: tuple[str, str]


@dataclass(frozen=True, slots=True)
class Literal:
    """One member of a body. `outer` is the text whose variables are global.

    `conditions` are those of an aggregate's elements, or the one under which `consequent` has to hold.
    """

    pieces: tuple[str | Atom, ...]
    outer: str = ""
    conditions: tuple[tuple["Literal", ...], ...] = ()
    aggregate: Aggregate | None = None
    consequent: "Literal | None" = None

    @property
    def atoms(self) -> list[Atom]:
        return [piece for piece in self.pieces if isinstance(piece, Atom)]

    @property
    def positive(self) -> Atom | None:
        return self.pieces[0] if len(self.pieces) == 1 and isinstance(self.pieces[0], Atom) else None


@dataclass(frozen=True, slots=True)
class Element:
    atom: Atom
    condition: tuple[Literal, ...] = ()


@dataclass(frozen=True, slots=True)
class Statement:
    """`form` is rule, choice, constraint, heuristic, reject, unsure, dull or draw; `text` is what only it has."""

    form: str
    line: int
    section: str
    heads: tuple[Element, ...] = ()
    body: tuple[Literal, ...] = ()
    bounds: tuple[str, str] = ("", "")
    text: str = ""

    @property
    def restricts(self) -> bool:
        return self.form == "constraint" or any(self.bounds)

    def defined(self) -> list[Atom]:
        return [] if self.form == "heuristic" else [element.atom for element in self.heads]

    def read(self) -> Iterator[Atom]:
        if self.form == "heuristic":
            yield self.heads[0].atom
        for literal in (*self.body, *(literal for element in self.heads for literal in element.condition)):
            yield from literal.atoms


@dataclass(frozen=True, slots=True)
class Term:
    """An argument of a use: a name with arguments, or the constant `value` when there is no name."""

    name: str
    text: str
    args: tuple["Term", ...] = ()
    negated: bool = False
    value: Json = None


@dataclass(frozen=True, eq=False)
class Use:
    """`&name(args) { scope : domain } :- guard.`"""

    name: str
    line: int
    section: str
    args: tuple[Term, ...] = ()
    scope: str = ""
    domain: tuple[Literal, ...] = ()
    guard: tuple[Literal, ...] = ()

    def read(self) -> list[Atom]:
        return [atom for literal in (*self.domain, *self.guard) for atom in literal.atoms]


@dataclass(frozen=True, eq=False)
class Declaration:
    """Several `names` share one predicate. An input's `default` is a layer; a parameter's is its value."""

    role: str
    names: tuple[str, ...]
    kinds: tuple[Kind, ...]
    predicate: str
    line: int
    default: Json = None
    required: bool = False

    @property
    def kind(self) -> Kind:
        return self.kinds[0]


@dataclass(frozen=True)
class LayerLine:
    """`%@ WORD LAYERS: WORDS`. Whoever reads the words reports a mistake in them, so that it stops no other command."""

    layers: tuple[str, ...]
    words: tuple[str, ...]
    line: int


@dataclass(frozen=True)
class KeyLine:
    kind: str
    layers: tuple[str, ...]
    line: int


@dataclass(frozen=True)
class Header:
    """What the `%!` and `%@` lines say. Only a genre has a `title`."""

    sentence: str = ""
    paragraph: str = ""
    declarations: tuple[Declaration, ...] = ()
    title: str | None = None
    other_names: tuple[str, ...] = ()
    helper: bool = False
    # What a twist prints in place of numbers: `numbers` or `letters`; with `single`, only where a clue has one.
    twist: tuple[str, ...] = ()
    # Clue layers whose numbers can exceed what a twist tries unasked.
    unbounded: tuple[str, ...] = ()
    retired: bool = False
    board: str | None = None
    needs: tuple[str, ...] = ()
    size: tuple[int, int] | None = None
    solver: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    readings: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    key: KeyLine | None = None
    draws: tuple[LayerLine, ...] = ()
    glyphs: tuple[LayerLine, ...] = ()
    captions: tuple[LayerLine, ...] = ()
    hints: tuple[LayerLine, ...] = ()
    requires: tuple[LayerLine, ...] = ()
    ensures: tuple[LayerLine, ...] = ()


@dataclass(frozen=True, eq=False)
class RuleFile:
    """One rule or genre. `assumptions` are what its sections `lemma` and `shortcut` rest on."""

    source: RuleText
    header: Header
    declarations: tuple[Declaration, ...]
    statements: tuple[Statement, ...]
    uses: tuple[Use, ...]
    exports: frozenset[Signature]
    assumptions: dict[str, set[str]]

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def path(self) -> str:
        return self.source.path

    @property
    def text(self) -> str:
        return self.source.text

    @property
    def bundled(self) -> bool:
        return self.source.bundled

    @property
    def is_genre(self) -> bool:
        return self.header.title is not None

    @property
    def is_helper(self) -> bool:
        return self.header.helper

    @cached_property
    def declared(self) -> dict[str, Declaration]:
        return {declaration.predicate: declaration for declaration in self.declarations}

    def declaration(self, signature: Signature) -> Declaration | None:
        found = self.declared.get(signature[0])
        return found if found and signature[1] in found.kind.shapes else None

    @cached_property
    def defined(self) -> frozenset[Signature]:
        return frozenset(atom.signature for statement in self.statements for atom in statement.defined())

    @cached_property
    def sections(self) -> frozenset[str]:
        return frozenset([*(statement.section for statement in self.statements), *(use.section for use in self.uses)])

    @cached_property
    def _reads(self) -> dict[str, set[str]]:
        reads: dict[str, set[str]] = {}
        for statement in self.statements:
            for head in statement.defined():
                reads.setdefault(head.name, set()).update(atom.name for atom in statement.read())
        return reads

    def depends(self, name: str, on: str) -> bool:
        """Whether the rules of this file derive the first predicate from the second."""
        seen: set[str] = set()
        front = {name}
        while front:
            front = {found for known in front for found in self._reads.get(known, ())} - seen
            seen |= front
        return on in seen

    def guesses(self, statement: Statement) -> bool:
        """Whether a plain rule closes a cycle through negation, and so is a choice or a constraint in disguise."""
        head = statement.heads[0].atom.name
        return any(atom.negated and self.depends(atom.name, head) for atom in statement.read())

    def place(self, line: int) -> str:
        return self.source.place(line)
