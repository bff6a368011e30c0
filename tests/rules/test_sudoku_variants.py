"""Sudoku's boxes at every size, and its constraints in the generator and in other genres."""

from collections import Counter

import pytest

import gridrules
import support
from gridrules import InputError
from gridrules.base.budget import Budget
from gridrules.engine import search
from gridrules.model.validation import validate
from oracle import Grid

HEIGHTS = {4: 2, 5: 1, 6: 2, 7: 1, 8: 2, 9: 3, 10: 2, 11: 1, 12: 3, 13: 1, 14: 2, 15: 3, 16: 4}
# The layers that the generator fills for each rule.
PLACED = {
    "killer-cages": "cages",
    "extra-regions": "extra-regions",
    "clones": "clones",
    "quadruples": "quadruples",
    "region-sum-lines": "region-sums",
    "box-indexers": "box-indexers",
    "row-indexers": "row-indexers",
    "column-indexers": "column-indexers",
    "odd-even": "odd even",
    "candidates": "candidates",
    "extremes": "maxima minima",
    "kropki-dots": "dots",
    "xv-sums": "xv",
    "inequality-signs": "signs",
    "thermometers": "thermometers",
    "slow-thermometers": "slow-thermometers",
    "between-lines": "between-lines",
    "lockout-lines": "lockouts",
    "whispers": "whispers",
    "palindromes": "palindromes",
    "renban-lines": "renbans",
    "nabner-lines": "nabners",
    "entropic-lines": "entropics",
    "modular-lines": "modulars",
    "sum-arrows": "arrows",
    "double-arrows": "double-arrows",
    "zipper-lines": "zippers",
    "little-killers": "little-killers",
    "sandwich-sums": "top-sandwiches left-sandwiches",
    "x-sums": "top-x-sums bottom-x-sums left-x-sums right-x-sums",
}


def generated(**template):
    return next(iter(gridrules.generate(gridrules.Puzzle(template), seed=1))).to_json()


@pytest.mark.parametrize("size", [pytest.param(n, marks=[pytest.mark.long] if n > 8 else []) for n in HEIGHTS])
def test_the_usual_boxes(size):
    """Each row is the one above, shifted by the width of a box; a shift by one repeats digits in a box."""
    grid, high = Grid(size, size), HEIGHTS[size]
    wide = size // high

    def shifted(step):
        return {(row, col): ((row - 1) * step + (row - 1) * step // size + col) % size + 1 for row, col in grid.cells}

    assert support.broken(grid.instance("sudoku"), {"digits": grid.layer(shifted(wide))}) == {}
    if high > 1:
        broken = support.broken(grid.instance("sudoku"), {"digits": grid.layer(shifted(1))})
        assert list(broken) == ["sudoku-regions"]


@pytest.mark.long
@pytest.mark.parametrize("rule", PLACED)
def test_the_generator_places_the_clues(rule):
    assert generated(genre="sudoku", rows=6, cols=6, rules=[rule])["clues"].keys() & set(PLACED[rule].split())


def test_a_killer_has_sums_in_cages_that_cover_it_and_keeps_its_own():
    own = {"cells": [[1, 1], [1, 2], [2, 1]], "value": 6}
    data = generated(genre="killer-sudoku", rows=4, cols=4, clues={"cages": [own]})
    cages = data["clues"]["cages"]
    assert own in cages
    assert "given" not in data
    assert all(isinstance(cage.get("value"), int) for cage in cages)
    assert Counter(tuple(cell) for cage in cages for cell in cage["cells"]) == Counter(Grid(4, 4).cells)


def test_most_cells_of_a_killer_are_not_in_pairs():
    cages = generated(genre="killer-sudoku", rows=6, cols=6)["clues"]["cages"]
    assert sum(len(cage["cells"]) == 2 for cage in cages) <= 9


@pytest.mark.parametrize(
    ("genre", "rule", "clues"),
    [
        ("skyscrapers", "thermometers", {"thermometers": [{"cells": [[1, 1], [2, 2], [2, 3]]}]}),
        ("hakyuu", "killer-cages", {"cages": [{"cells": [[1, 1], [1, 2]], "value": 3}]}),
        ("sudoku", "quadruples", {"quadruples": [{"at": [2.5, 2.5], "value": "1,1"}]}),
        ("sudoku", "candidates", {"candidates": [{"at": [1, 1], "value": "1,2,3"}]}),
    ],
)
def test_the_generator_keeps_the_clues_of_a_template(genre, rule, clues):
    template = {"genre": genre, "rows": 4, "cols": 4, "rules": [rule], "clues": clues}
    (layer, own), *_ = gridrules.Puzzle(template).to_json()["clues"].items()
    found = generated(**template)["clues"][layer]
    if isinstance(own[0], dict):
        assert own[0] in found
    else:
        pairs = zip(" ".join(own).split(), " ".join(found).split(), strict=True)
        assert all(before in (".", after) for before, after in pairs)


def test_a_cage_on_a_fillomino_with_digits_past_nine():
    """The sum 12 is a 1 beside an 11. Elsewhere in the row, the 1 would cut the 11 in two."""
    cages = [{"cells": [[1, 1], [1, 2]], "value": 12}, {"cells": [[1, 12]], "value": 11}]
    assert support.count(Grid(1, 12).instance("fillomino", ["killer-cages"], {"cages": cages})) == 1


@pytest.mark.parametrize(
    ("rule", "clues", "message"),
    [
        ("clones", {"clones": [{"cells": [[1, 1]], "value": "A"}]}, "clone at row 1, column 1 has no partner"),
        ("sum-arrows", {"pills": [{"cells": [[1, 1], [1, 2]]}]}, "no arrow starts in the pill"),
        ("sum-arrows", {"arrows": [{"cells": [[1, 1]]}]}, "has no shaft"),
        ("little-killers", {"little-killers": [{"at": [0, 1], "value": "3,s"}]}, "points along no diagonal"),
        ("little-killers", {"little-killers": [{"at": [0, 1], "value": "3,sw"}]}, "points along no diagonal"),
    ],
)
def test_nonsense_is_refused(rule, clues, message):
    with pytest.raises(InputError, match=message):
        support.count(Grid(4, 4).instance("sudoku", [rule], clues))


@pytest.mark.parametrize("base", ["sudoku", "latin"])
@pytest.mark.parametrize("totals", [(6, 6), (7, 7), (14, 14), (13, 13), (4, 10), (16, 8)])
def test_little_killers_at_the_extremes_keep_their_solutions(base, totals):
    killers = [{"at": [0, 0], "value": f"{totals[0]},se"}, {"at": [0, 5], "value": f"{totals[1]},sw"}]
    data = {"rules": [base, "little-killers"], "rows": 4, "cols": 4, "clues": {"little-killers": killers}}
    assert support.solutions(data) == support.solutions(data, plain=True)


@pytest.mark.parametrize(("total", "solutions"), [(52, 2), (53, 0)])
def test_little_killers_can_be_too_great_together(total, solutions):
    starts = {"se": [(0, 0), (1, 0), (0, 1)], "sw": [(0, 10), (0, 9), (1, 10)]}
    killers = [{"at": list(at), "value": f"{total},{way}"} for way, places in starts.items() for at in places]
    data = {"genre": "sudoku", "rules": ["little-killers"], "rows": 9, "cols": 9, "clues": {"little-killers": killers}}
    assert len(search.find(validate(support.instance(data)), Budget(), conflicts=20_000)) == solutions
