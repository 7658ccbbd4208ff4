"""Records of what cardgen wrote in a folder, so that a later run can clear it away and leave the user's files alone."""

import hashlib
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem, Report
from cardgen.base.output import Output, is_safe_name
from cardgen.base.project import File

_FORMAT = 1
_Content = TypeVar("_Content")


def encoded_record(content: dict[str, Any]) -> bytes:
    return json.dumps({"format": _FORMAT, **content}, indent=1).encode()


def read_record(path: Path, read: Callable[[Any], _Content], verb: str, report: Report) -> _Content | None:
    """What `read` makes of the record; None if there is none, or it is damaged. `verb` is the command that wrote it."""
    if path.is_symlink() or not path.is_file():
        return None
    place = Place(str(path))
    try:
        record = json.loads(File.at(path).read(limits.BINARY_FILE_BYTES))
        if record["format"] > _FORMAT:
            hint = "upgrade cardgen, or use another -o"
            raise Problem(f"a newer cardgen wrote this {verb}", place, hint, code="newer-format")
        return read(record)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        message = "the list of written files is damaged, so earlier files are not cleared away"
        report.warn(message, place, f"delete the folder, and {verb} again", code="file-damaged")
        return None


def recorded_files(record: Any) -> dict[str, str]:
    """Each file's digest, by a name that cannot lead out of the folder."""
    return {name: str(digest) for name, digest in record["files"].items() if is_safe_name(name)}


def set_aside(output: Output, name: str, word: str) -> str:
    """Keep a file that is about to be written over, as STEM-WORD.SUFFIX or with a number too. Gives its new name."""
    path = output.target(name)
    kept, number = path.with_stem(f"{path.stem}-{word}"), 1
    while os.path.lexists(kept):
        number += 1
        kept = path.with_stem(f"{path.stem}-{word}-{number}")
    output.write(kept.relative_to(output.folder).as_posix(), File.at(path).read(limits.PDF_BYTES))
    return kept.name


def data_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_digest(path: Path) -> str | None:
    """None if nothing is there. cardgen writes only plain files, so anything else matches no digest."""
    if path.is_symlink() or (path.exists() and not path.is_file()):
        return "other"
    if not path.exists():
        return None
    try:
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:
        return "other"
