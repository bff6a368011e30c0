"""Match the hidden guesses of two programs. What one side guessed is the best first guess for the other."""

import re
from collections.abc import Hashable

from gridrules.analysis.compare.ground import Ground
from gridrules.compose.nodes import Complement, Context, Local, Merged, Node, Setting, Shared, Source
from gridrules.model.problem import Problem

_PRIVATE = re.compile(r"_(?:use|hidden)(\d+)_(.*)", re.DOTALL)


def _source(source: Source, problem: Problem) -> Hashable:
    if isinstance(source, Setting):
        return repr(problem.values.get(source))
    if isinstance(source, Shared):
        return problem.composition.layers[source.name].name
    if isinstance(source, Local):
        return _use(source.node, problem), source.name, source.prefix
    if isinstance(source, Merged):
        return tuple(_source(part, problem) for part in source.parts)
    return "-" if isinstance(source, Complement) else source.side, _source(source.inner, problem)


def _context(context: Context, problem: Problem) -> Hashable:
    return (_use(context.caller, problem), context.use.line) if context.caller and context.use else None


def _use(node: Node, problem: Problem) -> Hashable:
    """What tells a use from others of its file, in terms that do not depend on the rest of the composition."""
    sources = tuple(_source(source, problem) for source in node.sources.values())
    return node.file.name, sources, _context(node.context, problem)


def labels(ground: Ground, atoms: list[int]) -> dict[int, list[Hashable]]:
    """For each named atom, what its twin should have in common with it: use and name, or else the name alone."""
    uses = {str(node.number): _use(node, ground.problem) for node in ground.problem.composition.nodes}
    found = {atom: _PRIVATE.fullmatch(str(ground.names.get(atom, ""))) for atom in atoms}
    return {atom: [(uses[match[1]], match[2]), match[2]] for atom, match in found.items() if match}
