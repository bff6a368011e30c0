"""How each value is typed. A keyboard is more forgiving than a file: it completes what has only been begun."""

import re
from typing import ClassVar

from gridrules.base.errors import InputError, quote
from gridrules.board.board import Board
from gridrules.board.sites import COMPASS
from gridrules.kinds.data import MARK, UNTOLD, Pointer, Token, WordSum, parts_of
from gridrules.kinds.grids import write_drawing
from gridrules.kinds.values.drawings import FigureValue, PieceValue, ShapeValue, drawing_of
from gridrules.kinds.values.exits import ExitsValue
from gridrules.kinds.values.several import ClusterValue, FlagsValue, PointerValue, SequenceValue
from gridrules.kinds.values.single import LetterValue, MarkValue, NumberValue, SymbolValue
from gridrules.kinds.values.texts import EquationValue, SumValue, WordValue
from gridrules.kinds.values.value import Value

_DIGITS = "1234567890"
_ARROWS = dict(zip(COMPASS, "↑↗→↘↓↙←↖", strict=True))


class Keyboard:
    """`mode` says how key presses gather into a text: `none`, `letter` (they do not), `number` or `text`."""

    mode: ClassVar[str] = "text"
    example: ClassVar[str] = "A"
    # What to type, as the object of "Type".
    prompt: ClassVar[str] = "a label"

    def __init__(self, value: Value, board: Board) -> None:
        self.value, self.board = value, board

    def read(self, text: str, old: Token | None) -> Token:
        """The token that the text makes of the old one."""
        return self.value.read(text, self.board)

    def text(self, token: Token) -> str:
        return self.value.spell(token, self.board)

    def first(self) -> Token:
        """The token of an entry that has just been drawn."""
        return self.read(self.example, None) if self.value.bare is None else self.value.bare

    def cycle(self) -> list[Token]:
        """The tokens that clicks go through, if there are few."""
        return []

    def choices(self) -> list[str]:
        """Whole texts to offer as buttons."""
        return [self.text(token) for token in self.cycle()]

    def label(self, choice: str) -> str:
        return choice

    def keys(self) -> str:
        """Single keys to offer as buttons."""
        return ""


class MarkKeyboard(Keyboard):
    mode, example, prompt = "none", MARK, ""

    def cycle(self) -> list[Token]:
        return [MARK]


class NumberKeyboard(Keyboard):
    mode, example, prompt = "number", "1", "a number"

    def first(self) -> Token:
        options = self.value.options
        return min(max(options.low, 1), options.high) if self.value.bare is None else self.value.bare

    def keys(self) -> str:
        options = self.value.options
        digits = (
            _DIGITS if options.high > 9 else "".join(key for key in _DIGITS if options.low <= int(key) <= options.high)
        )
        return digits + ("-" if options.low < 0 else "") + (UNTOLD if self.value.may_be_untold() else "")


class LetterKeyboard(Keyboard):
    mode, prompt = "letter", "a letter"

    def choices(self) -> list[str]:
        return sorted(self.board.symbols) if self.value.answer else []


class SymbolKeyboard(Keyboard):
    prompt = "a symbol's name or number"

    def word(self, text: str) -> str:
        """A word may be typed by its start, or by its place in the list."""
        words, text = self.value.options.words, text.strip().lower()
        numbered = {str(place): word for place, word in enumerate(words, 1)}
        begun = (word for word in words if text and word.startswith(text))
        return text if text in words else numbered.get(text) or next(begun, text)

    def read(self, text: str, old: Token | None) -> Token:
        return self.value.read(self.word(text), self.board)

    def first(self) -> Token:
        return self.cycle()[0]

    def cycle(self) -> list[Token]:
        return [*self.value.options.words, *([UNTOLD] if self.value.may_be_untold() else [])]


class FlagsKeyboard(SymbolKeyboard):
    """One word turns that flag on or off, and several replace them all."""

    prompt = "flags, with commas between"

    def read(self, text: str, old: Token | None) -> Token:
        words = [self.word(part) for part in text.replace(",", " ").split()]
        none = self.value.options.words[-1]
        if old and len(words) == 1 and words[0] != none and "," not in text:
            words = [str(word) for word in {*parts_of(old)} ^ {words[0]}]
        return self.value.parse(",".join(words) or none, self.board)

    def cycle(self) -> list[Token]:
        return [self.value.parse(word, self.board) for word in self.value.options.words]


