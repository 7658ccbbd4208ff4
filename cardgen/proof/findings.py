"""The warnings about one face."""

from dataclasses import replace

from cardgen.base.diagnostics import Diagnostic, Place
from cardgen.graphics.geometry import Box


class Findings(dict[tuple[str, Place | None], Diagnostic]):
    """A layer gets each warning once for a face, with every box where it applies."""

    def warn(
        self, message: str, place: Place | None, hint: str, boxes: list[Box], detail: str = "", *, code: str
    ) -> None:
        self.add(Diagnostic(message, place, hint, "warning", detail, boxes=tuple(boxes), code=code))

    def add(self, warning: Diagnostic) -> None:
        key = (warning.message, warning.place)
        first = self.get(key)
        self[key] = replace(first, boxes=tuple(dict.fromkeys(first.boxes + warning.boxes))) if first else warning
