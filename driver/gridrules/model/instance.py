"""An instance as it was read."""

from dataclasses import dataclass, field, replace
from typing import Any

from gridrules.base.json_text import named
from gridrules.base.names import normal_name
from gridrules.language.library import Library

# The key of `meta` under which a converter says what its instance may lack.
CAVEATS = "caveats"


@dataclass(frozen=True)
class Instance:
    """One instance as it was read, not yet validated. `error` says why there is no `data`."""

    data: Any
    origin: str = "puzzle"
    error: str | None = None
    _library: Library = field(default_factory=Library, repr=False)
    # The link that it was read from, if any.
    _url: str | None = field(default=None, repr=False, compare=False)

    @property
    def id(self) -> str | int:
        """The instance's own `id`, or else where it was read."""
        fields = self.data.items() if isinstance(self.data, dict) else ()
        own = next((value for key, value in fields if normal_name(key) == "id"), None)
        return own if isinstance(own, str) or type(own) is int else self.origin

    @property
    def _caveats(self) -> tuple[str, ...]:
        meta = self.data.get("meta") if isinstance(self.data, dict) else None
        found = meta.get(CAVEATS) if isinstance(meta, dict) else None
        return tuple(map(str, found)) if isinstance(found, list) else ()


Size = tuple[int, int]


def resized(instance: Instance, size: Size | None) -> Instance:
    if size is None or not isinstance(instance.data, dict):
        return instance
    return replace(instance, data=named(instance.data) | {"rows": size[0], "cols": size[1]})


def with_usual_size(instance: Instance) -> Instance:
    """A template that tells no size has that of its genre."""
    data = named(instance.data)
    if not isinstance(data, dict) or not isinstance(data.get("genre"), str) or data.keys() & {"rows", "cols"}:
        return instance
    return resized(instance, instance._library.get(normal_name(data["genre"]), what="genre").header.size)
