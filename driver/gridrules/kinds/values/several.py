"""Values of several parts: flags, numbers with and without an order, and a number with a direction."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations, combinations_with_replacement
from typing import ClassVar

from gridrules.base.errors import InputError, quote
from gridrules.base.json_text import Json
from gridrules.base.names import constant, narrow
from gridrules.board.board import Board
from gridrules.kinds.data import UNTOLD, Args, Pointer, Term, Token, parts_of
from gridrules.kinds.offers import Offer, Wanted
from gridrules.kinds.options import Grammar, Options
from gridrules.kinds.signs import (
    Content,
    number_content,
)
from gridrules.kinds.terms import term_number, token_text, tuple_term
from gridrules.kinds.values.single import compass_ways
from gridrules.kinds.values.value import CIPHERED, Value, number_term, number_token, span

# In a sequence, any number of groups, or none.
WILD = "*"
_TERMS: dict[Term, Term] = {UNTOLD: "any", WILD: "many"}
_TOKENS = {term: token for token, term in _TERMS.items()}
_RING = 8


class FlagsValue(Value):
    """Any set of the listed words; the last word stands for the empty set."""

    name = "flags"
    tails = {1: ("symbol",)}
    functional = ()
    grammar = Grammar(words=True)
    always_tailed = False
    look = "words"
    sample = Content("a")

    @property
    def constants(self) -> tuple[str, ...]:
        return self.options.words[:-1]

    def parse(self, text: str, board: Board) -> Token:
        parts, words = [self.options.word(part) for part in text.split(",")], self.options.words
        if len(set(parts)) < len(parts) or (words[-1] in parts and len(parts) > 1):
            raise InputError(f"{quote(text)} repeats or contradicts itself")
        return tuple(word for word in words[:-1] if word in parts)

    def spell(self, token: Token, board: Board) -> str:
        return super().spell(token, board) or self.options.words[-1]

    def atoms(self, token: Token) -> list[Args]:
        return [(constant(str(part)),) for part in parts_of(token)]

    def decode(self, tails: list[Args]) -> Token:
        return tuple(word for word in self.options.words[:-1] if (constant(word),) in tails)

    def candidates(self, numbers: Sequence[int | str], wanted: Wanted) -> list[Token]:
        words = self.options.words[:-1]
        return [chosen for size in range(len(words) + 1) for chosen in combinations(words, size)]

    def content(self, token: Token, board: Board) -> Content:
        text = self.spell(token, board)
        return Content(text, words=frozenset(text.split(",")), named=True)


class SequenceValue(Value):
    """Numbers in order, as the tails `Groups` and `I,N`. Setters write a lone 0 for no group."""

    name = "sequences"
    number_form: ClassVar[str | None] = "listed"
    tails = {1: ("length",), 2: ("index", "number")}
    functional = (1, 2)
    grammar = Grammar(("told", "wild"), low=0)
    look = "numbers"
    sample = Content("1")

    def parse(self, text: str, board: Board) -> Token:
        return self.read([text] if text == UNTOLD else text, board)

    def read(self, data: Json, board: Board) -> Token:
        if isinstance(data, str) and data.strip() == UNTOLD:
            raise InputError("""a bare '?' is ambiguous: write ["?"] for one group of any size, or null for no clue""")
        if not isinstance(data, list):
            data = narrow(data).replace(",", " ").split() if isinstance(data, str) else [data]
            if not data:
                raise InputError("expected numbers between the commas")
        if data in ([0], ["0"]) and data[0] is not False:
            return ()
        numbers = tuple(
            WILD if part == WILD and self.options.has("wild") else self.number_or_untold(part) for part in data
        )
        if 0 in numbers and len(numbers) > 1:
            raise InputError("0 can only stand alone")
        return () if numbers == (0,) else numbers

    def spell(self, token: Token, board: Board) -> str:
        return super().spell(token, board) or "0"

    def write(self, token: Token, board: Board) -> Json:
        return list(token) if isinstance(token, tuple) else token

    def atoms(self, token: Token) -> list[Args]:
        parts = parts_of(token)
        return [(len(parts),), *((index, _TERMS.get(part) or number_term(part)) for index, part in enumerate(parts, 1))]

    def decode(self, tails: list[Args]) -> Token:
        numbered = sorted((term_number(tail[0]), str(tail[1]), tail[1]) for tail in tails if len(tail) == 2)
        return tuple(_TOKENS.get(term) or number_token(term) for _, _, term in numbered)

    def offer(self, offer: Offer, keys: list[Args], numbers: Sequence[int | str], wanted: Wanted) -> None:
        """There are too many to list, so the solver puts them together."""
        self.offer_parts(offer, keys, numbers, wanted.sizes[-1] if wanted.sizes else self.most_groups(wanted.board))

    def most_groups(self, board: Board) -> int:
        return (max(board.rows, board.cols, 1) + 1) // 2

    def offer_parts(self, offer: Offer, keys: list[Args], numbers: Sequence[int | str], most: int) -> None:
        if self.number_form == "sorted":
            offer.add("_ascending")
        for key in keys:
            offer.add("_sequence", tuple_term(key), most)
        for number in numbers:
            if isinstance(number, str) or number > 0:
                offer.add("_value", number_term(number))

    def content(self, token: Token, board: Board) -> Content:
        return Content(parts=tuple(self.spell(token, board).split(",")), ordered=True)

    def offer_all(self, offer: Offer, keys: list[Args], numbers: range, wanted: Wanted) -> str | None:
        most = self.most_groups(wanted.board)
        self.offer_parts(offer, keys, numbers, most)
        if "told" in wanted.switches or not self.may_be_untold():
            return f"up to {most} numbers of {span(numbers)}"
        offer.add("_value", _TERMS[UNTOLD])
        if self.bare is not None:
            offer.add("_untold")
        if self.options.has("wild"):
            offer.add("_value", _TERMS[WILD])
        return f"up to {most} numbers of {span(numbers)}, ?"


class ClusterValue(SequenceValue):
    """Numbers in no order. They are kept ascending, with each `?` last. A lone `?` tells nothing at all."""

    name = "clusters"
    number_form = "sorted"
    grammar = Grammar(("told",), low=0)

    @property
    def bare(self) -> Token | None:
        return UNTOLD if self.may_be_untold() else None

    def parse(self, text: str, board: Board) -> Token:
        if text == UNTOLD:
            return self.number_or_untold(text)
        parts = text.split(",")
        # Where no number has two digits, setters leave the commas out.
        if len(parts) == 1 and self.options.high < 10 and re.fullmatch("[1-9?]+", text):
            parts = list(text)
        numbers = [self.number_or_untold(part) for part in parts]
        if 0 in numbers and len(numbers) > 1:
            raise InputError(f"{quote(text)}: 0 can only stand alone")
        return _ascending(number for number in numbers if number != 0)

    def read(self, data: Json, board: Board) -> Token:
        return self.parse(token_text(data or 0), board)

    def atoms(self, token: Token) -> list[Args]:
        return [] if token == UNTOLD else super().atoms(token)

    def decode(self, tails: list[Args]) -> Token:
        return UNTOLD if self.only(tails, 1) is None else _ascending(parts_of(super().decode(tails)))

    def most(self, usual: int, board: Board) -> int:
        return _RING

    def most_groups(self, board: Board) -> int:
        return _RING // 2

    def candidates(self, numbers: Sequence[int | str], wanted: Wanted) -> list[Token]:
        """Groups on a ring of as many cells as the greatest number, with a gap after each of several."""
        if self.options.has(CIPHERED):
            return [sizes for groups in (1, 2, 3) for sizes in combinations_with_replacement(numbers, groups)]
        ring = max(map(int, numbers), default=0)
        found: list[Token] = [(), *((size,) for size in range(1, ring + 1))]
        for groups in range(2, _RING // 2 + 1):
            found += [
                sizes for sizes in combinations_with_replacement(range(1, ring), groups) if sum(sizes) + groups <= ring
            ]
        return found

    def offer(self, offer: Offer, keys: list[Args], numbers: Sequence[int | str], wanted: Wanted) -> None:
        Value.offer(self, offer, keys, numbers, wanted)

    def content(self, token: Token, board: Board) -> Content:
        return super().content(token, board)._replace(ordered=False)


def _ascending(numbers: Iterable[int | str]) -> tuple[int | str, ...]:
    return tuple(sorted(numbers, key=lambda number: (number == UNTOLD, isinstance(number, str), number)))


class PointerValue(Value):
    """A number with a direction, as the tails `Direction` and `Direction,N`."""

    name = "pointers"
    number_form = "pointed"
    tails = {1: ("symbol",), 2: ("symbol", "number")}
    functional = (1, 2)
    grammar = Grammar(("told", "diagonal"), low=0)
    needs = ("directions",)
    look = "pointers"
    sample = Content("1", way="e")

    def __init__(self, options: Options, answer: bool) -> None:
        super().__init__(replace(options, words=compass_ways(options)), answer)

    def parse(self, text: str, board: Board) -> Token:
        if text == UNTOLD:
            return self.number_or_untold(text)
        number, _, way = text.lower().partition(",")
        if way not in self.options.words:
            ways = ", ".join(self.options.words)
            raise InputError(f"{quote(text)} is not a number and a direction ({ways}), such as 2,n")
        return Pointer(self.number_or_untold(number), way)

    def atoms(self, token: Token) -> list[Args]:
        if not isinstance(token, Pointer):
            return []
        return [(token.way,)] if token.number == UNTOLD else [(token.way,), (token.way, number_term(token.number))]

    def decode(self, tails: list[Args]) -> Token:
        if told := self.only(tails, 2):
            return Pointer(number_token(told[1]), self.options.word(str(told[0])))
        way = self.only(tails, 1)
        return UNTOLD if way is None else Pointer(UNTOLD, self.options.word(str(way[0])))

    def most(self, usual: int, board: Board) -> int:
        return max(board.rows, board.cols) // 2

    def candidates(self, numbers: Sequence[int | str], wanted: Wanted) -> list[Token]:
        return [Pointer(number, way) for number in numbers for way in self.options.words]

    def untold_tokens(self) -> list[Token]:
        return [UNTOLD, *(Pointer(UNTOLD, way) for way in self.options.words)]

    def content(self, token: Token, board: Board) -> Content:
        if not isinstance(token, Pointer):
            return super().content(token, board)
        number = number_content(token.number) if isinstance(token.number, int) else Content(token.number)
        return number._replace(way=token.way, words=number.words | {token.way})
