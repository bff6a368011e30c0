"""The commands that show, draw and convert puzzles."""

import json
import re
import signal
import subprocess
import sys

import pytest

import gridrules
from gridrules import InputError, Puzzle
from gridrules.cli import main
from support import write_rules

TWO = {"id": "two", "genre": "nurikabe", "rows": 2, "cols": 2, "clues": {"numbers": ["2 .", ". ."]}}
ONE = TWO | {"id": "one", "clues": {"numbers": ["1 .", ". ."]}, "solution": {"black": [". #", "# #"]}}
NONE = TWO | {"id": "none", "clues": {"numbers": ["5 .", ". ."]}}
POOL = ONE | {"clues": {}, "solution": {"black": ["# #", "# #"]}}
OWN = "%! Shade all cells.\n%@ genre Own\n%@ answer black: marks\nblack(C) :- cell(C).\n"


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    """Runs a command on a file of the instances, and gives its status and its output without the times."""
    monkeypatch.chdir(tmp_path)

    def command(name, instances, *options):
        (tmp_path / "in.jsonl").write_text("".join(json.dumps(data) + "\n" for data in instances))
        status = main([name, "in.jsonl", *options])
        printed = capsys.readouterr()
        return status, re.sub(r" \([0-9.]+ s\)| in [0-9.]+ s", "", printed.out), printed.err

    return command


def test_solve_shows_one_board(run):
    assert run("solve", [ONE]) == (0, "one: unique\n┌──────┐\n│ 1 ███│\n│██████│\n└──────┘\n", "")
    assert run("solve", [ONE], "--no-boards")[1] == "one: unique\n"


def test_two_solutions_are_marked_where_they_differ(run):
    status, text, _ = run("solve", [TWO])
    lines = text.split("\n")
    assert (status, lines[0]) == (1, "two: multiple solutions")
    assert set(re.split(" {4,}", lines[3])) == {"│ 2 [█]│", "│ 2 [·]│"}
    assert set(re.split(" {4,}", lines[4])) == {"│[█]███│", "│[·]███│"}


def test_a_batch_has_a_line_for_each_puzzle_unless_boards_are_asked_for(run):
    lines = "one: unique\nnone: no solution\n2 puzzles: 1 unique, 1 none\n"
    assert run("solve", [ONE, NONE], "--jobs", "1") == (1, lines, "")
    assert run("solve", [ONE, NONE], "--jobs", "1", "--boards")[1].count("┌") == 1


def test_common_elements(run):
    expected = (0, "two: multiple solutions, 1 common element\n┌──────┐\n│ 2  · │\n│ · ███│\n└──────┘\n", "")
    assert run("common", [TWO]) == run("solve", [TWO | {"ask": "common"}]) == expected
    assert run("common", [NONE])[1] == "none: no solution\n"
    assert run("count", [TWO])[1] == "two: 2 solutions\n"


def test_check_quotes_the_rule_and_marks_its_cells(run):
    (violation,) = gridrules.check(Puzzle(POOL)).violations
    status, text, _ = run("check", [POOL])
    assert (status, text.count("[█]")) == (1, 4)
    assert text.startswith("one: invalid, 1 rule broken\n")
    assert text.endswith(f"{violation.rule}: {violation.sentence}\n  at r1c1 r1c2 r2c1 r2c2\n")
    assert f"1 rule broken: {violation.rule}\n" in run("check", [POOL, ONE], "--jobs", "1")[1]


def test_draw(run, tmp_path):
    puzzle = Puzzle(ONE)
    assert run("draw", [ONE])[1] == gridrules.draw(puzzle).svg
    for option in ("--solve", "--solution", "--check"):
        assert run("draw", [ONE], option, "-o", "out.svg")[0] == 0
        assert (tmp_path / "out.svg").read_text(encoding="utf-8") == gridrules.draw(puzzle, ONE["solution"]).svg
    assert "Common to all" in run("draw", [TWO], "--common")[1]
    assert "no solution" in run("draw", [NONE], "--solve")[2]


@pytest.mark.parametrize(
    ("command", "instances", "options", "message"),
    [
        ("draw", [TWO], ["--solution", "-o", "out.svg"], "in.jsonl:1: the key 'solution' is missing"),
        ("draw", [ONE], ["-o", "out.pdf"], "must end in .svg or .png"),
        ("draw", [ONE, TWO], ["-o", "out.svg"], "holds 2 instances"),
        ("draw", [ONE], ["-o", "out/a.svg"], "cannot be written"),
        ("booklet", [ONE], ["-o", "out.pdf"], "must end in .html"),
        ("booklet", [ONE, ONE | {"genre": "unheard-of"}], ["-o", "out.html"], "in.jsonl:2: unknown genre"),
        ("key", [TWO], [], "no answer key"),
        ("solve", [ONE], ["-", "--watch"], "standard input cannot be read again"),
    ],
)
def test_bad_input_writes_nothing(run, tmp_path, command, instances, options, message):
    status, text, error = run(command, instances, *options)
    assert (status, text, list(tmp_path.glob("out*"))) == (2, "", [])
    assert message in error


