"""Which way a title stands on the edges of a box."""

import pytest
from support.commands import run
from support.games import deck
from support.pdfs import pages

UPRIGHT = """
layers:
  - {text: =game.title, vertical: true, at: center, height: =panel.width - 8, valign: middle, rotate: -90}
"""


def ones(folder):
    """For each 一 on the box: whether it lies level on the page. In a title that is turned, it is a standing stroke."""
    assert run("build", "-C", folder)[::2] == (0, "")
    found = [
        each for page in pages(folder / "output/g/en/box.pdf") for each in page.without_replacement_text().find("一")
    ]
    return [right - left > bottom - top for left, top, right, bottom in (each.box for each in found)]


@pytest.mark.parametrize("box", ["{}", "{side: spine}"])
def test_a_japanese_title_is_upright_on_every_edge_of_a_tuck_box(project, box):
    files = deck("[{id: a, count: 50}]", more=f"title: 一番星\nbox: {box}") | {"templates/spine.yaml": UPRIGHT}
    level = ones(project(files))
    # Two spines, the lid and the bottom; the page's foot may name the game too.
    assert len(level) >= 4 and all(level)
