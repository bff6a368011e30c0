"""The layers that hold what a saved game has drawn in vain. Each must be empty."""

from oracle import Grid
from readings import reading


@reading("no-stray-borders", boards=(Grid(1, 2),))
def no_stray_borders(stray_borders):
    return not stray_borders.edges


@reading("no-stray-lines", boards=(Grid(2, 2),))
def no_stray_lines(stray_lines):
    return not stray_lines.edges


@reading("no-stray-cells", boards=(Grid(2, 2),))
def no_stray_cells(stray_cells):
    return not stray_cells
