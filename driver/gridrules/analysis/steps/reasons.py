"""What a deduction rests on, in a solver's terms: rules, clues and earlier marks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from gridrules.analysis.steps.grounding import Grounding
from gridrules.analysis.steps.knowledge import Knowledge
from gridrules.analysis.steps.loops import TooFar, Unfounded

# What a search may spend on showing that one reason is not needed.
_CONFLICTS = 300
# Among more reasons than this, no single one is tried.
_MOST_TRIED = 40


@dataclass
class Reasons:
    """Literals, in the order in which they came to hold. `premises` are switches, and marks that are given.

    `passed` are the marks that lie between these reasons and what they prove. `by_reach` says that
    something on the way is out of reach.
    """

    premises: list[int] = field(default_factory=list)
    marks: list[int] = field(default_factory=list)
    passed: list[int] = field(default_factory=list)
    by_reach: bool = False


def traced(knowledge: Knowledge, causes: Iterable[int], is_passed: Callable[[int], bool]) -> Reasons:
    """Follow known literals back through private atoms, and through the marks that are to be passed."""
    grounding, reasons = knowledge.grounding, Reasons()
    front = list(dict.fromkeys(causes))
    seen = set(front)
    for literal in front:
        if literal in grounding.units or literal in grounding.clues or literal in grounding.given:
            reasons.premises.append(literal)
        elif literal in knowledge.marks and not is_passed(literal):
            reasons.marks.append(literal)
        else:
            if literal in knowledge.marks:
                reasons.passed.append(literal)
            reasons.by_reach |= isinstance(knowledge.reasons[literal], Unfounded | TooFar)
            for cause in knowledge.causes(literal):
                if cause not in seen:
                    seen.add(cause)
                    front.append(cause)
    for literals in (reasons.premises, reasons.marks, reasons.passed):
        literals.sort(key=abs)
    return reasons


def fewest(grounding: Grounding, fixed: Sequence[int], candidates: Sequence[int]) -> list[int]:
    """Candidates that still contradict the fixed literals, without those that a short search shows to be spare."""

    def core_of(literals: list[int]) -> list[int] | None:
        core = grounding.attempt([*fixed, *literals], lambda model: True, _CONFLICTS).core
        return None if core is None else [literal for literal in literals if literal in core]

    kept = core_of(list(candidates))
    if kept is None:
        return list(candidates)
    for literal in reversed(list(kept)) if len(kept) <= _MOST_TRIED else ():
        if literal in kept and (smaller := core_of([other for other in kept if other != literal])) is not None:
            kept = smaller
    return kept
