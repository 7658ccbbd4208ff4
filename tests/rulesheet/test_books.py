"""What a longer rulebook needs: contents, cross-references links, two columns, and reading from the right."""

import io
import random
import re

import pikepdf
import pytest
from support.commands import run
from support.pdfs import MM, pages
from support.rulesheets import GAME, built, game_files, read, words

TWO = "{{ style(columns=2, font_size=10) }}\n"


def numbered(count, start=0):
    """A paragraph whose words are w0, w1 and so on."""
    return " ".join(f"w{n}" for n in range(start, start + count))


def page_of(book, text):
    return max(number for number, page in enumerate(book, 1) if page.find(text))


@pytest.mark.parametrize("style", ["", TWO])
def test_contents_and_references_give_the_pages_of_their_headings(project, style):
    chance, parts = random.Random(1), [style, "# Lights", "{{ contents() }}"]
    for n in range(24):
        parts += [f"{'#' * (2 + n % 3)} Part{n}.", numbered(chance.randint(20, 400)), f"[see{23 - n}](#part{23 - n})"]
    book = read(project, "\n\n".join(parts), "--paper", "a5")
    true = {n: page_of(book, f"Part{n}.") for n in range(24)}
    listed = re.findall(r"Part(\d+)\. (\d+)", words(book[:2]))
    assert len(book) > 9 and "Lights Contents Part0." in words(book)
    assert [(int(n), int(page)) for n, page in listed] == [(n, true[n]) for n in range(24) if n % 3 < 2]
    assert {int(n): int(page) for n, page in re.findall(r"see(\d+) \(p\. (\d+)\)", words(book))} == true


@pytest.mark.parametrize(
    ("contents", "printed"),
    [
        ("## Inside\n{{ contents() }}", "Harbour Inside One 1 Deep 1 One"),
        ("{{ contents(depth=1, title='Index') }}", "Harbour Index One 1 One"),
        ("{{ contents(title='') }}", "Harbour One 1 Deep 1 One"),
    ],
)
def test_the_title_of_the_contents_is_not_listed(project, contents, printed):
    assert words(read(project, f"{contents}\n\n## One\n\n### Deep\n\ntext")).startswith(printed)


def test_contents_may_have_two_columns_of_their_own(project):
    (page,) = read(project, "{{ contents(columns=2) }}\n" + "".join(f"\n### H{n}.\n" for n in range(6)))
    assert [page.find(f"H{n}.")[0].x > 105 for n in range(6)] == [False] * 3 + [True] * 3


@pytest.mark.parametrize(
    ("target", "link", "printed"),
    [
        ("## Set-up & **Play**!", "[a](#set-up--play)", "a (p. 2)"),
        ("## Set-up & **Play**!", "[](#Setup-Play)", "Set-up & Play! (p. 2)"),
        ("## Turn\n\nb\n\n::: page\n## Turn", "[a](#turn) [b](#turn-1)", "a (p. 2) b (p. 3)"),
        ("## Größe", "[a](#gr%C3%B6%C3%9Fe)", "a (p. 2)"),
        ("## Turn {#go}", "[a](#go)", "a (p. 2)"),
        ('<a name="ore"></a>\n\nOre is dug.', "[a](#ore)", "a (p. 2)"),
        ("> ## Turn", "{{ figure(group('ship', label='[a](#turn)')) }}", "SHIP a (p. 2)"),
        ("## Turn", "|[a](#turn)|\n|-|", "a (p. 2)"),
    ],
)
def test_a_reference_finds_its_heading(project, target, link, printed):
    assert words(read(project, f"{link}\n\n::: page\n{target}\n\nend")[:1]) == f"Harbour {printed} Harbour 1"


def test_a_reference_is_worded_in_the_language(project):
    book = read(project, "[準備](#準備)を見る\n\n::: page\n## 準備", lang="ja")
    assert "準備（2ページ）を見る" in book[0].text.replace("\u2060", "")


def test_a_reference_has_no_number_on_a_single_page(project):
    assert words(read(project, "[a](#turn) b\n\n## Turn")) == "Harbour a b Turn Harbour 1"


def links(pdf):
    """Each link's page, box in mm, and address or (page, y)."""
    with pikepdf.open(io.BytesIO(pdf)) as document:
        numbers = {page.objgen: number for number, page in enumerate(document.pages)}
        for number, page in enumerate(document.pages):
            height = float(page.MediaBox[3])
            for link in page.get("/Annots", []):
                left, bottom, right, top = map(float, link.Rect)
                to = link.get("/Dest")
                target = (numbers[to[0].objgen], (height - float(to[3])) * MM) if to else str(link.A.URI)
                yield number, (left * MM, (height - top) * MM, right * MM, (height - bottom) * MM), target


