"""Puzzles and results as text for a terminal. Solving prints through here, so nothing heavy is imported."""

from collections.abc import Iterable, Sequence

from gridrules.api.puzzle import Puzzle
from gridrules.api.results import Result, Solution
from gridrules.base.errors import printable
from gridrules.board.board import position
from gridrules.render.show.board import CHARACTERS, FILLS, FRAMES, TextBoard
from gridrules.render.show.findings import views_of
from gridrules.render.show.notes import Entry, Note, notes_of
from gridrules.render.show.scene import Scene, plain_view
from gridrules.render.show.screen import beside, junction, width

__all__ = ["board_text", "cell_name", "result_text"]
_NOTE_WIDTH = 72


def board_text(puzzle: Puzzle, solution: Solution | None = None, highlight: Iterable[Sequence[float]] = ()) -> str:
    """The puzzle with a solution, which may be partial, and with brackets around the highlighted positions."""
    return _scene_text(Scene(puzzle._problem, plain_view(puzzle._problem, solution, highlight)))


def result_text(result: Result, columns: int) -> str:
    """What a result found. Several solutions stand side by side as far as the columns allow."""
    problem = result.puzzle._problem
    views = views_of(result, problem)
    blocks = [_scene_text(Scene(problem, view)) for view in views]
    if len(views) == 1:
        return blocks[0]
    blocks = [f"{view.caption}\n{block}" for view, block in zip(views, blocks, strict=True)]
    return _flow(blocks, columns, 4, "\n\n") + "\n[ ] marks where the solutions differ."


def cell_name(cell: Sequence[float]) -> str:
    return f"r{cell[0]}c{cell[1]}"


def _scene_text(scene: Scene) -> str:
    parts = [str(TextBoard(scene))] if scene.board.rows else []
    return "\n".join([*parts, *map(_note_text, [*_drawn_clues(scene), *notes_of(scene)])])


def _drawn_clues(scene: Scene) -> Iterable[Note]:
    """Clues that a picture draws on the board, but that no cell of a terminal can hold."""
    for layer in scene.of_kind("figures"):
        figures = (Entry(cell_name(position(cell)), rows=rows) for cell, rows in layer.entries.values())
        yield Note(layer.name, tuple(figures), "figures")
    for layer in scene.of_kind("ellipses"):
        names = ([cell_name(position(cell)) for cell in (centre, *cells)] for centre, cells in layer.entries.values())
        yield Note(layer.name, tuple(Entry(f"around {first}: {' '.join(rest)}") for first, *rest in names), "column")


def _flow(blocks: list[str], columns: int, gap: int, separator: str = "\n") -> str:
    rows: list[list[str]] = []
    used = 0
    for block in blocks:
        room = max(map(width, block.split("\n")))
        if not rows or used + room > columns:
            rows.append([])
            used = 0
        rows[-1].append(block)
        used += room + gap
    return separator.join(beside(row, gap) for row in rows)


def _small_row(row: str, layout: str) -> str:
    if layout == "figures":
        return "".join(junction(ways.strip("."), True) + ("━" if "e" in ways else " ") for ways in row.split())
    tokens = {".": "· ", "#": "██", "x": "× "} if layout == "pattern" else {".": "  ", "#": "██"}
    if layout == "pieces":
        return " ".join(" " if token == "." else printable(token) for token in row.split())
    return "".join(tokens[token] for token in row.split())


def _entry_text(entry: Entry, layout: str) -> str:
    text = printable(entry.text + entry.answer)
    if entry.rows:
        return "\n".join([text] * bool(text) + [_small_row(row, layout) for row in entry.rows])
    if entry.glyph:
        framed = FRAMES.get(entry.glyph, "{}").format(entry.written)
        return f"{framed if entry.written else (FILLS | CHARACTERS)[entry.glyph]} {text}"
    return f"[{text}]" if entry.flagged else text


def _note_text(note: Note) -> str:
    blocks = [_entry_text(entry, note.layout) for entry in note.entries]
    body = _flow(blocks, 0 if note.layout == "column" else _NOTE_WIDTH, 1 if note.layout == "flow" else 3)
    return beside([f"{note.label}:", body], 1) if note.label else body
