"""The project's pictures as the page offers them, and the one place that stores an uploaded one."""

import hashlib
import os
import re
import unicodedata
from itertools import count
from pathlib import Path, PurePosixPath

from cardgen.base.changed_project import ChangedProject
from cardgen.base.diagnostics import Place, Problem, Report
from cardgen.base.output import Output
from cardgen.base.project import Project
from cardgen.graphics.frame import Frame, Image
from cardgen.graphics.geometry import Box
from cardgen.pictures.formats import SUFFIXES, raster_format, refuse_other_formats
from cardgen.pictures.library import Pictures
from cardgen.pictures.raster import RasterPicture
from cardgen.preview.editing.refusal import Refusal

_UPLOADS = "pictures"
_LONGEST_STEM = 24
_THUMBNAIL_MM = 20


def picture_names(project: Project) -> list[str]:
    """Its own, from assets/ on, without the hidden ones."""
    folder = project.root / "assets"
    names = (name for name in Project(project.root).names("assets") if name.lower().endswith(SUFFIXES))
    return [name for name in names if "/." not in f"/{name}" and (folder / name).is_file()]


def thumbnail(project: Project, name: str) -> Frame:
    if name not in picture_names(project):
        raise Refusal("gone")
    # A project of its own forgets the picture afterwards, and sees the file as it is now.
    picture = Pictures(Project(project.root), Report()).load([name])
    scale = _THUMBNAIL_MM / max(picture.width, picture.height)
    box = Box(0, 0, picture.width * scale, picture.height * scale)
    return Frame(box.size, (Image(picture, box),))


def store_upload(project: Project, data: bytes, given_name: str) -> str:
    """Gives its name under assets/. The name holds a digest, so the same picture is stored once."""
    if project.is_bundled:
        raise Refusal("bundled", file="assets")
    kind = raster_format(data)
    if not kind:
        refuse_other_formats(data, Place(given_name))
    suffix = {None: "svg", "JPEG": "jpg"}.get(kind) or str(kind).lower()
    stem = f"{_UPLOADS}/{_stem(given_name)}-{hashlib.sha256(data).hexdigest()[:8]}"
    # Its owner may have retouched an earlier upload of it.
    for number in count(1):
        name = f"{stem}.{suffix}" if number == 1 else f"{stem}-{number}.{suffix}"
        path = project.root / "assets" / name
        if Path(os.path.realpath(path)) != path:
            raise Refusal("linked_folder", file=f"assets/{name}")
        if not os.path.lexists(path):
            break
        if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
            return name
    _decode(ChangedProject(project.root, unsaved={f"assets/{name}": data}), name)
    try:
        with Output(project.root) as output:
            output.rewrite(f"assets/{name}", data)
    except Problem as problem:
        raise Refusal("cannot_write", file=f"assets/{name}", message=problem.diagnostics[0].message) from None
    return name


def _stem(given_name: str) -> str:
    """Only its letters and digits, by which its owner knows it."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", PurePosixPath(given_name[:200]).stem).lower())
    return "-".join(words)[:_LONGEST_STEM].strip("-") or "picture"


def _decode(project: Project, name: str) -> None:
    report = Report()
    picture = Pictures(project, report).load([name])
    if report.failed:
        raise Problem.of(report.diagnostics)
    if isinstance(picture, RasterPicture):
        picture.image()
