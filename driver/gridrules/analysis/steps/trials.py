"""Suppose the opposite of a mark, and follow it to a contradiction."""

from collections.abc import Iterator, Sequence
from math import log2

from gridrules.analysis.steps.knowledge import Argument, Knowledge, Level, Link
from gridrules.analysis.steps.lanes import Event, Lanes
from gridrules.analysis.steps.loops import Unfounded

# The most that a trial of each level costs. A direct one also writes nothing down.
_MOST_COST = {Level.DIRECT: 3, Level.SHORT_TRIAL: 5}
# With more stages than this, a trial is no better than a search.
_MOST_STAGES = 15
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
            for lane in bits(failure.mask):
                chain = Chain(knowledge, lanes, failure, lane)
                found.append(argument_of(knowledge, targets[lane], [*chain.links.values()], chain.surcharge))
        lanes.failures.clear()
        waves += 1
        is_enough = any(
            trial.cost <= 1 + waves or (trial.level > Level.DIRECT and waves >= _PATIENCE) for trial in found
        )
        is_too_long = highest < Level.LONG_TRIAL and waves > _MOST_COST[highest] and not found
        if is_enough or is_too_long or not lanes.release():
            return found


def bits(mask: int) -> Iterator[int]:
    while mask:
        lane = mask.bit_length() - 1
        mask ^= 1 << lane
        yield lane


def argument_of(knowledge: Knowledge, target: int, links: Sequence[Link], surcharge: float) -> Argument:
    """It costs 1, and 1 more for each stage: the marks that are written down for one and the same reason."""
    stages = len({frozenset(link.causes) for link in links if link.literal and not link.is_aside})
    cost = 1 + stages + surcharge
    levels = (level for level, most in _MOST_COST.items() if cost <= most and (level > Level.DIRECT or not stages))
    known = sorted({cause for link in links for cause in link.causes if knowledge.held[cause]})
    level = next(levels, Level.LONG_TRIAL if stages <= _MOST_STAGES else Level.SEARCH)
    return Argument((target,), level, cost, tuple(known), tuple(links))


class Chain:
    """One lane, traced back from its contradiction to what it supposed. `links` are by their times, in order."""

    def __init__(self, knowledge: Knowledge, lanes: Lanes, failure: Event, lane: int) -> None:
        self.knowledge, self.lanes, self.failure, self.lane = knowledge, lanes, failure, lane
        self._causes: dict[int, list[int]] = {}
        self._area = 1
        links, ends, seen = {}, [failure], set[int]()
        for end in ends:
            link = links[end.time + (end is failure)] = self._link(end)
            earlier = [self._event(cause) for cause in link.causes if not (knowledge.held[cause] or cause in seen)]
            ends += [event for event in earlier if event.reason]
            seen.update(link.causes)
        self.links = dict(sorted(links.items()))

    @property
    def surcharge(self) -> float:
        """1 for each private choice on the way, and a half for each doubling of an area that is shut in."""
        private = self._causes.keys() - self.knowledge.marks
        return sum(abs(literal) in self.knowledge.network.chosen for literal in private) + log2(self._area) / 2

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
            return Link(0, tuple(causes), is_cut, bool(cuts))
        restates = any(self.knowledge.grounding.restates(end.literal, cause) for cause in causes)
        is_aside = restates or any(cut.entry for cut in cuts)
        return Link(end.literal, tuple(causes), is_cut, bool(cuts), is_aside)

    def _causes_of(self, event: Event) -> list[int]:
        key = 0 if event is self.failure else event.literal
        if key not in self._causes:
            assert event.reason is not None
            moment = self.lanes.moment(event.time, self.lane)
            causes = self._causes[key] = list(event.reason.causes(event.literal, moment))
            if event is self.failure and event.literal:
                causes.append(-event.literal)
            if isinstance(event.reason, Unfounded):
                self._area = max(self._area, event.reason.area(event.literal, moment))
        return self._causes[key]
