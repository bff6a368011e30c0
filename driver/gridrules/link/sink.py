"""Collect linked statements, and keep those that the constraints, choices and answers depend on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gridrules.base.errors import InputError
from gridrules.compose.nodes import ROOT, Context
from gridrules.language.model import RuleFile, Signature

# Inside a sub-grid, every atom has the sub-grid's key as its first argument.
KEY = "Scope__"


class Ref(NamedTuple):
    name: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.name}({','.join(self.args)})" if self.args else self.name

    @property
    def signature(self) -> Signature:
        return self.name, len(self.args)


Pieces = Sequence[str | Ref]


class Predicate(NamedTuple):
    name: str
    scope: Context = ROOT

    def at(self, *args: str, key: str = KEY) -> Ref:
        return Ref(self.name, args if self.scope is ROOT else (key, *args))


class Origin(NamedTuple):
    file: RuleFile
    line: int

    def __str__(self) -> str:
        return self.file.place(self.line)


@dataclass(frozen=True, slots=True)
class Line:
    """A line without `defines` is always kept."""

    text: str
    origin: Origin | None
    reads: tuple[Signature, ...]
    defines: Signature | None


def join(parts: Iterable[Pieces], separator: str) -> list[str | Ref]:
    pieces: list[str | Ref] = []
    for part in parts:
        pieces += (separator, *part)
    return pieces[1:]


def positive(*refs: Ref) -> list[Pieces]:
    return [[ref] for ref in refs]


def negative(ref: Ref) -> Pieces:
    return ["not ", ref]


class Sink:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.forbidden: dict[Signature, str] = {}

    def add(self, pieces: Pieces, origin: Origin | None = None, defines: Ref | None = None) -> None:
        reads = tuple(piece.signature for piece in pieces if isinstance(piece, Ref))
        self.lines.append(Line("".join(map(str, pieces)), origin, reads, defines.signature if defines else None))

    def statement(self, head: Pieces, body: Sequence[Pieces], origin: Origin | None = None, tail: str = "") -> None:
        """A choice, a constraint if the head is empty, or a directive if it has a `tail`."""
        if not head:
            neck = ":- "
        elif not body:
            neck = ""
        else:
            neck = " : " if tail else " :- "
        self.add([*head, neck, *join(body, "; "), "." + tail], origin)

    def rule(self, head: Ref, body: Sequence[Pieces], origin: Origin | None = None, keep: bool = False) -> None:
        self.add([head, " :- " if body else "", *join(body, "; "), "."], origin, None if keep else head)

    def live(self, wanted: Iterable[Signature]) -> tuple[list[Line], set[Signature]]:
        rules: dict[Signature | None, list[Line]] = {}
        for line in self.lines:
            rules.setdefault(line.defines, []).append(line)
        needed = set(wanted)
        front: list[Signature | None] = [None, *sorted(needed)]
        for signature in front:
            if signature is not None and signature in self.forbidden:
                raise InputError(self.forbidden[signature])
            for line in rules.get(signature, ()):
                front += [read for read in dict.fromkeys(line.reads) if read not in needed]
                needed.update(line.reads)
        return [line for line in self.lines if line.defines is None or line.defines in needed], needed
