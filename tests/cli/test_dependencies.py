"""Uses of dependencies that are imported late, for the run with their lowest versions."""

import io
import sys

import pytest

import gridrules
from cli.harness import MULTIPLE, UNIQUE
from gridrules.cli.batches import progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_progress_bar_counts_on_a_terminal(monkeypatch, capsys):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with progress(2, "solve") as (show, advance):
        advance()
        show("a result")
    assert "1/2" in terminal.getvalue()
    assert capsys.readouterr().out == "a result\n"


def test_a_comparison():
    assert gridrules.compare(gridrules.Puzzle(UNIQUE), gridrules.Puzzle(MULTIPLE)).relation == "stricter"


@pytest.mark.long
def test_a_png():
    assert gridrules.draw(gridrules.load("bundled:sudoku/small")).png().startswith(b"\x89PNG")
