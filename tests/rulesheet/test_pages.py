"""Where a rulesheet's parts land: figures, page ends, papers and booklets."""

import io
import random
import re

import pikepdf
import pytest
from support.commands import run
from support.pdfs import pages
from support.rulesheets import built, game_files, read, words

RED, BLUE, LIME, MAGENTA = (255, 0, 0), (0, 0, 255), (0, 255, 0), (255, 0, 255)


def patch(page, color):
    """The box of all pixels of one colour, in mm."""
    image = page.image(dpi=50.8)
    hits = [n for n, pixel in enumerate(zip(*[iter(image.tobytes())] * 3, strict=True)) if pixel == color]
    xs, ys = [n % image.width / 2 for n in hits], [n // image.width / 2 for n in hits]
    return (min(xs), min(ys), max(xs) + 0.5, max(ys) + 0.5) if hits else None


def test_a_figure_draws_the_real_cards_in_order(project):
    text = "{{ figure('ship', sign('or'), group(face('lamp', side='back'), label='Down'), width=40, caption='Both') }}"
    (page,) = read(project, text)
    front, back = patch(page, RED), patch(page, LIME)
    assert (front[2] - front[0], front[3] - front[1]) == pytest.approx((40, 40 * 88 / 63), abs=1.5)
    assert front[2] < page.find("or")[0].x < back[0] < page.find("Down")[0].x < back[2]
    assert back[3] < page.find("Down")[0].y < page.find("Both")[0].y
    assert page.find("SHIP")[0].size == pytest.approx(20 * 40 / 63, abs=0.1)


def test_dimmed_and_highlighted_cards(project):
    (page,) = read(project, "{{ figure(face('ship', dim=true), face('lamp', highlight=true)) }}")
    card, ring = patch(page, BLUE), patch(page, (255, 184, 13))
    assert patch(page, RED) is None and page.find("SHIP")
    assert ring[0] < card[0] and ring[2] > card[2]


@pytest.mark.parametrize("layout", ["row", "overlap", "fan", "pile"])
def test_many_cards_stay_on_the_page_and_are_stored_once(project, layout):
    pdf = built(project, f"{{{{ figure(['ship'] * 30, layout='{layout}') }}}}")
    (page,) = pages(pdf)
    box = patch(page, RED)
    assert box[0] >= 17 and box[2] <= 193
    with pikepdf.open(io.BytesIO(pdf)) as document:
        (form,) = document.pages[0].Resources.XObject.keys()
        assert document.pages[0].Contents.read_bytes().count(form.encode()) == 30


@pytest.mark.parametrize("name", ["coin.svg", "assets/coin.svg", "../../assets/coin.svg", "my%20map.svg"])
def test_pictures_are_found_as_an_editor_finds_them(project, name):
    beside = {"templates/g/my map.svg": game_files(None)["assets/coin.svg"]}
    (page,) = read(project, f"Text\n\n![Map]({name}){{width=50%}}", files=beside)
    box = patch(page, MAGENTA)
    assert (box[0], box[2]) == pytest.approx((61.5, 148.5), abs=1) and page.find("Map")[0].y > box[3]


def test_a_diagram_replaces_the_title_band(project):
    files = {"templates/g/top.yaml": "layers:\n- {shape: rect, fill: =ink}\n- {text: '{{ width | int }} wide'}"}
    (page,) = read(project, "{{ diagram('g/top', 30, ink='blue') }}", files=files)
    assert patch(page, BLUE) == pytest.approx((18, 15, 192, 45), abs=1)
    assert words([page]) == "174 wide Harbour 1"


def test_style_sets_the_accent_and_can_leave_grounds_white(project):
    text = "{{ style(accent='blue', fills=FILLS, font_size=14) }}\n## Part\n\nBody"
    (full,), (low,) = (read(project, text.replace("FILLS", fills)) for fills in ("true", "false"))
    tab = full.find("Part")[0]
    assert full.color_at(19, tab.y) == BLUE and full.find("Body")[0].size == 14
    assert low.color_at(100, 18) == (255, 255, 255) != full.color_at(100, 18)


def test_columns_stand_side_by_side(project):
    text = "::: columns 3 1\nLeft\n\nMore\n::: next\nRight\n:::"
    (page,) = read(project, text)
    left, right = page.find("Left")[0], page.find("Right")[0]
    assert left.y == pytest.approx(right.y, abs=1) and right.box[0] == pytest.approx(150, abs=1)


def test_an_html_table_is_a_table(project):
    text = """<table>
      <caption>Prices</caption>
      <thead><tr><th>Name</th><th>Buy</th><th align="right">Sell</th></tr></thead>
      <tr><td rowspan="2"><coin> <b>Ore</b></td><td>one &amp; two</td><td align="right">9x

      <tr><td><img src="coin.svg" width="40"></td><td>999x</td></tr>
      <TR><TD colspan="3" align="center">Middle</TD></TR>
    </table> After"""
    (page,) = read(project, text)
    assert words([page]) == "Harbour Prices Name Buy Sell Ore one & two 9x 999x Middle After Harbour 1"
    assert page.find("one")[0].box[0] == pytest.approx(page.find("Buy")[0].box[0], abs=0.3)
    assert [found.box[2] for found in page.find("x")] == pytest.approx([page.find("Sell")[0].box[2]] * 2, abs=0.4)
    assert page.find("Middle")[0].x == pytest.approx(105, abs=0.5)


def test_a_readme_opens_with_its_html_title_and_centred_text(project):
    text = '<div align="center">\n<h1>Lights</h1>\n\nMotto\n\n<img src="coin.svg" width="96">\n</div>\n\nBody'
    (page,) = read(project, text)
    assert page.find("Lights")[0].size == 30 and page.find("Motto")[0].x == pytest.approx(105, abs=0.5)
    assert patch(page, MAGENTA)[::2] == pytest.approx((92.3, 117.7), abs=1) and page.find("Body")[0].box[0] < 19


def test_a_long_table_repeats_its_header_and_aligns_its_columns(project):
    rows = "".join(f"|r{n}.|{'9' * (n % 3 + 1)}x|\n" for n in range(90))
    book = read(project, "|Name|Sum|\n|---|--:|\n" + rows)
    assert len(book) > 2 and all(len(page.find("Name")) == 1 for page in book)
    assert re.findall(r"r(\d+)\.", words(book)) == [str(n) for n in range(90)]
    assert len({round(found.box[2]) for found in book[1].find("x")}) == 1


def test_a_long_word_is_carried_over(project):
    (page,) = read(project, "Z" * 300)
    assert page.text.count("Z") == 300 and max(found.box[2] for found in page.find("Z")) <= 192


@pytest.mark.parametrize(("seed", "paper"), [(1, "a4"), (2, "letter"), (3, "a5")])
def test_pages_end_well(project, seed, paper):
    chance, parts = random.Random(seed), []
    for n in range(30):
        lines = "\\\n".join(f"P{n}L{line}" for line in range(chance.randint(2, 12)))
        figure = f"{{{{ figure('ship', caption='Caption{n}') }}}}"
        parts += [f"{'#' * chance.randint(2, 3)} Heading{n}", lines, chance.choice(["", figure, f"> Box{n}"])]
    text = "\n\n".join(parts)
    book = read(project, text, "--paper", paper)
    assert re.findall(r"P\d+L\d+", words(book)) == re.findall(r"P\d+L\d+", text)
    for number, page in enumerate(book, 1):
        body, footer = page.text.rsplit("Harbour", 1)
        lines = body.strip().split("\n")
        assert footer.strip() == str(number) and not lines[-1].startswith("Heading")
        assert page.text.count("SHIP") == page.text.count("Caption")
        paragraphs = re.findall(r"P(\d+)L", page.text)
        assert all(paragraphs.count(n) > 1 for n in paragraphs)
        assert page is book[-1] or page.find(lines[-1].strip())[-1].y > page.size[1] * 0.7


def test_bookmarks_title_fonts_and_bytes(project):
    text = "# Lights\n\n## One <coin>\n\n### **Deep**\n\na\n\n\\newpage\n\n## Two\n\nb"
    pdf = built(project, text)
    assert built(project, text) == pdf
    with pikepdf.open(io.BytesIO(pdf)) as document, document.open_outline() as outline:
        assert (document.docinfo.Title, document.Root.Lang) == ("Harbour: rules", "en")
        assert [(item.title, [child.title for child in item.children]) for item in outline.root] == [
            ("Lights", []),
            ("One", ["Deep"]),
            ("Two", []),
        ]
        assert outline.root[2].destination[0] == document.pages[1].obj
        fonts = [font for page in document.pages for font in page.Resources.Font.values()]
        assert fonts and all("/FontFile2" in font.DescendantFonts[0].FontDescriptor for font in fonts)


@pytest.mark.parametrize(
    ("paper", "page", "sheet", "told"),
    [
        ("a4", (210, 297), (297, 210), ""),
        ("letter", (215.9, 279.4), (279.4, 215.9), ""),
        ("b5", (182, 257), (257, 182), ""),
        ("297x210", (210, 297), (297, 210), ""),
        ("a5", (148, 210), (297, 210), "rules-booklet.pdf: Print the rules on plain paper, A4"),
        ("postcard", (210, 297), (297, 210), "rules.pdf: Print the rules on plain paper, A4"),
        ("avery-5371", (215.9, 279.4), (279.4, 215.9), "on plain paper, 215.9 x 279.4 mm"),
    ],
)
def test_papers(project, paper, page, sheet, told):
    folder = project(game_files("Text"))
    result = run("rules", "-C", folder, "--paper", paper, "--booklet")
    assert told in result.out and bool(told) == ("does not suit" in result.out) and "fold it in half" in result.out
    assert pages(folder / "output/g/en/rules.pdf")[0].size == page
    assert [side.size for side in pages(folder / "output/g/en/rules-booklet.pdf")] == [sheet]


@pytest.mark.parametrize("count", [3, 4, 6, 11])
def test_a_folded_booklet_reads_in_order(project, count):
    text = "\n\n::: page\n".join(f"Leaf{n}." for n in range(1, count + 1))
    sides = read(project, text, "--booklet", name="rules-booklet.pdf")

    def half(side, right):
        found = [n for n in range(1, count + 1) for at in side.find(f"Leaf{n}.") if (at.x > 148.5) == right]
        return found[0] if found else None

    # Turned on its short edge, a sheet has its back's left half behind its front's right half.
    reading = []
    for front, back in reversed(list(zip(sides[::2], sides[1::2], strict=True))):
        reading = [half(front, True), half(back, False), *reading, half(back, True), half(front, False)]
    assert reading == [*range(1, count + 1), *[None] * (-count % 4)]


@pytest.mark.parametrize("sections", [11, 12, 13])
def test_a_rulesheet_of_two_pages_leaves_no_half_of_its_booklet_blank(project, sections):
    paragraph = "Each player draws a card and plays one to the table in turn. " * 6
    text = "# Title\n\n" + "".join(f"## Part {n}\n\n{paragraph}\n\n" for n in range(sections))
    for side in read(project, text, "--booklet", name="rules-booklet.pdf"):
        assert {at.x > 148.5 for at in side.find("player")} == {False, True}


def test_two_pages_fold_into_one_side_of_a_sheet(project):
    (side,) = read(project, "Cover.\n\n::: page\nEnd.", "--booklet", name="rules-booklet.pdf")
    assert side.find("End.")[0].x < 148.5 < side.find("Cover.")[0].x
