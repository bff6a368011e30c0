"""One grounding of the rules with open clues, from which solutions and their clues are drawn at random."""

from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from gridrules.analysis.generate.candidates import Opener, bridge, choices_text
from gridrules.analysis.generate.clue_atoms import entries_of
from gridrules.analysis.generate.pattern import Pattern, Spot, atom_spot
from gridrules.analysis.generate.recipe import WRITTEN_KINDS, Recipe
from gridrules.analysis.generate.steering import Wishes
from gridrules.base.budget import Budget
from gridrules.compose.plan import Mode
from gridrules.engine.clue_sets import limit_conflicts, with_clues
from gridrules.engine.session import Session, split_atom
from gridrules.kinds.base import Args
from gridrules.link.program import link
from gridrules.model.problem import Layers, Problem

_ANSWER_SHARES = {"lines": 0.6, "fence": 0.55, "parts": 0.6, "marks": 0.55}
_PATIENCE = 300
_SEARCH = ("--save-progress=1", "--heuristic=Domain", "--parallel-mode=1", "--project=no", "--sat-prepro=no")
# Undoes the tuning of a genre for one hard search.
_UNTUNED = ("--trans-ext=dynamic", "--eq=3")


@dataclass(frozen=True)
class Atom:
    layer: str
    args: Args
    literal: int
    spot: Spot | None


# The atoms that hold, by their literals.
Sample = frozenset[int]
# Tells which atoms a local change may touch.
Window = Callable[[Atom], bool]


class GaveUp(Exception):
    """A search used up its conflicts."""


