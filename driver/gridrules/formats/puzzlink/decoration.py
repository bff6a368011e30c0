"""What a board has that no rule sees, such as the colour of a dot. It travels in `meta`, so that it is written back."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from gridrules.base.errors import InputError
from gridrules.formats.puzzlink.board import ANSWERS, Board, position, site_at
from gridrules.formats.puzzlink.catalog import Type, settle
from gridrules.formats.puzzlink.mapping import Instance, to_board, to_instance

KEY = "puzzlink"


def decoration(kind: Type, board: Board, instance: Instance) -> dict[str, list[Any]]:
    """For each field, the sites at which the board differs from that of its instance, as [row, col, token]."""
    found: dict[str, list[Any]] = {}
    with suppress(InputError):  # an instance that cannot be written has nothing to keep for that
        for name, site in board.copy(without=ANSWERS).differences(to_board(kind, instance, {}, False)):
            found.setdefault(name, []).append([*position(site), board.get(name, site)])
    return found


def _is_entry(entry: object) -> bool:
    if not isinstance(entry, list) or len(entry) != 3:
        return False
    return isinstance(entry[2], str) and all(
        isinstance(number, int | float) and abs(number) < 1e6 for number in entry[:2]
    )


def _is_decoration(fields: object) -> bool:
    if not isinstance(fields, dict):
        return False
    return all(isinstance(entries, list) and all(map(_is_entry, entries)) for entries in fields.values())


def decorated_text(
    kind: Type, board: Board, instance: Mapping[str, Any], text_of: Callable[[Type, Board], str]
) -> tuple[str, list[str]]:
    """The board's text with an instance's decoration, or else with a note that this does not fit."""
    meta = instance.get("meta")
    if not isinstance(meta, dict) or KEY not in meta:
        return text_of(kind, board), []
    fields, changed = meta[KEY], board.copy()
    if _is_decoration(fields):
        for name in fields.keys() - set(ANSWERS):
            for row, col, token in fields[name]:
                changed.put(site_at((row, col)), {name: token})
        with suppress(InputError):
            text = text_of(kind, settle(kind, changed))
            if to_instance(kind, changed, False) == to_instance(kind, board, False):
                return text, []
    return text_of(kind, board), [f"meta.{KEY} does not fit the puzzle or the format, and is left out"]
