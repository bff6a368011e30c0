"""What a declaration can name: the kind of a layer, of a parameter or of an input."""

from collections.abc import Sequence

from gridrules.base.errors import InputError
from gridrules.kinds.data import Presence, Shapes
from gridrules.kinds.options import Grammar, Options
from gridrules.kinds.terms import integer


class Kind:
    """`shapes` gives the sorts of the arguments of the kind's predicate at each arity."""

    shapes: Shapes
    options = Options()
    presence: Presence | None = None
    # What the kind needs of a board, in the words of `%@ needs`.
    needs: tuple[str, ...] = ()
    needs_board = True
    # The side of the board that its entries stand beside, if they do.
    side: str | None = None

    def __init__(self, name: str, written: Sequence[str] = ()) -> None:
        self.name, self.written = name, tuple(written)

    def __str__(self) -> str:
        return " ".join((self.name, *self.written))

    @property
    def words(self) -> tuple[str, ...]:
        return self.options.words

    @property
    def constants(self) -> tuple[str, ...]:
        """The words that occur in atoms."""
        return self.words

    @property
    def identity(self) -> object:
        """The same for two names of one kind, whatever their options."""
        return self.name

    def tag(self, arity: int, position: int) -> str | None:
        """The one word that always stands in this argument, if there is one."""
        return None

    def is_like(self, other: "Kind") -> bool:
        return self.identity == other.identity

    def accepts(self, offered: "Kind") -> bool:
        """Whether a predicate of this kind can be bound to a layer of the other."""
        return all(offered.shapes.get(arity) == shape for arity, shape in self.shapes.items())


class Cells(Kind):
    """Any set of cells: marks, the cells that hold a digit or a line, or a complement."""

    def __init__(self, name: str = "cells", written: Sequence[str] = ()) -> None:
        super().__init__(name, written)
        self.options = Options.parse(written, Grammar(), name)
        self.shapes = {1: ("cell",)}


class Relation(Kind):
    """Any predicate of the given arities. A sub-grid does not narrow it."""

    needs_board = False

    def __init__(self, name: str, written: Sequence[str]) -> None:
        super().__init__(name, written)
        if not written:
            raise InputError("the kind 'relation' needs its arity after it")
        self.shapes = {arity: ("any",) * arity for arity in (integer(option, 0, 20) for option in written)}

    def accepts(self, offered: Kind) -> bool:
        return True
