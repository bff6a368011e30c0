"""What stands under the board: lists of clues, answers that have no cell, and the parameters."""

from collections.abc import Iterator
from dataclasses import dataclass

from gridrules.base.names import alphabetic, spoken
from gridrules.compose.nodes import Setting
from gridrules.kinds.params import Param
from gridrules.render.show.scene import Layer, Scene

_PENTOMINOES = {
    "F": ".## ##. .#.",
    "I": "#####",
    "L": "#... ####",
    "N": "##.. .###",
    "P": "### ##.",
    "T": "### .#. .#.",
    "U": "#.# ###",
    "V": "#.. #.. ###",
    "W": "#.. ##. .##",
    "X": ".#. ### .#.",
    "Y": ".#.. ####",
    "Z": "##. .#. .##",
}
_SIGNS = str.maketrans("-*/", "−×÷")


@dataclass(frozen=True)
class Entry:
    """`text`, then an `answer` that the solver found. `rows` are a small layer.

    A sample of a layer is its `glyph`, with `written` on it.
    """

    text: str = ""
    answer: str = ""
    rows: tuple[str, ...] = ()
    glyph: str = ""
    written: str = ""
    flagged: bool = False


@dataclass(frozen=True)
class Note:
    """`layout` is `flow`, `spaced`, `column`, or what its small layers are: `pieces`, `shapes` or `pattern`."""

    label: str
    entries: tuple[Entry, ...]
    layout: str = "flow"


def notes_of(scene: Scene) -> list[Note]:
    notes = [note for layer in scene.layers if not layer.is_answer for note in _clue_notes(layer)]
    notes += dict.fromkeys(note for setting in scene.problem.values for note in _parameter_notes(setting, scene))
    notes += [_answer_note(layer, scene) for layer in scene.of_kind("values", "types")]
    samples = tuple(_sample(layer) for layer in scene.layers if layer.needs_note)
    return [note for note in [*notes, Note("", samples, "spaced")] if note.entries]


def _sample(layer: Layer) -> Entry:
    written = {"marks": "", "points": "", "letters": "A", "labels": "A"}.get(layer.kind.name, "1")
    return Entry(spoken(layer.name), glyph=layer.style.glyph, written=written)


def _clue_notes(layer: Layer) -> Iterator[Note]:
    tokens = layer.entries.values()
    if layer.kind.name == "words":
        yield Note(spoken(layer.name), tuple(map(Entry, tokens)), "spaced")
    elif layer.kind.name == "sums":
        yield Note("", tuple(Entry(f"{word} = {total}") for word, total in tokens), "column")
    elif layer.kind.name == "equations":
        yield Note("", tuple(Entry(equation.translate(_SIGNS)) for equation in tokens), "column")
    elif layer.kind.name == "pieces":
        yield Note(spoken(layer.name), tuple(Entry(rows=rows) for rows in tokens), "pieces")


def _parameter_notes(setting: Setting, scene: Scene) -> Iterator[Note]:
    value, kind = scene.problem.values[setting].get(0), setting.kinds[0]
    if setting.fixed or value is None or value is False or not isinstance(kind, Param):
        return
    label = spoken(setting.name)
    if setting.entry is not None:
        rule = spoken(setting.rule)
        label = rule if label in rule else f"{rule}, {label}"
    if kind.name == "pattern":
        yield Note(label, (Entry(rows=value),), "pattern")
    elif _shows_pentominoes(setting.name, scene) and set(value) <= set(_PENTOMINOES):
        shapes = (tuple(" ".join(row) for row in _PENTOMINOES[name].split()) for name in value)
        yield Note(label, tuple(Entry(name, rows=rows) for name, rows in zip(value, shapes, strict=True)), "shapes")
    elif isinstance(value, tuple) and value:
        items = [spoken(item) if isinstance(item, str) else str(item) for item in value]
        yield Note(label, (*(Entry(f"{item},") for item in items[:-1]), Entry(items[-1])))
    else:
        yield Note(label, (Entry("yes" if value is True else kind.spell(value)),))


def _shows_pentominoes(name: str, scene: Scene) -> bool:
    """Several files may declare one parameter, and any of them may give it the glyph."""
    styled = (target for target, style in scene.styles.items() if style.glyph == "pentominoes")
    return any(isinstance(target, Setting) and target.name == name for target in styled)


def _answer_note(layer: Layer, scene: Scene) -> Note:
    if layer.kind.name == "types":
        heads: dict[int | str, str] = {index: f"{alphabetic(index)}: " for index in range(scene.board.subgrids)}
    else:
        heads = {symbol: f"{symbol} = " for symbol in sorted({*scene.board.symbols, *layer.entries})}
    entries = []
    for slot, head in heads.items():
        value = layer.entries.get(slot, "__")
        text = spoken(value) if isinstance(value, str) else str(value)
        parts = (head + text, "") if slot in layer.printed else (head, text)
        entries.append(Entry(*parts, flagged=(layer.name, slot) in scene.view.flagged))
    return Note("grids" if layer.kind.name == "types" else "", tuple(entries), "spaced")
