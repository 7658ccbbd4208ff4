"""Font files. A process opens each once, and a pickle holds only what is needed to find it again."""

import pickle
import struct
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

import uharfbuzz as hb

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.base.font_packages import package_folder
from cardgen.base.project import File
from cardgen.text.fonts.checks import COLOR_TABLES, checked_face, damaged
from cardgen.text.fonts.woff import unpacked

_REGULAR, _BOLD = 400, 700
_FIRST_EMOJI = 0x1F000

# A variable font's value on each of its axes, by the axis's tag.
Location = dict[str, float]
# What `pickle` wants of an object: a function that gives it again, and the arguments.
Reduced = tuple[Callable[..., object], tuple[object, ...]]


class FontFile:
    """One face of a file. `key` stands for it in the records of sheet PDFs, so its spelling may not change."""

    def __init__(self, face: hb.Face, name: str, key: str, is_color: bool) -> None:
        self.face, self.name, self.key, self.is_color = face, name, key, is_color
        self._axes = {axis.tag: axis for axis in face.axis_infos}

    def read(self) -> bytes:
        """The whole file, as it is stored."""
        raise NotImplementedError

    @cached_property
    def is_emoji(self) -> bool:
        """Whether it is a colour font of emoji, and not one of letters."""
        if not self.is_color:
            return False
        characters = self.face.unicodes
        has_letters = ord("A") in characters or ord("a") in characters
        return not has_letters and bool(max(characters) >= _FIRST_EMOJI)

    def location(self, weight: int | None = None, bold: bool = False, italic: bool = False) -> Location:
        """Without a `weight` it is regular or bold, or as near to that as the font goes. Empty for a static font."""
        location = {tag: axis.default_value for tag, axis in self._axes.items()}
        if axis := self._axes.get("wght"):
            if weight is not None and not axis.min_value <= weight <= axis.max_value:
                hint = f"its weights run from {axis.min_value:g} to {axis.max_value:g}"
                raise Problem(f"the font has no weight {weight}", hint=hint, code="bad-value")
            wanted = weight or (_BOLD if bold else _REGULAR)
            location["wght"] = min(max(wanted, axis.min_value), axis.max_value)
        if italic and "ital" in location:
            location["ital"] = self._axes["ital"].max_value
        elif italic and "slnt" in location:
            location["slnt"] = self._axes["slnt"].min_value
        return location

    def nearest_weight(self, weight: int) -> int:
        axis = self._axes.get("wght")
        return round(min(max(weight, axis.min_value), axis.max_value)) if axis else weight


class BundledFile(FontFile):
    """It is trusted, and its key is its name, so that a newer version does not make cards count as changed."""

    def __init__(self, package: str, relative: str) -> None:
        self._package, self._relative, self._path = package, relative, package_folder(package) / relative
        face = hb.Face(hb.Blob.from_file_path(self._path))
        super().__init__(face, self._path.stem, self._path.stem, not COLOR_TABLES.isdisjoint(face.table_tags))

    def read(self) -> bytes:
        return self._path.read_bytes()

    def __reduce__(self) -> Reduced:
        return bundled_file, (self._package, self._relative)


@cache
def bundled_file(package: str, relative: str) -> BundledFile:
    return BundledFile(package, relative)


class _Identity(NamedTuple):
    """Of a designer's font. Without `wants_color`, a colour font gives its plain outlines."""

    digest: str
    name: str
    number: int
    wants_color: bool


class OwnFile(FontFile):
    """A designer's. It is checked, and goes by its content."""

    def __init__(self, data: bytes, source: File, identity: _Identity) -> None:
        self._data, self._source, self._identity = data, source, identity
        digest, name, number, wants_color = identity
        try:
            face = checked_face(unpacked(data, name), name, number, wants_color)
            is_color = wants_color and not COLOR_TABLES.isdisjoint(face.table_tags)
            suffix = ".color" if is_color else ""
            super().__init__(face, name, f"{digest}.{number}{suffix}", is_color)
        except (UnicodeDecodeError, struct.error):
            raise damaged(name) from None

    def read(self) -> bytes:
        return self._data

    def __reduce__(self) -> Reduced:
        return _own_again, (self._source, *self._identity)


# Weak, since the preview would otherwise keep every version of a font that it has seen.
# By path too, since a pickle names it, and another project with the same font may be gone when that is read.
_OWN_FILES = WeakValueDictionary[tuple[Path, _Identity], OwnFile]()


def own_file(source: File, name: str, number: int = 0, wants_color: bool = True) -> OwnFile:
    data = source.read(limits.BINARY_FILE_BYTES)
    identity = _Identity(source.digest[:16], name, number, wants_color)
    key = source.path, identity
    return _OWN_FILES.get(key) or _OWN_FILES.setdefault(key, OwnFile(data, source, identity))


def _own_again(source: File, digest: str, name: str, number: int, wants_color: bool) -> OwnFile:
    identity = _Identity(digest, name, number, wants_color)
    try:
        file = _OWN_FILES.get((source.path, identity)) or own_file(source, name, number, wants_color)
    except Problem as problem:
        raise pickle.UnpicklingError(f"the font {source.name} cannot be read") from problem
    if file._identity != identity:
        raise pickle.UnpicklingError(f"the font {source.name} has changed")
    return file
