"""Cards that hold one text each, and what their PDFs show."""

import json
import pickle
import subprocess
import sys

import pikepdf
from PIL import ImageChops

from support.commands import run
from support.games import deck

POINT = 25.4 / 72
ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M0 0h10v10H0z" fill="#f00"/></svg>'
# It has opened no font, and gives back what it understood together with the items themselves.
_OTHER_PROCESS = """
import pickle, sys
from cardgen.graphics.digests import items_digest
items = pickle.load(sys.stdin.buffer)
pickle.dump((items_digest(items), items), sys.stdout.buffer)
"""


def texts(*cells, style="", more=""):
    """A card for each text. JSON is YAML too."""
    cards = json.dumps([{"id": f"c{n}", "body": cell} for n, cell in enumerate(cells, 1)], ensure_ascii=False)
    return deck(cards, f"layers:\n  - {{text: =body, {style}}}\n", more=more) | {"assets/icon.svg": ICON}


def errors(folder):
    """By code: the error that `validate` refuses the project with, as it is shown."""
    result = run("validate", "-C", folder)
    assert result.code == 1
    return {found.code: str(found) for found in result.diagnostics if found.severity == "error"}


def in_other_process(items):
    return subprocess.run([sys.executable, "-c", _OTHER_PROCESS], input=pickle.dumps(items), capture_output=True)


def fonts_of(folder, lang="en"):
    with pikepdf.open(folder / f"output/g/{lang}/cards.pdf") as pdf:
        fonts = [o for o in pdf.objects if isinstance(o, pikepdf.Dictionary) and o.get("/Type") == "/Font"]
        assert all("/FontFile2" in font.FontDescriptor for font in fonts if font.Subtype != "/Type0")
        return {str(font.BaseFont).partition("+")[2] for font in fonts}


def red_box(page):
    red, green, _ = page.image().split()
    return [side / 10 for side in ImageChops.subtract(red, green).point(lambda v: 255 * (v > 200)).getbbox()]


def ink_box(page):
    """Left, top, right and bottom of all that is not white, in mm."""
    return [side / 10 for side in page.image().convert("L").point(lambda v: 255 * (v < 200)).getbbox()]