class SeveralKeyboard(NumberKeyboard):
    mode, prompt = "text", "numbers, with commas between"

    def read(self, text: str, old: Token | None) -> Token:
        return self.value.parse(",".join(text.replace(",", " ").split()), self.board)

    def first(self) -> Token:
        token = super().first()
        return (token,) if isinstance(token, int) else token

    def keys(self) -> str:
        return super().keys() + ("*," if self.value.options.has("wild") else ",")


class PointerKeyboard(NumberKeyboard):
    """A number alone keeps the old direction, and a direction alone the old number."""

    mode, example, prompt = "text", "2e", "a number and a direction, such as 2e"

    def read(self, text: str, old: Token | None) -> Token:
        if text.strip() == UNTOLD and not isinstance(old, Pointer):
            return self.value.parse(UNTOLD, self.board)
        if not (found := re.fullmatch(r"\s*(-?[0-9]+|\?|[^\W\d](?=,))?[\s,]*([A-Za-z]*)\s*", text)):
            return self.value.parse(text, self.board)
        before = old if isinstance(old, Pointer) else self.first()
        assert isinstance(before, Pointer)
        return self.value.parse(f"{found[1] or before.number},{found[2] or before.way}", self.board)

    def first(self) -> Token:
        return Pointer(max(self.value.options.low, 0), self.value.options.words[0])

    def choices(self) -> list[str]:
        return list(self.value.options.words)

    def label(self, choice: str) -> str:
        return _ARROWS.get(choice, choice)


class ExitsKeyboard(Keyboard):
    prompt = "a line's exits, such as ne"


class WordKeyboard(Keyboard):
    example, prompt = "WORD", "a word"


class EquationKeyboard(Keyboard):
    example, prompt = "AB + C = DE", "an equation"


class SumKeyboard(Keyboard):
    example, prompt = "WORD = 12", "a word and its total"

    def read(self, text: str, old: Token | None) -> Token:
        parts = text.replace("=", " ").split()
        if len(parts) != 2:
            raise InputError(f"{quote(text)} is not a word and its total, such as '{self.example}'")
        return self.value.read(parts, self.board)

    def text(self, token: Token) -> str:
        assert isinstance(token, WordSum)
        return f"{token.word} = {token.total}"


class ShapeKeyboard(Keyboard):
    example, prompt = "##/#.", "a shape's rows, such as “##/#.”"

    def read(self, text: str, old: Token | None) -> Token:
        return self.value.read(text.strip("/ ").split("/"), self.board)


class PieceKeyboard(ShapeKeyboard):
    example, prompt = "AB/C.", "a piece's rows, such as “AB/C.”"


class FigureKeyboard(ShapeKeyboard):
    example, prompt = "es w/n .", "the exits of a figure's points by rows, such as “es w/n .”"

    def text(self, token: Token) -> str:
        return "/".join(write_drawing(drawing_of(token)))


_KEYBOARDS: dict[type, type[Keyboard]] = {
    MarkValue: MarkKeyboard,
    NumberValue: NumberKeyboard,
    LetterValue: LetterKeyboard,
    SymbolValue: SymbolKeyboard,
    FlagsValue: FlagsKeyboard,
    SequenceValue: SeveralKeyboard,
    ClusterValue: SeveralKeyboard,
    PointerValue: PointerKeyboard,
    ExitsValue: ExitsKeyboard,
    WordValue: WordKeyboard,
    EquationValue: EquationKeyboard,
    SumValue: SumKeyboard,
    ShapeValue: ShapeKeyboard,
    PieceValue: PieceKeyboard,
    FigureValue: FigureKeyboard,
    Value: Keyboard,
}


def keyboard_for(value: Value, board: Board) -> Keyboard:
    """A value without a keyboard of its own has that of its nearest ancestor."""
    return next(_KEYBOARDS[each] for each in type(value).__mro__ if each in _KEYBOARDS)(value, board)
