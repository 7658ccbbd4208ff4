"""The files that may be edited, and the one place that writes them."""

import hashlib
import os
import stat
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.base.output import Output
from cardgen.base.project import File, Project
from cardgen.preview.editing.refusal import Refusal
from cardgen.read.suffixes import WORKBOOK_SUFFIXES, YAML_SUFFIXES

_FOLDERS = ("data", "templates")
_SUFFIXES = (*YAML_SUFFIXES, ".csv", ".tsv", ".tab", ".txt")
_WORKBOOK_SUFFIXES = (*WORKBOOK_SUFFIXES, ".numbers")


class Change(NamedTuple):
    file: str
    before: bytes
    after: bytes

    def reversed(self) -> "Change":
        return Change(self.file, self.after, self.before)


def version(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


class OwnFiles:
    """Each file as it was at its first use. Names come from the loaded game, and never from a request."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._read: dict[str, bytes] = {}

    @property
    def versions(self) -> dict[str, str]:
        return {name: version(data) for name, data in self._read.items()}

    def read(self, name: str) -> bytes:
        """Refuses a file that may not be written."""
        if name not in self._read:
            self._read[name] = self._on_disk(name)
        return self._read[name]

    def check_seen(self, versions: dict[str, str]) -> None:
        """Refuses if a file that was read differs from the version that the page showed."""
        for name, current in self.versions.items():
            if versions.get(name, current) != current:
                raise Refusal("changed", file=name)

    def check_inside(self, picture: str) -> None:
        """A picture may be drawn later, but one outside the project will never be found."""
        try:
            Project(self._project.root).find("assets", picture.strip())
        except Problem:
            raise Refusal("picture_outside") from None

    def write(self, changes: list[Change]) -> None:
        """All or none."""
        try:
            self._check_unchanged(changes)
            with Output(self._project.root) as output:
                for change in changes:
                    output.rewrite(change.file, change.after)
                # Again, as late as can be: the disk may have taken a while.
                self._check_unchanged(changes)
        except Problem as problem:
            raise Refusal("cannot_write", file=changes[0].file, message=problem.diagnostics[0].message) from None

    def _check_unchanged(self, changes: list[Change]) -> None:
        for change in changes:
            if not os.path.lexists(self._project.root / change.file) or self._on_disk(change.file) != change.before:
                raise Refusal("changed", file=change.file)

    def _on_disk(self, name: str) -> bytes:
        path, relative = self._project.root / name, PurePosixPath(name)
        if self._project.is_bundled or not os.path.lexists(path):
            raise Refusal("bundled", file=name)
        # The names have their links resolved, so a link here is one that was made since.
        if relative.parts[0] not in _FOLDERS or Path(os.path.realpath(path)) != path or not path.is_file():
            raise Refusal("outside", file=name)
        if relative.suffix.lower() not in _SUFFIXES:
            raise Refusal("workbook" if relative.suffix.lower() in _WORKBOOK_SUFFIXES else "format", file=name)
        found = path.stat()
        if found.st_nlink > 1:
            # A new file in its place would no longer be shared with its other names.
            raise Refusal("hard_link", file=name)
        if not (found.st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) and os.access(path, os.W_OK)):
            raise Refusal("read_only", file=name)
        return File(path, name).read(limits.BINARY_FILE_BYTES)
