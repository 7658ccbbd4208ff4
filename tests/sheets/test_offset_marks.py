"""`--offset` moves all of the back page, cut marks included."""

import pytest
from support.games import built, deck

DPI = 254  # Ten pixels to the mm, so that the offset is whole pixels.


def marks(page):
    """The box round the ink in a band across the page, where blank cards leave only their marks."""
    ink = page.image(DPI).convert("L").point(lambda level: 255 * (level < 200))
    return ink.crop((0, 600, ink.width, 1500)).getbbox()


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_backs_marks_move_with_them(project, orientation, flip):
    folder = project(deck("[{count: 8}]", "layers: []", "layers: []"))
    flags = ["--orientation", orientation, "--flip", flip]
    before = marks(built(folder, *flags)[1])
    after = marks(built(folder, *flags, "--offset", "1.5,-0.5")[1])
    assert [new - old for new, old in zip(after, before, strict=True)] == pytest.approx([15, -5, 15, -5], abs=1)
