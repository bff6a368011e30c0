"""Symbols that stand for numbers."""

import operator
from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given

import oracle
import support
from tilings import RANDOMS

OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": Fraction}
SYMBOLS = "ABCDEFGHÄŐ"
ENCIPHER = str.maketrans("0123456789", SYMBOLS)


def result(tokens):
    """The value from left to right, or None after a division that is not allowed."""
    value = int(tokens[0])
    for sign, number in zip(tokens[1::2], map(int, tokens[2::2]), strict=True):
        if sign == "/" and (number == 0 or value % number):
            return None
        value = int(OPERATIONS[sign](value, number))
    return value


def holds(equation, values):
    tokens = equation.translate({ord(symbol): str(digit) for symbol, digit in values.items()}).split()
    return all(str(int(token)) == token for token in tokens[::2]) and result(tokens[:-2]) == int(tokens[-1])


def compare_equation(equation, fixed):
    free = sorted(set(equation) & set(SYMBOLS) - set(fixed))
    spare = set(range(10)) - set(fixed.values())
    options = (fixed | dict(zip(free, digits, strict=True)) for digits in permutations(spare, len(free)))
    data = {"genre": "symbol-puzzle", "clues": {"equations": [equation]}, "given": {"values": fixed}}
    oracle.assert_solutions(data, [{"values": values} for values in options if holds(equation, values)])


def compare_with_two_unknowns(digits):
    equation = digits.translate(ENCIPHER)
    known = sorted(set(equation) & set(SYMBOLS))[2:]
    compare_equation(equation, {symbol: SYMBOLS.index(symbol) for symbol in known})


@given(RANDOMS)
def test_random_equations(random):
    tokens = ["-1"]
    while result(tokens) is None or result(tokens) < 0:
        tokens = [str(random.randrange(200))]
        for _ in range(random.randint(1, 3)):
            tokens += [random.choice("+-*///"), str(random.randrange(random.choice([10, 30])))]
    compare_with_two_unknowns(f"{' '.join(tokens)} = {result(tokens)}")


@pytest.mark.parametrize(
    "equation",
    [
        "A = A",
        "A = B",
        "AB = C",
        "A / B = C",
        "A / A = B",
        "A / B * C = C",
        "A * B = A",
        "A - B / C + B = C",
        "A - BC * A + BC = B",
    ],
)
def test_zeros_remainders_and_negative_steps(equation):
    compare_equation(equation, {})


@pytest.mark.parametrize(
    "digits",
    [
        "65536 * 65536 = 0",
        "4294967296 + 7 = 7",
        "65536 * 65536 = 4294967296",
        "3 - 9000000003 * 70 / 9 + 70000000005 = 5",
        "12193263111263526 / 9 = 1354807012362614",
        "1 - 2 = 99",
    ],
)
def test_long_numbers_do_not_wrap(digits):
    compare_with_two_unknowns(digits)


def test_eleven_symbols_are_too_many():
    data = {"genre": "symbol-puzzle", "clues": {"equations": ["ABCDEFGHIJK = ABCDEFGHIJK"]}}
    assert support.solve(data)["status"] == "none"


@given(RANDOMS)
def test_abc(random):
    words = ["".join(random.choices("ABCÄŐ", k=random.randint(1, 5))) for _ in range(random.randint(1, 3))]
    letters = sorted(set("".join(words)))
    options = [dict(zip(letters, order, strict=True)) for order in permutations(range(1, len(letters) + 1))]
    planted = random.choice(options)
    sums = {word: sum(map(planted.get, word)) + random.choice([0] * 8 + [1, 999900]) for word in words}
    expected = [values for values in options if all(sum(map(values.get, word)) == sums[word] for word in words)]
    oracle.assert_solutions({"genre": "abc", "clues": {"sums": sums}}, [{"values": values} for values in expected])


@pytest.mark.parametrize(
    ("rule", "clues", "count"),
    [("letter-values", {"sums": {"AB": 3}}, 4), ("symbol-digits", {"equations": ["A = A"]}, 10)],
)
def test_each_symbol_has_one_value(tmp_path, rule, clues, count):
    folder = support.write_rules(tmp_path, alone=f"%@ genre Alone\n%@ board none\n&{rule.replace('-', '_')}.")
    assert support.count({"genre": "alone", "clues": clues}, [folder], plain=True) == count
