"""A puzzle's rules as a booklet prints them."""

from gridrules.base.names import spoken
from gridrules.compose.nodes import ROOT
from gridrules.model.problem import Problem

_COMMON_TASK = "This puzzle has several solutions. Find what all of them have in common."


def genre_title(problem: Problem) -> str:
    roots = problem.composition.roots
    titles = [title for root in roots if (title := root.file.header.title)]
    return " + ".join(dict.fromkeys(titles)) or spoken(roots[0].file.name).title()


def instructions(problem: Problem) -> list[str]:
    """The rules' sentences. Those that hold only in a sub-grid of some type are gathered under its name."""
    holding, unlisted = set(problem.sentences()), _unlisted_types(problem)
    groups: dict[str, dict[str, None]] = {"": {}}
    for unit in problem.composition.units.values():
        sentence, scope = problem.sentence(unit), unit.node.context.scope
        name = "" if scope is ROOT or scope.use is None else scope.use.name.replace("_", "-")
        idle = name in unlisted or (unit.name == "blocks" and not problem.board.blocks)
        if (unit.name, sentence) in holding and not idle:
            groups.setdefault(name, {})[sentence] = None
    general = groups.pop("")
    by_type = [f"{spoken(name).capitalize()}: {' '.join(sentences)}" for name, sentences in groups.items()]
    return [*general, *by_type, *[_COMMON_TASK] * ("ask" in problem.head)]


def _unlisted_types(problem: Problem) -> set[str]:
    """The names that a parameter could list for the sub-grids to choose from, but does not."""
    return {
        word
        for setting, value in problem.values.items()
        if isinstance(value, tuple) and (words := setting.kinds[0].words)
        if any(answer.words == words and not answer.support.places for answer in problem.answers.values())
        for word in words
        if word not in value
    }
