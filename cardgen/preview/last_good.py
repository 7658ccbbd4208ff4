"""The project's files as they were at the last saves without errors, to draw from while there is one."""

from collections.abc import Iterator

from cardgen.base.project import Project
from cardgen.preview.draft import Draft

_MOST_KEPT = 6


class LastGood:
    """A save may be good for one game, language or view, and not for another, so several are kept."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, bool], tuple[int, Project]] = {}

    def note(self, draft: Draft, revision: int, files: Project) -> None:
        if draft.edition and not draft.is_broken("cards"):
            key = (draft.edition.folder, draft.is_planned and not any(draft.errors.values()))
            self._kept.pop(key, None)
            self._kept[key] = revision, files
            if len(self._kept) > _MOST_KEPT:
                del self._kept[next(iter(self._kept))]

    def between(self, after: int, before: int) -> Iterator[Project]:
        """Those saved between two revisions, the latest first."""
        by_revision = dict(self._kept.values())
        return (by_revision[revision] for revision in sorted(by_revision, reverse=True) if after < revision < before)
