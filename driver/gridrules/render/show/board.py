"""A board in box-drawing characters. Printed walls are light, and lines of the answer heavy."""

from gridrules.base.names import alphabetic
from gridrules.board.board import ROW, SQUARE_STEPS, cell_at
from gridrules.kinds.lines import Lines
from gridrules.render.show.glyphs import COMPASS
from gridrules.render.show.scene import Item, Layer, Scene, outside_parts, point_position
from gridrules.render.show.screen import Screen, junction, width

ARROWS = dict(zip(COMPASS, "↑↗→↘↓↙←↖", strict=True))
CHARACTERS = {
    **{"star": "★", "cloud": "☁", "tent": "▲", "tree": "♣", "ship": "◆", "lamp": "☼", "mine": "✶", "crossing": "+"},
    **{"dot": "•", "cross": "×", "moon": "☾", "sun": "☼", "slash": "╱", "backslash": "╲", "figure": "◇", "wall": "="},
    **{"white-circle": "○", "ring": "○", "circled": "○", "black-circle": "●", "grey-circle": "◍", "squared": "□"},
}
FILLS = {"block": "▒", "shade": "█"}
FRAMES = {"circled": "({})", "ring": "({})", "white-circle": "({})", "squared": "<{}>", "corner": "{}'"}
FRAMES |= {"black-circle": "●{}", "grey-circle": "◍{}", "path": "{}'"}
_QUARTERS = {"nw": "▘", "ne": "▝", "sw": "▖", "se": "▗"}
# The lit quarters of a planet, indexed by nw, ne, sw and se as bits.
_PLANETS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_BETWEEN_CELLS = ("regions", "lines", "fence", "parts", "arrows", "points", "corners", "grids")


def _item_text(item: Item) -> str:
    if item.glyph == "planet":
        lit = sum(1 << bit for bit, quarter in enumerate(_QUARTERS) if quarter in item.token.split(","))
        return f"({_PLANETS[lit]})"
    if item.glyph == "arrow":
        return ARROWS.get(item.token, "?")
    if item.layer.kind.name == "pointers":
        number, _, way = item.text.partition(",")
        return number + ARROWS.get(way, "")
    if item.glyph == "cross" or not item.text:
        return CHARACTERS.get(item.glyph, "") + item.text[:1]
    return FRAMES.get(item.glyph, "{}").format(item.text)


def _cell_text(items: list[Item]) -> str:
    sums = {item.glyph: item.text for item in items if item.glyph in ("down-sum", "across-sum")}
    texts = [f"{sums.get('down-sum', '')}\\{sums.get('across-sum', '')}"] if sums else []
    texts += [text for item in items if item.glyph not in sums and (text := _item_text(item))]
    joined = ""
    for text in texts:
        joined += " " + text if joined[-1:].isalnum() and text[0].isalnum() else text
    return joined


