"""From an f-puzzles object to an instance."""

from collections import Counter
from dataclasses import dataclass, field

from gridrules.base.errors import InputError, counted, located, quote, suggestion
from gridrules.base.json_text import Json
from gridrules.base.limits import MAX_SIDE
from gridrules.formats.fpuzzles import decorations
from gridrules.formats.fpuzzles.constraints import CONSTRAINTS
from gridrules.formats.fpuzzles.draft import Draft
from gridrules.formats.fpuzzles.fields import Cell, Entry, is_blank, is_on, listed, record
from gridrules.formats.fpuzzles.keys import BY_REGION, SWITCHES, TEXTS, usual_box
from gridrules.kinds.terms import integer
from gridrules.model.instance import CAVEATS

# What a solver has entered, and the settings of f-puzzles and of its extensions.
_CELL_STATE = ("centerPencilMarks", "cornerPencilMarks", "candidates", "highlight", "parity")
_SETTINGS = ("fogofwar", "foglight", "disabledlogic", "truecandidatesoptions", "highlightConflicts")
_CELL_KEYS = ("value", "given", "region", "givenPencilMarks", "c", "cArray", *_CELL_STATE)
_STYLE = ("outlineC", "fontC", "baseC", "width")
_KEYS = ("size", "grid", "solution", "nonconsecutive", "negative", *TEXTS, *SWITCHES, *CONSTRAINTS)
_NEGATIVES = {"ratio": ("kropki-dots", "all-black"), "xv": ("xv-sums", "all-xv")}
_WHITE = ("#FFFFFF", "#FFFFFFFF")
# A Sudoku whose only rule is one of these has a genre of its own.
_GENRES: dict[tuple[str, ...], str] = {("killer-cages",): "killer-sudoku", ("thermometers",): "thermo-sudoku"}
_GENRES[("rising-diagonal", "falling-diagonal")] = "diagonal-sudoku"


@dataclass
class _Grid:
    digits: dict[Cell, int] = field(default_factory=dict)
    regions: dict[Cell, int] = field(default_factory=dict)
    colours: dict[Cell, Json] = field(default_factory=dict)


def _rows(values: dict[Cell, int], size: int) -> list[str]:
    lines = range(1, size + 1)
    return [" ".join(str(values.get((row, col), ".")) for col in lines) for row in lines]


def _read_cell(draft: Draft, grid: _Grid, cell: Cell, fields: dict[str, Json]) -> None:
    size = draft.size
    with located("given"):
        given = is_on(fields.get("given"))
    with located("value"):
        if given and not is_blank(fields.get("value")) and (digit := integer(fields["value"], 0, size)):
            grid.digits[cell] = digit
    with located("region"):
        if (region := fields.get("region", usual_box(cell[0] - 1, cell[1] - 1, size))) is not None:
            grid.regions[cell] = integer(region, 0) + 1
    with located("givenPencilMarks"):
        if digits := sorted({integer(mark, 1, size) for mark in listed(fields.get("givenPencilMarks"))}):
            draft.use("candidates")
            draft.put("candidates", cell, ",".join(map(str, digits)))
    with located("cArray"):
        colours = [fields.get("c"), *listed(fields.get("cArray"))]
    if colour := next((code for code in colours if code and str(code).upper() not in _WHITE), None):
        grid.colours[cell] = colour


def _sized(data: Json, size: int, noun: str) -> list[Json]:
    if len(items := listed(data)) != size:
        raise InputError(f"has {counted(len(items), noun)}, but the size is {size}")
    return items


def _read_grid(draft: Draft, data: Json) -> _Grid:
    grid = _Grid()
    for row, cells in enumerate(_sized(data, draft.size, "row"), 1):
        with located(f"row {row}"):
            cells = _sized(cells, draft.size, "cell")
        for col, fields in enumerate(cells, 1):
            with located(f"row {row}, column {col}"):
                _read_cell(draft, grid, (row, col), record(fields, _CELL_KEYS))
    for region, cells_in_it in Counter(grid.regions.values()).items():
        if cells_in_it != draft.size:
            raise InputError(f"the region {region - 1} has {counted(cells_in_it, 'cell')}, but needs {draft.size}")
    return grid


