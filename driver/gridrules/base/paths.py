"""Paths, and the folders that come with the package."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

PathName = str | os.PathLike[str]

RulesPath = PathName | Iterable[PathName]


@cache
def bundled_folder(name: str) -> Path:
    """`encodings` or `instances`, inside an installed wheel or else in the checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / name if (package / name).is_dir() else package.parents[1] / name
