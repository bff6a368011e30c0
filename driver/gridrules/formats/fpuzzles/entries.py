"""Write a rule's clues as the entries of f-puzzles' keys."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count, takewhile

from gridrules.base.json_text import Json
from gridrules.board.sites import COMPASS, SIDES, Site
from gridrules.formats.fpuzzles.decorations import COLOURS
from gridrules.formats.fpuzzles.fields import cell_name
from gridrules.formats.fpuzzles.keys import DIRECTIONS, DOTS, INDEXERS, LINES, MARKS, OUTSIDE
from gridrules.formats.fpuzzles.uses import Use
from gridrules.kinds.data import Pointer, Token, parts_of

# Pairs of a key and one item of its list.
Entries = Iterator[tuple[str, Json]]
_INK = {"outlineC": "#000000", "fontC": "#000000"}
_BESIDE_SIZE, _TEXT_SIZE = 0.7, 0.5
_BACKDROPS = {"xsum": "◯", "skyscraper": "▯"}


def _names(sites: Iterable[Site]) -> list[str]:
    return [cell_name(site.position) for site in sites]


def _around(use: Use, site: Site) -> list[str]:
    return _names(sorted(use.problem.board.cells_at(site)))


def _value(token: Token) -> dict[str, str]:
    return {"value": str(token)} if isinstance(token, int) else {}


def _text(cells: list[str], token: Token, size: float) -> dict[str, Json]:
    return {"cells": cells, "value": str(token), "fontC": "#000000", "size": size}


def _lines(name: str, use: Use) -> Entries:
    key = LINES[name]
    if name == "entropicline" and use.param("highest") not in (None, use.problem.board.cols):
        raise use.refusal("with its own `highest`")
    for cells, token in use.clues(key.layer):
        yield name, {"lines": [_names(cells)]} | _value(token)
        if key.twin:
            twin = {"outlineC": key.twin, "fromConstraint": name}
            yield "line", {"lines": [_names(cells)], "width": 0.25} | twin
            ends = {
                "slowthermometer": cells[:1],
                "doublearrow": (cells[0], cells[-1]),
                "lockout": (cells[0], cells[-1]),
            }
            for end in _names(ends.get(name, ())):
                figure = {"cells": [end], "baseC": key.twin, "width": 0.7, "height": 0.7} | twin
                yield (
                    ("rectangle", figure | {"width": 0.55, "height": 0.55, "angle": 45})
                    if name == "lockout"
                    else ("circle", figure)
                )


def _marks(name: str, use: Use) -> Entries:
    for cells, _ in use.clues(MARKS[name].layer):
        yield name, {"cell": _names(cells)[0]}


def _indexers(name: str, use: Use) -> Entries:
    key = INDEXERS[name]
    if cells := _names(cells[0] for cells, _ in use.clues(key.layer)):
        yield name, {"cells": cells}
        yield "cage", {"cells": cells, "outlineC": key.twin, "fontC": key.twin, "fromConstraint": name}


def _outside(name: str, use: Use) -> Entries:
    for side in SIDES:
        for sites, token in use.clues(side + OUTSIDE[name].layer):
            if not isinstance(token, int) or (token == 0 and name != "sandwichsum"):
                raise use.refusal(f"with the clue {token}")
            yield name, {"cell": _names(sites)[0]} | _value(token)
            for text, size in ((_BACKDROPS[name], 1.2), (token, _BESIDE_SIZE)) if name in _BACKDROPS else ():
                yield "text", _text(_names(sites), text, size) | {"fromConstraint": name}


def _dots(use: Use) -> Entries:
    for name, dot in DOTS.items():
        for (edge,), colour in use.clues("dots"):
            if colour == dot.colour:
                yield name, {"cells": _around(use, edge)}
        for (edge,), number in use.clues(dot.layer):
            yield name, {"cells": _around(use, edge)} | _value(number)
    if use.param("all_black"):
        yield "negative", "ratio"


def _xv(use: Use) -> Entries:
    for (edge,), letter in use.clues("xv"):
        yield "xv", {"cells": _around(use, edge), "value": str(letter).upper()}
    if use.param("all_xv"):
        yield "negative", "xv"


def _signs(use: Use) -> Entries:
    """A sign says the same as a thermometer of two cells."""
    for (edge,), sign in use.clues("signs"):
        cells = _around(use, edge)
        yield "thermometer", {"lines": [cells if sign == "lt" else cells[::-1]]}


def _cages(use: Use) -> Entries:
    for cells, total in use.clues("cages"):
        if total == 0:
            raise use.refusal("with the sum 0")
        yield "killercage", {"cells": _names(cells)} | _value(total)


def _extra_regions(use: Use) -> Entries:
    return (("extraregion", {"cells": _names(cells)}) for cells, _ in use.clues("extra-regions"))


def _clones(use: Use) -> Entries:
    shapes: dict[Token, list[list[str]]] = {}
    for cells, label in use.clues("clones"):
        shapes.setdefault(label, []).append(_names(cells))
    for first, *others in shapes.values():
        if {len(other) for other in others} != {len(first)}:
            raise use.refusal(f"while the clone at {first[0]} has no partner of its size")
        yield from (("clone", {"cells": first, "cloneCells": other}) for other in others)


def _quadruples(use: Use) -> Entries:
    for (corner,), digits in use.clues("quadruples"):
        yield "quadruple", {"cells": _around(use, corner), "values": list(parts_of(digits))}


def _arrows(use: Use) -> Entries:
    pills = [cells for cells, _ in use.clues("pills")]
    lines: dict[tuple[Site, ...], list[list[str]]] = {pill: [] for pill in pills}
    for cells, _ in use.clues("arrows"):
        for bulb in [pill for pill in pills if cells[0] in pill] or [cells[:1]]:
            lines.setdefault(bulb, []).append(_names(cells))
    return (("arrow", {"cells": _names(bulb), "lines": own}) for bulb, own in lines.items())


def _little_killers(use: Use) -> Entries:
    for (start,), token in use.clues("little-killers"):
        assert isinstance(token, Pointer)
        direction = next((name for name, way in DIRECTIONS.items() if way == token.way), None)
        down, right = COMPASS[token.way]
        steps = (start.moved(2 * down * step, 2 * right * step) for step in count(1))
        cells = _names(takewhile(use.problem.board.__contains__, steps))
        if not (direction and cells and token.number):
            raise use.refusal(f"with the clue {token.number},{token.way} at {cell_name(start.position)}")
        entry = {"cell": cell_name(start.position), "cells": cells, "direction": direction}
        yield "littlekillersum", entry | _value(token.number)


def _decorations(use: Use) -> Entries:
    for cells, colour in use.clues("strokes"):
        yield "line", {"lines": [_names(cells)], "outlineC": COLOURS[str(colour)], "width": 0.25}
    for cells, _ in use.clues("outlines"):
        yield "cage", {"cells": _names(cells)} | _INK
    for cells, text in use.clues("labelled-outlines"):
        yield "cage", {"cells": _names(cells), "value": text} | _INK
    for (point,), figure in use.clues("figures"):
        yield str(figure), {"cells": _around(use, point), "baseC": "#FFFFFF", "width": 0.5, "height": 0.5} | _INK
    for (point,), text in use.clues("captions"):
        yield "text", _text(_around(use, point), text, _TEXT_SIZE)
    for sites, text in use.clues("side-captions"):
        yield "text", _text(_names(sites), text, _BESIDE_SIZE)


# Pairs of a rule and what writes some of its clues.
WRITERS: list[tuple[str, Callable[[Use], Entries]]] = [
    *((key.rule, partial(_lines, name)) for name, key in LINES.items()),
    *((key.rule, partial(_marks, name)) for name, key in MARKS.items()),
    *((key.rule, partial(_indexers, name)) for name, key in INDEXERS.items()),
    *((key.rule, partial(_outside, name)) for name, key in OUTSIDE.items()),
    ("kropki-dots", _dots),
    ("xv-sums", _xv),
    ("inequality-signs", _signs),
    ("killer-cages", _cages),
    ("extra-regions", _extra_regions),
    ("clones", _clones),
    ("quadruples", _quadruples),
    ("sum-arrows", _arrows),
    ("little-killers", _little_killers),
    ("decorations", _decorations),
]
