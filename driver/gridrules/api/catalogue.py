"""The genres and rules that can be named, as their own files describe them."""

from dataclasses import dataclass, field
from typing import Any

from gridrules.base.errors import InputError
from gridrules.base.json_text import Json
from gridrules.base.names import normal_name
from gridrules.base.paths import RulesPath
from gridrules.base.records import OPTIONAL, plain_json
from gridrules.compose.binding import inputs_of, interfaces
from gridrules.compose.composition import compose
from gridrules.compose.sentences import general_sentence
from gridrules.kinds.kind import Kind
from gridrules.language.library import Library
from gridrules.language.model import RuleFile
from gridrules.model.schema import DIALECT, envelope, genre_schema


@dataclass(frozen=True)
class Entry:
    """`clues`, `answer`, `params` and `inputs` map names to kinds. A file that cannot be read has an `error`."""

    name: str
    title: str = ""
    sentence: str = ""
    path: str = ""
    clues: dict[str, str] = field(default_factory=dict)
    answer: dict[str, str] = field(default_factory=dict)
    params: dict[str, str] = field(default_factory=dict)
    defaults: dict[str, Any] = field(default_factory=dict)
    inputs: dict[str, str] = field(default_factory=dict)
    error: str | None = field(default=None, metadata=OPTIONAL)

    def to_json(self) -> dict[str, Any]:
        return dict(plain_json(self))


def _entry(file: RuleFile, library: Library) -> Entry:
    layers: list[tuple[str, str, Kind]]
    params: list[tuple[str, Kind, Json]]
    if file.is_genre:
        composition = compose(library, file.name, ())
        layers = [(layer.role, name, layer.kind) for name, layer in composition.layers.items()]
        params = [(s.name, s.kinds[0], s.default) for s in reversed(composition.settings) if not s.fixed]
    else:
        declared = [(name, *found) for (_, name), found in interfaces(library).of(file).items()]
        layers = [(declaration.role, name, kind) for name, declaration, kind in declared]
        params = [(name, kind, found.default) for name, found, kind in declared if found.role == "param"]
    inputs = inputs_of(file)
    return Entry(
        file.name,
        file.header.title or file.name,
        general_sentence(file),
        file.path,
        {name: str(kind) for role, name, kind in layers if role == "clue"},
        {name: str(kind) for role, name, kind in layers if role == "answer"},
        {name: str(kind) for name, kind, _ in params},
        {name: default for name, _, default in params if default is not None}
        | {found.names[0]: found.default or found.names[0] for found in inputs},
        {found.names[0]: str(found.kind) for found in inputs},
    )


def _entries(library: Library, genres: bool) -> list[Entry]:
    entries = []
    for name in library.names():
        try:
            header = library.header(name)
            if not (header.helper or header.retired) and (header.title is not None) == genres:
                entries.append(_entry(library.get(name), library))
        except InputError as error:
            entries.append(Entry(name, error=str(error)))
    return entries


def genres(*, rules_path: RulesPath = ()) -> list[Entry]:
    return _entries(Library.open(rules_path), True)


def rules(*, rules_path: RulesPath = ()) -> list[Entry]:
    """What an instance's `rules` can name, besides the genres."""
    return _entries(Library.open(rules_path), False)


def schema(genre: str | None = None, *, rules_path: RulesPath = ()) -> dict[str, Any]:
    """The JSON Schema of one genre's instances, or of all."""
    library = Library.open(rules_path)
    if genre is not None:
        name = normal_name(genre)
        parts = [genre_schema(compose(library, name, ()))]
        return {"$schema": DIALECT, "title": f"gridrules instance: {name}", **envelope(), "allOf": parts}
    names = [entry.name for entry in _entries(library, True) if entry.error is None]
    parts = [
        {
            "if": {"properties": {"genre": {"const": name}}, "required": ["genre"]},
            "then": genre_schema(compose(library, name, ())),
        }
        for name in names
    ]
    whole = envelope()
    whole["properties"]["genre"]["examples"] = names
    return {"$schema": DIALECT, "title": "gridrules instance", **whole, "allOf": parts}
