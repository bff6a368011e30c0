"""Puzzles and results as text for a terminal."""

from gridrules.board.sites import position_name

cell_name = position_name


def board_text(puzzle: object, *parts: object) -> str:
    return ""


def result_text(result: object, columns: int) -> str:
    return ""
