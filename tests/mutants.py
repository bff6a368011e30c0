"""The bundled rules, each with one constraint, bound, derivation or use dropped, and what that part is there for."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from gridrules.compose.composition import compose
from gridrules.language.bundled import board_files, bundled_rules
from gridrules.language.library import Library
from gridrules.language.model import Literal, RuleFile, Statement, Use
from gridrules.language.texts import hints_path
from gridrules.link import scopes
from gridrules.link.program import link

DEFINING, IMPLIED, REDUCING, GENERATING = "defining", "implied", "for reductions", "for the generator"
# From the nearest to a rule's meaning to the furthest.
_PURPOSES = (DEFINING, IMPLIED, REDUCING, GENERATING)
_OF_SECTION = {
    "redundant": IMPLIED,
    "lemma": IMPLIED,
    "reduction": REDUCING,
    "setter": GENERATING,
    "draft": GENERATING,
    "layout": GENERATING,
}
_DROPPED = {"constraint": "constraint", "reject": "reject", "rule": "derivation", "choice": "choice"}
# Removing a part could leave a clue unread or a name undefined, an error that any test would notice.
_NEVER = Literal(("0 = 1",))


@cache
def _rules():
    return {name: Library().get(name) for name in bundled_rules()}


def _within(purpose, section):
    return max(purpose, _OF_SECTION.get(section, DEFINING), key=_PURPOSES.index)


@cache
def purposes():
    """What each rule is there for. A helper serves the purpose of its callers, and the nearest if they differ."""
    used = {use.name for file in _rules().values() for use in file.uses}
    front = [(name, DEFINING) for name, file in _rules().items() if not file.is_helper or name not in used]
    for name, purpose in front:
        reached = {(use.name, _within(purpose, use.section)) for use in _rules()[name].uses}
        front += reached.difference(front)
    return dict(sorted(front, key=lambda pair: -_PURPOSES.index(pair[1])))


@dataclass(frozen=True)
class Mutant:
    file: RuleFile
    part: Statement | Use
    dropped: str

    @property
    def place(self):
        return self.file.place(self.part.line)

    @property
    def purpose(self):
        return _within(DEFINING if self.file in board_files() else purposes()[self.file.name], self.part.section)

    def _changed(self):
        if self.dropped == "use":
            return replace(self.part, guard=(*self.part.guard, _NEVER))
        if self.dropped == "left bound":
            return replace(self.part, bounds=("", self.part.bounds[1]))
        if self.dropped == "right bound":
            return replace(self.part, bounds=(self.part.bounds[0], ""))
        return replace(self.part, body=(*self.part.body, _NEVER))

    def apply(self):
        """Change the parsed rule for the rest of this process."""
        field = "uses" if self.dropped == "use" else "statements"
        parts = tuple(self._changed() if part is self.part else part for part in getattr(self.file, field))
        object.__setattr__(self.file, field, parts)
        for cached in (compose, link, scopes._board_rules):
            cached.cache_clear()

    def __str__(self):
        source = self.file.text.split("\n")[self.part.line - 1]
        return f"{self.place}: {self.dropped}: {' '.join(source.split())}"


@cache
def _can_be_off(name):
    """Whether a guard changes the rule. One that only derives has its derivations for mutants."""
    file = _rules()[name]
    own = (part for part in file.statements if part.section not in _OF_SECTION)
    uses = (use for use in file.uses if use.section not in _OF_SECTION)
    return any(part.form in ("constraint", "choice") for part in own) or any(_can_be_off(use.name) for use in uses)


def mutants_of(file):
    for statement in file.statements:
        if statement.form in _DROPPED:
            yield Mutant(file, statement, _DROPPED[statement.form])
        for side, bound in zip(("left", "right"), statement.bounds, strict=True):
            if bound:
                yield Mutant(file, statement, f"{side} bound")
    for use in file.uses:
        if _can_be_off(use.name):
            yield Mutant(file, use, "use")


def chosen_rules(targets):
    """The rules that the targets name. The path of a file, or of its hints, stands for all the rules in it."""
    every = [*_rules().values(), *board_files()]
    chosen = []
    for target in targets:
        path = Path(target).resolve().as_posix()
        inside = [file for file in every if path.endswith((f"/{file.path}", f"/{hints_path(file.path)}"))]
        chosen += inside or [Library().get(target)]
    return list(dict.fromkeys(chosen or every))
