"""What a comparison cannot speak of: clue layers that are empty, and the rules that forbid nothing."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from gridrules.base.budget import Budget
from gridrules.compose.nodes import Complement, Local, Node, Sided, Source, Unit, layers_of
from gridrules.compose.plan import PLAIN, Plan
from gridrules.engine.session import Session
from gridrules.language.model import RuleFile
from gridrules.link.faults import FAULT
from gridrules.model.problem import Problem


def empty_layers(problem: Problem) -> list[str]:
    """A board without blocks lacks no clues."""
    return [name for name in problem.composition.with_role("clue") if name not in problem.clues and name != "blocks"]


def _layers_behind(source: Source, seen: set[Source]) -> Iterator[str]:
    """The layers that a source is, or that its caller derives it from."""
    if isinstance(source, Complement | Sided):
        yield from _layers_behind(source.inner, seen)
    elif not isinstance(source, Local):
        yield from layers_of(source)
    elif source not in seen:
        seen.add(source)
        for predicate, bound in source.node.sources.items():
            if predicate == source.name or source.node.file.depends(source.name, predicate):
                yield from _layers_behind(bound, seen)


def _nodes_of(plan: Plan, unit: Unit) -> list[Node]:
    return [node for node, step in plan.steps.items() if unit in step.owners]


def empty_layers_read(problem: Problem, unit: Unit) -> tuple[str, ...]:
    nodes = _nodes_of(Plan(problem.composition, problem.situation, PLAIN), unit)
    read = {name for node in nodes for source in node.sources.values() for name in _layers_behind(source, set())}
    return tuple(name for name in empty_layers(problem) if name in read)


def forbidding_units(problem: Problem, budget: Budget) -> set[Unit]:
    """The rules of which a constraint is ground on this board with these clues, and the genres that hold them."""
    mode = replace(PLAIN, soft=True)
    session, plan = Session(problem, budget, mode), Plan(problem.composition, problem.situation, mode)
    ground = {atom.symbol.arguments[0].number for atom in session.control.symbolic_atoms.by_signature(FAULT, 3)}
    nodes = {witness.node for index in ground if (witness := session.program.faults[index].witness)}

    @cache
    def forbids(node: Node) -> bool:
        return node in nodes or _forbids_otherwise(node.file) or any(forbids(c.node) for c in plan.steps[node].children)

    return {unit for unit in problem.composition.units.values() if unit.node in plan.steps and forbids(unit.node)}


def _forbids_otherwise(file: RuleFile) -> bool:
    """A rule that chooses a layer is tied to it, and `p :- not p` forbids without a constraint."""
    for statement in file.statements:
        declared = (file.declared.get(atom.name) for atom in statement.defined())
        if any(found and found.role == "answer" for found in declared):
            return True
        if statement.form == "rule" and file.guesses(statement):
            return True
    return False
