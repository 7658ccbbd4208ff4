"""Pictures outside any project: finding them and reading their shape."""

import os
import posixpath
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cardgen.base.diagnostics import Place, Problem, Report
from cardgen.base.project import File, Project
from cardgen.base.values import natural_order
from cardgen.graphics.frame import Picture
from cardgen.graphics.geometry import Size
from cardgen.new.plan import Plan, folded
from cardgen.pictures.formats import SUFFIXES, raster_format
from cardgen.pictures.library import Pictures
from cardgen.pictures.pixel_edits import corner_radii
from cardgen.pictures.raster import RasterPicture, open_raster

_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")


def is_picture_name(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def _file_order(path: Path) -> tuple[list[str | int], str]:
    return natural_order(folded(path.with_suffix("").as_posix())), path.name


def files_under(folder: Path) -> Iterator[Path]:
    """Top folder first, without hidden and system files. A link to a folder is yielded, not followed."""
    waiting = [folder]
    for current in waiting:
        try:
            with os.scandir(current) as entries:
                is_folder = {current / entry.name: entry.is_dir(follow_symlinks=False) for entry in entries}
        except OSError:
            yield current
            continue
        for path in sorted(is_folder, key=_file_order):
            if path.name.startswith(".") or path.name.lower() in _SYSTEM_FILES:
                continue
            if is_folder[path]:
                waiting.append(path)
            else:
                yield path


def is_file_in(path: Path, folder: Path) -> bool:
    """Whether this is a real file of the folder. A link to elsewhere could copy a private file into a project."""
    try:
        return path.is_file() and Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
    except OSError:
        return False


class Found(NamedTuple):
    """A picture that was read. `links` are the files that an SVG shows, by their paths from the SVG's folder."""

    name: str
    content: Path | bytes
    picture: Picture
    links: dict[str, Path]

    @property
    def shape(self) -> Size:
        """As it will print, after any turn that a camera recorded."""
        return Size(self.picture.width, self.picture.height)

    def add_to(self, plan: Plan, name: str) -> str:
        """Copies it and its links into the plan, as `name` under assets/ if that is free. Gives the name it got."""
        stem, suffix = posixpath.splitext(name)
        # Links that go up, as in ../dot.png, need as many folders above the picture.
        depth = max((posixpath.normpath(link).split("/").count("..") for link in self.links), default=0)
        own_folder = f"/{'inner/' * depth}{posixpath.basename(stem)}" if self.links else ""
        number = 1
        while not plan.has_room_for(self._files_at(name)):
            number += 1
            name = f"{stem}-{number}{own_folder}{suffix}"
        plan.add_pictures(self._files_at(name))
        return name

    def _files_at(self, name: str) -> dict[str, Path | bytes]:
        folder = posixpath.dirname(f"assets/{name}")
        linked = {posixpath.normpath(posixpath.join(folder, link)): path for link, path in self.links.items()}
        return {**linked, f"assets/{name}": self.content}


class _OneFile(Project):
    """A project that holds only one picture, and the files of `folder` that it links."""

    def __init__(self, path: Path, folder: Path) -> None:
        super().__init__(path)
        self._folder = folder
        self.links: dict[str, Path] = {}

    def find(self, folder: str, *names: str) -> File | None:
        if folder == "assets" and "picture" in names:
            return File(self.root, str(self.root))
        link = names[0].replace("\\", "/")
        if "\0" in link or not is_file_in(self.root.parent / link, self._folder):
            return None
        self.links[link] = path = Path(os.path.normpath(self.root.parent / link))
        return File.at(path)


def read_with_links(path: Path, folder: Path) -> Found:
    """Raises a Problem if it cannot be read. It may link only to files under `folder`."""
    project = _OneFile(path, folder)
    return Found(path.name, path, Pictures(project, Report()).load(["picture"]), project.links)


def read_bytes(data: bytes, name: str) -> Found:
    """A picture made of pixels that is in no file yet."""
    if not raster_format(data):
        raise Problem("this kind of picture cannot be read", hint="paste it as a PNG or JPEG", code="file-unreadable")
    return Found(name if is_picture_name(name) else f"{name}.png", data, open_raster(data, Place(name)), {})


def has_clear_corners(picture: Picture) -> bool:
    """Whether this is a ready-made card with transparent round corners."""
    return isinstance(picture, RasterPicture) and not picture.is_opaque and bool(corner_radii(picture.image()))
