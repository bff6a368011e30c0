"""Whatever an instance holds, it gets a result or an InputError. GRIDRULES_EXAMPLES sets the length of the run."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridrules
import support
from gridrules import InputError
from gridrules.base.budget import Budget
from gridrules.engine import tasks
from gridrules.kinds import params, registry
from gridrules.model.expectations import read_expectations
from gridrules.model.validation import validate

ROWS = [". .", ". ."]
# One good value for each kind, on a 2×2 board. Spoiling a good value reaches deeper than making one up.
CLUES = {
    "directions diagonal": ["ne .", ". s"],
    "shapes": [{"at": [1, 1], "value": ["# #", "# ."]}],
    "edge symbols w b": ["w", ". b", "."],
    "vertex numbers": ["1 . .", ". ? .", ". . 0"],
    "set numbers": [{"cells": [[1, 1], [1, 2]], "value": 3}],
    "path marks": [{"cells": [[1, 1], [2, 2]]}],
    "link letters": [{"ends": [[1, 1], [2, 2]], "value": "A"}],
    "margin pointers diagonal": [{"at": [0, 0], "value": "3,se"}],
    "marks": ["# .", ". ."],
    "blocks": ["# .", ". ."],
    "numbers": ["1 ?", ". ."],
    "corners": ["1"],
    "symbols w b ?": ["w ?", ". b"],
    "flags nw ne dark": ["nw,ne .", "dark ."],
    "clusters": ["1,? ?", "0 ."],
    "pointers": ["2,n ?", "?,e ."],
    "letters": ["A b", ". ."],
    "labels": ["a a", ". 1"],
    "regions": ["a a", "b b"],
    "outside": [1, "?"],
    "sequences": [[1, "?"], []],
    "points": [[1, 1.5], [2, 2]],
    "words": ["AB", "C"],
    "sums": {"AB": 3},
    "equations": ["AB + C = D"],
    "ellipses": [{"center": [1, 1], "cells": [[1, 2]]}],
    "pieces": [["A B", "C ."]],
    "figures": [{"cell": [1, 1], "lines": ["e w"]}],
    "grids": [{"at": [1, 1], "rows": 2, "cols": 1}],
}
PARAMS = {
    "number": 1,
    "flag": True,
    "list": [1, 2],
    "name a b": "a",
    "names a b": ["a"],
    "word": "AB",
    "pattern": ["# x"],
}
ANSWERS = {
    "marks": (["# .", ". ."], "p(C)"),
    "digits": (["1 .", ". 2"], "p(C,1)"),
    "letters": (["A .", ". ."], 'p(C,"A")'),
    "symbols w b": (["w .", ". b"], "p(C,w)"),
    "arrows": (["e s", ". ."], "p(C,e)"),
    "lines": (["e w", ". ."], "p(C,D) : edge(C,D)"),
    "fence": (["e w .", ". . .", ". . ."], "p(0,1)"),
    "parts": (["1 1", ". 2"], "p(C)"),
    "values": ({"A": 1}, 'p("A",1)'),
    "types a b": (["a"], "p(1,a)"),
}
TOKENS = [*'.#xX?,0 1-"\\%é', "ns", "nesw", "ne,se", "w", "1,2", "2,n", "dark", "A=B", "1e9", "nan", "١", "²", "ß", "ǅ"]
TEXT = st.lists(st.sampled_from([*TOKENS, "\n", "\x00", "\x1b", "\ud800", "\u0301"]), max_size=4).map("".join)
KEYS = st.sampled_from(["rule", "layer", "layers", "p", "top", "at", "rows", "count", "A", "a", ""])
NUMBERS = st.sampled_from([0, 1, 2, 3, -1, 1.5, 2.0, 0.5, 401, 10**6 + 1, 2**32 + 1, 10**400, 1e300])
ATOMS = st.one_of(TEXT, st.sampled_from(TOKENS), NUMBERS, st.sampled_from([None, True, "hex", "common", "blocks"]))
JSON = st.recursive(
    ATOMS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=2), max_leaves=5
)


def spoil(draw, value):
    """The value with one part replaced, added or removed."""
    if value and isinstance(value, dict | list) and draw(st.integers(0, 4)):
        copy = value.copy()
        key = draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
        if draw(st.integers(0, 9)) == 9:
            del copy[key]
        else:
            copy[key] = spoil(draw, copy[key])
        return copy
    if isinstance(value, str) and value.split() and draw(st.integers(0, 3)):
        tokens = value.split()
        tokens[draw(st.integers(0, len(tokens) - 1))] = draw(st.sampled_from(TOKENS) | TEXT)
        return " ".join(tokens)
    return draw(JSON)


def case(role, kind):
    """A genre that reads every atom of one layer or parameter of the kind, and a good instance of it."""
    data = {"genre": "own", "rows": 2, "cols": 2, "board": "square"}
    if role == "answer":
        value, choice = ANSWERS[kind]
        text = f"%@ answer p: {kind}\n%@ clue s: words\n%@ clue g: grids\n:- s(0,0), g(0).\n{{ {choice} }} :- cell(C)."
        data |= {
            "clues": {"s": ["A"], "g": CLUES["grids"]},
            "solution": {"p": value},
            "expect": {"common": {"p": value}},
        }
        return text, data | ({} if kind == "parts" else {"given": {"p": value}})
    name = "blocks" if kind == "blocks" else "top"
    shapes = registry.make_kind(role, kind.split()[0], kind.split()[1:], name).shapes
    reads = [f"{name}({','.join('_' * arity)})" if arity else name for arity in shapes]
    text = f"%@ {role} {name}: {kind}\n&ghost_train.\n" + "".join(f":- {atom}, cell(0).\n" for atom in reads)
    value = (CLUES if role == "clue" else PARAMS)[kind]
    return text, data | {f"{role}s": {name: value}, "solution": {"black": ROWS}}


def exercise(data, rules):
    puzzle = gridrules.Puzzle(data, rules_path=rules)
    canonical = puzzle.to_json()
    try:
        again = gridrules.Puzzle(canonical, rules_path=rules).to_json()
    except InputError as error:
        raise AssertionError(f"the canonical form is refused: {error}") from None
    assert again == canonical
    instance = support.instance(data, rules)
    assert all(rule.sentence.isprintable() for rule in puzzle.rules)
    for task in (tasks.solve, tasks.check):
        task(Budget(), instance)
    read_expectations(validate(instance))


def survive(data, rules=()):
    try:
        exercise(data, rules)
    except InputError as error:
        assert str(error).isprintable()


SAMPLES = {"clue": CLUES, "param": PARAMS, "answer": ANSWERS}


def test_every_kind_has_a_sample():
    names = {kind.split()[0] for kinds in SAMPLES.values() for kind in kinds}
    assert names - set(registry.SUPPORTS) | {"outside", "list"} == {
        *registry.CLUE_SHORTHANDS,
        *registry.ANSWER_SHORTHANDS,
        *params.PARAMS,
    }


@pytest.mark.parametrize(("role", "kind"), [(role, kind) for role, kinds in SAMPLES.items() for kind in kinds])
def test_spoiled_layers(tmp_path, role, kind):
    text, good = case(role, kind)
    rules = support.write_rules(tmp_path, own=text)
    exercise(good, rules)

    @given(st.data())
    def spoiled(source):
        data = good | {"board": source.draw(st.sampled_from(["square"] * 5 + ["hex"]))}
        key = source.draw(st.sampled_from([key for key in good if isinstance(good[key], dict)]))
        survive(data | {key: spoil(source.draw, good[key])}, rules)

    spoiled()


WHOLE = {
    "format": 1,
    "id": "a",
    "genre": "ghost-train",
    "rows": 2,
    "cols": 2,
    "board": "square",
    "ask": "common",
    "rules": [
        "blocks",
        {"rule": "per-line", "count": 1, "layer": "-black"},
        {"rule": "connected", "layers": {"member": "black"}},
        {"rule": "forbidden-pattern", "pattern": ["# #"]},
    ],
    "params": {},
    "solution": {"black": ROWS},
    "expect": {"count": 1, "elements": 0},
}


@settings(max_examples=settings().max_examples * 5)
@given(st.data())
def test_spoiled_instances(source):
    survive(spoil(source.draw, WHOLE))


@settings(max_examples=settings().max_examples * 5)
@given(
    st.sampled_from([None, 1]),
    st.sampled_from(["utf-8", "utf-16"]),
    st.sampled_from(["json", "jsonl", "txt"]),
    st.data(),
)
def test_spoiled_bytes(tmp_path_factory, indent, encoding, suffix, source):
    content = bytearray(((json.dumps(WHOLE, indent=indent) + "\n") * 2).encode(encoding))
    start = source.draw(st.integers(0, len(content)))
    content[start : start + source.draw(st.sampled_from([0, 1, 5, 9999]))] = source.draw(st.binary(max_size=3))
    (path := tmp_path_factory.getbasetemp() / f"spoiled.{suffix}").write_bytes(content)
    instances = list(gridrules.read(path))
    assert instances
    for instance in instances:
        assert (instance.error or "").isprintable()
        with suppress(InputError):
            gridrules.Puzzle(instance)
