"""Changes to what stands on the board, and to its size and shape."""

from contextlib import suppress
from dataclasses import replace

from gridrules.base.errors import InputError, counted, quote
from gridrules.base.json_text import Json
from gridrules.board.board import Board
from gridrules.board.sites import Site
from gridrules.kinds.data import MARK, Entries, Item, Slot, site_of
from gridrules.kinds.editing.editors import Edit, editor_for
from gridrules.kinds.positions import read_site
from gridrules.model.clues import clues_of, with_clues
from gridrules.model.problem import Problem
from gridrules.render.styles import declared_styles
from gridrules.studio.work import RESULTS, Work, without

_BLOCKS, _REGIONS, _IN_REGION_CORNER = "blocks", "regions", "region-corner"


def read_edit(change: Json, board: Board) -> Edit:
    sites = tuple(read_site(position, board) for position in change.get("sites", ()))
    return Edit(change["act"], sites, change.get("text", ""), change.get("item"))


def require_among(edit: Edit, targets: list[Site]) -> None:
    if stray := {*edit.sites} - {*targets}:
        raise InputError(f"this layer has no place at {min(stray).describe()}")


def edited(work: Work, change: Json) -> Work:
    """A clue layer, or what is given of an answer."""
    old, name = work.problem(), change["layer"]
    if name not in old.givable and name not in old.composition.with_role("clue"):
        raise InputError(f"there is no layer {quote(name)} to edit")
    kind, edit = old.kind(name), read_edit(change, old.board)
    editor = editor_for(kind, old.board)
    require_among(edit, editor.targets())
    entries = editor.applied((old.given if kind.answer else old.clues).get(name, {}), _aimed(edit, old, name))
    if kind.answer:
        new = replace(old, given=old.given | {name: entries})
    else:
        clues = old.clues | {name: entries}
        if kind.support.on_blocks and _BLOCKS in old.composition.layers:
            clues[_BLOCKS] = clues.get(_BLOCKS, {}) | dict.fromkeys(entries, MARK)
        new = with_clues(old, clues)
    return _finished(work, new, new if new.board == old.board else _fitted(new, new, name))


def _aimed(edit: Edit, problem: Problem, name: str) -> Edit:
    """A region's number is not drawn in the cell that holds it, so any cell of the region stands for that one."""
    choice, regions = declared_styles(problem.composition).choices.get(name), problem.clues.get(_REGIONS, {})
    if not (choice and choice.glyph and choice.glyph.name == _IN_REGION_CORNER):
        return edit
    holders = {regions[slot]: site_of(slot) for slot in problem.clues.get(name, {}) if slot in regions}
    sites = (holders.setdefault(regions[site], site) if site in regions else site for site in edit.sites)
    return edit._replace(sites=tuple(sites))


def resized(work: Work, change: Json) -> Work:
    """Rows and columns come and go at the bottom and on the right."""
    fields = {key: change[key] for key in ("rows", "cols", "board") if key in change}
    bare = replace(work, puzzle=without(work.puzzle, "clues", "given") | fields).problem()
    try:
        old = work.problem()
    except InputError:
        return work.with_puzzle(work.puzzle | fields)
    return _finished(work, old, _fitted(old, bare))


def cleared(work: Work, change: Json) -> Work:
    return work.with_puzzle(without(work.puzzle, "clues", "given", "meta", *RESULTS))


def _finished(work: Work, before: Problem, after: Problem) -> Work:
    # Reading it back refuses what no file could hold.
    changed = work.with_puzzle(replace(work, puzzle=after.to_json()).problem().to_json())
    if lost := len(clues_of(before)) - len(clues_of(after)):
        return replace(changed, notice=f"Removed {counted(lost, 'entry')} that no longer fit. Undo brings that back.")
    return changed


def _fitted(old: Problem, bare: Problem, untouched: str = "") -> Problem:
    """The second problem, with those entries of the first that have a place on its board."""
    new = with_clues(bare, {})
    for name in sorted(old.clues, key=lambda name: name != _BLOCKS):
        entries = old.clues[name] if name == untouched else _fitting(name, old.clues[name], old.board, new)
        new = with_clues(new, new.clues | {name: entries})
    return replace(new, given={name: _fitting(name, own, old.board, new) for name, own in old.given.items()})


def _fitting(name: str, entries: Entries, old: Board, problem: Problem) -> Entries:
    kind, board = problem.kind(name), problem.board
    places, read = set(editor_for(kind, board).targets()), kind.read_given if kind.answer else kind.read

    def fits(some: Entries) -> bool:
        with suppress(InputError):
            placed = all(places.issuperset(kind.sites(slot)) for slot in some)
            return placed and len(read(kind.write(some, board), board)) == len(some)
        return False

    moved = {new: token for slot, token in entries.items() if (new := _moved(slot, old, board))}
    return moved if fits(moved) else {slot: token for slot, token in moved.items() if fits({slot: token})}


def _moved(slot: Slot, old: Board, new: Board) -> Slot | None:
    """What stands beyond the last row or column stays beyond it."""
    if isinstance(slot, Item):
        return slot
    parts = []
    for part, before, after in ((slot.y, old.rows, new.rows), (slot.x, old.cols, new.cols)):
        if 2 * after + 1 < part <= 2 * before + 1:
            return None
        parts.append(2 * after + 2 if part > 2 * before + 1 else part)
    return Site(*parts)
