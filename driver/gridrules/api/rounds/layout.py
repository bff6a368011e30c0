"""What the templates print: sections, and a card for each puzzle, with pictures that fit the page."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gridrules.analysis.keys import KeyWriter, Selection
from gridrules.api.painting import guarding, picture_of
from gridrules.api.rounds.examples import Solved
from gridrules.api.rounds.reading import Entry
from gridrules.api.rounds.sections import Section, SectionText
from gridrules.base.budget import Limits
from gridrules.base.errors import located
from gridrules.model.problem import Layers
from gridrules.render.instructions import Passage
from gridrules.render.svg.picture import Picture
from gridrules.render.svg.printing import Print, hues_in, printed
from gridrules.render.views import Guides, View

# In millimetres. The room is what both A4 and Letter leave inside the margins of round.css.
_WIDTH, _HEIGHT, _GAP = 178, 190, 8
_PUZZLE_CELL, _SMALL_CELL, _LEAST_CELL = 9.5, 6.5, 5.0
_SMALL_BOARDS_BOOST, _FEW_COLUMNS = 1.15, 6
_NARROWEST_CARD = 52


@dataclass(frozen=True)
class Card:
    """`fields` are the label and the text of each answer box, and `values` what the rules' letters stand for."""

    puzzle: Print
    solution: Print
    fields: list[tuple[str, str]]
    values: str
    entry: Entry | None = None

    @property
    def key(self) -> str:
        return ", ".join(text for _, text in self.fields)


@dataclass(frozen=True)
class Chapter:
    """A section as it is printed. `differences` are the rules of the example alone."""

    heading: str
    passages: list[Passage]
    answer: str
    cards: list[Card]
    example: Card | None
    differences: str


def numbers(cards: Iterable[Card]) -> str:
    """Such as `1–3, 7`."""
    runs: list[list[int]] = []
    for number in (card.entry.number for card in cards if card.entry):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def card_width(picture: Print) -> float:
    return max(picture.width, _NARROWEST_CARD)


def in_rows(cards: Sequence[Card], side: str) -> list[list[Card]]:
    """As many as fit side by side, by the width of their `puzzle` or their `solution`."""
    rows: list[list[Card]] = []
    for card in cards:
        if rows and sum(card_width(getattr(each, side)) + _GAP for each in [*rows[-1], card]) <= _WIDTH + _GAP:
            rows[-1].append(card)
        else:
            rows.append([card])
    return rows


class Typesetter:
    """It gathers `warnings` as it goes."""

    def __init__(self, limits: Limits) -> None:
        self.limits, self.warnings = limits, list[str]()

    def chapter(self, section: Section, answers: dict[int, Layers], example: Solved | None) -> Chapter:
        with located(f"puzzle {section.entries[0].number}"):
            text = SectionText(section)
        said = " ".join(passage.text for passage in text.passages).lower()
        cards, chosen = [], []
        for entry in section.entries:
            answer, name = answers[entry.number], f"puzzle {entry.number}"
            chosen.append(entry.chosen or entry.keys.suggestion(answer))
            self.warnings += [f"{name}: {warning}" for warning in entry.keys.warnings(answer, chosen[-1])]
            with located(name):
                cards.append(self._card((entry.puzzle, answer), entry.keys, chosen[-1], text, said, entry))
        worked, has_columns = None, any(each.cols for each in chosen)
        if example:
            with located(f"puzzle {section.entries[0].number}: example"):
                keys = KeyWriter(example[0]._problem)
                worked = self._card(example, keys, keys.suggestion(example[1]), text, said, None)
        words = section.entries[0].keys.words(answers[section.entries[0].number], has_columns)
        return Chapter(section.heading, text.passages, words, cards, worked, text.example_differences())

    def _picture(self, solved: Solved, view: View) -> Picture:
        panels = [(solved[0]._problem, view)]
        return picture_of(panels, guarding(panels, self.limits))

    def _card(
        self, solved: Solved, keys: KeyWriter, chosen: Selection, text: SectionText, said: str, entry: Entry | None
    ) -> Card:
        problem, answer = solved[0]._problem, solved[1]
        rows = () if keys.counts_columns and chosen == keys.select() else chosen.rows
        guides = Guides(rows, chosen.cols, keys.asks_common, keys.asks_common or keys.counts_columns)
        bare = self._picture(solved, View(guides=guides, for_print=True))
        filled = self._picture(solved, View(answer, whole=not keys.asks_common, guides=guides, for_print=True))
        # A colour stays only if the rules name it.
        hues = [hue for hue in hues_in(filled) if re.search(rf"\b{hue}\b", said)]
        name = f"puzzle {entry.number}" if entry else "the example"
        small = (_WIDTH, _HEIGHT) if entry else ((_WIDTH - _GAP) / 2, _HEIGHT / 2)
        boost = _SMALL_BOARDS_BOOST if 0 < problem.board.cols <= _FEW_COLUMNS else 1
        puzzle = printed(bare, name.capitalize(), boost * (_PUZZLE_CELL if entry else _SMALL_CELL), small, hues)
        solution = printed(filled, f"The solution of {name}", boost * _SMALL_CELL, small, hues)
        if entry and puzzle.cell < _LEAST_CELL:
            self.warnings.append(f"{name}: to fit the page, its cells are only {puzzle.cell:.1f} mm wide")
        return Card(puzzle, solution, keys.fields(answer, chosen), text.values_in(problem), entry)
