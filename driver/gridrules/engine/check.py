"""Judge a solution by the same rule files that solve: its layers become facts, and constraints derive faults."""

from dataclasses import replace

import clingo

from gridrules.base.budget import Budget
from gridrules.board.sites import Site
from gridrules.compose.plan import PLAIN
from gridrules.engine.facts import layer_facts
from gridrules.engine.session import Session
from gridrules.link.faults import BLAME, FAULT
from gridrules.link.program import link
from gridrules.model.problem import Layers, Problem
from gridrules.model.violation import Violation

JUDGING = replace(PLAIN, soft=True, judging=True)
GIVEN = ("given", "The cells that are given keep their content.")


def violations(problem: Problem, budget: Budget, solution: Layers) -> list[Violation]:
    """One violation for each broken rule; none exactly if the solution is valid."""
    found: dict[tuple[str, str], set[Site]] = {}
    for name, kind in problem.answers.items():
        for flaw in kind.flaws(solution[name], problem.board):
            found.setdefault((flaw.rule, flaw.sentence), set()).update(flaw.cells)
    for rule, cells in _broken_rules(problem, budget, solution).items():
        found.setdefault(rule, set()).update(cells)
    return [Violation(*rule, tuple((cell.row, cell.col) for cell in sorted(cells))) for rule, cells in found.items()]


def _broken_rules(problem: Problem, budget: Budget, solution: Layers) -> dict[tuple[str, str], set[Site]]:
    program = link(problem.composition, problem.situation, JUDGING)
    # A rule with a hidden choice is broken only if no choice satisfies it. So faults are decided first, to be false,
    # which makes their set minimal; ties come before the rest, so that each rule follows the solution if it can.
    preferences = [
        f"#heuristic {FAULT}({index},K,V). [{1 + fault.tie},false]" for index, fault in enumerate(program.faults)
    ]
    extra = [*layer_facts(problem, solution, program), *preferences]
    session = Session(problem, budget, JUDGING, extra, ["--heuristic=Domain", "--parallel-mode=1"])
    faults, blames = session.atoms(FAULT, 3), session.atoms(BLAME, 2)
    if session.allows([-literal for literal in faults.values()]):
        return {}

    def true_in(model: clingo.Model) -> list[str]:
        return [text for text, literal in (faults | blames).items() if model.is_true(literal)]

    true = session.attempt([], true_in).found or []
    # Only a broken solution needs the sorts.
    from gridrules.engine.blame import blamed_cells

    broken: dict[tuple[str, str], set[Site]] = {}
    for unit, cells in blamed_cells(problem, program, true).items():
        rule = (unit.name, problem.sentence(unit)) if unit else GIVEN
        broken.setdefault(rule, set()).update(cells)
    # A constraint written as `p :- not p` has no fault to show.
    whole = problem.composition.units[problem.composition.roots[0]]
    return broken or {(whole.name, problem.sentence(whole)): set()}
