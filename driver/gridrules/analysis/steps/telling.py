"""A deduction as a step of a result: its fields, and its sentences."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from gridrules.analysis.steps.deductions import Deduction, Stage
from gridrules.analysis.steps.findings import Finding, finding_json, findings_words, listed, site_name
from gridrules.analysis.steps.grounding import Grounding, has_own_value
from gridrules.analysis.steps.knowledge import Level
from gridrules.analysis.steps.reasons import Reasons
from gridrules.base.errors import printable
from gridrules.base.json_text import Json
from gridrules.base.names import spoken
from gridrules.board.sites import Site
from gridrules.compose.nodes import Unit, layers_of
from gridrules.model.clues import Clue, clue_json, clue_words, clues_of, token_of

# More clues or marks than this are counted in a sentence, and not listed.
_MOST_LISTED = 12


@dataclass(frozen=True)
class Scene:
    """What the picture of a step shows. `trial` has the supposition, and then the marks of each stage."""

    found: tuple[Finding, ...] = ()
    needs: tuple[Finding, ...] = ()
    ruled_out: tuple[Finding, ...] = ()
    trial: tuple[tuple[Finding, ...], ...] = ()
    clues: tuple[Site, ...] = ()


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
        units = self._units(premises) or [self.problem.composition.units[self.problem.composition.roots[0]]]
        read = {name for unit in units for source in unit.node.clues.values() for name in layers_of(source)}
        clues = [*self._clues(premises), *(clue for clue in self._placeless if clue.layer in read)]
        shown = [literal for part in parts for literal in part.reasons.premises]
        quotes = [self._quoted(unit) for unit in self._units(shown) or units]
        scene = Scene(
            self._findings([*(lemma.found[0] for lemma in deduction.lemmas), *deduction.found]),
            self._findings(mark for part in parts for mark in part.reasons.marks),
            self._findings(self._ruled_out(deduction.reasons)),
            self._trial(deduction),
            tuple(site for clue in self._clues(shown) for site in self.problem.kind(clue.layer).sites(clue.slot)),
        )
        return Step(
            found=self._json(deduction.found),
            clues=tuple(clue_json(self.problem, clue) for clue in clues),
            needs=self._json([*deduction.reasons.marks, *deduction.hidden.marks]),
            rules=tuple(dict.fromkeys(unit.name for unit in units)),
            level=int(max(part.level for part in parts)),
            text=printable(" ".join([*map(self._sentences, parts), *dict.fromkeys(filter(None, quotes))])),
            _scene=scene,
        )

    def _units(self, premises: Iterable[int]) -> list[Unit]:
        return list(dict.fromkeys(self.grounding.units[each] for each in premises if each in self.grounding.units))

    def _clues(self, premises: Iterable[int]) -> list[Clue]:
        clues = (self.grounding.clues.get(each) or self.grounding.given.get(each) for each in premises)
        return list(dict.fromkeys(filter(None, clues)))

    def _findings(self, literals: Iterable[int]) -> tuple[Finding, ...]:
        return tuple((self.grounding.marks[abs(literal)], literal > 0) for literal in literals)

    def _ruled_out(self, reasons: Reasons) -> list[int]:
        return [literal for literal in reasons.passed if literal < 0]

    def _trial(self, deduction: Deduction) -> tuple[tuple[Finding, ...], ...]:
        if len(deduction.stages) < 2:
            return ()
        stages = [[-deduction.found[0]], *(stage.found for stage in deduction.stages[:-1])]
        return tuple(map(self._findings, stages))

    def _json(self, literals: Sequence[int]) -> tuple[Json, ...]:
        """An empty slot is told by its values, and a filled one by its reasons."""
        notes, values = self.grounding.notes, []
        for literal in literals:
            if abs(literal) not in notes:
                values.append(literal)
            elif literal < 0:
                values += [-atom for atom in notes[-literal] if -atom not in self.grounding.given]
        return tuple(finding_json(self.problem, finding) for finding in self._findings(dict.fromkeys(values)))

    def _words(self, literals: Sequence[int]) -> str:
        notes = self.grounding.notes
        implied = {-atom for literal in literals for atom in notes.get(-literal, ())}
        return findings_words(self.problem, self._findings(each for each in literals if each not in implied))

    def _clue_words(self, clue: Clue) -> str:
        problem, kind = self.problem, self.problem.kind(clue.layer)
        if not isinstance(clue.slot, Site) or not kind.value.tails:
            return f"the {clue_words(problem, clue)}" if clue.given else f"the clue {clue_words(problem, clue)}"
        place = f"at {site_name(clue.slot, problem.board)}"
        if kind.side:
            place = kind.support.whereabouts(clue.slot, problem.board)
        is_clear = kind.side or len([name for name in problem.clues if has_own_value(problem.kind(name))]) < 2
        name = "given" if clue.given else "clue" if is_clear else f"{spoken(clue.layer)} clue"
        return f"the {name} {kind.spell(token_of(problem, clue), problem.board)} {place}"

    def _grounds(self, reasons: Reasons, own: Sequence[int] = ()) -> str:
        """Such as "by the clue 3 at r1c1, and as r1c2 is black". It may be empty."""
        clues, marks = self._clues(reasons.premises), [*own, *reasons.marks]
        parts = []
        if clues:
            names = listed(list(map(self._clue_words, clues))) if len(clues) <= _MOST_LISTED else f"{len(clues)} clues"
            parts.append(f"by {names}")
        if marks:
            many = len({self.grounding.marks[abs(mark)].args[:1] for mark in marks}) > _MOST_LISTED
            parts.append(f"by {len(marks)} earlier findings" if many else f"as {self._words(marks)}")
        return ", and ".join(parts)

    def _sentences(self, deduction: Deduction) -> str:
        found, grounds = self._words(deduction.found), self._grounds(deduction.reasons)
        if deduction.stages:
            stages = " ".join(self._stage(stage, -deduction.found[0]) for stage in deduction.stages)
            return f"Suppose that {self._words([-deduction.found[0]])}. {stages} So {found}."
        if deduction.level == Level.SEARCH:
            return _sentence(grounds, f"a deep search shows that {found}")
        if deduction.ways and self._clues(deduction.reasons.premises):
            ways = "just one way to meet it is left, and in that" if deduction.ways == 1 else "in each way to meet it,"
            return _sentence(grounds, f"{ways} {found}")
        if ruled_out := self._ruled_out(deduction.reasons):
            return f"{_sentence(grounds, self._words(ruled_out))} So {found}."
        if deduction.reasons.by_reach:
            return _sentence(grounds, f"what can still be reached shows that {found}")
        return _sentence(grounds, found)

    def _stage(self, stage: Stage, supposed: int) -> str:
        names = listed([unit.name for unit in self._units(stage.reasons.premises)])
        grounds = self._grounds(stage.reasons, [mark for mark in stage.own if mark != supposed])
        grounds = f", {grounds}:" if grounds else ""
        if stage.found:
            return f"Then{grounds} {self._words(stage.found)}" + (f" ({names})." if names else ".")
        return f"But{grounds} that breaks {names or 'the rules'}."

    def _quoted(self, unit: Unit) -> str:
        sentence = self.problem.sentence(unit)
        return f"[{unit.name}: “{sentence}”]" if sentence else ""


def _sentence(grounds: str, claim: str) -> str:
    text = f"{grounds or 'by the rules and the layout alone'}: {claim}."
    return text[0].upper() + text[1:]
