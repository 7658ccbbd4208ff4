"""A simulated printer prints the calibration page; it is read as a person would, and the values are used."""

import ctypes
import math
import re
from pathlib import Path
from typing import NamedTuple

import platformdirs
import pypdfium2
import pypdfium2.raw as raw
import pytest
from PIL import Image, ImageChops
from support.commands import run
from support.pdfs import MM, pages

GAME = {
    "data/cards.yaml": """
games:
  g:
    components:
      c: {size: [40, 60], front: face, back: back, cards: [{id: a, ink: "#ff0000"}, {id: b, ink: "#00ff00"}]}
""",
    # The patches lie behind each other when the card is turned over sideways.
    "templates/face.yaml": "layers: [{shape: rect, box: [2, 2, 30, 50], fill: =ink}]",
    "templates/back.yaml": "layers: [{shape: rect, box: [8, 2, 30, 50], fill: =ink}]",
}


class Printer(NamedTuple):
    """Prints `size` times too large, from the page's corner, and puts backs `drift` mm too far right and down."""

    flip: str
    drift: tuple[float, float]
    size: tuple[float, float] = (1, 1)

    def front(self, point):
        return tuple(v * size for v, size in zip(point, self.size, strict=True))

    def back(self, point):
        return tuple(v + drift for v, drift in zip(self.front(point), self.drift, strict=True))

    def through(self, point, page):
        """Where a point of the front shows, seen from the back."""
        x, y = self.front(point)
        width, height = page
        return (width - x, y) if (height > width) == (self.flip == "long") else (x, height - y)


class Mark(NamedTuple):
    points: list[tuple[float, float]]
    black: bool
    filled: bool

    @property
    def middle(self):
        return tuple((min(values) + max(values)) / 2 for values in zip(*self.points, strict=True))

    def extent(self, axis):
        return max(p[axis] for p in self.points) - min(p[axis] for p in self.points)

    def is_line_across(self, axis):
        return len(self.points) == 2 and self.extent(axis) < 0.01


def marks_on(path, number):
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        page, marks = pdf[number], []
        for item in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
            points, x, y = [], ctypes.c_float(), ctypes.c_float()
            for index in range(raw.FPDFPath_CountSegments(item)):
                raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(item, index), x, y)
                across, up = item.get_matrix().on_point(x.value, y.value)
                points.append((across * MM, (page.get_height() - up) * MM))
            channels, fill = [ctypes.c_uint() for _ in range(4)], ctypes.c_int()
            raw.FPDFPageObj_GetStrokeColor(item, *channels)
            raw.FPDFPath_GetDrawMode(item, fill, ctypes.c_int())
            marks.append(Mark(points, not any(c.value for c in channels[:3]), bool(fill.value)))
        return marks


def texts_on(path, number):
    """Each text with the middle of its box."""
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        page, texts = pdf[number], []
        for item in page.get_objects([raw.FPDF_PAGEOBJ_TEXT], textpage=page.get_textpage()):
            left, bottom, right, top = item.get_bounds()
            texts.append(
                (item.extract().strip(), ((left + right) / 2 * MM, (page.get_height() - (top + bottom) / 2) * MM))
            )
        return texts


def number_beside(tick, axis, texts):
    row = [(text, at) for text, at in texts if abs(at[1 - axis] - tick.middle[1 - axis]) < 0.8]
    return min((t for t in row if re.fullmatch(r"-?[\d.]+", t[0])), key=lambda t: math.dist(t[1], tick.middle))[0]


