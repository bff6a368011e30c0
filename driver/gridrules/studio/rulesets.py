"""Changes to a puzzle's rules, twists and parameters. What the new rules have no place for goes on the shelf."""

from contextlib import suppress
from dataclasses import replace

from gridrules.base.errors import InputError, located, quote
from gridrules.base.json_text import Json, json_copy, named, parse_json
from gridrules.compose.binding import inputs_of
from gridrules.compose.composition import Composition
from gridrules.compose.nodes import Setting
from gridrules.kinds.editing.fields import field_for, read_field
from gridrules.model.schema import top_settings
from gridrules.model.validation import composition_of
from gridrules.studio.work import Work, without

_SIZE = ("rows", "cols", "board")
_USUAL_SIZE = (7, 7)


def entries_of(puzzle: Json) -> list[Json]:
    """Those of `rules` and then of `twists`, as settings number them. Each name becomes an object, in place."""
    for section, key in (("rules", "rule"), ("twists", "twist")):
        if isinstance(puzzle.get(section), list):
            puzzle[section] = [entry if isinstance(entry, dict) else {key: entry} for entry in puzzle[section]]
    return [
        entry for section in ("rules", "twists") if isinstance(puzzle.get(section), list) for entry in puzzle[section]
    ]


def _holder(puzzle: Json, setting: Setting) -> Json:
    """The object in which the instance sets it."""
    if setting.entry is not None:
        return entries_of(puzzle)[setting.entry]
    puzzle["params"] = puzzle.get("params") or {}
    return puzzle["params"]


def with_rules(work: Work, change: Json) -> Work:
    """`head` has any of the keys `genre`, `rules` and `twists`. Without it, a rule file's text has changed."""
    head = change.get("head", {})
    puzzle = work.puzzle | head
    return settled(work.with_puzzle(without(puzzle, *(key for key, value in head.items() if not value))))


def with_entry(work: Work, change: Json) -> Work:
    """A rule that finds no layer of its own name is bound to the first answer that suits it."""
    file = work.library.get(change["name"])
    section, key = ("twists", "twist") if file.header.twist else ("rules", "rule")
    entries = [{key: file.name}]
    if section == "rules" and inputs_of(file):
        with suppress(InputError):
            entries += [{key: file.name, "layer": name} for name in composition_of(work.instance).with_role("answer")]
    if not isinstance(present := work.puzzle.get(section) or [], list):
        raise InputError(f"{section}: it must be a list, but is {quote(present)}")
    works = [work.with_puzzle(work.puzzle | {section: [*present, each]}) for each in entries]
    for each in map(settled, works):
        with suppress(InputError):
            list(each.problem().sentences())
            return each
    return settled(works[0])


def with_parameter(work: Work, change: Json) -> Work:
    puzzle, name = json_copy(work.puzzle), change["name"]
    settings = composition_of(work.instance).settings
    setting = next((s for s in settings if (s.name, s.entry, s.fixed) == (name, change.get("entry"), False)), None)
    if setting is None:
        raise InputError(f"there is no parameter {quote(name)}")
    with located(name):
        value = read_field(setting.kinds[0], change["text"])
        if value is None and setting.required:
            raise InputError("it needs a value")
    _holder(puzzle, setting)[name] = value
    return settled(work.with_puzzle(puzzle))


def with_source(work: Work, change: Json) -> Work:
    puzzle = named(parse_json(change["text"]))
    if not isinstance(puzzle, dict):
        raise InputError(f"an instance is a JSON object, but found {quote(puzzle)}")
    changed = replace(work, puzzle=puzzle, marks=[])
    return replace(changed, puzzle=changed.problem().to_json())


def settled(work: Work) -> Work:
    """With a board and parameters that suit its rules, and every layer that they can read, shelved ones included."""
    try:
        composition = composition_of(work.instance)
        pools = {
            part: work.shelf.get(part, {}) | (named(work.puzzle.get(part)) or {})
            for part in ("params", "clues", "given")
        }
        puzzle = _with_settings(_with_board(without(work.puzzle, *pools), composition), pools["params"], composition)
        replace(work, puzzle=puzzle).problem()
    except (InputError, TypeError):
        # Nothing is moved while the rules themselves are wrong, or a section is no object.
        return work
    for part in ("clues", "given"):
        for name in sorted(pools[part], key=lambda name: name != "blocks"):
            richer = puzzle | {part: puzzle.get(part, {}) | {name: pools[part][name]}}
            with suppress(InputError):
                replace(work, puzzle=richer).problem()
                puzzle = richer
    left = {part: without(pool, *puzzle.get(part, ())) for part, pool in pools.items()}
    left["params"] = {name: value for name, value in left["params"].items() if value is not None}
    changed = work.with_puzzle(replace(work, puzzle=puzzle).problem().to_json())
    shelved = ", ".join(name for part, own in left.items() for name in own if name not in work.shelf.get(part, ()))
    notice = f"Put aside until a rule can read it again: {shelved}." if shelved else ""
    return replace(changed, shelf={part: own for part, own in left.items() if own}, notice=notice)


def _with_board(puzzle: Json, composition: Composition) -> Json:
    if composition.shape == "none":
        return without(puzzle, *_SIZE)
    rows, cols = composition.roots[0].file.header.size or _USUAL_SIZE
    return dict({"rows": rows, "cols": cols} | puzzle)


def _with_settings(puzzle: Json, params: Json, composition: Composition) -> Json:
    """A parameter that is needed and has no value gets an example."""
    puzzle = json_copy(puzzle) | {"params": {}}
    for setting in top_settings(composition):
        with suppress(InputError):
            if setting.kinds[0].read(params.get(setting.name)) is not None:
                puzzle["params"][setting.name] = params[setting.name]
    for setting in composition.settings:
        holder, kind = _holder(puzzle, setting), setting.kinds[0]
        is_set = holder.get(setting.name) is not None
        is_inherited = setting in top_settings(composition) and setting.name in puzzle["params"]
        if is_set and all(each.entry is not None for each in composition.settings if each.name == setting.name):
            puzzle["params"].pop(setting.name, None)
        if setting.required and not (is_set or is_inherited):
            holder[setting.name] = read_field(kind, field_for(kind).example)
    return puzzle
