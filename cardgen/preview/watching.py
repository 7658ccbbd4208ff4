"""A project that notices changes to the files it was asked for, and keeps what was parsed from the others.

Files are polled. A file's size and times (its stamp) are taken before each read, so no save is missed. Polling also
works on network drives and container mounts, which send no events.
"""

import os
import stat
import time
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from cardgen.base import limits
from cardgen.base.project import File, Lookup, Parsed, Project

Stamp = tuple[int, ...] | None
# What was found or parsed, with the paths that it depends on and the lookups that went into it.
_Kept = dict[Hashable, tuple[Any, set[str], set[Lookup]]]

# Editors empty a file, or move it away, just before they write it.
_QUIET_SECONDS = 0.015
_QUIET_SECONDS_IF_EMPTY = 0.15
_MOST_SECONDS_TO_SETTLE = 1.0
# Some file systems keep no times for folders, so now and then every file is checked.
_SECONDS_BETWEEN_FULL_POLLS = 2.0
_FILES_A_SECOND = 5_000


def _stamp(path: str | Path, is_folder: bool = False) -> Stamp:
    try:
        if str(path).endswith(os.sep):
            # A folder that was listed. The first number stands for a size, so that it does not count as empty.
            return 1, hash(frozenset(name for name in os.listdir(path) if not name.startswith(".")))  # noqa: PTH208
        found = os.stat(path)  # noqa: PTH116 (a Path for each would double the cost of polling)
    except (OSError, ValueError):
        return None
    if not (is_folder or stat.S_ISREG(found.st_mode)):
        return None
    return found.st_size, found.st_mtime_ns, found.st_ctime_ns, found.st_ino


@dataclass
class _Folder:
    stamp: Stamp
    files: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class _KeptFile(File):
    """Read once. It is forgotten when the file changes, and then serves only an `_EarlierProject`."""

    _data: dict[limits.Limit, bytes] = field(default_factory=dict, compare=False, repr=False)

    def read(self, limit: limits.Limit = limits.TEXT_FILE_BYTES) -> bytes:
        if limit not in self._data:
            self._data[limit] = super().read(limit)
        return self._data[limit]


class _EarlierProject(Project):
    """The files as they were before a change. One that had not been read by then is read as it is now."""

    def __init__(self, root: Path, kept: _Kept) -> None:
        super().__init__(root)
        self._kept = kept

    def find(self, folder: str, *names: str) -> File | None:
        return self._kept[folder, names][0] if (folder, names) in self._kept else super().find(folder, *names)

    def listing(self, folder: str) -> list[str]:
        return self._kept[folder, None][0] if (folder, None) in self._kept else super().listing(folder)

    def parsed(self, file: File, variant: Hashable, parse: Callable[[], Parsed]) -> Parsed:
        return self._kept[file, variant][0] if (file, variant) in self._kept else parse()


class WatchedProject(Project):
    """Not thread-safe."""

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self._files: dict[str, Stamp] = {}
        # A dozen names are tried for each picture. While their folder is unchanged, none of them has appeared.
        self._folders: dict[str, _Folder] = {}
        self._next_full_poll = 0.0
        self._kept: _Kept = {}
        self._sources: list[set[str]] = []

    def find(self, folder: str, *names: str) -> File | None:
        return self._keep((folder, names), (), partial(self._find_and_watch, folder, names))

    def listing(self, folder: str) -> list[str]:
        path = f"{self.root / folder}{os.sep}"
        if path not in self._files:
            self._files[path] = _stamp(path)
        return self._keep((folder, None), [path], partial(super().listing, folder))

    def parsed(self, file: File, variant: Hashable, parse: Callable[[], Parsed]) -> Parsed:
        return self._keep((file, variant), [str(file.path)], parse)

    def view(self) -> Project:
        """A copy would not see what `refresh` forgets."""
        return self

    def snapshot(self) -> Project:
        """A project that goes on giving what this one reads before the next change."""
        return _EarlierProject(self.root, self._kept)

    def refresh(self, thorough: bool) -> bool:
        """Whether a file has changed since it was read. If so, waits for the save to end and forgets what it held."""
        changed = self._changes(thorough)
        if not changed:
            return False
        deadline = time.monotonic() + _MOST_SECONDS_TO_SETTLE
        latest = changed
        while latest and time.monotonic() < deadline:
            is_empty = any(stamp is None or not stamp[0] for stamp in map(self._files.get, latest))
            time.sleep(_QUIET_SECONDS_IF_EMPTY if is_empty else _QUIET_SECONDS)
            latest = self._restamp({*changed, *self._present()})
            changed |= latest
        self._kept = {key: kept for key, kept in self._kept.items() if changed.isdisjoint(kept[1])}
        self.noted = set()
        return True

    def _present(self) -> list[str]:
        return [path for path, stamp in self._files.items() if stamp]

    def _changes(self, thorough: bool) -> set[str]:
        if thorough or time.monotonic() > self._next_full_poll:
            self._next_full_poll = time.monotonic() + max(
                _SECONDS_BETWEEN_FULL_POLLS, len(self._files) / _FILES_A_SECOND
            )
            return self._restamp(self._files)
        paths = self._present()
        for path, folder in self._folders.items():
            if (stamp := _stamp(path, is_folder=True)) != folder.stamp:
                folder.stamp = stamp
                paths += folder.files
        return self._restamp(paths)

    def _restamp(self, paths: Iterable[str]) -> set[str]:
        changes = {path: stamp for path in paths if (stamp := _stamp(path)) != self._files[path]}
        self._files |= changes
        return set(changes)

    def _keep(self, key: Hashable, paths: Iterable[str], make: Callable[[], Parsed]) -> Parsed:
        if key not in self._kept:
            self._sources.append(set(paths))
            lookups: set[Lookup] = set()
            try:
                with self.noting(lookups):
                    self._kept[key] = make(), self._sources[-1], lookups
            finally:
                self._sources.pop()
        value: Parsed
        value, sources, lookups = self._kept[key]
        self.note(lookups)
        if self._sources:
            self._sources[-1] |= sources
        return value

    def _find_and_watch(self, folder: str, names: tuple[str, ...]) -> File | None:
        # A file that is looked for again may have changed, so it needs a new object.
        found, self.consulted, self._known_files = None, set(), {}
        self.results.pop(Lookup("find", folder, names), None)
        try:
            found = super().find(folder, *names)
            # Pictures and fonts are large, and are kept in their parsed form.
            return _KeptFile(found.path, found.name) if found and folder in ("data", "templates") else found
        finally:
            for path in map(Path, self.consulted):
                stamp = _stamp(path)
                # A file that has appeared since it was missed must count as a change.
                self._watch(path, stamp if stamp and found and Path(os.path.realpath(path)) == found.path else None)

    def _watch(self, path: Path, stamp: Stamp) -> None:
        self._sources[-1].add(str(path))
        self._files.setdefault(str(path), stamp)
        if (folder := str(path.parent)) not in self._folders:
            self._folders[folder] = _Folder(_stamp(folder, is_folder=True))
        self._folders[folder].files.add(str(path))
