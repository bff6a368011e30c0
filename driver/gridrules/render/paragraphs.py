"""The text of one rule or genre: its `%@ text`, or else its sentence, with the fields filled in."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gridrules.base.errors import RuleError, suggestion
from gridrules.base.names import constant
from gridrules.compose.nodes import Node, Setting, Source, layers_of
from gridrules.compose.sentences import FIELD, PARTS, fill, word_for
from gridrules.kinds.data import EMPTY, parts_of
from gridrules.model.problem import Problem

# In a field, it stands for any token of `given` but the cross.
GIVEN = "given"
_LACKING = re.compile(r"\bnon-(?!black|white|empty|shaded)(\w+) (cells?)\b")


def _without(found: re.Match[str]) -> str:
    """`non-star cells` are `cells without a star`."""
    return f"{found[2]} without {'an' if found[1][0] in 'aeiou' else 'a'} {found[1]}"


def sources_below(node: Node) -> dict[str, Source]:
    """What the use and those below it declare, by predicate and by name. The outermost declaration wins."""
    below, sources = [node], dict[str, Source]()
    for user in below:
        sources = user.sources | sources
        for declaration in user.file.declarations:
            sources.setdefault(constant(declaration.names[0]), user.source(declaration))
        below += [child.node for child in user.children if child.node not in below and not child.use.scope]
    return sources


@dataclass(frozen=True)
class Wording:
    """The text is that of `problem`, and also covers the clues of the puzzles that are `alike` in their rules.

    `letters` stand for parameters in place of their values.
    """

    problem: Problem
    alike: Sequence[Problem] = ()
    letters: Mapping[Setting, str] = field(default_factory=dict)

    @property
    def problems(self) -> list[Problem]:
        return [self.problem, *self.alike]

    def has_clues(self, layer: str) -> bool:
        return any(layer in problem.clues for problem in self.problems)

    def has_token(self, layer: str, token: str) -> bool:
        """Whether a puzzle prints this token, or one with such a part, in the layer."""
        if token == GIVEN:
            return any(each != EMPTY for problem in self.problems for each in problem.given.get(layer, {}).values())
        layers = (problem.clues.get(layer) or problem.given.get(layer, {}) for problem in self.problems)
        kind, tokens = self.problem.kind(layer), {each for entries in layers for each in entries.values()}
        return any(token in (kind.spell(each, self.problem.board), *map(str, parts_of(each))) for each in tokens)

    def _value(self, source: Source) -> str | None:
        if isinstance(source, Setting) and source in self.letters:
            return self.letters[source]
        return word_for(source, self.problem.composition, self.problem.values)

    def _word(self, source: Source, token: str) -> str | None:
        names, clues = layers_of(source), self.problem.composition.with_role("clue")
        if token and isinstance(source, Setting):
            value = self.problem.values.get(source)
            holds = token in map(str, value if isinstance(value, tuple) else [value])
        elif token:
            holds = any(self.has_token(name, token) for name in names)
        elif names and all(name in clues for name in names):
            holds = any(map(self.has_clues, names))
        else:
            return self._value(source)
        return "" if holds else None

    def filled(self, text: str, node: Node, line: str) -> str:
        """`line` is the declaration that the text comes from."""
        words, sources = {}, sources_below(node)
        for _, found in FIELD.findall(text):
            name, _, token = found.partition("=")
            if name not in sources:
                cause = f"neither this file nor a rule that it uses declares '{name}'" + suggestion(name, sources)
                raise RuleError(f"{node.file.path}: %@ {line}: {cause}")
            words[found] = self._word(sources[name], token)
        return fill(text, words)

    def of(self, node: Node) -> str:
        if paragraph := node.file.header.paragraph:
            text = self.filled(paragraph.replace(PARTS, ""), node, "text")
        else:
            text = fill(node.file.header.sentence, {name: self._value(each) for name, each in node.sources.items()})
        text = _LACKING.sub(_without, text)
        return text.replace("(s)", "s") if self.letters else text


def unlisted_types(problem: Problem) -> set[str]:
    """The names that a parameter could list for the sub-grids to choose from, but does not."""
    return {
        word
        for setting, value in problem.values.items()
        if isinstance(value, tuple) and (words := setting.kinds[0].words)
        if any(answer.words == words and not answer.support.places for answer in problem.answers.values())
        for word in words
        if word not in value
    }
