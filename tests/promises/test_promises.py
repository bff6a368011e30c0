"""What was released keeps working. The files in format-1/ are never edited, and released.txt only grows."""

import re
import runpy
from pathlib import Path

import gridrules
import support

HERE = Path(__file__).parent


def test_nothing_released_has_gone():
    module = runpy.run_path(str(HERE / "surface.py"))
    assert len(module["released"]()) > 500
    assert module["released"]() - module["surface"]() == set()


def test_files_of_format_1_open():
    results = list(gridrules.batch("verify", gridrules.read(HERE / "format-1", rules_path=HERE / "format-1")))
    assert [(result.error, result.failures, result.exit_status) for result in results] == [(None, (), 0)] * 4


def test_the_api_page_runs_and_names_everything(capsys):
    page = (support.ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert "tapa/small unique" in capsys.readouterr().out
    assert [name for name in gridrules.__all__ if f"`{name}" not in page] == []
