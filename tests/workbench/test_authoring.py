import pytest

import gridrules
import support
from gridrules.language.bundled import bundled_rules


@pytest.mark.parametrize("base", [None, "masyu", "Star Battle", "abc", "hakyuu-hitori"])
def test_a_new_genre_works_and_is_clean(tmp_path, base):
    rules, puzzle = gridrules.new_genre("My Idea", base=base, folder=tmp_path)
    assert (rules.name, puzzle.name) == ("my-idea.lp", "my-idea.json")
    loaded = gridrules.load(puzzle, rules_path=tmp_path)
    assert (loaded.genre, gridrules.solve(loaded).status) == ("my-idea", "unique")
    assert gridrules.lint(rules).findings == ()


def test_new_overwrites_nothing(tmp_path):
    (tmp_path / "idea.json").write_text("mine")
    done = support.cli("new", "idea", cwd=tmp_path)
    assert (done.returncode, "idea.json: exists already" in done.stderr) == (2, True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"idea.json": "mine"}


@pytest.mark.parametrize("name", ["../up", "masyu", "1st", ""])
def test_new_refuses_a_bad_name(tmp_path, name):
    with pytest.raises(gridrules.InputError, match="name"):
        gridrules.new_genre(name, folder=tmp_path / "inside")
    assert list(tmp_path.iterdir()) == []


SLOPPY = """%@ genre Sloppy
%@ clue numbers: numbers
%@ clue hints: marks
%@ param size: number = 2
%@ answer black: marks
{ black(C) } :- cell(C).
spare(C) :- hints(C).
:- numbers(C), blak(C).
:- black(C), near(C).
"""


def test_lint_finds_every_slip_at_once(tmp_path):
    found = gridrules.lint(support.write_rules(tmp_path, sloppy=SLOPPY)).findings
    assert sorted((finding.line, finding.kind) for finding in found) == [
        (3, "unread-clue"),
        (4, "unused"),
        (7, "unused"),
        (8, "no-sentence"),
        (8, "undefined"),
        (9, "undefined"),
    ]
    assert support.cli("lint", cwd=tmp_path).returncode == 1


@pytest.mark.parametrize(("text", "cause"), [(":- black(C", "syntax error"), (":- not black(C).", "unsafe variable C")])
def test_lint_reports_a_file_that_cannot_run(tmp_path, text, cause):
    support.write_rules(tmp_path, bad="%! Bad.\n%@ genre Bad\n%@ answer black: marks\n&shading.\n" + text)
    done = support.cli("lint", tmp_path / "bad.lp")
    assert (done.returncode, f"bad.lp:5: {cause}" in done.stdout) == (2, True)


def test_lint_tells_the_largest_line(tmp_path):
    text = "%! Few.\n%@ genre Few\n%@ size 3x3\n%@ answer black: marks\n&shading.\n:- black(A), black(B), A < B."
    largest = gridrules.lint(support.write_rules(tmp_path, few=text)).largest[0]
    assert (largest.path, largest.line, largest.size) == (str(tmp_path / "few.lp"), 6, 9 * 8 // 2)


def test_the_bundled_rules_are_clean():
    assert [str(finding) for finding in gridrules.lint(*bundled_rules(), top=0).findings] == []
