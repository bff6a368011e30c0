"""Reach a wanted difficulty and number of clues: change a puzzle a little, and keep what is no worse."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from gridrules.analysis.generate.draft import Draft
from gridrules.analysis.generate.goal import Goal
from gridrules.analysis.generate.setter import Setter
from gridrules.analysis.generate.thinning import groups_of
from gridrules.analysis.steps.labels import LABELS
from gridrules.analysis.steps.rating import Outlook, outlook
from gridrules.base.errors import counted
from gridrules.board.sites import Site
from gridrules.engine.trials import solutions_or_none
from gridrules.model.clues import Clue, clues_of, removable_clues, without
from gridrules.model.problem import Layers, Problem
from gridrules.model.validation import as_printed

DRAFTS = 20
# Changes without gain, after which a draft is left: by drawing a part of it again, and by keeping other clues.
_REDRAWS, _SWAPS = 25, 8
# Drafts that stay too hard by clues alone, before cells may be given.
_PURE_DRAFTS = 1
# Clues that come back in one swap, at most.
_RETURNED = 4


class Candidate(NamedTuple):
    """`too_easy` counts labels, and `excess` clues. `outlook` is None if any difficulty will do."""

    draft: Draft
    outlook: Outlook | None
    too_easy: int
    excess: int
    is_minimal: bool = False

    @property
    def stuck(self) -> list[Site | None]:
        """What a solver of the wanted level does not find."""
        return self.outlook.stuck if self.outlook else []

    @property
    def is_wanted(self) -> bool:
        return not (self.stuck or self.too_easy or self.excess)

    @property
    def miss(self) -> tuple[int, int, float]:
        """The lower, the nearer to the goal."""
        effort = self.outlook.difficulty if self.outlook and self.too_easy else 0
        return len(self.stuck), abs(self.excess) + 3 * self.too_easy, -effort


class Aiming:
    """`nearest` is the best candidate so far."""

    def __init__(self, setter: Setter, goal: Goal) -> None:
        self.setter, self.goal, self.random = setter, goal, setter.random
        self.nearest: Candidate | None = None
        self._number = 0

    def found(self) -> Candidate | None:
        for self._number in range(1, DRAFTS + 1):
            if (draft := self.setter.unique_draft()) is None:
                return None
            candidate = self._judged(draft)
            if self._needs_redrawing(candidate):
                candidate = self._redrawn(candidate)
            if candidate.stuck and (self._number > _PURE_DRAFTS or candidate.draft.source is None):
                candidate = self._with_given(candidate)
            if not candidate.stuck and candidate.excess >= 0:
                candidate = self._swapped(candidate.draft)
            if candidate.is_wanted:
                return candidate
        return None

    def words(self, candidate: Candidate) -> str:
        clues = counted(len(removable_clues(candidate.draft.problem)), "clue")
        if candidate.stuck:
            return f"harder than {self.goal.label}, with {clues} and {counted(len(candidate.stuck), 'mark')} not found"
        return f"{candidate.outlook.label}, with {clues}" if candidate.outlook else clues

    def _judged(self, draft: Draft) -> Candidate:
        seen, too_easy = None, 0
        if self.goal.label:
            printed = as_printed(draft.problem)
            seen = outlook(printed, self.setter.budget, self._solution(printed, draft), self.goal.label)
            too_easy = 0 if seen.stuck else LABELS.index(self.goal.label) - LABELS.index(seen.label)
        candidate = Candidate(draft, seen, too_easy, self.goal.excess(len(removable_clues(draft.problem))))
        if self.nearest is None or candidate.miss < self.nearest.miss:
            self.nearest = candidate
        self.setter.tell(f"draft {self._number}: {self.words(candidate)}")
        return candidate

    def _solution(self, printed: Problem, draft: Draft) -> Layers:
        return printed.read_solution(draft.problem.write(draft.solution))

    def _needs_redrawing(self, candidate: Candidate) -> bool:
        """Whether it misses the goal in a way that taking clues away cannot mend."""
        if candidate.stuck or candidate.excess < 0:
            return True
        return not (candidate.is_wanted or self.setter.removable(candidate.draft.problem))

    def _redrawn(self, best: Candidate) -> Candidate:
        stale = 0
        while stale < _REDRAWS and best.draft.source and self._needs_redrawing(best):
            stale += 1
            sites = best.stuck or [*best.draft.problem.board.cells()] or [None]
            draft = self.setter.redrawn(best.draft, self.random.choice(sites))
            if draft and (changed := self._judged(draft)).miss <= best.miss:
                stale, best = stale if changed.miss == best.miss else 0, changed
        return best

    def _with_given(self, candidate: Candidate) -> Candidate:
        while candidate.stuck:
            if (draft := self.setter.with_one_given(candidate.draft, {*filter(None, candidate.stuck)})) is None:
                break
            candidate = self._judged(draft)
        return candidate

    def _swapped(self, full: Draft) -> Candidate:
        """Thin it. Then bring a few clues back at a time, so that others can go in their place."""
        best, stale = self._thinned(full, ()), 0
        while stale < _SWAPS and not best.is_wanted and (gone := self._gone(full, best.draft)):
            stale += 1
            returned = self.random.randint(1, _RETURNED)
            richer = replace(full, problem=without(full.problem, set().union(*gone[returned:])))
            if self._is_unique(richer):
                changed = self._thinned(richer, set().union(*gone[:returned]))
                if changed.miss <= best.miss:
                    stale, best = stale if changed.miss == best.miss else 0, changed
        return best

    def _gone(self, full: Draft, thin: Draft) -> list[set[Clue]]:
        kept = set(clues_of(thin.problem))
        clues = [clue for clue in clues_of(full.problem) if clue not in kept]
        return groups_of(full.problem, clues, self.setter.pattern, self.random)

    def _is_unique(self, draft: Draft) -> bool:
        """More clues do not always tighten a puzzle."""
        found = solutions_or_none(draft.problem, self.setter.budget, 2) or []
        return list(map(draft.problem.write, found)) == [draft.problem.write(draft.solution)]

    def _thinned(self, full: Draft, last: Collection[Clue]) -> Candidate:
        """As few clues as stay unique. If that is too hard, only as many go as leave it easy enough."""
        problem, is_minimal = self.setter.thinned(full, self.goal.least, last)
        thinnest = self._judged(replace(full, problem=problem))
        if not thinnest.stuck:
            return thinnest._replace(is_minimal=is_minimal)
        best: Candidate | None = None
        waiting = _halves(self._gone(full, thinnest.draft))
        while waiting:
            groups = waiting.pop(0)
            draft = replace(full, problem=without(best.draft.problem if best else full.problem, set().union(*groups)))
            if self._is_unique(draft) and not (fewer := self._judged(draft)).stuck:
                best = fewer
            else:
                waiting[:0] = _halves(groups)
        return best or self._judged(full)


def _halves(groups: list[set[Clue]]) -> list[list[set[Clue]]]:
    middle = len(groups) // 2
    return [groups[:middle], groups[middle:]] if middle else []