class TextBoard:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.board, self.screen = scene, scene.board, Screen()
        self.hex = self.board.shape == "hex"
        self.texts = {cell: _cell_text(items) for cell, items in scene.items.items()}
        self.roomy = (
            bool(scene.of_kind(*_BETWEEN_CELLS))
            or any(layer.style.glyph in ("spiral", "areas") for layer in scene.layers)
            or any(row % 1 or col % 1 for row, col in scene.view.highlight)
        )
        above = (layer for layer in scene.of_kind("outside", "sequences") if layer.side in ("top", "bottom"))
        numbers = [part for layer in above for token in layer.entries.values() for part in outside_parts(token)]
        numbers += [token for layer in scene.of_kind("corners") for token in layer.entries.values()]
        widest = max(map(width, [*self.texts.values(), *numbers, " "]))
        # Beside the text there is room for the brackets of a highlight, or for the fill of a shaded cell.
        padding = 2 if scene.view.highlight else not self.roomy or bool(self._fills())
        self.inner = max(widest + padding, 3) | 1
        self.pitch = self.inner + self.roomy
        if self.hex:
            self.pitch = -(-self.pitch // 4) * 4
        self.height = 1 + self.roomy
        # Where the clues nearest to each side stand: a line for top and bottom, a column for left and right.
        self.bands = {
            "top": self.roomy - 1,
            "bottom": self.board.rows * self.height + 2,
            "left": self.pitch // 2 - 2,
            "right": self.board.cols * self.pitch + self.pitch // 2 + 3 - self.roomy,
        }

    def spot(self, row: float, col: float) -> tuple[int, int]:
        shift = self.pitch // 2 if self.hex and row % 2 == 0 else 0
        return int(row * self.height), int(col * self.pitch) + shift

    def centre(self, cell: int) -> tuple[int, int]:
        return self.spot(*divmod(cell, ROW))

    def between(self, first: int, second: int) -> tuple[int, int]:
        (y, x), (other_y, other_x) = self.centre(first), self.centre(second)
        return (y + other_y) // 2, (x + other_x) // 2

    def __str__(self) -> str:
        for cell in self.scene.ruled:
            self.screen.put(*self.centre(cell), "·")
        if self.hex:
            self._hex_walls()
        elif self.roomy:
            self._walls()
        else:
            self._frame()
        for cell, fill in self._fills().items():
            self.screen.centre(*self.centre(cell), fill * self.inner)
        for layer in self.scene.of_kind("lines", "arrows"):
            self._lines(layer)
        for cell, text in self.texts.items():
            self.screen.centre(*self.centre(cell), text)
        self._points()
        self._outside()
        self._highlight()
        return str(self.screen)

    def _fills(self) -> dict[int, str]:
        items = ((cell, item) for cell, items in self.scene.items.items() for item in items)
        return {cell: FILLS[item.glyph] for cell, item in items if item.glyph in FILLS}

    def _frame(self) -> None:
        left, span = self.pitch // 2, self.pitch * self.board.cols
        self.screen.put(0, left, f"┌{'─' * span}┐")
        self.screen.put(self.board.rows + 1, left, f"└{'─' * span}┘")
        for y in range(1, self.board.rows + 1):
            self.screen.put(y, left, "│")
            self.screen.put(y, left + span + 1, "│")

    def _sides(self) -> dict[tuple[int, int], bool]:
        """Whether each wall is heavy, by the cells on its two sides."""
        fences = self.scene.of_kind("fence")
        bare = set(self.scene.borders(dict.fromkeys(self.scene.ruled, 1))) if fences else ()
        sides = {(min(side), max(side)): False for side in self.scene.walls() if side not in bare}
        sides |= {(min(side), max(side)): True for side in self.scene.cuts()}
        for layer in fences:
            for post, token in layer.entries.items():
                for way in token:
                    start = min(post, post + SQUARE_STEPS[way])
                    sides[start + (1 if way in "ew" else ROW), start + ROW + 1] = True
        return sides

    def _hex_walls(self) -> None:
        for first, second in self._sides() if self.roomy else ():
            way = next(way for way, step in self.board.steps(first).items() if first + step == second)
            self.screen.put(*self.between(first, second), {"e": "│", "se": "╱", "sw": "╲"}[way])

    def _walls(self) -> None:
        arms: dict[int, dict[str, bool]] = {}
        for (first, second), heavy in self._sides().items():
            upright, end = second - first == 1, second - (1 if second - first == 1 else ROW)
            start = end - ROW if upright else end - 1
            arms.setdefault(start, {})["s" if upright else "e"] = heavy
            arms.setdefault(end, {})["n" if upright else "w"] = heavy
            stroke = junction("ns", heavy) if upright else junction("ew", heavy) * self.inner
            self.screen.centre(*self.between(first, second), stroke)
        for layer in self.scene.of_kind("fence"):
            for post in (cell_at(row, col) for row in range(self.board.rows + 1) for col in range(self.board.cols + 1)):
                self.screen.put(*self.between(post, post + ROW + 1), "×" if post in layer.barred else "+")
        for post, ways in arms.items():
            self.screen.put(*self.between(post, post + ROW + 1), junction(ways, any(ways.values())))

    def _lines(self, layer: Layer) -> None:
        exits = {cell: Lines().exits(token, self.board) for cell, token in layer.entries.items()}
        directed = layer.kind.name == "arrows"
        for cell, way in layer.entries.items() if directed else ():
            if cell + SQUARE_STEPS[way] in self.board:
                exits.setdefault(cell + SQUARE_STEPS[way], []).append("swne"["nesw".index(way)])
        for cell, ways in exits.items():
            y, x = self.centre(cell)
            for way in ways:
                edge_y, edge_x = self.between(cell, cell + self.board.steps(cell)[way])
                if edge_y == y:
                    self.screen.put(y, min(x, edge_x), "━" * (abs(edge_x - x) + 1))
                else:
                    self.screen.put(edge_y, edge_x, {"n": "┃", "s": "┃", "ne": "/", "sw": "/"}.get(way, "\\"))
            self.screen.put(y, x, "•" if self.hex else junction(ways, True))
        for cell, way in layer.entries.items() if directed else ():
            self.screen.put(*self.between(cell, cell + SQUARE_STEPS[way]), ARROWS[way])

    def _points(self) -> None:
        for index, cells in enumerate(self.scene.grids):
            y, x = self.between(min(cells) - ROW, min(cells))
            self.screen.put(y, x - 1, alphabetic(index))
        for layer in self.scene.of_kind("corners"):
            for corner, token in layer.entries.items():
                self.screen.centre(*self.between(corner, corner + ROW + 1), token)
        for layer in self.scene.of_kind("points"):
            for token in layer.dots():
                y, x = self.spot(*point_position(token))
                self.screen.put(
                    y, x - bool(token[0] == token[1] and self.texts.get(token[0])), CHARACTERS[layer.glyph(token)]
                )

    def _outside(self) -> None:
        """Each layer has a band of its own, further out than the layers before it."""
        edges = dict(self.bands)
        for layer in self.scene.of_kind("outside", "sequences"):
            side, depth = layer.side, 0
            for slot, token in layer.entries.items():
                (y, x), parts = self.centre(slot), outside_parts(token)
                if side in ("left", "right"):
                    text = " ".join(parts)
                    text = f"[{text}]" if divmod(slot, ROW) in self.scene.view.highlight else text
                    self.screen.put(y, edges[side] - (len(text) - 1) * (side == "left"), text)
                    depth = max(depth, len(text) + 1)
                else:
                    for index, part in enumerate(parts):
                        self.screen.centre(edges[side] + index - (len(parts) - 1) * (side == "top"), x, part)
                    depth = max(depth, len(parts))
            edges[side] += (depth + 1) * (-1 if side in ("top", "left") else 1)

    def _highlight(self) -> None:
        for row, col in self.scene.view.highlight:
            y, x = self.spot(row, col)
            reach = 1 if row % 1 or col % 1 else self.inner // 2
            for layer in self.scene.of_kind("corners") if row % 1 and col % 1 else ():
                reach = max(reach, len(layer.entries.get(cell_at(int(row), int(col)), "")) // 2 + 1)
            if col in (0, self.board.cols + 1) and not self.hex:
                # A clue beside the board has its brackets already.
                clues = self.scene.of_kind("outside", "sequences")
                if not any(row * ROW + col in layer.entries for layer in clues):
                    self.screen.put(y, self.bands["right"] if col else self.bands["left"] - 2, "[ ]")
                continue
            if row in (0, self.board.rows + 1) and not self.hex:
                y = self.bands["bottom" if row else "top"]
            self.screen.put(y, x - reach, "[")
            self.screen.put(y, x + reach, "]")
