"""Frozen records as JSON."""

from dataclasses import fields, is_dataclass
from typing import Any

# A field that is left out of the JSON while it is None.
OPTIONAL = {"optional": True}


def plain_json(value: Any) -> Any:
    if is_dataclass(value):
        present = (f for f in fields(value) if not (f.metadata.get("optional") and getattr(value, f.name) is None))
        return {f.name: plain_json(getattr(value, f.name)) for f in present if not f.name.startswith("_")}
    if isinstance(value, dict):
        return {key: plain_json(item) for key, item in value.items()}
    return [plain_json(item) for item in value] if isinstance(value, list | tuple) else value
