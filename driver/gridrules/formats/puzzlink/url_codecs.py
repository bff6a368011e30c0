"""The kinds of codec that spell a token for each of some sites in a URL. codecs/url.toml gives them their tables."""

from collections.abc import Callable, Sequence
from itertools import product

from gridrules.formats.puzzlink.board import EMPTY, MARK, Board, Site, towards
from gridrules.formats.puzzlink.reader import DIGITS, Reader
from gridrules.formats.puzzlink.sites import sites
from gridrules.formats.puzzlink.steps import Step
from gridrules.formats.puzzlink.tables import Table, Tokens, expand, table

# In a table, the field that counts the empty sites which a spelling covers besides its own.
GAP = "gap"
NUMBER = "{n:h?.} {n}"
_NOWHERE = (0, 0)


def take(reader: Reader, spellings: Table) -> Tokens:
    for tokens, end in spellings.starts(reader.url, reader.at):
        reader.at = end
        return tokens
    rest = reader.peek(12).removesuffix("/")
    if any(end > len(rest) for filler in "01" for _, end in spellings.starts(rest + filler * 6, 0)):
        reader.at += len(rest)
    raise reader.unexpected()


def gaps_of(step: Step) -> Sequence[str]:
    """The spellings of 1, 2, ... empty sites."""
    gaps: str | list[str] = step.options.get("gaps", "")
    return expand(gaps) if isinstance(gaps, str) else gaps


def take_gap(reader: Reader, gaps: Sequence[str]) -> int:
    if isinstance(gaps, str):
        return gaps.index(reader.take(gaps)) + 1 if reader.sees(gaps) else 0
    return next((length for length, text in enumerate(gaps, 1) if reader.skip(text)), 0)


def spell_gap(length: int, gaps: Sequence[str]) -> str:
    if not length:
        return ""
    whole, rest = divmod(length, len(gaps))
    return gaps[-1] * whole + (gaps[rest - 1] if rest else "")


def read_values(reader: Reader, count: int, gaps: Sequence[str], value: Callable[[int], int]) -> None:
    """Calls `value` with each index that is in no gap. It reads there, and tells how many further sites it covered."""
    index = 0
    while index < count:
        index += take_gap(reader, gaps) or 1 + value(index)
    reader.overrun = index - count


def join_values(texts: Sequence[str], gaps: Sequence[str]) -> str:
    """Spellings in order, of which the empty ones become gaps."""
    parts, waiting = [], 0
    for text in texts:
        if text:
            parts += [spell_gap(waiting, gaps), text]
        waiting = 0 if text else waiting + 1
    return "".join(parts) + spell_gap(waiting, gaps)


class Codec:
    """One stretch of a URL's body."""

    def __init__(self, step: Step, board: Board) -> None:
        self.step, self.board, self.options = step, board, step.options

    def read(self, reader: Reader) -> None:
        raise NotImplementedError

    def write(self) -> str:
        raise NotImplementedError

    def starts(self) -> str:
        """The characters that show that an optional stretch is there."""
        return DIGITS + "-+=@%*$."


