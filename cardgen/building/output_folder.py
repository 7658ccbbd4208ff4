"""The output folder: a build replaces what earlier builds wrote, and names the files that it leaves out of date."""

import mmap
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.base.diagnostics import Place, Problem, Report, listing
from cardgen.base.output import Output
from cardgen.base.output_record import data_digest, encoded_record, file_digest, read_record, recorded_files, set_aside
from cardgen.base.project import File, Project
from cardgen.base.values import printed
from cardgen.game.model import Game
from cardgen.versions.earlier_builds import keep_build, record_at, record_in

_RECORD = ".built.json"
# A change to a compressed picture nearly always shows in its length or at its ends, so the rest is not read.
_COMPRESSED, _COMPARED_BYTES = (".png", ".jpg", ".jpeg", ".webp", ".avif"), 64_000
_CREATOR = b"/Creator (cardgen)"


class _Part(NamedTuple):
    """Files that are written together, such as the sheets. `files` and `sources` hold digests by name."""

    files: dict[str, str]
    sources: dict[str, str]
    options: dict[str, str]


class OutputFolder:
    """`removed` holds the files that are cleared away, and `out_of_date` those that stay, each with the reason.

    A file is removed or written over only if the record shows it to be as cardgen left it, and it is none of the
    run's `inputs`.
    """

    def __init__(self, output: Output, project: Project, report: Report, inputs: Iterable[File] = ()) -> None:
        self._inputs = [file.path for file in inputs]
        self._output, self._project, self._report = output, project, report
        self._records: dict[str, dict[str, _Part]] = {}
        # By folder: the parts that this run writes, and the files of theirs that it found there.
        self._replaced: dict[str, set[str]] = {}
        self._earlier: dict[str, set[str]] = {}
        self._unrecorded: set[str] = set()
        # By folder: the digest of each file that earlier runs wrote there.
        self._ours: dict[str, set[str]] = {}
        # By folder: the files of whole sheets that were there, and the records in those that differ now.
        self._old_sheets: dict[str, list[Path]] = {}
        self._new_records: dict[Path, bytes] = {}
        self.path = output.folder
        # The digests of the files that were there before the run, and of those that it writes.
        self.written: dict[Path, str] = {}
        self.digest = cache(file_digest)
        self._fingerprint = cache(_fingerprint)
        self.removed: list[Path] = []
        self.out_of_date: dict[Path, str] = {}

    def replace(self, folder: str, part: str, game: Game, sources: Iterable[File]) -> None:
        """Start a part again. What is not written again is removed."""
        digests = {file.name: self._fingerprint(file.path) for file in sources}
        staying = self._drop(folder, part)
        self._records[folder][part] = _Part(staying, dict(sorted(digests.items())), _options(game))

    def write(self, folder: str, part: str, name: str, data: bytes) -> Path:
        path = self._output.write(f"{folder}/{name}", data)
        digest = self.written[path] = data_digest(data)
        if path.is_file() and not path.is_symlink() and self.digest(path) != digest:
            self._make_room(folder, path)
            self._new_records[path] = record_in(data)
        for other in self._records[folder].values():
            other.files.pop(name, None)
        self._records[folder][part].files[name] = digest
        return path

    def finish(self, games: Iterable[Game], has_every_game: bool) -> None:
        by_name = {game.name: game for game in games}
        for folder in self._recorded_folders(by_name, has_every_game):
            name, lang = folder.split("/")
            game = by_name.get(name)
            for part, made in list(self._record(folder).items()):
                if game is None:
                    self._note_out_of_date(folder, made, f"the project has no game `{name}`")
                elif lang not in game.languages:
                    self._drop(folder, part)
                elif part not in self._replaced.get(folder, ()) and (change := self._change(made, game)):
                    self._note_out_of_date(folder, made, change)
        for folder in self._replaced:
            self._finish(folder)
        for name in by_name:
            self._keep_old_records(name)

    def _keep_old_records(self, game: str) -> None:
        """Those of all the game's sheets, if this run changes the cards of any."""
        old = [path for folder, paths in self._old_sheets.items() if folder.split("/")[0] == game for path in paths]
        after = self._new_records | dict.fromkeys(self.removed, b"")
        if any(record_at(path) != after[path] for path in old if path in after):
            # The parts of a file that was split all carry the same record.
            keep_build(self._output, game, dict.fromkeys(filter(None, map(record_at, old))))

    def _recorded_folders(self, games: Iterable[str], has_every_game: bool) -> list[str]:
        root = self._output.folder
        # Any other folder may hold the games of several projects.
        names = ["*"] if has_every_game and root == self._project.root / "output" else games
        paths = (path.parent for name in names for path in root.glob(f"{name}/*/{_RECORD}"))
        inside = (path for path in paths if not path.is_symlink() and not path.parent.is_symlink())
        return sorted(path.relative_to(root).as_posix() for path in inside)

    def _record(self, folder: str) -> dict[str, _Part]:
        if folder not in self._records:
            found = read_record(self._output.target(f"{folder}/{_RECORD}"), _parts, "build", self._report)
            if found is None:
                self._unrecorded.add(folder)
            self._records[folder] = found or {}
            self._old_sheets[folder] = _whole_sheets(self.path / folder, found)
            self._ours[folder] = {digest for part in self._records[folder].values() for digest in part.files.values()}
        return self._records[folder]

    def _drop(self, folder: str, part: str) -> dict[str, str]:
        """Gives the part's files that stay because the run reads them."""
        made = self._record(folder).pop(part, None)
        self._replaced.setdefault(folder, set()).add(part)
        files = made.files if made else {}
        self._earlier.setdefault(folder, set()).update(files)
        staying = {}
        for name, digest in files.items():
            path = self._output.folder / folder / name
            if self._is_input(path):
                staying[name] = digest
            elif self.digest(path) == digest:
                # Removed before any writing, for where `Cards.pdf` of then and `cards.pdf` of now are one file.
                self._output.remove(f"{folder}/{name}")
                self.removed.append(path)
        return staying

    def _is_input(self, path: Path) -> bool:
        return path.is_file() and any(path.samefile(other) for other in self._inputs if other.is_file())

    def _finish(self, folder: str) -> None:
        path, earlier = self._output.folder / folder, self._earlier[folder]
        parts = {name: part for name, part in sorted(self._records[folder].items()) if part.files}
        kept = {name for part in parts.values() for name in part.files}
        for other in sorted(path.glob("*.pdf")):
            # Old backs beside new fronts would be misprinted, so they are named for as long as they stay.
            may_be_ours = folder in self._unrecorded or other.name.replace("-backs.pdf", ".pdf") in kept
            if other.name in kept:
                with suppress(ValueError):
                    self.removed.remove(other)
            elif other.name in earlier:
                if other not in self.removed and not self._is_input(other):
                    self.out_of_date[other] = "no longer built, but kept because you changed it"
            elif may_be_ours and _names_cardgen(other):
                self.out_of_date[other] = "left by an earlier build"
        if parts:
            content = {"parts": {name: part._asdict() for name, part in parts.items()}}
            self._output.write(f"{folder}/{_RECORD}", encoded_record(content))
        else:
            self._output.remove(f"{folder}/{_RECORD}")

    def _change(self, made: _Part, game: Game) -> str:
        """What has changed since a part was made, if anything."""
        options = _options(game)
        if others := [f"{name}={value}" for name, value in made.options.items() if options.get(name, value) != value]:
            return f"made with {listing(others)}"
        changed = [name for name, digest in made.sources.items() if self._source_now(name) != digest]
        return f"made before a change to {listing(changed, 3)}" if changed else ""

    def _source_now(self, name: str) -> str:
        try:
            file = self._project.find("", name)
        except Problem:
            return ""
        return self._fingerprint(file.path) if file else ""

    def _note_out_of_date(self, folder: str, made: _Part, reason: str) -> None:
        paths = (self._output.folder / folder / name for name in made.files)
        self.out_of_date |= {path: reason for path in paths if path.is_file()}

    def _make_room(self, folder: str, path: Path) -> None:
        """Keep under another name what must not be written over."""
        place = Place(str(path))
        if self._is_input(path):
            name = set_aside(self._output, f"{folder}/{path.name}", "earlier")
            self._report.note(f"the PDF that --since named is now {name}", place, code="file-renamed")
        elif self.digest(path) not in self._ours[folder]:
            name = set_aside(self._output, f"{folder}/{path.name}", "yours")
            message = f"the file that was here is not as cardgen last wrote it, so it is now {name}"
            self._report.warn(message, place, "keep your own files under other names", code="file-renamed")


