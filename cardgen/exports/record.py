"""Which files of a folder an export wrote, so that the next can clear them away and leave the user's alone."""

from pathlib import Path

from cardgen.base.diagnostics import Place, Problem, Report, listing
from cardgen.base.output import Output
from cardgen.base.output_record import data_digest, encoded_record, file_digest, read_record, recorded_files
from cardgen.exports.names import folded

_NAME = ".exported.json"


class Replacement:
    """Stages an export in place of the one before. `folder` is relative to the output's."""

    def __init__(self, output: Output, folder: str, report: Report) -> None:
        self._output, self._folder, self._report = output, folder, report
        self._path = output.folder / folder
        self._written: dict[str, str] = {}
        # Staged first, which also refuses a folder that leads outside before anything in it is read.
        output.remove(f"{folder}/{_NAME}")
        earlier = read_record(self._path / _NAME, recorded_files, "export", report) or {}
        self._ours = {folded(name) for name in earlier}
        self._edited = []
        # Removed before any writing, for where `Ace.png` of then and `ace.png` of now are one file.
        for name, digest in earlier.items():
            if (found := file_digest(self._path / name)) == digest:
                output.remove(f"{folder}/{name}")
            elif found:
                self._edited.append(name)

    def write(self, name: str, data: bytes) -> Path:
        path, digest = self._path / name, data_digest(data)
        if folded(name) not in self._ours and file_digest(path) not in (None, digest):
            hint = "move it away, or choose another folder with -o"
            raise Problem("this file is in the way, and no export is known to have written it", Place(str(path)), hint)
        self._written[name] = digest
        return self._output.write(f"{self._folder}/{name}", data)

    def finish(self) -> None:
        self._output.write(f"{self._folder}/{_NAME}", encoded_record({"files": self._written}))
        written = {folded(name) for name in self._written}
        if left := [name for name in self._edited if folded(name) not in written]:
            message = f"no longer part of the export, but kept because you changed them: {listing(left)}"
            self._report.warn(message, Place(str(self._path)), "delete them if you do not need them")
