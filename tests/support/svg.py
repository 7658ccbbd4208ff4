"""Loads pictures from a throwaway project and paints them as a build does."""

import base64
import io
import random
from contextlib import contextmanager

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.project import Project
from cardgen.graphics import frame
from cardgen.graphics.geometry import MM_PER_POINT, Box, Size
from cardgen.pdf.document import Document
from cardgen.pdf.rasterize import rasterize
from cardgen.pictures.library import Pictures
from cardgen.pictures.preparing import Request, prepare


def svg(body, root='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {root}>\n{body}\n</svg>'


def library(folder, files):
    for name, content in files.items():
        path = folder / "assets" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
    report = Report()
    return Pictures(Project(folder.resolve()), report), report


def load(folder, content, name="a.svg", **options):
    pictures, report = library(folder, {name: content})
    return pictures.load([name], **options), report.diagnostics


@contextmanager
def refused(code, file="assets/a.png"):
    with pytest.raises(Problem) as raised:
        yield
    assert [(found.code, found.place.file) for found in raised.value.diagnostics] == [(code, file)]


def saved(image, kind="PNG", **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def data_url(data, kind="png"):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode('ascii')}"


def painted(picture, width=200, height=None):
    """The picture on white, as PDFium shows it."""
    height = height or round(width * picture.height / picture.width)
    size = Size(width * MM_PER_POINT, height * MM_PER_POINT)
    document = Document("Test", "en")
    document.add_frame(frame.Frame(size, (frame.Image(picture, Box(0, 0, *size)),)))
    return rasterize(document.finish(), 71.999)[0].crop((0, 0, width, height))


def pixels(picture, width, height, convert=None):
    """What a PDF would store."""
    return prepare([Request(picture, width, height)], convert)[0]


def by_resvg(text, width=200):
    data = resvg_py.svg_to_bytes(text, width=width, dpi=96, background="white", skip_system_fonts=True)
    return Image.open(io.BytesIO(data)).convert("RGB")


def differing_pixels(ours, theirs):
    """Counts patches of wrong colour; the two renderers smooth edges differently."""
    red, green, blue = ImageChops.difference(ours, theirs).split()
    worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return sum(worst.filter(ImageFilter.MinFilter(3)).histogram()[12:])


def painting(size, seed=1, grain=8):
    """Smooth colour under a fine grain."""
    pick = random.Random(seed)
    colors = Image.frombytes("RGB", (4, 4), pick.randbytes(48)).resize(size, Image.Resampling.BICUBIC)
    noise = Image.frombytes("L", size, pick.randbytes(size[0] * size[1])).point(lambda value: value * grain // 256)
    return ImageChops.add(colors, noise.convert("RGB"), offset=-grain // 2)
