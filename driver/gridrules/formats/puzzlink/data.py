"""The TOML files of types and codecs. A section is parsed when it is asked for, so one URL costs a few of them."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

Section = dict[str, Any]
_HEAD = re.compile(r"^\[([\w-]+)\]\n", re.MULTILINE)


@cache
def texts(files: str) -> dict[str, str]:
    """The text of each section in the files that a pattern matches."""
    found: dict[str, str] = {}
    for path in sorted(Path(__file__).parent.glob(files)):
        parts = _HEAD.split(path.read_text(encoding="utf-8"))
        for name, text in zip(parts[1::2], parts[2::2], strict=True):
            if name in found:
                raise ValueError(f"{path.name}: a second section [{name}]")
            found[name] = text
    return found


@cache
def section(files: str, name: str) -> Section:
    """A section, with what it lacks taken from the one that it is `like`."""
    own = tomllib.loads(texts(files)[name])
    return merged(section(files, own.pop("like")), own) if "like" in own else own


def merged(base: Section, changes: Section) -> Section:
    """Layers and flags are replaced one by one, added rules are appended, and any other key is replaced."""
    result = base | changes
    for key in base.keys() & changes.keys():
        if key == "rules":
            result[key] = base[key] + changes[key]
        elif isinstance(base[key], dict):
            result[key] = base[key] | changes[key]
    return result
