"""Make a Shooting Gallery puzzle: wander among clues that force little, until they force just one element."""

import math
from collections.abc import Collection
from typing import NamedTuple

from gridrules.analysis.generate.draft import Draft
from gridrules.analysis.generate.goal import Goal
from gridrules.analysis.generate.setter import Setter
from gridrules.analysis.generate.thinning import groups_of
from gridrules.analysis.steps.gallery import way_to_element
from gridrules.base.errors import InputError, RuleError, counted
from gridrules.board.sites import Site
from gridrules.engine import search
from gridrules.engine.common import Element, common_in
from gridrules.engine.effort import Undecided
from gridrules.engine.session import Session
from gridrules.model.clues import Clue, removable_clues, without
from gridrules.model.problem import Layers, Problem
from gridrules.model.validation import as_printed

DRAFTS = 12
# Unless a difficulty is asked for, other labels than these are turned down in the first drafts.
_FAIR = ("medium", "hard")
_CHOOSY_DRAFTS = 2
_LEAST_STEPS = 3
# Changes without gain, after which a draft is left, and how much of one it is if a change leaves no solution.
_CHANGES, _FAILED_CHANGE = 150, 0.1
_CONFLICTS = 3000
_TEMPERATURE = 0.4
_NEARBY = 4


class State(NamedTuple):
    """`problem` is the draft with just the `shown` ones of its removable clues. `excess` counts clues."""

    draft: Draft
    shown: frozenset[Clue]
    problem: Problem
    solution: Layers
    elements: list[Element]
    excess: int

    @property
    def miss(self) -> int:
        """No element is as good as one that is too easy: either is a clue away from a puzzle."""
        return max(len(self.elements), 1) + abs(self.excess)


class Gallery:
    """`nearest` says in words how near the search has come."""

    def __init__(self, setter: Setter, goal: Goal) -> None:
        self.setter, self.goal, self.random = setter, goal, setter.random
        self.nearest = "no draft"
        self._least_miss = math.inf
        # It grows in genres whose rules need all their clues, where only drawing again helps.
        self._vain_removals = 0
        self._reserve: State | None = None

    def found(self) -> State | None:
        for number in range(1, DRAFTS + 1):
            if (draft := self.setter.loose_draft()) is None:
                break
            if found := self._wander(draft, number):
                return found
            if self._reserve and number >= _CHOOSY_DRAFTS:
                break
        return self._reserve

    def _wander(self, draft: Draft, number: int) -> State | None:
        state = self._judged(draft, ())
        if state is None or state.solution != draft.solution:
            state = self._judged(draft, self.setter.removable(draft.problem))
        changed, stale, least = state, 0.0, math.inf
        while state and stale < _CHANGES:
            stale += 1 if changed else _FAILED_CHANGE
            if changed:
                if self._is_wanted(changed):
                    return changed
                if changed.miss <= state.miss - _TEMPERATURE * math.log(1 - self.random.random()):
                    state = changed
                if state.miss < least:
                    stale, least = 0, state.miss
                    self.setter.tell(f"draft {number}: {_words(state)}")
            if not (state.draft.source or self.setter.removable(state.draft.problem)):
                break
            changed = self._changed(state)
        return None

    def _changed(self, state: State) -> State | None:
        """Clues are added while they force nothing. What they do force is loosened where it stands."""
        full, random = state.draft.problem, self.random
        groups = groups_of(full, self.setter.removable(full), self.setter.pattern, random)
        hidden = [group for group in groups if state.shown.isdisjoint(group)]
        shown = [group for group in groups if not state.shown.isdisjoint(group)]
        sites = [site for name, slots in state.elements for slot in slots for site in full.kind(name).sites(slot)]
        site = random.choice(sites or full.board.cells() or [None])
        wants_more = state.excess < 0 or not (state.elements or state.excess)
        if hidden and random.random() < (0.8 if wants_more else 0.15):
            return self._judged(state.draft, state.shown | hidden[0])
        if shown and (state.draft.source is None or random.random() < max(0.1, 0.9 ** (1 + self._vain_removals))):
            nearest = sorted(shown, key=lambda group: _distance(full, group, site))[:_NEARBY]
            fewer = self._judged(state.draft, state.shown - random.choice(nearest))
            self._vain_removals = self._vain_removals // 2 if fewer else self._vain_removals + 4
            return fewer
        if (draft := self.setter.loosely_redrawn(state.draft, site)) is None:
            return None
        # Where the rules need every clue, the new ones are shown too.
        unhidden = set(self.setter.removable(draft.problem)).difference(*hidden)
        return self._judged(draft, state.shown) or self._judged(draft, unhidden)

    def _judged(self, draft: Draft, shown: Collection[Clue]) -> State | None:
        """None if these clues have no solution, lose the template's, or are too hard to measure."""
        removable = set(self.setter.removable(draft.problem))
        problem = without(draft.problem, removable.difference(shown))
        try:
            session = Session(problem, self.setter.budget, search.EXACT, options=search.FEW)
            pinned, solution = session.pinned(draft.solution), draft.solution
            if pinned is None or not session.allows(pinned, _CONFLICTS):
                if self.setter.chosen or not (other := session.attempt([], session.decode, _CONFLICTS).found):
                    return None
                solution = other
            elements = common_in(session, solution, _CONFLICTS)
        except RuleError:
            raise
        except (InputError, Undecided):
            return None
        count = len(removable_clues(problem))
        # Among just two clues, it is plain where the element must be.
        usual = min(max(problem.board.rows, problem.board.cols) // 2 + 1, len(removable) // 2)
        excess = self.goal.excess(count) if self.goal.clues else min(count - usual, 0)
        return State(draft, frozenset(removable.intersection(shown)), problem, solution, elements, excess)

    def _is_wanted(self, state: State) -> bool:
        if state.miss < self._least_miss:
            self._least_miss, self.nearest = state.miss, _words(state)
        if len(state.elements) != 1 or state.excess or len(search.find(state.problem, self.setter.budget)) < 2:
            return False
        printed = as_printed(state.problem)
        solution = printed.read_solution(state.problem.write(state.solution))
        way = way_to_element(printed, self.setter.budget, solution)
        self.nearest = f"{way.label}, in {counted(way.steps, 'step')}" if way.steps else way.label
        if 0 < way.steps < _LEAST_STEPS:
            return False
        if self.goal.label:
            return way.label == self.goal.label
        self._reserve = state
        return way.label in _FAIR


def _words(state: State) -> str:
    clues = f", with {counted(len(removable_clues(state.problem)), 'clue')}" if state.excess else ""
    return counted(len(state.elements), "common element") + clues


def _distance(problem: Problem, clues: set[Clue], site: Site | None) -> int:
    places = [place for clue in clues for place in problem.kind(clue.layer).sites(clue.slot)]
    return min((abs(y - site.y) + abs(x - site.x) for y, x in places), default=0) if site else 0
