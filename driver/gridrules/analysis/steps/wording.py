"""A deduction in sentences."""

from collections.abc import Iterator, Sequence

from gridrules.analysis.steps.deductions import Deduction, Stage
from gridrules.analysis.steps.findings import findings_of, findings_words, listed, site_name, token_name
from gridrules.analysis.steps.grounding import Grounding, has_own_value
from gridrules.analysis.steps.knowledge import Level
from gridrules.analysis.steps.reasons import Reasons
from gridrules.base.names import spoken
from gridrules.board.sites import Site
from gridrules.model.clues import Clue, clue_words, token_of

# More clues or marks than this are counted in a sentence, and not listed.
_MOST_LISTED = 12
_ELSE_CUT_OFF = ", or else something would be cut off"


def ruled_out(grounding: Grounding, reasons: Reasons) -> list[int]:
    """The values that a deduction strikes on its way, but for those of a slot whose own value it names."""
    named = [*reasons.premises, *reasons.marks]
    return [each for each in reasons.passed if each < 0 and not any(grounding.restates(each, own) for own in named)]


class Wording:
    def __init__(self, grounding: Grounding) -> None:
        self.grounding, self.problem = grounding, grounding.problem

    def sentences(self, deduction: Deduction) -> list[str]:
        if deduction.stages:
            return list(self._trial(deduction))
        found, grounds = self._words(deduction.found), self._grounds(deduction.reasons)
        if deduction.level == Level.SEARCH:
            return [_sentence(grounds, f"a deep search shows that {found}")]
        if deduction.ways and (clues := self.grounding.clues.keys() & deduction.reasons.premises):
            meet = f"way to meet {'the clue' if len(clues) == 1 else 'the clues together'}"
            ways = f"just one {meet} is left, and in that" if deduction.ways == 1 else f"in each {meet},"
            return [_sentence(grounds, f"{ways} {found}")]
        if deduction.shuts_in:
            return [_sentence(grounds, found + _ELSE_CUT_OFF)]
        if struck := ruled_out(self.grounding, deduction.reasons):
            return [_sentence(grounds, self._words(struck)), f"So {found}."]
        if deduction.reasons.by_reach:
            return [_sentence(grounds, f"going by what is within reach, {found}")]
        return [_sentence(grounds, found)]

    def _trial(self, deduction: Deduction) -> Iterator[str]:
        supposed = -deduction.found[0]
        opening = "This takes a deep search. Suppose" if deduction.level == Level.SEARCH else "Suppose"
        yield f"{opening} that {self._words([supposed])}."
        cases = iter(("Now there are two cases. In the first,", "In the second case,"))
        for stage in deduction.stages:
            if stage.is_case:
                supposed = stage.found[0]
                yield f"{next(cases)} {self._words(stage.found)}."
            else:
                yield self._stage(stage, supposed)
                # Only straight after it does the supposition go without saying.
                supposed = 0
        yield f"So {self._words(deduction.found)}."

    def _stage(self, stage: Stage, supposed: int) -> str:
        names = listed(list(dict.fromkeys(unit.name for unit in self.grounding.units_in(stage.reasons.premises))))
        is_plain = stage.own == [supposed] and not stage.reasons.marks
        grounds = self._grounds(stage.reasons, [] if is_plain else stage.own)
        grounds = f", {grounds}:" if grounds else ""
        if not stage.found:
            fault = "something is cut off, which" if stage.shuts_in else "that"
            return f"But{grounds} {fault} breaks {names or 'the rules'}."
        cut = _ELSE_CUT_OFF if stage.shuts_in else ""
        return f"Then{grounds} {self._words(stage.found)}{cut}" + (f" ({names})." if names else ".")

    def _words(self, literals: Sequence[int]) -> str:
        """Without what a slot's value, or its being empty, says already."""
        grounding = self.grounding
        decisive = {grounding.note_of[abs(each)]: each for each in literals if grounding.restates(each, each)}

        def is_news(literal: int) -> bool:
            return decisive.get(grounding.note_of.get(abs(literal), 0), literal) == literal

        return findings_words(self.problem, findings_of(grounding, filter(is_news, literals)))

    def _grounds(self, reasons: Reasons, own: Sequence[int] = ()) -> str:
        """Such as "by the clue 3 at r1c1, and as r1c2 is black". It may be empty."""
        clues, marks = self.grounding.clues_in(reasons.premises), [*own, *reasons.marks]
        parts = []
        if clues:
            parts.append(f"by {self._clues(clues)}" if len(clues) <= _MOST_LISTED else f"by {len(clues)} clues")
        if marks:
            many = len({self.grounding.marks[abs(mark)].args[:1] for mark in marks}) > _MOST_LISTED
            parts.append(f"by {len(marks)} earlier findings" if many else f"as {self._words(marks)}")
        return ", and ".join(parts)

    def _clues(self, clues: Sequence[Clue]) -> str:
        """Such as "the clues 2 at r1c1 and 3 at r2c4"."""
        groups: dict[str, list[str]] = {}
        for clue in sorted(clues, key=lambda clue: clue.slot if isinstance(clue.slot, Site) else Site(0, 0)):
            noun, rest = self._clue(clue)
            groups.setdefault(noun, []).append(rest)
        return listed([f"the {_plural(noun) if len(own) > 1 else noun} {listed(own)}" for noun, own in groups.items()])

    def _clue(self, clue: Clue) -> tuple[str, str]:
        """What it is called, and what tells it from others of that name."""
        problem, kind = self.problem, self.problem.kind(clue.layer)
        if not isinstance(clue.slot, Site) or not kind.value.tails:
            return "given" if clue.given else "clue", clue_words(problem, clue).removeprefix("given ")
        place = f"at {site_name(clue.slot, problem.board)}"
        if kind.side:
            place = kind.support.whereabouts(clue.slot, problem.board)
        token = kind.spell(token_of(problem, clue), problem.board)
        if name := token_name(problem, clue.layer, token):
            return name, place
        is_clear = kind.side or len([name for name in problem.clues if has_own_value(problem.kind(name))]) < 2
        return "given" if clue.given else "clue" if is_clear else f"{spoken(clue.layer)} clue", f"{token} {place}"


def _plural(noun: str) -> str:
    return f"{noun}es" if noun.endswith(("s", "x", "sh", "ch")) else f"{noun}s"


def _sentence(grounds: str, claim: str) -> str:
    text = f"{grounds or 'by the rules and the layout alone'}: {claim}."
    return text[0].upper() + text[1:]
