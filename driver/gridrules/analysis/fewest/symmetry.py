"""The moves of the board, and the exchanges of digits, under which a template's rules are proved to stay the same."""

from collections.abc import Hashable, Iterator
from copy import copy
from functools import partial
from itertools import pairwise

from gridrules.analysis.compare.difference import Difference, Side
from gridrules.analysis.fewest.template import Template
from gridrules.board.sites import Site
from gridrules.board.symmetries import SYMMETRIES, Move
from gridrules.engine.facts import atom_text
from gridrules.engine.session import split_atom

_GENERATORS = ("left-right", "top-bottom", "diagonal", "rotational")
# A symmetry that takes more to prove is left unused.
_CONFLICTS, _CANDIDATES = 20_000, 3

# What becomes of each possible clue: an atom's text, or a slot that can be given.
Permutation = dict[Hashable, Hashable]


def _moved_atoms(template: Template, move: Move) -> dict[str, str] | None:
    problem, images = template.problem, {}
    for text, name in template.layer_of.items():
        predicate, args = split_atom(text)
        image = problem.kind(name).moved(args, move, problem.board)
        if image is None or atom_text(predicate, image) not in template.layer_of:
            return None
        images[text] = atom_text(predicate, image)
    return images


def _keeps_the_rules(template: Template, images: dict[str, str]) -> bool:
    """A rule may read from the left, or a clue point somewhere, so no symmetry is taken on trust."""
    moved = copy(template.ground)
    moved.layers = {name: {images[text]: atom for text, atom in atoms.items()} for name, atoms in moved.layers.items()}
    search = Difference(template.side, Side(moved, list(moved.layers)))
    search.advance(_CONFLICTS, _CANDIDATES)
    return search.decided and search.witness is None


def _permutation(template: Template, move: Move) -> Permutation | None:
    if (images := _moved_atoms(template, move)) is None:
        return None
    permutation: Permutation = {text: images[text] for text in template.entries}
    for name, slot in template.givable:
        if not isinstance(slot, Site):
            return None
        permutation[name, slot] = name, template.problem.board.image(slot, move)
    return (
        permutation if set(permutation.values()) == permutation.keys() and _keeps_the_rules(template, images) else None
    )


def _line_exchanges(rows: int, cols: int) -> Iterator[Move]:
    """Two neighbouring rows or columns change places, which a Latin square survives."""

    def exchanged(offset: int, first: int) -> int:
        return {first: first + 2, first + 2: first}.get(offset, offset)

    for first in range(1 - rows, rows - 1, 2):
        yield partial(lambda first, down, right: (exchanged(down, first), right), first)
    for first in range(1 - cols, cols - 1, 2):
        yield partial(lambda first, down, right: (down, exchanged(right, first)), first)


def symmetries(template: Template) -> list[Permutation]:
    """All turns and reflections but the identity, and the exchanges of neighbouring lines."""
    board = template.problem.board
    identity: Permutation = {clue: clue for clue in (*template.entries, *template.givable)}
    moves = (SYMMETRIES[name][0] for name in _GENERATORS if board.rows and name in board.symmetries())
    generators = [permutation for move in moves if (permutation := _permutation(template, move))]
    group = [identity]
    for known in group:
        for generator in generators:
            if (product := {clue: generator[image] for clue, image in known.items()}) not in group:
                group.append(product)
    exchanges = (_permutation(template, move) for move in _line_exchanges(board.rows, board.cols))
    return group[1:] + [permutation for permutation in exchanges if permutation]


def digit_exchanges(template: Template) -> Iterator[dict[str, str]]:
    """What becomes of the answer's atoms where two successive digits can change places. No clue moves."""
    for name, kind in template.problem.answers.items():
        atoms = {text: split_atom(text) for text in template.ground.layers[name]}
        digits = {args[-1] for _, args in atoms.values() if args != kind.key(args)}
        for low, high in pairwise(sorted(digit for digit in digits if isinstance(digit, int))):
            images = {text: text for text in template.layer_of}
            for text, (predicate, args) in atoms.items():
                if args != kind.key(args) and args[-1] in (low, high):
                    images[text] = atom_text(predicate, (*args[:-1], high if args[-1] == low else low))
            if set(images.values()) == images.keys() and _keeps_the_rules(template, images):
                yield {text: images[text] for text in template.answer}
