"""A schema in another form has lost nothing, and one that allows other values has."""

import pytest

from turnproof.judge.schemas import is_title, lost_keywords

PERSON = {"type": "object", "properties": {"login": {"type": "string"}}}
TEXT = {"type": "string"}


def having(parameter, **definitions):
    return {"type": "object", "properties": {"a": parameter}, **({"$defs": definitions} if definitions else {})}


def section(parts):
    return {"type": "object", "properties": {"parts": {"type": "array", "items": parts}}}


TO_PERSON, TO_SECTION = {"$ref": "#/$defs/Person"}, {"$ref": "#/$defs/Section"}
CIRCULAR = having(TO_SECTION, Section=section(TO_SECTION))


@pytest.mark.parametrize(
    ("sent", "offered", "lost"),
    [
        (having(TO_PERSON, Person=PERSON), having(PERSON), []),
        (having({"allOf": [TO_PERSON]}, Person=PERSON), having(PERSON), []),
        (having(TEXT, Person=PERSON), having(TEXT), []),
        (CIRCULAR, having(section(TO_SECTION), Section=section(TO_SECTION)), []),
        (having({"anyOf": [TEXT, {"type": "null"}]}), having({"type": ["null", "string"]}), []),
        (having({**PERSON, "propertyNames": TEXT}), having(PERSON), []),
        (having({"const": "x"}), having({"enum": ["x"]}), []),
        (having({"enum": ["x"]}), having({"const": "x"}), []),
        (having({"const": "x"}), having({}), ["a.const"]),
        (having({"const": "x"}), having({"enum": ["x", "y"]}), ["a.const"]),
        (having(TO_PERSON, Person=PERSON), having(TO_PERSON), ["a.type", "a.properties"]),
        (having(TO_PERSON, Person=PERSON), having({"type": "object"}), ["a.properties"]),
        (having(TO_PERSON, Person=PERSON), having(TO_PERSON, Person={"type": "object"}), ["a.properties"]),
        (CIRCULAR, having(section({"type": "object"})), ["a.properties.parts.items.properties"]),
        (having({"anyOf": [TEXT, {"type": "null"}]}), having(TEXT), ["a.nullable"]),
        (having({"oneOf": [TEXT, PERSON]}), having(TEXT), ["a.oneOf"]),
        (having({"$ref": "#/properties/a"}), having({}), ["a.$ref"]),
    ],
)
def test_what_a_schema_has_lost(sent, offered, lost):
    assert [path.removeprefix("properties.") for path, _, _ in lost_keywords(sent, offered)] == lost


def test_a_parameter_called_title_is_no_title():
    sent = {"title": "Search", "properties": {"title": TEXT, "a": TEXT}}
    assert list(map(is_title, lost_keywords(sent, {"properties": {"a": TEXT}}))) == [True, False]
