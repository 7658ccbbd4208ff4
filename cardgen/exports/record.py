"""Which files of a folder an export wrote, so that the next can clear them away and leave the user's alone."""

from collections.abc import Iterable
from pathlib import Path

from cardgen.base.diagnostics import Place, Problem, Report, listing
from cardgen.base.output import Output
from cardgen.base.output_record import data_digest, encoded_record, file_digest, read_record, recorded_files, set_aside
from cardgen.exports.names import folded

_NAME = ".exported.json"


class Replacement:
    """Stages an export in place of the one before. `folder` is relative to the output's.

    `inputs` are files that the export reads, which are neither removed nor written over.
    """

    def __init__(self, output: Output, folder: str, report: Report, inputs: Iterable[Path] = ()) -> None:
        self._output, self._folder, self._report = output, folder, report
        self._path = output.folder / folder
        self._written: dict[str, str] = {}
        # Staged first, which also refuses a folder that leads outside before anything in it is read.
        output.remove(f"{folder}/{_NAME}")
        earlier = read_record(self._path / _NAME, recorded_files, "export", report) or {}
        self._inputs = {file_digest(path) for path in inputs if path.is_file()}
        earlier = {name: digest for name, digest in earlier.items() if digest not in self._inputs}
        self._ours = set(earlier.values())
        found = {name: digest for name in earlier if (digest := file_digest(self._path / name))}
        self._intact = [name for name in found if found[name] == earlier[name]]
        self._edited = [name for name in found if found[name] != earlier[name]]
        self._renamed: list[str] = []
        # Removed before any writing, for where `Ace.png` of then and `ace.png` of now are one file.
        for name in self._intact:
            output.remove(f"{folder}/{name}")

    def write(self, name: str, data: bytes) -> None:
        """As in a build, a file in the way that the last export did not write is kept under another name."""
        digest = self._written[name] = data_digest(data)
        path = self._path / name
        if path.is_symlink() or path.is_dir():
            hint = "move it away, or choose another folder with -o"
            raise Problem("a link or a folder is in the way", Place(str(path)), hint, code="cannot-write")
        found = file_digest(path)
        if found not in (None, digest) and found in self._inputs:
            kept = set_aside(self._output, f"{self._folder}/{name}", "earlier")
            self._report.note(f"the PDF that --since named is now {kept}", Place(str(path)), code="file-renamed")
        elif found not in (None, digest) and found not in self._ours:
            self._renamed.append(set_aside(self._output, f"{self._folder}/{name}", "yours"))
        self._output.write(f"{self._folder}/{name}", data)

    def finish(self) -> list[str]:
        """Gives the names of the earlier files that are removed."""
        self._output.write(f"{self._folder}/{_NAME}", encoded_record({"files": self._written}))
        place, written = Place(str(self._path)), {folded(name) for name in self._written}
        if self._renamed:
            message = f"files that were not as the last export left them are now {listing(self._renamed)}"
            self._report.warn(message, place, "keep your own files under other names", code="file-renamed")
        if left := [name for name in self._edited if folded(name) not in written]:
            message = f"no longer part of the export, but kept because you changed them: {listing(left)}"
            self._report.warn(message, place, "delete them if you do not need them", code="file-kept")
        return [name for name in self._intact if name not in self._written]
