"""The kinds of URL codec that spell something other than one token for each site."""

import re
from itertools import product

from gridrules.base.errors import InputError, located
from gridrules.formats.puzzlink import pictures
from gridrules.formats.puzzlink.board import EMPTY, MARK, UNKNOWN, Board, Site, beside, first_sites
from gridrules.formats.puzzlink.gates import number_blocks, straight_groups
from gridrules.formats.puzzlink.reader import DIGITS, Reader, spell
from gridrules.formats.puzzlink.sites import sites
from gridrules.formats.puzzlink.steps import Step, steps
from gridrules.formats.puzzlink.tables import table
from gridrules.formats.puzzlink.url_codecs import (
    NUMBER,
    Codec,
    Numbers,
    Packed,
    Runs,
    gaps_of,
    join_values,
    read_values,
    spell_gap,
    take,
    take_gap,
)

CODECS = "codecs/url.toml"


def only_site(board: Board, name: str, places: list[Site]) -> Site:
    """The site of a field that puzz.link always has once, such as the start."""
    found = list(board.fields[name])
    if len(found) != 1 or found[0] not in places:
        raise InputError(f"puzz.link needs exactly one {name}, at a place where it can stand")
    return found[0]


def only_count(board: Board) -> str:
    if not re.fullmatch("[0-9]{1,9}", count := "".join(board.items("count"))):
        raise InputError(f"{board.place('count', (0, 0))}: puzz.link needs a number from 0 here")
    return count


class Slash(Codec):
    def read(self, reader: Reader) -> None:
        reader.expect("/")

    def write(self) -> str:
        return "/"


class GateNumbers(Numbers):
    """A number for each gate. It is only read."""

    def read(self, reader: Reader) -> None:
        gates = first_sites(straight_groups(self.board, self.board.fields["gate"])).values()
        for cell, number in zip(gates, self.read_numbers(reader, len(gates)), strict=True):
            self.board.put(cell, {"gate_number": number.replace(UNKNOWN, EMPTY)})
        number_blocks(self.board)


class Word(Codec):
    """Takes no text, and tells the board what a file would say in a word."""

    def read(self, reader: Reader) -> None:
        self.board.words.add(self.step.field)

    def write(self) -> str:
        return ""


class Count(Codec):
    def read(self, reader: Reader) -> None:
        self.board.put_items("count", [str(reader.decimal())])
        reader.expect("/")

    def write(self) -> str:
        return only_count(self.board) + "/"


