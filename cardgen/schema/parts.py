"""The pieces from which both schemas are made. They keep to draft 7, which editors support best."""

from collections.abc import Iterable, Mapping
from typing import Any

from cardgen.game.fields import LANGUAGE_CODE
from cardgen.source.yaml_reader import FORMAT

Schema = dict[str, Any]
# For each key, the shape of its value and what it means.
Meanings = Mapping[str, tuple[Schema, str]]

ANYTHING: Schema = {}
TEXT: Schema = {"type": ["string", "number", "boolean"]}
LENGTH: Schema = {
    "type": ["number", "string"],
    "pattern": r"^\s*[-+]?(\d+\.?\d*|\.\d+)\s*(mm|cm|in|pt|%)?\s*$",
}
EXPRESSION: Schema = {"type": "string", "pattern": r"^=|\{\{|\{%"}
FORMAT_MEANING = ({"type": "integer", "minimum": 1, "maximum": FORMAT}, "The file format; 1 if absent.")


def ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def any_of(*shapes: Schema) -> Schema:
    return {"anyOf": list(shapes)}


def choice(words: Iterable[str]) -> Schema:
    return {"enum": list(words)}


def number(least: float, most: float) -> Schema:
    return {"type": "number", "minimum": least, "maximum": most}


def list_of(item: Schema, length: int | None = None) -> Schema:
    return {"type": "array", "items": item} | ({"minItems": length, "maxItems": length} if length else {})


def one_or_more(item: Schema) -> Schema:
    return any_of(item, list_of(item))


def named(item: Schema) -> Schema:
    """A mapping whose keys the designer chooses. A heading with nothing under it is an empty one."""
    return {"type": ["object", "null"], "additionalProperties": item}


def translated(item: Schema) -> Schema:
    return {
        "type": "object",
        "minProperties": 1,
        "propertyNames": {"pattern": f"^{LANGUAGE_CODE.pattern}$"},
        "additionalProperties": item,
    }


def record(keys: Iterable[str], meanings: Meanings, required: Iterable[str] = (), closed: bool = True) -> Schema:
    """`keys` come from the loader, so a key that it learns is accepted here even before it is described."""
    properties = {key: _described(*meanings[key]) if key in meanings else {} for key in keys}
    schema: Schema = {"type": "object", "properties": properties}
    if required:
        schema["required"] = list(required)
    return schema | {"additionalProperties": False} if closed else schema


def document(title: str, root: Schema, definitions: Mapping[str, Schema]) -> Schema:
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": title, **root, "definitions": definitions}


def _described(shape: Schema, meaning: str) -> Schema:
    # Draft 7 ignores whatever stands beside a $ref.
    return {"description": meaning} | ({"allOf": [shape]} if "$ref" in shape else shape)
