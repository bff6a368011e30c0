"""The reference says what the rule files say."""

import pytest

import reference

FILES = reference.files()
ADVICE = "run `python tests/reference.py`"


def test_each_genre_has_a_picture_and_nothing_is_left_over():
    assert reference.present() == {name for name in FILES if name.startswith("reference/")}, ADVICE


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.long] if name.startswith("reference/") else []) for name in FILES]
)
def test_the_file_is_current(name):
    current = (reference.DOCS / name).read_text(encoding="utf-8") == FILES[name]()
    assert current, ADVICE
