"""What reading YAML and explaining its syntax errors have in common."""

import yaml

# PyYAML is sometimes installed without its parser in C.
Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

QUOTE_IT = "put the whole value in quotes"
