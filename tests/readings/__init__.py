"""What each rule and genre means, in plain Python that reads neither the driver nor the rule files.

A reading is a function that tells whether an answer obeys the rule. It names what it needs: `grid`, and the rule's
inputs, layers and parameters by their predicates. opinions/layers.py says what each kind looks like. Every module here
is found by itself, and rules/test_readings.py compares each reading with the solver.
"""

import inspect
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module


@dataclass(frozen=True)
class Reading:
    name: str
    holds: Callable
    # Grids, or an instance's own fields, on which a genre is tried, or a rule by itself.
    boards: tuple | None = None
    # For a clue layer, the tokens to draw from, or a function of (random, grid) that gives its JSON.
    clues: dict = field(default_factory=dict)
    # For a parameter, the values to draw from.
    params: dict = field(default_factory=dict)
    # For an answer layer, the values of one site with None for empty, or a function that gives all its candidates.
    # The function names what it needs, as a reading does, and may name the answers before it.
    answers: dict = field(default_factory=dict)
    # Further instances to add a rule to.
    hosts: tuple = ()
    # For a rule whose input only a rule file can supply: the genre whose reading calls this one.
    within: str | None = None


_READINGS = {}


def reading(name, **options):
    def register(holds):
        assert name not in _READINGS, f"'{name}' has two readings"
        _READINGS[name] = Reading(name, holds, **options)
        return holds

    return register


def all_readings():
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return _READINGS


@cache
def wants(function):
    return [name for name, found in inspect.signature(function).parameters.items() if found.default is found.empty]


def call(function, known):
    return function(**{name: known[name] for name in wants(function)})


def told(clues):
    """The places and values of the clues that are not `?`, from a dict or from a list of pairs."""
    return [(place, value) for place, value in (clues.items() if isinstance(clues, dict) else clues) if value != "?"]


def by_label(labels):
    """The regions of a layer, as sets of cells."""
    return [{cell for cell in labels if labels[cell] == label} for label in dict.fromkeys(labels.values())]


def distinct(values):
    values = list(values)
    return len(set(values)) == len(values)
