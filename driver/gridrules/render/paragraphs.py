"""The text of one rule or genre for one puzzle: its `%@ text`, or else its sentence, with the fields filled in."""

from collections.abc import Mapping

from gridrules.base.errors import RuleError, suggestion
from gridrules.base.names import constant
from gridrules.compose.nodes import Node, Setting, Source, layers_of
from gridrules.compose.sentences import FIELD, PARTS, fill, word_for
from gridrules.kinds.data import parts_of
from gridrules.model.problem import Problem


def sources_below(node: Node) -> dict[str, Source]:
    """What the use and those below it declare, by predicate and by name. The outermost declaration wins."""
    below, sources = [node], dict[str, Source]()
    for user in below:
        sources = user.sources | sources
        for declaration in user.file.declarations:
            sources.setdefault(constant(declaration.names[0]), user.source(declaration))
        below += [child.node for child in user.children if child.node not in below and not child.use.scope]
    return sources


def has_token(problem: Problem, layer: str, token: str) -> bool:
    """Whether the puzzle prints this token, or one with such a part, in the layer."""
    entries = problem.clues.get(layer) or problem.given.get(layer, {})
    return any(token in map(str, parts_of(each)) for each in entries.values())


def _word(problem: Problem, source: Source, token: str, letters: Mapping[str, str]) -> str | None:
    clues = problem.composition.with_role("clue")
    if isinstance(source, Setting):
        value = problem.values.get(source)
        if token:
            return "" if token == str(value) and source.name not in letters else None
        if source.name in letters and not source.fixed:
            return letters[source.name]
    elif token:
        return "" if any(has_token(problem, name, token) for name in layers_of(source)) else None
    elif (names := layers_of(source)) and all(name in clues for name in names):
        return "" if any(name in problem.clues for name in names) else None
    return word_for(source, problem.composition, problem.values)


def paragraph_of(problem: Problem, node: Node, letters: Mapping[str, str]) -> str:
    """`letters` stand for the parameters of these names."""
    header, words = node.file.header, dict[str, str | None]()
    if not header.paragraph:
        for name, source in node.sources.items():
            if isinstance(source, Setting):
                words[name] = _word(problem, source, "", letters)
            else:
                words[name] = word_for(source, problem.composition, problem.values)
        return fill(header.sentence, words)
    text, sources = header.paragraph.replace(PARTS, ""), sources_below(node)
    for _, field in FIELD.findall(text):
        name, _, token = field.partition("=")
        if name not in sources:
            cause = f"neither this file nor a rule that it uses declares '{name}'" + suggestion(name, sources)
            raise RuleError(f"{node.file.path}: %@ text: {cause}")
        words[field] = _word(problem, sources[name], token, letters)
    return fill(text, words)
