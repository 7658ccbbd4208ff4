"""Kerning, marks, and scripts that join or run from right to left, read back from the PDF."""

import random
import string
from unicodedata import normalize

import pytest
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from PIL import ImageChops
from pytest import approx
from support.commands import run
from support.fonts import build, saved
from support.games import deck, one_card
from support.pdfs import pages
from support.texts import POINT, errors, fonts_of, ink_box, red_box, texts

from cardgen.base.project import Project
from cardgen.text.direction import Directions
from cardgen.text.fonts import Fonts
from cardgen.text.fonts.bundled import BUNDLED_FAMILIES, bundled_font
from cardgen.text.fonts.font import Shaping, first_script
from cardgen.text.fonts.words import Words
from cardgen.text.typeset import Style, Typesetter


def width(text, **style):
    return Typesetter(Fonts(), "en").measure(text, Style(**style)).edges[-1]


def test_letters_are_kerned_in_the_pdf_as_they_were_measured(project):
    (page,) = one_card(project(texts("AVATAR", style="font_size: 30, align: right")))
    assert width("AVATAR") < 0.95 * width("AVATAR", features=(("kern", 0),))
    left, _, right, _ = ink_box(page)
    assert (left, right) == approx((60 - width("AVATAR") * 30 * POINT, 60), abs=0.3)


@pytest.mark.parametrize(
    "text",
    [
        *("the office staff", "за́мок q̣̃", "葛\U000e0100城 葛", "ます 𠮷", "ผู้เล่นได้รับน้ำ", "क्षत्रिय की शक्ति"),
        *("لا يمكن إلغاء التأثير", "שְׁלֹף קלפים", "🎲 2️⃣ 🇯🇵 👩‍🚀 👍🏽", "10\xa0kg ⼀一"),
    ],
)
def test_text_copies_out_as_typed(project, text):
    (page,) = one_card(project(texts(text, style="markup: false")))
    # PDFium gives a no-break space as a plain one, and Hebrew points in its own order.
    assert normalize("NFC", page.text.replace("\xa0", " ")) == normalize("NFC", text.replace("\xa0", " "))


def test_ligatures_are_on_unless_letters_are_spaced():
    def glyphs(**style):
        return sum(len(c.glyphs) for c in Typesetter(Fonts(), "en").measure("office", Style(**style)).clusters)

    assert (glyphs(), glyphs(letter_spacing=0.1)) == (4, 6)


@pytest.mark.parametrize("hidden", "\u200e\u200f\u202a\u202c\u2060\u2066\u2069\u061c\ufeff\xad\u200b\U000e0001")
def test_a_format_character_leaves_no_ink(project, hidden):
    plain, pasted = one_card(project(texts("two words", f"two {hidden}words")))
    assert sum(plain.image().convert("L").histogram()[:128]) == approx(
        sum(pasted.image().convert("L").histogram()[:128]), rel=0.02
    )
    assert (pasted.text, ink_box(pasted)) == ("two words", approx(ink_box(plain), abs=0.11))


def test_a_variation_selector_picks_another_glyph_and_a_missing_variant_is_named(project):
    usual, variant = one_card(project(texts("葛", "葛\U000e0100", style="font_size: 60")))
    assert ImageChops.difference(usual.image(), variant.image()).getbbox()
    assert "U+E01EF VARIATION SELECTOR-256" in errors(project(texts("葛\U000e01ef")))["missing-glyph"]


def test_an_accent_stands_over_its_letter_and_takes_no_room(project):
    plain, accented = map(ink_box, one_card(project(texts("ха", "ха\u0301", style="font_size: 40"))))
    assert accented[1] < plain[1] - 2
    assert accented[2] == approx(plain[2], abs=0.2)


def test_a_letter_and_its_mark_come_from_one_font(project):
    folder = project(texts("q\u0324", style="font: Poppins"))
    one_card(folder)
    assert fonts_of(folder) == {"NotoSans-Regular"}


@pytest.mark.parametrize("mark", ["\v", "\u2028", "\u2029", "\r", "\r\n", "\x85"])
def test_other_programs_line_breaks_start_a_new_line(mark):
    assert len(Typesetter(Fonts(), "en").set(f"one{mark}two", Style()).lines) == 2


def test_arabic_letters_join_even_with_letter_spacing_or_across_styles():
    def glyphs(text, **style):
        clusters = Typesetter(Fonts(), "ar").measure(text, Style(**style)).clusters
        return [cluster.glyphs[-1].id for cluster in clusters]

    assert len(set(glyphs("ععع") + glyphs("ع"))) == 4
    assert glyphs("ع**ع**ع") == glyphs("ععع")
    assert width("ععع", letter_spacing=0.3) == width("ععع")


def test_a_right_to_left_paragraph_starts_at_the_right_unless_it_is_aligned(project):
    (page,) = one_card(project(texts("שלום\nHello")))
    assert (page.find("שלום")[0].box[2], page.find("Hello")[0].box[0]) == approx((60, 3), abs=0.4)
    (page,) = one_card(project(texts("שלום", style="align: left")))
    assert ink_box(page)[0] == approx(3, abs=0.4)


