"""The shared rules that speak of letters, and of the numbers that symbols stand for."""

import operator
import re
from collections import Counter
from fractions import Fraction
from itertools import product

from oracle import STEPS, Grid
from readings import by_label, distinct, reading
from tilings import covers

_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": Fraction}
EQUATIONS = ["A + B = C", "AB - C = A", "A * B = C", "CA / B = A", "A + A + B = CB", "AB * A = CC"]


def _one_of(*layers):
    return lambda random, _: random.choice(layers)


WORDS = {"words": _one_of(["AB"], ["AB", "BA"], ["AA", "AB"], ["ABA"], ["AB", "AB"])}
EQUATION = {"equations": _one_of(*([text] for text in EQUATIONS))}


def _whole_runs(grid, letters):
    """The runs of two letters or more, across and down."""
    runs = [group for line in grid.lines() for group in grid.groups(letters.keys() & set(line))]
    return [sorted(run) for run in runs if len(run) > 1]


def _spelt(cells, letters):
    return "".join(letters.get(cell, " ") for cell in cells)


def _places(grid, word, letters):
    """Where a word can be read in any of the four directions."""
    found = ([cell, *grid.ray(cell, way)][: len(word)] for cell, way in product(letters, STEPS))
    return [cells for cells in found if _spelt(cells, letters) == word]


@reading("crossword", clues=WORDS)
def crossword(grid, words, letters):
    runs = _whole_runs(grid, letters)
    return Counter(_spelt(run, letters) for run in runs) == Counter(words) and set().union(*runs) == letters.keys()


@reading("word-hints", clues=WORDS)
def word_hints(grid, words, hints, letters):
    def once(cells):
        return len(hints.keys() & set(cells)) == 1

    alone = all(once(run) for run in _whole_runs(grid, letters) if _spelt(run, letters) in words)
    return hints.items() <= letters.items() and alone and all(any(map(once, _places(grid, w, letters))) for w in words)


@reading("word-tiling", clues=WORDS)
def word_tiling(grid, words, letters):
    def fits(tiling):
        return Counter(_spelt(cells, letters) for cells in tiling) == Counter(words)

    return any(map(fits, covers(set(grid.cells), [cells for word in words for cells in _places(grid, word, letters)])))


@reading(
    "region-words",
    clues=WORDS | {"regions": lambda _, grid: grid.layer(dict(zip(grid.cells, "abab", strict=False)))},
    hosts=[
        grid.instance("any-letters", clues={"room": grid.layer(grid.cells[:5])})
        for grid in (Grid(2, 3), Grid(3, 3, torus=True))
    ],
)
def region_words(regions, words, letters):
    spelt = Counter(_spelt(sorted(region), letters) for region in by_label(regions))
    return spelt == Counter(words) and letters.keys() <= regions.keys()


@reading("pair-dots")
def pair_dots(grid, dots, letters):
    equal = {(a, b) for a, b in grid.edges if a in letters and letters[a] == letters.get(b)}
    return equal == {tuple(grid.around(dot)) for dot in dots}


@reading("lettered-cells")
def lettered_cells(member, letters):
    return member == letters.keys()


@reading("distinct-values")
def distinct_values(values):
    return distinct(values.values())


SUMS = {"sums": lambda random, grid: {"AB": random.randint(2, 5)}}


@reading("letter-values", clues=SUMS)
def letter_values(sums, values):
    letters = set("".join(sums))
    return values.keys() == letters and all(1 <= n <= len(letters) for n in values.values())


@reading(
    "word-sums",
    clues=SUMS,
    hosts=[{"genre": "any-values", "clues": {"sums": {"ABB": 13}}, "params": {"pool": [0, 1, 6, 11, 13]}}],
)
def word_sums(sums, values):
    return all(set(word) <= values.keys() and sum(map(values.get, word)) == total for word, total in sums.items())


def _numbers(equation):
    return re.findall(r"[^-+*/= ]+", equation)


@reading("symbol-digits", clues=EQUATION)
def symbol_digits(equations, values):
    symbols = {symbol for equation in equations for number in _numbers(equation) for symbol in number}
    return values.keys() == symbols and all(0 <= n <= 9 for n in values.values())


@reading("no-leading-zero", clues=EQUATION)
def no_leading_zero(equations, values):
    return all(len(number) == 1 or values.get(number[0]) != 0 for text in equations for number in _numbers(text))


@reading("true-equations", clues=EQUATION)
def true_equations(equations, values):
    def holds(equation):
        numbers = [sum(values[s] * 10**place for place, s in enumerate(text[::-1])) for text in _numbers(equation)]
        total = numbers[0]
        for sign, number in zip(re.findall(r"[-+*/]", equation), numbers[1:-1], strict=True):
            if sign == "/" and (number == 0 or total % number):
                return False
            total = _OPERATIONS[sign](total, number)
        return total == numbers[-1]

    return set("".join(_numbers(" ".join(equations)))) <= values.keys() and all(map(holds, equations))
