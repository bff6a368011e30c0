"""The shapes of layers that have a token at each of some sites, or a list that stands beside the board."""

from collections import Counter
from typing import Any

from gridrules.base.errors import InputError, quote
from gridrules.formats.puzzlink.board import EMPTY, MARK, UNKNOWN, Site, position, site_at
from gridrules.formats.puzzlink.layers import Shape, rows_of, token_of, tokens_of, value_of
from gridrules.formats.puzzlink.pictures import links_of
from gridrules.formats.puzzlink.polyominoes import PENTOMINOES, form_of
from gridrules.formats.puzzlink.sites import grid, side, sites, stack_depth, stacks


class Grid(Shape):
    def _on(self) -> str:
        return str(self.options.get("on", "cell"))

    def translate(self, tokens: dict[Site, str]) -> dict[Site, str]:
        """What a subclass does to the tokens, in both directions."""
        return tokens

    def read(self) -> list[str]:
        return rows_of(grid(self.board, self._on()), self.translate(self.layer.take(sites(self.board, self._on()))))

    def write(self, value: list[str] | None) -> None:
        tokens = self.translate(tokens_of(grid(self.board, self._on()), value))
        self.layer.put_all(sites(self.board, self._on()), tokens)


class Clusters(Grid):
    """Several numbers in no order."""

    def translate(self, tokens: dict[Site, str]) -> dict[Site, str]:
        def order(number: str) -> tuple[bool, int, str]:
            return number == UNKNOWN, len(number), number

        return {site: ",".join(sorted(token.split(","), key=order)) for site, token in tokens.items()}


class Pairs(Grid):
    """Labels that each stand twice. puzz.link has numbers for them."""

    def translate(self, tokens: dict[Site, str]) -> dict[Site, str]:
        counts = Counter(tokens.values())
        for site, label in tokens.items():
            if counts[label] != 2:
                raise self.layer.error(site, f"{quote(label)} must stand in 2 cells, not in {counts[label]}")
        labels = sorted(counts.keys() - {UNKNOWN})
        if all(label.isdecimal() and len(label) < 7 and str(value_of(label)) == label for label in labels):
            return tokens
        numbers = {label: str(number) for number, label in enumerate(labels, 1)}
        return {site: numbers.get(label, label) for site, label in tokens.items()}


class Points(Shape):
    """Positions alone."""

    def _places(self) -> list[Site]:
        return sorted(sites(self.board, self.options.get("on", "point-rim+margin")))

    def read(self) -> list[Any]:
        return [position(site) for site in self.layer.take(self._places())]

    def _entry(self, item: Any) -> tuple[Site, str]:
        return site_at(item), MARK

    def write(self, value: list[Any] | None) -> None:
        tokens: dict[Site, str] = {}
        for site, token in map(self._entry, value or []):
            if site in tokens:
                raise self.layer.error(site, "puzz.link cannot hold it twice")
            tokens[site] = token
        self.layer.put_all(self._places(), tokens)


class Values(Points):
    """Positions with a value each."""

    def read(self) -> list[Any]:
        tokens = self.layer.take(self._places())
        return [{"at": position(site), "value": value_of(token)} for site, token in tokens.items()]

    def _entry(self, item: Any) -> tuple[Site, str]:
        return site_at(item["at"]), token_of(item.get("value"))


class Side(Shape):
    """A value for each line of a side."""

    def _name(self) -> str:
        return str(self.options.get("side", self.layer.name.partition("-")[0]))

    def _places(self) -> list[Site]:
        return side(self.board, self._name(), 2 * self.options.get("depth", 1))

    def read(self) -> list[Any]:
        tokens = self.layer.take(self._places())
        return [value_of(tokens[site]) if site in tokens else None for site in self._places()]

    def write(self, value: list[Any] | None) -> None:
        pairs = zip(self._places(), value or [], strict=False)
        self.layer.put_all(self._places(), {site: token_of(clue) for site, clue in pairs if clue is not None})


class Folded(Side):
    """Clues that mean the same from the opposite `side`, which alone puzz.link has. They are only written."""

    def read(self) -> list[Any]:
        return []

    def write(self, value: list[Any] | None) -> None:
        self.layer.transfer.checks.clear()  # those of the opposite side no longer hold
        for line, (site, clue) in enumerate(zip(self._places(), value or [], strict=False)):
            held = self.board.get("clue", site)
            if clue is not None and held in (EMPTY, UNKNOWN):
                self.board.put(site, {"clue": str(clue)})
            elif clue not in (None, UNKNOWN, value_of(held)):
                raise InputError(f"{self.layer.key}[{line}]: puzz.link holds one clue for each line")


