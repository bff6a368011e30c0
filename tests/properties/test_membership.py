"""`check` accepts exactly the solutions that solving finds."""

import json
import random

from hypothesis import settings

import support
from properties.samples import PUZZLES, each_puzzle, problem_of, solutions_of

SQUARE = {(0, 0): "es", (0, 1): "sw", (1, 0): "ne", (1, 1): "nw"}


def _table(layer):
    """Any answer layer as a dict from places to tokens."""
    if isinstance(layer, dict):
        return dict(layer)
    return {(r, c): token for r, row in enumerate(layer) for c, token in enumerate(row.split())}


def _layer(table, like):
    if isinstance(like, dict):
        return table
    return [" ".join(token for (r, _), token in table.items() if r == row) for row in range(len(like))]


def _toggle_square(table, place):
    """Lines that stay whole, which a single changed token never leaves."""
    cells = {(place[0] + down, place[1] + right): ways for (down, right), ways in SQUARE.items()}
    if cells.keys() <= table.keys():
        for cell, ways in cells.items():
            table[cell] = "".join(set(table[cell].strip(".")) ^ set(ways)) or "."


def _crossed(links, others, rng):
    """Most links of one solution, and some of another."""
    kept = [link for link in links if rng.random() < 0.8]
    return kept + [link for link in others if link["ends"] not in [own["ends"] for own in links] and rng.random() < 0.5]


def perturbed(solution, other, kinds, rng):
    name = rng.choice(sorted(solution))
    if kinds[name].support.name == "link":
        return solution | {name: _crossed(solution[name], other[name], rng)}
    table, others = _table(solution[name]), _table(other[name])
    first, second = rng.choices(list(table), k=2)
    move = rng.randrange(4)
    if move == 0:
        table |= {place: token for place, token in others.items() if place >= first}
    elif kinds[name].name in ("lines", "fence") and move > 1:
        _toggle_square(table, first)
    elif move == 1:
        table[first], table[second] = table[second], table[first]
    else:
        table[first] = rng.choice([token for token in table.values() if token != table[first]] or [table[first]])
    return solution | {name: _layer(table, solution[name])}


@each_puzzle
def test_check_agrees_with_membership(name):
    data, rng, keys = PUZZLES[name], random.Random(name), solutions_of(name)
    problem, solutions = problem_of(data), [json.loads(key) for key in sorted(keys)]
    candidates = [rng.choice(solutions)]
    for _ in range(max(3, settings().max_examples // 5)):
        candidates.append(perturbed(*rng.choices(solutions, k=2), problem.answers, rng))
    for candidate in candidates:
        canonical = support.key(problem.write(problem.read_solution(candidate)))
        assert (support.broken(data, candidate) == {}) == (canonical in keys), candidate
