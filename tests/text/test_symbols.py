"""Emoji and symbols, in a project with no fonts of its own."""

import io
import re
import unicodedata

import pytest
from fontTools.ttLib import TTFont
from support.commands import run
from support.games import one_card
from support.pdfs import pages
from support.texts import ICON, fonts_of, red_box, texts

from cardgen.text.fonts import Fonts
from cardgen.text.fonts.bundled import symbol_font, symbol_fonts
from tools.symbols.__main__ import families
from tools.symbols.building import font_data

TYPED = "🎲 🔑 2️⃣ 🇯🇵 🧙‍♂️ ❤️‍🔥 ↻ ➜ ➤ ⇑ ► ⬢ ⬟ ✦ ✪ ☐ ☑ ✘ ⚀ ⚅ ♔ ♞ ⛁ ① ♠ 🔴 ❤️ 💙"


def colors(page):
    return {color for _, color in page.image(150).getcolors(1 << 24)}


def test_symbols_print_as_text(project):
    (page,) = one_card(project(texts(TYPED, style="font_size: 12")))
    assert page.text.split() == TYPED.split()


def test_the_shipped_fonts_have_the_characters_that_the_script_draws():
    shipped = {font.key: set(font.file.face.unicodes) for font in symbol_fonts()}
    assert shipped == {name: set(map(ord, family.characters)) for name, family in families().items()}
    drawn = TTFont(io.BytesIO(font_data(families()["CardgenSymbols-Hearts"], "Hearts")))
    (glyph,) = symbol_font("❥").glyph_ids("❥")
    assert drawn["hmtx"][drawn.getBestCmap()[ord("❥")]][0] == symbol_font("❥").harfbuzz.get_glyph_h_advance(glyph)


def test_every_drawn_symbol_is_used_and_stays_within_its_line():
    stack = Fonts().stack("", False, False, "en")
    for character in "".join(family.characters for family in families().values()):
        ((_, _, (font, _, _)),) = stack.split(character, 0, 1)
        assert font.key.startswith("CardgenSymbols"), f"a text font has {character}"
        (glyph,) = font.glyph_ids(character)
        box, em = font.ink_box(glyph), font.file.face.upem
        assert box.width > 0.05 * em and 0 <= box.x < box.right <= font.width(glyph) * em, character
        assert -0.96 * em <= box.y < box.bottom <= 0.2 * em, character


@pytest.mark.parametrize("character", "▴▸▾◂►◄⏴⏵⏶⏷⯅⯆⯇⯈⮜⮝⮞⮟➤")
def test_a_triangle_points_the_way_that_its_name_says(character):
    font = symbol_font(character)
    words = font.outline(*font.glyph_ids(character)).split()
    numbers = [float(word) for word in words if not word.isalpha()]
    corners = set(zip(numbers[::2], numbers[1::2], strict=True))
    name = unicodedata.name(character)
    dx, dy = next(v for k, v in {"LEFT": (-1, 0), "RIGHT": (1, 0), "UP": (0, 1), "DOWN": (0, -1)}.items() if k in name)
    reaches = [x * dx + y * dy for x, y in corners]
    assert (reaches.count(max(reaches)), reaches.count(min(reaches))) == (1, 2)


def test_dice_and_dominoes_have_their_numbers():
    def pips(character, other_outlines):
        font = symbol_font(character)
        return font.outline(*font.glyph_ids(character)).count("m") - other_outlines

    assert [pips(die, 2) for die in "⚀⚁⚂⚃⚄⚅"] == [1, 2, 3, 4, 5, 6]
    for tile in map(chr, [*range(0x1F031, 0x1F062), *range(0x1F063, 0x1F094)]):
        assert pips(tile, 3) == sum(map(int, unicodedata.name(tile).split("-")[1:]))


def test_a_symbol_takes_the_colour_of_its_text(project):
    for page in one_card(project(texts("⚄", "♞", "❤", "🎲", style="font_size: 40, color: '#0000ff'"))):
        found = colors(page)
        assert (0, 0, 255) in found and {blue for _, _, blue in found} == {255}


def test_emoji_that_mean_a_colour_have_it(project):
    pages = one_card(project(texts("🔴", "🟩", "💙", "❤️", "⚫", style="font_size: 40, at: center, color: teal")))
    middles = [page.color_at(31.5, 44) for page in pages]
    assert middles == [(220, 38, 38), (47, 158, 68), (28, 111, 220), (220, 38, 38), (0, 0, 0)]
    assert all((0, 128, 128) in colors(page) for page in pages)


def test_signs_that_format_1_printed_keep_their_font(project):
    folder = project(texts("→⇒★☆●■▲▶◆♠♥♥️☀️⚽✓①⬅"))
    one_card(folder)
    assert fonts_of(folder) == {"NotoSansJP-Regular"}


def test_an_icon_replaces_a_symbol(project):
    (page,) = one_card(project(texts("a ⚄", more="icons: {⚄: icon.svg}") | {"assets/icon.svg": ICON}))
    assert page.text.strip() == "a" and red_box(page)


@pytest.mark.parametrize(
    ("lang", "family"), [("zh-TW", "TC"), ("zh_Hant", "TC"), ("zh-HK", "TC"), ("zh-CN", "SC"), ("zh-Hans-HK", "SC")]
)
def test_chinese_is_set_in_the_forms_of_its_script(project, lang, family):
    folder = project(texts("骨，說。", more=f"languages: [{lang}]"))
    assert run("sheets", "-C", folder)[::2] == (0, "")
    (pdf,) = folder.glob("output/g/*/cards.pdf")
    assert set(re.findall(rb"NotoSans([TS]C)-Regular", pdf.read_bytes())) == {family.encode()}
    assert "骨，說。" in pages(pdf)[0].text
