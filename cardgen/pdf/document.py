"""A PDF built page by page from frames."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardgen.frame import Frame
from cardgen.geometry import MM_PER_POINT, Box, Size
from cardgen.pdf.objects import Ref, Text, stream, write_file
from cardgen.pdf.painter import Painter
from cardgen.pdf.resources import Resources, Separation

DEFAULT_DPI = 600


@dataclass
class _Bookmark:
    title: str
    destination: list[object]
    ref: Ref = field(default_factory=Ref)
    children: list["_Bookmark"] = field(default_factory=list)


class Document:
    """Pictures are reduced to `dpi`. Without `bleeds`, no time is spent on extending them past the cut."""

    def __init__(
        self,
        title: str,
        lang: str,
        *,
        dpi: float = DEFAULT_DPI,
        bleeds: bool = True,
        separation: Separation | None = None,
    ) -> None:
        self.resources = Resources(dpi, separation)
        self.painter = Painter(self.resources, bleeds)
        self.viewer_preferences: dict[str, object] = {"PrintScaling": "/None", "DisplayDocTitle": "true"}
        self._tree = Ref()
        self.catalog: dict[str, object] = {
            "Type": "/Catalog",
            "Pages": self._tree,
            "Lang": Text(lang.replace("_", "-")),
        }
        self._title = title
        self._pages: list[tuple[Ref, Size]] = []
        self._outline = _Bookmark("", [])

    def add_frame(self, frame: Frame) -> None:
        self.add_page(frame.size, self.painter.paint(frame.items))

    def add_page(self, size: Size, operators: str, boxes: Mapping[str, Box] | None = None) -> None:
        """`operators` come from `painter`; `boxes` are such as TrimBox, in mm from the top left."""

        def points(box: Box) -> list[float]:
            return [v / MM_PER_POINT for v in (box.x, size.height - box.bottom, box.right, size.height - box.y)]

        scale = f"{1 / MM_PER_POINT:.7f}"
        content = f"q {scale} 0 0 -{scale} 0 {size.height / MM_PER_POINT:.4f} cm\n{operators}\nQ"
        page = {
            "Type": "/Page",
            "Parent": self._tree,
            "MediaBox": points(Box(0, 0, *size)),
            **{name: points(box) for name, box in (boxes or {}).items()},
            "Resources": self.resources.used_by(operators),
            "Contents": stream({}, content.encode("ascii")),
        }
        self._pages.append((Ref(page), size))

    def bookmark(self, title: str, page: int, y: float = 0, level: int = 0) -> None:
        """Point at a page already added, counted from 0. Give bookmarks in reading order."""
        ref, size = self._pages[page]
        parent = self._outline
        for _ in range(level):
            parent = parent.children[-1] if parent.children else parent
        parent.children.append(_Bookmark(title, [ref, "/XYZ", "null", (size.height - y) / MM_PER_POINT, "null"]))

    def attach(self, name: str, data: bytes) -> None:
        """Carry one file inside the PDF."""
        file = {"Type": "/Filespec", "F": Text(name), "UF": Text(name)}
        embedded = {"EF": {"F": stream({"Type": "/EmbeddedFile"}, data)}}
        self.catalog["Names"] = {"EmbeddedFiles": {"Names": [Text(name), Ref(file | embedded)]}}

    def finish(self) -> bytes:
        self.resources.finish()
        self._tree.value = {
            "Type": "/Pages",
            "Count": len(self._pages),
            "Kids": [ref for ref, _ in self._pages],
        }
        self.catalog["ViewerPreferences"] = self.viewer_preferences
        if self._outline.children:
            self._outline.ref.value = {"Type": "/Outlines", **_link_children(self._outline)}
            self.catalog["Outlines"] = self._outline.ref
        return write_file(Ref(self.catalog), Ref({"Title": Text(self._title), "Creator": Text("cardgen")}))


def _link_children(parent: _Bookmark) -> dict[str, object]:
    children = parent.children
    count = 0
    for index, child in enumerate(children):
        below = _link_children(child)
        entry = {"Title": Text(child.title), "Parent": parent.ref, "Dest": child.destination, **below}
        if index:
            entry["Prev"] = children[index - 1].ref
        if index + 1 < len(children):
            entry["Next"] = children[index + 1].ref
        child.ref.value = entry
        count += 1 + int(str(below.get("Count", 0)))
    return {"First": children[0].ref, "Last": children[-1].ref, "Count": count} if children else {}
