"""The last resort: a search, which is limited by conflicts so that the cheapest one is found."""

from collections.abc import Sequence
from math import log2

import clingo

from gridrules.analysis.steps.knowledge import Argument, Knowledge, Level

_FIRST_ALLOWANCE = 4
# A search costs as much as a trial with this many marks, for each doubling of its conflicts.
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
        """None if nothing else is forced."""
        knowledge, grounding = self.knowledge, self.knowledge.grounding
        known = [*grounding.units, *grounding.clues, *(each for each in knowledge.reasons if each in knowledge.marks)]
        self._allowance = max(_FIRST_ALLOWANCE, self._allowance // 4)
        while self.open_targets():
            for target in self._in_turn():
                agreed, core = grounding.attempt([*known, -target], self._agreed, self._allowance)
                if core is not None:
                    causes = tuple(literal for literal in core if literal != -target)
                    return Argument((target,), Level.SEARCH, _COST * log2(self._allowance), causes)
                if agreed is not None:
                    self.targets = agreed
                    break
            else:
                self._allowance *= 4
        return None

    def _in_turn(self) -> Sequence[int]:
        """The more a supposition leads to, the sooner a search from it ends. Only a few get a long search."""
        lanes = self.knowledge.supposing(self.targets)
        lanes.propagate()
        while lanes.release():
            lanes.propagate()
        masks = [lanes.true[literal] for literal in self.knowledge.marks if lanes.true[literal]]
        reach = {target: sum(mask >> lane & 1 for mask in masks) for lane, target in enumerate(self.targets)}
        return sorted(self.targets, key=lambda target: -reach[target])[: max(8, 512 // self._allowance)]

    def _agreed(self, model: clingo.Model) -> list[int]:
        return [literal for literal in self.targets if model.is_true(literal)]
