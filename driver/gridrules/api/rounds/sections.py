"""Puzzles that have the same rules form a section, whose text and example are printed once."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from gridrules.api.puzzle import Puzzle
from gridrules.api.rounds.reading import Entry
from gridrules.compose.nodes import Setting
from gridrules.kinds.params import ParamValue
from gridrules.model.problem import Problem
from gridrules.render.instructions import Passage, genre_title, passages
from gridrules.render.paragraphs import Wording

_LETTERS = "NMKPQRSTUVW"
# No rule's text has it.
_PROBE = "\0"


def _can_be_lettered(value: ParamValue) -> bool:
    """Whether another value of its sort would leave the rules' words as they are."""
    numbers = value if isinstance(value, tuple) else (value,)
    is_word = isinstance(value, str) and value.isupper()
    return is_word or (bool(value) and all(type(number) is int for number in numbers))


def _values(problem: Problem) -> list[ParamValue]:
    return [problem.values.get(setting) for setting in problem.composition.settings]


def rules_of(problem: Problem) -> str:
    """Equal for puzzles of one genre with the same added rules, twists, board and task."""
    return json.dumps([problem.board.shape, *map(problem.head.get, ("genre", "rules", "twists", "ask"))])


def variant_of(problem: Problem) -> tuple[object, ...]:
    """Equal for puzzles whose rules differ in numbers alone."""
    return rules_of(problem), *(... if _can_be_lettered(value) else value for value in _values(problem))


@dataclass
class Section:
    """`own_text` is the editor's. The `example` is True until it is found."""

    heading: str
    own_text: tuple[str, ...]
    example: Puzzle | bool
    entries: list[Entry] = field(default_factory=list)

    @property
    def problem(self) -> Problem:
        return self.entries[0].puzzle._problem


def sections_of(entries: Sequence[Entry]) -> list[Section]:
    """What an entry sets for its section holds for all puzzles with its rules, until a later one sets it otherwise."""
    variants: dict[tuple[object, ...], list[Entry]] = {}
    for entry in entries:
        variants.setdefault(variant_of(entry.puzzle._problem), []).append(entry)
    sections = []
    for alike in variants.values():
        heading = next((entry.heading for entry in alike if entry.heading), genre_title(alike[0].puzzle._problem))
        text = next((entry.text for entry in alike if entry.text), ())
        section = Section(heading, text, next((entry.example for entry in alike if entry.example is not None), True))
        sections.append(section)
        for entry in alike:
            example = section.example if entry.example is None else entry.example
            wanted = Section(entry.heading or section.heading, entry.text or section.own_text, example)
            if _settings(wanted) != _settings(section):
                sections.append(section := wanted)
            section.entries.append(entry)
    return sorted(sections, key=lambda section: section.entries[0].number)


def _settings(section: Section) -> tuple[object, ...]:
    example = section.example
    return section.heading, section.own_text, example if isinstance(example, bool) else example.to_json()


class SectionText:
    """Where the puzzles differ in a number, the text has a letter, and each puzzle says what that stands for."""

    def __init__(self, section: Section) -> None:
        problem, *others = (entry.puzzle._problem for entry in section.entries)
        self._example = section.example._problem if isinstance(section.example, Puzzle) else None
        self._is_own, self._settings = bool(section.own_text), problem.composition.settings
        differing = [
            setting
            for index, setting in enumerate(self._settings)
            if any(_values(other)[index] != _values(problem)[index] for other in others)
            and any(_PROBE in text for _, text in passages(Wording(problem, others, {setting: _PROBE})))
        ]
        letters = [*_LETTERS, *(f"N{index}" for index in range(len(differing)))]
        self._letters: dict[Setting, str] = {} if self._is_own else dict(zip(differing, letters, strict=False))
        self._shares_rules = self._example is not None and rules_of(self._example) == rules_of(problem)
        self._wording = Wording(problem, others, self._letters)
        self.passages = [Passage("", text) for text in section.own_text] or passages(self._wording)
        if self._letters:
            names = " and ".join(self._letters.values())
            self.passages.append(Passage("", f"Each puzzle states its own {names}."))

    def _letters_in(self, problem: Problem) -> dict[Setting, str]:
        pairs = zip(self._settings, problem.composition.settings, strict=True)
        return {own: self._letters[setting] for setting, own in pairs if setting in self._letters}

    def values_in(self, problem: Problem) -> str:
        """Such as `N = 2`."""
        if problem is self._example and not self._shares_rules:
            return ""
        spelt = (
            (letter, each.kinds[0].spell(problem.values.get(each)))
            for each, letter in self._letters_in(problem).items()
        )
        return "; ".join(f"{letter} = {value}" for letter, value in spelt if value)

    def example_differences(self) -> str:
        """The sentences that hold for the example alone."""
        if self._example is None or self._is_own:
            return ""
        wording = Wording(self._example)
        if self._shares_rules:
            wording = replace(wording, alike=self._wording.problems, letters=self._letters_in(self._example))
        known = {sentence for _, text in self.passages for sentence in _sentences(text)}
        own = ((name, [each for each in _sentences(text) if each not in known]) for name, text in passages(wording))
        return " ".join(str(Passage(name, " ".join(sentences))) for name, sentences in own if sentences)


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) ", text)
