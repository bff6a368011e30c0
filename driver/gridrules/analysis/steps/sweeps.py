"""An order in which to examine constraints: in sweeps up and down the ground program."""

from heapq import heappop, heappush
from itertools import count

from gridrules.analysis.steps.constraints import Constraint


class Sweeps:
    """A queue for lanes that start all along one chain of atoms. In turn, each would walk the whole chain alone."""

    def __init__(self) -> None:
        self._ahead: list[tuple[int, int, Constraint]] = []
        self._behind: list[tuple[int, int, Constraint]] = []
        self._direction, self._place, self._numbers = 1, 0, count()

    def __len__(self) -> int:
        return len(self._ahead) + len(self._behind)

    def append(self, constraint: Constraint) -> None:
        place = self._direction * constraint.origin
        if place >= self._place:
            heappush(self._ahead, (place, next(self._numbers), constraint))
        else:
            heappush(self._behind, (-place, next(self._numbers), constraint))

    def popleft(self) -> Constraint:
        if not self._ahead:
            self._ahead, self._behind, self._direction = self._behind, [], -self._direction
        self._place, _, constraint = heappop(self._ahead)
        return constraint