def test_booklet(run, tmp_path):
    sly = TWO | {"id": "<script>", "meta": {"author": "<i>"}}
    status, text, _ = run("booklet", [ONE, sly, NONE], "-o", "out.html", "--title", "A & B", "--jobs", "1")
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert (status, text) == (1, "<script>: multiple solutions\nnone: no solution\n")
    assert page == gridrules.booklet(map(Puzzle, [ONE, sly, NONE]), title="A & B", jobs=1)
    puzzles, solutions = page.split("<h2>Solutions</h2>")
    assert (puzzles.count("<svg"), solutions.count("<svg")) == (3, 2)
    assert gridrules.draw(Puzzle(ONE), ONE["solution"]).svg in solutions
    assert re.findall(r'#solution-\d">([^<]*)', puzzles) == ["Unique solution", "Multiple solutions", "No solution"]
    assert puzzles.count("<section><p>") == 3
    assert "<h1>A &amp; B</h1>" in page
    assert "&lt;script&gt; by &lt;i&gt;" in page
    assert not re.search(r'<script|<link|src=|href="[^#]|url\(', page)


def test_a_booklet_names_the_type_that_a_rule_belongs_to():
    grids = [{"at": [1, 1], "rows": 2, "cols": 2}]
    sheet = {
        "genre": "roller-coaster",
        "rows": 2,
        "cols": 2,
        "params": {"types": ["renban"]},
        "clues": {"grids": grids},
    }
    rules = re.findall("<p>(.*?)</p>", gridrules.booklet([Puzzle(sheet)], jobs=1))
    assert rules[1].startswith("<b>Renban:</b> ")
    assert not any("skyscraper" in rule or "snake" in rule for rule in rules)


def test_key(run):
    ring = {"genre": "masyu", "rows": 2, "cols": 3, "clues": {"circles": [". w .", ". . ."]}}
    assert run("key", [ring], "--rows", "2") == (0, "LIL\n", "")
    assert json.loads(run("key", [ring], "--json")[1]) == {"id": "in.jsonl:1", "key": "LIL, LIL"}


def test_convert_goes_on_after_a_puzzle_that_no_url_holds(run):
    status, text, error = run("convert", [ONE | {"rules": ["no-adjacent"]}, ONE], "--to", "puzzlink")
    assert (status, text) == (2, "https://puzz.link/p?nurikabe/2/2/1i\n")
    assert "in.jsonl:1: cannot write a puzz.link nurikabe URL" in error
    assert json.loads(run("convert", [ONE], "--to", "json")[1]) == ONE


@pytest.mark.parametrize(
    ("genre", "clues"),
    [
        ("tents", {"top": ["?", None], "left": [None, "?"]}),
        ("skyscrapers", {"right": [2, "?"]}),
        ("double-block", {"top": ["?", 0]}),
        ("kakuro", {"blocks": ["# #", "# ."], "down": [". ?", ". ."]}),
        ("nurikabe", {"numbers": ["? .", ". 5000"]}),
    ],
)
def test_untold_and_large_numbers_survive_a_url(genre, clues):
    puzzle = Puzzle({"genre": genre, "rows": 2, "cols": 2, "clues": clues})
    assert gridrules.load(gridrules.to_puzzlink(puzzle)).to_json() == puzzle.to_json()


def test_a_url_never_stands_for_rules_of_ones_own(tmp_path):
    with pytest.raises(InputError, match="your own file"):
        gridrules.to_puzzlink(
            Puzzle({"genre": "lits", "rows": 1, "cols": 1}, rules_path=write_rules(tmp_path, lits=OWN))
        )
    with pytest.raises(InputError, match="needs a genre"):
        gridrules.to_puzzlink(Puzzle({"rules": ["nurikabe"], "rows": 1, "cols": 1}))


def test_watch_follows_instances_and_rules_through_errors(tmp_path):
    file = tmp_path / "puzzle.json"
    file.write_text('{"id": "first", "genre": "own", "rows": 1, "cols": 1}')
    command = [
        sys.executable,
        "-m",
        "gridrules",
        "solve",
        file,
        "--watch",
        "--rules-path",
        write_rules(tmp_path, own=OWN),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8") as process:

        def next_run():
            lines = []
            while (line := process.stdout.readline()) and "waiting for a change" not in line:
                lines.append(line)
            return "".join(lines)

        try:
            assert "first: unique" in next_run()
            file.write_text("{")
            assert "not valid JSON" in next_run()
            file.write_text('{"id": "second", "genre": "own", "rows": 1, "cols": 1}')
            assert "second: unique" in next_run()
            write_rules(tmp_path, own=OWN + ":- black(C)")
            assert "own.lp" in next_run()
            write_rules(tmp_path, own=OWN + ":- black(C).")
            assert "second: no solution" in next_run()
            process.send_signal(signal.SIGINT)
            assert (process.stdout.read(), process.wait()) == ("", 130)
        finally:
            process.kill()
