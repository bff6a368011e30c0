"""Genres whose numbers have no natural limit: large ones are found, and a puzzle that sets no limit is refused."""

import pytest

import support
from gridrules import InputError


def row(genre, numbers, **clues):
    return {"genre": genre, "rows": 1, "cols": len(numbers.split()), "clues": {"numbers": [numbers], **clues}}


@pytest.mark.parametrize(
    ("data", "answers"),
    [
        (row("bosanowa", "150 . ."), ["150 300 150"]),
        (row("renban-madoguchi", "5000 .", regions=["a b"]), ["5000 4999", "5000 5001"]),
    ],
)
def test_large_numbers_are_found(data, answers):
    assert sorted(found["digits"][0] for found in support.solve(data)["solutions"]) == answers
    assert support.count(data, plain=True) == len(answers)


@pytest.mark.parametrize(
    "data",
    [
        row("bosanowa", "1 . . . . . .", blocks=[". . . # . . ."]),
        row("renban-madoguchi", ". .", regions=["a b"]),
    ],
)
def test_an_area_without_a_number_is_refused(data):
    with pytest.raises(InputError, match="have no limit"):
        support.solve(data)
