"""puzz.link URLs and pzprv3 files to instances and back, offline. What would change a puzzle's rules is refused.

A text is first read into a `Board` by the codecs that its type's row names, and the row then maps that to layers.
"""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from gridrules.base.errors import InputError, located, quote
from gridrules.formats.puzzlink import catalog, decoration
from gridrules.formats.puzzlink.address import Address
from gridrules.formats.puzzlink.board import Board
from gridrules.formats.puzzlink.catalog import Type
from gridrules.formats.puzzlink.mapping import Instance, require_rules, to_board, to_instance
from gridrules.model.problem import Problem

__all__ = ["decode", "decode_file", "encode", "encode_file", "write_file", "write_url"]

Json = Mapping[str, Any]
# A file may end with its author and the like, and with the history of its moves.
_APPENDIX = re.compile(r"^(info:(?=\{)|history:\{|__HISTORY__|http://)", re.MULTILINE)


def decode(url: str) -> Instance:
    """The instance in a URL. Raises InputError for any text that is not one."""
    address = Address.parse(url)
    if (text := address.saved_game()) is not None:
        return decode_file(text)
    _require_supported(address.name, set(address.flags))
    return _instance(address.name, *catalog.board_of_url(address), False)


def decode_file(text: str) -> Instance:
    """The instance in a pzprv3 file, with the saved answer as its solution."""
    body, *appendix = _APPENDIX.split(re.sub(r"/(?=info:\{|history:\{)", "\n", text.lstrip("\ufeff \t\r\n")), 1)
    lines = [line.strip() for line in re.split(r"\r\n|[\r\n/]", body)]
    if len(lines) > 1:
        _require_supported(lines[1], set())
    kind, board = catalog.board_of_file(lines)
    instance = _instance(lines[1], kind, board, True)
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        if about := json.JSONDecoder().raw_decode(appendix[1])[0]["metadata"]:
            instance["meta"] = about | instance.get("meta", {})
    return instance


def _require_supported(name: str, flags: set[str]) -> None:
    kind = catalog.type_named(name).with_flags(flags)
    if not (kind.get("genre") or kind.get("becomes")):
        raise catalog.unsupported(name)


def _instance(name: str, kind: Type, board: Board, with_solution: bool) -> Instance:
    if not kind.get("genre"):
        raise catalog.unsupported(kind.name)
    with located(name):
        kind.require_flags(board.flags)
        instance = to_instance(kind, board, with_solution)
    if kept := decoration.decoration(kind, board, instance):
        instance["meta"] = {decoration.KEY: kept}
    return instance


def encode(instance: Json, defaults: Json | None = None) -> tuple[str, list[str]]:
    """The URL of a validated, canonical instance, and notes. `defaults` are those of its parameters."""
    return _written(instance, defaults or {}, "URL", catalog.url_of_board)


def encode_file(instance: Json, defaults: Json | None = None) -> tuple[str, list[str]]:
    """The same as a pzprv3 file, with the instance's solution drawn in."""
    return _written(instance, defaults or {}, "file", catalog.file_of_board)


def _written(
    instance: Json, defaults: Json, medium: str, text_of: Callable[[Type, Board], str]
) -> tuple[str, list[str]]:
    """Try each type that has the genre. The best error is that of the first with the right rules."""
    other_rules: list[InputError] = []
    other_clues: list[InputError] = []
    for kind in catalog.types_of(instance["genre"]):
        errors = other_rules
        try:
            with located(f"cannot write a puzz.link {kind.get('url-name', kind.name)} {medium}"):
                require_rules(kind, instance, defaults)
                errors = other_clues
                board = to_board(kind, instance, defaults, medium == "file")
                return decoration.decorated_text(kind, board, instance, text_of)
        except InputError as error:
            errors.append(error)
    raise [*other_clues, *other_rules, _no_type(instance["genre"])][0]


def _no_type(genre: str) -> InputError:
    return InputError(f"no supported puzz.link type has the rules of {quote(genre)}")


def _canonical(problem: Problem) -> tuple[Instance, Json]:
    """The instance, and the defaults of its parameters."""
    genre = problem.composition.genre
    if genre is None:
        raise InputError("a puzz.link URL or file needs a genre, and cannot hold a list of rules")
    if not genre.bundled:
        raise InputError(f"puzz.link has no type with the rules of your own file {genre.path}")
    settings = problem.composition.settings
    return problem.to_json(), {setting.name: setting.default for setting in settings if not setting.fixed}


def write_url(problem: Problem) -> tuple[str, list[str]]:
    return encode(*_canonical(problem))


def write_file(problem: Problem) -> tuple[str, list[str]]:
    instance, defaults = _canonical(problem)
    if instance.get("solution") is not None:
        with located("solution"):
            instance["solution"] = problem.write(problem.read_solution(instance["solution"]))
    return encode_file(instance, defaults)
