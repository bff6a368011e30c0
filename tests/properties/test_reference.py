"""The reference pages say what the rule files say."""

import pytest

import reference


@pytest.mark.parametrize("name", reference.PAGES)
def test_the_page_is_current(name):
    current = (reference.DOCS / name).read_text(encoding="utf-8") == reference.PAGES[name]()
    assert current, "run `python tests/reference.py`"
