"""The genres and rules that can be named, as their own files describe them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import Any

from gridrules.base.errors import InputError
from gridrules.base.json_text import Json
from gridrules.base.names import normal_name
from gridrules.base.paths import RulesPath
from gridrules.base.records import OPTIONAL, plain_json
from gridrules.compose.binding import inputs_of, interfaces
from gridrules.compose.composition import compose
from gridrules.compose.sentences import general_paragraph, general_sentence
from gridrules.kinds.kind import Kind
from gridrules.language.header import read_header
from gridrules.language.library import Library
from gridrules.language.model import Header, RuleFile
from gridrules.language.texts import RuleText
from gridrules.model.schema import DIALECT, envelope, genre_schema

OWN_FAMILY = "yours"
# The helpers in these folders serve quick forms, the generator and twists, and no definition.
_INNER_FAMILIES = ("quick", "setter", "twists")


@dataclass(frozen=True)
class Entry:
    """`clues`, `answer`, `params` and `inputs` map names to kinds. A file that cannot be read has an `error`.

    A `helper` serves rule files alone, and `exports` are the predicates that it gives them.
    """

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
    family: str = ""
    other_names: tuple[str, ...] = ()
    text: str = ""
    helper: bool = False
    exports: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return dict(plain_json(self))


def _family(source: RuleText) -> str:
    if not source.bundled:
        return OWN_FAMILY
    folder = PurePath(source.path).parent.name
    return "board" if folder == "rules" else folder


def _brief(source: RuleText, header: Header) -> Entry:
    return Entry(
        source.name,
        header.title or source.name,
        general_sentence(header.sentence, header.declarations),
        source.path,
        family=_family(source),
        other_names=header.other_names,
        text=general_paragraph(header),
        helper=header.helper or bool(header.twist),
        examples=header.examples,
    )


def _with_layers(entry: Entry, file: RuleFile, library: Library) -> Entry:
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
    defaults = {name: default for name, _, default in params if default is not None}
    return replace(
        entry,
        sentence=general_sentence(file.header.sentence, file.declarations),
        clues={name: str(kind) for role, name, kind in layers if role == "clue"},
        answer={name: str(kind) for role, name, kind in layers if role == "answer"},
        params={name: str(kind) for name, kind, _ in params},
        defaults=defaults | {found.names[0]: found.default or found.names[0] for found in inputs},
        inputs={found.names[0]: str(found.kind) for found in inputs},
        exports=tuple(f"{name}/{arity}" for name, arity in sorted(file.exports)),
    )


def _mentions(entry: Entry, search: str) -> bool:
    texts = entry.name, entry.title, entry.family, entry.sentence, entry.text, *entry.other_names
    whole = " ".join(texts).casefold().replace("-", " ")
    return all(word in whole for word in search.casefold().replace("-", " ").replace("_", " ").split())


def _entries(library: Library, is_wanted: Callable[[RuleText, Header], bool], search: str, brief: bool) -> list[Entry]:
    return entries_among(library.names(), library, is_wanted, search, brief)


def entries_among(
    names: list[str],
    library: Library,
    is_wanted: Callable[[RuleText, Header], bool],
    search: str = "",
    brief: bool = True,
) -> list[Entry]:
    entries = []
    for name in names:
        try:
            source = library.source(name)
            header = read_header(source)
            if (
                header.retired
                or not is_wanted(source, header)
                or not _mentions(entry := _brief(source, header), search)
            ):
                continue
            # A user's file is read whole, so that its mistakes show.
            entries.append(entry if brief and source.bundled else _with_layers(entry, library.get(name), library))
        except InputError as error:
            entries.append(Entry(name, error=str(error), family=OWN_FAMILY))
    return entries


def _is_genre(source: RuleText, header: Header) -> bool:
    return header.title is not None and not header.helper


def genres(*, search: str = "", brief: bool = False, rules_path: RulesPath = ()) -> list[Entry]:
    """Those whose names or text have every word of `search`. A `brief` list comes much sooner, but without layers."""
    return _entries(Library.open(rules_path), _is_genre, search, brief)


def rules(*, search: str = "", brief: bool = False, helpers: bool = False, rules_path: RulesPath = ()) -> list[Entry]:
    """What an instance's `rules` can name, besides the genres; and with `helpers`, helpers and twists too."""

    def is_wanted(source: RuleText, header: Header) -> bool:
        if not header.helper:
            return header.title is None and (helpers or not header.twist)
        is_shared = "/genres/" not in source.path and _family(source) not in _INNER_FAMILIES
        return helpers and (is_shared or not source.bundled)

    return _entries(Library.open(rules_path), is_wanted, search, brief)


def entry_named(name: str, rules_path: RulesPath = ()) -> Entry | None:
    """The genre, rule or helper that has this name, or has it as another name."""
    library = Library.open(rules_path)
    if (source := library.find(normal_name(name)) or library.by_other_name(name)) is None:
        return None
    file = library.get(source.name)
    return _with_layers(_brief(source, file.header), file, library)


def schema(genre: str | None = None, *, rules_path: RulesPath = ()) -> dict[str, Any]:
    """The JSON Schema of one genre's instances, or of all."""
    library = Library.open(rules_path)
    if genre is not None:
        name = library.get(normal_name(genre), what="genre").name
        parts = [genre_schema(compose(library, name, ()))]
        return {"$schema": DIALECT, "title": f"gridrules instance: {name}", **envelope(), "allOf": parts}
    names = [entry.name for entry in _entries(library, _is_genre, "", False) if entry.error is None]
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
