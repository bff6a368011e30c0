"""Every bundled puzzle, and every puzzle of tests/counts, has the results that it records."""

import pytest

import gridrules
import support

PUZZLES = list(gridrules.read(support.ROOT / "instances"))
COUNTED = list(gridrules.read(support.ROOT / "tests" / "counts"))
LONG = pytest.mark.long


def each(instances):
    """The smallest of each genre is tried in every run, and the others in the long one."""
    by_size = sorted(instances, key=lambda one: -len(str(one.data)))
    quick = {one.data["genre"]: one.id for one in by_size}.values()
    cases = [pytest.param(one.data, id=str(one.id), marks=[] if one.id in quick else [LONG]) for one in instances]
    return pytest.mark.parametrize("data", cases)


@each(PUZZLES)
def test_bundled_puzzle_has_its_solution(data):
    result = support.solve(data)
    if data.get("ask") == "common":
        assert (result["status"], result["common"], result["elements"]) == ("multiple", data["expect"]["common"], 1)
    else:
        assert (result["status"], result["solutions"]) == ("unique", (data["solution"],))
        assert support.broken(data, data["solution"]) == {}


@each(COUNTED)
def test_exact_count(data):
    expected = data["expect"]
    assert support.solve(data)["status"] == ("none", "unique", "multiple")[min(expected["count"], 2)]
    assert support.count(data) == support.count(data, plain=True) == expected["count"]
    if "solution" in data:
        assert support.broken(data, data["solution"]) == {}
    if "common" in expected:
        result = support.common(data)
        assert (result["common"], result["elements"]) == (expected["common"], expected["elements"])


def test_every_genre_has_a_puzzle_and_counts():
    genres = {entry.name for entry in gridrules.genres()}
    assert genres - {one.data["genre"] for one in PUZZLES} == set()
    assert genres - {one.data["genre"] for one in COUNTED} == set()
