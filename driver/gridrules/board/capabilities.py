"""What each shape of board offers, in the words that a rule file uses to say what it needs."""

from collections.abc import Iterable

# Each need, as the end of "the rule needs ...".
NEEDS = {
    "square": "a square board",
    "planar": "a flat board",
    "directions": "a board of square cells",
}
# Only `square` has constant offsets between the ids of neighbours.
CAPABILITIES = {
    "square": frozenset({"square", "planar", "directions"}),
    "hex": frozenset({"planar"}),
    "torus": frozenset({"directions"}),
}


def unmet(needs: Iterable[str], shape: str) -> str | None:
    """What a board of the shape lacks, in words."""
    lacking = set(needs) - CAPABILITIES.get(shape, frozenset(NEEDS))
    return next((words for need, words in NEEDS.items() if need in lacking), None)
