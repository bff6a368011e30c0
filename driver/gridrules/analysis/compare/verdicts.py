"""What a comparison finds on each board and for each rule."""

from dataclasses import dataclass, field
from typing import Any

from gridrules.base.records import OPTIONAL
from gridrules.model.instance import Size

UNKNOWN = "unknown"


@dataclass(frozen=True)
class SkippedBoard:
    size: Size
    reason: str


@dataclass(frozen=True)
class BoardRelation:
    """An implication is None where a limit left it open."""

    size: Size | None
    relation: str
    a_implies_b: bool | None
    b_implies_a: bool | None


@dataclass(frozen=True)
class RuleVerdict:
    """`index` is the rule's place in `rules`, and None for a rule of the genre. `implied` is None at a limit.

    The other rules imply it on the boards `shown_on`. `witness` obeys them and breaks it. A rule that is not implied
    has no witness if the others are no puzzle without it. An `idle` rule is implied because it forbids nothing on
    those boards, and `empty_layers` are the clue layers that it reads and that have no clue.
    """

    rule: str
    index: int | None
    sentence: str
    implied: bool | None = None
    shown_on: tuple[Size | None, ...] = ()
    witness: dict[str, Any] | None = None
    witness_size: Size | None = None
    idle: bool = False
    empty_layers: tuple[str, ...] = ()
    # Under all clues, those of the witness.
    witness_clues: dict[str, Any] | None = field(default=None, metadata=OPTIONAL)
