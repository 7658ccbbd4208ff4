"""JSON Schemas for game files and templates, which give completion and checks in editors."""

import json

from cardgen.schema.game import game_schema
from cardgen.schema.template import template_schema

GAME_SCHEMA = "game.schema.json"
TEMPLATE_SCHEMA = "template.schema.json"


def schema_files() -> dict[str, bytes]:
    schemas = {GAME_SCHEMA: game_schema(), TEMPLATE_SCHEMA: template_schema()}
    return {name: f"{json.dumps(schema, ensure_ascii=False, indent=1)}\n".encode() for name, schema in schemas.items()}
