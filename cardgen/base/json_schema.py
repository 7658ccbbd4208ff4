"""Pieces of JSON Schema. They keep to draft 7, which editors support best."""

from collections.abc import Iterable, Mapping
from typing import Any

Schema = dict[str, Any]

ANYTHING: Schema = {}
TEXT: Schema = {"type": ["string", "number", "boolean"]}
WHOLE_NUMBER: Schema = {"type": "integer", "minimum": 0}
LENGTH: Schema = {
    "type": ["number", "string"],
    "pattern": r"^\s*[-+]?(\d+\.?\d*|\.\d+)\s*(mm|cm|in|pt|%)?\s*$",
}
EXPRESSION: Schema = {"type": "string", "pattern": r"^=|\{\{|\{%"}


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


def translated(item: Schema, language_code: str) -> Schema:
    return {
        "type": "object",
        "minProperties": 1,
        "propertyNames": {"pattern": f"^{language_code}$"},
        "additionalProperties": item,
    }


def document(title: str, root: Schema, definitions: Mapping[str, Schema]) -> Schema:
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": title, **root, "definitions": definitions}


def described(shape: Schema, description: str) -> Schema:
    # Draft 7 ignores the keys beside a $ref.
    return {"description": description} | ({"allOf": [shape]} if "$ref" in shape else shape)


# Such as 63x88, or [63, 88].
SIZE = any_of({"type": "string", "pattern": r"^[0-9.]+ *[a-z]* *[xX×] *[0-9.]+ *[a-z]*$"}, list_of(LENGTH, 2))
