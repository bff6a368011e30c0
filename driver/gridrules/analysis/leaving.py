"""Leaving one rule out of a puzzle."""

from dataclasses import replace

from gridrules.compose.nodes import Shared, Unit
from gridrules.compose.plan import PLAIN, Mode, Plan
from gridrules.link.program import link
from gridrules.link.resolver import Resolver
from gridrules.link.sink import Sink
from gridrules.model.problem import Problem


def restricting_units(problem: Problem) -> list[Unit]:
    program = link(problem.composition, problem.situation, PLAIN)
    return [unit for unit in problem.composition.units.values() if unit in program.units or unit in program.tied]


def without_rule(unit: Unit) -> Mode:
    return replace(PLAIN, relaxed=frozenset([unit]))


def abandoned_layers(problem: Problem, unit: Unit) -> set[str]:
    return Plan(problem.composition, problem.situation, without_rule(unit)).abandoned()


def is_indispensable(problem: Problem, unit: Unit) -> bool:
    """Whether the rest is no puzzle: it speaks of a layer that only this rule chooses, or has no answer at all."""
    if problem.composition.is_repeated(unit):
        return False
    plan = Plan(problem.composition, problem.situation, without_rule(unit))
    resolver, abandoned = Resolver(plan, Sink()), plan.abandoned()
    chosen = {source for source, definers in resolver.definers.items() if any(each.whole for each in definers)}
    unchosen = {source.name for source in resolver.relaxed_definers.keys() - chosen if isinstance(source, Shared)}
    return abandoned >= problem.answers.keys() or bool(unchosen - abandoned)
