"""Link the `&draw` statements of picture sections with just the rules that they depend on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from gridrules.compose.composition import Composition
from gridrules.compose.nodes import ROOT, Node, Setting, Shared, Source
from gridrules.compose.plan import PLAIN, Plan, Situation, Step
from gridrules.language.model import RuleFile, Statement
from gridrules.link.program import DRAW, Program, drawn_atom
from gridrules.link.resolver import SOLVED_FACT, Resolver
from gridrules.link.scopes import rendered
from gridrules.link.sink import Origin, Sink

# The answer layers are facts, as when a solution is judged.
PICTURING = replace(PLAIN, judging=True, picture=True)
DRAWN = "drawn"
# An input without atoms.
_ABSENT = Setting("absent", "_absent", [], None, False, "")
ANSWERED = Setting("answered", "_answered", [], None, False, "")


class LayerRule(NamedTuple):
    """The rule of a glyph that draws a whole layer or parameter, which it knows as `drawn`."""

    file: RuleFile
    source: Source | None


class Drawer(NamedTuple):
    """One `&draw` statement of one use. It is `hidden` if it depends on a choice that is no answer."""

    node: Node
    statement: Statement
    reads_answer: bool
    hidden: bool
    of_glyph: bool

    @property
    def layer(self) -> str | None:
        """The layer that it draws, if it belongs to a glyph."""
        source = self.node.sources.get(DRAWN) if self.of_glyph else None
        return source.name if isinstance(source, Shared) else None


@dataclass(frozen=True)
class PictureProgram:
    """`program` derives the marks that need no search. A drawer's key is the first two arguments of its atoms."""

    program: Program
    drawers: dict[tuple[int, int], Drawer]


@lru_cache(maxsize=64)
def link_picture(composition: Composition, situation: Situation, rules: tuple[LayerRule, ...]) -> PictureProgram:
    plan, sink = Plan(composition, situation, PICTURING), Sink()
    for number, (file, source) in enumerate(rules, len(composition.nodes)):
        others: dict[str, Source] = {
            name: Shared(name) if name in composition.layers else _ABSENT for name in file.declared
        }
        others[ANSWERED.name] = ANSWERED
        node = Node(number, file, ROOT, {}, others | {DRAWN: source} if source else others)
        plan.steps[node] = Step(node, frozenset({"picture"}), True, False, [composition.units[composition.roots[0]]])
    resolver = Resolver(plan, sink)
    chosen = {layer.predicate for layer in composition.with_role("hidden").values()}
    for node, statement in _statements(plan):
        if statement.form in ("rule", "choice"):
            chosen.update(_define(resolver, node, statement))
    answers = {SOLVED_FACT, *(layer.predicate for layer in composition.with_role("answer").values())}
    drawers = {}
    for node, statement in _statements(plan):
        if statement.form == "draw":
            scopes, head = resolver.scopes, drawn_atom(node, statement)
            own = rendered(statement.body, resolver.resolver(node, statement.line))
            sink.rule(
                head, [*scopes.domain(node.context.scope), *own, *scopes.guard(node.context)], _origin(node, statement)
            )
            needed = {name for name, _ in sink.live(set(sink.lines[-1].reads) - {head.signature})[1]}
            drawer = Drawer(
                node,
                statement,
                bool(needed & (answers | chosen)),
                bool(needed & chosen),
                node.number >= len(composition.nodes),
            )
            drawers[int(head.args[0]), int(head.args[1])] = drawer
            if drawer.hidden:
                sink.lines.pop()
    lines, reads = sink.live([(DRAW, 4)])
    text = "".join(f"{line.text}\n" for line in lines)
    origins = tuple(line.origin for line in lines)
    program = Program(text, origins, frozenset(reads))
    return PictureProgram(program, drawers)


def _statements(plan: Plan) -> Iterator[tuple[Node, Statement]]:
    for node, step in plan.steps.items():
        yield from ((node, statement) for statement in node.file.statements if statement.section in step.sections)


def _origin(node: Node, statement: Statement) -> Origin:
    return Origin(node.file, statement.line)


def _define(resolver: Resolver, node: Node, statement: Statement) -> Iterator[str]:
    """Add a rule that only derives, or else yield the predicates that the statement chooses."""
    resolve = resolver.resolver(node, statement.line)
    for head in statement.heads:
        if definer := resolver.definer(node, head.atom.name):
            yield definer.copy.name
        elif statement.form == "choice" or node.file.guesses(statement):
            yield resolve(head.atom).name
        else:
            body = [*resolver.scopes.domain(node.context.scope), *rendered(statement.body, resolve)]
            resolver.sink.rule(resolve(head.atom), body, _origin(node, statement))
