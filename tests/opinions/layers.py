"""Layers as plain Python values. A position is (row, col) from (1, 1), with halves for edges and vertices.

| layer | value |
| --- | --- |
| marks on any sites, blocks, points, an input of cells | a set of positions |
| other values on cells, edges, vertices, points or the margin | a dict from position to value |
| lines, fence | a networkx graph of the cells, or vertices, that they use |
| parts | a list of frozensets of cells |
| outside | a list of (the cells in sight, nearest first; value) |
| set, path | a list of (cells, value) |
| link | a dict from (position, position), the smaller first, to value |
| anything else, and parameters | as in JSON |

A value is an int, a word, "?", or a tuple of those for several numbers, flags and pointers.
"""

from dataclasses import dataclass
from functools import cache
from itertools import product

import networkx as nx

from drawings import target
from oracle import Grid

SITES = ("cell", "edge", "vertex", "corner", "point", "margin")
_SUPPORTS = (*SITES, "outside", "set", "path", "link", "list")
_SEVERAL = ("flags", "clusters", "sequences", "pointers")
_VALUES = (*_SEVERAL, "marks", "numbers", "symbols", "letters", "labels", "directions", "shapes", "words")
_SHORTHANDS = {
    "blocks": ("cell", "marks"),
    "cells": ("cell", "marks"),
    "digits": ("cell", "numbers"),
    "arrows": ("cell", "directions"),
    "regions": ("cell", "regions"),
    "corners": ("corner", "numbers"),
    "outside": ("outside", "numbers"),
    "sequences": ("outside", "sequences"),
    "points": ("point", "marks"),
    "words": ("list", "words"),
}


@dataclass(frozen=True)
class Form:
    """A kind as a declaration spells it. A kind that is no support times a value has its name for both."""

    support: str
    value: str
    options: tuple

    def sites(self, grid):
        """Where a value can stand, in reading order."""
        if self.support == "cell":
            return sorted(grid.blocks) if "on-blocks" in self.options else grid.cells
        if self.support == "margin":
            return [site for site in product(range(grid.rows + 2), range(grid.cols + 2)) if site not in grid.places]
        rim = self.support == "vertex" or "rim" in self.options
        rows, cols = ([step / 2 for step in range(2 - rim, 2 * side + 1 + rim)] for side in (grid.rows, grid.cols))
        sorts = {"vertex": ["corner"], "point": self.options}.get(self.support, [self.support])
        halves = [count for count, sort in enumerate(("center", "edge", "corner")) if sort in sorts] or [0, 1, 2]
        return [(row, col) for row, col in product(rows, cols) if 2 * (row % 1 + col % 1) in halves]


@cache
def form_of(kind):
    name, *options = kind.split()
    if name in _SUPPORTS and options and options[0] in _VALUES:
        return Form(name, options[0], tuple(options[1:]))
    return Form(*_SHORTHANDS.get(name, ("cell" if name in _VALUES else name, name)), tuple(options))


def grid_of(data, shape="square"):
    shape = data.get("board", shape)
    whole = Grid(data.get("rows", 0), data.get("cols", 0))
    blocks = plain(form_of("blocks"), data.get("clues", {}).get("blocks"), whole)
    return Grid(whole.rows, whole.cols, frozenset(blocks), shape == "hex", shape == "torus")


def _value(form, token):
    if form.value in _SEVERAL and token != "?":
        parts = token if isinstance(token, list) else str(token).split(",")
        return tuple(_value(form_of("numbers"), part) for part in parts)
    numeric = isinstance(token, str) and token.removeprefix("-").isdigit()
    return int(token) if numeric and form.value not in ("letters", "words") else token


def _tokens(rows):
    """The tokens of a grid by their row and column from 0."""
    split = [row.split() if isinstance(row, str) else row for row in rows]
    return {(y, x): token for y, row in enumerate(split) for x, token in enumerate(row) if token not in (".", None)}


def _on_sites(form, data):
    if form.support in ("point", "margin") or any(isinstance(entry, dict) for entry in data):
        entries = [entry if isinstance(entry, dict) else {"at": entry} for entry in data]
        return {tuple(entry["at"]): entry.get("value", "?") for entry in entries}
    if form.support == "edge":
        top, left = (0.5, 0.5) if "rim" in form.options else (1, 1.5)
        found = {(top + y / 2, x): token for (y, x), token in _tokens(data).items()}
        return {(row, x + (1 if row % 1 else left)): token for (row, x), token in found.items()}
    origin = {"cell": 1, "corner": 1.5, "vertex": 0.5}[form.support]
    return {(origin + y, origin + x): token for (y, x), token in _tokens(data).items()}


def _graph(data, grid, origin):
    graph = nx.Graph()
    for (y, x), token in _tokens(data).items():
        node = origin + y, origin + x
        graph.add_edges_from((node, target(grid, node, way)) for way in (token.split(",") if grid.hex else token))
    return graph


def plain(form, data, grid, layer=""):
    """The value of a layer, from its canonical JSON or None."""
    data = data or []
    if form.support in SITES:
        found = _on_sites(form, data)
        return set(found) if form.value == "marks" else {site: _value(form, token) for site, token in found.items()}
    match form.support:
        case "lines" | "fence":
            return _graph(data, grid, 1 if form.support == "lines" else 0.5)
        case "parts":
            labels = _on_sites(form_of("labels"), data)
            return [frozenset(c for c in labels if labels[c] == label) for label in dict.fromkeys(labels.values())]
        case "outside":
            side = layer.partition("-")[0]
            return [(grid.line(side, i), _value(form, token)) for i, token in enumerate(data) if token is not None]
        case "set" | "path":
            return [(tuple(map(tuple, item["cells"])), _value(form, item.get("value", "?"))) for item in data]
        case "link":
            return {tuple(sorted(map(tuple, item["ends"]))): _value(form, item.get("value", "?")) for item in data}
    return data


def cells_of(value):
    """The cells that a layer uses."""
    return set().union(*value) if isinstance(value, list) else set(value)


def frozen(value):
    """A layer as something that a set can hold."""
    if isinstance(value, nx.Graph):
        return frozenset(tuple(sorted(edge)) for edge in value.edges)
    return frozenset(value.items() if isinstance(value, dict) else value)
