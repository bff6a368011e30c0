"""Tell quickly that data fits a schema. Importing and running jsonschema would cost more than solving a small puzzle.

The answer is yes only where jsonschema would agree. In any doubt it is no, and jsonschema decides and words the error.
"""

from gridrules.base.json_text import Json

_TYPE_NAMES = {
    dict: ("object",),
    list: ("array",),
    str: ("string",),
    int: ("integer", "number"),
    float: ("number",),
    bool: ("boolean",),
    type(None): ("null",),
}
_ANNOTATIONS = frozenset({"description", "examples", "title", "default"})
_KNOWN = _ANNOTATIONS | {"type", "minimum", "maximum", "items", "minItems", "maxItems"}
_KNOWN |= {"properties", "additionalProperties", "required"}


def plainly_fits(data: Json, schema: Json) -> bool:
    if isinstance(schema, bool):
        return schema
    names = _TYPE_NAMES.get(type(data))
    if names is None or not schema.keys() <= _KNOWN:
        return False
    if (wanted := schema.get("type")) is not None:
        allowed = [wanted] if isinstance(wanted, str) else wanted
        if names[0] not in allowed and names[-1] not in allowed:
            return False
    if isinstance(data, dict):
        return _object_fits(data, schema)
    if isinstance(data, list):
        return _list_fits(data, schema)
    if "number" in names:
        return bool(schema.get("minimum", data) <= data <= schema.get("maximum", data))
    return True


def _object_fits(data: Json, schema: Json) -> bool:
    properties, others = schema.get("properties", {}), schema.get("additionalProperties", True)
    is_complete = all(key in data for key in schema.get("required", ()))
    return is_complete and all(plainly_fits(value, properties.get(key, others)) for key, value in data.items())


def _list_fits(data: Json, schema: Json) -> bool:
    items = schema.get("items", True)
    has_length = schema.get("minItems", 0) <= len(data) <= schema.get("maxItems", len(data))
    return has_length and all(plainly_fits(item, items) for item in data)
