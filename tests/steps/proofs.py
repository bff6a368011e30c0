"""Check a solving path from its printed fields alone, with clingo in place of the reasoning that found it."""

import json

import support
from gridrules.analysis.steps import tasks
from gridrules.analysis.steps.findings import finding_json
from gridrules.analysis.steps.grounding import Grounding
from gridrules.base.budget import Budget
from gridrules.engine import search
from gridrules.model.clues import clue_json
from gridrules.model.validation import validate


def bundled(name):
    data = json.loads((support.ROOT / "instances" / f"{name}.json").read_text(encoding="utf-8"))
    return {key: value for key, value in data.items() if key not in ("solution", "expect", "meta")}


def path_of(data, rules_path=(), **options):
    return tasks.steps(Budget(), support.instance(data, rules_path), **options)


class Prover:
    """A grounding in which a rule, a clue's value or a given cell holds only if it is assumed."""

    def __init__(self, data, rules_path=()):
        self.problem = problem = validate(support.instance(data, rules_path))
        self.grounding = grounding = Grounding(problem, Budget())
        self.literals, self.clues, self.rules = {}, {}, {}
        for atom, mark in grounding.marks.items():
            if not mark.is_note:
                for holds, literal in ((True, atom), (False, -atom)):
                    key = support.key(finding_json(problem, (mark, holds)))
                    assert key not in self.literals, f"two marks are both called {key}"
                    self.literals[key] = literal
        for literal, clue in (*grounding.clues.items(), *grounding.given.items()):
            self.clues.setdefault(support.key(clue_json(problem, clue)), []).append(literal)
        for switch, unit in grounding.units.items():
            self.rules.setdefault(unit.name, []).append(switch)

    def marks(self, entries):
        return [self.literals[support.key(entry)] for entry in entries]

    def follows(self, found, clues, needs, rules):
        assumed = [literal for clue in clues for literal in self.clues.get(support.key(clue), ())]
        assumed += [switch for name in rules for switch in self.rules[name]]
        denial = -self.grounding.conjunction(self.marks(found))
        return not self.grounding.allows([*assumed, *self.marks(needs), denial])

    def forced(self):
        """What all solutions share, one search for each mark that two of them do not settle."""
        grounding = self.grounding
        solutions = search.find(self.problem, Budget())
        shared = set.intersection(*map(grounding.literals_of, solutions)) & set(self.literals.values())
        everything = [*grounding.units, *grounding.clues, *grounding.given]
        return (
            shared if len(solutions) == 1 else {each for each in shared if not grounding.allows([*everything, -each])}
        )


def check_path(data, rules_path=()):
    """Returns the steps, once each is proved and they are seen to find all that is forced."""
    steps, prover = path_of(data, rules_path)["steps"], Prover(data, rules_path)
    known = set()
    for number, step in enumerate(steps, 1):
        place = f"step {number}: {step.text}"
        assert step.found and step.rules, place
        assert known.issuperset(prover.marks(step.needs)), f"it needs what no earlier step found; {place}"
        assert known.isdisjoint(prover.marks(step.found)), f"it was found before; {place}"
        assert prover.follows(step.found, step.clues, step.needs, step.rules), f"it does not follow; {place}"
        known.update(prover.marks(step.found))
    forced, grounding = prover.forced(), prover.grounding
    assert known <= forced
    # A slot's value says that it has no other, and a cell with joins says that it is in a part.
    known |= set(grounding.given)
    known |= {-other for slot in grounding.slots if not known.isdisjoint(slot) for other in slot if other not in known}
    missing = [grounding.marks[abs(each)] for each in forced - known if each > 0 or -each not in grounding.note_of]
    unique = len(search.find(prover.problem, Budget())) == 1
    missing += [grounding.marks[-each] for each in forced - known if unique and -each in grounding.note_of]
    assert not [mark for mark in missing if not (prover.problem.kind(mark.layer).divides and len(mark.args) == 1)]
    return steps
