"""A genre's `%@ key` line, checked against its layers."""

from dataclasses import dataclass

from gridrules.base.errors import InputError, RuleError, counted, quote, suggestion
from gridrules.language.model import KeyLine
from gridrules.model.problem import Problem

# What each kind of key reads, in order: its name, and the sorts of which the layer's predicate must have one.
_Wanted = tuple[str, list[tuple[str, ...]]]
_IN_CELLS: _Wanted = "a layer in cells", [("cell",)]
_LAYERS: dict[str, list[_Wanted]] = {
    "turns": [("lines", [("cell", "cell")])],
    "first-column": [_IN_CELLS],
    "contents": [("digits or letters", [("cell", "number"), ("cell", "letter")])],
    "owners": [("parts", [("cell", "mate")]), ("points", [("cell", "opposite")])],
    "marks": [_IN_CELLS],
    "layers": [("any layer", [])],
}
# These take any number of answer layers.
_OPEN_ENDED = ("marks", "layers")


@dataclass(frozen=True)
class DeclaredKey:
    """`words` has what follows the `=` after each layer: LETTER or LETTER:NOUN for `marks`, any noun for `layers`."""

    kind: str
    layers: tuple[str, ...]
    words: tuple[str, ...]


def declared_key(problem: Problem) -> DeclaredKey | None:
    """The key of the genre, or else of the first entry of `rules` that has one."""
    for root in problem.composition.roots:
        if line := root.file.header.key:
            try:
                return _parse(line, problem)
            except InputError as error:
                raise RuleError(f"{root.file.place(line.line)}: %@ key: {error}") from None
    return None


def _parse(line: KeyLine, problem: Problem) -> DeclaredKey:
    kind, words = line.kind, line.layers
    if kind not in _LAYERS:
        raise InputError(f"unknown kind of key {quote(kind)}" + suggestion(kind, _LAYERS))
    wanted = _LAYERS[kind] * (max(len(words), 1) if kind in _OPEN_ENDED else 1)
    if len(words) != len(wanted):
        raise InputError(f"'{kind}' needs {counted(len(wanted), 'layer')} after it")
    names, tails = [], []
    for word, (noun, sorts) in zip(words, wanted, strict=True):
        name, _, tail = word.partition("=")
        if kind != "layers" and len(tail[:1] + tail[1:].partition(":")[0]) != (kind == "marks"):
            raise InputError(f"write {quote(word)} as {'LAYER=LETTER' if kind == 'marks' else 'the name of a layer'}")
        role = "clue" if noun == "points" else "answer"
        layers = problem.composition.with_role(role)
        if name not in layers:
            raise InputError(f"there is no {role} layer {quote(name)}" + suggestion(name, layers))
        if sorts and set(sorts).isdisjoint(layers[name].kind.shapes.values()):
            raise InputError(f"'{kind}' needs {noun}, but '{name}' has {layers[name].kind.name}")
        names.append(name)
        tails.append(tail)
    return DeclaredKey(kind, tuple(names), tuple(tails))
