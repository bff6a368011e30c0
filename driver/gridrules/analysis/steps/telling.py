"""A deduction as a step of a result: its fields, and what its picture shows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from gridrules.analysis.steps.deductions import Deduction
from gridrules.analysis.steps.findings import Finding, finding_json, findings_of
from gridrules.analysis.steps.grounding import Grounding, has_own_value
from gridrules.analysis.steps.wording import Wording, ruled_out
from gridrules.base.errors import printable
from gridrules.base.json_text import Json
from gridrules.board.sites import Site
from gridrules.compose.nodes import Unit, layers_of
from gridrules.model.clues import clue_json, clues_of

# A trial as far as one contradiction: what it supposes and writes, each with the number of its sentence.
Branch = tuple[tuple[int, tuple[Finding, ...]], ...]


@dataclass(frozen=True)
class Scene:
    """What the picture of a step shows, and its text in parts. `quotes` are rules' names with their sentences."""

    found: tuple[Finding, ...] = ()
    needs: tuple[Finding, ...] = ()
    ruled_out: tuple[Finding, ...] = ()
    branches: tuple[Branch, ...] = ()
    clues: tuple[Site, ...] = ()
    sentences: tuple[str, ...] = ()
    quotes: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Step:
    """`found` follows from the `clues`, the places of the other clues, the earlier findings in `needs` and the `rules`.

    `level` is 1 for a direct deduction, 2 for a short trial, 3 for a long one and 4 for a search.
    """

    found: tuple[dict[str, Json], ...]
    clues: tuple[dict[str, Json], ...]
    needs: tuple[dict[str, Json], ...]
    rules: tuple[str, ...]
    level: int
    text: str
    _scene: Scene = field(default=Scene(), repr=False, compare=False)


class Teller:
    def __init__(self, grounding: Grounding) -> None:
        self.grounding, self.problem = grounding, grounding.problem
        self.wording = Wording(grounding)
        kinds = {clue: self.problem.kind(clue.layer) for clue in clues_of(self.problem) if not clue.given}
        # Such as a list of words. No switch tells which of them a step needs.
        self._placeless = [
            clue
            for clue, kind in kinds.items()
            if not (has_own_value(kind) or kind.is_layout or kind.value.relative)
            if kind.value.tails or not kind.sites(clue.slot)
        ]

    def step(self, deduction: Deduction) -> Step:
        parts = [*deduction.lemmas, deduction]
        premises = [*deduction.reasons.premises, *deduction.hidden.premises]
        units = self.grounding.units_in(premises) or [self.problem.composition.units[self.problem.composition.roots[0]]]
        read = {name for unit in units for source in unit.node.clues.values() for name in layers_of(source)}
        clues = [*self.grounding.clues_in(premises), *(clue for clue in self._placeless if clue.layer in read)]
        scene = self._scene(deduction, units)
        notes = self.grounding.notes
        return Step(
            found=self._json([literal for literal in deduction.found if abs(literal) not in notes]),
            clues=tuple(clue_json(self.problem, clue) for clue in clues),
            needs=self._json([*deduction.reasons.marks, *deduction.hidden.marks]),
            rules=tuple(dict.fromkeys(unit.name for unit in units)),
            level=int(max(part.level for part in parts)),
            text=" ".join([*scene.sentences, *(quoted(*quote) for quote in scene.quotes)]),
            _scene=scene,
        )

    def _scene(self, deduction: Deduction, units: Sequence[Unit]) -> Scene:
        """Without the reasons of the notes that earlier steps have told."""
        parts = [*deduction.lemmas, deduction]
        shown = [literal for part in parts for literal in part.reasons.premises]
        clues, units = self.grounding.clues_in(shown), self.grounding.units_in(shown) or units
        return Scene(
            self._findings([*(lemma.found[0] for lemma in deduction.lemmas), *deduction.found]),
            self._findings(mark for part in parts for mark in part.reasons.marks),
            self._findings(ruled_out(self.grounding, deduction.reasons)),
            self._branches(deduction),
            tuple(site for clue in clues for site in self.problem.kind(clue.layer).sites(clue.slot)),
            tuple(printable(sentence) for part in parts for sentence in self.wording.sentences(part)),
            tuple(dict.fromkeys((unit.name, printable(self.problem.sentence(unit))) for unit in units)),
        )

    def _findings(self, literals: Iterable[int]) -> tuple[Finding, ...]:
        return findings_of(self.grounding, literals)

    def _branches(self, deduction: Deduction) -> tuple[Branch, ...]:
        first = 1 + sum(len(self.wording.sentences(lemma)) for lemma in deduction.lemmas)
        shared, branches = [(first, self._findings([-deduction.found[0]]))], []
        own: list[tuple[int, tuple[Finding, ...]]] = []
        for number, stage in enumerate(deduction.stages, first + 1):
            if not stage.found:
                branches.append((*shared, *own))
            elif stage.is_case:
                own = [(number, self._findings(stage.found))]
            else:
                (own or shared).append((number, self._findings(stage.found)))
        return tuple(branches)

    def _json(self, literals: Sequence[int]) -> tuple[Json, ...]:
        """An empty slot is told by its values, and a filled one by its reasons."""
        notes, values = self.grounding.notes, []
        for literal in literals:
            if abs(literal) not in notes:
                values.append(literal)
            elif literal < 0:
                values += [-atom for atom in notes[-literal] if -atom not in self.grounding.given]
        return tuple(finding_json(self.problem, finding) for finding in self._findings(dict.fromkeys(values)))


def quoted(name: str, sentence: str) -> str:
    return f"[{name}: “{sentence}”]" if sentence else f"[{name}]"
