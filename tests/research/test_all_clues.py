"""`compare --all-clues` against a listing of every placement of clues, and its programs under stock clingo."""

from itertools import islice, product

import clingo
import pytest

import gridrules
import support
from gridrules.analysis.compare import comparing
from gridrules.analysis.compare.claims import claim_programs
from gridrules.analysis.compare.clue_space import ClueSpace
from gridrules.analysis.compare.ground import pinned
from gridrules.base.budget import Budget
from gridrules.engine.facts import atom_text
from gridrules.model.validation import validate
from properties.samples import PUZZLES

RELATIONS = {
    (True, True): "equivalent",
    (True, False): "stricter",
    (False, True): "looser",
    (False, False): "incomparable",
}
NO_WHITE_SQUARE = {"rule": "no-2x2", "layer": "-black"}


def board(genre, rows, cols, *rules):
    return {"genre": genre, "rows": rows, "cols": cols, "rules": list(rules)}


def grids(rows, cols, tokens):
    for cells in product(tokens, repeat=rows * cols):
        yield [" ".join(cells[row * cols : (row + 1) * cols]) for row in range(rows)]


def solutions(data, layer, grid):
    """Nothing where the rules refuse the clues, as they do a region in two pieces."""
    try:
        return support.solutions(data | {"clues": {layer: grid}}, plain=True)
    except gridrules.InputError:
        return None


def compared(a, b, **options):
    return comparing.compare(Budget(), support.instance(a), support.instance(b), all_clues=True, **options)


def clue_count(grid):
    return sum(token != "." for row in grid for token in row.split())


@pytest.mark.parametrize(
    ("a", "b", "layer", "tokens"),
    [
        (board("masyu", 2, 2), board("masyu", 2, 2, {"rule": "avoids", "layer": "circles"}), "circles", ".wb"),
        (board("kurodoko", 1, 3), board("nurikabe", 1, 3), "numbers", ".12?"),
        (board("nurikabe", 1, 3), board("nurikabe", 1, 3, NO_WHITE_SQUARE), "numbers", ".12?"),
        (board("minesweeper", 1, 3), board("minesweeper", 1, 3), "numbers", ".012"),
        (board("norinori", 2, 2), board("norinori", 2, 2, "black-connected"), "regions", "abc"),
        (board("shikaku", 1, 3), board("shikaku", 1, 3), "numbers", ".12?"),
    ],
)
def test_relation_and_witnesses_agree_with_a_listing(a, b, layer, tokens):
    lacking = {"only_a": [], "only_b": []}
    for grid in grids(a["rows"], a["cols"], tokens):
        first, second = solutions(a, layer, grid), solutions(b, layer, grid)
        if first is not None and second is not None:
            lacking["only_a"] += [grid] if first - second else []
            lacking["only_b"] += [grid] if second - first else []
    result = compared(a, b, most=2)
    assert result["relation"] == RELATIONS[not lacking["only_a"], not lacking["only_b"]]
    for name, own, other in (("only_a", a, b), ("only_b", b, a)):
        if lacking[name]:
            clues = {"clues": result[f"{name}_clues"]}
            assert support.key(result[name]) in support.solutions(own | clues) - support.solutions(other | clues)
            assert clue_count(result[f"{name}_clues"].get(layer, [])) == min(map(clue_count, lacking[name]))


@pytest.mark.parametrize(
    ("genre", "needed"), [("masyu", {"white-circles", "black-circles"}), ("nurikabe", {"connected"})]
)
def test_rules_that_only_clues_show_to_be_needed(genre, needed):
    data = board(genre, 3, 3)
    verdicts = comparing.implied(Budget(), support.instance(data), all_clues=True)["rules"]
    for verdict in (each for each in verdicts if each.rule in needed):
        assert verdict.implied is False
        assert set(support.broken(data | {"clues": verdict.witness_clues}, verdict.witness)) == {verdict.rule}
    assert needed <= {verdict.rule for verdict in verdicts}


def test_tapa_is_stricter_than_twilight_tapa_and_the_range_is_stated():
    a, b = (gridrules.Puzzle(board(genre, 3, 3)) for genre in ("tapa", "twilight-tapa"))
    result = gridrules.compare(a, b, all_clues=True).to_json()
    assert (result["relation"], result["only_a"]) == ("stricter", None)
    assert clue_count(result["only_b_clues"]["tapa"]) == 1
    assert result["clue_ranges"] == {"tapa": "up to 4 numbers of 0..8, ?"}


def test_a_witness_is_on_the_smallest_board():
    result = compared(board("nurikabe", 1, 1), board("nurikabe", 1, 1, NO_WHITE_SQUARE), up_to=2)
    assert (result["relation"], result["only_a_size"]) == ("looser", (2, 2))


# One for each shape of clue. All clues of some genres, such as Bosanowa, take minutes to ground.
OPENED = {"akari", "creek", "heyawake", "kropki", "masyu", "nonogram", "nurikabe", "shikaku", "skyscrapers"}
OPENED |= {"arukone", "hashi", "slitherlink", "spiral-galaxies", "sudoku", "tapa", "yajilin"}


@pytest.mark.long
@pytest.mark.parametrize("name", [name for name, data in PUZZLES.items() if data["genre"] in OPENED])
def test_chosen_clues_mean_what_facts_do(name):
    """With its own clues pinned, the grounding of all clues has a puzzle's solutions."""
    data = {key: value for key, value in PUZZLES[name].items() if key != "given"}
    problem = validate(support.instance(data))
    space = ClueSpace([problem], Budget())
    ground, pins = space.ground(problem), []
    for layer, found in space.layers.items():
        facts = problem.kind(layer).facts(problem.clues.get(layer, {}), problem.board)
        own = frozenset(atom_text(found.predicate, args) for args in facts)
        assert own <= ground.layers[layer].keys(), "the puzzle's own clues are not among those tried"
        pins += pinned(ground.layers[layer], own)
    assert sum(1 for _ in islice(ground.models(pins), 500)) == min(support.count(data), 500)


def satisfiable(text):
    control = clingo.Control(["--warn=none"])
    control.add(text)
    control.ground()
    return control.solve().satisfiable


def test_stock_clingo_confirms_each_direction():
    instances = [support.instance(board(genre, 3, 3)) for genre in ("tapa", "twilight-tapa")]
    programs = claim_programs(Budget(), instances, None, True, None)
    assert {name: satisfiable(text) for name, text in programs.items()} == {
        "a-implies-b-3x3": False,
        "b-implies-a-3x3": True,
    }


def test_stock_clingo_confirms_each_rule(tmp_path):
    data = board("nurikabe", 2, 3, {"rule": "forbidden-pattern", "pattern": ["# # #", "# # #"]})
    done = support.cli("compare", "-", "--redundant", "--all-clues", "--json", "--export", tmp_path, stdin=data)
    verdicts = support.json_lines(done.stdout)[0]["rules"]
    refuted = [satisfiable(path.read_text()) for path in sorted(tmp_path.iterdir())]
    assert [not each for each in refuted] == [verdict["implied"] for verdict in verdicts]
    assert set(refuted) == {True, False}
