"""Transpose and mirror an instance, layer by layer, knowing only the kinds. The two give all eight symmetries."""

from dataclasses import dataclass

from properties.samples import problem_of

OPPOSITE = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}
COMPASS = {"n", "ne", "e", "se", "s", "sw", "w", "nw"}


@dataclass(frozen=True)
class Step:
    transposes: bool
    ways: dict
    # Layers that trade their names.
    names: dict

    def renamed(self, name):
        side, dash, rest = name.partition("-")
        return self.names.get(side, side) + dash + rest

    def position(self, position, cols):
        return position[::-1] if self.transposes else [position[0], cols + 1 - position[1]]

    def direction(self, word):
        return "".join(sorted((self.ways.get(way, way) for way in word), key="nsew".index))

    def token(self, token, kind):
        words = set(kind.words) if kind else set()
        if token in (".", "x", "?") or not kind:
            return token
        if kind.name in ("lines", "fence", "figures", "pointers") or len(words & COMPASS) >= 4:
            return ",".join(self.direction(part) if set(part) <= COMPASS else part for part in token.split(","))
        if words in ([{"ns", "ew"}] if self.transposes else [{"up", "down"}, {"slash", "backslash"}]):
            return (words - {token}).pop()
        if self.transposes and words >= {"wide", "tall"}:
            return _swaps(("wide", "tall")).get(token, token)
        return token

    def rows(self, rows, kind=None):
        table = [[self.token(token, kind) for token in row.split()] for row in rows]
        return [" ".join(row) for row in (zip(*table, strict=True) if self.transposes else map(reversed, table))]

    def record(self, entry, kind, cols):
        """An entry of any support that lists its sites."""
        moved = {key: [self.position(at, cols) for at in entry[key]] for key in entry.keys() & {"cells", "ends"}}
        if "at" in entry:
            moved["at"] = self.position(entry["at"], cols)
        if isinstance(entry.get("value"), str):
            moved["value"] = self.token(entry["value"], kind)
        # A mirror swaps the two cells of a sign within a row.
        if set(kind.words) == {"lt", "gt"} and not self.transposes and entry["at"][1] % 1:
            moved["value"] = "lt" if entry["value"] == "gt" else "gt"
        return entry | moved

    def entry(self, entry, kind, cols):
        match kind.name:
            case "points":
                return self.position(entry, cols)
            case "pieces":
                return self.rows(entry)
            case "ellipses":
                center, *cells = (self.position(cell, cols) for cell in (entry["center"], *entry["cells"]))
                return {"center": center, "cells": cells}
            case "figures":
                return {"cell": self.position(entry["cell"], cols), "lines": self.rows(entry["lines"], kind)}
            case "grids" if self.transposes:
                return {"at": entry["at"][::-1], "rows": entry["cols"], "cols": entry["rows"]}
            case "grids":
                return entry | {"at": [entry["at"][0], cols + 2 - entry["at"][1] - entry["cols"]]}
        if isinstance(entry, dict) and entry.keys() & {"at", "cells", "ends"}:
            return self.record(entry, kind, cols)
        raise AssertionError(f"no symmetry is written for the kind {kind.name}")

    def layer(self, name, value, kind, cols):
        if not (kind.needs_board or kind.name == "pieces") or kind.name == "types":
            return value
        if kind.support.name == "outside":
            return value[::-1] if name.startswith(("top", "bottom")) and not self.transposes else value
        if isinstance(value[0], str):
            return self.rows(value, kind)
        return [self.entry(entry, kind, cols) for entry in value]


def _swaps(*pairs):
    return dict([*pairs, *(pair[::-1] for pair in pairs)])


TRANSPOSE = Step(
    True,
    _swaps("nw", "se"),
    _swaps(("top", "left"), ("bottom", "right"), ("down", "across"), ("north", "west"), ("south", "east")),
)
MIRROR = Step(False, _swaps("ew"), _swaps(("left", "right"), ("up", "down"), ("east", "west")))


def transformed(data, steps):
    problem = problem_of(data)
    data = problem.to_json()
    declared = problem.composition.layers
    rows, cols = data["rows"], data["cols"]
    for name, entries in problem.clues.items():
        # The rows of an edge grid differ in length, so it is turned as a list.
        if (kind := declared[name].kind).support.name == "edge":
            tokens = ((slot.position, kind.spell(token, problem.board)) for slot, token in entries.items())
            data["clues"][name] = [{"at": at, "value": token} for at, token in tokens]
    layers = [
        (part, name, data[part][name], declared[name].kind)
        for part in ("clues", "given")
        for name in data.get(part, ())
    ]
    for step in steps:
        layers = [
            (part, step.renamed(name), step.layer(name, value, kind, cols), kind) for part, name, value, kind in layers
        ]
        rows, cols = (cols, rows) if step.transposes else (rows, cols)
    result = data | {"rows": rows, "cols": cols, "clues": {}, "given": {}}
    for part, name, value, _ in layers:
        # A genre with clues on one side of a line reads them the same from the other, but for their order.
        if name not in declared:
            side, dash, rest = name.partition("-")
            name = OPPOSITE[side] + dash + rest
            value = [clue[::-1] if isinstance(clue, list) else clue for clue in value]
        result[part][name] = value
    return result
