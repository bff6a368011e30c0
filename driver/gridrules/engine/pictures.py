"""Run the picture sections. They are users' logic, so this belongs in a worker."""

from typing import NamedTuple

import clingo

from gridrules.base.budget import Budget
from gridrules.engine.facts import instance_facts, layer_facts
from gridrules.engine.messages import grounding_error
from gridrules.engine.session import Session
from gridrules.link.pictures import ANSWERED, PICTURING, Drawer, LayerRule, link_picture
from gridrules.link.program import DRAW, Program, link
from gridrules.link.resolver import SOLVED_FACT
from gridrules.model.problem import Layers, Problem


class Drawn(NamedTuple):
    """One derived `&draw`, in the sub-grid `grid`."""

    drawer: Drawer
    grid: clingo.Symbol
    args: tuple[clingo.Symbol, ...]


def drawn_atoms(
    problem: Problem, budget: Budget, rules: tuple[LayerRule, ...], answers: Layers, solved: bool
) -> list[Drawn]:
    """What depends on hidden choices is drawn only for a whole solution that the rules allow."""
    linked = link_picture(problem.composition, problem.situation, rules)
    whole = [f"{SOLVED_FACT}."] if solved else []
    facts = [*instance_facts(problem, linked.program), *layer_facts(problem, answers, linked.program), *whole]
    if any(entries.keys() - problem.given.get(name, {}).keys() for name, entries in answers.items()):
        facts.append(f"{ANSWERED.predicate}.")
    atoms = _derived(linked.program, facts)
    if solved and any(drawer.hidden for drawer in linked.drawers.values()):
        program = link(problem.composition, problem.situation, PICTURING)
        session = Session(problem, budget, PICTURING, [*layer_facts(problem, answers, program), *whole])
        atoms |= session.attempt([], _true_atoms).found or set()
    found = []
    for node, index, grid, args in (atom.arguments for atom in sorted(atoms)):
        found.append(Drawn(linked.drawers[node.number, index.number], grid, tuple(args.arguments)))
    return found


def _true_atoms(model: clingo.Model) -> set[clingo.Symbol]:
    atoms = model.context.symbolic_atoms.by_signature(DRAW, 4)
    return {atom.symbol for atom in atoms if model.contains(atom.symbol)}


def _derived(program: Program, facts: list[str]) -> set[clingo.Symbol]:
    messages: list[str] = []
    control = clingo.Control(["--warn=no-atom-undefined"], logger=lambda _, message: messages.append(message))
    try:
        control.add("base", [], "\n".join([program.text, *facts]))
        control.ground([("base", [])])
    except RuntimeError as error:
        messages.append(str(error))
    if messages:
        raise grounding_error(messages, program)
    with control.solve(yield_=True) as models:
        return next(map(_true_atoms, models), set())
