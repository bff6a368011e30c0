"""Help for a solver, as workers run it: whether the answer is whole, what is wrong with it, and what comes next."""

from bisect import bisect_left
from itertools import product

from gridrules.analysis.leaving import restricting_units
from gridrules.analysis.steps import tasks
from gridrules.analysis.steps.findings import finding_json, findings_words
from gridrules.analysis.steps.grounding import Mark
from gridrules.analysis.steps.labels import LEVEL_NAMES
from gridrules.analysis.steps.telling import Step
from gridrules.base.budget import Budget
from gridrules.base.json_text import Json
from gridrules.compose.nodes import Unit
from gridrules.compose.plan import Mode
from gridrules.engine.check import violations
from gridrules.engine.switches import SwitchedSession
from gridrules.kinds.data import Pins
from gridrules.model.instance import Instance
from gridrules.model.problem import Problem
from gridrules.model.validation import validate
from gridrules.studio import marks
from gridrules.studio.pictures import spots

Finding = tuple[Mark, bool]
# A rule counts as broken by the marks alone if so many conflicts show it.
_OBVIOUS = 200


def _findings(problem: Problem, written: Json) -> list[Finding]:
    sketches = marks.read_marks(problem, written)
    return [(Mark(name, args), holds) for name, sketch in sketches.items() for args, holds in sketch.items()]


def solved(budget: Budget, instance: Instance, written: Json) -> Json:
    """Judged by the rules, with every place that has no mark taken for empty."""
    problem = validate(instance)
    sketches = marks.with_given(problem, marks.read_marks(problem, written))
    readings = product(*(marks.sketcher_of(problem, name).wholes(sketch) for name, sketch in sketches.items()))
    return {"solved": any(not violations(problem, budget, dict(zip(sketches, each, strict=True))) for each in readings)}


class _Examination:
    """The puzzle with a switch on each rule, and an assumption for each mark."""

    def __init__(self, problem: Problem, budget: Budget, findings: list[Finding]) -> None:
        self.session, self.units = SwitchedSession(problem, budget, Mode(switched=True)), restricting_units(problem)
        self.literals = {finding: self._literal(problem, finding) for finding in findings}

    def _literal(self, problem: Problem, finding: Finding) -> int:
        (layer, args, _), holds = finding
        # This holds when neither the atom does, nor any value of the slot that it names.
        absent = self.session.conjunction(self.session.literals(layer, Pins(false=(args,))) or [])
        return -absent if holds else absent

    def clash(self, findings: list[Finding], units: list[Unit], conflicts: int | None = None) -> bool:
        switches = self.session.all_but([unit for unit in self.units if unit not in units])
        assumed = [*switches, *(self.literals[finding] for finding in findings)]
        return self.session.attempt(assumed, lambda model: True, conflicts).core is not None

    def fewest_marks(self, findings: list[Finding], units: list[Unit], conflicts: int | None) -> list[Finding]:
        """Marks that clash with these rules by themselves, as early ones as can be."""
        needed: list[Finding] = []
        while findings and not self.clash(needed, units, conflicts):
            counts = range(len(findings) - 1)
            last = bisect_left(
                counts, True, key=lambda end: self.clash([*needed, *findings[: end + 1]], units, conflicts)
            )
            needed, findings = [*needed, findings[last]], findings[:last]
        return needed

    def fewest_rules(self, findings: list[Finding]) -> list[Unit]:
        units = list(self.units)
        for unit in reversed(self.units):
            if self.clash(findings, rest := [each for each in units if each is not unit]):
                units = rest
        return units


def mistake(budget: Budget, instance: Instance, written: Json) -> Json:
    """Marks that one rule forbids outright, if there are such; or else the first that leave no solution."""
    problem = validate(instance)
    findings = _findings(problem, written)
    examination = _Examination(problem, budget, findings)
    if not examination.clash(findings, examination.units):
        return {"mistake": None}
    if examination.clash([], examination.units):
        return {"mistake": None, "status": "none"}
    alone = ([unit] for unit in examination.units)
    units = next((each for each in ([], *alone) if examination.clash(findings, each, _OBVIOUS)), None)
    wrong = examination.fewest_marks(
        findings, examination.units if units is None else units, None if units is None else _OBVIOUS
    )
    rules = (examination.fewest_rules(wrong) if units is None else units) or [
        problem.composition.units[problem.composition.roots[0]]
    ]
    sites = [site for mark, _ in wrong for site in marks.sketcher_of(problem, mark.layer).sites(mark.args)]
    fields = {"claim": findings_words(problem, wrong), "spots": spots("conflict", sites, problem.board)}
    return {"mistake": fields | {"rules": [{"name": unit.name, "sentence": problem.sentence(unit)} for unit in rules]}}


def _step(problem: Problem, step: Step) -> Json:
    found = step._scene.found
    sites = [site for mark, _ in found for site in marks.sketcher_of(problem, mark.layer).sites(mark.args)]
    return {
        "text": step.text,
        "level": LEVEL_NAMES[step.level - 1],
        "marks": [[mark.layer, mark.args, holds] for mark, holds in found],
        "spots": [*spots("reason", step._scene.clues, problem.board), *spots("found", sites, problem.board)],
    }


def hint(budget: Budget, instance: Instance, written: Json) -> Json:
    """The easiest next step, unless there is a mistake."""
    problem = validate(instance)
    if (wrong := mistake(budget, instance, written))["mistake"]:
        return wrong
    answer = [finding_json(problem, finding) for finding in _findings(problem, written)]
    fields = tasks.steps(budget, instance, answer, 1)
    return {"status": fields["status"], "steps": [_step(problem, step) for step in fields.get("steps", ())]}


def path(budget: Budget, instance: Instance, written: Json) -> Json:
    problem, fields = validate(instance), tasks.steps(Budget(budget.limits, start=budget.start), instance)
    return {"status": fields["status"], "steps": [_step(problem, step) for step in fields.get("steps", ())]}
