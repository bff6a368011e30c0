"""Prove a round's puzzles sound, and make its booklets."""

import os
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from gridrules.api.command import require_positive
from gridrules.api.keys import answer_of, why_unsound
from gridrules.api.puzzle import Puzzle
from gridrules.api.results import SOUND
from gridrules.api.rounds.examples import Solved, example_for, gives_away
from gridrules.api.rounds.layout import Typesetter
from gridrules.api.rounds.pages import html_pages
from gridrules.api.rounds.pdf import pdf_of
from gridrules.api.rounds.reading import paper_named, read_round
from gridrules.api.rounds.sections import Section, sections_of
from gridrules.api.solving import SOLVE
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, LimitError, located, printable
from gridrules.base.paths import PathName, RulesPath
from gridrules.base.text_files import require_writable, write_whole


class UnsoundError(InputError):
    """The message has a line for each puzzle that is not sound."""


@dataclass(frozen=True, repr=False)
class Round:
    """Made by `make_round`. `html` has the text of `instructions`, `puzzles` and `solutions`."""

    html: dict[str, str]
    keys: tuple[str, ...]
    warnings: tuple[str, ...]

    def save(self, folder: PathName, *, pdf: bool = False) -> list[Path]:
        """Write the booklets into the folder, and return their paths. PDF needs the extra `gridrules[pdf]`."""
        require_folder(folder)
        files: dict[Path, str | bytes] = {Path(folder, f"{name}.html"): text for name, text in self.html.items()}
        if pdf:
            files |= {Path(folder, f"{name}.pdf"): pdf_of(text) for name, text in self.html.items()}
        Path(folder).mkdir(parents=True, exist_ok=True)
        for path in files:
            require_writable(path)
        for path, content in files.items():
            write_whole(path, content)
        return list(files)

    def __repr__(self) -> str:
        return f"<Round of {len(self.keys)} puzzles>"


def require_folder(folder: PathName) -> None:
    """It need not exist yet."""
    nearest = next(path for path in (Path(folder), *Path(folder).absolute().parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        cause = "Permission denied" if nearest.is_dir() else f"{nearest.name} is not a folder"
        raise InputError(printable(f"{folder}: cannot be written: {cause}"))


def make_round(
    source: PathName | Mapping[str, Any],
    *,
    paper: str | None = None,
    rules_path: RulesPath = (),
    jobs: int | None = None,
    timeout: float | None = None,
    memory: int | None = None,
) -> Round:
    """The booklets of a round file, or of its JSON fields. `paper` is `a4` or `letter`, and overrides the file's.

    A puzzle or an example that is not sound raises InputError, and a limit LimitError.
    """
    require_positive("jobs", jobs)
    limits, file = Limits(timeout, memory), read_round(source, rules_path)
    file = replace(file, paper=paper_named(paper or file.paper))
    sections = sections_of(file.entries)
    puzzles = {f"puzzle {entry.number}": entry.puzzle for entry in file.entries}
    examples = {_example_name(each): each.example for each in sections if isinstance(each.example, Puzzle)}
    solved = _proved(puzzles | examples, file.origin, limits, jobs)
    secrets = {name: solved[name] for name in puzzles}
    answers = {entry.number: answer for entry, (_, answer) in zip(file.entries, secrets.values(), strict=True)}
    typesetter, chapters = Typesetter(limits), []
    for name, puzzle in puzzles.items():
        typesetter.warnings += [f"{name}: {caveat}" for caveat in puzzle._problem.instance._caveats]
    with located(file.origin):
        for section in sections:
            example = _example(section, solved, secrets, typesetter)
            section.example = example[0] if example else False
            chapters.append(typesetter.chapter(section, answers, example))
    keys = {card.entry.number: card.key for chapter in chapters for card in chapter.cards if card.entry}
    return Round(html_pages(file, chapters), tuple(keys[number] for number in sorted(keys)), tuple(typesetter.warnings))


def _example_name(section: Section) -> str:
    return f"puzzle {section.entries[0].number}: example"


def _example(
    section: Section, solved: Mapping[str, Solved], secrets: Mapping[str, Solved], typesetter: Typesetter
) -> Solved | None:
    name = _example_name(section)
    if name in solved:
        if leaked := next((other for other, secret in secrets.items() if gives_away(solved[name], secret)), None):
            raise InputError(f"{name}: it has the solution of {leaked}, and would give that away")
        return solved[name]
    if not section.example:
        return None
    found = example_for(section.problem, list(secrets.values()), typesetter.limits)
    if found is None:
        typesetter.warnings.append(f'{name}: none was found or generated in time; name one as "example"')
    return found


def _proved(puzzles: Mapping[str, Puzzle], origin: str, limits: Limits, jobs: int | None) -> dict[str, Solved]:
    """All are tried, so that one run tells of every fault."""
    solved, unsound, undecided = {}, [], []
    with closing(SOLVE.run_all(puzzles.values(), limits, jobs, limit=1)) as results:
        for (name, puzzle), result in zip(puzzles.items(), results, strict=True):
            if result.error is not None:
                raise InputError(f"{origin}: {name}: {result.error}")
            if result.status == "timeout":
                undecided.append(f"{origin}: {name}: no verdict: {result._limit_text}")
            elif result.exit_status != SOUND:
                unsound.append(f"{origin}: {name}: {why_unsound(result)}")
            else:
                solved[name] = puzzle, answer_of(puzzle, result)
    if undecided or unsound:
        raise (LimitError if undecided else UnsoundError)("\n".join([*unsound, *undecided]))
    return solved
