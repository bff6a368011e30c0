"""The parts of an answer key: what the genre declares, and otherwise what the kinds of its answer layers give."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from gridrules.analysis.key_lines import DeclaredKey
from gridrules.base.names import adjective, spoken
from gridrules.board.sites import Site, cell_of
from gridrules.kinds.codes import NOTHING, CellCode, LineCode, ListCode, Naming, code_of
from gridrules.kinds.data import Entries
from gridrules.model.lettering import lettered_points
from gridrules.model.problem import Layers, Problem
from gridrules.render.layers import shown_layers
from gridrules.render.paragraphs import unlisted_types
from gridrules.render.views import View

# What the key calls the entries that these glyphs draw. Most others are called as their glyph is.
_NOUNS = {"shade": "shaded", "slash": "rising diagonal", "backslash": "falling diagonal", "tint": "shaded"}
_UNTELLING = ("none", "plain")


@dataclass(frozen=True)
class Part:
    """One stretch of a key. `words` follow "write"; a part that is not `in_lines` is read once, without cells."""

    text: Callable[[Layers, Sequence[Site]], str]
    words: str
    layers: tuple[str, ...]
    in_lines: bool = True


def _noun_of(glyph: str) -> str:
    plain = glyph.removeprefix("open-").removeprefix("short-")
    return _NOUNS.get(plain, spoken(plain))


def _namings(problem: Problem) -> dict[str, Naming]:
    namings = {}
    promises = (line for node in problem.composition.nodes for line in node.file.header.ensures)
    closed = {name for line in promises if "closed" in line.words for name in line.layers}
    for layer in shown_layers(problem, View()):
        glyph, noun = layer.glyph.name, spoken(adjective(layer.name))
        if layer.kind.value.binary and layer.choice.glyph and glyph not in _UNTELLING:
            noun = _noun_of(glyph)
        elif layer.kind.value.binary and layer.name == "black":
            noun = "shaded"
        tokens = {word: _noun_of(own.name) for word, own in layer.choice.tokens.items()}
        namings[layer.name] = Naming(noun, tokens, closed=layer.name in closed, absent=unlisted_types(problem))
    return namings


def _overlaid(codes: Mapping[str, CellCode]) -> Part:
    """A cell has the character of the first layer that holds something there."""
    empty = list(codes.values())[-1].empty

    def text(solution: Layers, cells: Sequence[Site]) -> str:
        characters: dict[Site, str] = {}
        for name, code in reversed([*codes.items()]):
            characters |= code.characters(solution.get(name, {}))
        return "".join(characters.get(cell, empty) for cell in cells)

    legend = [line for code in codes.values() for line in code.legend]
    what = "the first of these that fits" if len(codes) > 1 else "one character"
    if len(legend) == 1 and " = " not in legend[0]:
        return Part(text, f"for each cell {legend[0]}, or {empty} if it has none", (*codes,))
    return Part(text, f"for each cell {what}: {', '.join(legend)}, {empty} = anything else", (*codes,))


def _alone(name: str, code: LineCode | ListCode) -> Part:
    def text(solution: Layers, cells: Sequence[Site]) -> str:
        entries = solution.get(name, {})
        return code.text(entries, cells) if isinstance(code, LineCode) else code.text(entries)

    return Part(text, code.words, (name,), isinstance(code, LineCode))


def _by_kinds(problem: Problem, nouns: Mapping[str, str]) -> list[Part]:
    """Marks share one text with each other, and with the first other layer that has characters of its own."""
    namings, shared, parts = _namings(problem), dict[str, CellCode](), []
    for name in sorted(nouns, key=lambda name: not problem.answers[name].value.binary):
        taken = {char for code in shared.values() for char in code.alphabet}
        noun = spoken(nouns[name]) or namings[name].noun
        # I and L are kept for lines. As in the booklets, a lone mark is O.
        letter = "O" if len(nouns) == 1 else "B" if noun == "shaded" and "B" not in taken else ""
        naming = replace(namings[name], noun=noun, taken={*taken, *"IL"} if len(nouns) > 1 else (), letter=letter)
        code = code_of(problem.answers[name], naming, problem.board)
        if not isinstance(code, CellCode):
            parts.append(_alone(name, code))
        elif all(other.is_mark for other in shared.values()) and taken.isdisjoint(code.alphabet):
            shared[name] = code
        else:
            parts.append(_overlaid({name: code}))
    return [_overlaid(shared), *parts] if shared else parts


def _lettered_marks(key: DeclaredKey, problem: Problem) -> Part:
    def code(word: str, usual: str) -> CellCode:
        letter, noun = word[0], spoken(word[2:]) or usual

        def characters(entries: Entries) -> dict[Site, str]:
            return {cell: letter for cell in entries if isinstance(cell, Site)}

        return CellCode(characters, (f"{letter} = {noun}",), frozenset(letter))

    namings = _namings(problem)
    return _overlaid({name: code(word, namings[name].noun) for name, word in zip(key.layers, key.words, strict=True)})


def _first_column(name: str, noun: str) -> Part:
    def text(solution: Layers, cells: Sequence[Site]) -> str:
        return next((str(place % 10) for place, cell in enumerate(cells, 1) if cell in solution.get(name, {})), NOTHING)

    return Part(text, f"the number above the column of its leftmost {noun} (only the last digit)", (name,))


def _contents(name: str, noun: str) -> Part:
    def text(solution: Layers, cells: Sequence[Site]) -> str:
        return "".join(str(solution.get(name, {}).get(cell, "")) for cell in cells) or NOTHING

    return Part(text, f"its {noun}s, without gaps ({NOTHING} if it has none)", (name,))


def _owners(key: DeclaredKey, problem: Problem) -> Part:
    name, points = key.layers[0], lettered_points(problem, key.layers[1])

    def text(solution: Layers, cells: Sequence[Site]) -> str:
        entries = solution.get(name, {})
        owners = {entries.get(cell_of(point.id)): letter for point, letter in reversed(points.items())}
        return "".join(owners.get(entries[cell], NOTHING) if cell in entries else NOTHING for cell in cells)

    return Part(text, "for each cell the letter in the circle of its part. The letters serve only for this", (name,))


def parts_of_key(problem: Problem, key: DeclaredKey | None) -> list[Part]:
    if key is None:
        return _by_kinds(problem, dict.fromkeys(problem.answers, ""))
    name = key.layers[0]
    match key.kind:
        case "first-column":
            return [_first_column(name, _namings(problem)[name].noun)]
        case "contents":
            return [_contents(name, _namings(problem)[name].noun)]
        case "owners":
            return [_owners(key, problem)]
        case "marks":
            return [_lettered_marks(key, problem)]
    return _by_kinds(problem, dict(zip(key.layers, key.words, strict=True)))
