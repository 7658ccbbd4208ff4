"""Which files of a folder an export wrote, so that the next can clear them away and leave the user's alone."""

import hashlib
import json
from pathlib import Path

from cardgen import limits
from cardgen.diagnostics import Place, Problem, Report, listing
from cardgen.export.names import folded
from cardgen.output import Output, is_safe_name
from cardgen.project import File

_NAME = ".exported.json"
_FORMAT = 1


class Replacement:
    """Stages an export in place of the one before. `folder` is relative to the output's."""

    def __init__(self, output: Output, folder: str, report: Report) -> None:
        self._output, self._folder, self._report = output, folder, report
        self._path = output.folder / folder
        self._written: dict[str, str] = {}
        # Staged first, which also refuses a folder that leads outside before anything in it is read.
        output.remove(f"{folder}/{_NAME}")
        earlier = self._read()
        self._ours = {folded(name) for name in earlier}
        self._edited = []
        # Removed before any writing, for where `Ace.png` of then and `ace.png` of now are one file.
        for name, digest in earlier.items():
            if (found := _digest(self._path / name)) == digest:
                output.remove(f"{folder}/{name}")
            elif found:
                self._edited.append(name)

    def write(self, name: str, data: bytes) -> Path:
        path, digest = self._path / name, hashlib.sha256(data).hexdigest()
        if folded(name) not in self._ours and _digest(path) not in (None, digest):
            hint = "move it away, or choose another folder with -o"
            raise Problem("this file is in the way, and no export is known to have written it", Place(str(path)), hint)
        self._written[name] = digest
        return self._output.write(f"{self._folder}/{name}", data)

    def finish(self) -> None:
        record = json.dumps({"format": _FORMAT, "files": self._written}, indent=1)
        self._output.write(f"{self._folder}/{_NAME}", record.encode())
        written = {folded(name) for name in self._written}
        if left := [name for name in self._edited if folded(name) not in written]:
            message = f"no longer part of the export, but kept because you changed them: {listing(left)}"
            self._report.warn(message, Place(str(self._path)), "delete them if you do not need them")

    def _read(self) -> dict[str, str]:
        path = self._path / _NAME
        if path.is_symlink() or not path.is_file():
            return {}
        place = Place(str(path))
        try:
            record = json.loads(File(path, place.file).read(limits.BINARY_FILE_BYTES))
            if record["format"] > _FORMAT:
                raise Problem("a newer cardgen wrote this export", place, "upgrade cardgen, or use another -o")
            return {name: digest for name, digest in record["files"].items() if is_safe_name(name)}
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            message = "the list of exported files is damaged, so earlier files are not cleared away"
            self._report.warn(message, place, "delete the folder, and export again")
            return {}


def _digest(path: Path) -> str | None:
    """None if nothing is there. An export writes only plain files, so anything else matches no digest."""
    if path.is_symlink() or (path.exists() and not path.is_file()):
        return "other"
    if not path.exists():
        return None
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
