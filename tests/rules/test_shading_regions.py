"""Shading rules that speak of regions, against plain Python."""

from itertools import combinations, groupby, pairwise, product

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import support
from gridrules.base.errors import InputError
from oracle import Grid, assert_shadings, assert_solutions, grids, regions, tokens
from shading_oracle import hitori_holds, images, is_wall, shadings, shape, sizes


def read(*rows):
    """A board and its labels."""
    labels = {(r, c): label for r, row in enumerate(rows, 1) for c, label in enumerate(row, 1)}
    return Grid(len(rows), len(rows[0])), labels


def rooms(labels):
    return {label: {cell for cell in labels if labels[cell] == label} for label in set(labels.values()) - {"."}}


def midpoints(walls):
    return [[(a + b) / 2 for a, b in zip(*wall, strict=True)] for wall in walls]


@st.composite
def divided(draw, labels="ab.", **options):
    grid = draw(grids(**options))
    return grid, draw(regions(grid, labels))


@given(st.data(), divided(hexes=True))
def test_region_counts(data, board):
    grid, labels = board
    drawn = data.draw(tokens(grid, [1, 2, 0, "?", 999999]))
    counts = dict({labels[cell]: (cell, n) for cell, n in drawn.items() if labels[cell] != "."}.values())

    def holds(black):
        return all(n in ("?", len(black & rooms(labels)[labels[cell]])) for cell, n in counts.items())

    assert_shadings(grid, "region-counts", holds, {"regions": grid.layer(labels), "counts": grid.layer(counts)})


@pytest.mark.parametrize("count", [5, 6, 14, 15, 18, 21, 22, 35, 36])
def test_count_of_a_large_region(count):
    grid = Grid(6, 6)
    undecided = {(1, 1), (1, 2), (2, 5), (3, 3), (4, 6), (6, 6)}
    fixed = [cell for cell in grid.cells if cell not in undecided]
    black = set(fixed[count % 2 :: 2] if 10 < count < 30 else fixed[: max(0, count - 3)])
    known = {"black": grid.layer({cell: "#" if cell in black else "x" for cell in fixed})}
    clues = {"regions": grid.layer(dict.fromkeys(grid.cells, "a")), "counts": grid.layer({(1, 1): count})}
    more = (more for size in range(7) for more in combinations(undecided, size) if len(black) + size == count)
    data = grid.instance("ghost-train", ["region-counts"], clues, given=known)
    assert_solutions(data, ({"black": grid.layer(black | set(cells))} for cells in more))


@pytest.mark.parametrize(("labels", "counts", "cause"), [("a .", ". 1", "in no region"), ("a a", "1 2", "two numbers")])
def test_counts_that_make_no_sense(labels, counts, cause):
    with pytest.raises(InputError, match=cause):
        support.solve(Grid(1, 2).instance("heyawake", [], {"regions": [labels], "counts": [counts]}))


@given(divided(), st.sets(st.integers(0, 11), max_size=2))
@example(read("aba", "a.c", "..c"), set())
@example(read("aabbbc", "aaabba"), set())
@example(read("aaab"), {0})
def test_heyawake(board, picks):
    grid, labels = board
    edges = [(a, b) for a, b in combinations(grid.cells, 2) if b in grid.neighbours(a)]
    walls = [edge for index, edge in enumerate(edges) if index in picks]

    def holds(black):
        white = set(grid.cells) - black
        lines = Grid(grid.rows, grid.cols).lines()
        runs = [list(run) for line in lines for free, run in groupby(line, white.__contains__) if free]
        crossings = (sum(labels[a] != labels[b] or (a, b) in walls for a, b in pairwise(run)) for run in runs)
        return max(crossings, default=0) <= 1 and hitori_holds(grid, {}, black)

    clues = {"regions": grid.layer(labels), "walls": midpoints(walls)}
    assert_solutions(grid.instance("heyawake", [], clues), shadings(grid, holds))


@given(divided(hexes=True))
@example(read("aab", "abb", "..."))
def test_norinori(board):
    grid, labels = board

    def holds(black):
        return all(len(black & room) == 2 for room in rooms(labels).values()) and set(sizes(grid, black)) <= {2}

    assert_solutions(grid.instance("norinori", [], {"regions": grid.layer(labels)}), shadings(grid, holds))


@given(divided(hexes=True))
@example(read("abaab", "aabbb"))
@example(read("a.a.a", "..a.a"))
def test_trio_cut(board):
    grid, labels = board

    def holds(black):
        cut = all(labels[a] != labels[b] for a, b in grid.graph(black).edges)
        return all(len(black & room) == 3 for room in rooms(labels).values()) and cut and set(sizes(grid, black)) <= {3}

    assert_solutions(grid.instance("trio-cut", [], {"regions": grid.layer(labels)}), shadings(grid, holds))


def tetrominoes(grid, room):
    return [set(four) for four in combinations(room, 4) if len(grid.groups(four)) == 1]


