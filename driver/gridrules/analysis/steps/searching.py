"""The last resort: a search, which is limited by conflicts so that the cheapest one is found."""

from collections.abc import Sequence
from math import log2

import clingo

from gridrules.analysis.steps.grounding import Grounding
from gridrules.analysis.steps.knowledge import Argument, Knowledge, Level

_FIRST_ALLOWANCE = 4
# A search costs as much as a trial with this many stages, for each doubling of its conflicts.
_COST = 15


class Searches:
    """`targets` are the marks on which all the solutions agree that have been seen."""

    def __init__(self, knowledge: Knowledge, targets: list[int]) -> None:
        self.knowledge, self.targets = knowledge, targets
        self._allowance = _FIRST_ALLOWANCE

    def open_targets(self) -> list[int]:
        self.targets = [literal for literal in self.targets if not self.knowledge.held[literal]]
        return self.targets

    def cheapest(self) -> Argument | None:
        """Of the marks that the least allowance settles, the one that leads to the most. None if nothing is forced."""
        knowledge, grounding = self.knowledge, self.knowledge.grounding
        known = [*grounding.units, *grounding.clues, *(each for each in knowledge.reasons if each in knowledge.marks)]
        yields = knowledge.yields(self.open_targets())
        self._allowance = max(_FIRST_ALLOWANCE, self._allowance // 4)
        while self.targets:
            best: Argument | None = None
            # The more a supposition leads to, the sooner a search from it ends. Only a few get a long search.
            for target in sorted(self.targets, key=lambda each: -yields[-each])[: max(8, 512 // self._allowance)]:
                if best and yields[target] <= yields[best.found[0]]:
                    continue
                agreed, core = grounding.attempt([*known, -target], self._agreed, self._allowance)
                if core is not None:
                    causes = tuple(literal for literal in core if literal != -target)
                    best = Argument((target,), Level.SEARCH, _COST * log2(self._allowance), causes)
                elif agreed is not None:
                    self.targets = agreed
                    break
            else:
                self._allowance *= 1 if best else 4
            if best:
                return best
        return None

    def _agreed(self, model: clingo.Model) -> list[int]:
        return [literal for literal in self.targets if model.is_true(literal)]


def forced_marks(grounding: Grounding, start: Sequence[int]) -> set[int]:
    """What all solutions with these marks share. There must be one."""
    fixed = [*grounding.units, *grounding.clues, *grounding.given, *start]
    shared = [literal for atom in grounding.marks for literal in (atom, -atom)]

    def kept(model: clingo.Model) -> list[int]:
        return list(filter(model.is_true, shared))

    while (fewer := grounding.attempt([*fixed, -grounding.conjunction(shared)], kept).found) is not None:
        shared = fewer
    return set(shared)
