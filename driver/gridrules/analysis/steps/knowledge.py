"""What is known so far, and why."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from gridrules.analysis.steps.constraints import NEVER, Constraint, Moment, Reason, Tally
from gridrules.analysis.steps.copies import copies_of
from gridrules.analysis.steps.grounding import Grounding
from gridrules.analysis.steps.lanes import Lanes
from gridrules.analysis.steps.loops import AnchoredLoop, Loop
from gridrules.analysis.steps.network import Network
from gridrules.analysis.steps.sweeps import Sweeps


class Level(IntEnum):
    DIRECT = 1
    SHORT_TRIAL = 2
    LONG_TRIAL = 3
    SEARCH = 4


class Link(NamedTuple):
    """One mark of a trial, or 0 for its contradiction. `causes` are known literals and the trial's earlier marks.

    A cut reasons about connectivity, and it `shuts_in` an area if it finds no way there. An aside is no step for a
    solver: it restates a mark, or says that all else is empty once a connected area is shut in. A case is a
    further supposition, which holds until the next contradiction.
    """

    literal: int
    causes: tuple[int, ...]
    is_cut: bool = False
    shuts_in: bool = False
    is_aside: bool = False
    is_case: bool = False


@dataclass(frozen=True, eq=False)
class Argument:
    """A way to find literals that takes more than one constraint. `cost` is 1 for the simplest.

    A trial has `links`, and a clue's cases have `ways`, the number that are left.
    """

    found: tuple[int, ...]
    level: Level
    cost: float
    known: tuple[int, ...]
    links: tuple[Link, ...] = ()
    ways: int = 0

    def causes(self, literal: int, moment: Moment) -> Iterable[int]:
        return self.known


class Knowledge:
    """`held` has the time, from 1, at which each literal came to hold, and 0 for others. A premise has no reason."""

    def __init__(self, grounding: Grounding) -> None:
        self.grounding = grounding
        self.network = Network(grounding.rules, copies_of(grounding.rules, grounding.marks, grounding.units))
        self.marks = {literal for atom in grounding.marks for literal in (atom, -atom)}
        self.held = [0] * self.network.size
        self.reasons: dict[int, Reason | None] = {}
        self._waiting: list[tuple[int, Reason]] = []
        self._last_yields: tuple[tuple[int, ...], dict[int, int]] = (), {}
        self._rootless = self._with_one_root()
        lanes = self.lanes(1)
        for switch in (*grounding.units, *grounding.clues):
            lanes.assign(switch, 1)
        lanes.examine(each for each in self.network.constraints if each.weights is not None or len(each.open) < 2)
        lanes.loops = dict.fromkeys(self.network.loops)
        self._follow(lanes)

    def _with_one_root(self) -> set[Loop]:
        """The loops with several ways in, of which no two can hold together, whatever the rules and the clues say."""
        entries = {loop: loop.entries() for loop in self.network.loops if loop.is_graph and len(loop.starts) > 1}
        lane_of = {body: lane for lane, body in enumerate({body: 0 for own in entries.values() for body in own})}
        lanes = Lanes(self.network, self.held, (), len(lane_of), Sweeps())
        for body, lane in lane_of.items():
            lanes.assign(body, 1 << lane)
        lanes.propagate()
        found = set()
        for loop, own in entries.items():
            every = sum(1 << lane_of[body] for body in set(own)) & lanes.alive
            exclusive = all(every & ~lanes.true[-body] & ~(1 << lane_of[body]) == 0 for body in own)
            if exclusive and len(set(own)) == len(own):
                found.add(loop)
        return found

    def lanes(self, count: int) -> Lanes:
        return Lanes(self.network, self.held, self.marks, count)

    def supposing(self, targets: Sequence[int]) -> Lanes:
        """A lane for the opposite of each target."""
        lanes = self.lanes(len(targets))
        for lane, target in enumerate(targets):
            lanes.assign(-target, 1 << lane)
        return lanes

    def yields(self, targets: Sequence[int]) -> dict[int, int]:
        """How many marks each target and its opposite lead to, themselves included."""
        # A search asks again where no fork was found.
        if self._last_yields[0] != (state := (len(self.reasons), *targets)):
            self._last_yields = state, self._yields([literal for target in targets for literal in (target, -target)])
        return self._last_yields[1]

    def _yields(self, literals: Sequence[int]) -> dict[int, int]:
        lanes = self.supposing([-literal for literal in literals])
        lanes.propagate()
        while lanes.release():
            lanes.propagate()
        tally = Tally(((lanes.true[mark], 1) for mark in self.marks), len(self.marks))
        return {literal: tally.of(lane) for lane, literal in enumerate(literals)}

    def is_open(self, literal: int) -> bool:
        return not (self.held[literal] or self.held[-literal])

    def causes(self, literal: int) -> Iterable[int]:
        reason = self.reasons[literal]
        return reason.causes(literal, Moment(self._when, self.held[literal])) if reason else ()

    def settled_in(self, constraints: Iterable[Constraint]) -> tuple[int, ...]:
        """The known literals that have tightened these constraints."""
        causes = {cause for each in constraints for cause in (each.guard, *(-literal for literal in each.literals))}
        return tuple(sorted(cause for cause in causes if self.held[cause]))

    def _when(self, literal: int) -> int:
        return self.held[literal] or NEVER

    def add_constraints(self, constraints: Sequence[Constraint]) -> None:
        for constraint in constraints:
            self.network.watch(constraint)
            constraint.reduce(self.held)
        lanes = self.lanes(1)
        lanes.examine(constraint for constraint in constraints if constraint.is_live)
        self._follow(lanes)

    def learn(self, found: Iterable[tuple[int, Reason | None]]) -> list[int]:
        """Returns the literals that are new."""
        lanes = self.lanes(1)
        for literal, reason in found:
            if not (self.held[literal] or lanes.true[literal]):
                lanes.assign(literal, 1, reason)
        new = [event.literal for event in lanes.events]
        self._follow(lanes)
        return new

    def next_wave(self) -> list[int]:
        """Learn the marks that follow directly from what is known, and return them."""
        waiting, self._waiting = self._waiting, []
        return self.learn(waiting)

    def _follow(self, lanes: Lanes) -> None:
        while lanes.events or lanes.is_busy:
            lanes.finish_wave()
            assert lanes.alive, "what is known holds in a solution"
            self._waiting += [(literal, reason) for literal, _, reason in lanes.waiting]
            changed = self._hold(lanes)
            lanes = self.lanes(1)
            for loop in changed:
                if loop in self._rootless and (anchor := next(filter(self.held.__getitem__, loop.rules), 0)):
                    self._rootless.remove(loop)
                    lanes.loops[self._anchored(loop, anchor)] = None
                for limit in self._limits(loop):
                    for literal, reason in loop.out_of_reach(limit, self.held):
                        if not lanes.true[literal]:
                            lanes.derive(literal, 1, reason)
            self._waiting += [(literal, reason) for literal, _, reason in lanes.waiting]
            lanes.waiting = []

    def _anchored(self, loop: Loop, anchor: int) -> Loop:
        anchored = AnchoredLoop(loop, anchor)
        self.network.watch_loop(anchored)
        anchored.reduce(self.held)
        return anchored

    def _hold(self, lanes: Lanes) -> Iterable[Loop]:
        """Make the one lane's literals known, and simplify the network. Returns the loops that they bear on."""
        network, held = self.network, self.held
        touched: dict[Constraint, None] = {}
        loops = dict.fromkeys(network.loops if not self.reasons else ())
        for _, literal, _, reason in lanes.events:
            self.reasons[literal] = reason
            held[literal] = len(self.reasons)
            for side in (literal, -literal):
                touched.update(dict.fromkeys(network.watchers[side]))
                loops.update(dict.fromkeys(network.loop_watchers.get(side, ())))
                network.watchers[side] = []
        stale: set[int] = set()
        for constraint in touched:
            constraint.reduce(held)
            if not constraint.is_live:
                stale.update(constraint.open)
                stale.add(-constraint.guard)
        for literal in stale:
            if watchers := network.watchers[-literal]:
                network.watchers[-literal] = [constraint for constraint in watchers if constraint.is_live]
        for loop in loops:
            loop.reduce(held)
        return loops

    def _limits(self, loop: Loop) -> list[Constraint]:
        """The constraints in force that bound how many of all the loop's open atoms hold."""
        unsettled = {-atom for atom in loop.rules if self.is_open(atom)}
        watchers = self.network.watchers[-max(unsettled)] if unsettled else []
        return [each for each in watchers if each.left and not each.gate and unsettled.issubset(each.open)]
