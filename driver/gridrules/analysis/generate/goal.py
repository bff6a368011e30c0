"""What a setter wants of a puzzle, beyond that it is unique."""

from dataclasses import dataclass

from gridrules.analysis.steps.labels import LABELS
from gridrules.base.errors import InputError, counted, quote, suggestion

# The end of a range that is open above.
NO_MOST = 10**9


@dataclass(frozen=True)
class Goal:
    """`label` is the one that `rate` must give, and `clues` the least and the most clues. Either may be None."""

    label: str | None = None
    clues: tuple[int, int] | None = None

    def __post_init__(self) -> None:
        if self.label is not None and self.label not in LABELS:
            hint = suggestion(str(self.label), LABELS) or f"; there are {', '.join(LABELS)}"
            raise InputError(f"unknown difficulty {quote(self.label)}{hint}")
        if self.clues is not None:
            is_pair = isinstance(self.clues, tuple | list) and [type(each) for each in self.clues] == [int, int]
            if not (is_pair and 0 <= self.clues[0] <= self.clues[1]):
                raise InputError("clues must be two whole numbers, the least and then the most")

    @property
    def least(self) -> int:
        return self.clues[0] if self.clues else 0

    def excess(self, count: int) -> int:
        """By how many clues a puzzle has too many, or, below 0, too few."""
        return count - min(max(count, self.clues[0]), self.clues[1]) if self.clues else 0

    def words(self, is_gallery: bool = False) -> str:
        """Such as "easy puzzle with 20 to 30 clues"."""
        words = f"{self.label or 'unique'} puzzle"
        if is_gallery:
            words = f"{self.label or ''} Shooting Gallery puzzle".lstrip()
        if self.clues is None:
            return words
        least, most = self.clues
        if most >= NO_MOST:
            return f"{words} with at least {counted(least, 'clue')}"
        return f"{words} with {counted(most, 'clue') if least == most else f'{least} to {most} clues'}"


ANY = Goal()