def read(path, printer):
    """The flags that a person would type."""
    first = pages(path)[0]
    front, back, front_texts, back_texts = marks_on(path, 0), marks_on(path, 1), texts_on(path, 0), texts_on(path, 1)
    length = int(re.search(r"X: (\d+)\smm", first.text)[1])
    offset, scale = [], []
    for axis in (0, 1):

        def ticks(marks, axis=axis):
            return [m for m in marks if m.is_line_across(axis) and not m.black and m.extent(1 - axis) < 4]

        lines = [m for m in front if m.is_line_across(axis) and m.extent(1 - axis) > 20]
        cross = printer.through(next(m for m in lines if m.black).middle, first.size)[axis]
        on_arm = [m for m in ticks(back) if abs(printer.back(m.middle)[axis] - cross) < 0.3]
        tick = min(on_arm, key=lambda m: abs(printer.back(m.middle)[axis] - cross))
        offset.append(number_beside(tick, axis, back_texts))
        zero = min(printer.front(m.middle)[axis] for m in lines)
        rows = [m for m in ticks(front) if m.middle[1 - axis] < first.size[1 - axis] / 2]
        tick = min(rows, key=lambda m: abs(printer.front(m.middle)[axis] - zero - length))
        scale.append(number_beside(tick, axis, front_texts))
    (dot,) = [m for m in front if m.filled and len(m.points) > 8]
    seen = printer.through(dot.middle, first.size)
    (ring,) = [m for m in back if len(m.points) > 8 and math.dist(printer.back(m.middle), seen) < m.extent(0) / 2]
    flips = [(text.split()[1], at) for text, at in back_texts if re.fullmatch(r"--flip\s(long|short)", text)]
    flip = min(flips, key=lambda found: math.dist(found[1], ring.middle))[0]
    return ["--offset", ",".join(offset), "--scale", ",".join(scale), "--flip", flip]


def calibrate(tmp_path, *flags):
    result = run("calibrate", "-o", tmp_path, *flags)
    assert result.code == 0, result.err
    return tmp_path / "calibration.pdf"


def patch_corners(image, color):
    unlike = ImageChops.difference(image, Image.new("RGB", image.size, color)).convert("L")
    left, top, right, bottom = (v / 10 for v in unlike.point(lambda v: 255 * (v < 3)).getbbox())
    return [(left, top), (right, bottom)]


