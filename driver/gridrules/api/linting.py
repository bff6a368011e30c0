"""Lint rule files, and measure which of their lines ground largest."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gridrules.analysis.generate.recipe import layer_hints
from gridrules.analysis.lint.findings import (
    Finding,
    missing_sentence,
    undefined_predicates,
    unknown_fields,
    unused_parts,
)
from gridrules.analysis.lint.sizes import GroundSize, ground_sizes
from gridrules.analysis.lint.values import value_findings
from gridrules.api.puzzle import read
from gridrules.api.starting import samples_of
from gridrules.base.budget import Limits, limit_reached
from gridrules.base.errors import InputError, RuleError, WorkerError
from gridrules.base.names import normal_name
from gridrules.base.paths import PathName, RulesPath
from gridrules.base.records import OPTIONAL, plain_json
from gridrules.compose.binding import interfaces
from gridrules.compose.composition import compose
from gridrules.language.library import Library
from gridrules.language.model import RuleFile
from gridrules.model.instance import Instance
from gridrules.model.validation import validate
from gridrules.render.styles import declared_styles
from gridrules.runtime.pool import run_one
from gridrules.runtime.protocol import Job


@dataclass(frozen=True)
class LintReport:
    """`unmeasured` says which puzzles have no sizes, and why. `limit` is `time` or `memory` if one was the cause."""

    files: tuple[str, ...]
    findings: tuple[Finding, ...]
    largest: tuple[GroundSize, ...]
    unmeasured: tuple[str, ...]
    limit: str | None = field(default=None, metadata=OPTIONAL)

    def to_json(self) -> dict[str, Any]:
        return dict(plain_json(self))


def findings_of(name: str, library: Library) -> Iterator[Finding]:
    try:
        file = library.get(name)
        interfaces(library).of(file)
        undefined = list(undefined_predicates(file, library))
        found = [*undefined, *unused_parts(file, library), *missing_sentence(file), *unknown_fields(file, library)]
        yield from sorted([*found, *value_findings(file, library)], key=lambda finding: finding.line or 0)
        if file.is_genre and not undefined:
            composition = compose(library, name, ())
            # Both raise for `%@` lines that otherwise show only when drawing or generating.
            declared_styles(composition)
            layer_hints(composition)
    except InputError as error:
        path = next((own.path for own in library.user_files if name in own.names), name)
        yield Finding(path, None, "error", str(error) if isinstance(error, RuleError) else f"{path}: {error}")


def _sample(file: RuleFile, library: Library) -> Instance:
    """A genre's first readable sample, or else an empty board."""
    for instance in samples_of(file):
        if instance.error is None:
            return Instance(instance.data, instance.origin, None, library)
    rows, cols = file.header.size or (10, 10)
    board = {} if file.header.board == "none" else {"rows": rows, "cols": cols}
    return Instance({"genre": file.name, **board}, f"{file.name} without clues", None, library)


def lint(
    *targets: PathName,
    rules_path: RulesPath = (),
    top: int = 5,
    timeout: float | None = None,
    memory: int | None = None,
) -> LintReport:
    """Lint `.lp` files, folders, or rules by name; by default the files of the rules path.

    An instance among the targets is measured, and its own rule files are linted. Without one, each genre is measured
    on a sample. `top` is the number of lines to list for each.
    """
    folders = [rules_path] if isinstance(rules_path, str | Path) else list(rules_path)  # type: ignore[arg-type]
    paths = [Path(target) for target in targets if Path(target).is_dir() or str(target).endswith(".lp")]
    sources = [t for t in targets if Path(t) not in paths and (t == "-" or any(mark in str(t) for mark in "./:"))]
    # A file may use the files beside it.
    places = [*paths, *folders, *(path.parent for path in paths if path.is_file())]
    library = Library.open(places if all(map(Path.exists, paths)) else paths)
    puzzles = [Instance(each.data, each.origin, each.error, library) for each in read(*sources)]
    names = [
        name
        for file in library.user_files
        if not targets or any(_within(file.path, p) for p in paths)
        for name in file.names
    ]
    named = [normal_name(str(target)) for target in targets if Path(target) not in paths and target not in sources]
    for name in set(named) - set(library.names()):
        library.get(name)
    names += [*named, *(name for puzzle in puzzles for name in _own_files(puzzle, library))]
    if not names and not puzzles:
        raise InputError("there is no rule file to lint; name a .lp file, a folder, a genre or an instance")
    found = {name: list(findings_of(name, library)) for name in dict.fromkeys(names)}
    findings = [finding for each in found.values() for finding in each]
    sound = [
        library.get(name) for name, each in found.items() if all(f.kind not in ("error", "undefined") for f in each)
    ]
    largest: list[GroundSize] = []
    unmeasured = []
    limit = None
    for puzzle in puzzles or [_sample(file, library) for file in sound if file.is_genre and top]:
        outcome = run_one(Job(ground_sizes, (puzzle, top)), Limits(timeout, memory))
        largest += outcome.value or ()
        if isinstance(outcome.error, RuleError):
            findings.append(Finding(puzzle.origin, None, "error", str(outcome.error)))
        elif outcome.error and (puzzles or isinstance(outcome.error, WorkerError)):
            findings.append(Finding(puzzle.origin, None, "error", f"{puzzle.origin}: {outcome.error}"))
        elif outcome.error:
            unmeasured.append(f"{puzzle.origin}: {outcome.error}")
        elif outcome.state != "done":
            limit = outcome.state
            unmeasured.append(f"{puzzle.origin}: {limit_reached(limit, outcome.note)}")
    told = tuple({str(finding): finding for finding in findings}.values())
    return LintReport(tuple(found), told, tuple(largest), tuple(unmeasured), limit)


def _within(path: str, place: Path) -> bool:
    return Path(path).resolve().is_relative_to(place.resolve())


def _own_files(puzzle: Instance, library: Library) -> list[str]:
    try:
        return [node.file.name for node in validate(puzzle).composition.nodes if not node.file.bundled]
    except InputError:
        genre = puzzle.data.get("genre") if isinstance(puzzle.data, dict) else None
        return [file.name for file in library.user_files if file.name == normal_name(str(genre))]
