"""Puzzles: built from JSON, or read from files."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from gridrules.api.painting import mime_bundle
from gridrules.base.errors import InputError, located, printable
from gridrules.base.json_text import json_copy
from gridrules.base.paths import PathName, RulesPath
from gridrules.formats.sources import read_source
from gridrules.language.library import Library
from gridrules.model.instance import Instance
from gridrules.model.problem import Problem
from gridrules.model.validation import validate
from gridrules.render.views import View


@dataclass(frozen=True)
class Rule:
    name: str
    sentence: str


class Puzzle:
    """A valid instance, from its JSON fields or from what `read` gave. Raises InputError for any other."""

    def __init__(self, data: Mapping[str, Any] | Instance, *, rules_path: RulesPath = ()) -> None:
        instance = data if isinstance(data, Instance) else Instance(json_copy(data), _library=Library.open(rules_path))
        with located(instance.origin):
            self._problem: Problem = validate(instance)

    @property
    def id(self) -> str | int:
        return self._problem.instance.id

    @property
    def genre(self) -> str | None:
        genre = self._problem.composition.genre
        return genre.name if genre else None

    @property
    def rows(self) -> int | None:
        return self._problem.board.rows or None

    @property
    def cols(self) -> int | None:
        return self._problem.board.cols or None

    @property
    def rules(self) -> tuple[Rule, ...]:
        """Every rule that holds, with its parameters' values in its sentence."""
        return tuple(Rule(name, sentence) for name, sentence in self._problem.sentences(scoped=True))

    def to_json(self) -> dict[str, Any]:
        """The instance in canonical form."""
        return dict(json_copy(self._problem.to_json()))

    def replace(self, **fields: Any) -> "Puzzle":
        """The same puzzle with other top-level fields; None removes one."""
        data = {key: value for key, value in (self._problem.to_json() | fields).items() if value is not None}
        return Puzzle(replace(self._problem.instance, data=json_copy(data)))

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return mime_bundle(repr(self), lambda: [(self._problem, View())])

    def __reduce__(self) -> tuple[type["Puzzle"], tuple[Instance]]:
        return Puzzle, (self._problem.instance,)

    def __repr__(self) -> str:
        size = f" {self.rows}×{self.cols}" if self.rows else ""
        return f"<Puzzle {self.id!r}: {self._problem.composition.title}{size}>"


def instance_of(puzzle: "Puzzle | Instance") -> Instance:
    if not isinstance(puzzle, Puzzle | Instance):
        raise TypeError(f"expected a Puzzle, not {type(puzzle).__name__}; build one with Puzzle(data) or load(path)")
    return puzzle._problem.instance if isinstance(puzzle, Puzzle) else puzzle


def read(*sources: PathName, rules_path: RulesPath = ()) -> Iterator[Instance]:
    """The instances in files, folders, `-` and puzz.link URLs, not yet validated: a bad one does not stop the rest."""
    library = Library.open(rules_path)
    return (instance for source in sources for instance in read_source(source, library))


def only_instance(source: PathName, rules_path: RulesPath) -> Instance:
    instances = list(read(source, rules_path=rules_path))
    for instance in instances:
        if instance.error:
            raise InputError(f"{instance.origin}: {instance.error}")
    if len(instances) != 1:
        raise InputError(f"{printable(str(source))}: holds {len(instances)} instances, but one is needed")
    return instances[0]


def load(source: PathName, *, rules_path: RulesPath = ()) -> Puzzle:
    """The one puzzle in a file or URL."""
    return Puzzle(only_instance(source, rules_path))
