"""A board in box-drawing characters. What is printed is light, and the solver's lines are heavy."""

from collections.abc import Iterable
from itertools import pairwise

from gridrules.board.board import Point
from gridrules.board.sites import Site
from gridrules.render.geometry import is_outside, nearest_image, outward, wraps
from gridrules.render.marks import Mark, Sheet
from gridrules.render.terminal.screen import Screen, junction, width
from gridrules.render.terminal.strokes import Stroke, is_drawable, is_stroke

_UPRIGHT = {"─": "│", "━": "┃", "╌": "╎", "═": "║"}
Spot = tuple[int, int]


def joined(texts: Iterable[str]) -> str:
    """Two numbers keep a space between them, and the two halves of a divided cell share their diagonal."""
    whole = ""
    for text in texts:
        if whole[-1:] == text[:1] == "\\":
            text = text[1:]
        elif whole[-1:].isalnum() and text[:1].isalnum():
            whole += " "
        whole += text
    return whole


def _joint(arms: dict[str, str]) -> str:
    """Where lines meet, given the level character of the one in each direction. A slanting one has the direction /."""
    chars = "━" if "━" in arms.values() else min(arms.values())
    if "/" in arms:
        return "•" if chars == "━" else "+"
    return {"ew": chars, "ns": _UPRIGHT[chars]}.get("".join(sorted(arms))) or junction(arms, chars == "━")


def _reading_order(mark: Mark) -> tuple[bool, int]:
    return not mark.text, round(mark.points[0][0] * 4)


