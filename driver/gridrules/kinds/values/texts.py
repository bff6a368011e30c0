"""Words, words with a total, and equations."""

import re

from gridrules.base.errors import InputError, quote
from gridrules.base.json_text import Json
from gridrules.base.names import narrow
from gridrules.board.board import Board
from gridrules.kinds.data import UNTOLD, Args, Token, WordSum, parts_of
from gridrules.kinds.options import Grammar
from gridrules.kinds.signs import (
    Content,
)
from gridrules.kinds.terms import letters, string_term, term_number, term_string
from gridrules.kinds.values.value import Value

_SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "over", "=": "equals"}
_PRINTED_SIGNS = str.maketrans("-*/", "−×÷")
_TYPESET_SIGNS = str.maketrans("−–×·÷:", "--**//")


def _spelt(word: str) -> list[Args]:
    return [(index, string_term(char)) for index, char in enumerate(word, 1)]


def _word(tails: list[Args]) -> str:
    return "".join(term_string(tail[1]) for tail in sorted(tail for tail in tails if len(tail) == 2))


class WordValue(Value):
    """The tails `Length` and `I,Letter`."""

    name = "words"
    tails = {1: ("length",), 2: ("index", "letter")}
    functional = (1, 2)
    announced = False
    spells_x = True
    supplied = True
    kept = True

    def schema(self) -> Json:
        return {"type": "string"}

    def parse(self, text: str, board: Board) -> Token:
        return letters(text)

    def read(self, data: Json, board: Board) -> Token:
        return self.parse(str(data), board)

    def atoms(self, token: Token) -> list[Args]:
        return [(len(str(token)),), *_spelt(str(token))]

    def decode(self, tails: list[Args]) -> Token:
        return _word(tails)

    def symbols(self, token: Token) -> set[str]:
        return set(str(token))

    def content(self, token: Token, board: Board) -> Content:
        return Content(str(token), column=len(str(token)))


class SumValue(WordValue):
    """The tails `Total` and `I,Letter`."""

    name = "sums"
    tails = {1: ("number",), 2: ("index", "letter")}
    grammar = Grammar(low=0)
    kept = False

    def read(self, data: Json, board: Board) -> Token:
        return WordSum(letters(data[0]), self.number(data[1]))

    def write(self, token: Token, board: Board) -> Json:
        return list(parts_of(token))

    def atoms(self, token: Token) -> list[Args]:
        assert isinstance(token, WordSum)
        return [(token.total,), *_spelt(token.word)]

    def decode(self, tails: list[Args]) -> Token:
        return WordSum(_word(tails), term_number((self.only(tails, 1) or (UNTOLD,))[0]))

    def symbols(self, token: Token) -> set[str]:
        return set(str(parts_of(token)[0]))

    def content(self, token: Token, board: Board) -> Content:
        return Content("{} = {}".format(*parts_of(token)), column=0)


class EquationValue(WordValue):
    """A token has the numbers, and the signs between them.

    The tails are `I,Sign` for the sign before the Ith number, and `I,Place,Symbol` with the units at place 0.
    """

    name = "equations"
    tails = {2: ("index", "symbol"), 3: ("index", "index", "letter")}
    functional = (2, 3)
    kept = False

    def parse(self, text: str, board: Board) -> Token:
        parts = [part.strip() for part in re.split(r"([-+*/=])", narrow(text).translate(_TYPESET_SIGNS))]
        if parts.count("=") != 1 or parts[-2] != "=" or not all(parts):
            raise InputError(f"{quote(text)} is not an equation such as 'AB - C / D = E'")
        if found := re.search(r"[0-9()]", narrow(text)):
            raise InputError(f"{quote(found[0])} in {quote(text)} cannot be a symbol")
        return tuple(map(letters, parts))

    def spell(self, token: Token, board: Board) -> str:
        return " ".join(map(str, parts_of(token)))

    def atoms(self, token: Token) -> list[Args]:
        parts = ["", *map(str, parts_of(token))]
        tails: list[Args] = []
        for index, (sign, number) in enumerate(zip(parts[::2], parts[1::2], strict=True), 1):
            tails.append((index, _SIGNS.get(sign, "start")))
            tails += [(index, place, string_term(char)) for place, char in enumerate(reversed(number))]
        return tails

    def decode(self, tails: list[Args]) -> Token:
        signs = {name: sign for sign, name in _SIGNS.items()}
        digits = sorted((tail for tail in tails if len(tail) == 3), reverse=True)
        parts = []
        for index, name in sorted(tail for tail in tails if len(tail) == 2):
            number = "".join(term_string(symbol) for owner, _, symbol in digits if owner == index)
            parts += [signs.get(str(name), ""), number]
        return tuple(parts[1:])

    def symbols(self, token: Token) -> set[str]:
        return {char for number in parts_of(token)[::2] for char in str(number)}

    def content(self, token: Token, board: Board) -> Content:
        return Content(self.spell(token, board).translate(_PRINTED_SIGNS), column=0)