def test_digits_latin_words_and_icons_keep_their_order_in_hebrew(project):
    (page,) = one_card(project(texts("אב 12 גד Big Owl [i] הו", more='icons: {"[i]": icon.svg}')))
    icon = red_box(page)[0]
    first, one, two, second, big, owl, last = (page.find(word)[0].x for word in ("א", "1", "2", "ג", "Big", "Owl", "ה"))
    assert last < icon < big < owl < second < one < two < first


def test_a_right_to_left_language_starts_at_the_right_even_after_a_latin_word(project):
    (page,) = one_card(project(texts("HP של הקלף", more="languages: [he]")), lang="he")
    assert page.find("HP")[0].box[2] == approx(60, abs=0.4)


@pytest.mark.parametrize(
    ("text", "shown", "turned"),
    [
        ("אב (c) d", "d )c( בא", "אב () "),
        ("x אב 1,5 ג y", "x ג 1,5 בא y", "אב  ג"),
        ("א \u2066b, ג\u2069 ד", "ד \u2069b, ג\u2066 א", "א \u2066ג\u2069 ד"),
        # These tag characters spell <0>.
        ("א\U000e003c\U000e0030\U000e003eב", "ב\U000e003e\U000e0030\U000e003cא", "א\U000e003c\U000e0030\U000e003eב"),
    ],
)
def test_characters_are_ordered_by_unicodes_algorithm(text, shown, turned):
    found = Directions(f"{text}\nx", "en")
    assert "".join(c for _, c in sorted(zip(found.ranks, text, strict=False))) == shown
    assert "".join(c for kind, c in zip(found.kinds, text, strict=False) if kind.right_to_left) == turned
    assert (found.backwards[0], found.backwards[-1]) == (text[0] == "א", False)


def test_justified_hebrew_fills_each_line_and_ends_at_the_right(project):
    (page,) = one_card(project(texts("שלום עולם טוב " * 7, style="align: justify")))
    assert ink_box(page)[::2] == approx([3, 60], abs=0.4)
    lowest = max(found.y for found in page.find("ש"))
    assert max(found.box[2] for letter in "שעט" for found in page.find(letter) if found.y > lowest - 1) > 59.5


def test_thai_breaks_between_words_at_every_width():
    words = ["จั่ว", "การ์ด", "สอง", "ใบ", "จาก", "กอง", "แล้ว", "ทิ้ง", "การ์ด", "หนึ่ง", "ใบ"]
    between = {len("".join(words[:n])) for n in range(len(words))}
    for room in range(14, 50, 3):
        paragraph = Typesetter(Fonts(), "th").set("".join(words), Style(), room)
        assert len(paragraph.lines) > 1 and paragraph.width <= room
        assert {start for start, _ in paragraph.lines} <= between


@pytest.mark.parametrize("family", BUNDLED_FAMILIES)
def test_shaping_word_by_word_gives_what_shaping_the_whole_text_does(family):
    chance = random.Random(1)
    alphabet = string.ascii_letters + string.punctuation + "“”’…—éßжΩ\u0301"
    alphabet += "1247 " * 9 + "すてトー山、。，「」（）한글" * 4
    for bold, italic, lang in [(False, False, "en"), (False, False, "ko"), (True, False, "ja"), (False, True, "zh-TW")]:
        font = bundled_font(family, bold, italic).font
        text = "".join(chance.choices([character for character in alphabet if font.has(character)], k=600)) + " 1"
        text += " 한 글" * font.has("한")
        words = Words(font, Shaping(lang, script=first_script(text)), 1, 0)
        assert words.shape(text)[0] == font.shape(text, 0, len(text), Shaping(lang))


def test_a_rule_of_a_designers_font_reaches_across_words(project):
    font = build()
    addOpenTypeFeaturesFromString(font, "feature kern { pos bar' 200 bar bar; } kern;")
    # The same glyph stands for a digit, at which a bundled font's text would be divided.
    for table in font["cmap"].tables:
        table.cmap[ord("1")] = "bar"
    fonts = Fonts(Project(project({"assets/own.ttf": saved(font)})))
    assert Typesetter(fonts, "en").measure("I1I", Style(font="own.ttf")).edges[-1] == approx(1.7)


def test_a_word_broken_anywhere_keeps_its_marks():
    paragraph = Typesetter(Fonts(), "en").set("q̣̃" * 30, Style(wrap="anywhere"), 20)
    assert paragraph.width <= 20
    assert all(start % 3 == 0 for start, _ in paragraph.lines)


def test_text_that_would_fit_only_without_kerning_does_not_fit(project):
    font = build()
    addOpenTypeFeaturesFromString(font, "feature kern { pos bar bar 100; } kern;")
    front = f"layers: [{{text: =id, font: wide.ttf, font_size: 10, box: [5, 5, {50.01 * POINT}, 10]}}]"
    folder = project(deck(f"[{{id: III}}, {{id: {'I' * 10}}}]", front) | {"assets/wide.ttf": saved(font)})
    assert "20.8 mm" in errors(folder)["text-overflow"]


def test_a_rulesheet_sets_the_same_scripts(project):
    folder = project(deck("[{id: a}]") | {"templates/g/rules.en.md": "# القواعد\n\nจั่วการ์ด दो पत्ते Owl\n"})
    assert run("rules", "-C", folder)[::2] == (0, "")
    text = pages(folder / "output/g/en/rules.pdf")[0].text
    assert "القواعد" in text and "จั่วการ์ด दो पत्ते Owl" in text
