"""The puzzle's marks as Penpa+'s own elements. A mark that has no such element is left for the picture."""

import math
from collections.abc import Collection, Iterable
from itertools import pairwise

from gridrules.base.json_text import Json
from gridrules.board.sites import Site
from gridrules.formats.penpa.lattice import CENTRE, VERTEX, Lattice, segment
from gridrules.render import marks
from gridrules.render.geometry import angle, cell_outline
from gridrules.render.marks import Mark, Sheet

BOLD, BOLDER, BLACK_TEXT = 2, 21, 1
_CAGE, _WHITE_TEXT = 10, 4
_TABLES = ("surface", "number", "numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE")
_LISTS = ("thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo")
_SURFACES = {"dark": 1, "green": 2, "grey": 3, "black": 4, "blue": 5, "red": 6, "yellow": 7, "orange": 10}
_SURFACES |= {"purple": 11, "light": 99}
# The style of a circle or a square, by its pen and its fill.
_PAINTS = {("black", "white"): 8, ("black", "black"): 2, ("", "black"): 2, ("black", "grey"): 9}
_PAINTS |= {("", "grey"): 3, ("grey", "white"): 6, ("black", "light"): 5}
# Each size serves from this radius on.
_SIZES = ((0.34, "L"), (0.28, "M"), (0.17, "S"), (0, "SS"))
_TEXT_SIZES = ((0.55, "1"), (0.42, "10"), (0.28, "6"), (0, "5"))
_ICONS = {"star": (2, "star"), "tree": (1, "tents"), "tent": (2, "tents"), "barred": (4, "ox_B")}
_ICONS |= {"sun": (1, "sun_moon"), "moon": (2, "sun_moon"), "lamp": (3, "sun_moon"), "mine": (4, "sun_moon")}
# A table's name, a key in it, and what stands there.
Element = tuple[str, str, Json]


def _is_ruling(mark: Mark) -> bool:
    return mark.entry is None and (mark.depth == marks.FRAME or (mark.depth == marks.GRID and mark.glyph != "seam"))


def _is_backing(mark: Mark) -> bool:
    """The white patch that keeps a line out of a small number."""
    return mark.depth == marks.TEXT and (mark.style.pen, mark.style.fill) == ("", "white")


def _is_on_lines(mark: Mark) -> bool:
    return any(not site.is_centre for site in mark.sites)


def grid_style(sheet: Sheet) -> list[str]:
    """Solid, dashed or no lines; dots on the vertices or none; a bold frame or none."""
    ruling = list(filter(_is_ruling, sheet.marks))
    lines = [mark.style.dash for mark in ruling if mark.primitive == "line"]
    drawn = {mark.primitive for mark in ruling}
    style = "3" if not lines else "2" if lines[0] else "1"
    return [style, *("1" if primitive in drawn else "2" for primitive in ("circle", "outline"))]


