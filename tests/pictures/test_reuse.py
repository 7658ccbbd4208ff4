"""Pictures that are asked for again: by another face, by another process, or from the cache."""

import gc
import pickle

import pytest
from PIL import Image
from support.svg import library, load, painted, painting, refused, saved, svg

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.project import Project
from cardgen.graphics.color import Color
from cardgen.graphics.digests import picture_digest
from cardgen.pictures import edits
from cardgen.pictures.library import Pictures
from cardgen.pictures.svg.document import Element

LINKING = svg('<image href="dot.png" width="100" height="100"/><use href="#nothing"/>')


def dot(color):
    return saved(Image.new("RGB", (4, 4), color))


def test_a_raster_is_pickled_without_its_bytes_and_arrives_as_one_object(tmp_path):
    picture = edits.tinted(load(tmp_path, saved(painting((300, 300))), "a.png")[0], Color(1, 0, 0)).crop(0, 0, 99, 99)
    data = pickle.dumps(picture)
    assert len(data) < 1500
    arrived = pickle.loads(data)
    assert arrived is pickle.loads(data)
    assert (arrived.key, arrived.image().tobytes()) == (picture.key, picture.image().tobytes())


def test_a_file_that_changed_after_pickling_is_refused_but_its_twin_is_not(tmp_path):
    pictures, _ = library(tmp_path, {"a.png": dot("red"), "b.png": dot("red")})
    a, b = (pickle.loads(pickle.dumps(pictures.load([name]))) for name in "ab")
    (tmp_path / "assets/a.png").write_bytes(dot("blue"))
    assert b.image().getpixel((0, 0)) == (255, 0, 0)
    with refused("file-changed"):
        a.image()


def test_a_drawing_arrives_as_one_object(tmp_path):
    drawing = load(tmp_path, svg('<circle r="70" fill="red"/>'))[0]
    before = pickle.dumps(drawing)
    image = painted(drawing)
    arrived = pickle.loads(before)
    assert arrived is pickle.loads(pickle.dumps(drawing))
    assert (painted(arrived), picture_digest(arrived)) == (image, picture_digest(drawing))


def test_a_drawing_is_pickled_without_its_shapes_and_finds_them_again(tmp_path, monkeypatch):
    shapes = svg("".join(f'<circle r="{radius}"/>' for radius in range(1, 200)))
    pictures, _ = library(tmp_path, {"a.svg": shapes, "b.svg": shapes})
    expected = pictures.load(["a"]).items
    a, b = (pickle.dumps(pictures.load([name])) for name in "ab")
    assert len(a) < 1500
    assert pickle.loads(a).items == expected
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "empty"))
    (tmp_path / "assets/a.svg").write_text(svg('<circle r="1"/>'))
    stale, twin = pickle.loads(a), pickle.loads(b)
    assert twin.items == expected
    with refused("file-changed", "assets/a.svg"):
        _ = stale.items


def test_every_load_gives_its_warnings_and_looks_up_its_files(tmp_path):
    library(tmp_path, {"a.svg": LINKING, "dot.png": dot("red")})
    project = Project(tmp_path.resolve())
    pictures = Pictures(project, Report())
    for _ in range(2):
        report, lookups = Report(), set()
        with project.noting(lookups):
            pictures.load(["a"], report=report)
        assert [d.code for d in report.diagnostics] == ["partly-drawn"]
        assert {project.results[lookup].name for lookup in lookups} == {"assets/a.svg", "assets/dot.png"}


def test_a_cached_drawing_is_not_parsed_again_until_it_or_its_link_changes(tmp_path, monkeypatch):
    def shown(files):
        pictures, report = library(tmp_path, files)
        return painted(pictures.load(["a"])).getpixel((9, 9)), report.diagnostics

    first = shown({"a.svg": LINKING, "dot.png": dot("red")})
    with monkeypatch.context() as patch:
        patch.setattr("cardgen.pictures.svg.read_svg", None)
        assert shown({}) == first
    assert shown({"dot.png": dot("blue")}) == ((0, 0, 255), first[1])
    (tmp_path / "assets/dot.png").unlink()
    with pytest.raises(Problem) as raised:
        shown({})
    assert [(d.code, d.place.line) for d in raised.value.diagnostics] == [("file-missing", 2)]
    assert shown({"a.svg": svg('<circle r="70"/>')}) == ((0, 0, 0), [])


def test_styles_that_files_share_do_not_carry_an_inherited_opacity_over(tmp_path):
    for opacity in (0.5, 0.25):
        body = f'<g opacity="{opacity}"><circle r="70" opacity="inherit"/></g>'
        assert load(tmp_path, svg(body))[0].items[0].fill.alpha == opacity**2


def test_the_elements_of_a_drawn_file_are_freed_without_the_collector(tmp_path):
    def elements():
        return sum(type(thing) is Element for thing in gc.get_objects())

    pictures, _ = library(tmp_path, {"a.svg": svg('<g><circle r="71"/><circle r="7"/></g>')})
    gc.disable()
    try:
        before = elements()
        assert len(pictures.load(["a"]).items) == 2
        assert elements() == before
    finally:
        gc.enable()
