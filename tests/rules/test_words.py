"""Crosswords, and words that tile the board or fill its regions."""

from functools import cache
from itertools import groupby, permutations, product

import pytest
from hypothesis import given

import oracle
import support
from gridrules.base.errors import InputError
from oracle import Grid
from tilings import RANDOMS, assert_letters, covers, pick, points

ALPHABET = "ÄŐ"


def fillings(cells, alphabet=ALPHABET):
    return [dict(zip(cells, letters, strict=True)) for letters in product(alphabet, repeat=len(cells))]


def runs(grid, cells):
    whole = Grid(grid.rows, grid.cols)
    found = [list(run) for line in whole.lines() for filled, run in groupby(line, cells.__contains__) if filled]
    return [run for run in found if len(run) > 1]


def read(cells, letters):
    return "".join(letters[cell] for cell in cells)


def words_in(grid, letters):
    return sorted(read(run, letters) for run in runs(grid, letters))


@cache
def crosswords(grid):
    patterns = [cells for cells in grid.subsets() if all(len(group) > 1 for group in grid.groups(cells))]
    return [letters for cells in patterns for letters in fillings(sorted(cells))]


@given(oracle.grids(max_cells=6), RANDOMS)
def test_crossword(grid, random):
    words = words_in(grid, random.choice(crosswords(grid)))
    expected = [letters for letters in crosswords(grid) if words_in(grid, letters) == words]
    assert_letters(grid, grid.instance("crossword", clues={"words": words[::-1]}), expected)


@given(oracle.grids(max_cells=6), RANDOMS)
def test_crossword_reconstruction(grid, random):
    def one_each(letters, cells):
        return all(len(set(run) & set(cells)) == 1 for run in runs(grid, letters))

    planted = random.choice(crosswords(grid))
    cells = pick(random, (cells for cells in grid.subsets() if cells <= set(planted) and one_each(planted, cells)), [])
    hints, words = {cell: planted[cell] for cell in cells}, words_in(grid, planted)
    expected = [
        letters
        for letters in crosswords(grid)
        if words_in(grid, letters) == words
        and hints.items() <= letters.items()
        and one_each(letters, hints)
        and len(grid.groups(letters)) <= 1
    ]
    data = grid.instance("crossword-reconstruction", clues={"words": words, "hints": grid.layer(hints)})
    assert_letters(grid, data, expected)


@pytest.mark.parametrize(("hints", "count"), [("A . .", 1), (". . .", 0), ("A B .", 0), ("A . A", 0)])
def test_each_word_has_one_hint_and_each_hint_a_word(hints, count):
    data = Grid(1, 3).instance("crossword-reconstruction", clues={"words": ["ab"], "hints": [hints]})
    assert support.count(data) == count


@given(oracle.grids(max_cells=6, blocks=False), RANDOMS)
def test_nurikabe_scrabble_letters_the_black_cells_of_a_nurikabe(grid, random):
    planted = random.choice(crosswords(grid))
    islands = grid.groups(set(grid.cells) - set(planted))
    numbers = {"numbers": grid.layer({min(island): random.choice([len(island), "?"]) for island in islands})}
    shadings, words = support.solutions(grid.instance("nurikabe", clues=numbers)), words_in(grid, planted)
    expected = [
        {"black": grid.layer(set(letters)), "letters": grid.layer(letters)}
        for letters in crosswords(grid)
        if words_in(grid, letters) == words and support.key({"black": grid.layer(set(letters))}) in shadings
    ]
    oracle.assert_solutions(grid.instance("nurikabe-scrabble", clues=numbers | {"words": words}), expected)


@pytest.mark.parametrize(("black", "letters"), [(". # # #", ". A B ."), (". . # #", ". A B C")])
def test_letters_and_black_cells_coincide(black, letters):
    data = Grid(1, 4).instance("nurikabe-scrabble", clues={"numbers": ["? . . ."], "words": [letters.strip(". ")[::2]]})
    assert set(support.broken(data, {"black": [black], "letters": [letters]})) == {"lettered-cells"}


def test_word_of_one_letter_is_refused():
    with pytest.raises(InputError, match="word 2 has one letter"):
        support.solve(Grid(2, 2).instance("crossword-reconstruction", clues={"words": ["AB", "C"]}))


@given(oracle.grids(max_cells=6), RANDOMS)
def test_letter_pairs(grid, random):
    lines = Grid(grid.rows, grid.cols).lines()
    strips = {tuple(line[start:end]) for line in lines for end in range(len(line) + 1) for start in range(end)}
    tilings = list(covers(grid.cells, sorted(strips)))
    edges = {point: cells for point, cells in points(grid).items() if len(cells) == 2 and not cells & grid.blocks}

    def words(tiling, letters):
        return sorted(min(read(strip, letters), read(strip[::-1], letters)) for strip in tiling)

    def dots(letters):
        return [list(point) for point, cells in edges.items() if len(set(read(cells, letters))) == 1]

    planted = random.choice(fillings(grid.cells))
    clues = {"words": words(random.choice(tilings), planted), "dots": dots(planted)}
    tiled = [
        letters
        for letters in fillings(grid.cells)
        if any(words(tiling, letters) == clues["words"] for tiling in tilings)
    ]
    assert_letters(grid, grid.instance("word-tiling", clues={"words": clues["words"]}), tiled)
    assert_letters(grid, grid.instance("letter-pairs", clues=clues), [f for f in tiled if dots(f) == clues["dots"]])


def test_dot_beside_a_block_is_refused():
    with pytest.raises(InputError, match="touches a block"):
        support.solve(Grid(1, 2, frozenset({(1, 2)})).instance("letter-pairs", clues={"dots": [[1, 1.5]]}))


@given(oracle.grids(hexes=True), RANDOMS)
def test_word_placement(grid, random):
    labelled = {cell: random.choice("abcd") for cell in grid.cells if random.random() < 0.9}
    regions = [[cell for cell in labelled if labelled[cell] == label] for label in sorted(set(labelled.values()))]
    words = ["".join(random.choices("ABCDÄŐ", k=len(region) + (random.random() < 0.05))) for region in regions]
    placed = [
        dict(entry for region, word in zip(regions, order, strict=True) for entry in zip(region, word, strict=True))
        for order in permutations(words)
        if list(map(len, order)) == list(map(len, regions))
    ]
    apart = [f for f in placed if not any(f[cell] == f.get(near) for cell in f for near in grid.touching(cell))]
    clues = {"regions": grid.layer(labelled), "words": words}
    assert_letters(grid, grid.instance("region-words", clues=clues), placed)
    assert_letters(grid, grid.instance("word-placement", clues=clues), apart)


def test_word_listed_twice_is_placed_twice():
    data = Grid(1, 3).instance("word-placement", clues={"regions": ["1 2 3"], "words": ["ő", "Ä", "Ő"]})
    oracle.assert_solutions(data, [{"letters": ["Ő Ä Ő"]}])


def test_words_side_by_side_make_other_words():
    assert_letters(Grid(2, 2), Grid(2, 2).instance("crossword", clues={"words": ["AB", "CD"]}), [])


@pytest.mark.parametrize(("regions", "words"), [("1 2", ["A"]), ("1 1", ["AB", "CD"])])
def test_regions_and_words_pair_off(regions, words):
    assert_letters(Grid(1, 2), Grid(1, 2).instance("region-words", clues={"regions": [regions], "words": words}), [])
