"""The rules panel's forms, from the declarations. A wrong puzzle has them too, so that it can be put right."""

from collections.abc import Iterator
from contextlib import suppress

from gridrules.api.linting import findings_of
from gridrules.base.errors import InputError
from gridrules.base.json_text import Json, json_copy
from gridrules.base.names import normal_name, spoken
from gridrules.compose.binding import inputs_of, interfaces
from gridrules.compose.composition import Composition
from gridrules.compose.nodes import Setting
from gridrules.compose.twists import TwistRequest, twisted_names
from gridrules.kinds.editing.fields import field_for, field_text
from gridrules.model.validation import composition_of
from gridrules.studio.rulesets import entries_of
from gridrules.studio.work import Work, without


def _text(setting: Setting, data: Json) -> str:
    try:
        return field_text(setting.kinds[0], setting.kinds[0].read(data))
    except InputError:
        return str(data)


def _fields(composition: Composition | None, entry: int | None, stated: Json) -> list[Json]:
    settings = (each for each in composition.settings if each.entry == entry and not each.fixed) if composition else ()
    fields = {
        setting.name: field_for(setting.kinds[0])._asdict()
        | {"name": setting.name, "label": spoken(setting.name), "entry": entry, "choices": setting.kinds[0].words}
        | {"text": _text(setting, stated.get(setting.name)), "usual": _text(setting, setting.default)}
        for setting in settings
    }
    return list(fields.values())


def _bindings(work: Work, entry: Json) -> Iterator[Json]:
    """Each layer that the entry can bind or rename. `usual` is what it means unasked."""
    file = work.library.get(normal_name(str(entry["rule"])))
    inputs = {found.names[0]: found.default or found.names[0] for found in inputs_of(file)}
    declared = {name: found.role for (_, name), (found, _) in interfaces(work.library).of(file).items()}
    layers = [name for name, role in declared.items() if role == "answer"]
    layers += [name for name, role in declared.items() if role == "clue" and name != "blocks"]
    bound = entry["layers"] if isinstance(entry.get("layers"), dict) else {}
    for index, name in enumerate(dict.fromkeys([*inputs, *layers])):
        target = bound.get(name) or (entry.get("layer") if index == 0 else None) or entry.get(name) or ""
        yield {"name": name, "target": str(target), "usual": str(inputs.get(name, name)), "input": name in inputs}


def _composition(work: Work, *left_out: str) -> Composition | None:
    with suppress(InputError):
        return composition_of(Work(without(work.puzzle, *left_out), work.library).instance)
    return None


def forms(work: Work) -> Json:
    composition, puzzle = _composition(work), json_copy(work.puzzle)
    params = puzzle["params"] if isinstance(puzzle.get("params"), dict) else {}
    entries = []
    for index, entry in enumerate(entries_of(puzzle)):
        form = {"entry": entry, "fields": _fields(composition, index, params | entry), "bindings": []}
        with suppress(InputError, KeyError):
            form["bindings"] = list(_bindings(work, entry))
        entries.append(form)
    untwisted = _composition(work, "twists") or _composition(work, "twists", "rules")
    layers = untwisted.layers if untwisted else {}
    twistable = []
    with suppress(InputError):
        twistable = twisted_names(TwistRequest(""), layers)
    names = [name for name, layer in layers.items() if layer.role != "hidden"]
    return {"fields": _fields(composition, None, params), "entries": entries, "layers": names, "twistable": twistable}


def sources(work: Work) -> Json:
    """The rule files that the puzzle names, and what `lint` finds in those of the user's that it uses."""
    puzzle = json_copy(work.puzzle)
    listed = (entry.get("rule") or entry.get("twist") for entry in entries_of(puzzle))
    names = [normal_name(name) for name in (puzzle.get("genre"), *listed) if isinstance(name, str)]
    if composition := _composition(work):
        names += [node.file.name for node in composition.nodes if not node.file.bundled]
    own = {name: file.path for file in work.library.user_files for name in file.names}
    findings = (finding for name in dict.fromkeys(names) if name in own for finding in findings_of(name, work.library))
    return {
        "used": [{"name": name, "path": own.get(name)} for name in dict.fromkeys(names)],
        "own": [file.path for file in work.library.user_files],
        "findings": list({str(each): {"text": str(each), "kind": each.kind} for each in findings}.values()),
    }