class Runs(Codec):
    """Values in order, with a character for each stretch of empty sites."""

    def read(self, reader: Reader) -> None:
        places = self.step.sites(self.board)
        if self.step.optional and self._continues_gap(reader, len(places)):
            return

        def value(index: int) -> int:
            tokens = dict(take(reader, self.step.table(self.board, places[index])))
            covered = int(tokens.pop(GAP, 0))
            for site in places[index : index + 1 + (covered if "repeats" in self.options else 0)]:
                self.board.put(site, tokens)
            return covered

        read_values(reader, len(places), gaps_of(self.step), value)

    def _continues_gap(self, reader: Reader, count: int) -> bool:
        """Older URLs spell the clues outside and an empty board as one run."""
        ahead, length = Reader(reader.url, reader.at), reader.overrun
        while gap := take_gap(ahead, gaps_of(self.step)):
            length += gap
        return length == count and ahead.peek() in ("", "/")

    def write(self) -> str:
        places, gaps = self.step.sites(self.board), gaps_of(self.step)
        held = [self.step.tokens(self.board, site) for site in places]
        held += [{}] * self.options.get("overhang", 0)  # puzz.link lets the last value cover sites beyond the board
        texts, index = [], 0
        while index < len(places):
            text, covered = self._value(places[index], held, index) if held[index] or not gaps else ("", 0)
            texts.append(text)
            index += 1 + covered
        return join_values(texts, gaps)

    def _value(self, site: Site, held: list[Tokens], index: int) -> tuple[str, int]:
        covers = held[index] if "repeats" in self.options else {}
        following = held[index + 1 : index + 1 + self.options.get("covers", 0)]
        free = next((count for count, tokens in enumerate(following) if tokens != covers), len(following))
        for covered in range(free, -1, -1) if "covers" in self.options else ():
            if text := self.step.table(self.board, site).spell(held[index] | {GAP: str(covered)}):
                return text, covered
        return self.step.spell(self.board, site), 0


class Packed(Codec):
    """Several sites to a character, as its digits. Each of the `parts`, if there are any, starts a new character."""

    def _shape(self) -> tuple[list[list[Site]], list[tuple[str, ...]]]:
        parts = [sites(self.board, name) for name in self.options.get("sites", "cell").split("+")]
        groups = list(product(DIGITS[: self.options["base"]], repeat=self.options["width"]))
        return parts if "parts" in self.options else [self.step.sites(self.board)], groups

    def starts(self) -> str:
        return DIGITS[: self.options["base"] ** self.options["width"]]

    def read(self, reader: Reader) -> None:
        (parts, groups), width = self._shape(), self.options["width"]
        chunks = [part[start : start + width] for part in parts for start in range(0, len(part), width)]
        blank = self.step.optional and "stray-zeros" in self.options
        for chunk in chunks:
            if blank and not reader.sees(self.starts()):
                return
            blank = blank and reader.sees("0")
            for site, digit in zip(chunk, groups[reader.number(len(groups))], strict=False):
                self.board.put(site, self.step.table(self.board, site).readings(digit)[0])

    def write(self) -> str:
        (parts, groups), width = self._shape(), self.options["width"]
        chars, text = dict(zip(groups, DIGITS, strict=False)), []
        for part in parts:
            digits = [self.step.spell(self.board, site) for site in part] + ["0"] * width
            text += [chars[tuple(digits[start : start + width])] for start in range(0, len(part), width)]
        return "".join(text)


class WithRim(Codec):
    """A bit for each edge. Those of the rim are left out if all are 0."""

    def _packed(self, names: str) -> Packed:
        return Packed(Step(self.options | {"sites": names}, False, self.step.versions), self.board)

    def read(self, reader: Reader) -> None:
        inner, whole = self._packed("upright+flat"), self._packed("upright+flat+rim")
        start = reader.at
        # The rim's bits follow in the same characters, so those that are missing are filled in.
        inner.read(reader)
        if reader.sees(whole.starts()):
            reader.at = start
            whole.read(reader)
        else:
            whole.read(Reader(reader.url[start : reader.at] + "0" * len(sites(self.board, "rim")), 0))

    def write(self) -> str:
        with_rim = self._packed("rim").write().strip("0")
        return self._packed("upright+flat+rim" if with_rim else "upright+flat").write()


