"""Fonts of every kind, built here, converted, and read back by reportlab."""

import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont, newTable
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from reportlab.pdfbase.ttfonts import TTFontFile

from cardgen.diagnostics import Problem
from cardgen.text.font_conversion import to_truetype

ORDER = [".notdef", "bar"]
WEIGHTS = [("wght", 100, 100, 900, "Weight")]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_dir", lambda name: str(tmp_path / "cache"))
    return tmp_path / "cache"


def build(kind="glyf", advance=500):
    """One bar from x = 50 to 150; in a variable font it reaches 350 at weight 900."""
    builder = FontBuilder(1000, isTTF=kind in ("glyf", "gvar", "empty"))
    builder.setupGlyphOrder(ORDER)
    builder.setupCharacterMap({ord("I"): "bar", ord("𠮷"): "bar"})
    builder.setupNameTable({"familyName": "Bar", "styleName": "Regular", "psName": "Bar"})
    if kind in ("gvar", "CFF2"):
        builder.setupFvar(WEIGHTS, [])
    if kind == "CFF":
        bar = [50, "hmoveto", 100, "hlineto", 0, 300, -20, 400, -80, 0, "rrcurveto", "endchar"]
        programs = {".notdef": T2CharString(program=["endchar"]), "bar": T2CharString(program=bar)}
        builder.setupCFF("Bar", {}, programs, {})
    elif kind == "CFF2":
        bar = [50, "hmoveto", 100, 200, 1, "blend", "hlineto", 700, "vlineto"]
        programs = {".notdef": T2CharString(program=[]), "bar": T2CharString(program=bar)}
        builder.setupCFF2(programs, regions=[{"wght": (0, 1, 1)}])
    else:
        pen = TTGlyphPen(None)
        if kind != "empty":
            pen.moveTo((50, 0))
            pen.lineTo((150, 700))
            pen.lineTo((150, 0))
            pen.closePath()
        builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    if kind == "gvar":
        deltas = [(0, 0), (200, 0), (200, 0), (0, 0), (200, 0), (0, 0), (0, 0)]
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, deltas)]})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "bar": (advance, 50)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2(fsType=0)
    builder.setupPost()
    return builder.font


def saved(font, flavor=None):
    stream = io.BytesIO()
    font.flavor = flavor
    font.save(stream)
    return stream.getvalue()


def measures(data):
    """The bar's left, right, top and advance."""
    parsed = TTFontFile(io.BytesIO(data))
    font = TTFont(io.BytesIO(parsed.makeSubset([ord("𠮷")])))
    glyph = font["glyf"][font.getGlyphName(1)]
    assert "fvar" not in parsed.table
    return glyph.xMin, glyph.xMax, glyph.yMax, parsed.charWidths[ord("I")]


@pytest.mark.parametrize("kind", ["glyf", "CFF"])
@pytest.mark.parametrize("flavor", [None, "woff", "woff2"])
def test_static_fonts_keep_their_outlines(kind, flavor):
    assert measures(to_truetype(saved(build(kind), flavor), weight=700)) == (50, 150, 700, 500)


@pytest.mark.parametrize(
    ("kind", "weight", "right", "advance"),
    [("gvar", 900, 350, 700), ("gvar", None, 225, 575), ("gvar", 100, 150, 500), ("CFF2", 500, 250, 500)],
)
def test_variable_fonts_are_instanced(kind, weight, right, advance):
    assert measures(to_truetype(saved(build(kind)), weight=weight)) == (50, right, 700, advance)


def test_a_weight_off_the_axis_names_the_range():
    with pytest.raises(Problem, match="from 100 to 900"):
        to_truetype(saved(build("gvar")), weight=950)


def test_a_face_is_picked_from_a_collection():
    collection = TTCollection()
    collection.fonts = [build(), build("CFF", advance=640)]
    data = saved(collection)
    assert [measures(to_truetype(data, weight=None, face=face))[3] for face in (0, 1)] == [500, 640]
    with pytest.raises(Problem, match="no face 2"):
        to_truetype(data, weight=None, face=2)


def test_emoji_fonts_are_refused():
    font = build("empty")
    font["SVG "] = newTable("SVG ")
    font["SVG "].docList = [("<svg/>", 1, 1)]
    with pytest.raises(Problem, match=r"(?s)colour pictures.*`icons`"):
        to_truetype(saved(font), weight=None)


@pytest.mark.parametrize("flavor", [None, "woff", "woff2"])
def test_damaged_fonts_are_refused(flavor):
    data = saved(build("CFF"), flavor)
    for damaged in (data[: len(data) // 2], data[:9], b""):
        with pytest.raises(Problem, match="damaged"):
            to_truetype(damaged, weight=None)


def test_the_cache_is_used_and_may_be_damaged_or_unwritable(cache, monkeypatch):
    data = saved(build("CFF"))
    cache.write_bytes(b"a file where the folder should be")
    first = to_truetype(data, weight=None)
    cache.unlink()
    assert to_truetype(data, weight=None) == first
    (stored,) = (cache / "fonts").iterdir()
    stored.write_bytes(stored.read_bytes()[:-9])
    assert to_truetype(data, weight=None) == first
    monkeypatch.setattr("cardgen.text.font_conversion._convert", None)
    assert to_truetype(data, weight=None) == first
