import json
from random import Random

import pytest

import gridrules
import support
from gridrules import InputError, Puzzle
from gridrules.analysis.compare import comparing, difference
from gridrules.base.budget import Budget

NO_PAIR = {"rule": "forbidden-pattern", "pattern": ["# #"]}
SINGLES = {"rule": "group-size", "size": 1}
POOL = [
    *("black-connected", "white-connected", "no-2x2", "distinct-shapes", NO_PAIR, SINGLES),
    *("rooted", "paired", "two-colours", "odd-cycle", "rim-only", "grown", "covered", "even"),
    {"rule": "group-size", "size": 2},
    {"rule": "group-sizes", "sizes": [1, 2]},
]


@pytest.fixture(autouse=True)
def _by_proof(request, monkeypatch):
    """On these small boards the first tries would settle nearly everything, and leave the search untested."""
    if "first_tries" not in request.node.name:
        monkeypatch.setattr(difference, "_FIRST_TRIES", 0)


def train(*rules, rows=3, cols=3, **fields):
    return {"genre": "ghost-train", "rows": rows, "cols": cols, "rules": list(rules), **fields}


def compared(a, b, rules=(), **options):
    return comparing.compare(Budget(), support.instance(a, rules), support.instance(b, rules), **options)


def agrees_with_listing(a, b, rules=()):
    first, second = support.solutions(a, rules, plain=True), support.solutions(b, rules, plain=True)
    result = compared(a, b, rules)
    for name, lacking in (("only_a", first - second), ("only_b", second - first)):
        assert support.key(result[name]) in lacking if lacking else name not in result, (a, b)
    subset, superset = first <= second, first >= second
    relation = [["incomparable", "looser"], ["stricter", "equivalent"]][subset][superset]
    assert result["relation"] == relation
    return relation


@pytest.mark.parametrize("way", ["proof", "first_tries"])
def test_random_rule_sets_agree_with_listing(own_rules, way):
    random, seen = Random(1), set()
    for _ in range(50):
        size = dict(zip(("rows", "cols"), random.choice([(1, 5), (2, 3), (2, 4), (3, 3)]), strict=True))
        shared = random.sample(POOL, random.randint(0, 2))
        a, b = (train(*random.sample(POOL, random.randint(0, 1)), *shared, **size) for _ in "ab")
        seen.add(agrees_with_listing(a, b, own_rules))
    assert seen == {"equivalent", "stricter", "looser", "incomparable"}


def random_statement(random):
    """Any mix of choices, negation, recursion and counting over the answer and two hidden predicates."""

    def literal():
        name = random.choice(["black", "p", "q"])
        counted = f"#count {{ N : adj(C,N), {name}(N) }} >= {random.randint(1, 2)}"
        return random.choice([f"{name}(C)", f"not {name}(C)", f"{name}(D)", f"not {name}(D)", counted, "first(C)"])

    head = random.choice(["", "p(C)", "q(C)", "p(C)", "{ p(C) }", "{ q(C) }", "black(C)", "{ black(C) }"])
    return f"{head} :- adj(C,D), {', '.join(literal() for _ in range(random.randint(1, 2) + (not head)))}."


@pytest.mark.parametrize("seed", range(4))
def test_random_programs_agree_with_listing(tmp_path, seed, monkeypatch):
    # Every search gets its lemmas before it starts, so that a wrong one would lose a witness.
    set_up = difference.Difference._set_up

    def with_lemmas(self):
        set_up(self)
        with self._circuit.extended():
            self._induction.add_lemmas(10**6)

    monkeypatch.setattr(difference.Difference, "_set_up", with_lemmas)
    random = Random(seed)
    start = "%! Random.\n%@ answer black: marks\n{ p(C) } :- first(C).\nq(C) :- last(C), black(C).\n"
    for _ in range(15):
        shared = [random_statement(random) for _ in range(random.randint(1, 4))]
        shared += ["{ black(C) } :- cell(C)."] * random.randint(0, 1) + ["{ black(C) } :- last(C)."]
        texts = {name: start + "\n".join([*shared, random_statement(random)]) for name in ("one", "two")}
        a, b = (
            {"genre": random.choice([name, "ghost-train"]), "rules": [name], "rows": 2, "cols": 3} for name in texts
        )
        agrees_with_listing(a, b, support.write_rules(tmp_path, **texts))


