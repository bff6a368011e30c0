"""Random clues, and every candidate for an answer, for the kinds whose reading says nothing else."""

import re
from functools import cache
from itertools import compress, product

import networkx as nx

from opinions.layers import SITES, form_of
from oracle import SLANTS, STEPS
from tilings import all_parts, covers

_SWITCHES = ("told", "on-blocks", "rim", "diagonal", "wild", "vertices", "center", "edge", "corner")


def usual_tokens(form):
    words = [option for option in form.options if option not in _SWITCHES]
    ways = [*STEPS, *(SLANTS if "diagonal" in form.options else ())]
    bounds = re.search(r"(-?\d*)\.\.(-?\d*)", " ".join(form.options)) or ("", "0", "")
    low = int(bounds[1] or -2)
    numbers = list(range(low, min(int(bounds[2] or 9999), low + 4) + 1))
    tokens = {
        "marks": ["#"],
        "numbers": numbers + numbers + ([] if "told" in form.options else ["?"]),
        "symbols": words,
        "flags": words,
        "letters": list("AB"),
        "labels": list("ab"),
        "directions": ways,
        "pointers": [f"{number},{way}" for number in (0, 1, 2, "?") for way in ways],
        "clusters": [0, 1, 2, 3, "1,1", "1,2", "?", "1,?"],
        "sequences": [[1], [2], [1, 1], ["?"], [2, "?"]],
    }
    assert form.value in tokens, f"the reading must say which clues of the kind '{form.value}' to try"
    return tokens[form.value]


def random_regions(random, grid, count=None):
    """A label for each cell, in connected regions. Cells that blocks cut off have none."""
    cells = grid.cells
    count = count or random.randint(2, max(2, len(cells) // 2))
    labels = {cell: f"r{index}" for index, cell in enumerate(random.sample(cells, min(count, len(cells))))}
    while open_edges := [(cell, near) for cell in labels for near in grid.neighbours(cell) if near not in labels]:
        cell, near = random.choice(open_edges)
        labels[near] = labels[cell]
    return labels


def random_clues(random, grid, layer, form, tokens=None):
    """The JSON of a clue layer with a few clues, of any of the tokens."""
    if form.value == "regions":
        return grid.layer(random_regions(random, grid))
    tokens = list(tokens or usual_tokens(form))
    if form.support == "outside":
        length = grid.cols if layer.startswith(("top", "bottom")) else grid.rows
        return [random.choice(tokens) if random.random() < 0.2 else None for _ in range(length)]
    assert form.support in SITES, f"the reading must give a function for the clues '{layer}'"
    sites = form.sites(grid)
    sites = sorted(random.sample(sites, min(len(sites), random.randint(layer != "blocks", 1 + len(sites) // 5))))
    found = {site: random.choice(tokens) for site in sites}
    if form.support == "cell":
        return grid.layer({site: ",".join(map(str, t)) if isinstance(t, list) else t for site, t in found.items()})
    if form.support == "corner":
        rows, cols = range(1, grid.rows), range(1, grid.cols)
        return [" ".join(str(found.get((row + 0.5, col + 0.5), ".")) for col in cols) for row in rows]
    if form.value == "marks":
        return [list(site) if form.support == "point" else {"at": list(site)} for site in found]
    return [{"at": list(site), "value": token} for site, token in found.items()]


def subsets(items):
    return (list(compress(items, bits)) for bits in product((0, 1), repeat=len(items)))


def sides(grid):
    """The pairs of vertices that a fence can join."""
    edges = [edge for edge in form_of("edge marks rim").sites(grid) if grid.around(edge)]
    return [((y, x - 0.5), (y, x + 0.5)) if y % 1 else ((y - 0.5, x), (y + 0.5, x)) for y, x in edges]


def partitions(grid):
    """Every division of the whole board into connected parts."""
    return covers(set(grid.cells), all_parts(grid))


def site_values(form, values=None):
    """What one site of an answer can hold, with None for nothing; or None if the kind does not tell."""
    if values is None and form.support in SITES and form.value in ("marks", "symbols", "directions"):
        return [None, *usual_tokens(form)]
    return None if values is None else list(values)


def fillings(form, sites, values, fixed=None):
    for picked in product(values, repeat=len(sites)):
        found = (fixed or {}) | {site: value for site, value in zip(sites, picked, strict=True) if value is not None}
        yield set(found) if form.value == "marks" else found


@cache
def _graph(edges):
    return nx.freeze(nx.Graph(list(edges)))


def candidates(form, grid, values=None):
    """All values of an answer layer, or None if the kind does not tell."""
    if form.support in ("lines", "fence"):
        return map(_graph, map(tuple, subsets(grid.edges if form.support == "lines" else sides(grid))))
    if form.support == "parts":
        return partitions(grid)
    values = site_values(form, values)
    return values and fillings(form, form.sites(grid), values)