def _read_constraints(draft: Draft, puzzle: dict[str, Json]) -> None:
    for name, rule in SWITCHES.items():
        with located(name):
            if is_on(puzzle.get(name)):
                draft.use(rule)
    for name, constraint in CONSTRAINTS.items():
        with located(name):
            for number, fields in enumerate(listed(puzzle.get(name)), 1):
                with located(f"entry {number}"):
                    constraint.read(draft, Entry(record(fields, (*constraint.fields, *_STYLE)), draft.size))
    with located("negative"):
        for name in listed(puzzle.get("negative")):
            if not isinstance(name, str) or name not in _NEGATIVES:
                raise InputError(f"unknown value {quote(name)}" + suggestion(str(name), _NEGATIVES))
            rule, flag = _NEGATIVES[name]
            draft.use(rule)[flag] = True
    with located("nonconsecutive"):
        if is_on(puzzle.get("nonconsecutive")):
            # A dot exempts its two cells.
            if "kropki-dots" in draft.rules:
                draft.use("kropki-dots")["all-white"] = True
            else:
                draft.use("non-consecutive")


def _solution(data: Json, size: int) -> dict[str, Json]:
    """Nothing unless it is complete: f-puzzles saves whatever the grid holds."""
    digits = [str(digit) for digit in listed(data)]
    if len(digits) != size * size or not set(digits) <= {str(digit) for digit in range(1, size + 1)}:
        return {}
    return {"solution": {"digits": [" ".join(digits[start : start + size]) for start in range(0, len(digits), size)]}}


def _genre(draft: Draft, regions: dict[Cell, int]) -> dict[str, Json]:
    """The genre and the rules, with the regions added to the clues unless they are the usual boxes."""
    size, genre = draft.size, _GENRES.get(tuple(draft.rules))
    rules = [entry if len(entry) > 1 else entry["rule"] for entry in draft.rules.values()]
    if not regions:
        if needy := next((rule for rule in BY_REGION if rule in draft.rules), None):
            raise InputError(f"the rule '{needy}' needs regions, but no cell lies in one")
        return {"rules": ["latin", *rules]}
    if regions != {(row + 1, col + 1): usual_box(row, col, size) + 1 for row in range(size) for col in range(size)}:
        draft.clues["regions"] = list(_rows(regions, size))
    return {"genre": genre or "sudoku"} | ({"rules": rules} if rules and not genre else {})


def _unread(puzzle: dict[str, Json], decorated: list[str]) -> list[str]:
    parts = [] if is_blank(puzzle.get("ruleset")) else ["its rule text"]
    parts += [f"decorations ({', '.join(decorated)})"] if decorated else []
    if not parts:
        return []
    return [f"The verdict covers the puzzle's f-puzzles keys alone: {' and '.join(parts)} may ask for more, or less."]


def to_instance(data: dict[str, Json]) -> dict[str, Json]:
    puzzle = record(data, (*_KEYS, *decorations.KEYS, *_SETTINGS))
    for key in ("size", "grid"):
        if key not in puzzle:
            raise InputError(f"the key '{key}' is missing")
    with located("size"):
        size = integer(puzzle["size"], 1, MAX_SIDE)
    draft = Draft(size)
    with located("grid"):
        grid = _read_grid(draft, puzzle["grid"])
    _read_constraints(draft, puzzle)
    decorated = decorations.read_decorations(draft, puzzle, grid.colours)
    instance = _genre(draft, grid.regions) | {"rows": size, "cols": size}
    instance |= {"clues": draft.clues} if draft.clues else {}
    instance |= {"given": {"digits": _rows(grid.digits, size)}} if grid.digits else {}
    with located("solution"):
        instance |= _solution(puzzle.get("solution"), size)
    meta = {key: puzzle[key] for key in TEXTS if not is_blank(puzzle.get(key))}
    meta |= {CAVEATS: caveats} if (caveats := _unread(puzzle, decorated) + draft.caveats) else {}
    return instance | ({"meta": meta} if meta else {})
