"""Roller Coaster against plain Python, which tries each assignment of types in turn."""

from itertools import permutations

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fillings as plain
import support
from gridrules import InputError
from oracle import STEPS, Grid, assert_solutions, tokens

SMALL = {"snake-max": 3, "easy-max": 2, "easy-position": 2, "region-max": 4}
WITH_REGIONS = {"hakyuu": plain.hakyuu, "capsules": plain.capsules, "nanro": plain.nanro, "renban": plain.renban}
# For each type, its fillings without clues, and the clue that a line gives.
WITH_CLUES = {
    "double-block": (lambda grid: plain.latin_with_gaps(grid, 2), plain.between_gaps),
    "skyscrapers": (plain.latin_with_gaps, plain.visible),
    "numbered-snake": (lambda grid: plain.snakes(grid, SMALL["snake-max"]), plain.digit_count),
    "easy-as-123": (lambda grid: plain.latin(grid, range(1, 3)), plain.nth_digit(SMALL["easy-position"])),
}
BACK = {"top": STEPS["n"], "bottom": STEPS["s"], "left": STEPS["w"], "right": STEPS["e"]}
SHEET = Grid(5, 6)
# Top, left, rows and columns of two grids that share a corner, share a side, are neighbours, or lie one in the other.
LAYOUTS = [
    [(1, 1, 3, 3), (3, 3, 2, 2)],
    [(2, 2, 2, 2), (2, 3, 2, 3)],
    [(2, 1, 2, 2), (2, 3, 3, 3)],
    [(2, 2, 3, 3), (2, 2, 2, 2)],
]


def moved(cell, offset):
    return cell[0] + offset[0], cell[1] + offset[1]


def placed(box):
    """The sheet's cell for each cell of the grid."""
    return {cell: moved(cell, (box[0] - 1, box[1] - 1)) for cell in Grid(*box[2:]).cells}


def grids_at(boxes, cell):
    return {index for index, box in enumerate(boxes) if cell in placed(box).values()}


def grid_fillings(box, name, region_of):
    grid, cells = Grid(*box[2:]), placed(box)
    if name in WITH_CLUES:
        fillings = WITH_CLUES[name][0](grid)
    elif all(len(region_of[cell]) <= SMALL["region-max"] for cell in cells.values()):
        fillings = WITH_REGIONS[name](grid, {cell: min(region_of[cells[cell]]) for cell in cells})
    else:
        fillings = []
    return [{cells[cell]: filling.get(cell) for cell in cells} for filling in fillings]


def clues_hold(box, name, digits, numbers):
    for (side, _), line in plain.sightlines(Grid(*box[2:])).items() if name in WITH_CLUES else ():
        cells = [placed(box)[cell] for cell in line]
        clue = (digits | numbers).get(moved(cells[0], BACK[side]))
        if clue is not None and not plain.agrees(clue, WITH_CLUES[name][1](plain.read(digits, cells))):
            return False
    return True


def solutions(boxes, types, labels, numbers):
    level = [(a, b) for a, b in SHEET.graph().edges if grids_at(boxes, a) == grids_at(boxes, b)]
    borders = [(a, b) for a, b in level if labels.get(a) != labels.get(b)]
    joined = nx.empty_graph(SHEET.cells)
    joined.add_edges_from(set(level) - set(borders))
    region_of = {cell: region for region in nx.connected_components(joined) for cell in region}
    for order in permutations(types):
        if not all(any(order[index] in WITH_REGIONS for index in grids_at(boxes, a)) for a, _ in borders):
            continue
        sheets = [{}]
        for box, name in zip(boxes, order, strict=True):
            options = grid_fillings(box, name, region_of)
            sheets = [sheet | more for sheet in sheets for more in options if sheet | more == more | sheet]
        for sheet in sheets:
            digits = {cell: digit for cell, digit in sheet.items() if digit is not None}
            if all(clues_hold(box, name, digits, numbers) for box, name in zip(boxes, order, strict=True)):
                yield {"digits": SHEET.layer(digits), "types": list(order)}


def instance(boxes, types, labels=None, numbers=None, sheet=SHEET, params=SMALL):
    clues = {
        "grids": [{"at": [top, left], "rows": rows, "cols": cols} for top, left, rows, cols in boxes],
        "regions": sheet.layer(labels or {}),
        "numbers": sheet.layer(numbers or {}),
    }
    return sheet.instance("roller-coaster", clues=clues, params=params | {"types": list(types)})


