"""The mutants that tests/mutation.py runs."""

import pytest

import support
from gridrules.language.library import Library
from mutants import DEFINING, GENERATING, IMPLIED, chosen_rules, mutants_of
from mutation import forked

pytestmark = pytest.mark.long


def test_a_path_stands_for_every_rule_in_the_file():
    path = support.ROOT / Library().get("shikaku").path
    for target in (path, path.with_suffix(".hints.lp")):
        assert {"shikaku", "rectangle-areas"} <= {file.name for file in chosen_rules([str(target)])}


def test_every_genre_has_a_mutant_that_runs():
    genres = [file for file in chosen_rules([]) if file.is_genre]
    assert [file.name for file in genres if all(each.purpose != DEFINING for each in mutants_of(file))] == []


def test_generator_lines_are_told_from_implied_ones():
    purposes = {each.part.section: each.purpose for each in mutants_of(Library().get("kakuro"))}
    assert [purposes[name] for name in ("base", "redundant")] == [DEFINING, IMPLIED]
    assert {each.purpose for each in mutants_of(Library().get("kakuro-blocks"))} == {GENERATING}


def test_a_dropped_use_is_off():
    data = {"genre": "tapa", "rows": 2, "cols": 2}
    (mutant,) = (each for each in mutants_of(Library().get("tapa")) if getattr(each.part, "name", "") == "no-2x2")
    before = support.count(data)

    def count_without():
        mutant.apply()
        assert support.count(data) == before + 1

    assert forked(count_without) == 0