class Sampler:
    """In the stage `layout`, only the layers that its files define are open, and there is no answer."""

    def __init__(
        self, problem: Problem, budget: Budget, recipe: Recipe, pattern: Pattern, random: Random, stage: str
    ) -> None:
        self.recipe, self.random, self.pattern = recipe, random, pattern
        self.problem = problem = replace(problem, given={}) if stage == "layout" else problem
        layers = problem.composition.layers
        mode = Mode(shortcuts=False, open=frozenset(recipe.open), stage=stage)
        drafted = link(problem.composition, problem.situation, mode).drafted
        chosen = [name for name in recipe.open if name not in drafted and layers[name].kind.name not in WRITTEN_KINDS]
        self.open = [name for name in recipe.open if name in drafted or (name in chosen and stage != "layout")]
        opener, extra = Opener(problem, random), [choices_text()]
        for name in self.open:
            extra += bridge(layers[name], name not in drafted)
            extra += [] if name in drafted else opener.facts(layers[name], recipe.treatments[name])
        self.wanted = opener.wanted
        signs = ["--sign-def=rnd", "--rand-freq=0.05"] if stage == "layout" else []
        self.session = Session(
            problem, budget, replace(mode, open=frozenset(self.open)), extra, [*_SEARCH, *_UNTUNED, *signs]
        )
        self.answers = [] if stage == "layout" else self._atoms(problem.answers)
        clues = self._atoms(self.open)
        self.frame = [atom for atom in clues if atom.layer in recipe.frame or stage == "layout"]
        self.derived = [atom for atom in clues if atom.layer not in recipe.frame and stage != "layout"]
        self.all = [*self.answers, *clues]
        self._respect_blocks(clues)
        self._shape(clues)
        self.wishes = Wishes(atom.literal for atom in self.all)
        self.session.control.register_propagator(self.wishes)  # type: ignore[arg-type]

    def _atoms(self, names: Iterable[str]) -> list[Atom]:
        found = []
        for name in names:
            layer = self.problem.composition.layers[name]
            for arity in layer.kind.shapes:
                for text, literal in self.session.atoms(layer.predicate, arity).items():
                    args = split_atom(text)[1]
                    found.append(Atom(name, args, literal, atom_spot(layer.kind, args)))
        return found

    def _respect_blocks(self, clues: list[Atom]) -> None:
        """A clue in a cell stands on a block exactly if its kind says so."""
        drawn = {atom.args[0]: atom.literal for atom in clues if atom.layer == "blocks"}
        for atom in clues:
            kind, cell = self.problem.kind(atom.layer), atom.args[0]
            if "on-blocks" in kind.switches:
                wanted = "on-blocks" in kind.options
                if cell in drawn:
                    self.session.forbid([atom.literal, -drawn[cell] if wanted else drawn[cell]])
                elif (cell in self.problem.board.blocks) != wanted:
                    self.session.forbid([atom.literal])

    def _shape(self, clues: list[Atom]) -> None:
        """Keep the clues to the allowed cells and to the symmetry. Blocks are a pattern of their own."""
        spots: dict[tuple[bool, Spot], list[int]] = {}
        fixed = self.problem.clues
        for atom in clues:
            if atom.spot and self.problem.kind(atom.layer).name not in ("regions", "grids", "pieces"):
                spots.setdefault((atom.layer == "blocks", atom.spot), []).append(atom.literal)
                own = atom.layer == "blocks" or atom.args[0] in fixed.get(atom.layer, {})
                if not own and not self.pattern.allows(atom.spot):
                    self.session.forbid([atom.literal])
        if self.pattern.symmetry == "none":
            return
        on_blocks = any("on-blocks" in self.problem.kind(name).options for name in self.open)
        with self.session.control.backend() as backend:
            for (block, spot), literals in spots.items():
                for twin in sorted(self.pattern.orbit(spot) - {spot}):
                    others = spots.get((block, twin), [])
                    # Clues beside the board and on blocks have no say in where their twins could stand.
                    if block or not (on_blocks or (self.pattern.is_outside(spot) and not others)):
                        for literal in literals:
                            backend.add_rule([], [literal, *(-other for other in others)])

    def _solve(self, assumptions: list[int], wishes: list[int], patience: int, conflicts: int) -> Sample | None:
        configuration: Any = self.session.control.configuration
        limit_conflicts(self.session, conflicts)
        configuration.solver.seed = str(self.random.randrange(2**31))
        self.wishes.wish(wishes, patience)
        try:
            with closing(self.session.models(assumptions)) as models:
                for model in models:
                    return frozenset(atom.literal for atom in self.all if model.is_true(atom.literal))
        except TimeoutError:
            raise GaveUp from None
        return None

    def _slots(self, atoms: Iterable[Atom]) -> list[list[Atom]]:
        """The atoms that compete for one place, the places in random order."""
        slots: dict[object, list[Atom]] = {}
        for atom in atoms:
            kind = self.problem.kind(atom.layer)
            alone = kind.name in ("points", "lines", "fence", "parts") or kind.name in WRITTEN_KINDS
            slots.setdefault((atom.layer, atom.args if alone else atom.args[0]), []).append(atom)
        return self.random.sample(list(slots.values()), len(slots))

    def _fill(self, slot: list[Atom]) -> list[int]:
        """A random token, and failing that any."""
        return [self.random.choice(slot).literal, *(atom.literal for atom in slot if len(atom.args) == 1)]

    def _random_wishes(self, atoms: list[Atom], follow_partition: bool) -> list[int]:
        wishes = []
        for slot in self._slots(atoms):
            name, kind = slot[0].layer, self.problem.kind(slot[0].layer)
            share = self.recipe.treatments[name].share
            if kind.name == "regions":
                wanted = self.wanted.get(name, set()) if follow_partition else set()
                wishes += [atom.literal for atom in slot if atom.args in wanted] or self._fill(slot)
            elif self.random.random() < (_ANSWER_SHARES.get(kind.name, 0.6) if share is None else share):
                wishes += self._fill(slot)
            else:
                wishes += [-atom.literal for atom in self.random.sample(slot, len(slot))]
        return wishes

    def draw(
        self, conflicts: int, pinned: list[int], old: Sample | None = None, window: Window | None = None
    ) -> Sample | None:
        """A frame, a solution and as many clues as fit; like `old` outside the window. None if there is none."""

        def free(atom: Atom) -> bool:
            return window is None or window(atom)

        def as_in(sample: Sample, atoms: Iterable[Atom]) -> list[int]:
            return [atom.literal if atom.literal in sample else -atom.literal for atom in atoms]

        fixed = [*self.frame, *self.answers]
        kept = pinned + as_in(old or frozenset(), (atom for atom in fixed if not free(atom)))
        wishes = self._random_wishes([atom for atom in self.frame if free(atom)], old is None)
        wishes += self._random_wishes([atom for atom in self.answers if free(atom)], False)
        sample = self._solve(kept, wishes, _PATIENCE, conflicts)
        if sample is None or not self.derived:
            return sample
        wishes = [atom.literal for atom in self.derived if old and atom.literal in old and not free(atom)]
        wishes += [literal for slot in self._slots(self.derived) for literal in self._fill(slot)]
        return self._solve(as_in(sample, fixed), wishes, len(wishes), conflicts)

    def pins(self, solution: Layers) -> list[int] | None:
        """The assumptions that fix a solution, or None if the rules cannot have it."""
        board = self.problem.board
        true = {
            (name, args) for name, kind in self.problem.answers.items() for args in kind.facts(solution[name], board)
        }
        if not true <= {(atom.layer, atom.args) for atom in self.answers}:
            return None
        return [atom.literal if (atom.layer, atom.args) in true else -atom.literal for atom in self.answers]

    def puzzle(self, sample: Sample) -> Problem:
        atoms: dict[str, list[Args]] = {name: [] for name in self.open}
        for atom in (*self.frame, *self.derived):
            if atom.literal in sample:
                atoms[atom.layer].append(atom.args)
        clues = dict(self.problem.clues)
        for name, found in atoms.items():
            entries = entries_of(self.problem.kind(name), found)
            clues[name] = _merged(self.problem.kind(name).name, clues.get(name, {}), entries)
        return with_clues(self.problem, clues)

    def solution(self, sample: Sample) -> Layers:
        true = [atom for atom in self.answers if atom.literal in sample]
        return {
            name: kind.decode([atom.args for atom in true if atom.layer == name], self.problem.board)
            for name, kind in self.problem.answers.items()
        }


def _merged(kind: str, fixed: dict[Any, Any], drawn: dict[Any, Any]) -> dict[Any, Any]:
    """The template's entries as they were, then the new ones."""
    if kind == "points":
        return dict(enumerate(dict.fromkeys([*fixed.values(), *drawn.values()])))
    if kind == "labels" and fixed:
        return {cell: f"{label}{len(fixed)}" for cell, label in drawn.items()} | fixed
    return drawn | fixed
