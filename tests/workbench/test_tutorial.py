"""The commands of the worked examples run as printed, in an empty folder, and do what their text says."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import gridrules
import support


def follow(page, tmp_path):
    text = (support.ROOT / "docs" / page).read_text(encoding="utf-8")
    script = "\n".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    script = re.sub(r"(?m)^(.*?)\s*# exits with (\d)$", r"status=0; \1 || status=$?; test $status = \2", script)
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def test_a_new_clue_shape_and_glyph_need_no_python(tmp_path):
    done = follow("extending.md", tmp_path)
    assert "small.json: unique" in done.stdout
    assert "seed1: unique" in done.stdout
    puzzle = json.loads((tmp_path / "puzzle.json").read_text(encoding="utf-8"))
    assert list(puzzle["clues"]) == ["ropes"]
    assert "given" not in puzzle
    picture = (tmp_path / "puzzle.svg").read_text(encoding="utf-8")
    assert sorted(re.findall(r">(\d)</text>", picture)) == sorted(
        str(rope["value"]) for rope in puzzle["clues"]["ropes"]
    )
    assert "dasharray" in picture
    assert "link numbers" not in {kind for entry in gridrules.genres() for kind in entry.clues.values()}

    plain = support.solutions(puzzle, tmp_path)
    forms = re.search(
        r"```prolog\n(.*?)```", (support.ROOT / "docs" / "extending.md").read_text(encoding="utf-8"), re.DOTALL
    )
    rules = tmp_path / "ropes.lp"
    rules.write_text(re.sub(r"(?m)^under.*", "", rules.read_text(encoding="utf-8")) + forms[1], encoding="utf-8")
    assert support.solutions(puzzle, tmp_path) == support.solutions(puzzle, tmp_path, plain=True) == plain


def test_the_example_of_the_concepts_holds():
    page = (support.ROOT / "docs" / "concepts.md").read_text(encoding="utf-8")
    data = json.loads(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])
    assert support.count(data) == data["expect"]["count"] == 1


def test_tutorial(tmp_path):
    done = follow("tutorial.md", tmp_path)
    for said in (
        "bishops.lp:11: seen/2 is not defined",
        "sees/2 is defined, but",
        "Largest lines",
        "numbers '3' at row 1, column 1\n  numbers '1' at row 4, column 4",
        "further clues would make it unique",
        "seed1: unique",
    ):
        assert said in done.stdout
    assert all("<svg" in (tmp_path / f"{name}.svg").read_text() for name in ("conflict", "puzzle", "solution"))
    assert "on its two diagonals" in (tmp_path / "bishops.html").read_text(encoding="utf-8")