class Coordinates(Codec):
    """One cell, as its column and its row."""

    def read(self, reader: Reader) -> None:
        col, row = (take(reader, table("{n:h} {n}"))["clue"] for _ in range(2))
        if not (0 < int(row) <= self.board.rows and 0 < int(col) <= self.board.cols):
            raise InputError(f"the {self.step.field} lies outside the board, at [{row}, {col}]")
        self.board.put((2 * int(row), 2 * int(col)), {self.step.field: MARK})

    def write(self) -> str:
        y, x = only_site(self.board, self.step.field, self.step.sites(self.board))
        return "".join(table(NUMBER).spell({"clue": str(value // 2)}) or "" for value in (x, y))


class Index(Codec):
    """One site, as a slash and its number from 0."""

    def read(self, reader: Reader) -> None:
        reader.expect("/")
        places, index = self.step.sites(self.board), reader.decimal()
        if index >= len(places):
            raise reader.meaningless(str(index))
        self.board.put(places[index], {self.step.field: MARK})

    def write(self) -> str:
        places = self.step.sites(self.board)
        return f"/{places.index(only_site(self.board, self.step.field, places))}"


class Clusters(Codec):
    """Several numbers in a cell. Those of one length are counted through in base 36, with ? before 1."""

    def _meanings(self) -> dict[str, str]:
        meanings = {digit: digit for digit in "012345678"} | {EMPTY: UNKNOWN}
        meanings.update(self.options.get("short", {}))
        for prefix, first, length, most in self.options["lengths"]:
            for number, cluster in enumerate(product("?1234567"[: most + 1], repeat=length), first):
                if number < 36**2:
                    meanings[prefix + spell(number, 36, 2)] = ",".join(cluster)
        return meanings

    def read(self, reader: Reader) -> None:
        cells, meanings = self.step.sites(self.board), self._meanings()

        def value(index: int) -> int:
            text = next((text for text in map(reader.peek, (1, 2, 3)) if text in meanings), "")
            if not text:
                rest = reader.peek(4).removesuffix("/")
                reader.at += len(rest) if any(known.startswith(rest) for known in meanings) else 0
                raise reader.unexpected()
            reader.skip(text)
            self.board.put(cells[index], {"clue": meanings[text]})
            return 0

        read_values(reader, len(cells), gaps_of(self.step), value)

    def write(self) -> str:
        spellings = {cluster: text for text, cluster in reversed(self._meanings().items())} | {EMPTY: ""}
        for site, cluster in self.board.fields["clue"].items():
            if cluster not in spellings:
                raise self.step.unwritable(self.board, site, {"clue": cluster})
        cells = self.step.sites(self.board)
        return join_values([spellings[self.board.get("clue", cell)] for cell in cells], gaps_of(self.step))


class DigitLists(Codec):
    """Several digits in a cell, with 0 for ?, and between two such cells the distance from one to the other."""

    def read(self, reader: Reader) -> None:
        cells, gaps, index = self.step.sites(self.board), gaps_of(self.step), 0
        while index < len(cells):
            digits = []
            while reader.sees(DIGITS[:10]):
                digits.append(reader.take(DIGITS).replace("0", UNKNOWN))
            if digits:
                self.board.put(cells[index], {"clue": ",".join(digits)})
                if index == len(cells) - 1:
                    reader.skip(self.options["end"])
                    return
            if not (gap := take_gap(reader, gaps)):
                # puzz.link never spells a last distance of 1.
                if index == len(cells) - 1 and (reader.skip(self.options["end"]) or not reader.peek()):
                    return
                raise reader.unexpected()
            index += gap
        reader.skip(self.options["end"] if index > len(cells) else "")

    def write(self) -> str:
        cells, gaps = self.step.sites(self.board), gaps_of(self.step)
        text, last = "", 0
        for index, cell in enumerate(cells):
            if (cluster := self.board.get("clue", cell)) != EMPTY:
                if not re.fullmatch(r"[1-9?](,[1-9?])*", cluster):
                    raise self.step.unwritable(self.board, cell, {"clue": cluster})
                text += spell_gap(index - last, gaps) + cluster.replace(",", "").replace(UNKNOWN, "0")
                last = index
        rest = len(cells) - last
        return text + (spell_gap(rest, gaps) if rest > 1 or not text else str(self.options["end"]))


class Either(Runs):
    """Runs, or a minus sign and the runs of the codec `otherwise` if these cannot hold the board."""

    def _other(self) -> Runs:
        return Runs(next(steps(CODECS, self.options["otherwise"])), self.board)

    def read(self, reader: Reader) -> None:
        if reader.skip("-"):
            self._other().read(reader)
        else:
            super().read(reader)

    def write(self) -> str:
        try:
            return super().write()
        except InputError:
            return "-" + self._other().write()


class Labels(Codec):
    """Rooms, as a character for each cell. It is only read."""

    def read(self, reader: Reader) -> None:
        put_borders(self.board, {cell: reader.take(DIGITS + DIGITS.upper()) for cell in sites(self.board, "cell")})


def put_borders(board: Board, labels: dict[Site, str]) -> None:
    for edge in sites(board, "edge"):
        one, other = beside(edge)
        if labels[one] != labels[other]:
            board.put(edge, {"border": MARK})


class Bank(Codec):
    """Pieces or words: two slashes and a preset's key, or their number and each of them after a slash."""

    def read(self, reader: Reader) -> None:
        reader.expect("/")
        if reader.skip("/"):
            self.board.put_items("bank", pictures.preset(self.options, reader.take("".join(self.options["presets"]))))
            return
        items = []
        for number in range(1, reader.decimal() + 1):
            reader.expect("/")
            match = re.compile(self.options["item"]).match(reader.url, reader.at)
            if not match:
                reader.at += len(reader.peek(2)) if len(reader.peek(3)) < 3 else 0
                raise reader.unexpected()
            reader.at = match.end()
            if not reader.peek() and not pictures.is_tight(self.options, match[0]):
                raise reader.unexpected()
            with located(f"{self.options['noun']} {number}"):
                items.append(pictures.read_item(self.options, match[0]))
        self.board.put_items("bank", items)

    def write(self) -> str:
        with located(self.board.place("bank", (0, 0))):
            key, texts = pictures.write_bank(self.options, self.board.items("bank"))
        return f"//{key}" if key else "/".join(["", str(len(texts)), *texts])


class Figures(Codec):
    """Cells with an index into the shapes that follow, and between the two any borders."""

    def _parts(self, board: Board) -> tuple[Codec, Codec]:
        cells, borders = steps(CODECS, "figure-indices borders")
        return Runs(cells, board), Packed(Step(borders.options, False, borders.versions), board)

    def read(self, reader: Reader) -> None:
        cells, borders = self._parts(self.board)
        cells.read(reader)
        if reader.skip("/b"):
            borders.read(reader)
        count = max(map(int, self.board.items("figure")), default=-1) + 1
        pictures.put_figures(self.board, [self._read_shape(reader, index) for index in range(count)])

    @staticmethod
    def _read_shape(reader: Reader, index: int) -> str:
        reader.expect("/")
        width = reader.decimal()
        reader.expect("/")
        height = reader.decimal()
        reader.expect("/")
        with located(f"shape {index + 1}"):
            pictures.require_figure_size(width, height)
            # Two cells to a character. An odd last cell, which can have no link, is left out.
            pairs = [reader.number(16) for _ in range(width * height // 2)]
            links = [link for pair in pairs for link in (pair & 3, pair >> 2)] + [0] * (width * height % 2)
            return pictures.figure_of(links, width)

    def write(self) -> str:
        numbered, figures = pictures.indexed(self.board)
        cells, borders = self._parts(numbered)
        parts = [f"b{borders.write()}"] if self.board.fields["border"] else []
        for links, width in map(pictures.links_of, figures):
            pairs = zip(links[::2], links[1::2], strict=False)
            parts += [
                str(width),
                str(len(links) // width),
                "".join(DIGITS[first + 4 * second] for first, second in pairs),
            ]
        return cells.write() + "/" + "/".join(parts)
