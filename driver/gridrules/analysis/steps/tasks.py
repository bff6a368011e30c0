"""The commands rate and steps, as a worker runs them."""

from gridrules.analysis.steps.answers import Written, first_mistake, read_answer
from gridrules.analysis.steps.collecting import collecting_rarely
from gridrules.analysis.steps.deductions import Deduction, Deductions
from gridrules.analysis.steps.findings import findings_of, findings_words
from gridrules.analysis.steps.grounding import Grounding
from gridrules.analysis.steps.path import Path
from gridrules.analysis.steps.rating import rated, rating_of
from gridrules.analysis.steps.telling import Teller
from gridrules.base.budget import Budget
from gridrules.base.errors import printable
from gridrules.base.json_text import Json
from gridrules.board.sites import position_name
from gridrules.engine import search
from gridrules.engine.tasks import Fields
from gridrules.model.instance import Instance
from gridrules.model.validation import validate


def rate(budget: Budget, instance: Instance) -> Fields:
    problem = validate(instance)
    solutions = search.find(problem, budget)
    rating = rated(problem, budget, solutions)._asdict() if solutions else {}
    return {"status": search.verdict(len(solutions))} | rating


@collecting_rarely()
def steps(budget: Budget, instance: Instance, answer: Json = None, limit: int | None = None) -> Fields:
    problem = validate(instance)
    solutions = search.find(problem, budget)
    fields: Fields = {"status": search.verdict(len(solutions))}
    if not solutions:
        return fields
    grounding = Grounding(problem, budget)
    written = [] if answer is None else read_answer(grounding, answer)
    start = [each.literal for each in written if each.literal]
    fields["_start"] = findings_of(grounding, start)
    if mistake := first_mistake(grounding, written, grounding.literals_of(solutions[0]), len(solutions) == 1):
        return fields | _mistake_fields(grounding, mistake, len(solutions) == 1)
    path = Path(grounding, solutions, start)
    deductions, teller = Deductions(path), Teller(grounding)
    found: list[Deduction] = []
    if limit is None:
        # Reasons are made smaller by searches, which would make the path's own searches cheaper if they came between.
        rounds = list(path.rounds())
        fields |= {} if start else rating_of(rounds)._asdict()
        budget.report(fields)
        found = deductions.needed([each for round_ in rounds for each in deductions.of_round(round_)])
    else:
        for round_ in path.rounds():
            found += deductions.of_round(round_)
            if len(found) >= limit:
                break
    return fields | {"steps": tuple(teller.step(deductions.finished(each)) for each in found[:limit])}


def _mistake_fields(grounding: Grounding, mistake: Written, is_unique: bool) -> Fields:
    entry, literal = mistake
    if not literal:
        place = f" at {position_name(entry['at'])}" if "at" in entry else ""
        text = f"The rules never allow this entry of {entry['layer']}{place}."
    else:
        claim = findings_words(grounding.problem, findings_of(grounding, [literal]))
        why = "The solution has it otherwise" if is_unique else "No solution has that with the entries before it"
        text = f"The first mistake is that {claim}. {why}."
    return {"mistake": entry | {"text": printable(text)}}
