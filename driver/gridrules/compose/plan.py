"""Decide which uses and which sections of each file a command links."""

from dataclasses import dataclass, field

from gridrules.base.errors import InputError
from gridrules.board.capabilities import CAPABILITIES, NEEDS, unmet
from gridrules.compose.composition import Composition
from gridrules.compose.nodes import ROOT, Child, Merged, Node, Shared, Sided, Source, Unit, layers_of
from gridrules.language.model import ASSUMPTIONS

QUICK_SECTIONS = frozenset({"shortcut", "lemma", "lazy", "reduction"})
GENERATOR_SECTIONS = frozenset({"setter", "draft", "layout"})


@dataclass(frozen=True)
class Mode:
    """What a command asks of the linker. The default keeps exactly the solutions of the plain definition."""

    shortcuts: bool = True
    redundant: bool = True
    # The caller refines while models are `unsure`.
    lazy: bool = False
    # The caller wants two solutions at most.
    reduction: bool = False
    # Constraints derive faults, and do not forbid them.
    soft: bool = False
    # The answer layers come from outside the program, and each rule that would choose one is tied to them.
    judging: bool = False
    # With `judging`: a rule that would choose a layer just follows it, so its faults depend on no guess of that.
    following: bool = False
    # Nothing is chosen, and nothing is forbidden but the clues that the rules reject.
    rejecting: bool = False
    # Each statement also derives an atom for each of its ground instances.
    measuring: bool = False
    # Units that are left out. One that alone chooses a layer leaves it free to hold any of the values that it offers.
    relaxed: frozenset[Unit] = frozenset()
    # Each unit holds only while its switch is on, and is relaxed while it is off.
    switched: bool = False
    # While rules are off, further constraints keep each answer a layer of its kind.
    well_formed: bool = True
    # Layers whose clues, or whose `given`, are not facts.
    open: frozenset[str] = frozenset()
    # The `picture` sections derive their marks.
    picture: bool = False
    # The generator's stage: `layout` links the uses of that section alone, `setter` adds to the rules, `open` does not.
    stage: str | None = None


PLAIN = Mode(shortcuts=False, redundant=False)


@dataclass(frozen=True)
class Situation:
    """All that linking needs to know of an instance."""

    shape: str = "square"
    blocks: bool = False
    given: frozenset[str] = frozenset()


@dataclass
class Step:
    """One active node. It is `quick` if only shortcuts lead to it, and `fixed` if its clues are facts."""

    node: Node
    sections: frozenset[str]
    fixed: bool
    quick: bool
    owners: list[Unit] = field(default_factory=list)

    @property
    def children(self) -> list[Child]:
        return [child for child in self.node.children if child.use.section in self.sections]


def layout_roots(composition: Composition) -> list[Node]:
    """The uses that draw a layout for the generator before any rule is linked."""
    whole = (node for node in composition.nodes if node.context is ROOT and _is_whole(node))
    return [child.node for node in whole for child in node.children if child.use.section == "layout"]


def _is_whole(node: Node) -> bool:
    return all(layers_of(source) for source in node.clues.values())


def _chooses(node: Node) -> bool:
    """Whether the use, or one below it, has rules for an answer."""
    declared = (node.file.declared.get(name) for name, _ in node.file.defined)
    own = any(found and found.role in ("answer", "hidden") for found in declared)
    return own or any(_chooses(child.node) for child in node.children)


