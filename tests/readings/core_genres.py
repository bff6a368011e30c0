"""The genres that accept the torus and say something of their own, or have quick sections, tried there."""

from drawings import drawings, is_loop, loop_sets
from opinions.choices import random_regions
from opinions.hosts import TORUS
from oracle import Grid
from readings import core_digits as digit_rules
from readings import core_lines as line_rules
from readings import core_pieces as piece_rules
from readings import core_shading as cell_rules
from readings import reading
from readings.loop_rules import no_second_visit

NINE = [TORUS]
HOLED = [Grid(3, 3, frozenset({(2, 2)}), torus=True)]
LOOPS = {"lines": loop_sets}
ROOMS = {"regions": lambda random, grid: grid.layer(random_regions(random, grid, 5))}


def _is_wall(grid, black):
    return cell_rules.connected(grid, black) and cell_rules.no_2x2(grid, black)


@reading("yin-yang", boards=[Grid(3, 4, torus=True)])
def yin_yang(grid, black):
    return _is_wall(grid, black) and _is_wall(grid, grid.rest(black))


@reading("nurikabe", boards=NINE)
def nurikabe(grid, numbers, black):
    return _is_wall(grid, black) and cell_rules.islands(grid, grid.rest(black), numbers)


@reading("hitori", boards=NINE, clues={"numbers": [1]})
def hitori(grid, numbers, black):
    white = grid.rest(black)
    apart = cell_rules.no_adjacent(grid, black) and cell_rules.connected(grid, white)
    return apart and cell_rules.no_repeats(grid, white, numbers)


@reading("minesweeper", boards=NINE, params={"mines": [2, 3]})
def minesweeper(grid, numbers, black, mines):
    return cell_rules.mine_clues(grid, black, numbers) and len(black) == mines


@reading("hexamine", boards=NINE, params={"mines": [1, 2]})
def hexamine(grid, numbers, black, mines):
    return minesweeper(grid, numbers, black, 2 * mines) and cell_rules.in_pairs(grid, black)


@reading("lighthouses", boards=NINE)
def lighthouses(grid, numbers, ships):
    counted = cell_rules.cross_counts(ships, numbers) and cell_rules.in_line_with_number(ships, numbers)
    return counted and cell_rules.no_touch(grid, ships) and cell_rules.empty_numbers(ships, numbers)


@reading("antimatter", boards=NINE, params={"fill": [False, True]})
def antimatter(grid, numbers, circles, fill):
    black, white = ({cell for cell in circles if circles[cell] == colour} for colour in "bw")
    placed = circles.keys().isdisjoint(numbers) and not (fill and grid.rest([*circles, *numbers]))
    loose = cell_rules.no_2x2(grid, black) and cell_rules.no_2x2(grid, white)
    return placed and loose and cell_rules.differences(grid, black, white, numbers)


def _heights(grid, numbers, digits, alone, change):
    summed = digit_rules.touching_sums(grid, numbers, digits) and digits.keys().isdisjoint(numbers)
    return summed and digit_rules.neighbour_heights(grid, digits, alone, change)


@reading("candles", boards=NINE, answers={"digits": [None, 1, 2, 3, 4]}, clues={"numbers": [4, 6, 8, "?"]})
def candles(grid, numbers, digits):
    return _heights(grid, numbers, digits, 4, -1)


@reading("trees", boards=NINE, answers={"digits": [None, 1, 2, 3, 4, 5]})
def trees(grid, numbers, digits):
    return _heights(grid, numbers, digits, 1, 1)


@reading("renban", boards=NINE, clues=ROOMS, answers={"digits": [1, 2, 3]})
def renban(grid, regions, digits):
    return digit_rules.latin(grid, digits) and digit_rules.consecutive_regions(regions, digits)


@reading("fillomino", boards=NINE, answers={"digits": range(1, 10)})
def fillomino(grid, digits):
    return digit_rules.part_sizes(grid, digits)


@reading("dominoes", boards=HOLED, clues=piece_rules.all_numbers([0, 1, 2, 3]), answers=piece_rules.SMALL_PARTS)
def dominoes(grid, numbers, parts):
    return piece_rules.domino_tiling(grid, parts) and piece_rules.distinct_dominoes(numbers, parts)


@reading("simple-loop", boards=NINE, answers=LOOPS)
def simple_loop(grid, lines):
    return is_loop(grid, lines) and set(lines) == set(grid.cells)


@reading("masyu", boards=[Grid(3, 4, torus=True)], answers=LOOPS)
def masyu(grid, circles, lines):
    white, black = ({cell for cell in circles if circles[cell] == colour} for colour in "wb")
    obeyed = line_rules.white_circles(grid, white, lines) and line_rules.black_circles(grid, black, lines)
    return circles.keys() <= set(lines) and obeyed and is_loop(grid, lines)


@reading("variable-tapasyu", boards=NINE, answers=LOOPS, clues={"tapa": ["?", "?,?"]})
def variable_tapasyu(grid, circles, tapa, lines):
    colours = {c: token if token != "?" else "b" if grid.turns(lines, c) else "w" for c, token in circles.items()}
    return masyu(grid, colours, lines) and cell_rules.tapa_clues(grid, set(lines), tapa)


@reading("country-road", boards=NINE, answers=LOOPS, params={"skipping": [False, True]})
def country_road(grid, regions, counts, skipping, lines):
    once = no_second_visit(regions, (), lines) if skipping else line_rules.regions_once(regions, lines)
    visiting = once and line_rules.border_visits(grid, regions, lines)
    return visiting and is_loop(grid, lines) and cell_rules.region_counts(set(lines), regions, counts)


def _two_pairs(random, grid):
    return grid.layer(dict(zip(random.sample(grid.cells, 4), "aabb", strict=True)))


def _paths(grid, ends):
    return drawings(grid, lambda cell: (1,) if cell in ends else (0, 2))


@reading("arukone", boards=NINE, clues={"ends": _two_pairs}, answers={"lines": _paths})
def arukone(ends, lines):
    return line_rules.open_lines(lines, set(ends)) and line_rules.matching_ends(lines, ends)
