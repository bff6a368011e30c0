"""Read the commonest statements and literals from the text that clingo prints for their AST.

Each step through the AST is a foreign call, and walking all of it would take most of a small puzzle's time. In printed
text a term has no space in it, so spaces mark the structure. Whatever is not plain gives None, and is left to the AST.
"""

import re
from functools import lru_cache

from gridrules.language.model import Atom, Literal

_ATOM = re.compile(r"(_*[a-z][\w']*)(?:\((.+)\))?")
_LITERAL = re.compile(r"((?:not )*)(.*)")
_NOT_PLAIN = re.compile(r"""["{&:#]""")


def _arguments(text: str) -> tuple[str, ...] | None:
    arguments, depth = [""], 0
    for piece in re.split(r"([(),;])", text):
        depth += (piece == "(") - (piece == ")")
        if piece == ";":
            return None
        if piece == "," and not depth:
            arguments.append("")
        else:
            arguments[-1] += piece
    return tuple(arguments)


@lru_cache(maxsize=4096)
def plain_literal(text: str, negated: bool = False) -> Literal | None:
    """An atom without pools, or a comparison; either may have signs."""
    parts = _LITERAL.fullmatch(text)
    if not parts or _NOT_PLAIN.search(text):
        return None
    sign, inner = parts.groups()
    if " " in inner:
        return Literal((text,), text)
    found = _ATOM.fullmatch(inner)
    if not found or (arguments := _arguments(found[2]) if found[2] else ()) is None:
        return None
    atom = Atom(found[1], arguments, negated or bool(sign))
    return Literal((sign, atom) if sign else (atom,), " ".join(arguments))


def plain_rule(text: str) -> tuple[Atom | None, tuple[Literal, ...]] | None:
    """The head, which a constraint lacks, and the body of a rule that has only plain literals."""
    head, _, rest = text.removesuffix(".").partition(" :- ")
    body = [plain_literal(part) for part in rest.split("; ")] if rest else []
    atom = literal.positive if (literal := plain_literal(head)) else None
    if not all(body) or not (atom or head == "#false"):
        return None
    return atom, tuple(filter(None, body))
