"""The schema of a template."""

from cardgen.base.json_schema import Schema, document, ref
from cardgen.base.setting import record
from cardgen.layout.compiler import TEMPLATE_KEYS
from cardgen.layout.kinds import KINDS
from cardgen.layout.properties import DEFINITIONS


def template_schema() -> Schema:
    layer = {
        "type": "object",
        # A value is checked only under its kind: checking it here too would double the work at each level of nesting.
        "properties": {kind: {"description": block.keys[kind].help} for kind, block in KINDS.items()},
        "anyOf": [{"required": [kind]} for kind in KINDS],
        # With `if`, an editor offers and checks only the keys of the kind that has been typed.
        "allOf": [{"if": {"required": [kind]}, "then": ref(kind)} for kind in KINDS],
    }
    definitions: dict[str, Schema] = {
        "layers": {"type": ["array", "null"], "items": ref("layer")},
        "layer": layer,
        **{kind: record(block.keys) for kind, block in KINDS.items()},
        **DEFINITIONS,
    }
    return document("A cardgen template", record(TEMPLATE_KEYS, ["layers"]), definitions)
