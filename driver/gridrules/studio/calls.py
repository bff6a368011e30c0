"""What the page can ask for and get at once: a function for each, and the keys that it needs."""

import base64
import binascii
from collections.abc import Callable
from dataclasses import dataclass

from gridrules.analysis.steps.labels import LABELS
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, located, printable
from gridrules.base.json_text import Json, compact_json
from gridrules.base.text_files import decode
from gridrules.model.schema import check_value
from gridrules.studio import catalogue, drafts, scenes, sharing
from gridrules.studio.folder import PUZZLE, RULES, Folder, stamp_of
from gridrules.studio.work import WORK_SCHEMA, Work

_TEXT = {"type": "string"}
_KEYS = {
    **dict.fromkeys(("genre", "path", "name", "base", "id", "sample", "format", "text", "base64"), _TEXT),
    "work": WORK_SCHEMA,
    "change": scenes.CHANGE_SCHEMA,
    "files": {"type": "object", "additionalProperties": _TEXT},
    "stamps": {"type": "object"},
    "options": {"type": "object"},
}


def require_keys(body: Json, *keys: str) -> None:
    with located("request"):
        check_value(body, {"type": "object", "properties": _KEYS, "required": list(keys)})


@dataclass(frozen=True)
class Calls:
    folder: Folder
    limits: Limits

    def work(self, body: Json) -> Work:
        return Work.read(body["work"], self.folder)

    def holdings(self, body: Json) -> Json:
        return {
            "folder": printable(str(self.folder.root)),
            "files": self.folder.scan(),
            "drafts": drafts.listing(self.folder),
        }

    def catalogue(self, body: Json) -> Json:
        library = self.folder.library(body.get("files", {}))
        return {"entries": catalogue.entries(library), "formats": sharing.formats(), "difficulties": LABELS}

    def thumbnail(self, body: Json) -> Json:
        if "id" in body:
            work = Work.read(drafts.read(self.folder, body["id"])["work"], self.folder)
        else:
            puzzles = (choice["puzzle"] for choice in self._opened(body)["puzzles"] if "puzzle" in choice)
            work = Work(next(puzzles), self.folder.library({}))
        return {"drawing": catalogue.thumbnail(work, "genre" in body, self.limits)}

    def open(self, body: Json) -> Json:
        self.folder.scan()
        return self._opened(body)

    def _opened(self, body: Json) -> Json:
        """A genre's sample, a file of the folder, a pasted text, or the content of a file from elsewhere."""
        if "genre" in body:
            return {
                "puzzles": [{"puzzle": catalogue.of_genre(body["genre"], body.get("sample", "small"), self.folder)}]
            }
        if body.get("path", "").lower().endswith(RULES):
            return {"puzzles": [{"puzzle": catalogue.of_rule_file(body["path"], self.folder)}]}
        if "path" in body:
            return catalogue.of_file(body["path"], self.folder)
        try:
            content = (
                base64.b64decode(body["base64"]) if "base64" in body else body.get("text", "").encode(errors="replace")
            )
        except (binascii.Error, ValueError):
            raise InputError("request: base64: it cannot be decoded") from None
        return catalogue.of_content(content, printable(body.get("name", "pasted text")), self.folder.library({}))

    def show(self, body: Json) -> Json:
        work = self.work(body)
        if "change" in body:
            work = scenes.changed(work, body["change"])
        return {"work": work.to_json(), "scene": scenes.scene(work, bool(body.get("solving")), self.limits)}

    def rule_file(self, body: Json) -> Json:
        """One of the folder's by its `path`, or a bundled rule by its `name`."""
        if "path" not in body:
            return {"text": self.folder.library({}).source(body.get("name", "")).text.lstrip("\n")}
        self.folder.path(body["path"], (RULES,))
        content = self.folder.read(body["path"])
        return {"text": decode(content), "stamp": stamp_of(content)}

    def new_genre(self, body: Json) -> Json:
        return catalogue.new_genre(body["name"], body.get("base"), self.folder.library(body.get("files", {})))

    def save(self, body: Json) -> Json:
        self.folder.path(body["path"], (PUZZLE,))
        texts = {body["path"]: compact_json(self.work(body).puzzle) + "\n", **body["work"].get("files", {})}
        return {"stamps": self.folder.save(texts, body["stamps"])}

    def export(self, body: Json) -> Json:
        return sharing.exported(self.work(body), body["format"], self.limits)

    def draft(self, body: Json) -> Json:
        return drafts.read(self.folder, body["id"])

    def keep_draft(self, body: Json) -> Json:
        drafts.keep(self.folder, body["id"], body["draft"])
        return {}


CALLS: dict[str, tuple[Callable[[Calls, Json], Json], tuple[str, ...]]] = {
    "holdings": (Calls.holdings, ()),
    "catalogue": (Calls.catalogue, ()),
    "thumbnail": (Calls.thumbnail, ()),
    "open": (Calls.open, ()),
    "show": (Calls.show, ("work",)),
    "rule-file": (Calls.rule_file, ()),
    "new-genre": (Calls.new_genre, ("name",)),
    "save": (Calls.save, ("work", "path", "stamps")),
    "export": (Calls.export, ("work", "format")),
    "draft": (Calls.draft, ("id",)),
    "keep-draft": (Calls.keep_draft, ("id", "draft")),
}
