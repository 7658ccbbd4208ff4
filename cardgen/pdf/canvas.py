"""reportlab's canvas with what it lacks. This is the only module that uses reportlab's private names.

Added: forms with their own resources, transparency groups, soft masks, picture data passed through, fonts addressed
by glyph, attachments, and the output intents and entries of PDF/X.
"""

import hashlib
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from types import SimpleNamespace
from typing import Any, NamedTuple, TypeVar

import deflate
from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen import canvas

from cardgen.graphics.frame import Pixels
from cardgen.pdf.dates import document_date

# Level 1 leaves pages of rich text a tenth larger, and the higher levels save little for their time.
_DEFLATE_LEVEL = 2
_CHANNELS = {"DeviceGray": 1, "DeviceRGB": 3, "DeviceCMYK": 4}

# A canvas starts in Helvetica, which is not embedded, unless it is given a font that adds itself only when used.
_NO_FONT = "cardgen-none"
pdfmetrics.registerFont(
    SimpleNamespace(fontName=_NO_FONT, face=SimpleNamespace(name=_NO_FONT), _dynamicFont=True, _multiByte=False)
)

String = pdfdoc.PDFString
_Setting = TypeVar("_Setting", bound=Hashable)


class Form(NamedTuple):
    """A finished form, named after its content. One without text or pixels can be placed on any canvas."""

    name: str
    entries: dict[str, Any]
    data: bytes
    inner: tuple["Form", ...]
    # The names of those, and of its pictures.
    uses: tuple[str, ...]


class Shading(NamedTuple):
    """As it is written into the resources that use it, so that a form carries its own."""

    name: str
    written: bytes


class _Dictionary(pdfdoc.PDFDictionary):  # type: ignore[misc]
    """Our keys are plain words, which reportlab would escape and encode letter by letter."""

    def format(self, document: Any) -> bytes:
        entries = [b"/%s %s" % (key.encode(), pdfdoc.format(value, document)) for key, value in self.dict.items()]
        return b"<<%s>>" % b"\n".join(entries)


class _Stream(pdfdoc.PDFStream):  # type: ignore[misc]
    """Lets go of its data once that is written, so that a deck's pictures are not in memory yet again."""

    content: bytes

    def format(self, document: Any) -> bytes:
        data, self.content = self.content, b""
        return b"".join([self.dictionary.format(document), b"\nstream\n", data, b"\nendstream\n"])


def stream(entries: Mapping[str, Any], data: bytes) -> Any:
    """Data is deflated at once, unless `entries` names the filter that it already has."""
    if "Filter" not in entries:
        entries, data = {**entries, "Filter": "/FlateDecode"}, _deflated(data)
    return _Stream(_converted({**entries, "Length": len(data)}), data)


def _deflated(data: bytes) -> bytes:
    return bytes(deflate.zlib_compress(data, _DEFLATE_LEVEL))


def _converted(value: Any) -> Any:
    """Dictionaries and lists as reportlab's objects. A `str` is written as it stands, as `/Name` or `true`."""
    if isinstance(value, str):
        return value.encode("ascii")
    if type(value) is int:
        return b"%d" % value
    if isinstance(value, dict):
        return _Dictionary({key: _converted(item) for key, item in value.items()})
    if not isinstance(value, list | tuple):
        return value
    # reportlab would take the numbers one by one, and a font has thousands.
    if value and {int, float}.issuperset(map(type, value)):
        return f"[{fp_str(value)}]".encode("ascii")
    return pdfdoc.PDFArrayCompact(list(map(_converted, value)))


def _name(content: bytes) -> str:
    return hashlib.blake2b(content, digest_size=6).hexdigest()


# Cards put the same things in the same places.
@lru_cache(maxsize=4096)
def _transform_operator(a: float, b: float, c: float, d: float, e: float, f: float) -> str:
    """reportlab writes six decimals, too few for a drawing whose units are tiny, such as one from Office."""
    if min(abs(a) + abs(b), abs(c) + abs(d)) > 0.01:
        return f"{fp_str(a, b, c, d, e, f)} cm"
    return f"{a:.12f} {b:.12f} {c:.12f} {d:.12f} {e:.6f} {f:.6f} cm"


