"""Follow many suppositions at once. Each is one bit of an integer, so a pass over a constraint serves them all.

Reasoning goes in waves. In a wave, a rule's private atoms are followed to the end, but a mark of the answer that is
found waits for the next one. So the waves count what a solver would write down, however a rule is worded.
"""

from collections import deque
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from gridrules.analysis.steps.constraints import NEVER, Constraint, Moment, Reason, Tally
from gridrules.analysis.steps.loops import Loop
from gridrules.analysis.steps.network import Network
from gridrules.analysis.steps.sweeps import Sweeps


class Event(NamedTuple):
    """A supposition has no reason."""

    time: int
    literal: int
    mask: int
    reason: Reason | None


class Lanes:
    """`held` has the time of each literal that holds in all lanes, and `true` the lanes in which another one does.

    `alive` are the lanes without a contradiction. A failure is an event whose literal is 0, or is false already.
    """

    def __init__(
        self, network: Network, held: Sequence[int], marks: Container[int], count: int, queue: Sweeps | None = None
    ) -> None:
        self.network, self.held, self.marks, self.count = network, held, marks, count
        self.alive = (1 << count) - 1
        # Looking for a loop's only way in costs as many lanes again for each way.
        self.seeks_entries = count > 1
        self.true = [0] * network.size
        self.events: list[Event] = []
        self.failures: list[Event] = []
        self.waiting: list[tuple[int, int, Reason]] = []
        self.loops: dict[Loop, None] = {}
        self._queue = deque[Constraint]() if queue is None else queue
        self._history: dict[int, list[Event]] = {}
        self._indexed = 0

    @property
    def is_busy(self) -> bool:
        return bool(self._queue or self.loops)

    @property
    def now(self) -> int:
        """A lane's times come after all of those that are held."""
        return self.network.size + len(self.events)

    def examine(self, constraints: Iterable[Constraint]) -> None:
        for constraint in constraints:
            if not constraint.queued:
                constraint.queued = True
                self._queue.append(constraint)

    def assign(self, literal: int, mask: int, reason: Reason | None = None) -> None:
        self.true[literal] |= mask
        self.events.append(Event(self.now, literal, mask, reason))
        for constraint in self.network.watchers[literal]:
            if not constraint.queued:
                constraint.queued = True
                self._queue.append(constraint)
        for loop in self.network.loop_watchers.get(literal, ()):
            self.loops[loop] = None

    def derive(self, literal: int, mask: int, reason: Reason) -> None:
        if literal in self.marks:
            self.waiting.append((literal, mask, reason))
        else:
            self.assign(literal, mask, reason)

    def _fail(self, literal: int, mask: int, reason: Reason) -> None:
        self.failures.append(Event(self.now, literal, mask, reason))
        self.alive &= ~mask

    def release(self) -> bool:
        """Begin the next wave with the marks that wait. Returns whether there were any."""
        waiting, self.waiting, before = self.waiting, [], len(self.events)
        for literal, mask, reason in waiting:
            # Where the opposite came first, the reason is examined again and fails.
            if mask := mask & self.alive & ~(self.true[literal] | self.true[-literal]):
                self.assign(literal, mask, reason)
        return len(self.events) > before

    def finish_wave(self) -> None:
        self.propagate()
        while self.loops and self.alive:
            loop = next(iter(self.loops))
            found = list(loop.consequences(self.true, self.held, self.alive, self.seeks_entries))
            for literal, mask, reason in found:
                if clash := self.alive & (mask if self.held[-literal] else mask & self.true[-literal]):
                    self._fail(literal, clash, reason)
            for literal, mask, reason in found:
                if mask := mask & self.alive & ~(self.true[literal] | self.true[-literal]):
                    self.derive(literal, mask, reason)
            del self.loops[loop]
            self.propagate()

    def propagate(self, ignored: Container[int] = ()) -> None:
        """Apply the constraints, but for those with an ignored origin."""
        queue, true = self._queue, self.true
        while queue:
            constraint = queue.popleft()
            if constraint.origin in ignored:
                pass
            elif constraint.left is not None:
                self._weigh(constraint, constraint.left)
            else:
                # The lanes in which no literal can hold, and those in which at most one can.
                none = most = self.alive
                for literal in constraint.open:
                    false = true[-literal]
                    most = most & false | none
                    if not most:
                        break
                    none &= false
                else:
                    if none:
                        self._fail(0, none, constraint)
                    for literal in constraint.open:
                        if mask := most & ~(true[-literal] | true[literal]):
                            self.derive(literal, mask, constraint)
            constraint.queued = False

    def _weigh(self, constraint: Constraint, weights: Sequence[int]) -> None:
        true, gate, slack = self.true, constraint.gate, constraint.slack
        terms = zip(constraint.open, weights, strict=True)
        lost = [(true[-literal], weight) for literal, weight in terms if true[-literal]]
        most, heaviest = sum(weight for _, weight in lost), max(weights, default=0)
        if most + heaviest <= slack:
            return
        tally = Tally(lost, most)
        over = tally.above(slack, self.alive)
        active = self.alive & true[gate] if gate else self.alive
        if over & active:
            self._fail(0, over & active, constraint)
        if gate and (mask := over & ~(active | true[-gate])):
            self.derive(-gate, mask, constraint)
        if not tally.above(slack - heaviest, active := active & ~over):
            return
        tight = {weight: tally.above(slack - weight, active) for weight in set(weights)}
        for literal, weight in zip(constraint.open, weights, strict=True):
            if mask := tight[weight] & ~(true[-literal] | true[literal]):
                self.derive(literal, mask, constraint)

    def discard(self) -> None:
        """Leave the constraints unexamined that wait. Other lanes share them."""
        while self._queue:
            self._queue.popleft().queued = False

    def constraints_used(self) -> set[Constraint]:
        return {event.reason for event in (*self.events, *self.failures) if isinstance(event.reason, Constraint)}

    def event(self, literal: int, lane: int) -> Event | None:
        if self._indexed < len(self.events):
            for event in self.events[self._indexed :]:
                self._history.setdefault(event.literal, []).append(event)
            self._indexed = len(self.events)
        for event in self._history.get(literal, ()):
            if event.mask >> lane & 1:
                return event
        return None

    def moment(self, time: int, lane: int) -> Moment:
        def when(literal: int) -> int:
            if self.held[literal]:
                return self.held[literal]
            event = self.event(literal, lane)
            return event.time if event else NEVER

        return Moment(when, time, lane)
