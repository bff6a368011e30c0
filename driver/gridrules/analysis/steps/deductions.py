"""Turn the rounds of a path into the deductions that a solver would be shown."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gridrules.analysis.steps.knowledge import Argument, Level, Link
from gridrules.analysis.steps.path import Path, Round
from gridrules.analysis.steps.reasons import Reasons, fewest, traced

# A cut with no more marks around it than this is not made smaller.
_SMALL_CUT = 3


class Stage(NamedTuple):
    """Marks of a trial that have the same reasons, or none for its contradiction. `own` are its earlier ones.

    A case is supposed, and has no reasons.
    """

    found: list[int]
    own: list[int]
    reasons: Reasons
    shuts_in: bool = False
    is_case: bool = False


@dataclass(eq=False)
class Deduction:
    """`reasons` are all that it needs. A trial has `stages`, and a clue's cases have `ways`.

    With `shuts_in`, the opposite of what it finds would cut something off.
    `lemmas` find the notes that it is the first to use. `hidden` are the reasons of all the notes that it uses.
    """

    found: list[int]
    level: Level
    reasons: Reasons
    stages: list[Stage] = field(default_factory=list)
    ways: int = 0
    shuts_in: bool = False
    lemmas: list["Deduction"] = field(default_factory=list)
    hidden: Reasons = field(default_factory=Reasons)


class Deductions:
    """A value that one placed value rules out is no deduction of its own, and nor is the note that a slot is filled."""

    def __init__(self, path: Path) -> None:
        self.knowledge, self.grounding = path.knowledge, path.knowledge.grounding
        notes, self._note_of = self.grounding.notes, self.grounding.note_of
        self._will_hold = {note for note, atoms in notes.items() if not path.agreed.isdisjoint(atoms)}
        self._everywhere = self._cells_in_parts(path)
        self._sought = path.sought
        self._silent: set[int] = set()
        self._notes: dict[int, Deduction] = {}
        self._stated: set[int] = {literal for literal in self.knowledge.marks if self._is_start(literal)}
        self._told: set[int] = set()

    def _cells_in_parts(self, path: Path) -> set[int]:
        """Where parts fill the whole board, it is no news that a cell is in one."""
        found: set[int] = set()
        for name, kind in self.grounding.problem.answers.items():
            cells = {atom for args, atom in self.grounding.layer_atoms(name).items() if len(args) == 1}
            if kind.divides and len(cells & path.agreed) == len(self.grounding.problem.board.cells()):
                found |= cells
        return found

    def _is_start(self, literal: int) -> bool:
        return literal in self.knowledge.reasons and self.knowledge.reasons[literal] is None

    def of_round(self, round_: Round) -> list[Deduction]:
        """Those with the fewest reasons come first."""
        found: dict[object, Deduction] = {}
        argued: set[Argument] = set()
        for literal in round_.found:
            reason = self.knowledge.reasons[literal]
            if isinstance(reason, Argument):
                if reason not in argued:
                    argued.add(reason)
                    new = self._argued(reason, [each for each in reason.found if each in round_.found])
                    key: object = reason if new.stages or new.ways else (*new.reasons.premises, *new.reasons.marks)
                    found.setdefault(key, replace(new, found=[])).found.extend(new.found)
                continue
            reasons = self._traced(self.knowledge.causes(literal))
            if (literal in self._everywhere and not reasons.marks) or self._is_silent(literal, reasons):
                self._silent.add(literal)
            else:
                key = (*reasons.premises, *reasons.marks, *reasons.passed)
                if not self._sources(reasons):
                    # What the layout alone shows would be a jumble in one step.
                    key = (key, literal > 0)
                found.setdefault(key, Deduction([], Level.DIRECT, reasons)).found.append(literal)
        for deduction in found.values():
            notes = [literal for literal in deduction.found if literal in self.grounding.notes]
            self._notes |= {note: replace(deduction, found=[note]) for note in notes}
            deduction.found = self._new(deduction.found)
        return self._bundled(sorted((each for each in found.values() if each.found), key=self._size))

    def _bundled(self, deductions: Sequence[Deduction]) -> list[Deduction]:
        """Where one rule says the same of several places, each by a mark of its own, that is one step."""
        bundles: dict[object, list[Deduction]] = {}
        for each in deductions:
            bundles.setdefault(self._pattern(each) or each, []).append(each)
        return [own[0] if len(own) == 1 else _as_one(own) for own in bundles.values()]

    def _pattern(self, deduction: Deduction) -> object:
        """None unless it leads directly from one mark to another of the same slot."""
        reasons, marks = deduction.reasons, self.grounding.marks
        literals = [*reasons.marks, *deduction.found]
        if deduction.level > Level.DIRECT or reasons.passed or self._sources(reasons) != reasons.marks:
            return None
        if len(reasons.marks) != 1 or len({marks[abs(literal)].args for literal in literals}) > 1:
            return None
        return (*reasons.premises, *((marks[abs(literal)].layer, literal > 0) for literal in literals))

    def _new(self, found: Sequence[int]) -> list[int]:
        """Without notes of filled slots and what has been stated, and with the values of each empty slot."""
        notes, literals = self.grounding.notes, []
        for literal in found:
            if -literal in notes:
                values = [-atom for atom in notes[-literal] if -atom not in self._stated]
                literals += [literal, *values] if values else []
            elif literal not in notes:
                literals.append(literal)
        literals = [literal for literal in dict.fromkeys(literals) if literal not in self._stated]
        self._stated.update(literals)
        return literals

    def _size(self, deduction: Deduction) -> tuple[int, int]:
        return len(self._sources(deduction.reasons)), abs(deduction.found[0])

    def _sources(self, reasons: Reasons) -> list[int]:
        return [each for each in (*reasons.premises, *reasons.marks) if each not in self.grounding.units]

    def _traced(self, causes: Iterable[int]) -> Reasons:
        return traced(self.knowledge, causes, self._silent.__contains__)

    def _is_silent(self, literal: int, reasons: Reasons) -> bool:
        sources = self._sources(reasons)
        if -literal in self.grounding.notes:
            return all(-atom in self.grounding.given for atom in self.grounding.notes[-literal])
        if literal in self.grounding.notes:
            return not sources or (len(sources) == 1 and self._note_of.get(sources[0]) == literal)
        if len(sources) != 1 or sources[0] not in self._note_of or sources[0] in self.grounding.notes:
            return False
        return self._note_of.get(-literal) in self._will_hold

    def _argued(self, argument: Argument, found: list[int]) -> Deduction:
        if not argument.links:
            reasons = self._traced(argument.known)
            if argument.ways:
                fixed = [
                    self.grounding.not_all(found),
                    *filter(self.grounding.clues.__contains__, reasons.premises),
                ]
                rest = [each for each in (*reasons.premises, *reasons.marks) if each not in fixed]
                reasons = _only(reasons, {*fixed, *fewest(self.grounding, fixed, rest)})
            return Deduction(found, argument.level, reasons, ways=argument.ways)
        stages = self._stages(argument)
        if argument.level == Level.DIRECT:
            return Deduction(found, Level.DIRECT, stages[0].reasons, shuts_in=stages[0].shuts_in)
        return Deduction(found, argument.level, _joined(stage.reasons for stage in stages), stages)

    def _stages(self, argument: Argument) -> list[Stage]:
        stages: list[Stage] = []
        case_start = 0
        for link in _without_asides(argument.links):
            if link.is_case:
                stages.append(Stage([link.literal], [], Reasons(), is_case=True))
                case_start = len(stages)
                continue
            own = [cause for cause in link.causes if cause not in argument.known]
            reasons = self._traced(cause for cause in link.causes if cause in argument.known)
            if link.is_cut and len(reasons.marks) > _SMALL_CUT:
                fixed = [*own, *reasons.premises, *([-link.literal] if link.literal else [])]
                reasons = _only(reasons, {*fixed, *fewest(self.grounding, fixed, reasons.marks)})
            reasons = self._with_fewer_clues(reasons, own, [link.literal] if link.literal else [])
            stage = Stage([link.literal] if link.literal else [], sorted(own), reasons, link.shuts_in)
            if same := next((each for each in stages[case_start:] if link.literal and each[1:] == stage[1:]), None):
                same.found.append(link.literal)
            else:
                stages.append(stage)
        return stages

    def _with_fewer_clues(self, reasons: Reasons, own: Sequence[int], found: Sequence[int]) -> Reasons:
        """A private atom may have been found by a clue, before the marks were there that would have done."""
        clues = [each for each in reasons.premises if each in self.grounding.clues]
        if len(clues) < 2:
            return reasons
        fixed = [*own, self.grounding.not_all(found)] if found else [*own]
        fixed += [each for each in (*reasons.premises, *reasons.marks) if each not in clues]
        kept = fewest(self.grounding, fixed, clues)
        return replace(reasons, premises=[each for each in reasons.premises if each in kept or each not in clues])

    def needed(self, deductions: Sequence[Deduction]) -> list[Deduction]:
        """Without the values that are ruled out, if that turns out to be of no use.

        A Shooting Gallery keeps only what leads to its elements.
        """
        used = set(self._sought)
        kept = []
        for deduction in reversed(deductions):
            is_aid = all(self._note_of.get(-literal) in self._will_hold for literal in deduction.found)
            if not ((self._sought or is_aid) and used.isdisjoint(deduction.found)):
                kept.append(deduction)
                for each in (deduction, *self._lemmas(deduction, set())):
                    used.update(each.reasons.marks)
        return kept[::-1]

    def finished(self, deduction: Deduction) -> Deduction:
        """Call it on the deductions in the order in which they are shown."""
        if not deduction.stages:
            deduction.reasons = self._with_fewer_clues(deduction.reasons, [], deduction.found)
        lemmas = list(self._lemmas(deduction, self._told))
        hidden = _joined(lemma.reasons for lemma in self._lemmas(deduction, set()))
        return replace(deduction, lemmas=lemmas, hidden=hidden)

    def _lemmas(self, deduction: Deduction, told: set[int]) -> Iterator[Deduction]:
        for mark in deduction.reasons.marks:
            if mark in self._notes and mark not in told:
                told.add(mark)
                yield from self._lemmas(self._notes[mark], told)
                yield self._notes[mark]


def _without_asides(links: Sequence[Link]) -> Iterator[Link]:
    asides: dict[int, Link] = {}
    for link in links:
        causes = [each for cause in link.causes for each in (asides[cause].causes if cause in asides else [cause])]
        is_cut = link.is_cut or not asides.keys().isdisjoint(link.causes)
        shuts_in = link.shuts_in or any(asides[cause].shuts_in for cause in link.causes if cause in asides)
        link = link._replace(causes=tuple(dict.fromkeys(causes)), is_cut=is_cut, shuts_in=shuts_in)
        if link.is_aside:
            asides[link.literal] = link
        else:
            # The other case may have had it as an aside.
            asides.pop(link.literal, None)
            yield link


def _as_one(deductions: Sequence[Deduction]) -> Deduction:
    found = [literal for each in deductions for literal in each.found]
    return Deduction(found, Level.DIRECT, _joined(each.reasons for each in deductions))


def _only(reasons: Reasons, kept: set[int]) -> Reasons:
    return Reasons(
        [each for each in reasons.premises if each in kept], [each for each in reasons.marks if each in kept]
    )


def _joined(all_reasons: Iterable[Reasons]) -> Reasons:
    parts = list(all_reasons)
    premises = dict.fromkeys(literal for part in parts for literal in part.premises)
    return Reasons(list(premises), list(dict.fromkeys(literal for part in parts for literal in part.marks)))
