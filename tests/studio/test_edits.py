"""Edits, verdicts and help for a solver, without a browser."""

import pytest

import support
from gridrules.base.budget import Budget, Limits
from gridrules.base.errors import InputError
from gridrules.board.board import Board
from gridrules.kinds.editing.editors import Edit, editor_for
from gridrules.kinds.editing.sketches import sketcher_for
from gridrules.language.library import Library
from gridrules.studio import catalogue, coaching, marks, scenes, verdicts
from gridrules.studio.folder import Folder
from gridrules.studio.work import Work
from kinds.combinations import COMBINATIONS


def changed(puzzle, *changes):
    work = Work(puzzle, Library())
    for change in changes:
        work = scenes.changed(work, change)
    return work


def edit(layer, act, *sites, text="", change="edit"):
    return {"change": change, "layer": layer, "act": act, "sites": [list(site) for site in sites], "text": text}


def mark(*arguments, **options):
    return edit(*arguments, **options, change="mark")


@pytest.mark.parametrize("combination", COMBINATIONS, ids=str)
def test_any_entry_can_be_entered_and_erased(combination):
    for role in ("clue", "answer"):
        kind, board = combination.kind(role), Board(3, 3)
        wanted = kind.read(combination.layer(...), board)
        ((slot, token),) = wanted.items()
        editor, sites = editor_for(kind, board), tuple(kind.sites(slot))
        assert {*sites} <= {*editor.targets()}
        edits = [Edit("draw", sites)] if sites[1:] else []
        edits.append(Edit("type", sites[:1], editor.text(token), 1))
        entries, sketcher, sketch = {}, sketcher_for(kind, board), {}
        for each in edits:
            entries = editor.applied(entries, each)
            sketch = sketcher.applied(sketch, each) if kind.answer else sketch
        assert kind.write(entries, board) == kind.write(wanted, board)
        assert editor.applied(entries, Edit("erase", sites[:1], item=1)) == {}
        assert not kind.answer or kind.write(sketcher.entries(sketch), board) == kind.write(wanted, board)


def test_a_region_that_is_cut_in_two_becomes_two():
    work = changed({"genre": "star-battle", "rows": 3, "cols": 3}, edit("regions", "draw", (2, 1), (2, 2), (2, 3)))
    rows = [set(row.split()) for row in work.puzzle["clues"]["regions"]]
    assert (list(map(len, rows)), len(set.union(*rows))) == ([1, 1, 1], 3)


def test_a_number_that_needs_a_block_brings_it():
    work = changed({"genre": "akari", "rows": 1, "cols": 2}, edit("numbers", "type", (1, 1), text="1"))
    assert work.puzzle["clues"] == {"blocks": ["# ."], "numbers": ["1 ."]}
    with pytest.raises(InputError, match="no place at row 1, column 1"):
        scenes.changed(work, mark("lamps", "press", (1, 1)))


def test_any_cell_of_a_region_stands_for_its_number():
    puzzle = {"genre": "heyawake", "rows": 1, "cols": 3, "clues": {"regions": ["a a b"], "counts": [". 1 ."]}}
    assert changed(puzzle, edit("counts", "type", (1, 1), text="0")).puzzle["clues"]["counts"] == [". 0 ."]
    assert "counts" not in changed(puzzle, edit("counts", "erase", (1, 1))).puzzle["clues"]


def test_the_seam_of_a_torus_is_drawn_from_either_side():
    work = changed({"genre": "masyu", "rows": 3, "cols": 3, "board": "torus"})
    (tool,) = scenes.scene(work, True, Limits())["board"]["tools"]
    assert [target["point"] for target in tool["targets"] if target["at"] == [1, 3.5]] == [[3, 0.5], [0, 0.5]]


def test_outside_clues_stay_outside_when_the_board_changes():
    puzzle = {"genre": "skyscrapers", "rows": 3, "cols": 3, "clues": {"bottom": [1, None, 2]}}
    assert changed(puzzle, {"change": "resize", "rows": 4, "cols": 4}).puzzle["clues"] == {"bottom": [1, None, 2, None]}
    smaller = changed(puzzle, {"change": "resize", "rows": 2, "cols": 2})
    assert (smaller.puzzle["clues"], "Removed 1 entry" in smaller.notice) == ({"bottom": [1, None]}, True)


