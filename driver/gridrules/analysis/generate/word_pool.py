"""The words from which the generator chooses a puzzle's list."""

from dataclasses import dataclass
from random import Random

from gridrules.analysis.generate.recipe import layer_hints
from gridrules.base.errors import InputError, counted
from gridrules.base.json_text import Json
from gridrules.kinds.data import Entries, Item
from gridrules.model.clues import with_clues
from gridrules.model.problem import Problem
from gridrules.model.schema import check_value

_SHUFFLES = 200


@dataclass(frozen=True)
class WordPool:
    """`letters` is how many the chosen words should have, beside the template's own."""

    layer: str
    words: tuple[str, ...]
    letters: int

    @classmethod
    def read(cls, data: Json, template: Problem) -> "WordPool":
        layers = [name for name in template.composition.with_role("clue") if template.kind(name).value.name == "words"]
        if len(layers) != 1:
            raise InputError(f"the rules must have one list of words to choose, and these have {len(layers)}")
        name, board = layers[0], template.board
        check_value(data, {"type": "array", "items": {"type": "string"}})
        own = [str(word) for word in template.clues.get(name, {}).values()]
        listed = dict.fromkeys(map(str, template.kind(name).read(data, board).values()))
        longest = max(board.rows, board.cols)
        words = tuple(word for word in listed if word not in own and len(word) <= longest)
        if not words:
            raise InputError(f"it has no further word of at most {counted(longest, 'letter')}")
        share = layer_hints(template.composition)[name].share
        return cls(name, words, round(len(board.cells()) * (1 if share is None else share)) - sum(map(len, own)))

    def _choice(self, random: Random) -> list[str]:
        """Words with just so many letters, or else as nearly so many as were found."""
        best: list[str] = []
        for _ in range(_SHUFFLES):
            chosen, left = [], self.letters
            for word in random.sample(self.words, len(self.words)):
                if len(word) <= left:
                    chosen.append(word)
                    left -= len(word)
            best = max(best, chosen, key=lambda words: sum(map(len, words)))
            if not left:
                break
        return sorted(best, key=lambda word: (len(word), word))

    def filled(self, template: Problem, random: Random) -> Problem:
        words = [*template.clues.get(self.layer, {}).values(), *self._choice(random)]
        entries: Entries = {Item(number, ()): word for number, word in enumerate(words, 1)}
        return with_clues(template, template.clues | {self.layer: entries})
