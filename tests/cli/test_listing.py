"""Genres, schemas and exports, bundled and a user's own."""

import json
import re
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator

import gridrules
import support
from cli.harness import MULTIPLE, NONE, UNIQUE, run, save

ROOKS = "%! Place rooks.\n%@ genre Rooks\n%@ answer rooks: marks\n{ rooks(C) } :- cell(C).\n&per_line(rooks, count(1))."
THREE_ROOKS = {"genre": "rooks", "rows": 3, "cols": 3}
COASTER = {
    "genre": "roller-coaster",
    "rows": 2,
    "cols": 5,
    "params": {"types": ["skyscrapers", "renban"]},
    "clues": {"grids": [{"at": [1, 1], "rows": 2, "cols": 2}, {"at": [1, 4], "rows": 2, "cols": 2}]}
    | {"regions": [". . . a b", ". . . a b"]},
}


def test_a_genre_from_a_folder_is_listed_and_solved(tmp_path):
    rules = support.write_rules(tmp_path, rooks=ROOKS)
    assert "rooks" in run("genres", "--json", "--rules-path", rules).each("name")
    assert run("count", save(tmp_path, THREE_ROOKS), "--json", "--rules-path", rules).each("count") == [6]
    assert "unknown genre 'rooks'" in run("count", save(tmp_path, THREE_ROOKS)).err


def test_the_option_goes_before_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDRULES_PATH", str(support.write_rules(tmp_path, rooks=ROOKS)))
    puzzle = save(tmp_path, THREE_ROOKS)
    assert run("count", puzzle, "--json").each("count") == [6]
    (tmp_path / ".other").mkdir()
    other = support.write_rules(tmp_path / ".other", rooks=ROOKS.replace("count(1)", "count(3)"))
    assert run("count", puzzle, "--json", "--rules-path", other).each("count") == [1]


def test_a_broken_file_hides_no_other_genre(tmp_path):
    ran = run("genres", "--json", "--rules-path", support.write_rules(tmp_path, broken="%@ genre B\nnot clingo"))
    assert (ran.status, "masyu" in ran.each("name")) == (2, True)
    assert "broken.lp:2" in ran.err


@pytest.mark.long
def test_the_schema_accepts_every_bundled_instance():
    schema = json.loads(run("schema").out)
    validator = Draft202012Validator(schema)
    instances = list(gridrules.read("bundled:"))
    assert [(one.id, error.message) for one in instances for error in validator.iter_errors(one.data)] == []
    masyu = {"genre": "masyu", "rows": 2, "cols": 2}
    assert validator.is_valid(masyu)
    for wrong in ({"clues": {"numbers": []}}, {"rows": 0}, {"colz": 2}, {"clues": {"circles": 5}}):
        assert not validator.is_valid(masyu | wrong)
    Draft202012Validator.check_schema(schema)


def stock_count(path):
    done = subprocess.run(
        [sys.executable, "-m", "clingo", path, "0", "--project", "-q"], capture_output=True, text=True
    )
    assert done.stderr == ""
    return int(re.search(r"Models +: (\d+)\n", done.stdout)[1])


@pytest.mark.parametrize("data", [UNIQUE, NONE, {"genre": "masyu", "rows": 3, "cols": 3}, COASTER], ids=range(4))
def test_stock_clingo_counts_an_export_alike(tmp_path, data):
    assert run("export", save(tmp_path, data), "-o", tmp_path / "out.lp").status == 0
    assert stock_count(tmp_path / "out.lp") == support.count(data)
    assert support.count(data) > 0 or data is NONE


@pytest.mark.parametrize("answer", ["black(C) :- first(C).", "black(C) :- cell(C), C < 0."])
def test_an_export_whose_answer_is_facts_alone_has_one_solution(tmp_path, answer):
    text = f"%@ genre Fixed\n%@ answer black: marks\n{answer}\n{{ spare(1..3) }}."
    puzzle = gridrules.Puzzle(MULTIPLE | {"genre": "fixed"}, rules_path=support.write_rules(tmp_path, fixed=text))
    (tmp_path / "out.txt").write_text(gridrules.export(puzzle))
    assert stock_count(tmp_path / "out.txt") == 1


def test_lists_are_grouped_and_searched():
    listed = run("genres").out
    assert listed.index("Loops\n") < listed.index("  masyu ") < listed.index("Numbers\n") < listed.index("  sudoku ")
    assert {"sudoku", "diagonal-sudoku"} <= set(run("genres", "sudoku", "--search", "--json").each("name"))
    assert "masyu" not in run("genres", "sudoku", "--search").out
    assert (run("genres", "masyo").status, "did you mean 'masyu'" in run("genres", "masyo").err) == (2, True)


def test_helpers_are_listed_apart_from_rules():
    assert re.search(r"Counts: helpers for rule files\n(  .*\n)*  window-counts ", run("rules").out)
    assert "window-counts" not in run("rules", "--json").each("name")
    assert "window-counts" in run("rules", "--json", "--helpers").each("name")


def test_one_entry_comes_with_an_example_that_works():
    shown = run("genres", "Light", "Up").out
    assert support.solve(json.loads(shown.partition("An instance:")[2]))["status"] == "unique"
    shown = run("rules", "no-repeats").out
    assert "&no_repeats(-black)." in shown
    entries = json.loads(shown.partition('"rules": ')[2])
    assert support.count(MULTIPLE | {"rules": entries, "clues": {"numbers": ["1 1"]}}) == 3
