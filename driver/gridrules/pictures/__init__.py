"""Pictures of puzzles and results, drawn from layer kinds and declared glyphs alone."""

from gridrules.pictures.booklets import booklet
from gridrules.pictures.drawing import draw
from gridrules.pictures.picture import Picture, side_by_side

__all__ = ["Picture", "booklet", "draw", "side_by_side"]
