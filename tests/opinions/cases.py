"""One comparison: the solver's solutions of an instance against the candidates that a reading accepts."""

import json
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from math import log

import support
from gridrules import InputError, RuleError
from gridrules.compose.binding import inputs_of, interfaces
from gridrules.compose.composition import compose
from gridrules.compose.plan import QUICK_SECTIONS
from gridrules.language.library import Library
from gridrules.model.validation import validate
from opinions.choices import candidates, fillings, random_clues, site_values
from opinions.layers import cells_of, form_of, frozen, grid_of, plain
from readings import Reading, call, wants

RULES = support.ROOT / "tests" / "readings"
LIBRARY = Library.open(RULES)
MOST_CANDIDATES = 5000


class TooMany(Exception):
    """The reading cannot list the candidates of this case."""


@cache
def declared(name):
    """The declaration and the form of each layer and parameter of a rule, by its role and name."""
    found = interfaces(LIBRARY).of(LIBRARY.get(name))
    return {(each.role, key[1]): (each, form_of(str(kind))) for key, (each, kind) in found.items()}


@cache
def _inputs(name):
    return inputs_of(LIBRARY.get(name))


@cache
def _genre_forms(genre, roles):
    """Without the layers that the genre binds to others."""
    layers = compose(LIBRARY, genre, ()).layers
    return {name: form for (role, name), (_, form) in declared(genre).items() if role in roles and name in layers}


def forms(data, *roles):
    """The layers of an instance."""
    rules = [rule if isinstance(rule, str) else rule["rule"] for rule in data.get("rules", ())]
    found = {name: form for rule in rules for (role, name), (_, form) in declared(rule).items() if role in roles}
    return (_genre_forms(data["genre"], roles) if data.get("genre") else {}) | found


def board_of(data):
    return grid_of(data, LIBRARY.get(data["genre"]).header.board if data.get("genre") else None)


def _decoded(data, solutions):
    grid, kinds = board_of(data), forms(data, "answer")
    loaded = map(json.loads, sorted(solutions))
    return [{name: plain(kinds[name], layer, grid) for name, layer in solution.items()} for solution in loaded]


@cache
def _host_answers(key):
    return _decoded(json.loads(key), support.solutions(json.loads(key), RULES))


def _has_quick_sections(data):
    nodes = validate(support.instance(data, RULES)).composition.nodes
    return any(node.file.sections & {*QUICK_SECTIONS, "redundant"} for node in nodes)


def _key(answer):
    return frozenset((name, frozen(value)) for name, value in answer.items())


