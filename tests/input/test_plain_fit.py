"""The quick test of a schema never lets through what jsonschema refuses."""

from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import gridrules
from gridrules.model.plain_fit import plainly_fits
from gridrules.model.schema import envelope

KEYS = st.sampled_from("ab")
NUMBERS = st.integers(0, 2)
TYPES = st.sampled_from(["object", "array", "string", "integer", "number", "boolean", "null"])
DATA = st.recursive(
    NUMBERS | st.sampled_from([None, True, "a", 1.0, 1.5, (1,)]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner),
    max_leaves=4,
)


def schemas(inner):
    keywords = dict.fromkeys(["minimum", "maximum", "minItems", "maxItems", "const"], NUMBERS)
    keywords |= {"type": TYPES | st.lists(TYPES, max_size=4), "required": st.lists(KEYS, max_size=1)}
    keywords |= {"items": inner, "additionalProperties": inner, "properties": st.dictionaries(KEYS, inner)}
    entries = st.one_of(st.tuples(st.just(name), value) for name, value in keywords.items())
    return st.lists(entries, max_size=3).map(dict)


@settings(max_examples=400)
@given(DATA, schemas(st.booleans() | schemas(st.booleans())))
def test_it_says_yes_only_where_jsonschema_does(data, schema):
    assert Draft202012Validator(schema).is_valid(data) or not plainly_fits(data, schema)


def test_an_ordinary_puzzle_needs_no_more():
    assert plainly_fits(gridrules.load("bundled:heyawake/small").to_json(), envelope())