class Distances(Codec):
    """Marked sites, spelt as the distances between them. The character `far` only adds to a distance."""

    def _digits(self) -> str:
        return DIGITS.replace(self.options["far"], "")

    def read(self, reader: Reader) -> None:
        places, digits, index = self.step.sites(self.board), self._digits(), 0
        while True:
            if "open-ended" in self.options and not reader.sees(digits + self.options["far"]):
                if len(places) - index >= len(digits):
                    raise reader.unexpected()
                return
            if reader.skip(self.options["far"]):
                index += len(digits)
            else:
                index += reader.number(len(digits)) + 1
                for site in places[index - 1 : index]:
                    self.board.put(site, self.step.table(self.board, site).readings(MARK)[0])
            if index >= len(places):
                return

    def write(self) -> str:
        places, digits, far = self.step.sites(self.board), self._digits(), self.options["far"]
        spelt = (self.step.table(self.board, site).spell(self.step.tokens(self.board, site)) for site in places)
        marked = [index for index, text in enumerate(spelt) if text]
        gaps = [end - start - 1 for start, end in zip([-1, *marked], [*marked, len(places)], strict=True)]
        text = "".join(far * (gap // len(digits)) + digits[gap % len(digits)] for gap in gaps)
        if "open-ended" in self.options:
            return text[:-1]
        return text.removesuffix("0") if places else text


class Numbers(Codec):
    """A run of numbers, which a subclass groups and splits."""

    def read_numbers(self, reader: Reader, count: int) -> list[str]:
        numbers = [EMPTY] * count

        def value(index: int) -> int:
            numbers[index] = take(reader, table(NUMBER))["clue"]
            return 0

        read_values(reader, count, DIGITS[16:], value)
        return numbers

    def join_numbers(self, numbers: list[str]) -> str:
        return join_values([table(NUMBER).spell({"clue": number}) or "" for number in numbers], DIGITS[16:])


class TwoNumbers(Numbers):
    """Two numbers for each site. The table has them with a comma between."""

    def read(self, reader: Reader) -> None:
        places = self.step.sites(self.board)
        numbers = self.read_numbers(reader, 2 * len(places))
        for site, first, second in zip(places, numbers[::2], numbers[1::2], strict=True):
            readings = self.step.table(self.board, site).readings(f"{first},{second}")
            if not readings:
                raise reader.meaningless(f"{first},{second}")
            self.board.put(site, readings[0])

    def write(self) -> str:
        pairs = (self.step.spell(self.board, site) for site in self.step.sites(self.board))
        return self.join_numbers([number for pair in pairs for number in pair.split(",")])


class TwoSites(Numbers):
    """A number for two sites, as its two digits: the edges right of and below each cell, or the next two points."""

    def _pairs(self) -> tuple[list[tuple[Site, Site]], set[Site]]:
        places = self.step.sites(self.board)
        if self.options["sites"] == "edge":
            cells = sites(self.board, "cell")[: None if "zeros" in self.options else -1]
            return [(towards(cell, "e"), towards(cell, "s")) for cell in cells], set(places)
        return list(zip(places[::2], [*places[1::2], _NOWHERE], strict=False)), set(places)

    def read(self, reader: Reader) -> None:
        (pairs, places), base = self._pairs(), self.options["base"]
        whole = len(pairs) - int(bool(pairs) and pairs[-1][1] == _NOWHERE)
        numbers = self.read_numbers(reader, whole)
        # Some programs leave out an odd last site if it is empty.
        if whole < len(pairs) and not reader.overrun and reader.sees(DIGITS):
            numbers += self.read_numbers(reader, 1)
        for pair, number in zip(pairs, numbers, strict=False):
            if number != EMPTY and not (number.isdigit() and int(number) < base**2):
                raise reader.meaningless(number)
            for site, digit in zip(pair, divmod(int(number.replace(EMPTY, "0")), base), strict=True):
                if site in places:
                    self.board.put(site, self.step.table(self.board, site).readings(str(digit))[0])

    def write(self) -> str:
        (pairs, places), base = self._pairs(), self.options["base"]
        digits = [[int(self.step.spell(self.board, site)) if site in places else 0 for site in pair] for pair in pairs]
        numbers = (base * first + second for first, second in digits)
        return self.join_numbers([str(number) if number or "zeros" in self.options else EMPTY for number in numbers])
