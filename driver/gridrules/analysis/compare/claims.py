"""A comparison as programs for stock clingo. Each has a model exactly if one rule set does not imply the other.

The first set chooses an answer, and the second only derives its faults. That states the claim only if the second has
no hidden choice: with one, a fault shows no more than a bad guess.
"""

import re
from dataclasses import replace

from gridrules.analysis.compare.boards import Boards
from gridrules.analysis.compare.clue_space import ClueSpace
from gridrules.analysis.compare.comparing import others_of, rules_of
from gridrules.analysis.compare.difference import Side
from gridrules.analysis.compare.ground import Ground
from gridrules.base.budget import Budget
from gridrules.base.errors import printable
from gridrules.compose.plan import PLAIN, Plan
from gridrules.engine.facts import instance_facts
from gridrules.language.bundled import attachment
from gridrules.link.faults import BLAME
from gridrules.link.program import link
from gridrules.model.instance import Instance
from gridrules.model.problem import size_of

_JUDGE = replace(PLAIN, soft=True, judging=True, following=True)
_PRIVATE = r"_(?=[a-z])"


def _judging_lines(ground: Ground, space: ClueSpace) -> list[str] | None:
    problem = ground.problem
    program = link(problem.composition, problem.situation, _JUDGE)
    lines = [line for line in program.text.splitlines() if not line.startswith(("#show", BLAME))]
    plan = Plan(problem.composition, problem.situation, _JUDGE)
    rules = (
        (step.node.file, each)
        for step in plan.steps.values()
        for each in step.node.file.statements
        if each.section in step.sections
    )
    if any(line.startswith(("{", "#external")) for line in lines) or any(
        each.form == "rule" and file.guesses(each) for file, each in rules
    ):
        return None
    own = [layer.predicate for name, layer in problem.composition.with_role("clue").items() if name not in space.layers]
    names = re.compile(rf"""(?<![\w"'])(?=(?:{"|".join([_PRIVATE, *(rf"{name}[(]" for name in own)])}))""")
    return [names.sub("_judge_", line) for line in (*instance_facts(problem, program), *lines) if line]


def _claim(first: Side, second: Ground, space: ClueSpace, title: str) -> str | None:
    if set(first.layers) != set(second.layers) or (judging := _judging_lines(second, space)) is None:
        return None
    ranges = [f"% The clue layer '{name}' has {words}." for name, words in space.ranges.items()]
    head = [
        printable(f"% {title}"),
        "% Run with: clingo FILE --warn=none",
        "% UNSATISFIABLE confirms that. A model is a counterexample, in which a cell is 1000 * row + column.",
        *map(printable, ranges),
    ]
    return "\n".join([*head, "", first.ground.text, "", *judging, "", attachment("analysis/claim")])


def claim_programs(
    budget: Budget, instances: list[Instance], up_to: int | None, all_clues: bool, most: int | None
) -> dict[str, str | None]:
    """Each implication's program by a name for its file; None where no one program can state it."""
    boards, programs = Boards(budget, instances, up_to, all_clues, most), {}
    for grounds in boards:
        size, space = size_of(grounds[0].problem), boards.space
        board = "-{}x{}".format(*size) if size else ""
        if len(grounds) == 2:
            for (first, second), (one, other) in zip((grounds, grounds[::-1]), (("A", "B"), ("B", "A")), strict=True):
                titles = [ground.problem.composition.title for ground in (first, second)]
                title = f"Every solution of {one} ({titles[0]}) is one of {other} ({titles[1]})."
                side = Side(first, list(second.layers))
                programs[f"{one.lower()}-implies-{other.lower()}{board}"] = _claim(side, second, space, title)
            continue
        for number, (key, unit) in enumerate(rules_of(grounds[0], False).items(), 1):
            others, title = others_of(grounds[0], key, space), f"The other rules imply '{unit.name}'."
            programs[f"{number}-{unit.name}{board}"] = _claim(others, grounds[0], space, title) if others else None
    return programs
