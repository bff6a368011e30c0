"""What the page is working on. It sends this with each request, so the server keeps no state of its own."""

from dataclasses import dataclass, field, replace

from gridrules.base.json_text import Json
from gridrules.language.library import Library
from gridrules.model.instance import Instance
from gridrules.model.problem import Problem
from gridrules.model.validation import validate
from gridrules.studio.folder import Folder

# What an instance says of its own results, and what an edit therefore outdates.
RESULTS = ("solution", "expect")
_OBJECT = {"type": "object"}
WORK_SCHEMA = {
    "type": "object",
    "required": ["puzzle"],
    "properties": {
        "puzzle": _OBJECT,
        "files": {"type": "object", "additionalProperties": {"type": "string"}},
        "shelf": {"type": "object", "additionalProperties": _OBJECT},
        "marks": {"type": "array"},
    },
}


@dataclass(frozen=True)
class Work:
    """`puzzle` is an instance's JSON, perhaps a wrong one, and `marks` are what a solver has written.

    `shelf` has the clues, given entries and parameters that the present rules have no place for.
    """

    puzzle: Json
    library: Library
    shelf: Json = field(default_factory=dict)
    marks: Json = field(default_factory=list)
    # What the last change did beyond what was asked.
    notice: str = ""

    @classmethod
    def read(cls, data: Json, folder: Folder) -> "Work":
        return cls(data["puzzle"], folder.library(data.get("files", {})), data.get("shelf", {}), data.get("marks", []))

    def to_json(self) -> Json:
        return {"puzzle": self.puzzle, "shelf": self.shelf, "marks": self.marks}

    @property
    def instance(self) -> Instance:
        return Instance(self.puzzle, _library=self.library)

    def problem(self) -> Problem:
        return validate(self.instance)

    def with_puzzle(self, puzzle: Json) -> "Work":
        """Known results and a solver's marks belong to the old puzzle."""
        if without(puzzle, *RESULTS) == without(self.puzzle, *RESULTS):
            return self
        return replace(self, puzzle=without(puzzle, *RESULTS), marks=[])


def without(data: Json, *keys: str) -> Json:
    return {key: value for key, value in data.items() if key not in keys}
