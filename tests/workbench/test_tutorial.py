"""The tutorial's commands run as printed, in an empty folder, and do what its text says."""

import os
import re
import subprocess
import sys
from pathlib import Path

import support


def test_tutorial(tmp_path):
    text = (support.ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    script = "\n".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    script = re.sub(r"(?m)^(.*?)\s*# exits with (\d)$", r"status=0; \1 || status=$?; test $status = \2", script)
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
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
