"""A project with changes that are tried before they are written."""

from dataclasses import dataclass, field

from cardgen.base import limits
from cardgen.base.diagnostics import Place
from cardgen.base.project import File, Project


@dataclass(frozen=True)
class _UnsavedFile(File):
    data: bytes

    def _read(self, limit: limits.Limit) -> bytes:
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
