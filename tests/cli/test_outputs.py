"""Nothing is lost: not an input, not finished work, and not the news that a write failed."""

import os
import re
import resource
import subprocess
import sys

import pytest

import gridrules
import support
from cli.harness import RULES, UNIQUE, run, save
from cli.jobs import killed_on_one_cell
from gridrules.api.sweep.measures import MEASURES, Measure

# A limit on the size of files would cut cached bytecode short.
NO_BYTECODE = {"PYTHONDONTWRITEBYTECODE": "1"}
RULE = "%! No more.\n%@ answer black: marks\n:- black(C), not cell(C).\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    support.write_rules(tmp_path, mine=RULE)
    for name in ("x.json", "x.svg", "x.html"):
        save(tmp_path, UNIQUE | {"rules": ["mine"]}, name=name)
    (tmp_path / "link").symlink_to("x.json")
    return tmp_path


@pytest.mark.parametrize(
    "command",
    [
        "export x.json -o mine.lp",
        "export x.json -o ./x.json",
        "export . -o link",
        "generate x.json -o x.json",
        "draw x.svg -o x.svg",
        "explain x.svg -o x.svg",
        "compare x.json x.svg --draw x.svg",
        "booklet x.html -o x.html",
    ],
)
def test_no_command_replaces_a_file_that_it_reads(folder, command):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    ran = run(*command.split(), "--rules-path", ".")
    assert (ran.status, "will not replace it" in ran.err) == (2, True)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_standard_input_counts_as_read(folder, monkeypatch):
    with (folder / "x.json").open() as stream:
        monkeypatch.setattr(sys, "stdin", stream)
        assert "will not replace it" in run("export", "-", "-o", "x.json", "--rules-path", ".").err


def test_an_export_among_the_rule_files_can_be_written_again(folder):
    assert [run("export", "x.json", "-o", "out.lp", "--rules-path", ".").status for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    "command",
    ["generate - -o no/x", "generate - -o .", "export - -o no/x", "booklet - -o no/x.html", "draw - -o no/x.svg"],
)
def test_an_output_is_checked_before_anything_is_read(folder, command):
    ran = run(*command.split())
    assert (ran.status, "cannot be written" in ran.err) == (2, True)


def test_a_generator_that_finds_nothing_leaves_the_old_file_and_names_its_step(folder):
    (folder / "out").write_text("old")
    support.write_rules(folder, slow=RULES["endless"])
    template = save(folder, {"genre": "tapa", "rows": 3, "cols": 3, "rules": ["slow"]})
    ran = run("generate", template, "-o", "out", "--timeout", 1, "--count", 2, "--jobs", 1, "--rules-path", ".")
    assert (ran.status, (folder / "out").read_text()) == (3, "old")
    assert "puzzle 1 of 2: the time limit was reached in attempt 1: finding a solution" in ran.err


def small_files():
    resource.setrlimit(resource.RLIMIT_FSIZE, (600, 600))


@pytest.mark.long
def test_a_full_disk_leaves_whole_puzzles(folder):
    arguments = ["--genre", "tapa", "--rows", 3, "--count", 9, "--jobs", 1, "--seed", 1, "-o", "out"]
    done = support.cli("generate", *arguments, preexec_fn=small_files, env=os.environ | NO_BYTECODE)
    assert (done.returncode, "cannot be written" in done.stderr) == (2, True)
    assert 0 < len(support.json_lines((folder / "out").read_text())) < 9


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("ulimit -f 1; PYTHONUNBUFFERED=1 run draw bundled:masyu/small > out", 2),
        ("run solve bundled:masyu/small >/dev/full 2>&1", 2),
        ("run solve nothing 2>/dev/full", 2),
        ("run --help >/dev/full", 2),
        ("run solve bundled:masyu/small >&-", 2),
        ("run solve - <&-", 2),
        ("run solve nothing 2>&-", 2),
        ("run export bundled:masyu/small -o out <&- >&- 2>&-", 0),
    ],
)
def test_streams_that_fail(folder, line, status):
    script = line.replace("run", f"'{sys.executable}' -m gridrules")
    done = subprocess.run(script, shell=True, capture_output=True, text=True, env=os.environ | NO_BYTECODE)
    assert (done.returncode, done.stdout, "Traceback" in done.stderr) == (status, "", False)


@pytest.mark.parametrize("name", ["rows.jsonl", "rows.csv"])
def test_a_sweep_measures_again_where_a_worker_was_killed(folder, monkeypatch, name):
    study = {"templates": [{"genre": "ghost-train"}], "sizes": [1, 2], "measures": ["count"]}
    with monkeypatch.context() as patch:
        patch.setitem(MEASURES, "count", Measure(killed_on_one_cell, MEASURES["count"].columns))
        first = gridrules.sweep(study, name, jobs=1)
    assert [row["status"] for row in first] == ["error", "done"]
    second = gridrules.sweep(study, name, jobs=1)
    assert (second[0]["count"], second[1]) == (2, first[1])
    assert "died" not in (folder / name).read_text()
    assert gridrules.sweep(study, name, jobs=1) == second


def test_a_chart_of_counts_has_plain_labels(folder):
    gridrules.sweep({"templates": [{"genre": "ghost-train"}], "sizes": [1, 3], "measures": ["count"]}, chart="c.svg")
    labels = re.findall(r">([^<]+)</text>", (folder / "c.svg").read_text())
    assert {"1", "10", "100", "ghost-train"} <= set(labels)
    assert "$" not in "".join(labels)
