"""Ask the solver for an answer that keeps every rule's definition, and breaks a `redundant` or `lemma` line."""

from dataclasses import dataclass, replace

from gridrules.base.budget import Budget
from gridrules.compose.plan import Plan
from gridrules.engine.facts import atom_text
from gridrules.engine.session import Session
from gridrules.link.faults import FAULT
from gridrules.link.program import link

SECTIONS = ("redundant", "lemma")
_CONFLICTS = 4000
# Answers that break a line under one hidden choice and keep it under another are ruled out one by one.
_MOST_SAVED = 300


@dataclass(frozen=True)
class Proof:
    """The places of the implied lines that were linked, and of those that one answer breaks."""

    proved: frozenset = frozenset()
    broken: frozenset = frozenset()
    answer: tuple = ()


def _defining_nodes(plan):
    found = list(plan.composition.roots)
    for node in found:
        children = (child for child in plan.steps[node].children if child.use.section not in SECTIONS)
        found += [child.node for child in children if child.node not in found]
    return found


def _is_implied(fault, defining):
    if fault.witness:
        return fault.witness.node not in defining or fault.witness.statement.section in SECTIONS
    return fault.origin is not None and all(node.file is not fault.origin.file for node in defining)


def implied_parts(file):
    return [part for part in (*file.statements, *file.uses) if part.section in SECTIONS]


def _clue_choices(problem, offers):
    """Each slot holds one of the layer's offered tokens, or none."""
    for number, (name, slot, tokens) in enumerate(offers):
        yield f"{{ _clue({number},1..{len(tokens)}) }} 1."
        predicate = problem.composition.layers[name].predicate
        for index, token in enumerate(tokens, 1):
            for args in problem.kind(name).atoms(slot, token, problem.board):
                yield f"{atom_text(predicate, args)} :- _clue({number},{index})."


def prove(problem, mode, offers=()):
    """`offers` opens clue layers: each is a layer, a slot and its possible tokens. It may prove nothing."""
    mode = replace(mode, soft=True, open=frozenset(name for name, _, _ in offers))
    plan = Plan(problem.composition, problem.situation, mode)
    faults, defining = link(problem.composition, problem.situation, mode).faults, _defining_nodes(plan)
    extra = ["{ _breaking }.", ":- _breaking, not _broken(_).", ":- not _breaking, _broken(_)."]
    for index, fault in enumerate(faults):
        head = f"_broken({index})" if _is_implied(fault, defining) else ""
        extra.append(f"{head} :- {FAULT}({index},_,_).")
    fixed = replace(problem, clues={name: each for name, each in problem.clues.items() if name not in mode.open})
    session = Session(fixed, Budget(), mode, [*extra, *_clue_choices(problem, offers)])
    breaking, broken = session.atoms("_breaking", 0)["_breaking"], session.atoms("_broken", 1)
    visible = session.atoms("_clue", 2)
    for name in problem.answers:
        visible |= {atom_text(name, args): literal for args, literal in session.layer_atoms(name).items()}

    def true_atoms(model):
        return {text for text, literal in (visible | broken).items() if model.is_true(literal)}

    for _ in range(_MOST_SAVED):
        true, core = session.attempt([breaking], true_atoms, _CONFLICTS)
        # Where the definition has no solution, every line follows from it.
        if core is not None and session.attempt([], true_atoms, _CONFLICTS).found is not None:
            linked = ((step, part) for step in plan.steps.values() for part in implied_parts(step.node.file))
            return Proof(
                frozenset(step.node.file.place(part.line) for step, part in linked if part.section in step.sections)
            )
        if true is None:
            break
        pinned = [literal if text in true else -literal for text, literal in visible.items()]
        if session.attempt([-breaking, *pinned], true_atoms).core is not None:
            places = (str(fault.origin) for index, fault in enumerate(faults) if f"_broken({index})" in true)
            return Proof(broken=frozenset(places), answer=tuple(sorted(true & visible.keys())))
        session.forbid(pinned)
    return Proof()
