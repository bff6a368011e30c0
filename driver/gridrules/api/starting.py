"""Start a genre of one's own: a rule file and a puzzle that it solves."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from gridrules.api.puzzle import Puzzle, read
from gridrules.base.errors import InputError, printable, quote
from gridrules.base.json_text import Json, compact_json
from gridrules.base.names import is_name, normal_name
from gridrules.base.paths import PathName, RulesPath, bundled_folder
from gridrules.formats.sources import BUNDLED
from gridrules.language.bundled import bundled_rule
from gridrules.language.library import Library
from gridrules.language.model import RuleFile
from gridrules.model.instance import Instance

_GUIDE = """\
% Lines with %! are the genre's sentence, lines with %@ declare its data, and &name uses a shared rule.
% `gridrules rules` lists those. Add or drop a rule, then let `gridrules explain` tell what that did to a puzzle.
"""


def samples_of(genre: RuleFile) -> Iterator[Instance]:
    """The puzzles beside a genre's file, or bundled with it."""
    return read(BUNDLED + genre.name if genre.bundled else Path(genre.path).with_suffix(".json"))


def smallest_sample(genre: RuleFile, rules_path: RulesPath) -> Puzzle | None:
    samples = sorted(
        (each.data for each in samples_of(genre) if isinstance(each.data, dict)), key=lambda data: len(str(data))
    )
    return Puzzle(samples[0], rules_path=rules_path) if samples else None


def _original(base: str | None, library: Library) -> tuple[str, Json]:
    """The text to start from, and a puzzle for it."""
    if base is None:
        folder = bundled_folder("encodings") / "templates"
        return (folder / "genre.lp").read_text(encoding="utf-8"), json.loads((folder / "genre.json").read_bytes())
    file = library.get(normal_name(base), what="genre")
    if not file.is_genre:
        raise InputError(f"'{file.name}' is a rule, and no genre to start from")
    puzzles = [instance.data for instance in samples_of(file) if isinstance(instance.data, dict)]
    board = {} if file.header.board == "none" else {"rows": 5, "cols": 5}
    smallest = min(puzzles, key=lambda data: len(json.dumps(data)), default=board)
    return f"% Started from the genre {file.name}.\n{_GUIDE}{file.text}", smallest


def started(name: str, base: str | None, library: Library) -> tuple[str, str, Json]:
    """The name as a file has it, the text of the new genre, and a puzzle for it."""
    stem = normal_name(name)
    if not is_name(stem) or len(stem) > 100:
        raise InputError(f"{quote(name)} cannot name a genre: use letters, digits and hyphens, starting with a letter")
    if bundled_rule(stem):
        raise InputError(f"'{stem}' is the name of a bundled genre or rule; choose another")
    text, sample = _original(base, library)
    text = re.sub(r"(?m)^%@\s*(source|reading|also)\b.*\n", "", text)
    text = re.sub(r"(?m)^%@\s*genre\b.*", f"%@ genre {stem.replace('-', ' ').title()}", text)
    kept = {key: value for key, value in sample.items() if key not in ("id", "genre", "meta")}
    return stem, text, {"id": stem, "genre": stem} | kept


def new_genre(
    name: str, *, base: str | None = None, folder: PathName = ".", rules_path: RulesPath = ()
) -> tuple[Path, Path]:
    """Write NAME.lp and NAME.json, from the genre `base` or a plain template, and return their paths.

    Raises InputError, having written nothing, if either exists.
    """
    stem, text, data = started(name, base, Library.open(rules_path))
    puzzle = compact_json(data) + "\n"
    paths = Path(folder, f"{stem}.lp"), Path(folder, f"{stem}.json")
    written: list[Path] = []
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
        for path, content in zip(paths, (text, puzzle), strict=True):
            with path.open("x", encoding="utf-8") as stream:
                written.append(path)
                stream.write(content)
    except OSError as error:
        for path in written:
            path.unlink()
        cause = "exists already, and is left as it is" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(printable(f"{error.filename}: {cause}")) from None
    return paths
