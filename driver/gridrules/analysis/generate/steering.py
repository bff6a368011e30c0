"""Steer one search toward random literals without constraining it."""

from collections.abc import Iterable, Sequence

import clingo


class Steering:
    """A propagator that decides its wishes first, in order, until `patience` backjumps have undone some of them."""

    def __init__(self, literals: Iterable[int]) -> None:
        self._solver_literal = dict.fromkeys(literals, 0)
        self._mapped = False
        self.wish([], 0)

    def wish(self, literals: Sequence[int], patience: int) -> None:
        self._wishes, self._patience = literals, patience
        self._next = 0
        self._decided: list[tuple[int, int]] = []

    def init(self, init: clingo.PropagateInit) -> None:
        if not self._mapped:
            self._mapped = True
            for literal in self._solver_literal:
                self._solver_literal[literal] = init.solver_literal(literal)
                init.freeze_literal(self._solver_literal[literal])

    def decide(self, thread_id: int, assignment: clingo.Assignment, fallback: int) -> int:
        if self._patience <= 0:
            return fallback
        level = assignment.decision_level
        if self._decided and self._decided[-1][0] >= level:
            self._patience -= 1
            while self._decided and self._decided[-1][0] >= level:
                self._next = self._decided.pop()[1]
        while self._next < len(self._wishes):
            wish = self._wishes[self._next]
            literal = self._solver_literal[wish] if wish > 0 else -self._solver_literal[-wish]
            self._next += 1
            if assignment.value(literal) is None:
                self._decided.append((level, self._next - 1))
                return literal
        return fallback
