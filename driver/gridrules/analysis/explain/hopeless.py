"""Clues that no answer can meet, whichever of the other clues stay. They are mostly typing errors."""

import clingo

from gridrules.base.budget import Budget
from gridrules.engine.switches import SwitchedSession, can_switch
from gridrules.model.clues import Clue, clue_words, removable_clues
from gridrules.model.instance import Instance
from gridrules.model.validation import validate

_CONFLICTS = 500


def hopeless_clues(budget: Budget, instance: Instance) -> dict[str, list[str]]:
    """Those that a short search shows to be so, in words. Each is reported as soon as it is found."""
    problem = validate(instance)
    clues = [clue for clue in removable_clues(problem) if can_switch(problem, clue)]
    session = SwitchedSession(problem, budget, clues=clues)

    def met_by(model: clingo.Model) -> set[Clue]:
        return {clue for clue, switch in session.clues.items() if model.is_true(switch)}

    met: set[Clue] = set()
    hopeless = []
    for clue in (clue for clue in clues if clue not in met):
        found, core = session.attempt([session.clues[clue]], met_by, _CONFLICTS)
        met |= found or set()
        if core:
            hopeless.append(clue_words(problem, clue))
            budget.report({"clues": hopeless})
    return {"clues": hopeless}
