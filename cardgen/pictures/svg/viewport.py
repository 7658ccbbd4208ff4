"""Sizes, viewBoxes, and how one is fitted into the other."""

import re

from cardgen.base.diagnostics import Problem
from cardgen.graphics.geometry import Box, Size, Transform
from cardgen.pictures.svg import values
from cardgen.pictures.svg.document import Element

_ASPECT = re.compile(r"(?:defer\s+)?(?:none|x(Min|Mid|Max)Y(Min|Mid|Max))(?:\s+(meet|slice))?")
_ALIGNMENT = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}
_SMALLEST = 1e-6
_FONT_SIZE = 16


def view_box(element: Element) -> Box | None:
    text = element.attributes.get("viewBox")
    if text is None:
        return None
    numbers = values.number_list(text)
    if len(numbers) != 4 or min(numbers[2:]) < _SMALLEST:
        raise values.invalid(text, "a viewBox: x, y, and a width and height above 0")
    return Box(*numbers)


def picture_size(root: Element) -> Size:
    """The picture's shape, in the units of its viewBox where it has one."""
    view = view_box(root)
    width, height = (_absolute(root.attributes.get(side, "auto").strip()) for side in ("width", "height"))
    if width is None or height is None:
        if view is None:
            hint = 'add viewBox="0 0 WIDTH HEIGHT" to its <svg> element'
            raise Problem("the SVG has no size", hint=hint, code="bad-svg")
        return view.size
    if min(width, height) < _SMALLEST:
        raise Problem("the SVG has no area", hint="give its <svg> element a width and a height above 0", code="bad-svg")
    if view is None:
        return Size(width, height)
    if abs(width / height * view.height / view.width - 1) < 1e-4:
        return view.size
    scale = max(view.width / width, view.height / height)
    return Size(values.bounded(width * scale), values.bounded(height * scale))


def _absolute(text: str) -> float | None:
    if text in ("", "auto") or text.endswith("%"):
        return None
    if text.endswith(("em", "ex")):
        return values.length(text.rstrip("remx"), 0) * _FONT_SIZE / (2 if text.endswith("ex") else 1)
    return values.length(text, 0)


def fit(view: Box, port: Box, element: Element) -> Transform:
    """From `view` to `port`, as the element's preserveAspectRatio asks."""
    text = element.attributes.get("preserveAspectRatio", "").strip() or "xMidYMid"
    match = _ASPECT.fullmatch(text)
    if match is None:
        raise values.invalid(text, "a preserveAspectRatio")
    if match[1]:
        scale = (max if match[3] == "slice" else min)(port.width / view.width, port.height / view.height)
        width, height = view.width * scale, view.height * scale
        x = port.x + (port.width - width) * _ALIGNMENT[match[1]]
        y = port.y + (port.height - height) * _ALIGNMENT[match[2]]
        port = Box(x, y, width, height)
    return values.chain([Transform.between(view, port)])
