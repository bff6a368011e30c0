"""Suppose the opposite of a mark, and follow it to a contradiction."""

from collections.abc import Iterator, Sequence
from math import inf, log2

from gridrules.analysis.steps.knowledge import Argument, Knowledge, Level, Link
from gridrules.analysis.steps.lanes import Event, Lanes
from gridrules.analysis.steps.loops import Unfounded

# The most that a trial of each level costs. A direct one also writes nothing down.
_MOST_COST = {Level.DIRECT: 3, Level.SHORT_TRIAL: 6}
# So many waves are followed in the hope of a cheaper trial.
_PATIENCE = 3


def cheapest_trials(knowledge: Knowledge, targets: Sequence[int], highest: Level) -> list[Argument]:
    """The trials that fail in the fewest waves, and in a few more where those may be cheaper."""
    lanes = knowledge.supposing(targets)
    found: list[Argument] = []
    waves = 0
    while True:
        lanes.finish_wave()
        for failure in lanes.failures:
            found += [_Trial(knowledge, lanes, failure, lane).argument(targets[lane]) for lane in _bits(failure.mask)]
        lanes.failures.clear()
        waves += 1
        is_enough = any(
            trial.cost <= 1 + waves or (trial.level > Level.DIRECT and waves >= _PATIENCE) for trial in found
        )
        if is_enough or (waves > _MOST_COST.get(highest, inf) and not found) or not lanes.release():
            return found


def _bits(mask: int) -> Iterator[int]:
    while mask:
        lane = mask.bit_length() - 1
        mask ^= 1 << lane
        yield lane


class _Trial:
    """One lane, traced back from its contradiction."""

    def __init__(self, knowledge: Knowledge, lanes: Lanes, failure: Event, lane: int) -> None:
        self.knowledge, self.lanes, self.failure, self.lane = knowledge, lanes, failure, lane
        self._causes: dict[Event, list[int]] = {}
        self._area = 1

    def argument(self, target: int) -> Argument:
        """It costs 1, with 1 for each mark or private choice on the way, and 1 for each doubling of an area shut in."""
        held, marks = self.knowledge.held, self.knowledge.marks
        links, ends, seen = {}, [self.failure], {-target}
        for end in ends:
            link = links[end.time - (end is not self.failure)] = self._link(end)
            ends += [self._event(cause) for cause in link.causes if not (held[cause] or cause in seen)]
            seen.update(link.causes)
        chain = tuple(links[time] for time in sorted(links))
        written = sum(not link.is_aside for link in chain[:-1])
        private = {event.literal for event in self._causes} - marks
        cost = 1 + written + sum(abs(each) in self.knowledge.network.chosen for each in private) + log2(self._area)
        levels = (level for level, most in _MOST_COST.items() if cost <= most and (level > Level.DIRECT or not written))
        known = tuple(sorted(cause for cause in seen if held[cause]))
        return Argument((target,), next(levels, Level.LONG_TRIAL), cost, known, chain)

    def _event(self, literal: int) -> Event:
        event = self.lanes.event(literal, self.lane)
        assert event is not None, "a cause comes before what it causes"
        return event

    def _link(self, end: Event) -> Link:
        """Back through private atoms, as far as marks and what is known."""
        causes, visited, events = [], set(), [end]
        for event in events:
            for cause in self._causes_of(event):
                if cause not in visited:
                    visited.add(cause)
                    if self.knowledge.held[cause] or cause in self.knowledge.marks:
                        causes.append(cause)
                    else:
                        events.append(self._event(cause))
        cuts = [event.reason for event in events if isinstance(event.reason, Unfounded)]
        is_cut = bool(cuts) or any(abs(literal) in self.knowledge.network.looping for literal in visited)
        if end is self.failure:
            return Link(0, tuple(causes), is_cut)
        is_aside = any(cut.entry for cut in cuts) or self._restates(end.literal, causes)
        return Link(end.literal, tuple(causes), is_cut, is_aside)

    def _restates(self, literal: int, causes: Sequence[int]) -> bool:
        """Whether it only says that a slot with a value is filled, or that an empty one lacks a value."""
        grounding = self.knowledge.grounding
        if len(causes) != 1:
            return False
        return causes[0] in grounding.notes.get(literal, ()) or -literal in grounding.notes.get(-causes[0], ())

    def _causes_of(self, event: Event) -> list[int]:
        if event not in self._causes:
            assert event.reason is not None
            moment = self.lanes.moment(event.time, self.lane)
            causes = self._causes[event] = list(event.reason.causes(event.literal, moment))
            if event is self.failure and event.literal:
                causes.append(-event.literal)
            if isinstance(event.reason, Unfounded):
                self._area = max(self._area, event.reason.area(event.literal, moment))
        return self._causes[event]
