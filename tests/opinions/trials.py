"""Seeded cases for a reading: by itself on tiny boards, and added to the instances that accept it.

`python -m opinions.trials NAME`, run in tests/, compares a genre and prints its cases as lines for tests/counts.
"""

import json
import sys
from collections import Counter
from itertools import cycle, islice, product
from random import Random

import support
from gridrules.board.capabilities import unmet
from gridrules.compose.binding import inputs_of
from opinions.cases import LIBRARY, Case, TooMany, board_of, declared, forms
from opinions.hosts import FREE_HOSTS, TORUS
from opinions.layers import form_of
from oracle import Grid
from readings import all_readings, wants

_BOARDS = (Grid(2, 3), Grid(3, 3))
# Random clues often allow nothing, or everything.
_ATTEMPTS = 60
_DULL = 8


def _params(random, reading):
    """The values drawn, and the defaults of the file's own parameters, so that none comes from a host."""
    own = [found for found in LIBRARY.get(reading.name).declarations if found.role == "param"]
    defaults = {found.names[0]: found.default for found in own if found.default is not None}
    return defaults | {name: random.choice(list(values)) for name, values in reading.params.items()}


def alone(random, reading, board):
    params, fields = _params(random, reading), board.size() if isinstance(board, Grid) else dict(board)
    if isinstance(board, Grid) and board.blocks:
        fields |= {"rules": ["blocks"], "clues": {"blocks": board.layer(board.blocks)}}
    params |= fields.pop("params", {})
    if LIBRARY.get(reading.name).is_genre:
        return Case(reading, {"genre": reading.name, **fields, "params": params}, params=params)
    rules = [{"rule": reading.name, **params}, *fields.get("rules", ())]
    return Case(reading, fields | {"rules": rules}, params=params)


def _references(wanted, host):
    """The layers of a host that may suit an input. Only an answer makes the rule matter."""
    for name, form in forms(host, "answer").items():
        if wanted == form_of("cells") and form.support in ("cell", "lines", "parts"):
            yield from (name, f"-{name}")
        elif wanted.support == "relation" or (wanted.support, wanted.value) == (form.support, form.value):
            yield name


def bindings(reading, host):
    """Every way to bind the inputs in which the rule speaks of the host's answer."""
    file, options = LIBRARY.get(reading.name), []
    derived = [name for line in file.header.requires if "derived" in line.words for name in line.layers]
    inputs = [found for found in inputs_of(file) if found.names[0] not in derived]
    for found in inputs:
        options.append(list(_references(form_of(str(found.kind)), host)))
        if len(inputs) > 1 and form_of(str(found.kind)) == form_of("cells"):
            clues = [name for name, form in forms(host, "clue").items() if form.support == "cell"]
            options[-1] += [sign + name for name in clues if name in host.get("clues", ()) for sign in ("", "-")]
    named = {*wants(reading.holds), *(name for role, name in declared(reading.name) if role == "answer")}
    if not inputs and named.isdisjoint(forms(host, "answer")):
        return []
    return [dict(zip((found.names[0] for found in inputs), each, strict=True)) for each in product(*options)]


def added(random, reading, host):
    params, bound = _params(random, reading), random.choice(bindings(reading, host))
    entry = {"rule": reading.name, "layers": bound, **params}
    return Case(reading, host | {"rules": [*host.get("rules", ()), entry]}, host, bound, params)


def _outcome(case):
    return "none" if not case.expected else "all" if len(case.expected) == case.total else "some"


def run(random, make, places, wanted=1):
    """Go round the places until `wanted` cases have both accepted and rejected candidates. Return those compared.

    Of the cases in which the reading accepts all candidates, or none, only the first `wanted` are compared.
    """
    compared, tried, outcomes, problem = [], set(), Counter(), None
    for attempt, place in enumerate(islice(cycle(places), max(_ATTEMPTS, len(places)))):
        # Nothing accepts it, or it holds of everything.
        if outcomes["some"] >= wanted or outcomes["all"] >= _DULL or (attempt > 2 * len(places) + 4 and not compared):
            break
        case = make(place)
        case.add_clues(random)
        if (key := support.key(case.data)) in tried:
            continue
        tried.add(key)
        verdict = case.verdict()
        if verdict is None or (verdict["status"] == "none" and outcomes["none"] >= wanted):
            continue
        try:
            case.expect(random, verdict)
        except TooMany as error:
            problem = error
            continue
        outcomes[_outcome(case)] += 1
        if _outcome(case) != "all" or outcomes["all"] <= wanted:
            case.compare(verdict)
            compared.append(case)
    if problem and not compared:
        raise problem
    return compared


def _shape(data):
    grid = board_of(data)
    return "torus" if grid.torus else "hex" if grid.hex else "square"


def try_alone(reading, wanted=1):
    """On each of its boards, and on hexagons and a torus unless it refuses them."""
    random, header = Random(reading.name), LIBRARY.get(reading.name).header
    boards = list(reading.boards or _BOARDS)
    shapes = {_shape(board.size() if isinstance(board, Grid) else board) for board in boards}
    for shape, board in [("hex", Grid(2, 3, hex=True)), ("torus", TORUS)]:
        if shape not in shapes and header.board != "none" and not unmet(header.needs, shape):
            boards.append(board)
    compared = []
    for board in boards:
        compared += run(random, lambda place: alone(random, reading, place), [board], wanted)
    return compared


def _is_small(reading, host):
    """An answer that the host lacks is listed in plain Python, which only a tiny board allows."""
    answers = {name for role, name in declared(reading.name) if role == "answer"}
    most = 25 if answers <= forms(host, "answer").keys() else 12
    return host in reading.hosts or host.get("rows", 0) * host.get("cols", 0) <= most


def try_added(reading, hosts, wanted=1):
    """On hosts of each shape of board."""
    random, compared = Random(reading.name), []
    suited = [host for host in hosts if _is_small(reading, host) and bindings(reading, host)]
    random.shuffle(suited)
    for shape in ("square", "hex", "torus"):
        places = [host for host in suited if _shape(host) == shape]
        if places and not unmet(LIBRARY.get(reading.name).header.needs, shape):
            try:
                compared += run(random, lambda host: added(random, reading, host), places, wanted)
            except TooMany:
                # Hosts are as large as their own answer allows. One on a torus must be found all the same.
                if shape == "torus" and not reading.boards:
                    raise
    return compared


def first_opinion(reading):
    """Every case that a reading needs at the least."""
    file = LIBRARY.get(reading.name)
    if file.is_genre:
        return try_alone(reading)
    compared = try_alone(reading) if reading.boards else []
    compared += try_added(reading, [*reading.hosts, *FREE_HOSTS])
    # The free hosts may have used up the attempts before one of the reading's own was drawn.
    if not any(_outcome(case) == "some" for case in compared):
        compared += try_added(reading, reading.hosts)
    return compared


if __name__ == "__main__":
    for number, case in enumerate(try_alone(all_readings()[sys.argv[1]], 2), 1):
        fields = {key: value for key, value in case.data.items() if value}
        print(json.dumps({"id": f"{sys.argv[1]}/count-{number}", **fields, "expect": {"count": len(case.expected)}}))