def test_clues_come_back_with_their_rule():
    puzzle = {"genre": "masyu", "rows": 2, "cols": 2, "clues": {"circles": ["b .", ". ."]}}
    away, back = ({"change": "rules", "head": {"genre": genre}} for genre in ("tapa", "masyu"))
    assert "circles" in changed(puzzle, away).notice
    assert changed(puzzle, away, back).puzzle == puzzle


def test_an_edit_drops_the_results_that_it_outdates():
    puzzle = {"genre": "minesweeper", "rows": 1, "cols": 2, "meta": {"author": "me"}}
    work = changed(puzzle | {"expect": {"count": 4}}, edit("numbers", "type", (1, 1), text="1"))
    assert work.puzzle == puzzle | {"clues": {"numbers": ["1 ."]}}


@pytest.mark.parametrize(
    ("puzzle", "open_points"),
    [
        ({"genre": "minesweeper", "rows": 1, "cols": 3, "clues": {"numbers": ["1 . ."]}}, {(2.5, 0.5)}),
        (
            {"genre": "sudoku", "rows": 4, "cols": 4, "given": {"digits": ["..34", "3412", "..43", "4321"]}},
            {(0.5, 0.5), (1.5, 0.5), (0.5, 2.5), (1.5, 2.5)},
        ),
        (
            {"genre": "shikaku", "rows": 2, "cols": 2, "clues": {"numbers": ["2 .", ". 2"]}},
            {(1, 0.5), (0.5, 1), (1.5, 1), (1, 1.5)},
        ),
    ],
)
def test_open_places_are_those_where_solutions_differ(puzzle, open_points):
    instance = support.instance(puzzle)
    fields = verdicts.forced(Budget(), instance, verdicts.verdict(Budget(), instance)[1])
    assert {spot["points"][0] for spot in fields["spots"] if spot["role"] == "open"} == open_points


def test_parts_are_solved_by_walls_or_by_ties():
    puzzle = {"genre": "shikaku", "rows": 2, "cols": 2, "clues": {"numbers": ["2 2", ". ."]}}
    walls = [mark("parts", "press", (row, 1.5)) for row in (1, 2)]
    ties = [mark("parts", "draw", (1, col), (2, col)) for col in (1, 2)]
    for first, second in (walls, ties):
        works = changed(puzzle, first), changed(puzzle, first, second)
        assert [coaching.solved(Budget(), work.instance, work.marks)["solved"] for work in works] == [False, True]


def test_a_mistake_names_the_rule_that_forbids_it():
    square = mark("black", "draw", (1, 1), (1, 2), (2, 1), (2, 2))
    work = changed({"genre": "tapa", "rows": 3, "cols": 3}, mark("black", "press", (3, 3)), square)
    mistake = coaching.mistake(Budget(), work.instance, work.marks)["mistake"]
    assert ([rule["name"] for rule in mistake["rules"]], len(mistake["spots"])) == (["no-2x2"], 4)


@pytest.mark.long
@pytest.mark.parametrize("genre", [path.parent.name for path in sorted(support.ROOT.glob("instances/*/small.json"))])
def test_every_genre_can_be_set_and_solved(genre, tmp_path):
    folder = Folder(tmp_path)
    blank, small = (Work(catalogue.of_genre(genre, sample, folder), Library()) for sample in ("blank", "small"))
    assert scenes.scene(blank, False, Limits())["board"]["tools"]
    problem = small.problem()
    solution = small.puzzle.get("solution") or support.solve(small.puzzle)["solutions"][0]
    atoms = {
        name: dict.fromkeys(kind.facts(kind.read(solution[name], problem.board), problem.board), True)
        for name, kind in problem.answers.items()
    }
    assert coaching.solved(Budget(), small.instance, marks.written(atoms)) == {"solved": True}
