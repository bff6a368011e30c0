"""Constraints on literals, and why one of them forces a literal.

A literal is an atom's number, or its negative. A *lane* is one of many suppositions that are followed side by side, and
a *mask* is an integer with one bit for each lane.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

NEVER = 1 << 62


class Moment(NamedTuple):
    """A point in one lane's history. `when` tells the time at which a literal came to hold, or NEVER."""

    when: Callable[[int], int]
    now: int
    lane: int = 0

    def holds(self, literal: int) -> bool:
        return self.when(literal) < self.now


class Reason(Protocol):
    def causes(self, literal: int, moment: Moment) -> Iterable[int]:
        """The earlier literals that force this one. The literal 0 is a contradiction."""


class Constraint:
    """While `guard` holds, the weights of the true literals add up to `need`. Without weights, it is a clause.

    What is left of it is a clause over `open` if `left` is None. Otherwise, while `gate` holds, the false ones among
    `open`, whose weights are `left`, weigh `slack` at most. `origin` is the atom or ground constraint that it is from.
    """

    __slots__ = ("gate", "guard", "is_live", "left", "literals", "need", "open", "origin", "queued", "slack", "weights")

    def __init__(
        self, origin: int, literals: Sequence[int], weights: Sequence[int] | None = None, need: int = 1, guard: int = 0
    ) -> None:
        self.origin, self.literals, self.weights, self.need, self.guard = origin, literals, weights, need, guard
        self.open, self.left, self.gate = literals, weights, guard
        self.slack = sum(weights) - need if weights is not None else 0
        self.is_live, self.queued = True, False

    def reduce(self, held: Sequence[int]) -> None:
        """Leave out what is settled."""
        if self.weights is None:
            remaining = []
            for literal in self.open:
                if held[literal]:
                    self.is_live = False
                    return
                if not held[-literal]:
                    remaining.append(literal)
            self.open = remaining
            return
        need, remaining, left = self.need, [], []
        for literal, weight in zip(self.literals, self.weights, strict=True):
            if held[literal]:
                need -= weight
            elif not held[-literal]:
                remaining.append(literal)
                left.append(weight)
        self.gate = 0 if held[self.guard] else self.guard
        if need <= 0 or held[-self.guard]:
            self.is_live = False
        elif min(left, default=need) >= need:
            self.open, self.left = list(dict.fromkeys([*remaining, -self.gate] if self.gate else remaining)), None
        else:
            self.open, self.left, self.slack = remaining, left, sum(left) - need

    def causes(self, literal: int, moment: Moment) -> list[int]:
        if self.weights is None:
            return [-other for other in self.literals if other != literal]
        terms = list(zip(self.literals, self.weights, strict=True))
        spare = sum(weight for other, weight in terms if other != literal) - self.need
        found = [] if literal == -self.guard else [self.guard]
        for _, other, weight in sorted((moment.when(-other), other, w) for other, w in terms if other != literal):
            if spare < 0:
                break
            found.append(-other)
            spare -= weight
        return found


class Tally:
    """A sum in each lane, as one mask for each binary digit."""

    def __init__(self, terms: Iterable[tuple[int, int]], total: int) -> None:
        """Each term is a mask and the weight that it adds. No sum is above `total`."""
        digits = self.digits = [0] * total.bit_length()
        for mask, weight in terms:
            start = 0
            while mask and weight:
                carry, place = mask if weight & 1 else 0, start
                while carry:
                    digits[place], carry = digits[place] ^ carry, digits[place] & carry
                    place += 1
                weight, start = weight >> 1, start + 1

    def above(self, bound: int, lanes: int) -> int:
        if bound < 0:
            return lanes
        if bound >> len(self.digits):
            return 0
        greater = 0
        for place, digit in enumerate(self.digits):
            greater = greater & digit if bound >> place & 1 else greater | digit
        return greater & lanes

    def of(self, lane: int) -> int:
        return sum((digit >> lane & 1) << place for place, digit in enumerate(self.digits))


def repeated(pattern: int, period: int, length: int) -> int:
    """A mask of this length, in which the pattern comes again after each period."""
    while period < length:
        pattern |= pattern << period
        period *= 2
    return pattern & ((1 << length) - 1)
