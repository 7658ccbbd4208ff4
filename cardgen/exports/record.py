"""Which files of a folder an export wrote, so that the next can clear them away and leave the user's alone."""

from pathlib import Path

from cardgen.base.diagnostics import Place, Problem, Report, listing
from cardgen.base.output import Output
from cardgen.base.output_record import data_digest, encoded_record, file_digest, read_record, recorded_files, set_aside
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
        # The files of the export before, by folded name: those that are as it left them, and the others.
        self._intact: dict[str, str] = {}
        self._edited: dict[str, str] = {}
        self._renamed: list[str] = []
        for name, digest in earlier.items():
            found = file_digest(self._path / name)
            if found == digest:
                # Removed before any writing, for where `Ace.png` of then and `ace.png` of now are one file.
                output.remove(f"{folder}/{name}")
                self._intact[folded(name)] = name
            elif found:
                self._edited[folded(name)] = name

    def write(self, name: str, data: bytes) -> None:
        path, digest = self._path / name, data_digest(data)
        is_ours = self._intact.get(folded(name)) == name or self._is_intact_under_another_name(path)
        if not is_ours and file_digest(path) not in (None, digest):
            if folded(name) not in self._edited or not path.is_file():
                message = "this file is in the way, and no export is known to have written it"
                hint = "move it away, or choose another folder with -o"
                raise Problem(message, Place(str(path)), hint, code="cannot-write")
            self._renamed.append(set_aside(self._output, f"{self._folder}/{name}", "yours"))
        self._written[name] = digest
        self._output.write(f"{self._folder}/{name}", data)

    def _is_intact_under_another_name(self, path: Path) -> bool:
        other = self._intact.get(folded(path.name))
        return other is not None and path.exists() and path.samefile(self._path / other)

    def finish(self) -> list[str]:
        """Gives the names of the earlier files that are removed."""
        self._output.write(f"{self._folder}/{_NAME}", encoded_record({"files": self._written}))
        place, written = Place(str(self._path)), {folded(name) for name in self._written}
        if self._renamed:
            message = f"the files that you changed are now {listing(self._renamed)}"
            self._report.warn(message, place, "keep your own files under other names", code="file-renamed")
        if left := [name for key, name in self._edited.items() if key not in written]:
            message = f"no longer part of the export, but kept because you changed them: {listing(left)}"
            self._report.warn(message, place, "delete them if you do not need them", code="file-kept")
        return [name for name in self._intact.values() if name not in self._written]
