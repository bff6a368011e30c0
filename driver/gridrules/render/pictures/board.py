"""A board, painted from the back to the front."""

from collections import Counter
from itertools import pairwise

from gridrules.analysis.keys import lettered_points
from gridrules.base.graphs import components
from gridrules.base.names import alphabetic
from gridrules.board.board import cell_at
from gridrules.kinds.lines import Lines
from gridrules.render.pictures import canvas as colours
from gridrules.render.pictures.canvas import (
    ALERT,
    ALERT_TINT,
    CELL,
    INK,
    PAPER,
    PEN,
    RULE,
    Box,
    Canvas,
    path_through,
    square,
)
from gridrules.render.pictures.cells import Room, draw_cell
from gridrules.render.pictures.ellipses import draw_ellipse
from gridrules.render.pictures.geometry import Geometry, moved, towards
from gridrules.render.pictures.icons import icon
from gridrules.render.pictures.outside import draw_outside
from gridrules.render.show.glyphs import BOARD
from gridrules.render.show.scene import Layer, Scene, point_position

_DARK = (colours.BLOCK, colours.GIVEN_SHADE)
_GRID_COLOURS = ("#c2410c", "#2b8a3e", "#9c36b5", "#0b7285", "#a16207", "#c2255c", "#5f3dc4", "#5c7a0d")
_LINE_COLOURS = (PEN, "#2b8a3e", "#9c36b5")


