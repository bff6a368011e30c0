"""Make one puzzle from a template: layout, solution, clues, repair, thinning, and a last proof by plain solving."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from gridrules.analysis.generate.draft import Draft, Source
from gridrules.analysis.generate.goal import ANY, Goal
from gridrules.analysis.generate.pattern import Pattern
from gridrules.analysis.generate.recipe import Recipe
from gridrules.analysis.generate.repair import repair, shaken
from gridrules.analysis.generate.sampler import Sampler
from gridrules.analysis.generate.template import WORD_POOL, read_template, split_pool
from gridrules.analysis.generate.thinning import hide, thin
from gridrules.analysis.generate.word_pool import WordPool
from gridrules.analysis.halves import halves_warning
from gridrules.base.budget import Budget
from gridrules.base.errors import InputError, RuleError, counted, located
from gridrules.base.json_text import Json, named
from gridrules.board.sites import Site
from gridrules.compose.nodes import ROOT
from gridrules.compose.plan import layout_roots
from gridrules.engine import search, tasks
from gridrules.engine.effort import Undecided
from gridrules.engine.givens import given_until_unique
from gridrules.model.clues import Clue, clues_of, removable_clues, with_given
from gridrules.model.instance import Instance
from gridrules.model.problem import Problem
from gridrules.model.validation import validate

EFFORT = 10_000
ATTEMPTS = 60
# Attempts by clues alone before cells may be given.
_PURE_ATTEMPTS = 3
_PATIENCE = 120
# For a unique draft of which only a part was drawn again.
_SHORT_PATIENCE = 6
_DRAW_CONFLICTS = 20_000


class _Setter:
    def __init__(
        self, template: Problem, budget: Budget, pattern: Pattern, random: Random, effort: int, pool: WordPool | None
    ) -> None:
        self.template, self.budget, self.pattern, self.random = template, budget, pattern, random
        self.recipe, self.effort = Recipe.of(template), effort
        self.pool = pool
        if pool:
            self.recipe = replace(self.recipe, open=tuple(name for name in self.recipe.open if name != pool.layer))
        self.chosen: Json = named(template.instance.data).get("solution")
        self.attempt = 0
        self.has_layout = bool(layout_roots(template.composition))

    def tell(self, text: str) -> None:
        self.budget.report({"progress": f"attempt {self.attempt}: {text}" if self.attempt > 1 else text})

    def unique_draft(self) -> Draft | None:
        best: Draft | None = None
        for self.attempt in range(1, ATTEMPTS + 1):
            try:
                draft = self._attempt()
            except Undecided:
                continue
            if draft and (best is None or draft.distance <= best.distance):
                best = draft
            if best and (best.distance == 0 or self.attempt >= _PURE_ATTEMPTS or not self._repairs()):
                if finished := best if best.distance == 0 else self._with_given(best):
                    return finished
                best = None
        return None

    def loose_draft(self) -> Draft | None:
        """A solution with all its clues, and with all cells given if the genre gives cells. It need not be unique."""
        for self.attempt in range(1, ATTEMPTS + 1):
            with suppress(Undecided):
                if draft := self._attempt(patience=0):
                    return replace(draft, problem=self._with_all_given(draft))
        return None

    def loosely_redrawn(self, draft: Draft, site: Site | None) -> Draft | None:
        if draft.source is None or (sample := shaken(*draft.source, site)) is None:
            return None
        return self._repaired(draft.source.sampler, sample, draft.source.pinned, patience=0)

    def _repairs(self) -> bool:
        return bool(self.recipe.open) and not self.recipe.given

    def _attempt(self, patience: int = _PATIENCE) -> Draft | None:
        problem, recipe, drawn = self.template, self.recipe, False
        if self.pool:
            problem = self.pool.filled(problem, self.random)
        # A layout knows nothing of a chosen solution, so that gets one only where nothing else can supply a layer.
        needs_layout = any(problem.kind(name).is_supplied for name in recipe.open)
        needs_layout |= any(node.context.scope is not ROOT for node in problem.composition.nodes)
        if self.has_layout and (self.chosen is None or needs_layout):
            self.tell("drawing a layout")
            layout = Sampler(problem, self.budget, recipe, self.pattern, self.random, "layout")
            if drawn := bool(layout.open):
                if (sample := layout.draw(_DRAW_CONFLICTS * self.attempt, [])) is None:
                    if self.pool:
                        return None
                    raise InputError("the genre has no layout for this template")
                recipe = replace(recipe, open=tuple(name for name in recipe.open if name not in layout.open))
                if not recipe.open and self._repairs() and self.chosen is None:
                    return self._repaired(layout, sample, [], patience)
                problem = replace(layout.puzzle(sample), given=problem.given)
        self.tell("finding a solution")
        # What the template fixes comes before the genre's taste in puzzles.
        for stage, used in (("setter", recipe), ("open", recipe.widened(problem))):
            sampler = Sampler(problem, self.budget, used, self.pattern, self.random, stage)
            self._require_lists(sampler)
            pinned = [] if self.chosen is None else sampler.session.pinned(tasks.known_solution(problem))
            # A search that may bend the regions can lose its way, so they also get a turn unbent.
            if pinned is not None and self.attempt % 2 == 0 and self.chosen is None and not self._repairs():
                pinned = sampler.unbent()
            sample = None if pinned is None else sampler.draw(_DRAW_CONFLICTS * self.attempt, pinned)
            may_retry = self.pool or (sampler.session.preferred and self.chosen is None)
            if sample is not None or drawn or needs_layout or may_retry:
                break
        if sample is None or pinned is None:
            if drawn or self.pool or sampler.session.preferred:
                return None
            subject = "its solution" if self.chosen else "any solution"
            raise InputError(f"no clues that the generator can place give this template {subject}")
        if not sampler.open or not self._repairs():
            return Draft(sampler.puzzle(sample), sampler.solution(sample), float("inf"))
        return self._repaired(sampler, sample, pinned, patience)

    def _require_lists(self, sampler: Sampler) -> None:
        for name in sampler.recipe.open:
            if name not in sampler.open and sampler.problem.kind(name).is_supplied:
                hint = f", or a '{WORD_POOL}'" if sampler.problem.kind(name).value.name == "words" else ""
                raise InputError(f"clues: the template must supply '{name}', which the generator does not invent{hint}")

    def _repaired(self, sampler: Sampler, sample: frozenset[int], pinned: list[int], patience: int) -> Draft | None:
        def progress(doubts: int) -> None:
            self.tell(f"settling {counted(doubts, 'open place')}")

        if not patience and sampler.answers:
            return Draft(
                sampler.puzzle(sample), sampler.solution(sample), float("inf"), Source(sampler, sample, pinned)
            )
        sample, survey = repair(sampler, sample, pinned, patience, progress)
        problem = replace(sampler.puzzle(sample), given=self.template.given)
        if sampler.answers:
            solution = sampler.solution(sample)
        elif survey and (found := search.find(problem, self.budget)):
            solution = found[0]
        else:
            return None
        distance = float("inf") if survey is None else len(survey.doubts)
        return Draft(problem, solution, distance, Source(sampler, sample, pinned))

    def redrawn(self, draft: Draft, site: Site | None) -> Draft | None:
        """A unique draft that differs from this one around the site, if one is soon found."""
        if draft.source is None or (sample := shaken(*draft.source, site)) is None:
            return None
        changed = self._repaired(draft.source.sampler, sample, draft.source.pinned, _SHORT_PATIENCE)
        return changed if changed and changed.distance == 0 else None

    def _may_give(self, draft: Draft, clue: Clue) -> bool:
        return all(map(self.pattern.allows, draft.problem.kind(clue.layer).sites(clue.slot)))

    def _orbit(self, draft: Draft, clue: Clue) -> list[Clue]:
        if not isinstance(clue.slot, Site) or self.pattern.symmetry == "none":
            return [clue]
        slots = set(draft.problem.kind(clue.layer).slots(draft.problem.board))
        return [Clue(clue.layer, twin, True) for twin in sorted(self.pattern.orbit(clue.slot)) if twin in slots]

    def _all_given(self, draft: Draft, name: str) -> list[Clue]:
        """An empty cell is a poor clue, except where it is the other colour."""
        kind, entries = draft.problem.kind(name), draft.solution[name]
        slots = dict.fromkeys([*entries, *kind.slots(draft.problem.board)] if kind.can_be_given else [])
        allowed = [clue for slot in slots if self._may_give(draft, clue := Clue(name, slot, True))]
        if kind.value.binary:
            return allowed
        return [clue for clue in allowed if all(twin.slot in entries for twin in self._orbit(draft, clue))]

    def _with_all_given(self, draft: Draft) -> Problem:
        cells = [clue for name in self.recipe.given for clue in self._all_given(draft, name)]
        return with_given(draft.problem, draft.solution, cells)

    def _with_given(self, draft: Draft) -> Draft | None:
        self.tell("giving cells")
        problem, solution = self._with_all_given(draft), draft.solution

        def choose(differing: list[Clue]) -> list[Clue]:
            allowed = [clue for clue in differing if self._may_give(draft, clue)]
            filled = [clue for clue in allowed if clue.slot in solution[clue.layer]] or allowed
            placed = [clue for clue in filled if problem.kind(clue.layer).sites(clue.slot)] or filled
            return self._orbit(draft, self.random.choice(placed)) if placed else []

        unique = given_until_unique(problem, self.budget, solution, choose)
        return Draft(unique, solution, 0) if unique else None

    def with_one_given(self, draft: Draft, sites: Collection[Site]) -> Draft | None:
        """With one more cell given, and its twins, at or beside one of the sites. None if there is none to give."""
        problem, known = draft.problem, set(clues_of(draft.problem))
        near = {site.moved(down, right) for site in sites for down in (-1, 0, 1) for right in (-1, 0, 1)}
        cells = [clue for name in problem.givable for clue in self._all_given(draft, name) if clue not in known]
        cells = [clue for clue in cells if not near.isdisjoint(problem.kind(clue.layer).sites(clue.slot))] or cells
        if not cells:
            return None
        cell = self.random.choice([clue for clue in cells if clue.slot in draft.solution[clue.layer]] or cells)
        return Draft(with_given(problem, draft.solution, self._orbit(draft, cell)), draft.solution, 0)

    def removable(self, problem: Problem) -> list[Clue]:
        fixed = set(clues_of(self.template))
        return [c for c in clues_of(problem) if c not in fixed and (c.given or c.layer in self.recipe.removable)]

    def thinned(self, draft: Draft, least: int = 0, last: Collection[Clue] = ()) -> tuple[Problem, bool]:
        """At `least` so many clues stay. Those in `last` go only if the others cannot."""
        problem, clues = draft.problem, self.removable(draft.problem)
        most = len(removable_clues(problem)) - least if least else None

        def progress(left: int) -> None:
            self.tell(f"{left} clues left")

        budget, pattern, random, effort = self.budget, self.pattern, self.random, self.effort
        problem, minimal = thin(problem, budget, draft.solution, clues, pattern, random, effort, progress, most, last)
        fixed = set(clues_of(self.template))
        told = [c for c in clues_of(problem) if c not in fixed and not c.given and c.layer in self.recipe.hidable]
        return hide(problem, budget, told, random, effort), minimal


def _finished(setter: _Setter, goal: Goal) -> tuple[Draft, bool]:
    """The puzzle, and whether it needs each of its clues."""
    limit = f"no unique puzzle was found in {ATTEMPTS} attempts"
    if goal != ANY:
        from gridrules.analysis.generate.aiming import DRAFTS, Aiming

        _require_countable(setter, goal)
        aiming = Aiming(setter, goal)
        if found := aiming.found():
            return found.draft, found.is_minimal
        if aiming.nearest:
            limit = f"no {goal.words()} was found in up to {DRAFTS} drafts; the nearest: {aiming.words(aiming.nearest)}"
    elif draft := setter.unique_draft():
        problem, minimal = setter.thinned(draft)
        return replace(draft, problem=problem), minimal
    setter.budget.report({"limit": limit})
    raise TimeoutError


def _require_countable(setter: _Setter, goal: Goal) -> None:
    own = len(removable_clues(setter.template))
    if goal.excess(own) > 0:
        raise InputError(f"there is no {goal.words()}: the template has {counted(own, 'clue')} already")
    adds_clues = setter.recipe.given or not all(setter.template.kind(name).is_layout for name in setter.recipe.open)
    if goal.excess(own) < 0 and not adds_clues:
        raise InputError(f"there is no {goal.words()}: the generator adds only a layout here, which is not counted")


def _json(problem: Problem) -> dict[str, Any]:
    return {key: value for key, value in problem.to_json().items() if key not in ("id", "solution", "expect", "meta")}


def _unique_puzzle(setter: _Setter, goal: Goal) -> tuple[Json, Json]:
    """Its JSON, and what `meta` says of it."""
    draft, minimal = _finished(setter, goal)
    data = _json(draft.problem)
    setter.tell("proving it unique")
    result = tasks.solve(setter.budget, replace(setter.template.instance, data=data))
    if (result["status"], result["solutions"][:1]) != ("unique", (draft.problem.write(draft.solution),)):
        raise RuleError(f"the puzzle that was made is {result['status']}: the rules change when clues are not facts")
    return data | {"solution": result["solutions"][0], "expect": {"count": 1}}, {"minimal": minimal}


def _gallery_puzzle(setter: _Setter, goal: Goal) -> tuple[Json, Json]:
    from gridrules.analysis.generate.gallery import DRAFTS, Gallery

    _require_countable(setter, goal)
    gallery = Gallery(setter, goal)
    if (found := gallery.found()) is None:
        wanted = goal.words(is_gallery=True)
        setter.budget.report({"limit": f"no {wanted} was found in {DRAFTS} drafts; the nearest: {gallery.nearest}"})
        raise TimeoutError
    data = _json(found.problem)
    setter.tell("proving that one element is common")
    result = tasks.common(setter.budget, replace(setter.template.instance, data=data))
    if (result["status"], result["elements"]) != ("multiple", 1):
        raise RuleError("the puzzle that was made has other common elements when it is read again")
    expect = {"common": result["common"], "elements": 1}
    return data | {"solution": found.problem.write(found.solution), "expect": expect}, {}


def generated(
    budget: Budget,
    instance: Instance,
    seed: int,
    index: int = 0,
    symmetry: str = "none",
    effort: int = EFFORT,
    goal: Goal = ANY,
) -> dict[str, Any]:
    """The JSON of a puzzle with a solution. The same arguments give the same puzzle."""
    instance, words = split_pool(instance)
    instance, template, pattern = read_template(instance, symmetry)
    with located(WORD_POOL):
        pool = None if words is None else WordPool.read(words, template)
        if pool and named(instance.data).get("solution"):
            raise InputError("a template with a `solution` has its words already, so list them in `clues`")
    setter = _Setter(template, budget, pattern, Random(f"{seed}/{index}"), effort, pool)
    data, facts = (_gallery_puzzle if "ask" in template.head else _unique_puzzle)(setter, goal)
    size = f"-{template.board.rows}x{template.board.cols}" if template.board.rows else ""
    name = template.head.get("id") or f"{template.composition.roots[0].file.name}{size}"
    meta = named(instance.data).get("meta")
    meta = (meta if isinstance(meta, dict) else {} if meta is None else {"template": meta}) | {"source": "generated"}
    meta.pop("warning", None)
    meta |= {"seed": seed, **({"index": index} if index else {}), **facts}
    meta |= {"difficulty": goal.label} if goal.label else {}
    if warning := halves_warning(validate(replace(instance, data=data)), budget):
        meta["warning"] = warning
    head = {"id": f"{name}-seed{seed}-{index + 1}" if index else f"{name}-seed{seed}"}
    return {**head, **data, "meta": meta}
