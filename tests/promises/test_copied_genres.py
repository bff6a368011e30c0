"""`new --from` puts a genre's text in a user's file, so the genre files of format 1 keep working as such files."""

from pathlib import Path

import pytest

import support

COPIES = Path(__file__).parent / "format-1" / "genres"
GENRES = sorted(path.stem for path in COPIES.glob("*.lp"))


def counted(genre):
    """Format 1 has no torus."""
    lines = (support.ROOT / "tests" / "counts" / f"{genre}.jsonl").read_text(encoding="utf-8")
    return [data for data in support.json_lines(lines) if data.get("board") != "torus"]


def assert_count(data):
    assert not support.instance(data, COPIES)._library.get(data["genre"]).bundled
    assert support.count(data, COPIES) == data["expect"]["count"]


@pytest.mark.parametrize("genre", GENRES)
def test_a_copy_gives_a_recorded_count(genre):
    def preference(data):
        return data["expect"]["count"] < 2, data.get("rows", 0) * data.get("cols", 0), data["expect"]["count"]

    assert_count(min(counted(genre), key=preference))


@pytest.mark.long
@pytest.mark.parametrize("genre", GENRES)
def test_a_copy_gives_every_recorded_count(genre):
    for data in counted(genre):
        assert_count(data)
