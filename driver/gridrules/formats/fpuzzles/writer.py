"""From a problem to an f-puzzles object with the same solutions, or to the reason why there is none."""

from collections import Counter

from gridrules.base.errors import InputError
from gridrules.base.json_text import Json, named
from gridrules.board.sites import Site
from gridrules.formats.fpuzzles.decorations import COLOURS
from gridrules.formats.fpuzzles.entries import WRITERS
from gridrules.formats.fpuzzles.keys import BY_REGION, DOTS, SWITCHES, TEXTS, usual_box
from gridrules.formats.fpuzzles.uses import ANSWER, Use, uses_of
from gridrules.kinds.data import Token, parts_of, site_of
from gridrules.model.expectations import read_known_solution
from gridrules.model.problem import Problem

Cells = dict[Site, dict[str, Json]]

_SWITCHED = {rule: [name] for name, rule in SWITCHES.items()}
_SWITCHED |= {"distinct-diagonals": ["diagonal+", "diagonal-"], "non-consecutive": ["nonconsecutive"]}
# These are written into the grid, or go without saying.
_IN_GRID = ("latin", "latin-with-gaps", "sudoku-regions", "candidates")
# What these say of one clue depends on the others in its layer, so two uses cannot be merged.
_ONCE = ("kropki-dots", "xv-sums", "extremes", "candidates", "sudoku-regions")


def _is_latin(use: Use) -> bool:
    if use.name == "latin-with-gaps" and use.param("gaps") != 0:
        raise use.refusal("with empty cells")
    return use.name in ("latin", "latin-with-gaps")


def _checked_uses(problem: Problem) -> list[Use]:
    for key in ("ask", "twists"):
        if key in problem.head:
            raise InputError(f"f-puzzles cannot state `{key}`")
    board, uses = problem.board, list(uses_of(problem))
    known = {*_SWITCHED, *_IN_GRID, *(rule for rule, _ in WRITERS)}
    for use in uses:
        if use.name not in known:
            raise use.refusal("")
        if use.name in _ONCE and sum(other.name == use.name for other in uses) > 1:
            raise use.refusal("twice")
    if list(problem.answers) != [ANSWER] or not list(filter(_is_latin, uses)):
        raise InputError(f"f-puzzles has only Latin squares in the one answer layer '{ANSWER}'")
    if board.shape != "square" or board.rows != board.cols or board.blocks:
        raise InputError("f-puzzles has only square boards with as many rows as columns, and without blocks")
    return uses


def _write_regions(cells: Cells, uses: list[Use], size: int) -> None:
    home = next((use for use in uses if use.name == "sudoku-regions"), None)
    for use in uses:
        if use.name in BY_REGION and (home is None or use.node.clues["regions"] != home.node.clues["regions"]):
            raise use.refusal("with regions that are not those of a Sudoku")
    labels = {cell: label for (cell,), label in home.clues("regions")} if home else {}
    if home and not labels:
        return
    if home and set(Counter(labels.values()).values()) != {size}:
        raise home.refusal(f"with a region that does not have {size} cells")
    numbers: dict[Token, int] = {}
    for cell, fields in cells.items():
        region = numbers.setdefault(labels[cell], len(numbers)) if cell in labels else None
        if region != usual_box(cell.row - 1, cell.col - 1, size):
            fields["region"] = region


def _grid(problem: Problem, uses: list[Use]) -> list[list[Json]]:
    size = problem.board.cols
    cells: Cells = {cell: {} for cell in problem.board.cells()}
    for slot, digit in problem.given.get(ANSWER, {}).items():
        if digit not in range(1, size + 1):
            raise InputError(f"f-puzzles cannot give {digit} at {site_of(slot).describe()}")
        cells[site_of(slot)] |= {"value": digit, "given": True}
    _write_regions(cells, uses, size)
    for use in uses:
        for (cell,), digits in use.clues("candidates") if use.name == "candidates" else ():
            if not (allowed := [digit for digit in range(1, size + 1) if digit in parts_of(digits)]):
                raise use.refusal(f"with no possible digit at {cell.describe()}")
            cells[cell]["givenPencilMarks"] = allowed
        for (cell,), colour in use.clues("tints") if use.name == "decorations" else ():
            cells[cell]["c"] = COLOURS[str(colour)]
    flat = list(cells.values())
    return [flat[start : start + size] for start in range(0, len(flat), size)]


def _constraints(uses: list[Use]) -> dict[str, Json]:
    found: dict[str, Json] = {}
    for use in uses:
        found |= dict.fromkeys(_SWITCHED.get(use.name, ()), True)
        for name, entry in (pair for rule, write in WRITERS if rule == use.name for pair in write(use)):
            found.setdefault(name, []).append(entry)
    for use in uses:
        if use.name == "non-consecutive" and found.keys() & DOTS.keys():
            raise use.refusal("beside dots, which it takes for exceptions")
        if use.name == "kropki-dots" and use.param("all_white"):
            found["nonconsecutive"] = True
    return found


def _texts(problem: Problem) -> dict[str, Json]:
    meta = named(problem.instance.data).get("meta")
    own = {key: meta[key] for key in TEXTS if isinstance(meta, dict) and isinstance(meta.get(key), str)}
    return {"ruleset": " ".join(sentence for _, sentence in problem.sentences())} | own


def to_fpuzzles(problem: Problem) -> tuple[dict[str, Json], list[str]]:
    """The object, and a note for each thing that looks different in it."""
    uses, notes = _checked_uses(problem), []
    puzzle = {"size": problem.board.cols, **_texts(problem), "grid": _grid(problem, uses), **_constraints(uses)}
    if solution := read_known_solution(problem):
        puzzle["solution"] = [solution[ANSWER].get(cell, 0) for cell in problem.board.cells()]
    if any(use.name == "inequality-signs" for use in uses):
        notes.append("f-puzzles has no signs, so each is written as a thermometer of two cells")
    return puzzle, notes
