"""The text of each rule. A file may hold several, and a second file beside it may hold their hints.

A rule's text keeps the line numbers of its file, and its hints follow at the end, so both parse as one program.
"""

import re
import sys
from dataclasses import dataclass

from gridrules.base.errors import RuleError
from gridrules.base.names import is_name, normal_name

HINTS_SUFFIX = ".hints.lp"
_RULE_LINE = re.compile(r"^[ \t]*%@[ \t]*rule\b([^%\n]*).*$", re.MULTILINE)
# Anything but blank lines and plain comments.
_CONTENT = re.compile(r"^[ \t]*(?:[^%\s]|%[!@])", re.MULTILINE)
_BLOCK_COMMENT = re.compile(r"%\*.*?\*%|%[^\n]*", re.DOTALL)


@dataclass(frozen=True)
class RuleText:
    """Lines after `own_lines` are those of the hints."""

    name: str
    path: str
    text: str
    bundled: bool = False
    own_lines: int = sys.maxsize

    def locate(self, line: int) -> tuple[str, int]:
        if line <= self.own_lines:
            return self.path, line
        return hints_path(self.path), line - self.own_lines

    def place(self, line: int) -> str:
        return "{}:{}".format(*self.locate(line))


def hints_path(path: str) -> str:
    return path[: -len(".lp")] + HINTS_SUFFIX


def _rule_lines(text: str) -> list[re.Match[str]]:
    found = list(_RULE_LINE.finditer(text))
    if not found or "%*" not in text:
        return found
    blocks = [comment.span() for comment in _BLOCK_COMMENT.finditer(text) if comment[0].startswith("%*")]
    return [line for line in found if not any(start < line.start() < end for start, end in blocks)]


def rule_names(text: str) -> list[str]:
    """The names after `%@ rule`."""
    return [normal_name(line[1]) for line in _rule_lines(text)]


def _parts(name: str, path: str, text: str) -> dict[str, str]:
    lines = _rule_lines(text)
    ends = [*(line.start() for line in lines), len(text)]
    parts = {name: text[: ends[0]]} if not lines or _CONTENT.search(text, 0, ends[0]) else {}
    for line, end in zip(lines, ends[1:], strict=True):
        above, rule = text.count("\n", 0, line.start()), normal_name(line[1])
        if not is_name(rule):
            raise RuleError(f"{path}:{above + 1}: write a rule's name in small letters, such as `%@ rule no-repeats`")
        if rule in parts:
            raise RuleError(f"{path}:{above + 1}: the file has two rules named '{rule}'")
        parts[rule] = "\n" * above + text[line.end() : end]
    return parts


def rule_texts(name: str, path: str, text: str, hints: str, bundled: bool) -> dict[str, RuleText]:
    """The rules of one file. What stands before the first `%@ rule` bears the file's name."""
    texts = {rule: RuleText(rule, path, part, bundled) for rule, part in _parts(name, path, text).items()}
    for rule, part in _parts(name, hints_path(path), hints).items():
        if not _CONTENT.search(part):
            continue
        if rule not in texts:
            raise RuleError(f"{hints_path(path)}: it has hints for '{rule}', but {path} has no such rule")
        own = texts[rule].text + "\n#program base.\n"
        texts[rule] = RuleText(rule, path, own + part, bundled, own.count("\n"))
    return texts
