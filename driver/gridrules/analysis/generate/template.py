"""A template: an instance that is to get further clues, and where these may stand."""

from dataclasses import replace

from gridrules.analysis.generate.pattern import ALIASES, Pattern
from gridrules.base.errors import located
from gridrules.base.json_text import Json, named
from gridrules.kinds.grids import GRID_SCHEMA
from gridrules.kinds.registry import layer_kind
from gridrules.model.instance import Instance, with_usual_size
from gridrules.model.problem import Problem
from gridrules.model.schema import check_value
from gridrules.model.validation import validate

CLUE_CELLS, WORD_POOL = "clue-cells", "word-pool"


def _split_template(instance: Instance, own: str) -> tuple[Instance, Json]:
    data = named(instance.data)
    if not isinstance(data, dict) or own not in data:
        return instance, None
    return replace(instance, data={key: value for key, value in data.items() if key != own}), data[own]


def split_pool(instance: Instance) -> tuple[Instance, Json]:
    """The template without its pool of words, and that pool or None."""
    return _split_template(instance, WORD_POOL)


def read_template(instance: Instance, symmetry: str = "none") -> tuple[Instance, Problem, Pattern]:
    instance, mask = _split_template(instance, CLUE_CELLS)
    template = validate(instance := with_usual_size(instance))
    with located(CLUE_CELLS):
        check_value(mask, GRID_SCHEMA)
        marks = layer_kind("clue", "marks", ["anywhere"])
        cells = None if mask is None else frozenset(marks.read(mask, template.board))
    return instance, template, Pattern(template.board, ALIASES.get(symmetry, symmetry), cells)