@dataclass
class Case:
    """`host` is the instance without the rule, if there is one; `bound` gives the layer of each input."""

    reading: Reading
    data: dict
    host: dict | None = None
    bound: dict = field(default_factory=dict)
    params: dict = field(default_factory=dict)
    expected: set = field(default_factory=set)
    total: int = 0
    sliced: bool = False

    def add_clues(self, random):
        """Fill the clue layers that the reading names and the host lacks."""
        clues = self.data["clues"] = dict(self.data.get("clues", {}))
        layers = [(name, *found) for (role, name), found in declared(self.reading.name).items() if role == "clue"]
        for name, declaration, form in sorted(layers, key=lambda layer: layer[0] != "blocks"):
            named = {name, declaration.predicate} & set(wants(self.reading.holds)) or (
                name == "blocks" and not self.host
            )
            choice = self.reading.clues.get(name, self.reading.clues.get(declaration.predicate))
            if name not in clues and (named or choice):
                grid = board_of(self.data)
                clues[name] = (
                    choice(random, grid) if callable(choice) else random_clues(random, grid, name, form, choice)
                )

    def verdict(self):
        """The solver's result, or None if it refuses the instance."""
        try:
            return support.solve(self.data, RULES)
        except RuleError:
            raise
        except InputError:
            return None

    def _known(self):
        grid, clues = board_of(self.data), self.data["clues"]
        own = {name: form for (role, name), (_, form) in declared(self.reading.name).items() if role == "clue"}
        kinds = forms(self.data, "clue") | own
        layers = {name: plain(form, clues.get(name), grid, name) for name, form in kinds.items()}
        known = {"grid": grid}
        for (role, name), (declaration, form) in declared(self.reading.name).items():
            if role == "param":
                known[declaration.predicate] = self.params.get(name, declaration.default)
            elif role == "clue" and form.support == "outside":
                known[declaration.predicate] = known.get(declaration.predicate, []) + layers[name]
            elif role == "clue":
                known[declaration.predicate] = layers[name]
        return known, layers

    def _arguments(self, known, layers):
        found = layers | known
        for (role, name), (declaration, _) in declared(self.reading.name).items():
            if role == "answer" and name in layers:
                found[declaration.predicate] = layers[name]
        for declaration in _inputs(self.reading.name):
            if (reference := self.bound.get(declaration.names[0])) is None:
                continue
            value = layers[reference.removeprefix("-")]
            if declaration.kind.name == "cells":
                value = known["grid"].rest(cells_of(value)) if reference[0] == "-" else cells_of(value)
            found[declaration.predicate] = value
        return found

    def _slice(self, random, name, form, values, solution):
        """Give all but a few cells of a solution, and list the candidates for those."""
        grid = board_of(self.data)
        free = random.sample(grid.cells, int(log(MOST_CANDIDATES / 4, len(values))))
        value = plain(form, solution[name], grid)
        fixed = {cell: "#" if isinstance(value, set) else value[cell] for cell in value if cell not in free}
        self.sliced, self.data["given"] = True, {name: grid.layer(dict.fromkeys(grid.rest(free), "x") | fixed)}
        return fillings(form, free, values, fixed)

    def _candidates(self, random, known, layers, solutions):
        answers, kinds, grid = [{}], forms(self.data, "answer"), known["grid"]
        if self.host:
            own = {name: layer for name, layer in self.data["clues"].items() if name in forms(self.host, "clue")}
            answers = _host_answers(support.key(self.host | {"clues": own}))
        missing = [name for name in kinds if not self.host or name not in forms(self.host, "answer")]
        for name in sorted(missing, key=[*self.reading.answers, *missing].index):
            form, choice = kinds[name], self.reading.answers.get(name)
            values = None if callable(choice) else site_values(form, choice)
            sliceable = values and len(kinds) == 1 and form.support == "cell" and form.value != "letters"
            if sliceable and solutions and len(values) ** len(grid.cells) > MOST_CANDIDATES:
                return [{name: value} for value in self._slice(random, name, form, values, solutions[0])]
            grown = []
            for answer in answers:
                found = call(choice, self._arguments(known, layers | answer)) if callable(choice) else None
                if found is None and (found := candidates(form, grid, choice)) is None:
                    raise TooMany(f"the reading of '{self.reading.name}' must say which '{name}' to try")
                grown += ({**answer, name: value} for value in islice(found, MOST_CANDIDATES + 1))
                if len(grown) > MOST_CANDIDATES:
                    raise TooMany(f"'{self.reading.name}' has too many candidates for '{name}' in {self.data}")
            answers = grown
        return answers

    def expect(self, random, verdict):
        """Note what the reading accepts, and how many candidates there are."""
        known, layers = self._known()
        answers = self._candidates(random, known, layers, verdict["solutions"])
        accepted = (each for each in answers if call(self.reading.holds, self._arguments(known, layers | each)))
        self.expected, self.total = set(map(_key, accepted)), len(answers)

    def compare(self, verdict):
        """Assert that the solver agrees, with the shortcuts and without."""
        solutions, shown = support.solutions(self.data, RULES), json.dumps(self.data)
        found = set(map(_key, _decoded(self.data, solutions)))
        for what, odd in [("solver", found - self.expected), ("reading", self.expected - found)]:
            first = {name: sorted(value, key=str) for name, value in next(iter(odd), ())}
            assert not odd, f"only the {what} accepts {len(odd)}, such as {first}, in {shown}"
        if _has_quick_sections(self.data):
            assert support.solutions(self.data, RULES, plain=True) == solutions, shown
        if not self.sliced:
            assert verdict["status"] == ("none", "unique", "multiple")[min(len(found), 2)], shown
        if solutions:
            assert support.broken(self.data, json.loads(min(solutions)), RULES) == {}, shown
