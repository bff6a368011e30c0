"""One grounding of the rules in which clue layers are free choices, kept to a pattern."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

import clingo

from gridrules.analysis.generate.pattern import Pattern
from gridrules.analysis.generate.recipe import Recipe
from gridrules.base.budget import Budget
from gridrules.base.limits import MAX_NUMBER
from gridrules.board.sites import Site
from gridrules.compose.nodes import Layer
from gridrules.compose.plan import Mode
from gridrules.engine.session import Session, split_atom
from gridrules.kinds.data import Args
from gridrules.kinds.offers import Wanted
from gridrules.language.bundled import attachment
from gridrules.language.hints import Hint
from gridrules.link.bridges import bridged_facts, presence_rules, stated_through
from gridrules.link.program import link
from gridrules.model.problem import Problem

_SEARCH = ("--save-progress=1", "--heuristic=Domain", "--parallel-mode=1", "--project=no", "--sat-prepro=no")
# Undoes the tuning of a genre for one hard search.
_UNTUNED = ("--trans-ext=dynamic", "--eq=3")
_AT_RANDOM = ("--sign-def=rnd", "--rand-freq=0.05")


@dataclass(frozen=True)
class LayerAtom:
    """`site` is where the atom stands, if it says so; `anchor` is a site that all atoms of its slot share."""

    layer: str
    args: Args
    literal: int
    site: Site | None
    anchor: Site | None


class OpenSession(Session):
    """In the stage `layout`, only the layers that its files define are open, and there is no answer.

    `preferred` has a random partition for each layer of regions, which the solver may then bend.
    """

    def __init__(
        self, problem: Problem, budget: Budget, recipe: Recipe, pattern: Pattern, random: Random, stage: str
    ) -> None:
        layers, is_layout = problem.composition.layers, stage == "layout"
        mode = Mode(shortcuts=False, open=frozenset(recipe.open), stage=stage)
        drafted = link(problem.composition, problem.situation, mode).drafted
        offered = [name for name in recipe.open if not (is_layout or name in drafted or layers[name].kind.is_supplied)]
        self.open = [name for name in recipe.open if name in drafted or name in offered]
        self.preferred: dict[str, set[Args]] = {}
        extra = [attachment("setter/open-clues")]
        for name in self.open:
            extra += presence_rules(layers[name])
            if name in offered:
                extra += self._offer(problem, layers[name], recipe.hints[name], random)
        options = [*_SEARCH, *_UNTUNED, *(_AT_RANDOM if is_layout else ())]
        super().__init__(problem, budget, replace(mode, open=frozenset(self.open)), extra, options)
        self.answer_atoms = [] if is_layout else self._atoms_of(problem.answers)
        self.clue_atoms = self._atoms_of(self.open)
        # Opening the backend takes time in proportion to the whole program.
        with self.control.backend() as backend:
            self._respect_blocks(backend)
            self._keep_to(pattern, backend)

    def _offer(self, problem: Problem, layer: Layer, hint: Hint, random: Random) -> list[str]:
        (low, high), values = layer.limits, hint.values
        # A printed number may lie just beyond the true ones.
        if layer.true_kinds:
            low, high = low - (low != 0), min(high + 1, MAX_NUMBER)
            values = values and range(values.start - 1, values.stop + 1)
        wanted = Wanted(problem.board, random, values, hint.sizes, hint.switches)
        offer = layer.kind.offer(wanted, problem.clues.get(layer.name, {}), low, high)
        if offer.preferred:
            self.preferred[layer.name] = offer.preferred
        return [*stated_through(layer, layer.kind.offer_bridges()), bridged_facts(layer, offer.facts)]

    def _atoms_of(self, names: Iterable[str]) -> list[LayerAtom]:
        found = []
        for name in names:
            layer = self.problem.composition.layers[name]
            texts = (each for arity in layer.kind.shapes for each in self.atoms(layer.predicate, arity).items())
            literals = {split_atom(text)[1]: literal for text, literal in texts}
            sites = {args: layer.kind.atom_site(args, self.problem.board) for args in literals}
            anchors = {layer.kind.key(args): site for args, site in reversed(sites.items()) if site}
            for args, literal in literals.items():
                found.append(LayerAtom(name, args, literal, sites[args], anchors.get(layer.kind.key(args))))
        return found

    def _respect_blocks(self, backend: clingo.Backend) -> None:
        """A clue in a cell stands on a block exactly if its kind says so."""
        drawn = {atom.site: atom.literal for atom in self.clue_atoms if atom.layer == "blocks"}
        for atom in self.clue_atoms:
            wanted = self.problem.kind(atom.layer).support.on_blocks
            if wanted is None or atom.site is None:
                continue
            if atom.site in drawn:
                backend.add_rule([], [atom.literal, -drawn[atom.site] if wanted else drawn[atom.site]])
            elif (atom.site in self.problem.board.blocks) != wanted:
                backend.add_rule([], [atom.literal])

    def _keep_to(self, pattern: Pattern, backend: clingo.Backend) -> None:
        """Keep the clues to the allowed cells and to the symmetry. Blocks are a pattern of their own."""
        problem = self.problem
        fixed = {name: set(problem.kind(name).facts(entries, problem.board)) for name, entries in problem.clues.items()}
        sites: dict[tuple[bool, Site], list[int]] = {}
        for atom in self.clue_atoms:
            is_block = atom.layer == "blocks"
            if atom.site and (is_block or not problem.kind(atom.layer).is_layout):
                sites.setdefault((is_block, atom.site), []).append(atom.literal)
                if not (is_block or atom.args in fixed.get(atom.layer, ()) or pattern.allows(atom.site)):
                    backend.add_rule([], [atom.literal])
        on_blocks = any(problem.kind(name).support.on_blocks for name in self.open)
        for (is_block, site), literals in sites.items() if pattern.symmetry != "none" else ():
            for twin in sorted(pattern.orbit(site) - {site}):
                others = sites.get((is_block, twin), [])
                # Clues beside the board and on blocks have no say in where their twins could stand.
                if is_block or not (on_blocks or not (others or problem.board.covers(site))):
                    none_there = backend.add_atom()
                    backend.add_rule([none_there], [-other for other in others])
                    for literal in literals:
                        backend.add_rule([], [literal, none_there])