class Canvas(canvas.Canvas):  # type: ignore[misc]
    """Equal drawing gives equal bytes: the date is fixed, and the file's id is a digest of its content."""

    # What a form keeps of the page that it interrupts. reportlab's longer list serves methods that we do not call.
    STATE_ATTRIBUTES = ("_extgstate",)

    def __init__(self, lang: str) -> None:
        # reportlab reads the same date, but fails with a traceback on a bad one.
        document_date()
        super().__init__(None, invariant=True, pdfVersion=(1, 7), initialFontName=_NO_FONT, lang=lang)
        self._forms: dict[str, Form] = {}
        self._page_resources: dict[object, Any] = {}
        self._operators: dict[Hashable, str] = {}
        self.setPageCallBack(self._finish_page)

    def saveState(self) -> None:
        """Nothing here asks the canvas for its state, so it need not keep a copy as reportlab's does."""
        self._code.append("q")

    def restoreState(self) -> None:
        self._code.append("Q")

    def setFillAlpha(self, alpha: float) -> None:
        """Only `restoreState` makes it opaque again."""
        if alpha < 1:
            self._set_state("ca", alpha)

    def setStrokeAlpha(self, alpha: float) -> None:
        if alpha < 1:
            self._set_state("CA", alpha)

    def _set_state(self, key: str, value: object) -> None:
        states = self._extgstate._c
        name = states.setdefault((key, value), f"G{len(states)}")
        self._code.append(f"/{name} gs")

    def transform(self, a: float, b: float, c: float, d: float, e: float, f: float) -> None:
        self._code.append(_transform_operator(a, b, c, d, e, f))

    def drawOutline(self, operators: str, strokes: bool, fills: bool, even_odd: bool) -> None:
        """Like `drawPath`, for a path that is written already."""
        rule = canvas.FILL_EVEN_ODD if even_odd else canvas.FILL_NON_ZERO
        self._code += operators, canvas.PATH_OPS[strokes, fills, rule]

    def clipOutline(self, operators: str, even_odd: bool) -> None:
        self._code.append(f"{operators} W* n" if even_odd else f"{operators} W n")

    def showGlyphs(self, operators: list[str], mode: int) -> None:
        """A text object in fonts from `addFont`. The caller restores the state after a rendering `mode` above 0."""
        self._code += f"BT {mode} Tr" if mode else "BT", *operators, "ET"

    def setAgain(self, setting: _Setting, apply: Callable[[_Setting], None]) -> None:
        """Call `apply` once for each setting, and after that repeat its operators. They must need no resources."""
        if operators := self._operators.get(setting):
            self._code.append(operators)
        else:
            start = len(self._code)
            apply(setting)
            self._operators[setting] = "\n".join(self._code[start:])

    def makeShading(self, entries: Mapping[str, Any]) -> Shading:
        """For `shade`, on any canvas."""
        written = pdfdoc.format(_converted(entries), self._doc)
        return Shading(f"S{_name(written)}", written)

    def addFont(self, name: str, font: Mapping[str, Any]) -> None:
        self._doc.idToObject[pdfdoc.BasicFonts][name] = self.indirect(font)

    def indirect(self, value: Any) -> Any:
        return self._doc.Reference(_converted(value))

    def endForm(self, group_space: str = "") -> Form:
        """End what `beginForm` began. With a `group_space`, such as DeviceRGB, it is a transparency group."""
        entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": self._formData[1:], "Resources": self._resources()}
        if group_space:
            entries["Group"] = {"S": "/Transparency", "CS": f"/{group_space}"}
        content = "\n".join(self._code).encode("ascii")
        name = _name(content + f"{entries['BBox']} {group_space} {list(self._extgstate._c)}".encode())
        uses = tuple(dict.fromkeys(self._formsinuse))
        inner = tuple(self._forms[used] for used in uses if used in self._forms)
        self._restartAccumulators()
        self.pop_state_stack()
        self._doc.inObject = None
        if name in self._forms:
            return self._forms[name]
        return Form(name, entries | {"Filter": "/FlateDecode"}, _deflated(content), inner, uses)

    def placeForm(self, form: Form) -> None:
        self._add_form(form)
        self.doForm(form.name)

    def setSoftMask(self, mask: Form) -> None:
        """Fade what follows by the lightness of a form that is a DeviceGray group."""
        self._add_form(mask)
        self._formsinuse.append(mask.name)
        self._set_state("SMask", mask.name)

    def addImage(self, name: str, pixels: Pixels) -> None:
        """Store picture data as it is. `doForm(name)` fills the unit square with it, and may come first."""
        self._add_object(name, self._image(pixels))

    def attach(self, files: Mapping[str, bytes]) -> None:
        """Carry these files inside the PDF, in place of any others."""
        names = []
        for name, data in sorted(files.items()):
            embedded = stream({"Type": "/EmbeddedFile"}, data)
            file = self.indirect({"Type": "/Filespec", "F": String(name), "UF": String(name), "EF": {"F": embedded}})
            names += [String(name), file]
            self._doc.updateSignature(data)
        if names:
            self.setCatalogEntry("Names", _converted({"EmbeddedFiles": {"Names": names}}))

    def setOutputIntent(self, name: str, cmyk_profile: bytes) -> None:
        """GTS_PDFX is the only kind of intent that presses read. It does not say that the file is PDF/X."""
        intent = {
            "Type": "/OutputIntent",
            "S": "/GTS_PDFX",
            "OutputConditionIdentifier": String("Custom"),
            "Info": String(name),
            "DestOutputProfile": stream({"N": 4}, cmyk_profile),
        }
        catalog = self._doc.Catalog
        # The catalog writes only the keys that it lists.
        catalog.__Defaults__ = catalog.__Defaults__ | {"OutputIntents": _converted([intent])}

    def setInfo(self, version: tuple[int, int], texts: Mapping[str, str]) -> None:
        """The PDF's version, and all of its Info besides the dates and Trapped."""
        dates = dict.fromkeys(("CreationDate", "ModDate"), pdfdoc.PDFDate(self._doc._timeStamp))
        info = _converted({key: String(text) for key, text in texts.items()} | dates | {"Trapped": "/False"})
        self._doc._pdfVersion, self._doc.info.format = version, info.format

    def setMetadata(self, xmp: bytes) -> None:
        """It is not deflated, so that programs that know no PDF can find it."""
        entries = _converted({"Type": "/Metadata", "Subtype": "/XML"})
        self.setCatalogEntry("Metadata", pdfdoc.PDFStream(entries, xmp, filters=[]))

    def _make_preamble(self) -> None:
        """reportlab would start each page with the colours that were last set."""
        self._preamble = ""

    def _setXObjects(self, page: Any) -> None:
        """`_finish_page` gives the page all its resources."""

    def _addShading(self, shading: Shading) -> str:
        self._shadingUsed[shading.name] = shading.written
        return shading.name

    def _resources(self) -> dict[str, Any]:
        """reportlab gives a form neither its shadings nor its graphics states."""
        states = {}
        for (key, value), name in self._extgstate._c.items():
            states[name] = {key: {"S": "/Luminosity", "G": _reference(value)} if key == "SMask" else value}
        forms = {pdfdoc.xObjectName(name): _reference(name) for name in self._formsinuse}
        font = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)
        resources = {"Font": font, "XObject": forms, "ExtGState": states, "Shading": self._shadingUsed}
        return {kind: used for kind, used in resources.items() if used}

    def _finish_page(self, _number: int) -> None:
        """Deflating now keeps a large deck small in memory. Pages that use the same resources share one list."""
        page = self._doc.Pages.pages[-1]
        key = (frozenset(self._formsinuse), tuple(self._extgstate._c), frozenset(self._shadingUsed))
        if key not in self._page_resources:
            # pdfunite, which people use to join sheets, may lose a drawing that only another form names.
            self._formsinuse += self._nested(self._formsinuse)
            self._page_resources[key] = self.indirect(self._resources())
        page.Contents, page.Resources = stream({}, page.stream.encode("ascii")), self._page_resources[key]
        page.stream = page.Trans = page.Rotate = None
        page.MediaBox = _converted([0, 0, *self._pagesize])
        self._doc.updateSignature(page.Contents.content)

    def _nested(self, names: Iterable[str]) -> list[str]:
        """The forms and pictures that these forms use, at any depth."""
        found: dict[str, None] = {}
        waiting = list(dict.fromkeys(names))
        while waiting:
            form = self._forms.get(waiting.pop())
            new = [name for name in form.uses if name not in found] if form else []
            found |= dict.fromkeys(new)
            waiting += new
        return list(found)

    def _add_form(self, form: Form) -> None:
        if form.name not in self._forms:
            self._forms[form.name] = form
            for inner in form.inner:
                self._add_form(inner)
            self._add_object(form.name, stream(form.entries, form.data))

    def _add_object(self, name: str, value: Any) -> None:
        self._doc.Reference(value, pdfdoc.xObjectName(name))

    def _image(self, pixels: Pixels) -> Any:
        channels = _CHANNELS[pixels.space]
        entries: dict[str, Any] = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": pixels.width,
            "Height": pixels.height,
            "ColorSpace": f"/{pixels.space}",
            "BitsPerComponent": 8,
            "Filter": "/DCTDecode" if pixels.coding == "jpeg" else "/FlateDecode",
        }
        if pixels.coding == "png":
            entries["DecodeParms"] = {"Predictor": 15, "Colors": channels, "Columns": pixels.width}
        if pixels.inverted:
            entries["Decode"] = [1, 0] * channels
        if pixels.alpha:
            entries["SMask"] = self._image(pixels.alpha)
        return stream(entries, pixels.data)


def _reference(name: str) -> Any:
    return pdfdoc.PDFObjectReference(pdfdoc.xObjectName(name))
