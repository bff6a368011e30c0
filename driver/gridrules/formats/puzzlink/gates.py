"""The oldest form of Slalom, which numbers the gates. Later ones number the blocks at their ends."""

from gridrules.formats.puzzlink.board import EMPTY, Board, Site, beside, components, towards
from gridrules.formats.puzzlink.sites import sites


def straight_groups(board: Board, tokens: dict[Site, str]) -> dict[Site, int]:
    """Numbers the runs of cells with the token `ns` or `ew` that lie in that direction."""
    edges = sites(board, "edge")
    apart = {edge for edge in edges if {tokens.get(cell) for cell in beside(edge)} != {"ns" if edge[0] % 2 else "ew"}}
    return components(sorted(tokens), apart)


def number_blocks(board: Board) -> None:
    """Give each block the least number of the gates that end at it."""
    gates = straight_groups(board, board.fields["gate"])
    numbers = {gates[cell]: int(number) for cell, number in board.fields.pop("gate_number", {}).items()}
    for block in board.fields["block"]:
        ends = [towards(block, side, 2) for side in "nesw" if side in board.get("gate", towards(block, side, 2))]
        board.put(block, {"clue": str(min(filter(None, (numbers.get(gates[cell]) for cell in ends)), default=EMPTY))})