@pytest.mark.parametrize("name", ["rules.pdf", "rules-booklet.pdf"])
def test_links_lie_on_their_words_and_lead_to_their_targets(project, name):
    text = (
        f"{TWO}{{{{ contents() }}}}\n\n{numbered(150)}\n\n> - [Jump](#goal) or [Site](https://x.org/größe?a=1)\n\n"
        "|<me@x.org>|{{ 'https://y.org/a_b' ~ lang }}.|[File](other.md)|\n|-|-|-|\n\n"
        "::: page\nMore\n\n::: page\nText\n\n## Goal\n\nEnd"
    )
    pdf = built(project, text, "--booklet", name=name)
    book, found = pages(pdf), list(links(pdf))

    def targets(word):
        number = next(number for number, page in enumerate(book) if page.find(word))
        at = book[number].find(word)[0]
        return [to for n, box, to in found if n == number and box[0] < at.x < box[2] and box[1] < at.y < box[3]]

    goal = (len(book) - 1, pytest.approx(book[-1].find("Goal")[0].y - 5, abs=2))
    assert targets("Goal") == targets("Jump") == [goal] and targets("w9") == targets("File") == []
    assert targets("Site") == ["https://x.org/gr%C3%B6%C3%9Fe?a=1"]
    assert targets("me@") == ["mailto:me@x.org"] and targets("y.org") == ["https://y.org/a_ben"]


def test_a_right_to_left_rulesheet_starts_at_the_right(project):
    text = (
        "## Head\n\n7. Item\n\n|One|Two|\n|-|-|\n\n> Quote\n\n::: columns\nFirst\n::: next\nSecond\n:::\n\n"
        "```\nCode\n```"
    )
    (page,) = read(project, text, lang="he")
    x = {word: page.find(word)[0].x for word in re.findall("[A-Z][a-z]+|7", text)}
    assert x["7"] > x["Item"] > 170 and min(x["Head"], x["One"], x["Quote"], x["First"]) > 170
    assert max(x["Two"], x["Second"]) < 105 and x["Code"] < 40
    assert page.color_at(191.5, page.find("Quote")[0].y) == page.color_at(191, page.find("Head")[0].y)
    (page,) = read(project, TWO + numbered(200), lang="he")
    assert page.find("w0")[0].x > 105 > page.find("w199")[0].x
    (front,) = read(project, "Cover", "--booklet", lang="he", name="rules-booklet.pdf")
    assert front.find("Cover")[0].x < 148.5


def test_two_columns_are_balanced_round_what_spans_them(project):
    wide = "{{ figure(['ship'] * 6) }}\n\n" + numbered(100, 200) + "\n\n::: span\n" + numbered(60, 300) + "\n:::"
    (page,) = read(project, f"{TWO}{numbered(200)}\n\n{wide}")
    at = [page.find(f"w{n}")[0] for n in range(360)]
    for first, end in ((0, 200), (200, 300)):
        left, right = [w for w in at[first:end] if w.box[2] < 102.1], [w for w in at[first:end] if w.box[0] > 107.9]
        assert left + right == at[first:end]
        assert left[0].y == pytest.approx(right[0].y, abs=0.5) and -0.5 < left[-1].y - right[-1].y < 5.5
    cards = page.find("SHIP")
    assert len({round(card.y) for card in cards}) == 1 and max(w.y for w in at[:200]) < cards[0].y < at[200].y
    assert at[300].y == pytest.approx(at[314].y, abs=0.5) and at[314].x > 110


def test_a_table_spans_only_if_it_needs_to_and_takes_its_heading_along(project):
    narrow = "|Name|Sum|\n|-|-|\n" + "|a|b|\n" * 30
    wide = "## Wide\n\n|One|Two|Three|Four|\n|-|-|-|-|\n" + f"|{numbered(9)}" * 4 + "|"
    (page,) = read(project, f"{TWO}{narrow}\n{wide}")
    assert [found.x > 105 for found in page.find("Name")] == [False, True]
    assert page.find("Wide")[0].x < 40 < 150 < page.find("Four")[0].x


@pytest.mark.parametrize(("seed", "paper"), [(1, "a4"), (2, "a5"), (3, "letter")])
def test_two_columns_keep_the_order_and_stay_on_the_page(project, seed, paper):
    chance, parts, total = random.Random(seed), [TWO], 0
    for _ in range(50):
        count = chance.randint(3, 150)
        form = chance.choice(["%s", "%s", "> %s", "- %s", "## Heading\n%s", "::: span\n%s\n:::"])
        parts += [form % numbered(count, total), chance.choice(["", "", "", "{{ figure(['ship'] * 2) }}"])]
        total += count
    book = read(project, "\n\n".join(parts), "--paper", paper)
    assert re.findall(r"w(\d+)", words(book)) == [str(n) for n in range(total)]
    for page in book:
        lowest, foot = max(found.box[3] for found in page.find("w")), page.find("Harbour")[-1].box[1]
        assert lowest < foot - 3 and (page is book[-1] or lowest > page.size[1] * 0.65)
        for heading in page.find("Heading"):
            assert any(0 < w.y - heading.y < 15 and abs(w.x - heading.x) < 20 for w in page.find("w"))


def test_a_book_with_no_heading_opens_with_the_translated_title(project):
    """A card sets the same letters first, so that the title takes the shortest way to the shaper."""
    files = {
        "data/cards.yaml": GAME.replace("LANGUAGES", "en").replace("title: Harbour", "title: {en: Harbour}"),
        "templates/g/front.yaml": "layers: [{text: =game.title, at: center, bold: true}]",
    }
    folder = project(game_files("Sail away.", files=files))
    assert run("build", "-C", folder)[::2] == (0, "")
    assert words(pages(folder / "output/g/en/rules.pdf")).startswith("Harbour Sail away.")
