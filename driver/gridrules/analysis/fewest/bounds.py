"""Close in on the fewest clues from both sides. What is known is reported as it grows."""

from dataclasses import replace
from random import Random

from gridrules.analysis.fewest.proposals import Proposals
from gridrules.analysis.fewest.template import Template
from gridrules.analysis.generate.pattern import Pattern
from gridrules.analysis.generate.recipe import Recipe
from gridrules.analysis.generate.template import read_template
from gridrules.analysis.generate.thinning import thin
from gridrules.base.budget import Budget
from gridrules.base.errors import InputError, RuleError
from gridrules.base.json_text import Json
from gridrules.engine import tasks
from gridrules.engine.facts import atom_text
from gridrules.engine.tasks import Fields
from gridrules.model.clues import added_clues, removable_clues
from gridrules.model.expectations import read_known_solution
from gridrules.model.instance import Instance
from gridrules.model.problem import Layers, Problem

_FIRST_CONFLICTS = 2_000
_THINNING_CONFLICTS = 10_000
# The search for a better puzzle gets one turn in so many, since most of the work is in the proof.
_TURNS = 4
# Proving the symmetries costs more than a search of so many turns.
TURNS_BEFORE_SYMMETRY = 60


class _Bounds:
    """Both bounds count just the clues that are added to the template's own."""

    def __init__(self, template: Template, proposals: Proposals, budget: Budget) -> None:
        self.template, self.proposals, self.budget = template, proposals, budget
        self.own = len(removable_clues(template.problem))
        self.lower, self.upper = 0, proposals.places + 1
        self.best: Json = None
        self._conflicts = {"lower": _FIRST_CONFLICTS, "upper": _FIRST_CONFLICTS}

    def fields(self) -> Fields:
        clues = None if self.best is None else self.own + self.upper
        bounds = {"clues": clues, "lower_bound": self.own + self.lower, "proved": self.lower >= self.upper}
        return bounds | {"clue_ranges": self.template.ranges, "_found": self.best}

    def narrow(self) -> None:
        turn = 0
        while self.lower < self.upper:
            self.budget.report(self.fields())
            known = self.lower, self.upper
            while (self.lower, self.upper) == known:
                if turn == TURNS_BEFORE_SYMMETRY:
                    self.proposals.skip_images()
                if self.best is None or turn % _TURNS == 0:
                    self._try("upper", self.upper - 1)
                else:
                    self._try("lower", self.lower)
                turn += 1

    def _try(self, side: str, most: int) -> None:
        candidate, core = self.proposals.propose(most, self._conflicts[side])
        if core is not None:
            self.lower = most + 1
        elif candidate is None:
            self._conflicts[side] *= 2
        elif rivals := self.template.rivals(candidate):
            for rival in rivals:
                self.proposals.rule_out(candidate, rival)
        else:
            self._accept(*self.template.puzzle(candidate))

    def _accept(self, puzzle: Problem, solution: Layers) -> None:
        original = self.template.problem
        added, pattern = added_clues(original, puzzle), Pattern(original.board)
        puzzle, _ = thin(
            puzzle, self.budget, solution, added, pattern, Random(0), _THINNING_CONFLICTS, lambda left: None
        )
        data = {
            key: value for key, value in puzzle.to_json().items() if key not in ("id", "solution", "expect", "meta")
        }
        proof = tasks.solve(self.budget, replace(original.instance, data=data))
        if proof["status"] != "unique":
            raise RuleError(
                f"the puzzle that was found is {proof['status']}: the rules change when clues are not facts"
            )
        self.best = data | {"solution": proof["solutions"][0], "expect": {"count": 1}, "meta": {"source": "generated"}}
        self.upper = len(added_clues(original, puzzle))


def fewest(budget: Budget, instance: Instance) -> Fields:
    instance, problem, pattern = read_template(instance)
    template = Template(problem, budget, pattern)
    unlisted = [name for name in Recipe.of(problem).open if name not in template.space.layers and name != "blocks"]
    if missing := [name for name in unlisted if name not in problem.clues]:
        raise InputError(f"fewest cannot try every '{missing[0]}', so the template must supply that layer")
    chosen, solution = read_known_solution(problem), None
    if chosen is not None:
        layers = problem.composition.layers
        facts = (
            (name, args)
            for name, entries in chosen.items()
            for args in problem.kind(name).facts(entries, problem.board)
        )
        solution = frozenset(atom_text(layers[name].predicate, args) for name, args in facts)
        if not solution <= template.answer.keys():
            raise InputError("solution: the rules cannot have it")
    bounds = _Bounds(template, Proposals(template, solution), budget)
    bounds.narrow()
    if bounds.best is None:
        return {"status": "none", "proved": True, "clue_ranges": template.ranges}
    return bounds.fields() | {"status": "complete"}