class TextBoard:
    def __init__(self, sheet: Sheet, lines: list[Stroke], outlines: list[Stroke]) -> None:
        self.sheet, self.board, self.screen = sheet, sheet.board, Screen()
        self.lines = [line for line in lines if is_drawable(line, self.board)]
        self.outlines, self.hex = outlines, len(self.board.ways) > 4
        self.highlights = [mark.sites[0] for mark in sheet.marks if mark.style.pen == "alert"]
        self.fills: dict[Site, str] = {}
        self.posts: dict[Site, str] = {}
        # The marks at each site, and beside the board those of each side, layer and site.
        written: dict[Site, dict[tuple[object, str], Mark]] = {}
        self.beside: dict[tuple[int, int], dict[str | None, dict[Site, str]]] = {}
        for mark in (mark for mark in sheet.marks if mark.chars and mark.sites and not is_stroke(mark)):
            site = mark.sites[0]
            if is_outside(site, self.board):
                band = self.beside.setdefault(outward(site, self.board), {}).setdefault(
                    mark.entry and mark.entry.layer, {}
                )
                band[site] = band.get(site, "") + mark.chars
            elif mark.primitive == "fill" and site.is_centre and site not in self.fills:
                self.fills[site] = mark.chars
            elif mark.entry is None:
                self.posts[site] = mark.chars
            else:
                written.setdefault(site, {})[mark.entry, mark.chars] = mark
        self.texts = {
            site: joined(mark.chars for mark in sorted(marks.values(), key=_reading_order))
            for site, marks in written.items()
        }
        self._measure()

    def _measure(self) -> None:
        between = [site for site in (*self.texts, *self.posts, *self.highlights) if not site.is_centre]
        dashed = any(mark.style.dash == "ruled" for mark in self.sheet.marks)
        self.roomy = bool(
            between or dashed or self.lines or any(each.entry for each in self.outlines) or wraps(self.board)
        )
        above = (
            text
            for (right, _), layers in self.beside.items()
            if not right
            for band in layers.values()
            for text in band.values()
        )
        in_cells = (text for site, text in self.texts.items() if not site.x % 2)
        widest = max(map(width, [*in_cells, *(part for text in above for part in text.split()), " "]))
        # Beside the text there is room for the brackets of a highlight, or for the fill of a shaded cell.
        padding = 2 if self.highlights else int(not self.roomy or bool(self.fills))
        self.inner = max(widest + padding, 3) | 1
        # A text between two columns must not run into the cells' texts, nor into the next one like it.
        for site, text in self.texts.items():
            if site.x % 2:
                self.inner = max(self.inner, (width(text) if site.y % 2 else widest + width(text) // 2 * 2) | 1)
        self.pitch = self.inner + self.roomy
        if self.hex:
            self.pitch = -(-self.pitch // 4) * 4
        self.height = 1 + self.roomy

    def spot(self, site: Site, point: Point | None = None) -> Spot:
        x, y = point or self.board.point(site)
        return site.y * self.height // 2 if self.hex or not point else int((y + 0.5) * self.height), int(
            (x + 0.5) * self.pitch
        )

    def __str__(self) -> str:
        for cell in self.sheet.cells:
            self.screen.put(*self.spot(cell), "·")
        for site, text in self.posts.items():
            self.screen.put(*self.spot(site), text)
        if self.roomy:
            self._walls()
        elif self.outlines and not self.hex:
            self._frame()
        for cell, fill in self.fills.items():
            self.screen.centre(*self.spot(cell), fill * self.inner)
        self._lines()
        for site, text in self.texts.items():
            self.screen.centre(*self.spot(site), text)
        for side, layers in self.beside.items():
            self._bands(side, layers)
        self._highlight()
        return str(self.screen)

    def _frame(self) -> None:
        left, span = self.pitch // 2, self.pitch * self.board.cols
        self.screen.put(0, left, f"┌{'─' * span}┐")
        self.screen.put(self.board.rows + 1, left, f"└{'─' * span}┘")
        for y in range(1, self.board.rows + 1):
            self.screen.put(y, left, "│")
            self.screen.put(y, left + span + 1, "│")

    def _sides(self) -> dict[Site, str]:
        """The level character of each edge that has a wall. Two printed ones of different styles make a double one."""
        board, styles = self.board, dict[Site, set[str]]()
        for outline in self.outlines:
            members = set(outline.sites)
            sides = ((cell, way) for cell in outline.sites if cell.is_centre for way in board.ways)
            edges = [board.edge(cell, way) for cell, way in sides if board.step(cell, way) not in members]
            for edge in edges if outline.sites[0].is_centre else outline.sites:
                styles.setdefault(edge, set()).add(outline.chars)
        return {edge: "━" if "━" in own else "═" if len(own) > 1 else min(own) for edge, own in styles.items()}

    def _walls(self) -> None:
        sides, board = self._sides(), self.board
        if self.hex:
            for edge in sides:
                way = board.way_between(*(board.beside(edge) or (edge, edge)))
                self.screen.put(*self.spot(edge), {"e": _UPRIGHT[sides[edge]], "se": "╱", "sw": "╲"}[way or "e"])
            return
        if wraps(board):
            # The seam shows on both sides, and is dotted where it is open.
            for edge in (edge for edge in board.edges() if edge.y > 2 * board.rows or edge.x > 2 * board.cols):
                twin = Site(1, edge.x) if edge.y % 2 else Site(edge.y, 1)
                for site in (edge, twin):
                    self.screen.centre(*self.spot(site), "~" if edge.y % 2 else ":")
                sides |= {twin: sides[edge]} if edge in sides else {}
        arms: dict[Site, dict[str, str]] = {}
        for edge, chars in sides.items():
            down, right = (0, 1) if edge.y % 2 else (1, 0)
            arms.setdefault(edge.moved(-down, -right), {})["s" if down else "e"] = chars
            arms.setdefault(edge.moved(down, right), {})["n" if down else "w"] = chars
            self.screen.centre(*self.spot(edge), _UPRIGHT[chars] if down else chars * self.inner)
        for post, ways in arms.items():
            self.screen.put(*self.spot(post), _joint(ways))

    def _lines(self) -> None:
        arms: dict[Spot, dict[str, str]] = {}
        slants: dict[Spot, set[str]] = {}
        for line in self.lines:
            for start, end in pairwise(line.sites):
                for here, there in ((start, end), (end, start)):
                    self._half(here, there, line.chars, arms, slants)
        for spot, signs in slants.items():
            self.screen.put(*spot, "╳" if len(signs) > 1 else min(signs))
        for (y, x), ways in arms.items():
            self.screen.put(y, x, _joint(ways))

    def _half(
        self, here: Site, there: Site, chars: str, arms: dict[Spot, dict[str, str]], slants: dict[Spot, set[str]]
    ) -> None:
        """From one end of a step to its middle, which may lie on the seam."""
        if is_outside(here, self.board):
            return
        (y, x), (end_y, end_x) = self.spot(here), self.spot(there, nearest_image(here, there, self.board))
        middle_y, middle_x = (y + end_y) // 2, (x + end_x) // 2
        if y != end_y and x != end_x:
            slants.setdefault((middle_y, middle_x), set()).add("╲" if (end_y > y) == (end_x > x) else "╱")
            arms.setdefault((y, x), {})["/"] = chars
        elif y == end_y:
            for at in range(min(x, middle_x), max(x, middle_x) + 1):
                ways = "ew" if at != x else "e" if end_x > x else "w"
                arms.setdefault((y, at), {}).update(dict.fromkeys(ways, chars))
        else:
            for at in range(min(y, middle_y), max(y, middle_y) + 1):
                ways = "ns" if at != y else "s" if end_y > y else "n"
                arms.setdefault((at, x), {}).update(dict.fromkeys(ways, chars))

    def _first_band(self, site: Site) -> Spot:
        """Where the clue nearest to the board stands: its line, and the column of its middle or of its inner end."""
        (y, x), (right, down), board = self.spot(site), outward(site, self.board), self.board
        if down:
            y = self.roomy - 1 if down < 0 else board.rows * self.height + 2
        if right:
            x = self.pitch // 2 - 2 if right < 0 else board.cols * self.pitch + self.pitch // 2 + 3 - self.roomy
        return y, x

    def _bands(self, side: tuple[int, int], layers: dict[str | None, dict[Site, str]]) -> None:
        """Each layer has a band of its own, further out than the layers before it."""
        (right, down), start = side, 0
        for band in layers.values():
            depth = 0
            for site, text in band.items():
                y, x = self._first_band(site)
                if right:
                    text = f"[{text}]" if site in self.highlights and not start else text
                    self.screen.put(y, x + start if right > 0 else x - start - width(text) + 1, text)
                    depth = max(depth, width(text) + 1)
                else:
                    parts = text.split()
                    for index, part in enumerate(parts[::down]):
                        self.screen.centre(y + down * (start + index), x, part)
                    depth = max(depth, len(parts))
            start += depth + 1

    def _highlight(self) -> None:
        for site in self.highlights:
            outside = is_outside(site, self.board) and not self.hex
            y, x = self._first_band(site) if outside else self.spot(site)
            if outside and (right := outward(site, self.board)[0]):
                # A clue beside the board has its brackets already.
                if site not in next(iter(self.beside.get(outward(site, self.board), {None: {}}).values())):
                    self.screen.put(y, x if right > 0 else x - 2, "[ ]")
                continue
            reach = self.inner // 2 if site.is_centre else width(self.texts.get(site, "")) // 2 + 1
            self.screen.put(y, x - reach, "[")
            self.screen.put(y, x + reach, "]")
