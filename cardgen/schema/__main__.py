"""`python -m cardgen.schema FOLDER` writes the schemas there."""

import argparse
from pathlib import Path

from cardgen.schema import schema_files

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m cardgen.schema", description="Write the JSON Schemas.")
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in schema_files().items():
        (folder / name).write_bytes(data)