class Plan:
    def __init__(self, composition: Composition, situation: Situation, mode: Mode) -> None:
        self.composition, self.situation, self.mode = composition, situation, mode
        self.steps: dict[Node, Step] = {}
        self._visited: set[tuple[Node, Unit, bool]] = set()
        for root in (
            layout_roots(composition) if mode.stage == "layout" else [*composition.roots, *composition.twist_nodes]
        ):
            self._visit(root, composition.units.get(root) or composition.units[composition.roots[0]], False)
        capabilities = CAPABILITIES.get(situation.shape)
        if capabilities is not None and "planar" not in capabilities and not mode.picture:
            self._refuse_id_arithmetic()

    def _refuse_id_arithmetic(self) -> None:
        """Where the board wraps, no offset leads from every cell to its neighbour, whatever a rule declares."""
        from gridrules.compose.sorts import sorts_of

        deciding = self._deciding_nodes()
        for part in sorts_of(self.composition).id_arithmetic():
            if part.node in deciding and part.text.section in self.steps[part.node].sections - GENERATOR_SECTIONS:
                rule, place = self.steps[part.node].owners[0].name, part.node.file.place(part.text.line)
                raise InputError(f"the rule '{rule}' needs {NEEDS['square']} ({place} computes with cell ids)")

    def _deciding_nodes(self) -> set[Node]:
        """The active nodes, without those that only steer the generator."""
        found: set[Node] = set()
        front = [root for root in (*self.composition.roots, *self.composition.twist_nodes) if root in self.steps]
        for node in front:
            if node not in found:
                found.add(node)
                children = self.steps[node].children
                front += [child.node for child in children if child.use.section not in GENERATOR_SECTIONS]
        return found

    def _visit(self, node: Node, unit: Unit, quick: bool) -> None:
        if (node, unit, quick) in self._visited:
            return
        self._visited.add((node, unit, quick))
        if node not in self.steps:
            if lacking := unmet(node.file.header.needs, self.situation.shape):
                raise InputError(f"the rule '{unit.name}' needs {lacking}")
            fixed = all(map(self._is_fixed, node.clues.values()))
            self.steps[node] = Step(node, self._sections(node, unit, fixed), fixed, quick)
        step = self.steps[node]
        step.quick &= quick
        step.owners.insert(0 if unit.node is node else len(step.owners), unit)
        for child in step.children:
            owner = self.composition.units.get(child.node, unit) if unit.opened and unit.node is node else unit
            self._visit(child.node, owner, quick or child.use.section in QUICK_SECTIONS)

    def _is_fixed(self, source: Source) -> bool:
        if isinstance(source, Sided):
            return self._is_fixed(source.inner)
        if isinstance(source, Merged):
            return all(map(self._is_fixed, source.parts))
        if not isinstance(source, Shared):
            return False
        layer = self.composition.layers.get(source.name)
        return layer is None or (layer.role == "clue" and not layer.true_kinds and source.name not in self.mode.open)

    def _granted(self, node: Node, fixed: bool) -> set[str]:
        """The assumptions that hold for a use."""
        granted = set(CAPABILITIES.get(self.situation.shape, ()))
        # A file that declares blocks knows that there may be some.
        if node.context.scope is ROOT and (not self.situation.blocks or "blocks" in node.clues):
            granted.add("whole")
        if fixed and not self.mode.open & set(self.composition.with_role("answer")):
            granted.add("facts")
        return granted

    def _is_intact(self, node: Node, unit: Unit) -> bool:
        """Whether the use's quick forms and implied lines are right with the rules that are, or can be, left out."""
        if not self.mode.relaxed and not self.mode.switched:
            return True
        # What a genre implies rests on all of its rules.
        if unit in self.mode.relaxed or (node in self.composition.units and self.composition.units[node].opened):
            return False
        # A switch turns constraints off, but cannot bring back the values that a quick form never offers.
        return not (self.mode.switched and _chooses(node))

    def _sections(self, node: Node, unit: Unit, fixed: bool) -> frozenset[str]:
        mode, composition, granted = self.mode, self.composition, self._granted(node, fixed)
        intact = self._is_intact(node, unit)
        quick = mode.shortcuts and intact and granted >= set(ASSUMPTIONS)
        # Added rules would judge the loose models of a lazy form, and the few that a reduction leaves.
        alone = quick and composition.roots == [node] and not composition.twists and node.context is ROOT
        guided = mode.stage in ("layout", "setter")

        def holds(section: str) -> bool:
            return mode.shortcuts and intact and granted >= node.file.assumptions[section]

        # The first of these that is allowed and written stands in for `plain`.
        stand_ins = {
            "draft": guided,  # It loses solutions, which the generator's last proof makes up for.
            "lazy": alone and mode.lazy,  # It has too many, so the caller must refine.
            "shortcut": holds("shortcut"),  # It has the same, under the assumptions that it names.
        }
        additions = {
            "redundant": mode.redundant and intact,  # It follows from the definition on any board.
            "lemma": holds("lemma"),  # It follows from what it names.
            "reduction": alone and mode.reduction and not self.situation.given,  # It may drop what `given` demands.
            "setter": guided,  # It is a matter of taste.
            "picture": mode.picture,  # It only derives.
        }
        definition = next((name for name in stand_ins if stand_ins[name] and name in node.file.sections), "plain")
        return frozenset({"base", definition, *(name for name in additions if additions[name])})

    def is_relaxed(self, node: Node) -> bool:
        return all(owner in self.mode.relaxed for owner in self.steps[node].owners)

    def abandoned(self) -> set[str]:
        """The layers that go with the relaxed rules, since neither the genre nor another rule names them."""
        genre = self.composition.genre
        nodes = [node for node in self.steps if node.file is genre or not self.is_relaxed(node)]
        named = {name for node in nodes for source in node.sources.values() for name in layers_of(source)}
        return self.composition.layers.keys() - named if self.mode.relaxed else set()
