"""From a problem to a solving URL, with a note for each thing that is not carried over as it is."""

from itertools import pairwise

from gridrules.base.errors import InputError
from gridrules.base.json_text import named
from gridrules.base.names import spoken
from gridrules.board.board import Board
from gridrules.board.sites import cell_at
from gridrules.formats.penpa.answers import Check, answer_check
from gridrules.formats.penpa.lattice import SIZE, Lattice
from gridrules.formats.penpa.packing import compact, field, packed, picture_field
from gridrules.formats.penpa.question import Question, grid_style
from gridrules.formats.penpa.tools import LINES, NUMBER, NUMBERS, SHADE, SHADING, Tool, first_tool, tools_for
from gridrules.language.glyphs import bundled_glyphs
from gridrules.model.expectations import read_known_solution
from gridrules.model.problem import Problem
from gridrules.render.geometry import wraps
from gridrules.render.instructions import genre_title, instructions
from gridrules.render.layers import Shown, shown_layers
from gridrules.render.marks import SHAPE, TEXT, Mark, Note, Sheet, Style
from gridrules.render.rulings import ruling_marks
from gridrules.render.sheets import sheet_of
from gridrules.render.svg.canvas import CELL
from gridrules.render.svg.painter import painted
from gridrules.render.views import View

_SITE = "https://swaroopg92.github.io/penpa-edit/"
# The release whose layout this is, and the most cells that it takes in a row or column.
_VERSION, _LARGEST = [3, 2, 3], 100


def _as_text(note: Note) -> str | None:
    """A parameter needs no picture."""
    marks = [mark for card in note.cards for mark in card.marks]
    if not note.brief or any(mark.primitive != "text" for mark in marks):
        return None
    return f"{note.label[:1].upper()}{note.label[1:]}: {' '.join(mark.text for mark in marks)}"


def _headings(layers: list[Shown], board: Board) -> list[tuple[str, str]]:
    """For a puzzle without a board: what each entry of the answer is called, and its text."""
    return [
        (heading.rstrip(" =:"), layer.kind.spell(layer.entries[slot], board) if slot in layer.entries else "")
        for layer in layers[:1]
        for slot, heading in layer.kind.support.headings(layer.entries, board).items()
    ]


def _with_answer_row(sheet: Sheet, headings: list[tuple[str, str]]) -> Sheet:
    """A puzzle without a board gets a row of cells, each under the name of what belongs in it."""
    board = Board(1, max(len(headings), 1))
    cells = tuple(board.cells())
    marks = list(ruling_marks(bundled_glyphs().get("ruled"), cells, board))
    for col, (heading, _) in enumerate(headings, 1):
        site = cell_at(0, col)
        marks.append(Mark("text", (site,), (board.point(site),), Style("black"), TEXT, 0.6, heading))
    return Sheet(board, cells, tuple(marks), sheet.notes)


def _lattice(sheet: Sheet, has_lines: bool) -> Lattice:
    canvas, board = painted(sheet), sheet.board
    if has_lines and wraps(board):
        canvas.cover(-CELL, -CELL, (board.cols + 1) * CELL, (board.rows + 1) * CELL)
    lattice = Lattice(board, canvas.box)
    if max(lattice.rows, lattice.cols) > _LARGEST:
        raise InputError(f"Penpa+ has at most {_LARGEST} rows and columns, those beside the board included")
    return lattice


def _how_to_answer(check: Check, layers: list[Shown], sheet: Sheet, lattice: Lattice) -> list[str]:
    if not any(check.lists):
        return []
    board = sheet.board
    clued = {str(lattice.at(mark.sites[0])) for mark in sheet.marks if len(mark.sites) == 1 and mark.depth == SHAPE}
    ways = [
        tool.phrase if len(layers) == 1 else f"{tool.phrase} for the layer “{spoken(name)}”"
        for name, tool in check.tools.items()
    ]
    text = f"The answer check looks for: {'; '.join(ways)}. What is given needs no entry."
    if clued & set(check.lists[SHADING]):
        text += " A symbol in a cell does not count as shading."
    if wraps(board) and check.lists[LINES]:
        text += " Draw a line that wraps off the board on both sides."
    if others := [f"“{spoken(layer.name)}”" for layer in layers if layer.name not in check.tools]:
        text += f" It does not look at {', '.join(others)}, so enter that with another tool or colour."
    return ["", text]


def _tags(check: Check) -> list[str]:
    """Penpa+ guesses a genre from the title unless it has tags, and a conflict by that guess would stop the check."""
    texts = [entry.partition(",")[2] for entry in check.lists[NUMBERS]]
    tags = ["noconflict"]
    if texts and all(map(str.isalpha, texts)):
        # Under this tag, either case is right.
        tags.append("alphabet")
        check.lists[NUMBERS] = [entry.lower() if entry.isascii() else entry for entry in check.lists[NUMBERS]]
    if not all(text.isascii() and text.lstrip("-").isalnum() for text in texts):
        tags.append("non-alphanumeric")
    return tags


