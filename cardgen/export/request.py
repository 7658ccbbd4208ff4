"""What an export is asked for."""

from dataclasses import dataclass
from pathlib import Path

from cardgen.export.pictures import Progress
from cardgen.project import File
from cardgen.template.faces import Faces


@dataclass(frozen=True)
class Request:
    """`folder` is where the files will lie. A flag that was not given is None, and its target knows the default."""

    faces: Faces
    folder: Path
    progress: Progress
    dpi: float | None = None
    bleed: float | None = None
    preset: str | None = None
    order: str | None = None
    copies: str | None = None
    icc: File | None = None
    base_url: str | None = None
