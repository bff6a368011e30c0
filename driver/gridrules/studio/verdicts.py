"""The live verdict, as workers run it. Each job gives fields for the page, and the quick ones come first."""

from gridrules.analysis.explain import conflict
from gridrules.analysis.steps.rating import rated
from gridrules.base.budget import Budget
from gridrules.base.json_text import Json
from gridrules.engine import search
from gridrules.engine.common import always_true, common_elements
from gridrules.engine.session import Session
from gridrules.engine.trials import Trials, UniquenessTrials
from gridrules.kinds.data import Args
from gridrules.model.clues import Clue, clue_words, removable_clues, without
from gridrules.model.instance import Instance
from gridrules.model.problem import Layers, Problem
from gridrules.model.validation import validate
from gridrules.render.views import View
from gridrules.studio import marks
from gridrules.studio.pictures import picture_in_worker, spots


def warm_up(budget: Budget, instance: Instance | None) -> None:
    """A new worker imports this module and reads the puzzle's rules before an edit needs it."""
    if instance:
        validate(instance)


def verdict(budget: Budget, instance: Instance) -> tuple[Json, list[Layers]]:
    problem = validate(instance)
    found = search.find(problem, budget)
    fields: Json = {"status": search.verdict(len(found))}
    if len(found) == 1:
        fields["solution"] = problem.write(found[0])
        fields["picture"] = picture_in_worker(problem, View(found[0], whole=True), budget)
    return fields, found


def _pointed_out(problem: Problem, role: str, clues: list[Clue]) -> Json:
    sites = (site for clue in clues for site in problem.kind(clue.layer).sites(clue.slot))
    return {"clues": [clue_words(problem, clue) for clue in clues], "spots": spots(role, sites, problem.board)}


def forced(budget: Budget, instance: Instance, found: list[Layers]) -> Json:
    """What all solutions agree on. Atoms tell more than slots would: a line may have one exit settled."""
    problem = validate(instance)
    session = Session(problem, budget, search.EXACT, options=search.FEW)
    literals: dict[tuple[str, Args], list[int]] = {}
    for name, kind in problem.answers.items():
        first, second = (set(kind.facts(solution[name], problem.board)) for solution in found)
        for args, literal in session.layer_atoms(name).items():
            if (args in first) == (args in second):
                literals[name, args] = [literal if args in first else -literal]
    certain = set(always_true(session, literals))
    sketches, sites = {}, set()
    for name, kind in problem.answers.items():
        sketcher, true = marks.sketcher_of(problem, name), set(kind.facts(found[0][name], problem.board))
        undecided = {args for args in session.layer_atoms(name) if (name, args) not in certain}
        sketches[name] = sketcher.settled(true, undecided)
        sites |= {site for args in undecided for site in sketcher.sites(args)}
    fields = {"open": len(sites), "spots": [*spots("open", sites, problem.board), *marks.jottings(problem, sketches)]}
    if "ask" in problem.head:
        fields["elements"] = common_elements(problem, budget, found)[1]
    return fields | {"picture": picture_in_worker(problem, marks.view_of(problem, sketches), budget)}


def conflicting(budget: Budget, instance: Instance, found: list[Layers]) -> Json:
    problem = validate(instance)
    clues = conflict.conflicting_clues(Trials(problem, budget, removable_clues(problem)))
    budget.report(fields := _pointed_out(problem, "conflict", clues))
    rules = conflict.conflicting_rules(without(problem, set(removable_clues(problem)) - set(clues)), budget)
    return fields | {"rules": [{"name": unit.name, "sentence": problem.sentence(unit)} for unit in rules]}


def spare(budget: Budget, instance: Instance, found: list[Layers]) -> Json:
    problem = validate(instance)
    return _pointed_out(problem, "spare", UniquenessTrials(problem, budget, removable_clues(problem), found[0]).spare())


def difficulty(budget: Budget, instance: Instance, found: list[Layers]) -> Json:
    return rated(validate(instance), budget, found)._asdict()
