"""A project's files. Every read goes through here, so nothing outside the project can be reached."""

import copy
import hashlib
import os
import posixpath
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar, cast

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
    # Holds the digest of the bytes, once they have been read.
    _digest: list[str] = field(default_factory=list, init=False, compare=False, repr=False)

    @classmethod
    def at(cls, path: str | os.PathLike[str]) -> "File":
        """One that is no part of a project. Messages call it by its path, as that was given."""
        return cls(Path(path), os.fspath(path))

    def read(self, limit: limits.Limit = limits.TEXT_FILE_BYTES) -> bytes:
        """Every read gives the same bytes, or else a Problem: one result must not mix two versions of a file."""
        data = self._read(limit)
        digest = hashlib.sha256(data).hexdigest()
        if self._digest and self._digest != [digest]:
            raise Problem("the file changed while it was in use", Place(self.name), "try again", code="file-changed")
        self._digest[:] = [digest]
        return data

    @property
    def digest(self) -> str:
        """The SHA-256 of the bytes that `read` gives. It reads them only if nothing else has."""
        if not self._digest:
            self.read(limits.BINARY_FILE_BYTES)
        return self._digest[0]

    def _read(self, limit: limits.Limit) -> bytes:
        try:
            with self.path.open("rb") as stream:
                size = os.fstat(stream.fileno()).st_size
                limit.check(size, Place(self.name))
                data = stream.read(size or limit.most + 1)
        except OSError as error:
            message, hint = f"cannot read the file: {error.strerror}", "check its name and permissions"
            raise Problem(message, Place(self.name), hint, code="file-unreadable") from None
        limit.check(len(data), Place(self.name))
        return data


class Lookup(NamedTuple):
    """A call of one of the project's methods that look at its folders."""

    method: Literal["find", "listing", "names"]
    folder: str
    names: tuple[str, ...] = ()


@dataclass
class Project:
    root: Path
    # Every path that was looked for, found or not, for the preview to watch.
    # Text, since a dozen are tried for each picture and a Path is slow to make.
    consulted: set[str] = field(default_factory=set)
    # What each lookup gave. A file is looked for only once.
    results: dict[Lookup, File | list[str] | None] = field(default_factory=dict)
    # The lookups that were made through this object.
    noted: set[Lookup] = field(default_factory=set)
    # One object for each file, which knows its digest.
    _known_files: dict[File, File] = field(default_factory=dict)
    _parsed: dict[tuple[File, Hashable], tuple[Any, set[Lookup]]] = field(default_factory=dict)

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
                code="not-a-project",
            )
        for near_miss in ("data/cards.yml", "data/cards.yaml.txt"):
            if (root / near_miss).exists():
                raise Problem(
                    "the game file has the wrong name",
                    Place(near_miss),
                    f"rename it to {GAME_FILE}",
                    code="not-a-project",
                )
        return cls(bundled_root())

    def view(self) -> "Project":
        """The same project, sharing what has been read, with a set of noted lookups of its own."""
        view = copy.copy(self)
        view.noted = set()
        return view

    @property
    def is_as_saved(self) -> bool:
        """Whether it gives what is on the disk now, as other processes and the cache would. Its subclasses may not."""
        return type(self) is Project

    @property
    def is_bundled(self) -> bool:
        return self.root == bundled_root()

    @property
    def default_output(self) -> Path:
        if self.is_bundled:
            return Path.cwd() / "output"
        folder = self.root / "output"
        if not Path(os.path.realpath(folder)).is_relative_to(self.root):
            raise Problem(
                "this link leads outside the project",
                Place("output"),
                "if you made it, confirm it with -o",
                code="outside-project",
            )
        return folder

    @cached_property
    def roots(self) -> list[Path]:
        """Where files are looked for, in order. Beside the bundled games, the working folder may hold pictures."""
        own = Path.cwd().resolve() if self.is_bundled else self.root
        return list(dict.fromkeys([own, bundled_root()]))

    def find(self, folder: str, *names: str) -> File | None:
        """The first of `names` under `folder` of the project, or else of the bundled files."""
        lookup = Lookup("find", folder, names)
        if lookup not in self.results:
            roots = [self.root] if folder == "data" else self.roots
            found = next(filter(None, (self._inside(root, folder, name) for root in roots for name in names)), None)
            self.results[lookup] = found and self._known_files.setdefault(found, found)
        self.noted.add(lookup)
        return cast("File | None", self.results[lookup])

    def listing(self, folder: str) -> list[str]:
        """The names of the files directly in a folder of the project's own."""
        path = self.root / folder
        self.consulted.add(str(path))
        found = []
        if os.path.isdir(path):  # noqa: PTH112
            if not Path(os.path.realpath(path)).is_relative_to(self.root):
                raise _outside(folder, folder.partition("/")[0])
            try:
                found = sorted(entry.name for entry in path.iterdir() if entry.is_file())
            except OSError as error:
                message = f"cannot read the folder: {error.strerror}"
                raise Problem(message, Place(folder), "check its permissions", code="file-unreadable") from None
        self._note_result(Lookup("listing", folder), found)
        return found

    def names(self, folder: str) -> list[str]:
        """The files at any depth under `folder`, the bundled ones too."""
        found = set()
        for root in self.roots:
            for parent, _, files in os.walk(root / folder):
                found |= {Path(parent, name).relative_to(root / folder).as_posix() for name in files}
        self._note_result(Lookup("names", folder), sorted(found))
        return sorted(found)

    def bytes_by_suffix(self, folder: str) -> Counter[str]:
        """Of the project's own files at any depth under `folder`. It is not noted, so no result may depend on it."""
        sizes = Counter[str]()
        for parent, _, names in os.walk(self.root / folder):
            for path in (Path(parent, name) for name in names):
                with suppress(OSError):
                    sizes[path.suffix.lower()] += path.stat().st_size
        return sizes

    def parsed(self, file: File, variant: Hashable, parse: Callable[[], Parsed]) -> Parsed:
        """The result of `parse`, made once. The lookups that it made are noted each time."""
        if (file, variant) not in self._parsed:
            lookups: set[Lookup] = set()
            try:
                with self.noting(lookups):
                    self._parsed[file, variant] = parse(), lookups
            finally:
                self.note(lookups)
        value: Parsed
        value, lookups = self._parsed[file, variant]
        self.note(lookups)
        return value

    @contextmanager
    def noting(self, lookups: set[Lookup]) -> Iterator[None]:
        """The block's lookups go to this set alone. What the block makes holds for as long as their results do."""
        outer, self.noted = self.noted, lookups
        try:
            yield
        finally:
            self.noted = outer

    def note(self, lookups: Iterable[Lookup]) -> None:
        """For code that gives a remembered result: these are the lookups that went into it."""
        self.noted.update(lookups)

    def _note_result(self, lookup: Lookup, result: File | list[str] | None) -> None:
        self.noted.add(lookup)
        self.results[lookup] = result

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


def _spellings(name: str) -> Iterable[str]:
    """macOS stores が as two characters, and its files keep that spelling on other systems."""
    if name.isascii():
        return (name,)
    return dict.fromkeys([name, unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name)])


def _outside(name: str, folder: str) -> Problem:
    return Problem(f"`{name}` lies outside the project", hint=f"copy the file into {folder}/", code="outside-project")