def _parts(record: Any) -> dict[str, _Part]:
    return {
        name: _Part(recorded_files(part), dict(part["sources"].items()), dict(part["options"].items()))
        for name, part in record["parts"].items()
    }


def _whole_sheets(folder: Path, parts: dict[str, _Part] | None) -> list[Path]:
    """With no record, they are from a release that kept none."""
    if parts is None:
        return [path for path in sorted(folder.glob("*.pdf")) if "-selection" not in path.stem]
    return [folder / name for name in parts["sheets"].files] if "sheets" in parts else []


def _options(game: Game) -> dict[str, str]:
    return {name: printed(option.value) for name, option in game.options.items()}


def _fingerprint(path: Path) -> str:
    """Of a file's content, so that the record is the same on every machine and after a checkout."""
    try:
        with path.open("rb") as stream:
            length = os.fstat(stream.fileno()).st_size
            data = stream.read(_COMPARED_BYTES if path.suffix.lower() in _COMPRESSED else -1)
            stream.seek(max(len(data), length - _COMPARED_BYTES))
            return data_digest(b"%d %b%b" % (length, data, stream.read()))[:12]
    except OSError:
        return ""


def _names_cardgen(path: Path) -> bool:
    """For a PDF that is in no record, such as one from a release that kept none."""
    try:
        with path.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
            return data.rfind(_CREATOR) >= 0
    except (OSError, ValueError):
        return False
