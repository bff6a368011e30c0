"""Trials that split once: under the supposition, a mark leads to a contradiction, and so does its opposite."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from gridrules.analysis.steps.constraints import repeated
from gridrules.analysis.steps.knowledge import Argument, Knowledge, Level, Link
from gridrules.analysis.steps.lanes import Lanes
from gridrules.analysis.steps.trials import Chain, argument_of, bits

# The suppositions and the splits that are tried are those that lead to the most. What they miss is left to a search.
_TARGETS, _SPLITS = 24, 48
_COMPARED = 40
_COST_OF_SPLIT = 3


def cheapest_fork(knowledge: Knowledge, targets: Sequence[int]) -> Argument | None:
    yields = knowledge.yields(targets)
    supposed = sorted(targets, key=lambda target: -yields[-target])[:_TARGETS]
    splits = sorted(map(abs, targets), key=lambda atom: -yields[atom] * yields[-atom])[:_SPLITS]
    forks = islice(_Forks(knowledge, supposed, splits).arguments(), _COMPARED)
    return min(forks, key=lambda fork: fork.cost, default=None)


class _Forks:
    """Each target has a block of lanes, with two neighbouring ones for each split."""

    def __init__(self, knowledge: Knowledge, targets: Sequence[int], splits: Sequence[int]) -> None:
        self.knowledge, self.targets, self.splits = knowledge, targets, splits
        width = self._width = 2 * len(splits)
        lanes = self.lanes = knowledge.lanes(width * len(targets))
        lanes.seeks_entries = False
        for number, target in enumerate(targets):
            lanes.assign(-target, ((1 << width) - 1) << number * width)
        lanes.finish_wave()
        while lanes.release():
            lanes.finish_wave()
        self._split_time = lanes.now
        self._split(lanes)

    def _split(self, lanes: Lanes) -> None:
        firsts, alive = repeated(1, self._width, lanes.count), 0
        for number, atom in enumerate(self.splits):
            if mask := firsts << 2 * number & lanes.alive & ~(lanes.true[atom] | lanes.true[-atom]):
                lanes.assign(atom, mask)
                lanes.assign(-atom, mask << 1)
                alive |= 3 * mask
        lanes.alive = alive
        lanes.failures.clear()

    def arguments(self) -> Iterator[Argument]:
        """Those whose cases both fail in the fewest waves come first."""
        lanes, evens, done = self.lanes, repeated(1, 2, self.lanes.count), 0
        started = lanes.alive
        while True:
            lanes.finish_wave()
            failed = started & ~lanes.alive
            both = failed & failed >> 1 & evens
            yield from map(self._argument, reversed([*bits(both & ~done)]))
            done = both
            if not lanes.release():
                return

    def _argument(self, lane: int) -> Argument:
        target, atom = self.targets[lane // self._width], self.splits[lane % self._width // 2]
        shared: dict[int, Link] = {}
        cases: list[Link] = []
        chains = []
        for own, literal in ((lane, atom), (lane + 1, -atom)):
            failure = next(each for each in self.lanes.failures if each.mask >> own & 1)
            chain = Chain(self.knowledge, self.lanes, failure, own)
            shared |= {time: link for time, link in chain.links.items() if time < self._split_time}
            cases.append(Link(literal, (), is_case=True))
            cases += [link for time, link in chain.links.items() if time not in shared]
            chains.append(chain)
        fork = argument_of(self.knowledge, target, [*(shared[time] for time in sorted(shared)), *cases], chains)
        return replace(fork, cost=fork.cost + _COST_OF_SPLIT, level=max(fork.level, Level.LONG_TRIAL))