@pytest.mark.parametrize(
    ("a", "b", "relation"),
    [
        (train(NO_PAIR), train(SINGLES), "equivalent"),
        (train("black-connected"), train("rooted"), "equivalent"),
        (train("paired", "no-2x2"), train("paired"), "stricter"),
        (train("white-loop"), train("white-connected", "white-loop"), "equivalent"),
        (train("black-connected"), train("white-connected"), "incomparable"),
        (train("black-connected"), train("no-2x2", "black-connected"), "looser"),
    ],
)
def test_a_large_board_without_clues(own_rules, a, b, relation):
    a, b = (side | {"rows": 7, "cols": 7} for side in (a, b))
    result = compared(a, b, own_rules)
    assert result["relation"] == relation
    for name, own, other in (("only_a", a, b), ("only_b", b, a)):
        if name in result:
            assert not support.broken(own, result[name], own_rules)
            assert support.broken(other, result[name], own_rules)


def genre(name, rows, cols, **fields):
    return {"genre": name, "rows": rows, "cols": cols, **fields}


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (genre("masyu", 3, 4, clues={"circles": [". w . .", ". . . .", ". . . ."]}), genre("masyu", 3, 4)),
        (genre("simple-loop", 3, 3, clues={"blocks": [". . .", ". # .", ". . ."]}), genre("masyu", 3, 3)),
        (genre("skyscrapers", 3, 3, params={"parks": 1}), genre("skyscrapers", 3, 3)),
        (genre("sudoku", 4, 4), genre("skyscrapers", 4, 4)),
        (genre("fillomino", 2, 2), genre("fillomino", 2, 2, given={"digits": ["1 .", ". ."]})),
        (
            train(given={"black": ["# . .", ". x .", ". . ."]}),
            train("mine-clues", clues={"numbers": [". . .", ". 8 .", ". . ."]}),
        ),
        (train("black-connected", board="hex"), train("black-connected")),
        (
            genre("shikaku", 2, 3, clues={"numbers": ["? . .", ". . ?"]}),
            genre("shikaku", 2, 3, clues={"numbers": ["2 . .", ". . 4"]}),
        ),
        (
            genre("tents", 2, 4, clues={"trees": ["# . . .", ". . # ."]}),
            genre("tents", 2, 4, clues={"trees": [". . # .", "# . . ."]}),
        ),
        (
            {"genre": "symbol-puzzle", "clues": {"equations": ["A + A = B"]}},
            {"genre": "symbol-puzzle", "clues": {"equations": ["A * A = B"]}},
        ),
    ],
)
def test_other_clues_params_and_kinds(a, b):
    assert agrees_with_listing(a, b) != "equivalent"


def test_up_to_gives_the_smallest_counterexample():
    result = gridrules.compare(Puzzle(train("black-connected")), Puzzle(train("black-connected", "no-2x2")), up_to=3)
    assert (result.relation, result.only_a, result.only_a_size) == ("looser", {"black": ["# #", "# #"]}, (2, 2))
    sizes = [(rows, cols) for rows in (1, 2, 3) for cols in (1, 2, 3)]
    expected = {size: "equivalent" if 1 in size else "looser" for size in sizes}
    assert {board.size: board.relation for board in result.boards} == expected
    assert "only A" in gridrules.draw(result).svg


def test_up_to_names_the_boards_that_do_not_fit():
    result = compared(genre("skyscrapers", 4, 4), genre("skyscrapers", 4, 4), up_to=2)
    assert [board.size for board in result["boards"]] == [(1, 1), (2, 2)]
    assert [board.size for board in result["skipped"]] == [(1, 2), (2, 1)]
    with pytest.raises(InputError, match="no board up to 2×2 fits"):
        compared(train(), train(given={"black": ["# . .", ". . .", ". . ."]}), up_to=2)


def test_a_limit_is_no_verdict(own_rules):
    easy = Puzzle(train(given={"black": ["# . .", ". . .", ". . ."]}))
    result = gridrules.compare(Puzzle(train("pigeons"), rules_path=own_rules), easy, timeout=1)
    assert (result.status, result.relation, result.exit_status) == ("timeout", "unknown", 3)


