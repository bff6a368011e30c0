"""Labels and regions. A label's text never reaches clingo: it is the key of the first slot that bears it."""

import math
from collections.abc import Sequence

from gridrules.base.json_text import Json
from gridrules.board.board import Board
from gridrules.kinds.data import UNTOLD, Args, Term, Token, parts_of
from gridrules.kinds.growing import grow, spread
from gridrules.kinds.offers import Offer, Wanted
from gridrules.kinds.options import DECORATION, Options
from gridrules.kinds.terms import tuple_term
from gridrules.kinds.values.value import Value

_REGION_SIZES = range(3, 8)


def label_term(key: Args) -> Term:
    return key[0] if len(key) == 1 else f"({','.join(map(str, key))})"


class LabelValue(Value):
    name = "labels"
    tails = {1: ("label",)}
    spells_x = True
    relative = True

    def __init__(self, options: Options, answer: bool) -> None:
        super().__init__(options, answer)
        # A label that is only drawn may be any text.
        self.fits_grid = not options.has(DECORATION)

    def parse(self, text: str, board: Board) -> Token:
        return text

    def read(self, data: Json, board: Board) -> Token:
        return data if isinstance(data, str) and not self.fits_grid else super().read(data, board)

    def atoms(self, token: Token) -> list[Args]:
        """Of a token that its kind has turned into a term."""
        return [parts_of(token)]

    def decode(self, tails: list[Args]) -> Token:
        tail = self.only(tails, 1)
        return UNTOLD if tail is None else str(tail[0])

    def offer(self, offer: Offer, keys: list[Args], numbers: Sequence[int | str], wanted: Wanted) -> None:
        for key in keys:
            offer.add("_label", tuple_term(key), label_term(key))

    def offer_all(self, offer: Offer, keys: list[Args], numbers: range, wanted: Wanted) -> str | None:
        LabelValue.offer(self, offer, keys, numbers, wanted)
        return "any labels, on any cells"


class RegionValue(LabelValue):
    name = "regions"
    tails = {1: ("region",)}
    announced = False
    kept = True

    def offer(self, offer: Offer, keys: list[Args], numbers: Sequence[int | str], wanted: Wanted) -> None:
        """A random partition, with room for each region to move and with seeds for further ones."""
        board, cells = wanted.board, wanted.board.cells()
        sizes, one_a_row = wanted.values or _REGION_SIZES, "one-a-row" in wanted.switches
        number = board.rows if one_a_row else round(len(cells) / ((sizes[0] + sizes[-1]) / 2))
        seeds = spread(board, max(1, number), wanted.random)
        owners = grow(seeds, board, wanted.random)
        offer.preferred = {(cell.id, seed.id) for cell, seed in owners.items()}
        spare = [] if one_a_row else spread(board, len(seeds) // 2, wanted.random)
        reach = math.isqrt(max(0 if one_a_row else sizes[-1], len(cells) // max(len(seeds), 1))) + 1
        for seed in dict.fromkeys([*seeds, *spare]):
            for cell in cells:
                if board.distance(cell, seed) <= reach or owners.get(cell) == seed:
                    offer.add("_claim", cell.id, seed.id)
        for cell in cells:
            if cell not in owners:
                offer.add("_claim", cell.id, cell.id)
            for near in board.neighbours(cell):
                offer.add("_beside", cell.id, near.id)
        offer.add("_sizes", min(sizes[0], len(cells)), len(cells) if one_a_row else sizes[-1])
        if one_a_row:
            offer.add("_all_seeds")
        if "rectangles" in wanted.switches:
            offer.add("_boxy")
