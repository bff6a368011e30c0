"""What every value can do, and how one is read in an instance."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from gridrules.base.errors import InputError, located
from gridrules.base.json_text import Json
from gridrules.base.limits import MAX_NUMBER
from gridrules.base.names import narrow
from gridrules.board.board import Board
from gridrules.kinds.data import EMPTY, UNTOLD, Args, Shapes, Term, Token, parts_of
from gridrules.kinds.offers import Offer, Wanted
from gridrules.kinds.options import Grammar, Options
from gridrules.kinds.signs import (
    Content,
)
from gridrules.kinds.terms import integer, letter, string_term, term_number, term_string, token_text, tuple_term

# With this switch, which only a twist sets, a letter may stand for a number.
CIPHERED = "ciphered"


def span(numbers: range) -> str:
    return f"{numbers.start}..{numbers.stop - 1}"


def number_term(number: int | str) -> Term:
    return number if isinstance(number, int) else string_term(number)


def number_token(term: Term) -> int | str:
    return term_string(term) if str(term).startswith('"') else term_number(term)


class Value(ABC):
    """In an atom, the arguments after those that name the slot are the value's *tail*."""

    name: ClassVar[str]
    # The sorts of its tails, by their length.
    tails: ClassVar[Shapes] = {}
    # The lengths of the tails whose last argument has one value for the rest.
    functional: ClassVar[tuple[int, ...]] = (1,)
    grammar: ClassVar[Grammar] = Grammar()
    needs: ClassVar[tuple[str, ...]] = ()
    # An entry has an atom without a tail, which says that it is there.
    announced: ClassVar[bool] = True
    # Each told token has a tail of the least length, so that atom follows.
    always_tailed: ClassVar[bool] = True
    # A token is one word, so a grid can hold it.
    fits_grid: bool = True
    # The token x could be a value, so in a solution it does not mean an empty slot.
    spells_x: ClassVar[bool] = False
    # Tokens mean something only by being equal, so equal ones stay or go together.
    relative: ClassVar[bool] = False
    # A slot either has it or not, so an empty one says as much as a filled one.
    binary: ClassVar[bool] = False
    # How its numbers stand in its tails, in the words of encodings/kinds/twisted-numbers.lp.
    number_form: ClassVar[str | None] = None
    # The generator cannot choose one; a template or a `setter` section supplies it.
    supplied: ClassVar[bool] = False
    # The puzzle is built on it, so the generator never takes it away.
    kept: ClassVar[bool] = False
    # Layers with the same look need different glyphs to be told apart. `sample` stands for one in a legend.
    look: ClassVar[str] = "letters"
    sample: ClassVar[Content] = Content("A")

    def __init__(self, options: Options, answer: bool) -> None:
        self.options, self.answer = options, answer

    @property
    def bare(self) -> Token | None:
        """The token of a listed entry that has no `value`, if it may lack one."""
        return None

    def schema(self) -> Json:
        """Of one value in a list."""
        return {"type": ["integer", "string", "array", "null"]}

    @abstractmethod
    def parse(self, text: str, board: Board) -> Token:
        """From a token of a grid."""

    def read(self, data: Json, board: Board) -> Token:
        """From a value in a list."""
        return self.parse(token_text(data), board)

    def spell(self, token: Token, board: Board) -> str:
        return ",".join(map(str, parts_of(token))) if isinstance(token, tuple) else str(token)

    def write(self, token: Token, board: Board) -> Json:
        return token if isinstance(token, int) else self.spell(token, board)

    @abstractmethod
    def atoms(self, token: Token) -> list[Args]:
        """The tails of a token."""

    @abstractmethod
    def decode(self, tails: list[Args]) -> Token:
        """The token with these tails. Raises InputError if there is none."""

    def symbols(self, token: Token) -> set[str]:
        """What an answer of the kind `values` has a number for."""
        return set()

    def most(self, usual: int, board: Board) -> int:
        """The greatest number that the generator tries unasked, given the `usual` one of the support."""
        return usual

    def candidates(self, numbers: Sequence[int | str], wanted: Wanted) -> list[Token]:
        """The tokens for the generator to try, with only these numbers in them."""
        return []

    def offer(self, offer: Offer, keys: list[Args], numbers: Sequence[int | str], wanted: Wanted) -> None:
        for key in keys:
            offer.add("_slot", tuple_term(key))
        for index, token in enumerate(self.candidates(numbers, wanted)):
            offer.add("_option", index)
            for tail in self.atoms(token):
                offer.add("_gives", index, tuple_term(tail))

    @property
    def constants(self) -> tuple[str, ...]:
        """The words that occur in atoms."""
        return self.options.words

    def offer_all(self, offer: Offer, keys: list[Args], numbers: range, wanted: Wanted) -> str | None:
        """Offer every token with these numbers, and say in words which those are. None if there are too many."""
        tokens = self.candidates(numbers, wanted)
        if not tokens or self.supplied or not self.fits_grid:
            return None
        self.offer(offer, keys, numbers, wanted)
        told = span(numbers) if self.number_form else ", ".join(self.spell(token, wanted.board) for token in tokens)
        if "told" in wanted.switches or not (self.may_be_untold() and (self.number_form or self.options.has(UNTOLD))):
            return told
        for index, token in enumerate(self.untold_tokens(), len(tokens)):
            offer.add("_option", index)
            for tail in self.atoms(token):
                offer.add("_gives", index, tuple_term(tail))
        return f"{told}, ?"

    def untold_tokens(self) -> list[Token]:
        return [UNTOLD]

    def may_be_untold(self) -> bool:
        return not (self.answer or self.options.has("told"))

    def number(self, data: Json) -> int:
        """An answer's range is no reason to refuse it: a rule judges that."""
        return integer(data, -MAX_NUMBER) if self.answer else self.options.number(data)

    def number_or_untold(self, data: Json) -> int | str:
        if self.options.has(CIPHERED) and isinstance(data, str) and data.strip().isalpha():
            return letter(data)
        if not (isinstance(data, str) and narrow(data).strip() == UNTOLD):
            return self.number(data)
        if not self.may_be_untold():
            raise InputError("'?' cannot stand here: every value must be told")
        return UNTOLD

    def only(self, tails: list[Args], length: int) -> Args | None:
        """The one tail of that length."""
        found = [tail for tail in tails if len(tail) == length]
        if len(found) > 1:
            first, second = sorted((",".join(map(str, tail)) for tail in found), key=lambda text: (len(text), text))[:2]
            raise InputError(f"has both {first} and {second}")
        if not found and self.answer:
            raise InputError("has no value")
        return found[0] if found else None

    def content(self, token: Token, board: Board) -> Content:
        """What a picture shows of the token."""
        text = self.spell(token, board)
        return Content(text, words=frozenset({text}))


@dataclass(frozen=True)
class Reading:
    """Reads values for a support. None is a blank."""

    value: Value
    board: Board
    knows_empty: bool = False
    zero_is_blank: bool = False

    def parse(self, text: str) -> Token | None:
        if self.knows_empty and text in ("x", "X"):
            if text == EMPTY:
                return EMPTY
            if not self.value.spells_x:
                raise InputError("unknown token 'X'; a cell that stays empty is a small x")
        return None if self.zero_is_blank and text == "0" else self.value.parse(text, self.board)

    def read(self, data: Json) -> Token | None:
        if data is None or (isinstance(data, str) and data.strip() in ("", ".")):
            return None
        if self.knows_empty and data == EMPTY:
            return EMPTY
        if self.zero_is_blank and data in (0, "0") and data is not False:
            return None
        return self.value.read(data, self.board)

    def field(self, record: Json) -> Token:
        """The `value` of a listed entry."""
        data = record.get("value") if isinstance(record, dict) else None
        with located("value"):
            token = replace(self, zero_is_blank=False).read(data)
        if token is None and (token := self.value.bare) is None:
            raise InputError("the key 'value' is missing")
        return token