class Question:
    """`tables` is what Penpa+ calls the question, and `rest` are the marks that it lacks.

    The picture of the rest lies under everything, unless shading or the grid's lines would hide it: then it is
    `in_front`. Penpa+ takes a bold line between cells for a given one, so if the solver draws such lines, only those of
    `line_layers` become one.
    """

    def __init__(self, sheet: Sheet, lattice: Lattice, shaded: bool, line_layers: Collection[str]) -> None:
        self._lattice, self._line_layers = lattice, line_layers
        self.tables: dict[str, Json] = {name: {} for name in _TABLES} | {name: [] for name in _LISTS}
        shown = [mark for mark in sheet.marks if not _is_ruling(mark) and (mark.primitive != "text" or mark.text)]
        left = self._without_thermometers(shown)
        at_site: dict[Site, list[Mark]] = {}
        rest: list[Mark] = []
        for mark in (mark for mark in left if mark.primitive != "fill"):
            if len(mark.sites) == 1 and mark.primitive != "outline":
                at_site.setdefault(mark.sites[0], []).append(mark)
            elif not self._add(self._stroke(mark)):
                rest.append(mark)
        for site, group in at_site.items():
            if not self._add(self._local(site, group)):
                rest += group
        self.in_front = shaded or any(mark.primitive == "text" and _is_on_lines(mark) for mark in rest)
        rest += self._add_fills([mark for mark in left if mark.primitive == "fill"], () if self.in_front else rest)
        wanted = set(rest)
        self.rest = [mark for mark in shown if mark in wanted]

    def _add(self, elements: list[Element] | None) -> bool:
        """All of them, or none if one has no place or its place is taken."""
        places = {(table, key): value for table, key, value in elements or ()}
        clash = any(self.tables[table].get(key, value) != value for (table, key), value in places.items())
        if elements is None or clash or any(places[table, key] != value for table, key, value in elements):
            return False
        for table, key, value in elements:
            self.tables[table][key] = value
        return True

    def _without_thermometers(self, shown: list[Mark]) -> list[Mark]:
        tubes = [mark for mark in shown if mark.glyph == "thermometer" and mark.primitive == "line"]
        point = self._lattice.board.point
        plain = [mark for mark in tubes if mark.points == tuple(map(point, mark.sites)) and len(mark.sites) > 1]
        if len(plain) < len(tubes) or not self._lattice.is_square:
            return shown
        self.tables["thermo"] = [list(map(self._lattice.at, mark.sites)) for mark in plain]
        return [mark for mark in shown if mark.glyph != "thermometer" or not plain]

    def _add_fills(self, fills: list[Mark], beneath: Iterable[Mark]) -> list[Mark]:
        """A surface would hide the marks `beneath` it, so their cells are filled in the picture too."""
        board = self._lattice.board
        hiding = {cell for mark in beneath for site in mark.sites for cell in board.cells_at(site)}
        hiding |= {mark.sites[0] for mark in fills if mark.points != cell_outline(mark.sites[0], board)}
        rest = []
        for mark in fills:
            cell, colour = mark.sites[0], _SURFACES.get(mark.style.fill)
            if cell in hiding or not colour or not self._add([("surface", str(self._lattice.at(cell)), colour)]):
                rest.append(mark)
        return rest

    def _stroke(self, mark: Mark) -> list[Element] | None:
        style, lattice = mark.style, self._lattice
        if style.pen != "black" or style.smooth or mark.primitive not in ("line", "outline"):
            return None
        if mark.primitive == "outline" and style.dash == "dashed" and math.isclose(mark.size, 0.1):
            corners = [corner for point in mark.points if (corner := lattice.quarter(point)) is not None]
            closed = len(corners) == len(mark.points) and corners[0] == corners[-1]
            return [("cage", segment(*pair), _CAGE) for pair in pairwise(corners)] if closed else None
        if style.dash or style.width < 0.07:
            return None
        if steps := lattice.steps(mark.points, VERTEX):
            return [("lineE", step, BOLD) for step in steps]
        is_given = not self._line_layers or (mark.entry and mark.entry.layer in self._line_layers)
        if is_given and (steps := lattice.steps(mark.points, CENTRE)):
            return [("line", step, BOLD) for step in steps]
        return None

    def _local(self, site: Site, group: list[Mark]) -> list[Element] | None:
        """What stands at one site goes over whole or not at all, so that its parts keep their order."""
        texts = [mark for mark in group if mark.primitive == "text"]
        elements = [self._text(site, mark) for mark in texts]
        if shapes := [mark for mark in group if mark.primitive != "text" and not _is_backing(mark)]:
            symbol = self._symbol(site, shapes) if len({mark.entry for mark in shapes}) == 1 else None
            # The solver's lines run over an empty symbol in a cell, and under any other.
            depth = 1 if site.is_centre and not texts else 2
            elements.append(("symbol", str(self._lattice.at(site)), [*symbol, depth]) if symbol else None)
        return None if None in elements else [element for element in elements if element]

    def _text(self, site: Site, mark: Mark) -> Element | None:
        lattice, (point,) = self._lattice, mark.points
        colour = {"black": BLACK_TEXT, "white": _WHITE_TEXT}.get(mark.style.pen)
        right, down = (here - centre for here, centre in zip(point, lattice.board.point(site), strict=True))
        if not colour:
            return None
        if site.is_centre and min(abs(right), abs(down)) > 0.28 and max(abs(right), abs(down)) < 0.5:
            quarter = lattice.quarter(point)
            return None if quarter is None or len(mark.text) > 3 else ("numberS", str(quarter), [mark.text, colour])
        number = lattice.number(point)
        on_grid_line = number is not None and lattice.role(number) != CENTRE and mark.style.halo
        if number is None or mark.style.align != "middle" or len(mark.text) > 4 or on_grid_line:
            return None
        size = next(name for least, name in _TEXT_SIZES if mark.size >= least)
        return "number", str(number), [mark.text, colour, size]

    def _symbol(self, site: Site, shapes: list[Mark]) -> tuple[int, str] | None:
        first, centre = shapes[0], self._lattice.board.point(site)
        xs, ys = zip(*(point for mark in shapes for point in mark.points), strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        if math.dist(middle, centre) > 0.08 or len({mark.glyph for mark in shapes}) > 1:
            return None
        if first.glyph in _ICONS and site.is_centre:
            return _ICONS[first.glyph]
        if first.glyph in ("less", "greater") and self._lattice.is_square:
            # The sign's tip is the middle point of its line. Penpa+ counts clockwise from the left.
            return 5 + round(angle(shapes[-1].points[1], centre) / 90) % 4, "inequality"
        paint = _PAINTS.get((first.style.pen, first.style.fill))
        if len(shapes) > 1 or not paint or first.style.dash:
            return None
        corners = [(abs(x - centre[0]), abs(y - centre[1])) for x, y in first.points]
        reach = [round(side, 3) for corner in corners for side in corner]
        is_square = first.primitive == "polygon" and len(corners) == 4 and len(set(reach)) == 1
        if first.primitive != "circle" and not is_square:
            return None
        size = next(name for least, name in _SIZES if (reach[0] if is_square else first.size) >= least)
        return paint, f"{'square' if is_square else 'circle'}_{size}"