def misses(pdf, printer):
    """How far, at worst, a back's patch is from its front's; and the printed size of a patch."""
    front, back = pages(pdf)
    images, worst = (front.image(), back.image()), 0
    for color in ("#ff0000", "#00ff00"):
        ahead, behind = (patch_corners(image, color) for image in images)
        seen, printed = [printer.through(p, front.size) for p in ahead], [printer.back(p) for p in behind]
        for axis in (0, 1):
            pairs = zip(sorted(p[axis] for p in seen), sorted(p[axis] for p in printed), strict=True)
            worst = max(worst, *(abs(a - b) for a, b in pairs))
    return worst, sorted(abs(a - b) for a, b in zip(*seen, strict=True))


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_readings_put_backs_behind_their_fronts(project, tmp_path, orientation, flip):
    # The page is made for a long flip, so half of these printers turn it the wrong way.
    printer, page = Printer(flip, (-1.5, 3.4), (1.005, 0.985)), ["--paper", "a5", "--orientation", orientation]
    readings = read(calibrate(tmp_path, *page, "--printer", "desk"), printer)
    readings = read(calibrate(tmp_path, *page, "--printer", "desk", *readings), printer)
    calibrate(tmp_path, *page, "--printer", "desk", *readings)
    sheets = ["sheets", "-C", project(GAME), "-o", tmp_path, *page]
    assert run(*sheets, "--flip", flip).code == 0
    assert misses(tmp_path / "g/en/cards.pdf", printer)[0] > 0.8
    assert run(*sheets, "--printer", "desk").code == 0
    worst, size = misses(tmp_path / "g/en/cards.pdf", printer)
    assert worst < 0.4
    assert size == pytest.approx([30, 50], abs=0.25)


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
@pytest.mark.parametrize("made_for", ["long", "short"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_one_reading_gives_the_drift_with_the_sign_of_offset(tmp_path, orientation, made_for, flip):
    path = calibrate(tmp_path, "--orientation", orientation, "--flip", made_for)
    assert read(path, Printer(flip, (-1.5, 0.5))) == ["--offset", "1.5,-0.5", "--scale", "100,100", "--flip", flip]


@pytest.mark.parametrize("paper", ["a3", "b5", "letter", "postcard", "127x89", "a-one-10"])
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_any_paper_is_read_alike_and_keeps_its_margins(tmp_path, paper, lang):
    path = calibrate(tmp_path, "--paper", paper, "--lang", lang)
    assert read(path, Printer("long", (2, -1))) == ["--offset", "-2,1", "--scale", "100,100", "--flip", "long"]
    assert ("位置合わせ" in pages(path)[0].text.replace("\n", "")) == (lang == "ja")
    for page in pages(path):
        image = page.image(50.8)
        left, top, right, bottom = ImageChops.invert(image).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 5 * 2


def test_a_short_print_is_read_as_the_scale_that_corrects_it(tmp_path):
    assert read(calibrate(tmp_path), Printer("long", (0, 0), (1 / 0.9925, 1 / 1.01)))[3] == "99.25,101"


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
def test_a_corrected_page_still_gives_final_values(tmp_path, orientation):
    printer = Printer("long", (-6.3, 0.7))
    for now in (["--offset", "6.3,-0.7"], ["--offset", "4.8,1.05", "--scale", "101,98.5"]):
        readings = read(calibrate(tmp_path, "--orientation", orientation, *now), printer)
        assert readings == ["--offset", "6.3,-0.7", "--scale", "100,100", "--flip", "long"]


@pytest.mark.parametrize(
    ("orientation", "flip", "angle"),
    [("portrait", "long", 0), ("portrait", "short", 180), ("landscape", "long", 180), ("landscape", "short", 0)],
)
def test_the_back_is_turned_as_the_backs_of_cards_are(tmp_path, orientation, flip, angle):
    front, back = pages(calibrate(tmp_path, "--orientation", orientation, "--flip", flip))
    assert (front.find("TOP")[0].angle, back.find("TOP")[0].angle) == (0, angle)


@pytest.mark.parametrize("page", [["--paper", "letter"], ["--paper", "b5", "--orientation", "landscape"]])
def test_the_command_on_the_page_gives_the_same_page_and_saves_the_readings(tmp_path, page):
    back = pages(calibrate(tmp_path, *page, "--printer", "desk"))[1]
    command = re.search(r"cardgen\scalibrate(.*)--scale", back.text, re.DOTALL)[1].split()
    assert pages(calibrate(tmp_path, *command, "--offset", "1,2"))[1].size == back.size
    assert "offset: [1.0, 2.0]" in profile_path().read_text()


def test_paper_that_is_too_small_is_refused(tmp_path):
    result = run("calibrate", "-o", tmp_path, "--paper", "60x90")
    assert result.code == 1
    assert result.codes == ["does-not-fit-paper"] and "60 x 90 mm" in result.err
    assert not list(tmp_path.iterdir())


def profile_path():
    return Path(platformdirs.user_config_dir("cardgen", appauthor=False), "printers", "desk.yaml")


def test_a_printer_keeps_each_correction_until_it_is_given_again(tmp_path):
    calibrate(tmp_path, "--printer", "Desk", "--offset", "1,2", "--flip", "short")
    calibrate(tmp_path, "--printer", "desk", "--scale", "100.5,99")
    result = run("calibrate", "-o", tmp_path, "--printer", "DESK")
    assert "--offset 1,2 --scale 100.5,99 --flip short" in result.out
    assert result.err == ""
    result = run("calibrate", "-o", tmp_path, "--printer", "desk", "--flip", "long")
    assert result.codes == ["other-flip", "printer-saved"] and "it had --flip short" in result.err


def test_an_unknown_or_unusable_printer_name_is_refused(project, tmp_path):
    calibrate(tmp_path, "--printer", "desk", "--offset", "1,2")
    result = run("sheets", "-C", project(GAME), "-o", tmp_path, "--printer", "dsek")
    assert result.code == 1
    assert "did you mean `desk`?" in result.err
    result = run("calibrate", "-o", tmp_path, "--printer", "../desk", "--offset", "1,2")
    assert result.code == 1
    assert result.codes == ["bad-flag"]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"format: 2\nskew: 1\n", "newer-format"),
        (b"format: 1\noffset: [1, \n", "bad-syntax"),
        (b"format: 1\noffset: [1, 200]\n", "bad-value"),
        (b"format: 1\nofset: [1, 2]\n", "unknown-key"),
        (b"- 1\n", "bad-value"),
        (b"format: 1\n", "missing-key"),
        (b"", "missing-key"),
        (b"\0" * 40, "not-text"),
    ],
)
def test_a_profile_that_cannot_be_read_is_explained_and_kept(tmp_path, content, code):
    path = profile_path()
    path.parent.mkdir(parents=True)
    path.write_bytes(content)
    result = run("calibrate", "-o", tmp_path, "--printer", "desk", "--offset", "1,1")
    assert result.code == 1
    assert result.codes == [code, "file-kept"] and "desk.yaml" in result.err
    assert path.read_bytes() == content
