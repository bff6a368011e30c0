"""Values that are one thing: a mark, a number, a symbol, a direction or a letter."""

from collections.abc import Sequence
from dataclasses import replace

from gridrules.base.errors import InputError, quote
from gridrules.base.json_text import Json
from gridrules.base.names import alphabetic, constant
from gridrules.board.board import Board
from gridrules.board.sites import COMPASS
from gridrules.kinds.data import EMPTY, MARK, UNTOLD, Args, Token, parts_of
from gridrules.kinds.offers import Wanted
from gridrules.kinds.options import Grammar, Options
from gridrules.kinds.signs import (
    Content,
    number_content,
)
from gridrules.kinds.terms import letter, string_term, term_number, term_string
from gridrules.kinds.values.value import CIPHERED, Value, number_term, number_token

# What the generator writes where the other clues have few letters or none.
_LETTERS = frozenset("ABCDE")


def compass_ways(options: Options) -> tuple[str, ...]:
    return tuple(COMPASS) if options.has("diagonal") else Board.ways


class MarkValue(Value):
    name = "marks"
    binary = True
    functional = ()
    look = "marks"
    sample = Content()

    @property
    def bare(self) -> Token:
        return MARK

    def parse(self, text: str, board: Board) -> Token:
        if text != MARK:
            raise InputError(f"unknown token {quote(text)}; known: {'#, x, .' if self.answer else '#, .'}")
        return MARK

    def atoms(self, token: Token) -> list[Args]:
        return []

    def decode(self, tails: list[Args]) -> Token:
        return MARK

    def candidates(self, numbers: Sequence[int | str], wanted: Wanted) -> list[Token]:
        return [MARK]

    def content(self, token: Token, board: Board) -> Content:
        return Content()


class NumberValue(Value):
    name = "numbers"
    number_form = "single"
    tails = {1: ("number",)}
    grammar = Grammar(("told",), low=0)
    look = "numbers"
    sample = Content("1")

    @property
    def bare(self) -> Token | None:
        return UNTOLD if self.may_be_untold() else None

    def schema(self) -> Json:
        return {"type": ["integer", "string", "null"]}

    def parse(self, text: str, board: Board) -> Token:
        return self.number_or_untold(text)

    def read(self, data: Json, board: Board) -> Token:
        return self.number_or_untold(data)

    def atoms(self, token: Token) -> list[Args]:
        return [] if token == UNTOLD else [tuple(map(number_term, parts_of(token)))]

    def decode(self, tails: list[Args]) -> Token:
        tail = self.only(tails, 1)
        return UNTOLD if tail is None else (number_token if self.options.has(CIPHERED) else term_number)(tail[0])

    def candidates(self, numbers: Sequence[int | str], wanted: Wanted) -> list[Token]:
        return list(numbers)

    def content(self, token: Token, board: Board) -> Content:
        return number_content(token) if isinstance(token, int) else super().content(token, board)


class SymbolValue(Value):
    name = "symbols"
    tails = {1: ("symbol",)}
    grammar = Grammar((UNTOLD,), words=True)
    look = "words"
    sample = Content("a")

    def __init__(self, options: Options, answer: bool) -> None:
        super().__init__(options, answer)
        if answer and EMPTY in options.words:
            raise InputError("'x' cannot be a symbol of an answer: in `given` it means empty")

    def schema(self) -> Json:
        return {"type": ["string", "null"], "examples": list(self.options.words)}

    def may_be_untold(self) -> bool:
        return not self.answer and self.options.has(UNTOLD)

    def parse(self, text: str, board: Board) -> Token:
        return self.read(text, board)

    def read(self, data: Json, board: Board) -> Token:
        return UNTOLD if data == UNTOLD and self.may_be_untold() else self.options.word(data)

    def atoms(self, token: Token) -> list[Args]:
        return [] if token == UNTOLD else [(constant(str(token)),)]

    def decode(self, tails: list[Args]) -> Token:
        tail = self.only(tails, 1)
        return UNTOLD if tail is None else self.options.word(str(tail[0]))

    def candidates(self, numbers: Sequence[int | str], wanted: Wanted) -> list[Token]:
        return list(self.options.words)

    def content(self, token: Token, board: Board) -> Content:
        # Among other symbols, a lone `w` may well mean white.
        words = set(self.options.words)
        way = str(token) if token in COMPASS and (words <= COMPASS.keys() or words >= set("nesw")) else ""
        return super().content(token, board)._replace(way=way, named=token != UNTOLD)


class DirectionValue(SymbolValue):
    name = "directions"
    grammar = Grammar((UNTOLD, "diagonal"))
    needs = ("directions",)
    look = "arrows"
    sample = Content(way="e")

    def __init__(self, options: Options, answer: bool) -> None:
        super().__init__(replace(options, words=compass_ways(options)), answer)

    def content(self, token: Token, board: Board) -> Content:
        content = super().content(token, board)
        return content._replace(text="") if content.way else content


class LetterValue(Value):
    name = "letters"
    tails = {1: ("letter",)}
    grammar = Grammar((UNTOLD,))
    spells_x = True

    def may_be_untold(self) -> bool:
        return not self.answer and self.options.has(UNTOLD)

    def parse(self, text: str, board: Board) -> Token:
        return UNTOLD if text == UNTOLD and self.may_be_untold() else letter(text)

    def atoms(self, token: Token) -> list[Args]:
        return [] if token == UNTOLD else [(string_term(str(token)),)]

    def decode(self, tails: list[Args]) -> Token:
        if (tail := self.only(tails, 1)) is None:
            return UNTOLD
        if letter(text := term_string(tail[0])) != text:
            raise InputError(f"{quote(text)} is not in upper case")
        return text

    def candidates(self, numbers: Sequence[int | str], wanted: Wanted) -> list[Token]:
        """A range of values picks letters by their place in the alphabet."""
        if wanted.values:
            return [alphabetic(place - 1) for place in wanted.values if 1 <= place <= 26]
        return [
            *sorted(
                wanted.board.symbols if len(wanted.board.symbols) >= len(_LETTERS) else wanted.board.symbols | _LETTERS
            )
        ]

    def symbols(self, token: Token) -> set[str]:
        return {str(token)} - {UNTOLD}