class BoardPainter:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.board, self.canvas, self.geometry = scene, scene.board, Canvas(), Geometry(scene.board)
        self.fills: dict[int, str] = {}
        # Cells whose text a line runs through.
        self.crossed: set[int] = set()
        whole = ((row, col) for row, col in scene.view.highlight if not (row % 1 or col % 1))
        self.marked = {cell for row, col in whole if (cell := cell_at(int(row), int(col))) in self.board}

    def paint(self) -> Canvas:
        self._ground()
        self._highlight()
        self._grid()
        self._walls()
        for layer in self.scene.of_kind("ellipses"):
            for centre, cells in layer.entries.values():
                draw_ellipse(self.canvas, centre, cells, self.board)
                self.crossed.update(cells)
        for index, layer in enumerate(self.scene.of_kind("lines", "fence", "arrows")):
            self._lines(layer, index)
        for layer in self.scene.layers:
            if layer.style.glyph == "path":
                self._path(layer)
        self._cells()
        self._points()
        self._tags()
        draw_outside(self.canvas, self.scene)
        return self.canvas

    def _ground(self) -> None:
        scene, fills = self.scene, self.fills
        overlaps = Counter(cell for cells in scene.grids for cell in cells)
        fills |= {cell: "#e6e8ec" for cell, count in overlaps.items() if count > 1}
        for layer in () if scene.grids else scene.of_kind("regions"):
            fills |= dict.fromkeys(scene.ruled - layer.entries.keys(), "#e6e8ec")
        for layer in scene.of_kind("parts"):
            if scene.ruled - self.board.blocks - layer.entries.keys():
                fills |= dict.fromkeys(layer.entries, colours.TINT)
        fills |= dict.fromkeys(self.marked, ALERT_TINT)
        for cell, items in scene.items.items():
            for item in items:
                if item.glyph == "block":
                    fills[cell] = colours.BLOCK
                elif item.glyph == "shade" and fills.get(cell) not in _DARK:
                    fills[cell] = colours.GIVEN_SHADE if item.printed else colours.SHADE
        for colour in sorted(set(fills.values())):
            self.canvas.fill((self.geometry.outline(cell) for cell in sorted(fills) if fills[cell] == colour), colour)
        for cell in scene.ruled:
            x, y = self.geometry.centre(cell)
            self.canvas.cover(
                x - 56, y - (64 if self.geometry.hex else 56), x + 56, y + (64 if self.geometry.hex else 56)
            )

    def _grid(self) -> None:
        """Lines between cells are dashed where the solver draws along or across them."""
        scene, geometry = self.scene, self.geometry
        sides = [geometry.side(*side) for side in scene.borders({cell: cell for cell in sorted(scene.ruled)})]
        if scene.of_kind("fence"):
            posts = (cell_at(row, col) for row in range(self.board.rows + 1) for col in range(self.board.cols + 1))
            self.canvas.stroke((path_through([geometry.post(post)] * 2) for post in posts), INK, 14)
        else:
            areas = any(layer.style.glyph == "areas" for layer in scene.layers)
            dashes = "6 14" if areas or scene.of_kind("lines", "arrows", "parts") else None
            self.canvas.stroke(sides, RULE, 2.5, stroke_dasharray=dashes, stroke_dashoffset=dashes and 13)
        if BOARD in scene.styles:
            right, bottom = self.board.cols * CELL, self.board.rows * CELL
            diagonals = path_through([(0, 0), (right, bottom)]), path_through([(right, 0), (0, bottom)])
            self.canvas.stroke(diagonals, colours.GREY, 4)

    def _highlight(self) -> None:
        self.canvas.stroke((self.geometry.outline(cell, 0.84) for cell in sorted(self.marked)), ALERT, 5)
        for row, col in self.scene.view.highlight:
            at = self.geometry.point(row, col)
            if row % 1 or col % 1:
                self.canvas.rectangle(square(at, 34), ALERT_TINT, ALERT, 5, 34)
            elif cell_at(int(row), int(col)) not in self.board:
                self.canvas.rectangle(square(at, 40), ALERT_TINT, ALERT, 5)

    def _walls(self) -> None:
        scene, side = self.scene, self.geometry.side
        walls = scene.walls()
        if scene.of_kind("fence"):
            walls = [wall for wall in walls if all(cell in self.board for cell in wall)]
        self.canvas.stroke(
            (side(*wall) for wall in walls), INK, 8, stroke_linecap=None if self.geometry.hex else "square"
        )
        # Narrower where a printed wall may lie beneath, so that both show.
        cuts = (side(*wall) for wall in scene.cuts() if wall[1] in self.board)
        self.canvas.stroke(cuts, PEN, 4 if scene.of_kind("regions") else 9)
        # Frames of sub-grids run through other grids, where they would pass for the borders of regions.
        for index, cells in enumerate(scene.grids):
            inset, (left, top), (right, bottom) = (
                40 - 5 * (index % 2),
                *map(self.geometry.centre, (min(cells), max(cells))),
            )
            frame = Box(left - inset, top - inset, right + inset, bottom + inset)
            self.canvas.rectangle(frame, "none", _GRID_COLOURS[index % len(_GRID_COLOURS)], 4)

    def _lines(self, layer: Layer, index: int) -> None:
        """An exit that the next cell does not answer ends halfway. Later layers are thinner, so that all show."""
        fence, directed = layer.kind.name == "fence", layer.kind.name == "arrows"
        spot = self.geometry.post if fence else self.geometry.centre
        kind = layer.kind if isinstance(layer.kind, Lines) else Lines()
        targets = {node: kind.targets(node, token, self.board) for node, token in layer.entries.items()}
        pen, width = _LINE_COLOURS[index % len(_LINE_COLOURS)], max(13 - 5 * index, 4)
        for printed, ink in ((False, pen), (True, INK)):
            strokes = []
            for node in (node for node in targets if (node in layer.printed) == printed):
                for target in targets[node]:
                    joined = node in targets.get(target, ()) and (target in layer.printed) == printed
                    if directed or not joined or node < target:
                        end = towards(spot(node), spot(target), 1 if joined or directed else 0.5)
                        strokes.append(path_through([spot(node), end]))
            self.canvas.stroke(strokes, ink, width)
        for node, way in layer.entries.items() if directed else ():
            at = towards(spot(node), spot(targets[node][0]), 0.5)
            icon(self.canvas, "head", at, 1, INK if node in layer.printed else pen, way)
        for post in layer.barred if fence else ():
            icon(self.canvas, "cross", spot(post))
        if not fence:
            self.crossed |= targets.keys()

    def _path(self, layer: Layer) -> None:
        cells = sorted((int(token), cell) for cell, token in layer.entries.items() if token != "?")
        steps = ((start, end) for (low, start), (high, end) in pairwise(cells) if high == low + 1)
        self.canvas.stroke((path_through(map(self.geometry.centre, step)) for step in steps), "#c9d6ea", 16)

    def _cells(self) -> None:
        written_in = any(layer.is_answer for layer in self.scene.of_kind("digits", "letters"))
        for cell, items in sorted(self.scene.items.items()):
            fill = self.fills.get(cell, PAPER)
            room = Room(
                self.geometry.centre(cell), self.geometry.scale, fill in _DARK, fill if cell in self.crossed else None
            )
            draw_cell(self.canvas, items, room, written_in)

    def _points(self) -> None:
        canvas, geometry = self.canvas, self.geometry
        for layer in self.scene.of_kind("corners"):
            for corner, token in layer.entries.items():
                icon(canvas, layer.glyph(token), geometry.post(corner), 0.72)
                ink = PAPER if layer.glyph(token) == "black-circle" else INK
                canvas.text(geometry.post(corner), token, 38, ink, bold=True, room=44)
        for layer in self.scene.of_kind("points"):
            letters = lettered_points(self.scene.problem, layer.name)
            for token in layer.dots():
                at, glyph = geometry.point(*point_position(token)), layer.glyph(token)
                if glyph == "ring" or letters:
                    canvas.circle(at, 24 if letters else 18, PAPER, INK)
                    canvas.text(at, letters.get(token, ""), 28, bold=True, room=38)
                else:
                    canvas.circle(at, 14, INK, PAPER, 3)

    def _tags(self) -> None:
        """Letters name the sub-grids, and tie the pieces of a region together."""
        canvas, scene = self.canvas, self.scene
        shared: Counter[int] = Counter()
        for index, cells in enumerate(scene.grids):
            at = moved(self.geometry.centre(min(cells)), -50 + 42 * shared[min(cells)], -50)
            shared[min(cells)] += 1
            canvas.rectangle(square(at, 19), _GRID_COLOURS[index % len(_GRID_COLOURS)], PAPER, 3, 8)
            canvas.text(at, alphabetic(index), 28, PAPER, bold=True, room=34)
        for layer in () if scene.grids else scene.of_kind("regions"):
            labels = {cell: label for cell, label in layer.entries.items() if cell not in self.board.blocks}
            joins = ((a, b) for a in labels for b in self.board.neighbours(a) if labels.get(b) == labels[a])
            firsts = [piece[0] for piece in components(labels, joins)]
            split = [label for label, count in Counter(labels[cell] for cell in firsts).items() if count > 1]
            for cell in (cell for cell in firsts if labels[cell] in split):
                at, ink = moved(self.geometry.centre(cell), 31, -28), PAPER if self.fills.get(cell) in _DARK else INK
                canvas.text(at, alphabetic(split.index(labels[cell])).lower(), 28, ink, room=30)