def test_a_hard_direction_does_not_hold_up_the_other(own_rules):
    class Stop(Exception):
        pass

    def stop(fields):
        raise Stop(fields)

    sides = train("pigeons", "no-2x2"), train(given={"black": ["# . .", ". . .", ". . ."]})
    with pytest.raises(Stop) as stopped:
        comparing.compare(Budget(report=stop), *(support.instance(side, own_rules) for side in sides))
    (fields,) = stopped.value.args
    assert fields["relation"] == "unknown"
    assert set(support.broken(sides[0], fields["only_b"], own_rules)) == {"no-2x2"}


@pytest.mark.parametrize(
    ("other", "message"),
    [(train(rows=4), "same size: .* 3×3, but .* 4×3"), (train("white-loop"), "same answer layers: .* lines")],
)
def test_unlike_sides_are_refused(other, message):
    with pytest.raises(InputError, match=message):
        gridrules.compare(Puzzle(train()), Puzzle(other))


def test_a_disjunctive_program_is_refused(tmp_path):
    text = "%! Odd.\n%@ answer black: marks\n{ p(C) } :- cell(C), #count { N : p(N) } != 2.\n:- black(C), not p(C).\n"
    with pytest.raises(InputError, match="not monotone"):
        compared(train("odd"), train(), support.write_rules(tmp_path, odd=text))


def test_implied_entries_agree_with_listing(own_rules):
    random, seen = Random(2), set()
    for _ in range(15):
        rules = random.choices(POOL, k=3)
        whole = support.solutions(train(*rules), own_rules)
        for verdict in comparing.implied(Budget(), support.instance(train(*rules), own_rules))["rules"]:
            lacking = support.solutions(train(*rules[: verdict.index], *rules[verdict.index + 1 :]), own_rules) - whole
            assert verdict.implied == (not lacking)
            assert verdict.implied or support.key(verdict.witness) in lacking
            seen.add(verdict.implied)
    assert seen == {True, False}


def verdicts(data, rules=(), **options):
    result = gridrules.implied_rules(Puzzle(data, rules_path=rules), **options)
    return [(verdict.rule, verdict.implied) for verdict in result.rules]


def test_implied_rules_of_a_genre_and_rules_with_layers(own_rules):
    assert [implied for _, implied in verdicts(genre("yin-yang", 3, 3))] == [False] * 4
    assert [implied for _, implied in verdicts(genre("yin-yang", 1, 3))] == [False, False, True, True]
    assert [implied for _, implied in verdicts(genre("yin-yang", 3, 3, rules=["no-2x2"]))].count(True) == 2
    assert verdicts(train("white-loop", "white-connected"), up_to=3) == [
        ("white-loop", False),
        ("white-connected", True),
    ]
    assert verdicts(train("white-loop", "long-loop"), own_rules) == [("white-loop", False), ("long-loop", False)]
    clued = train("mine-clues", "no-2x2", clues={"numbers": [". . .", ". 2 .", ". . ."]})
    assert verdicts(clued) == [("mine-clues", False), ("no-2x2", True)]


def test_the_command(tmp_path):
    sizeless = [{"genre": "ghost-train", "rules": rules} for rules in ([SINGLES], ["no-2x2"])]
    run = support.cli("compare", "-", "-", "--up-to", 2, "--draw", tmp_path / "w.svg", stdin=sizeless)
    assert run.returncode == 0
    assert "A is equivalent to B on 1×1\n  A is stricter than B on 1×2, 2×1, 2×2" in run.stdout
    assert "only B" in (tmp_path / "w.svg").read_text()

    (tmp_path / "b.json").write_text(json.dumps(train(SINGLES)))
    (line,) = support.json_lines(
        support.cli("compare", "-", tmp_path / "b.json", "--json", stdin=train(NO_PAIR)).stdout
    )
    assert (line["relation"], line["only_a"], line["only_b"]) == ("equivalent", None, None)

    run = support.cli("compare", "-", "--redundant", stdin=train(SINGLES, "no-2x2"))
    assert "no-2x2: implied by the others on 3×3" in run.stdout

    run = support.cli("compare", tmp_path / "b.json", "-", stdin=train("no-such-rule"))
    assert run.returncode == 2
    assert run.stderr.startswith("gridrules: <stdin>: rules: entry 1: unknown rule")
