"""Every rule keeps its sentence wherever it is accepted, and every genre with a reading has exactly its solutions."""

import pytest
from hypothesis import settings

from gridrules.board.capabilities import unmet
from opinions.cases import LIBRARY
from opinions.hosts import FREE_HOSTS
from opinions.trials import bindings, first_opinion, try_added
from properties.samples import PUZZLES
from readings import all_readings

READINGS = all_readings()
TRIED = [name for name, reading in READINGS.items() if not reading.within]
RULES = [name for name in TRIED if LIBRARY.get(name).header.title is None]
SAMPLES = [{key: data[key] for key in data if key not in ("id", "expect", "meta")} for data in PUZZLES.values()]


def test_every_listed_rule_has_a_reading():
    headers = {name: LIBRARY.get(name).header for name in LIBRARY.names()}
    listed = {name for name, header in headers.items() if not (header.title or header.helper or header.retired)}
    # test_twists.py compares the twists with their meanings. The last two rules ask nothing of an answer.
    twists = {name for name in listed if headers[name].twist}
    assert listed - twists - set(READINGS) == {"decorations", "no-broken-clues"}
    assert {reading.within for reading in READINGS.values()} - {None} <= set(TRIED)


@pytest.mark.parametrize("name", RULES)
def test_a_rule_that_may_accept_the_torus_is_tried_on_one(name):
    reading, header = READINGS[name], LIBRARY.get(name).header
    hosts = [host for host in [*reading.hosts, *FREE_HOSTS] if host.get("board") == "torus"]
    tried = reading.boards or any(bindings(reading, host) for host in hosts)
    boardless = any(bindings(reading, host) for host in FREE_HOSTS if "rows" not in host)
    assert tried or boardless or unmet(header.needs, "torus"), "give the reading a host on a torus, or say `%@ needs`"


def _sooner_or_later(index, name):
    """Every genre's recorded counts are tried in each run, so most readings wait for the long one."""
    return pytest.param(name, marks=[pytest.mark.long] if index % 8 else [])


@pytest.mark.parametrize("name", [_sooner_or_later(index, name) for index, name in enumerate(TRIED)])
def test_solver_and_reading_agree(name):
    compared = first_opinion(READINGS[name])
    assert any(case.expected for case in compared), "no case has a solution: give the reading other clues or boards"
    assert any(len(case.expected) < case.total for case in compared), "the reading accepts every candidate"


@pytest.mark.long
@pytest.mark.parametrize("name", [name for name in RULES if name != "blocks"])
def test_a_rule_added_to_the_genres(name):
    """Each comparison asserts for itself. Blocks change the board, and so do more than pick among the solutions."""
    try_added(READINGS[name], SAMPLES, wanted=max(1, settings().max_examples // 15))
