"""Separate a rule file's code from its comments, and refuse what must never reach clingo's parser.

`#include` reads files while parsing and leaves no AST node, and large literals wrap there, so this works on text.
"""

import re
from collections.abc import Iterator
from typing import NoReturn

from gridrules.base.errors import RuleError, quote
from gridrules.base.limits import MAX_NESTING, MAX_OPERATORS, MAX_POOL_EXPANSION, MAX_STATEMENT_CHARS
from gridrules.language.texts import RuleText

# What is not closed matches too, so that no text is scanned twice.
_COMMENT_OR_STRING = re.compile(r'%\*.*?(?:\*%|\Z)|%[^\n]*|"(?:[^"\\\n]|\\["\\n])*+(")?', re.DOTALL)
_DIRECTIVES = {"count", "sum", "min", "max", "inf", "sup", "true", "false", "defined", "show", "program", "heuristic"}
_ADVICE = {
    "const": "; declare a parameter instead, such as `%@ param size: number = 3`",
    "include": "; use another file as `&name.`",
}
_SUSPECT = re.compile(r"#\w*|@\s*+[a-z_']|:~|[^ -~\n\t]|(?<![\w'])(?:[0-9]{10,}|0[xob]\w+)|(?<!\w)\w*__\w*", re.ASCII)
_OPERATOR = re.compile(r"(?<![(,;])-|[+*/\\~^?&|]|\.\.")
_END = re.compile(r"(?<!\.)\.(?!\.)")


def comments(text: str) -> Iterator[tuple[int, str]]:
    """The `%!` and `%@` comments, each with its line."""
    line, offset = 1, 0
    for found in _COMMENT_OR_STRING.finditer(text):
        if found[0].startswith(("%!", "%@")):
            line, offset = line + text.count("\n", offset, found.start()), found.start()
            yield line, found[0]


def screened(source: RuleText) -> str:
    """The text without comments, on the same lines."""
    text = source.text

    def refuse(within: str, offset: int, cause: str) -> NoReturn:
        raise RuleError(f"{source.place(within.count(chr(10), 0, offset) + 1)}: {cause}")

    def blank(found: re.Match[str]) -> str:
        if found[0].startswith("%*") and not found[0][2:].endswith("*%"):
            refuse(text, found.start(), "this block comment is never closed")
        if found[0][0] == '"' and not found[1]:
            refuse(text, found.start(), "this string is not closed, or has an unknown escape")
        if found[0][0] == '"' and not found[0].isprintable():
            refuse(text, found.start(), "a string holds a control character")
        return found[0] if found[0][0] == '"' else " " + "\n" * found[0].count("\n")

    code = _COMMENT_OR_STRING.sub(blank, text)
    bare = _COMMENT_OR_STRING.sub('""', code)
    for found in _SUSPECT.finditer(bare):
        if cause := _objection(found[0]):
            refuse(bare, found.start(), cause)
    offset = 0
    for statement in _END.split(bare):
        if cause := _too_large(statement):
            refuse(bare, offset + len(statement) - len(statement.lstrip()), cause)
        offset += len(statement) + 1
    return code


def _objection(token: str) -> str | None:
    if token[0] == "#":
        return None if token[1:] in _DIRECTIVES else f"{quote(token)} is not allowed" + _ADVICE.get(token[1:], "")
    if token[0] == "@":
        return "external functions (@name) are not allowed"
    if token == ":~":
        return "weak constraints are not allowed: they would drop solutions"
    if len(token) == 1:
        return f"the character {quote(token)} can only stand in a comment or a string"
    if "__" in token:
        return f"{quote(token)}: names with two underscores in a row are reserved"
    try:
        return None if int(token[:40], 0) < 2**31 else f"{quote(token)} does not fit clingo's 32-bit integers"
    except ValueError:
        return f"{quote(token)} is not a number"


def _too_large(statement: str) -> str | None:
    if len(statement) > MAX_STATEMENT_CHARS and len(statement.strip()) > MAX_STATEMENT_CHARS:
        return f"the statement is longer than the limit of {MAX_STATEMENT_CHARS} characters"
    # A long chain of operators nests as deeply as brackets do, and overflows clingo's stack.
    if len(statement) > MAX_OPERATORS and len(_OPERATOR.findall(statement)) > MAX_OPERATORS:
        return f"the statement has more than the limit of {MAX_OPERATORS} operators"
    if ";" not in statement and statement.count("(") <= MAX_NESTING:
        return None
    alternatives, expansion = [], 1
    for char in re.findall(r"[();]", statement):
        if char == "(":
            alternatives.append(1)
        elif alternatives and char == ";":
            alternatives[-1] += 1
        elif alternatives:
            expansion *= alternatives.pop()
        if len(alternatives) > MAX_NESTING:
            return f"brackets are nested deeper than the limit of {MAX_NESTING}"
        if expansion > MAX_POOL_EXPANSION:
            return f"the pools multiply to more than the limit of {MAX_POOL_EXPANSION} statements"
    return None