def _check(
    problem: Problem, layers: list[Shown], tools: dict[str, Tool], question: Question, sheet: Sheet, lattice: Lattice
) -> Check:
    if "ask" in problem.head:
        return Check(notes=["there is no answer check, because the puzzle asks what several solutions share"])
    if read_known_solution(problem) is None:
        return Check(notes=["there is no answer check, because the instance has no `solution`"])
    if problem.board.rows:
        frame = lattice.around(sheet.cells) if grid_style(sheet)[2] == "1" else set()
        check = answer_check(layers, tools, question, lattice, frame)
    else:
        check, texts = Check(tools=tools), [text for _, text in _headings(layers, problem.board)]
        cells = map(lattice.at, sheet.cells)
        check.lists[NUMBERS] = sorted(f"{cell},{text}" for cell, text in zip(cells, texts, strict=False) if text)
        check.notes += [f"the answer check cannot hold the layer '{layer.name}'" for layer in layers[1:]]
    if not any(check.lists):
        check.notes.append("there is no answer check, because nothing is left for it to look at")
    return check


def _picture_notes(question: Question, notes: tuple[Note, ...]) -> list[str]:
    layers = (mark.entry.layer if mark.entry else None for mark in question.rest)
    things = [f"'{name}'" if name else "the rules' own drawings" for name in dict.fromkeys(layers)]
    if notes:
        things.append("what stands under the board")
    return [f"Penpa+ has no elements for these, so they are a background image: {', '.join(things)}"] if things else []


def _heading(problem: Problem, lattice: Lattice, rules: list[str], on_edges: bool) -> list[object]:
    meta = named(problem.instance.data).get("meta")
    texts = {key: value for key, value in meta.items() if isinstance(value, str)} if isinstance(meta, dict) else {}
    rules = [texts["ruleset"], *rules] if texts.get("ruleset") and texts["ruleset"] != " ".join(rules) else rules
    return [
        *("square" if lattice.is_square else "hex", lattice.cols, lattice.rows, SIZE, 0, 1, 1),
        *(*lattice.canvas, lattice.centre, lattice.centre, 0, 0, 0, 0),
        f"Title: {field(texts.get('title') or genre_title(problem))}",
        f"Author: {field(texts.get('author', ''))}",
        *("", field(*(line for text in rules for line in text.splitlines() or [""]))),
        *("ON" if on_edges else "OFF", "false"),
    ]


def write_url(problem: Problem) -> tuple[str, list[str]]:
    sheet = sheet_of(problem, View())
    solved = View(read_known_solution(problem), whole=True)
    layers = [layer for layer in shown_layers(problem, solved) if layer.kind.answer]
    tools = tools_for(layers, problem.board)
    if not problem.board.rows:
        sheet = _with_answer_row(sheet, _headings(layers, problem.board))
        tools = {layer.name: NUMBER for layer in layers[:1]}
    parameters = [text for note in sheet.notes if (text := _as_text(note))]
    sheet = sheet._replace(notes=tuple(note for note in sheet.notes if not _as_text(note)))
    line_layers, shaded = [name for name, tool in tools.items() if tool.part == LINES], SHADE in tools.values()
    lattice = _lattice(sheet, bool(line_layers))
    question = Question(sheet, lattice, shaded, line_layers)
    check = _check(problem, layers, tools, question, sheet, lattice)

    rules = [*instructions(problem), *parameters, *_how_to_answer(check, layers, sheet, lattice)]
    on_edges = any(layer.kind.places & {"edge", "vertex", "corner"} for layer in layers)
    heading = _heading(problem, lattice, rules, on_edges)
    if question.rest or sheet.notes:
        heading.append(picture_field(painted(sheet, question.rest), lattice, question.in_front))
    cells = list(map(lattice.at, sheet.cells))
    settings = {tool.check: True for tool in check.tools.values()}
    settings |= {"sol_ignoreloopline": True} if "sol_loopline" in settings else {}
    lines = [
        ",".join(map(str, heading)),
        compact(lattice.margins if lattice.is_square else [0]),
        "~".join(map(compact, (grid_style(sheet), *first_tool(tools)))),
        *(compact(question.tables), ""),
        compact([cells[0], *(after - before for before, after in pairwise(cells))]),
        *("[]", compact(settings), '"x"', '"x"', compact(_VERSION)),
        # Settings of the editor, and then the tags.
        *[""] * 6,
        compact(_tags(check)),
    ]
    url = f"{_SITE}#m=solve&p=" + packed("\n".join(lines).replace("z", "zZ"))
    answer = f"&a={packed(compact(check.lists))}" if any(check.lists) else ""
    return url + answer, [*_picture_notes(question, sheet.notes), *check.notes]
