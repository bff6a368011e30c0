"""The Python API: laziness, limits and threads."""

import os
import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

import gridrules
import support
from cli.harness import BAD, ENDLESS, MULTIPLE, RULES, UNIQUE, save
from gridrules import Puzzle
from gridrules.runtime import pool

HUGE = MULTIPLE | {"rows": 8, "cols": 8}


def test_solutions_are_lazy_distinct_and_complete():
    stream = gridrules.solutions(Puzzle(HUGE))
    assert len({support.key(solution) for solution in islice(stream, 5)}) == 5
    # Another call may run while the stream waits.
    assert gridrules.solve(Puzzle(UNIQUE)).solutions == ({"black": ["# ."]},)
    assert next(stream)
    stream.close()
    assert sorted(one["black"][0] for one in gridrules.solutions(Puzzle(MULTIPLE))) == ["# #", "# .", ". #", ". ."]


def test_a_limit_on_solutions_changes_no_verdict():
    one = gridrules.solve(Puzzle(MULTIPLE), limit=1)
    assert (one.status, len(one.solutions)) == ("multiple", 1)
    assert len(gridrules.solve(Puzzle(MULTIPLE), limit=9).solutions) == 4
    counts = [gridrules.count(Puzzle(MULTIPLE), limit=limit) for limit in (1, 3, 4)]
    assert [(c.count, c.complete) for c in counts] == [(1, False), (3, False), (4, True)]
    assert {c.status for c in counts} == {"multiple"}


def test_a_timeout_is_a_status_or_an_error_but_never_the_end_of_the_solutions(tmp_path):
    puzzle = Puzzle(ENDLESS, rules_path=support.write_rules(tmp_path, **RULES))
    result = gridrules.solve(puzzle, timeout=0.1)
    assert (result.status, result.limit, result.solutions) == ("timeout", "time", ())
    with pytest.raises(gridrules.LimitError):
        list(gridrules.solutions(puzzle, timeout=0.1))
    with pytest.raises(gridrules.LimitError):
        gridrules.export(puzzle, timeout=0.1)


@pytest.mark.parametrize("options", [{"limit": 0}, {"timeout": -1}, {"timeout": "5"}, {"memory": 1.5}, {"threads": 0}])
def test_bad_options_are_input_errors(options):
    with pytest.raises(gridrules.InputError):
        gridrules.solve(Puzzle(UNIQUE), **options)


def test_threads_can_solve_at_once():
    def count(cols):
        return gridrules.count(Puzzle(MULTIPLE | {"cols": cols})).count

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(count, range(1, 10))) == [2**cols for cols in range(1, 10)]


def test_an_idle_worker_keeps_no_pipe_open():
    pool.shut_down()
    reading, writing = os.pipe()
    gridrules.solve(Puzzle(UNIQUE))
    os.close(writing)
    os.set_blocking(reading, False)
    assert os.read(reading, 1) == b""
    os.close(reading)


def test_a_batch_goes_on_after_a_bad_instance(tmp_path):
    results = gridrules.batch("count", [*gridrules.read(save(tmp_path, BAD)), Puzzle(MULTIPLE)], jobs=1)
    assert [(result.status, result.count) for result in results] == [("error", 0), ("multiple", 4)]


def test_a_puzzle_is_a_value_that_keeps_its_rules(tmp_path):
    data = {"genre": "own", "rows": 1, "cols": 2}
    puzzle = Puzzle(data, rules_path=support.write_rules(tmp_path, own="%@ genre Own\n&ghost_train."))
    data["cols"] = puzzle.to_json()["cols"] = 5
    (tmp_path / "own.lp").unlink()
    assert gridrules.count(pickle.loads(pickle.dumps(puzzle))).count == 4
    assert gridrules.count(puzzle.replace(cols=3)).count == 8


def test_a_rule_of_a_sub_grid_says_so():
    rules = Puzzle({"genre": "roller-coaster", "rows": 2, "cols": 2}).rules
    assert {rule.sentence.partition(":")[0] for rule in rules if rule.name == "ripple"} == {"In each Hakyuu grid"}
    assert not rules[0].sentence.startswith("In each")


def test_load_wants_one_puzzle(tmp_path):
    with pytest.raises(gridrules.InputError, match="holds 2 instances"):
        gridrules.load(save(tmp_path, UNIQUE, UNIQUE))
