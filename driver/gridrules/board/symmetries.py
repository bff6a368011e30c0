"""Ways to turn and mirror a board onto itself."""

from collections.abc import Callable

# Maps a site's offset from the board's centre.
Move = Callable[[int, int], tuple[int, int]]


def _half_turn(down: int, right: int) -> tuple[int, int]:
    return -down, -right


def _mirror(down: int, right: int) -> tuple[int, int]:
    return down, -right


# The moves that generate each symmetry.
SYMMETRIES: dict[str, tuple[Move, ...]] = {
    "none": (),
    "rotational": (_half_turn,),
    "quarter": (lambda down, right: (right, -down),),
    "left-right": (_mirror,),
    "top-bottom": (lambda down, right: (-down, right),),
    "both": (_mirror, _half_turn),
    "diagonal": (lambda down, right: (right, down),),
}
