"""Suppose the opposite of a mark, and follow it to a contradiction."""

from collections.abc import Iterator, Sequence
from math import log2

from gridrules.analysis.steps.knowledge import Argument, Knowledge, Level, Link
from gridrules.analysis.steps.lanes import Event, Lanes
from gridrules.analysis.steps.loops import Unfounded

# A trial that writes nothing down is direct up to this cost.
_DIRECT_COST = 3
# The most stages of a short trial, and of a long one. With more, it is no better than a search.
_SHORT, _LONG = 4, 15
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
                found.append(argument_of(knowledge, targets[lane], [*chain.links.values()], [chain]))
        lanes.failures.clear()
        waves += 1
        is_enough = any(
            trial.cost <= 1 + waves or (trial.level > Level.DIRECT and waves >= _PATIENCE) for trial in found
        )
        is_too_long = highest < Level.LONG_TRIAL and waves > _SHORT + _PATIENCE and not found
        if is_enough or is_too_long or not lanes.release():
            return found


def bits(mask: int) -> Iterator[int]:
    while mask:
        lane = mask.bit_length() - 1
        mask ^= 1 << lane
        yield lane


def argument_of(knowledge: Knowledge, target: int, links: Sequence[Link], chains: Sequence["Chain"]) -> Argument:
    """A stage is the marks that are written down for one and the same reason, or one choice that a rule hides.

    The cost is 1, with 1 for each stage, and a half for each doubling of an area that is shut in.
    """
    written = len({frozenset(link.causes) for link in links if link.literal and not link.is_aside})
    stages = written + sum(chain.hidden_choices for chain in chains)
    cost = 1 + stages + sum(log2(chain.area) / 2 for chain in chains)
    level = Level.SHORT_TRIAL if stages <= _SHORT else Level.LONG_TRIAL if stages <= _LONG else Level.SEARCH
    if not written and cost <= _DIRECT_COST:
        level = Level.DIRECT
    known = sorted({cause for link in links for cause in link.causes if knowledge.held[cause]})
    return Argument((target,), level, cost, tuple(known), tuple(links))


class Chain:
    """One lane, traced back from its contradiction to what it supposed. `links` are by their times, in order.

    `area` is the size of the largest area that it shuts in.
    """

    def __init__(self, knowledge: Knowledge, lanes: Lanes, failure: Event, lane: int) -> None:
        self.knowledge, self.lanes, self.failure, self.lane = knowledge, lanes, failure, lane
        self._causes: dict[int, list[int]] = {}
        self.area = 1
        links, ends, seen = {}, [failure], set[int]()
        for end in ends:
            link = links[end.time + (end is failure)] = self._link(end)
            earlier = [self._event(cause) for cause in link.causes if not (knowledge.held[cause] or cause in seen)]
            ends += [event for event in earlier if event.reason]
            seen.update(link.causes)
        self.links = dict(sorted(links.items()))

    @property
    def hidden_choices(self) -> int:
        private = self._causes.keys() - self.knowledge.marks
        return sum(abs(literal) in self.knowledge.network.chosen for literal in private)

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
                self.area = max(self.area, event.reason.area(event.literal, moment))
        return self._causes[key]