def lits(grid, labels, walls=()):
    for pieces in product(*(tetrominoes(grid, room) for room in rooms(labels).values())):
        black = set().union(*pieces)
        alike = any(shape(a) == shape(b) and len(grid.groups(a | b)) == 1 for a, b in combinations(pieces, 2))
        if is_wall(grid, black) and not alike and not any(set(wall) <= black for wall in walls):
            yield black


@pytest.mark.parametrize(
    ("rows", "walls"),
    [
        (["a"], []),
        (["."], []),
        (["aaaaa"], []),
        (["aaabbb", "aaabbb", "aabbb."], []),
        (["aaabbb", "aaabbb", "aabbb."], [((2, 2), (2, 3)), ((2, 3), (2, 4))]),
        (["aaabb", "acabb", "ccbbb", "ccccc"], []),
        (["aaaabbbbaaaa"], []),
        (["aaaa", "....", "bbb.", "b..."], []),
    ],
)
def test_lits(rows, walls):
    grid, labels = read(*rows)
    data = grid.instance("lits", [], {"regions": grid.layer(labels), "walls": midpoints(walls)})
    assert_solutions(data, ({"black": grid.layer(black)} for black in lits(grid, labels, walls)))


def test_every_tetromino_fits_in_every_orientation():
    grid, labels = read(*["aaaa"] * 4)
    pieces = tetrominoes(grid, grid.cells)
    assert len({next(images(dict.fromkeys(piece, "#"))) for piece in pieces}) == 19
    data = grid.instance("ghost-train", ["region-tetrominoes"], {"regions": grid.layer(labels)})
    assert_solutions(data, ({"black": grid.layer(piece)} for piece in pieces))


def test_alike_tetrominoes_are_told_in_every_orientation():
    grid, labels = read(*["aaaabbbb"] * 4)
    left, right = ([(piece, shape(piece)) for piece in tetrominoes(grid, rooms(labels)[label])] for label in "ab")
    fine = sum(s != t or not any((r, 4) in a and (r, 5) in b for r in range(1, 5)) for a, s in left for b, t in right)
    data = grid.instance("ghost-train", ["region-tetrominoes", "unlike-neighbours"], {"regions": grid.layer(labels)})
    assert support.count(data) == fine


def star_battle(grid, labels, quota):
    for rows in product(*(combinations(grid.line("left", i), quota) for i in range(grid.rows))):
        stars = {cell for row in rows for cell in row}
        houses = [*map(set, grid.lines()), *rooms(labels).values()]
        if all(len(stars & house) == quota for house in houses) and not any(stars & {*grid.touching(c)} for c in stars):
            yield stars


@pytest.mark.parametrize(
    ("rows", "quota"),
    [
        (["a"], 1),
        (["a"], 0),
        (["ab"], 1),
        (["aabb", "aabb", "ccdd", "ccdd"], 1),
        (["aa...", "a.bb.", *["....."] * 3], 1),
    ],
)
def test_star_battle(rows, quota):
    grid, labels = read(*rows)
    data = grid.instance("star-battle", [], {"regions": grid.layer(labels)}, params={"stars": quota})
    assert_solutions(data, ({"stars": grid.layer(stars)} for stars in star_battle(grid, labels, quota)))


def test_lits_star_battle():
    grid, labels = read("aaabb", "aaabb", "..bbb", ".....", ".....")
    pairs = [(b, s) for b, s in product(lits(grid, labels), star_battle(grid, labels, 1)) if not b & s]
    assert pairs
    data = grid.instance("lits-star-battle", [], {"regions": grid.layer(labels)}, params={"stars": 1})
    assert_solutions(data, ({"black": grid.layer(black), "stars": grid.layer(stars)} for black, stars in pairs))


CROWDED_ROOMS = {
    "whole board": (["aaaaa"] * 5, 9),
    "corner": (["aaaaaab"] * 5 + ["bbbbbbb"], 11),
    "one edge": (["baaaaab"] * 5 + ["bbbbbbb"], 10),
    "middle": (["bbbbbbb", *["baaaaab"] * 5, "bbbbbbb"], 11),
    "ragged": (["bbaaaa", "baaaaa", "aaaaaa", "aaaaaa", "aaaabb", "aaabbb"], 10),
}


@pytest.mark.parametrize("name", CROWDED_ROOMS)
def test_a_heyawake_room_can_be_filled_to_the_brim(name):
    rows, most = CROWDED_ROOMS[name]

    def counts(number):
        numbers = [["."] * len(row) for row in rows]
        numbers[2][2] = str(number)
        clues = {"regions": [" ".join(row) for row in rows], "counts": [" ".join(row) for row in numbers]}
        data = {"genre": "heyawake", "rows": len(rows), "cols": len(rows[0]), "clues": clues}
        return support.count(data), support.count(data, plain=True)

    quick, plain = counts(most)
    assert quick == plain > 0
    assert counts(most + 1) == (0, 0)
