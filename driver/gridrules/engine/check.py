"""Judge a solution by the same rule files that solve: its layers become facts, and constraints derive faults."""

import re
from contextlib import closing
from dataclasses import replace

from gridrules.base.budget import Budget
from gridrules.board.board import ROW, Board
from gridrules.compose.plan import PLAIN
from gridrules.engine.facts import layer_facts
from gridrules.engine.session import Session
from gridrules.link.faults import BLAME, FAULT
from gridrules.link.program import link
from gridrules.model.problem import Layers, Problem
from gridrules.model.violation import Violation

JUDGING = replace(PLAIN, soft=True, judging=True)
GIVEN = ("given", "The cells that are given keep their content.")
_PLACE = re.compile(r'"(?:[^"\\]|\\.)*"|\b(row|col)\((\d+)\)|(?<![\w-])(\d{4,})')


def _cells(text: str, board: Board) -> set[int]:
    """The cells, rows and columns among the values of a fault's variables."""
    cells: set[int] = set()
    for line, number, cell in _PLACE.findall(text):
        if line:
            cells.update(place for place in board.places() if divmod(place, ROW)[line == "col"] == int(number))
        elif cell and int(cell) in board:
            cells.add(int(cell))
    return cells


def violations(problem: Problem, budget: Budget, solution: Layers) -> list[Violation]:
    """One violation for each broken rule; none exactly if the solution is valid."""
    found: dict[tuple[str, str], set[int]] = {}
    for name, kind in problem.answers.items():
        for flaw in kind.flaws(solution[name], problem.board):
            found.setdefault((flaw.rule, flaw.sentence), set()).update(flaw.cells)
    for rule, cells in _broken_rules(problem, budget, solution).items():
        found.setdefault(rule, set()).update(cells)
    return [Violation(*rule, tuple(divmod(cell, ROW) for cell in sorted(cells))) for rule, cells in found.items()]


def _broken_rules(problem: Problem, budget: Budget, solution: Layers) -> dict[tuple[str, str], set[int]]:
    program = link(problem.composition, problem.situation, JUDGING)
    # A rule with a hidden choice is broken only if no choice satisfies it. So faults are decided first, to be false,
    # which makes their set minimal; ties come before the rest, so that each rule follows the solution if it can.
    preferences = [
        f"#heuristic {FAULT}({index},K,V). [{1 + fault.tie},false]" for index, fault in enumerate(program.faults)
    ]
    extra = [*layer_facts(problem, solution, program), *preferences]
    session = Session(problem, budget, JUDGING, extra, ["--heuristic=Domain", "--parallel-mode=1"])
    faults, blames = session.atoms(FAULT, 3), session.atoms(BLAME, 2)
    with closing(session.models([-literal for literal in faults.values()])) as models:
        if next(models, None) is not None:
            return {}
    with closing(session.models()) as models:
        model = next(models, None)
        true = [text for text, literal in (faults | blames).items() if model and model.is_true(literal)]
    broken: dict[tuple[str, str], set[int]] = {}
    for text in true:
        index, _, values = text.partition("(")[2].partition(",")
        unit = program.faults[int(index)].unit
        rule = (unit.name, problem.sentence(unit)) if unit else GIVEN
        broken.setdefault(rule, set()).update(_cells(values, problem.board))
    # A constraint written as `p :- not p` has no fault to show.
    whole = problem.composition.units[problem.composition.roots[0]]
    return broken or {(whole.name, problem.sentence(whole)): set()}
