"""Connectivity. Atoms that derive each other, such as "is reached", hold only if a chain leads to them from outside."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import NamedTuple

from gridrules.analysis.steps.constraints import NEVER, Constraint, Moment, Tally

# With more ways into a loop than this, no single one is looked for.
_FEW_ENTRIES = 40


class Derivation(NamedTuple):
    """A rule for `head`. `body` is a literal, and `inner` are the loop's own atoms in it. `total` is a body's sum."""

    head: int
    body: int
    inner: tuple[int, ...]
    total: Constraint | None = None


class Loop:
    """The rules of one strongly connected set of atoms. All that it finds rests on its `premises`."""

    premises: tuple[int, ...] = ()
    is_anchored = False

    def __init__(self, rules: list[Derivation]) -> None:
        self.rules: dict[int, list[Derivation]] = {}
        for rule in rules:
            self.rules.setdefault(rule.head, []).append(rule)
        self.live = rules
        self._index()

    @property
    def is_graph(self) -> bool:
        """Whether each rule leads from one atom to another, or in from outside."""
        return not any(rule.total or len(rule.inner) > 1 for rule in self.live)

    def entries(self) -> list[int]:
        return [rule.body for rule in self.starts if not rule.inner]

    def reduce(self, held: Sequence[int]) -> None:
        live = [rule for rule in self.live if not (held[-rule.body] or held[-rule.head])]
        if len(live) < len(self.live):
            self.live = live
            self._index()

    def _index(self) -> None:
        self.users: dict[int, list[Derivation]] = {}
        for rule in self.live:
            for atom in rule.inner:
                self.users.setdefault(atom, []).append(rule)
        self.starts = [rule for rule in self.live if rule.total or not rule.inner]

    def consequences(
        self, true: Sequence[int], held: Sequence[int], lanes: int, backward: bool
    ) -> Iterator[tuple[int, int, "Unfounded"]]:
        """Literals and their lanes: atoms that nothing reaches, and `backward` the only entry to an atom that holds."""
        entries = [body for body in self.entries() if not held[body]] if backward and not self.is_anchored else []
        entries = list(dict.fromkeys(entries)) if len(entries) <= _FEW_ENTRIES else []
        # The lanes are repeated for each entry, and that one is shut in its copy.
        width = lanes.bit_length()
        shifts = {entry: width * place for place, entry in enumerate(entries, 1)}
        copies = sum(1 << shift for shift in (0, *shifts.values()))
        founded = self._founded(true, held, lanes, copies, shifts)
        reason, stranded = Unfounded(self, founded, 0, 0), 0
        for atom in self.rules:
            if not held[-atom]:
                reached = founded.get(atom, 0)
                if lost := lanes & ~(reached | true[-atom]):
                    yield -atom, lost, reason
                if shifts:
                    stranded |= (lanes if held[atom] else lanes & true[atom]) * copies & ~reached
        for entry, shift in shifts.items():
            if needed := stranded >> shift & lanes & ~true[entry]:
                yield entry, needed, Unfounded(self, founded, shift, entry)

    def _founded(
        self, true: Sequence[int], held: Sequence[int], lanes: int, copies: int, shifts: dict[int, int]
    ) -> dict[int, int]:
        founded: dict[int, int] = {}
        every = lanes * copies
        waiting, queued, rules = deque[int](), set[int](), self.starts
        while True:
            for head, body, inner, total in rules:
                mask = every & ~((true[-body] & lanes) * copies) if true[-body] else every
                if total:
                    mask &= ~self._short_of(total, founded, true, held, lanes, copies)
                elif inner:
                    for atom in inner:
                        mask &= founded.get(atom, 0)
                elif body in shifts:
                    mask &= ~(lanes << shifts[body])
                before = founded.get(head, 0)
                if (after := before | mask) != before:
                    founded[head] = after
                    if head not in queued:
                        queued.add(head)
                        waiting.append(head)
            if not waiting:
                return founded
            queued.remove(atom := waiting.popleft())
            rules = self.users.get(atom, [])

    def _short_of(
        self,
        total: Constraint,
        founded: dict[int, int],
        true: Sequence[int],
        held: Sequence[int],
        lanes: int,
        copies: int,
    ) -> int:
        every = lanes * copies

        def lost(literal: int) -> int:
            false = every if held[-literal] else (true[-literal] & lanes) * copies
            return false | every & ~founded.get(literal, 0) if literal in self.rules else false

        weights = total.weights or ()
        tally = Tally(zip(map(lost, total.literals), weights, strict=True), sum(weights))
        return tally.above(sum(weights) - total.need, every)

    def out_of_reach(self, limit: Constraint, held: Sequence[int]) -> Iterator[tuple[int, "TooFar"]]:
        """The atoms to which each chain has more new atoms than a limit on their number allows."""
        costs = {-literal: weight for literal, weight in zip(limit.open, limit.left or (), strict=True)}
        distances: dict[int, int] = {}
        front = sorted((costs.get(rule.head, 0), rule.head) for rule in self.starts)
        while front and front[0][0] <= limit.slack:
            distance, atom = heappop(front)
            if atom not in distances:
                distances[atom] = distance
                for rule in self.users.get(atom, ()):
                    if rule.head not in distances and all(other in distances for other in rule.inner):
                        heappush(front, (distance + costs.get(rule.head, 0), rule.head))
        taken = [-literal for literal in limit.literals if held[-literal]]
        reason = TooFar(self, costs, distances, limit.slack, [*self.premises, limit.guard, *taken])
        return ((-atom, reason) for atom in self.rules if not (atom in distances or held[-atom]))


class AnchoredLoop(Loop):
    """Where all grows from one root that is not known yet, all is connected to any atom that holds: the anchor."""

    def __init__(self, source: Loop, anchor: int) -> None:
        ways = [rule for rules in source.rules.values() for rule in rules if rule.inner]
        back = [Derivation(rule.inner[0], rule.body, (rule.head,)) for rule in ways]
        super().__init__([Derivation(anchor, anchor, ()), *ways, *back])
        self.source, self.premises = source, (anchor,)
        source.is_anchored = True

    def consequences(
        self, true: Sequence[int], held: Sequence[int], lanes: int, backward: bool
    ) -> Iterator[tuple[int, int, "Unfounded"]]:
        """Once the root is known, the source finds it all."""
        return super().consequences(true, held, lanes, backward) if len(self.source.starts) > 1 else iter(())


@dataclass(frozen=True, eq=False)
class Unfounded:
    """`founded` has the lanes in which each atom can be reached, from the bit `shift` on, while `entry` is shut."""

    loop: Loop
    founded: dict[int, int]
    shift: int
    entry: int

    def causes(self, literal: int, moment: Moment) -> list[int]:
        return [*self.loop.premises, *self._region(literal, moment)[1]]

    def area(self, literal: int, moment: Moment) -> int:
        """The number of atoms on the smaller side of the cut."""
        reached = sum(mask >> (self.shift + moment.lane) & 1 for mask in self.founded.values())
        return max(1, min(reached, len(self._region(literal, moment)[0])))

    def _region(self, literal: int, moment: Moment) -> tuple[list[int], list[int]]:
        """Atoms that only reach each other, and the causes of that."""

        def is_lost(atom: int) -> bool:
            return not self.founded.get(atom, 0) >> (self.shift + moment.lane) & 1

        first = next(a for a in self.loop.rules if is_lost(a) and moment.holds(a)) if self.entry else -literal
        found, region, seen = [first] if self.entry else [], [first], {first}
        walls: list[Derivation] = []
        for atom in region:
            for rule in self.loop.rules[atom]:
                if rule.body == self.entry and not rule.inner:
                    continue
                if moment.holds(-rule.body):
                    walls.append(rule)
                    continue
                further = [other for other in rule.inner if is_lost(other) and not moment.holds(-other)]
                if rule.total:
                    found += [-other for other in rule.total.literals if moment.holds(-other)]
                else:
                    further = (further or [other for other in rule.inner if is_lost(other)])[:1]
                region += [other for other in further if other not in seen]
                seen.update(further)
        return region, [*found, *(-rule.body for rule in walls if rule.total or seen.isdisjoint(rule.inner))]


@dataclass(frozen=True, eq=False)
class TooFar:
    """`distances` are those of the atoms within `slack`, and `limit` are the causes of that bound."""

    loop: Loop
    costs: dict[int, int]
    distances: dict[int, int]
    slack: int
    limit: list[int]

    def causes(self, literal: int, moment: Moment) -> list[int]:
        """The limit, and each obstacle on a chain that would be short enough."""
        found, seen = list(self.limit), set()
        front = [(self.costs.get(-literal, 0), -literal)]
        while front and front[0][0] <= self.slack:
            rest, atom = heappop(front)
            if atom in seen:
                continue
            seen.add(atom)
            for rule in self.loop.rules[atom]:
                inner = () if rule.total else rule.inner
                if rest + max((self.distances.get(other, NEVER) for other in inner), default=0) <= self.slack:
                    found += [blocked for blocked in (-rule.body, -atom) if moment.holds(blocked)][:1]
                for other in inner:
                    heappush(front, (rest + self.costs.get(other, 0), other))
        return found
