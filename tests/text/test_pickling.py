"""Text goes to other processes and into the cache by pickle, with its fonts by name."""

import pickle

import pytest
from support.fonts import build, saved
from support.texts import in_other_process

from cardgen.base.project import Project
from cardgen.graphics.digests import items_digest
from cardgen.graphics.frame import Text
from cardgen.text.fonts import Fonts
from cardgen.text.typeset import Style, Typesetter

MIXED = "AVATAR office **山札** ｜山《やま》 q̣̃ مرحبا ⚄ 🔴 🎲 <b>a\u200db</b>"


def drawn(text, fonts=None, **style):
    return Typesetter(fonts or Fonts(), "en").set(text, Style(**style), 50).draw(0, 0, 50)


def runs(items):
    return [run for item in items if isinstance(item, Text) for run in item.runs]


def test_text_comes_back_from_another_process_with_the_same_fonts_and_clusters(project):
    own = Fonts(Project(project({"assets/v.woff": saved(build("gvar"), "woff")})))
    items = [*drawn(MIXED), *drawn("Small ß", caps=True), *drawn("II", own, font="v.woff", bold=True)]
    digest, returned = pickle.loads(in_other_process(items).stdout)
    assert digest == items_digest(items)
    # Fonts and clusters are equal only if they are the same object.
    assert runs(returned) == runs(items)
    assert len({run.font for run in runs(items)}) >= 8


def test_a_pickle_holds_no_font_data_and_little_for_each_letter():
    short, long = (len(pickle.dumps(drawn("山" * count, wrap="none"))) for count in (1, 101))
    assert short < 1000 and long - short < 500


@pytest.mark.parametrize("change", [lambda path: path.write_bytes(saved(build(advance=640))), lambda p: p.unlink()])
def test_text_in_a_font_that_has_since_changed_is_refused(project, change):
    folder = project({"assets/own.ttf": saved(build(advance=517))})
    items = drawn("I", Fonts(Project(folder)), font="own.ttf")
    change(folder / "assets/own.ttf")
    assert b"UnpicklingError: the font assets/own.ttf" in in_other_process(items).stderr
