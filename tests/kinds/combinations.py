"""Every support times every value, each with two sample entries on a 3×3 board and with genres that use it."""

from dataclasses import dataclass
from itertools import product

from gridrules.kinds.registry import SUPPORTS, VALUES, layer_kind

# The options that a value needs, and two of its tokens.
TOKENS = {
    "marks": ("", None, None),
    "numbers": ("", 2, 11),
    "symbols": ("w b", "w", "b"),
    "directions": ("diagonal", "n", "se"),
    "letters": ("", "A", "X"),
    "labels": ("", "1", "2"),
    "flags": ("a b none", "a,b", "none"),
    "clusters": ("", [1, 3], [2]),
    "sequences": ("", [3, 1], [2]),
    "pointers": ("", "2,n", "0,e"),
    "shapes": ("", ["# #", "# ."], ["#"]),
    "words": ("", "AB", "C"),
}
# Two slots of each support that lists its entries.
PLACES = {
    "cell": ({"at": [1, 2]}, {"at": [3, 3]}),
    "edge": ({"at": [1, 1.5]}, {"at": [2.5, 3]}),
    "vertex": ({"at": [0.5, 0.5]}, {"at": [2.5, 3.5]}),
    "corner": ({"at": [1.5, 1.5]}, {"at": [2.5, 1.5]}),
    "point": ({"at": [1, 1]}, {"at": [2.5, 2]}),
    "margin": ({"at": [0, 0]}, {"at": [2, 4]}),
    "set": ({"cells": [[1, 1], [2, 1]]}, {"cells": [[2, 3], [3, 2], [3, 3]]}),
    "path": ({"cells": [[2, 1], [1, 1]]}, {"cells": [[2, 3], [3, 3], [3, 2]]}),
    "link": ({"ends": [[1, 1], [1, 3]]}, {"ends": [[2, 1], [3, 2]]}),
}
BOARD = {"genre": "own", "rows": 3, "cols": 3}


@dataclass(frozen=True)
class Combination:
    support: str
    value: str

    def __str__(self):
        return f"{self.support} {self.value} {TOKENS[self.value][0]}".strip()

    def kind(self, role):
        name, *options = str(self).split()
        return layer_kind(role, name, options, "top")

    def layer(self, *tokens):
        """The JSON of the first entry, or of both. A token that is left out is the sample's."""
        tokens = [TOKENS[self.value][1 + index] if token is ... else token for index, token in enumerate(tokens)]
        if self.support in PLACES:
            places = zip(PLACES[self.support], tokens, strict=False)
            return [place if token is None else place | {"value": token} for place, token in places]
        tokens = ["#" if token is None else token for token in tokens]
        return [*tokens, None, None][:3] if self.support == "outside" else tokens

    def _atoms(self, predicate, arities):
        return [f"{predicate}({','.join(f'V{index}' for index in range(arity))})" for arity in arities]

    def clue_genre(self):
        """All cells are white, but for the first, which only a clue decides."""
        demands = [f":- {atom}, first(C), not black(C)." for atom in self._atoms("top", self.kind("clue").shapes)]
        rules = ["{ black(C) } :- first(C).", *demands]
        return "\n".join(
            [
                "%! A clue shades the first cell.",
                "%@ genre Own",
                f"%@ clue top: {self}",
                "%@ answer black: marks",
                *rules,
            ]
        )

    def answer_genre(self):
        """The answer `top` has any of the entries of the clue layer `top-offer`."""
        kind, lines = self.kind("answer"), []
        key = ",".join(f"V{index}" for index in range(len(kind.support.key)))
        name = {"set": "#min { C : top_offer(V0,in,C) }", "path": "#min { C : top_offer(V0,1,C) }"}.get(self.support)
        for offered, own in zip(self._atoms("top_offer", kind.stored), self._atoms("top", kind.stored), strict=True):
            lines.append(f"{{ taken({key}) }} :- {offered}.")
            if name and self.value == "labels" and own == "top(V0,V1)":
                lines.append(f"top(N,N) :- {offered}, taken(V0), N = {name}.")
            elif name:
                lines.append(f"{own.replace('V0', 'N')} :- {offered}, taken(V0), N = {name}.")
            else:
                lines.append(f"{own} :- {offered}, taken({key}).")
        header = ["%! Copy some entries.", "%@ genre Own", f"%@ clue top-offer: {self}", f"%@ answer top: {self}"]
        return "\n".join([*header, "%@ setter top-offer: keep", *lines])


COMBINATIONS = [Combination(*names) for names in product(SUPPORTS, VALUES)]
