"""Unsaved work. It is kept in the folder, since a browser's own storage ends with the port."""

import json
import re
from contextlib import suppress
from pathlib import Path

from gridrules.base.errors import InputError, located, quote
from gridrules.base.json_text import Json, parse_json
from gridrules.base.limits import MAX_INSTANCE_BYTES
from gridrules.base.text_files import decode, read_bytes, write_whole
from gridrules.model.schema import check_value
from gridrules.studio.folder import Folder
from gridrules.studio.work import WORK_SCHEMA

DRAFTS = ".gridrules-drafts"
_SCHEMA = {"type": "object", "required": ["title", "work"], "properties": {"work": WORK_SCHEMA}}


def _path(folder: Folder, name: str) -> Path:
    if not re.fullmatch("[a-z0-9]{1,32}", name):
        raise InputError(f"{quote(name)} names no draft")
    return folder.inside(folder.root / DRAFTS / f"{name}.json")


def read(folder: Folder, name: str) -> Json:
    if not (path := _path(folder, name)).is_file():
        raise InputError("this work is no longer there: it was saved or discarded")
    with located(f"{DRAFTS}/{path.name}"):
        draft = parse_json(decode(read_bytes(path, MAX_INSTANCE_BYTES)))
        check_value(draft, _SCHEMA)
    return draft


def keep(folder: Folder, name: str, draft: Json) -> None:
    """None discards it."""
    path = _path(folder, name)
    if draft is None:
        path.unlink(missing_ok=True)
        with suppress(OSError):
            path.parent.rmdir()
    else:
        path.parent.mkdir(exist_ok=True)
        write_whole(path, json.dumps(draft))


def listing(folder: Folder) -> list[Json]:
    """The newest comes first."""
    found = []
    with suppress(InputError):
        for path in folder.inside(folder.root / DRAFTS).glob("*.json"):
            with suppress(InputError, OSError):
                title = str(read(folder, path.stem)["title"])
                found.append({"id": path.stem, "title": title, "time": path.stat().st_mtime})
    return sorted(found, key=lambda draft: draft["time"], reverse=True)
