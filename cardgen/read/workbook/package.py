"""The parts of a zipped workbook, and the links between them."""

import posixpath
import zipfile
from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element, fromstring

from cardgen.base import limits


class Package:
    """Some programs write the names of parts in another case, or with backslashes."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._parts = {part.filename.lower().replace("\\", "/"): part for part in archive.infolist()}

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def __iter__(self) -> Iterator[str]:
        return iter(self._parts)

    def size(self, name: str) -> int:
        return self._parts[name.lower()].file_size

    def open(self, name: str) -> IO[bytes]:
        limits.WORKBOOK_BYTES.check(self.size(name))
        return self._archive.open(self._parts[name.lower()])

    def read(self, name: str) -> bytes:
        with self.open(name) as stream:
            data = stream.read()
        # A part that is read whole becomes a tree in memory.
        if name.lower().endswith((".xml", ".rels")):
            limits.WORKBOOK_SETTINGS.check(data.count(b"<") - data.count(b"</"))
        return data

    def xml(self, name: str) -> Element:
        """An empty element, if there is no such part."""
        return fromstring(self.read(name)) if name in self else Element("")

    def links(self, name: str, kind: str) -> dict[str, str]:
        """The parts that one refers to, by id. `kind` is the end of their type, such as "image"."""
        folder, base = posixpath.split(name)
        return {
            link.attrib["Id"]: posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"])).lstrip("/")
            for link in self.xml(f"{folder}/_rels/{base}.rels")
            if link.get("Type", "").endswith(f"/{kind}")
        }
