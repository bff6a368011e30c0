"""The square board, whose methods the other shapes override where they differ."""

from dataclasses import dataclass
from typing import ClassVar

from gridrules.board.capabilities import CAPABILITIES
from gridrules.board.sites import COMPASS, SIDES, Site, cell_at, midpoint
from gridrules.board.symmetries import SYMMETRIES, Move

# Right and down, in cell widths from the board's top left corner.
Point = tuple[float, float]


@dataclass(frozen=True)
class Board:
    """A genre without a board has no rows. `symbols` and `subgrids` are what answers without cells have entries for."""

    rows: int = 0
    cols: int = 0
    blocks: frozenset[Site] = frozenset()
    symbols: frozenset[str] = frozenset()
    subgrids: int = 0

    shape: ClassVar[str] = "square"
    # The directions to a cell's neighbours, clockwise.
    ways: ClassVar[tuple[str, ...]] = ("n", "e", "s", "w")
    least_side: ClassVar[int] = 1

    def offers(self, need: str) -> bool:
        return need in CAPABILITIES[self.shape]

    def __contains__(self, site: Site) -> bool:
        """Whether the site is a cell or a block."""
        y, x = site
        return 2 <= y <= 2 * self.rows and 2 <= x <= 2 * self.cols and not (y % 2 or x % 2)

    def covers(self, site: Site) -> bool:
        """Whether the site lies on the board or its rim."""
        return 1 <= site.y <= 2 * self.rows + 1 and 1 <= site.x <= 2 * self.cols + 1

    def normal(self, site: Site) -> Site:
        """The one address of a site that has several."""
        return site

    def places(self) -> list[Site]:
        """Every cell in reading order, blocks included."""
        return [cell_at(row, col) for row in range(1, self.rows + 1) for col in range(1, self.cols + 1)]

    def cells(self) -> list[Site]:
        return [cell for cell in self.places() if cell not in self.blocks]

    def step(self, site: Site, way: str) -> Site:
        """The next cell or vertex in a direction, which may lie off the board."""
        down, right = COMPASS[way]
        return Site(site.y + 2 * down, site.x + 2 * right)

    def way_between(self, start: Site, end: Site) -> str | None:
        """The direction from a cell or vertex to its neighbour."""
        return _SQUARE_WAYS.get((end.y - start.y, end.x - start.x))

    def neighbours(self, cell: Site) -> list[Site]:
        return [near for way in self.ways if (near := self.step(cell, way)) in self]

    def touching(self, cell: Site) -> list[Site]:
        """The cells that share an edge or a vertex with this one."""
        return [near for way in COMPASS if (near := self.step(cell, way)) in self]

    def ray(self, cell: Site, way: str) -> list[Site]:
        """The cells in one direction, nearest first."""
        seen: list[Site] = []
        while (ahead := self.step(seen[-1] if seen else cell, way)) in self and ahead != cell:
            seen.append(ahead)
        return seen

    def distance(self, first: Site, second: Site) -> int:
        """Rows plus columns between two cells."""
        return abs(first.row - second.row) + abs(first.col - second.col)

    def edge(self, cell: Site, way: str) -> Site:
        return midpoint(cell, self.step(cell, way))

    def beside(self, edge: Site) -> tuple[Site, Site] | None:
        """The two positions that an edge separates, in reading order. None if the site is no edge."""
        if edge.y % 2 == edge.x % 2:
            return None
        return edge.moved(-(edge.y % 2), -(edge.x % 2)), edge.moved(edge.y % 2, edge.x % 2)

    def edges(self, rim: bool = False) -> list[Site]:
        sides = ((cell, way) for cell in self.places() for way in self.ways)
        return sorted({self.edge(cell, way) for cell, way in sides if rim or self.step(cell, way) in self})

    def vertices(self, rim: bool = True) -> list[Site]:
        rows, cols = (range(side + 1) if rim else range(1, side) for side in (self.rows, self.cols))
        return [Site(2 * row + 1, 2 * col + 1) for row in rows for col in cols]

    def outside(self, side: str) -> list[Site]:
        """The positions just off one side, where its clues stand."""
        if side in ("top", "bottom"):
            return [cell_at(0 if side == "top" else self.rows + 1, col) for col in range(1, self.cols + 1)]
        return [cell_at(row, 0 if side == "left" else self.cols + 1) for row in range(1, self.rows + 1)]

    def margin(self) -> list[Site]:
        """The positions off all four sides, and the four between those."""
        corners = [cell_at(row, col) for row in (0, self.rows + 1) for col in (0, self.cols + 1)]
        return sorted([*corners, *(site for side in SIDES for site in self.outside(side))])

    def cells_at(self, site: Site) -> list[Site]:
        """The cells that a site on the board touches."""
        rows, cols = ({part - part % 2, part + part % 2} for part in site)
        return [cell for cell in self.beside(site) or sorted(Site(y, x) for y in rows for x in cols) if cell in self]

    def symmetries(self) -> list[str]:
        return [name for name in SYMMETRIES if self.rows == self.cols or name not in ("quarter", "diagonal")]

    def image(self, site: Site, move: Move) -> Site:
        down, right = move(site.y - self.rows - 1, site.x - self.cols - 1)
        return self.normal(Site(down + self.rows + 1, right + self.cols + 1))

    def orbit(self, site: Site, symmetry: str) -> frozenset[Site]:
        sites = [site]
        for known in sites:
            sites += {self.image(known, move) for move in SYMMETRIES[symmetry]} - set(sites)
        return frozenset(sites)

    def point(self, site: Site) -> Point:
        """Where a site lies in a picture."""
        return (site.x - 1) / 2, (site.y - 1) / 2

    def outline(self) -> list[Point]:
        """A cell's corners around its centre, clockwise. The side from the Nth corner on faces `ways[N]`."""
        return [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]


_SQUARE_WAYS = {(2 * COMPASS[way][0], 2 * COMPASS[way][1]): way for way in Board.ways}