@pytest.mark.parametrize("name", [*WITH_REGIONS, *WITH_CLUES])
@settings(max_examples=3)
@given(data=st.data())
def test_two_grids(data, name):
    """The sheet is cut from a random one of those layouts and partners that have a solution."""
    options = [(boxes, other) for boxes in LAYOUTS for other in [*WITH_CLUES, *WITH_REGIONS] if other != name]
    for boxes, other in data.draw(st.permutations(options)):
        types = [name, other]
        regional = [box for box, kind in zip(boxes, types, strict=True) if kind in WITH_REGIONS]
        labels = {cell: "a" for box in regional for cell in placed(box).values() if cell[0] == box[0] + 1}
        if next(solutions(boxes, types, labels, {}), None):
            break
    inside = {cell for cell in SHEET.cells if grids_at(boxes, cell)}
    beside = Grid(5, 6, frozenset(c for c in SHEET.cells if c in inside or not inside & set(SHEET.neighbours(c))))
    numbers = data.draw(tokens(beside, [2, 1, 0, "?"], max_size=2))
    assert_solutions(instance(boxes, types, labels, numbers), solutions(boxes, types, labels, numbers))


def test_a_type_is_part_of_the_solution():
    assert support.solutions(instance([(1, 1, 1, 1), (3, 3, 1, 1)], ["hakyuu", "nanro"])) == {
        support.key({"digits": SHEET.layer({(1, 1): 1, (3, 3): 1}), "types": list(types)})
        for types in permutations(["hakyuu", "nanro"])
    }


def test_given_types_and_common_elements():
    data = instance([(1, 1, 1, 1), (3, 3, 1, 1), (4, 5, 2, 2)], ["hakyuu", "nanro", "double-block"])
    digits = SHEET.layer({(1, 1): 1, (3, 3): 1})
    result = support.common(data)
    assert (result["common"], result["elements"]) == ({"digits": digits, "types": [None, None, "double-block"]}, 3)
    expected = [{"digits": digits, "types": ["nanro", "hakyuu", "double-block"]}]
    assert_solutions(data | {"given": {"types": [None, "hakyuu", None]}}, expected)
    assert_solutions(data | {"given": {"types": ["double-block", None, None]}}, [])


def test_a_region_border_needs_a_type_with_regions():
    boxes, labels = [(1, 1, 2, 2)], {(1, 1): "a"}
    assert [support.count(instance(boxes, [name], labels)) for name in ("skyscrapers", "nanro")] == [0, 3]


def test_a_region_border_in_an_overlap_needs_one_type_with_regions():
    boxes, labels = [(1, 1, 2, 2)] * 2, {(1, 1): "a"}
    cases = [("easy-as-123", {}), ("easy-as-123", labels), ("renban", {(1, 1): "a", (1, 2): "a"})]
    assert [support.count(instance(boxes, ["skyscrapers", name], drawn)) for name, drawn in cases] == [4, 0, 4]


def test_a_label_in_two_places_makes_two_regions():
    labels = {(1, 1): "a", (1, 3): "a"}
    assert support.count(instance([(1, 1, 1, 3)], ["capsules"], labels)) == 0


@pytest.mark.parametrize(("most", "count"), [(3, 0), (4, 24)])
def test_regions_have_a_largest_size(most, count):
    assert support.count(instance([(1, 1, 2, 2)], ["capsules"], params={"region-max": most})) == count


def test_digits_end_at_nine():
    data = instance([(1, 1, 1, 10)], ["numbered-snake"], sheet=Grid(1, 10), params={"snake-max": 10})
    assert support.count(data) == support.count(Grid(1, 10).instance("numbered-snake", params={"max": 10})) - 2


TWO = [(1, 1, 2, 2), (2, 2, 2, 2)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (instance([*TWO, (2, 2, 1, 1)], ["nanro", "renban", "hakyuu"]), "row 2, column 2 lies in more than two grids"),
        (instance(TWO, ["nanro"]), r"2 grid\(s\) for 1 type"),
        (instance(TWO, ["nanro", "renban", "hakyuu"]), r"2 grid\(s\) for 3 type"),
        (instance(TWO, ["nanro", "nanro"]), "entries 1 and 2 of the parameter `types` are the same"),
        (instance(TWO, ["nanro", "renban"], numbers={(1, 2): 1}), "row 1, column 2 lies in a grid"),
        (instance(TWO, ["nanro", "renban"], numbers={(4, 4): 1}), "row 4, column 4 is beside no grid"),
        (instance(TWO, ["nanro", "renban"], labels={(5, 6): "a"}), "lie in no grid, but differ in label"),
    ],
)
def test_an_impossible_layout_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        support.count(data)
