"""A project's files. Every read goes through here, so nothing outside the project can be reached."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TypeVar

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem

GAME_FILE = "data/cards.yaml"

_NOT_RELATIVE = re.compile(r"^/|^[A-Za-z]:|://|\0")

Parsed = TypeVar("Parsed")


@cache
def bundled_root() -> Path:
    """A wheel keeps the bundled games inside the package; a checkout keeps them beside it."""
    package = Path(__file__).resolve().parents[1]
    return package / "_bundled" if (package / "_bundled").is_dir() else package.parent


def is_project(folder: Path) -> bool:
    # Unlike Path's, this is false for a name that is invalid on this system or a folder that it cannot enter.
    return os.path.exists(folder / GAME_FILE)  # noqa: PTH110


def enclosing_project() -> Path | None:
    """The relative path of a user's project that contains the working folder."""
    here = Path.cwd()
    for steps, folder in enumerate((here, *here.parents)):
        if is_project(folder):
            return Path(*[".."] * steps) if steps and folder.resolve() != bundled_root() else None
    return None


@dataclass(frozen=True)
class File:
    """`name` is what messages call the file."""

    path: Path
    name: str

    def read(self, limit: limits.Limit = limits.TEXT_FILE_BYTES) -> bytes:
        try:
            with self.path.open("rb") as stream:
                size = os.fstat(stream.fileno()).st_size
                limit.check(size, Place(self.name))
                data = stream.read(size or limit.most + 1)
        except OSError as error:
            raise Problem(
                f"cannot read the file: {error.strerror}", Place(self.name), "check its name and permissions"
            ) from None
        limit.check(len(data), Place(self.name))
        return data


@dataclass
class Project:
    root: Path
    # Every path that was looked for, found or not: a change to any of them can change the output.
    # Text, since a dozen are tried for each picture and a Path is slow to make.
    consulted: set[str] = field(default_factory=set)
    _found: set[File] = field(default_factory=set)

    @classmethod
    def open(cls, folder: str | os.PathLike[str] | None = None) -> "Project":
        """The project in `folder`; by default the working folder, or else the bundled games."""
        root = Path.cwd() if folder is None else Path(folder)
        if (root / GAME_FILE).exists():
            return cls(root.resolve())
        if folder is not None:
            raise Problem(
                f"{root} is not a project: it has no {GAME_FILE}",
                hint="name the folder that holds `data`, or start a project with `cardgen new DIR`",
            )
        for near_miss in ("data/cards.yml", "data/cards.yaml.txt"):
            if (root / near_miss).exists():
                raise Problem("the game file has the wrong name", Place(near_miss), f"rename it to {GAME_FILE}")
        return cls(bundled_root())

    @property
    def is_bundled(self) -> bool:
        return self.root == bundled_root()

    @property
    def default_output(self) -> Path:
        if self.is_bundled:
            return Path.cwd() / "output"
        folder = self.root / "output"
        if not Path(os.path.realpath(folder)).is_relative_to(self.root):
            raise Problem("this link leads outside the project", Place("output"), "if you made it, confirm it with -o")
        return folder

    @property
    def roots(self) -> list[Path]:
        """Where files are looked for, in order. Beside the bundled games, the working folder may hold pictures."""
        own = Path.cwd().resolve() if self.is_bundled else self.root
        return list(dict.fromkeys([own, bundled_root()]))

    def find(self, folder: str, *names: str) -> File | None:
        """The first of `names` under `folder` of the project, or else of the bundled files."""
        for root in [self.root] if folder == "data" else self.roots:
            for name in names:
                if found := self._inside(root, folder, name):
                    self._found.add(found)
                    return found
        return None

    def take_found(self) -> set[File]:
        """The files that were found since the last call."""
        found, self._found = self._found, set()
        return found

    def parsed(self, file: File, variant: Hashable, parse: Callable[[], Parsed]) -> Parsed:
        """The result of `parse`. The preview keeps it until `file`, or one that `parse` looks for, changes."""
        return parse()

    def listing(self, folder: str) -> list[str]:
        """The names of the files directly in a folder of the project's own. The folder counts as consulted."""
        path = self.root / folder
        self.consulted.add(str(path))
        if not os.path.isdir(path):  # noqa: PTH112
            return []
        if not Path(os.path.realpath(path)).is_relative_to(self.root):
            raise _outside(folder, folder.partition("/")[0])
        try:
            return sorted(entry.name for entry in path.iterdir() if entry.is_file())
        except OSError as error:
            message = f"cannot read the folder: {error.strerror}"
            raise Problem(message, Place(folder), "check its permissions", code="file-unreadable") from None

    def names(self, folder: str) -> list[str]:
        """The files under `folder`, for suggestions."""
        found = set()
        for root in self.roots:
            for parent, _, files in os.walk(root / folder):
                found |= {Path(parent, name).relative_to(root / folder).as_posix() for name in files}
        return sorted(found)

    def _inside(self, root: Path, folder: str, name: str) -> File | None:
        relative = name.replace("\\", "/")
        if _NOT_RELATIVE.search(relative):
            raise _outside(name, folder)
        for spelling in _spellings(relative):
            within = posixpath.normpath(posixpath.join(folder, spelling))
            if within.partition("/")[0] == "..":
                raise _outside(name, folder)
            written = f"{root}{os.sep}{within}"
            self.consulted.add(written)
            # Unlike Path's, this is false for a name that is invalid on this system.
            if os.path.isfile(written):  # noqa: PTH113
                path = Path(os.path.realpath(written))
                if not path.is_relative_to(root):
                    raise _outside(name, folder)
                self.consulted.add(str(path))
                return File(path, path.relative_to(root).as_posix())
        return None


@dataclass(frozen=True)
class _UnsavedFile(File):
    data: bytes

    def read(self, limit: limits.Limit = limits.TEXT_FILE_BYTES) -> bytes:
        limit.check(len(self.data), Place(self.name))
        return self.data


@dataclass
class ChangedProject(Project):
    """The project as it will be once `unsaved` is written. That has each new or changed file, by its path."""

    unsaved: dict[str, bytes] = field(default_factory=dict)

    def find(self, folder: str, *names: str) -> File | None:
        found = super().find(folder, *names)
        for path in [found.name] if found else [f"{folder}/{name.removeprefix('./')}" for name in names]:
            if path in self.unsaved:
                return _UnsavedFile(self.root / path, path, self.unsaved[path])
        return found


def _spellings(name: str) -> Iterable[str]:
    """macOS stores が as two characters, and its files keep that spelling on other systems."""
    if name.isascii():
        return (name,)
    return dict.fromkeys([name, unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name)])


def _outside(name: str, folder: str) -> Problem:
    return Problem(f"`{name}` lies outside the project", hint=f"copy the file into {folder}/")
