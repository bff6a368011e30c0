"""Give each stamp its room, so that nothing hides anything else."""

import math
from collections.abc import Hashable, Iterator
from itertools import count, pairwise

from gridrules.board.board import Board
from gridrules.board.sites import Site
from gridrules.kinds.signs import LINK, PATH, SET, SITE
from gridrules.render.geometry import is_outside, outward
from gridrules.render.stamps import SHAPES, WRITING, Stamp
from gridrules.render.writing import outside_depth

# How far a bundled glyph may reach on an edge or a vertex, and how much smaller bare text is there.
_POINT_REACH, _POINT_TEXT = 0.24, 0.62


def arranged(stamps: list[Stamp], board: Board, written_in: bool) -> list[Stamp]:
    """`written_in` says that solvers write into the cells, so that an arrow must leave them room."""
    at_site: dict[Site, list[Stamp]] = {}
    outside, spread = [], []
    if len(board.ways) > 4:
        # The corners of a hexagon lie closer in.
        stamps = [stamp._replace(scale=0.78) if stamp.asides else stamp for stamp in stamps]
    for stamp in stamps:
        if stamp.sign.form != SITE:
            spread.append(stamp)
        elif is_outside(stamp.sign.sites[0], board):
            outside.append(stamp)
        else:
            at_site.setdefault(stamp.sign.sites[0], []).append(_sized(stamp, written_in))
    placed = [*_levelled(spread), *_banded(outside, board)]
    for site, together in at_site.items():
        placed += together if len(together) == 1 else _shared(_without_repeats(together), site.is_centre)
    return _with_asides_apart(placed)


def _sized(stamp: Stamp, written_in: bool) -> Stamp:
    site, glyph, content = stamp.sign.sites[0], stamp.glyph, stamp.sign.content
    if stamp.sign.small or not site.is_centre:
        if not glyph.reach:
            return stamp._replace(scale=1 if stamp.asides or not glyph.bundled else _POINT_TEXT)
        return stamp._replace(scale=min(1, _POINT_REACH / glyph.reach) if glyph.bundled else 1)
    is_arrow = content.way and content.named and glyph.name in ("arrow", "plain")
    return stamp.moved(0.27, 0.27, 0.48) if is_arrow and written_in and stamp.printed else stamp


def _without_repeats(stamps: list[Stamp]) -> list[Stamp]:
    """An answer that only repeats the clue at its site is not written again."""
    printed = {stamp.value.text for stamp in stamps if stamp.printed and stamp.value.text and not stamp.asides}
    return [
        stamp for stamp in stamps if stamp.printed or stamp.glyph.name != "plain" or stamp.value.text not in printed
    ]


def _is_central(stamp: Stamp) -> bool:
    """Shapes that reach across the whole cell, such as a diagonal, are a ground like its shading."""
    shapes = bool(stamp.having(*SHAPES)) and stamp.glyph.reach < 0.48
    return stamp.shift == (0, 0) and (shapes or len(stamp.having(*WRITING)) > len(stamp.asides))


def _shared(stamps: list[Stamp], is_cell: bool) -> Iterator[Stamp]:
    tints = count()
    stamps = [stamp._replace(level=next(tints)) if stamp.having("tint") else stamp for stamp in stamps]
    central = [stamp for stamp in stamps if _is_central(stamp)]
    yield from (stamp for stamp in stamps if not _is_central(stamp))
    if any(stamp.shift != (0, 0) for stamp in stamps):
        central = [stamp.moved(-0.09, -0.09, 0.85) for stamp in central]
    elif any(stamp.asides for stamp in stamps if not _is_central(stamp)):
        central = [stamp.moved(0.02, 0.04, 0.84) for stamp in central]
    backdrop = next((stamp for stamp in central if stamp.glyph.is_backdrop and not stamp.value.shows), None)
    if backdrop and len(central) == 2:
        other = central[central[0] is backdrop]
        if not other.having(*SHAPES) or (is_cell and not other.glyph.is_backdrop):
            yield from (backdrop, other.moved(0, 0, 0.76 if is_cell else 1))
            return
    side = math.ceil(math.sqrt(len(central)))
    for index, stamp in enumerate(central):
        row, col = (index, index) if len(central) == 2 else divmod(index, side)
        right, down = ((place + 0.5) * 0.88 / side - 0.44 for place in (col, row))
        if side == 1:
            yield stamp
        elif is_cell:
            yield stamp.moved(right, down, 1.16 / side)
        else:
            yield stamp._replace(shift=(right * 0.7, down * 0.7), scale=stamp.scale * 1.5 / side)


def _with_asides_apart(stamps: list[Stamp]) -> list[Stamp]:
    """Of two small texts at one place of a cell, the later one moves along the cell's side."""
    taken: dict[Hashable, int] = {}
    for index, stamp in enumerate(stamps):
        if stamp.sign.sites and stamp.sign.form != LINK and stamp.value.shows and (asides := stamp.asides):
            x, y = asides[0].at
            place = stamp.sign.sites[0], round(x * 3), round(y * 3)
            if earlier := taken.get(place, 0):
                stamps[index] = stamp.moved(0, -math.copysign(0.6 if earlier == 1 else 0.3, y))
            taken[place] = earlier + 1
    return stamps


def _covered(stamp: Stamp) -> set[Hashable]:
    """What two sets or two thin lines cannot share without merging."""
    sign = stamp.sign
    if sign.form == SET and all(part.inset for part in stamp.having("outline") or stamp.parts):
        return set(sign.sites)
    thin = all((part.width or 0) < 0.1 for part in stamp.having("through"))
    if sign.form not in (PATH, LINK) or not thin or not (stamp.entry and stamp.entry.layer) or sign.course:
        return set()
    pieces: set[Hashable] = set()
    for start, end in pairwise(sign.sites):
        steps = math.gcd(end.y - start.y, end.x - start.x) or 1
        down, right = (end.y - start.y) // steps, (end.x - start.x) // steps
        along = [start.moved(down * step, right * step) for step in range(steps + 1)]
        pieces.update(map(frozenset, pairwise(along)))
    return pieces


def _levelled(stamps: list[Stamp]) -> Iterator[Stamp]:
    levels: dict[Hashable, set[int]] = {}
    for stamp in stamps:
        covered = _covered(stamp)
        used = {level for piece in covered for level in levels.get(piece, ())}
        level = next(level for level in count() if level not in used)
        for piece in covered:
            levels.setdefault(piece, set()).add(level)
        yield stamp._replace(level=level)


def _banded(stamps: list[Stamp], board: Board) -> Iterator[Stamp]:
    """Beside the board each layer has a band of its own, further out than the layers before it."""
    bands: dict[tuple[int, int], dict[str | None, list[Stamp]]] = {}
    for stamp in stamps:
        side = bands.setdefault(outward(stamp.sign.sites[0], board), {})
        side.setdefault(stamp.entry.layer if stamp.entry else None, []).append(stamp)
    for (right, down), layers in bands.items():
        depth = 0.0
        for level, band in enumerate(layers.values()):
            yield from (stamp._replace(shift=(right * depth, down * depth), level=level) for stamp in band)
            depth += max(outside_depth(stamp.value, bool(right)) for stamp in band) + 0.2
