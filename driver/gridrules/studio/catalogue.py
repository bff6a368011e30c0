"""What there is to open: the genres, the user's files, and whatever is pasted."""

import threading
from contextlib import suppress
from functools import cache
from itertools import islice

from gridrules.api.catalogue import entries_among
from gridrules.api.starting import started
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, quote
from gridrules.base.json_text import Json, named, parse_json
from gridrules.base.names import normal_name
from gridrules.base.paths import bundled_folder
from gridrules.base.text_files import decode
from gridrules.formats.sources import read_content
from gridrules.language.header import read_header
from gridrules.language.library import Library
from gridrules.language.model import Header
from gridrules.language.texts import RuleText
from gridrules.model.instance import Instance
from gridrules.render.views import View, plain_view
from gridrules.studio.folder import PUZZLE, RULES, Folder, stamp_of
from gridrules.studio.pictures import drawing
from gridrules.studio.rulesets import settled
from gridrules.studio.scenes import sheet
from gridrules.studio.work import RESULTS, Work, without

# How many puzzles of one file the page offers to choose from.
MOST_LISTED = 1000
_reading = threading.Lock()


def _can_be_named(source: RuleText, header: Header) -> bool:
    return bool(header.twist) or not header.helper


def _entries(names: list[str], library: Library) -> list[Json]:
    found = []
    for entry in entries_among(names, library, _can_be_named):
        header = Header() if entry.error else read_header(library.source(entry.name))
        role = "twist" if header.twist else "genre" if header.title else "rule"
        text = entry.error or entry.text or entry.sentence
        fields = {"name": entry.name, "title": entry.title or entry.name, "family": entry.family, "text": text}
        found.append(fields | {"role": role, "others": entry.other_names})
    return found


@cache
def _bundled_entries() -> list[Json]:
    return _entries(Library().names(), Library())


def entries(library: Library) -> list[Json]:
    """Every genre, rule and twist, with the user's own first."""
    own = library.user_names()
    with _reading:
        bundled = _bundled_entries()
    return [*_entries(own, library), *(entry for entry in bundled if entry["name"] not in own)]


def _canonical(data: Json, library: Library) -> Json:
    """A wrong puzzle is left as it is, to be put right in the page."""
    with suppress(InputError):
        return Work(data, library).problem().to_json()
    return data


def _samples(genre: str, folder: Folder, library: Library) -> list[Json]:
    """Puzzles of the genre, from the smallest."""
    source = library.source(normal_name(genre), what="genre")
    if source.bundled:
        contents = [path.read_bytes() for path in (bundled_folder("instances") / source.name).glob(f"*{PUZZLE}")]
    else:
        name = source.path[: -len(RULES)] + PUZZLE
        contents = [folder.read(name)] if folder.path(name).exists() else []
    found = (each.data for content in sorted(contents, key=len) for each in read_content(content, genre, library))
    return [without(named(data), "id") for data in found if isinstance(data, dict)]


def of_genre(genre: str, sample: str, folder: Folder) -> Json:
    """`sample` is `small`, `large`, or `blank` for the large one's size and parameters alone."""
    library = folder.library({})
    if not (samples := _samples(genre, folder, library)):
        return settled(Work({"genre": genre}, library)).puzzle
    puzzle = samples[0 if sample == "small" else -1]
    return _canonical(without(puzzle, "clues", "given", "meta", *RESULTS) if sample == "blank" else puzzle, library)


def of_content(content: bytes, name: str, library: Library) -> Json:
    """`puzzles` to choose from, and whether there are `more`. Raises InputError if there is none."""
    found = list(islice(read_content(content, name, library), MOST_LISTED + 1))
    choices = [_choice(instance, len(found) == 1) for instance in found[:MOST_LISTED]]
    if not any("puzzle" in choice for choice in choices):
        raise InputError(choices[0]["error"] if choices else f"{name}: it holds no puzzle")
    return {"puzzles": choices, "more": len(found) > MOST_LISTED}


def _choice(instance: Instance, is_alone: bool) -> Json:
    try:
        if not isinstance(data := named(instance.data), dict):
            raise InputError(instance.error or f"an instance is a JSON object, but found {quote(data)}")
    except InputError as error:
        return {"name": instance.origin, "error": f"{instance.origin}: {error}"}
    return {"name": str(instance.id), "puzzle": _canonical(data, instance._library) if is_alone else data}


def of_file(name: str, folder: Folder) -> Json:
    """It has a `stamp` only if saving the puzzle there would lose nothing else."""
    content, library = folder.read(name), folder.library({})
    opened = of_content(content, name, library)
    with suppress(InputError):
        if (
            name.lower().endswith(PUZZLE)
            and parse_json(decode(content)) == next(read_content(content, name, library)).data
        ):
            return opened | {"stamp": stamp_of(content)}
    return opened


def of_rule_file(name: str, folder: Folder) -> Json:
    """A puzzle on which to try the file."""
    library = folder.library({})
    file = next(
        (file for file in library.user_files if name in (file.path, file.path[: -len(RULES)] + ".hints.lp")), None
    )
    if file is None:
        raise InputError(f"there is no rule file {quote(name)}")
    rule = file.names[0]
    with suppress(InputError):
        if read_header(library.source(rule)).title is None:
            return settled(Work({"rules": [rule]}, library)).puzzle
        return of_genre(rule, "small", folder)
    return {"genre": rule, "rows": 5, "cols": 5}


def new_genre(name: str, base: str | None, library: Library) -> Json:
    """A copy of a rule that is no genre has no `puzzle`."""
    source = library.source(base) if base else None
    is_rule = source is not None and read_header(source).title is None
    stem, text, puzzle = started(name, None if is_rule else base, library)
    if stem in library.user_names():
        raise InputError(f"you have a rule named '{stem}' already; choose another name")
    if source and is_rule:
        return {"name": stem, "path": stem + RULES, "text": source.text.lstrip("\n")}
    return {"name": stem, "path": stem + RULES, "text": text, "puzzle": without(puzzle, "id", *RESULTS)}


def thumbnail(work: Work, shows_solution: bool, limits: Limits) -> Json:
    problem, view = work.problem(), View()
    with suppress(InputError):
        view = plain_view(problem, work.puzzle.get("solution") if shows_solution else None)
    whole = sheet(problem, view, limits)
    return drawing(whole._replace(notes=()) if problem.board.rows else whole)