class Sequences(Side):
    """A list for each line. With `free`, a line without numbers has no clue on puzz.link; else it has no group."""

    def _stacks(self) -> list[list[Site]]:
        return stacks(self.board, self._name(), stack_depth(self.board, self._name()))

    def read(self) -> list[Any]:
        clues: list[Any] = []
        for stack in self._stacks():
            tokens = list(self.layer.take(reversed(stack)).values())
            if not tokens and self.options.get("free"):
                clues.append(None)
            elif tokens == ["0"]:
                clues.append([])
            elif "0" in tokens:
                raise self.layer.error(stack[0], "puzz.link accepts no answer to a line with '0' among other numbers")
            else:
                clues.append(list(map(value_of, tokens)))
        return clues

    def write(self, value: list[Any] | None) -> None:
        lines, free = self._stacks(), self.options.get("free")
        for line, (stack, clue) in enumerate(zip(lines, value or [None] * len(lines), strict=True)):
            place = f"{self.layer.key}[{line}]"
            if clue is None and not free:
                raise InputError(f"{place}: the line needs a clue, since puzz.link reads one without numbers as empty")
            if clue == [] and free is True:
                raise InputError(f"{place}: puzz.link cannot say that a line is empty, only that it has no clue")
            numbers = [0] if clue == [] and free else clue or []
            if len(numbers) > len(stack):
                raise InputError(f"{place}: puzz.link has room for {len(stack)} numbers here, not {len(numbers)}")
            self.layer.put_all(stack, dict(zip(stack, map(str, reversed(numbers)), strict=False)))


class Number(Shape):
    """A parameter, from the board's `count`."""

    def read(self) -> Any:
        return next(map(value_of, self.layer.take(self.board.fields["count"]).values()), None)

    def write(self, value: Any) -> None:
        if value is not None:
            self.layer.put((0, 0), str(value))


class Words(Shape):
    """The items of the bank."""

    def read(self) -> Any:
        return list(self.layer.take(self.board.fields["bank"]).values())

    def write(self, value: Any) -> None:
        for index, item in enumerate(value or [], len(self.board.fields["bank"])):
            self.layer.put((0, 2 * index), item)


class Pieces(Words):
    """The pieces of the bank, each as a small grid."""

    def read(self) -> Any:
        return [[" ".join(row) for row in piece.split("/")] for piece in super().read()]

    def write(self, value: Any) -> None:
        super().write(["/".join(rows).replace(" ", "") for rows in value or []])


class Pentominoes(Words):
    """The bank as a word of pentomino letters, which is left out for one of each.

    A bank with other pieces gives no letter, and is left to a later layer.
    """

    def read(self) -> str | None:
        letters = {form_of(piece): letter for letter, piece in PENTOMINOES.items()}
        forms = [form_of(piece) for piece in self.layer.peek(self.board.fields["bank"]).values()]
        if not letters.keys() >= set(forms):
            return ""
        return None if super().read() == list(PENTOMINOES.values()) else "".join(letters[form] for form in forms)

    def write(self, value: str | None) -> None:
        letters = ("".join(PENTOMINOES) if value is None else value).upper()
        for letter in set(letters) - PENTOMINOES.keys():
            raise InputError(f"{self.layer.key}: {quote(letter)} names no pentomino")
        whole_set = sorted(letters) == sorted(PENTOMINOES)
        super().write([PENTOMINOES[letter] for letter in (PENTOMINOES if whole_set else letters)])


class Figures(Shape):
    def read(self) -> list[Any]:
        figures = self.layer.take(sites(self.board, "cell"))
        return [{"cell": position(site), "lines": text.replace(",", " ").split("/")} for site, text in figures.items()]

    def write(self, value: list[Any] | None) -> None:
        for item in value or []:
            site, figure = site_at(item["cell"]), "/".join(",".join(row.split()) for row in item["lines"])
            if site in self.board.fields["figure"]:
                raise self.layer.error(site, "the cell already holds a figure")
            links_of(figure)
            self.layer.put(site, figure)
