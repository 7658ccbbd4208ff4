"""Draws a whole SVG as pixels with resvg, which is given only what we have read and checked ourselves."""

import base64
import subprocess
import sys
from collections.abc import Iterator
from html import escape
from pathlib import Path

from cardgen import limits
from cardgen.color import Color
from cardgen.diagnostics import Place, Problem
from cardgen.frame import Raster
from cardgen.geometry import Size
from cardgen.pictures.formats import raster_format
from cardgen.pictures.raster import as_png, open_raster
from cardgen.pictures.svg import values
from cardgen.pictures.svg.content import refuse_undrawable
from cardgen.pictures.svg.document import SVG_NAMESPACE, Document, Element
from cardgen.pictures.svg.line_art import line_art_color
from cardgen.pictures.svg.links import Inlined
from cardgen.pictures.svg.stylesheet import Stylesheet

# 600 dpi on a standard card with its bleed.
_LONG_SIDE = 2400
_XML_SPACE = "http://www.w3.org/XML/1998/namespace space"
_HINT = "simplify the picture, or export it as PNG"


def render(
    document: Document,
    sheet: Stylesheet,
    images: dict[Element, Inlined],
    size: Size,
    color: Color,
    line_art: bool,
) -> Raster:
    refuse_undrawable(document)
    width, height = (max(1, round(side * _LONG_SIDE / max(size))) for side in size)
    root = {"width": str(width), "height": str(height)}
    if "viewBox" not in document.root.attributes:
        root |= {"viewBox": f"0 0 {size.width} {size.height}", "preserveAspectRatio": "none"}
    if "color" not in document.root.attributes:
        root["color"] = color.hex
    markup = "".join(_markup(document.root, images, sheet if line_art else None, root))
    # Its own process, because a filter can cost any time or memory, and only a process can be stopped.
    worker = Path(__file__).with_name("resvg_process.py")
    try:
        done = subprocess.run(
            [sys.executable, "-P", str(worker), str(limits.SVG_RENDER_BYTES.most)],
            input=markup.encode("utf-8"),
            capture_output=True,
            timeout=limits.SVG_RENDER_SECONDS.most,
        )
    except subprocess.TimeoutExpired:
        raise limits.SVG_RENDER_SECONDS.refusal(_HINT) from None
    if b"memory allocation" in done.stderr:
        raise limits.SVG_RENDER_BYTES.refusal(_HINT)
    if done.returncode or raster_format(done.stdout) != "PNG":
        reason = done.stderr.decode("utf-8", "replace").strip().rpartition("\n")[2]
        raise Problem("the SVG cannot be drawn", hint=_HINT, detail=reason[:200])
    return open_raster(done.stdout, Place(document.name))


def _markup(
    element: Element, images: dict[Element, Inlined], line_art: Stylesheet | None, overrides: dict[str, str]
) -> Iterator[str]:
    attributes = {name: value for name, value in element.attributes.items() if " " not in name} | overrides
    if element.parent is None:
        attributes["xmlns"] = SVG_NAMESPACE
    if _XML_SPACE in element.attributes:
        attributes["xml:space"] = element.attributes[_XML_SPACE]
    link = attributes.pop("href", "").strip()
    if element in images:
        attributes["href"] = _data_url(images[element])
    elif link.startswith("#") and element.tag != "image":
        attributes["href"] = link
    if line_art:
        attributes["style"] = _line_art_style(element, line_art) + attributes.get("style", "")
    yield (f"<{element.tag}" + "".join(f' {name}="{escape(value)}"' for name, value in attributes.items()) + ">")
    for part in element.content:
        if isinstance(part, str):
            yield escape(part)
        else:
            yield from _markup(part, images, line_art, {})
    yield f"</{element.tag}>"


def _data_url(image: Inlined) -> str:
    if image.svg:
        inner, images = image.svg
        kind, data = "svg+xml", "".join(_markup(inner.root, images, None, {})).encode("utf-8")
    else:
        kind, data = "png", as_png(image.data)
    return f"data:image/{kind};base64,{base64.b64encode(data).decode('ascii')}"


def _line_art_style(element: Element, sheet: Stylesheet) -> str:
    if "tone" in element.classes:
        return "display:none!important;"
    style = ""
    for name, value in sheet.declared(element):
        if name in ("fill", "stroke") and value.strip().lower() not in (
            "none",
            "inherit",
            "currentcolor",
            "",
        ):
            paint = "#fff" if "url(" in value else line_art_color(values.color(value)).hex
            style += f"{name}:{paint}!important;"
    return style
