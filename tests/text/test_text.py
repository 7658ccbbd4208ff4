"""Text on cards: fitting, markup, icons, fonts and Japanese line breaking, read back from the PDF."""

from itertools import pairwise

import pytest
from pytest import approx
from support.commands import run
from support.games import built, deck, one_card
from support.texts import POINT, errors, fonts_of, red_box, texts


@pytest.mark.parametrize(("lang", "words", "mark"), [("en", "Draw one. ", "D"), ("ja", "山札から一枚引きます", "山")])
def test_only_text_that_needs_to_shrinks_and_text_that_cannot_fit_is_named(project, lang, words, mark):
    height = {"en": 15, "ja": 30}[lang]
    style, more = f"font_size: 9, shrink_to: 6, box: [4, 4, 55, {height}]", f"languages: [{lang}]"
    short, long = one_card(project(texts(words, words * 20, style=style, more=more)), lang=lang)
    assert short.find(mark)[0].size == 9
    assert 6 < long.find(mark)[0].size < 9
    assert len(long.find(mark)) == 20
    assert long.find(mark)[-1].box[3] <= 4 + height
    message = errors(project(texts(words, words * 200, style=style, more=more)))["text-overflow"]
    assert message.startswith("templates/front.yaml:2:5:") and "6 pt" in message
    assert f"for card c2 [{lang}], defined at data/cards.yaml:9" in message
    assert "`body` needs" in message
    assert "c1" not in message


def test_a_word_wider_than_its_box_and_too_many_lines_are_errors(project):
    assert "width" in errors(project(texts("W" * 40)))["text-overflow"]
    assert "2 lines" in errors(project(texts("one\ntwo", style="lines: 1")))["text-overflow"]


@pytest.mark.parametrize("align", ["left", "center", "right"])
def test_an_icon_sits_at_one_height_and_touches_no_letter(project, align):
    cells = ["<i>", "<i>HH", "HH<i>", "**H<i>H**", "HHHHH HHHH <i>"]
    style = f"font_size: 12, align: {align}, box: [10, 10, 31, 30]"
    sheets = one_card(project(texts(*cells, style=style, more="icons: {<i>: icon.svg}")))
    em = 12 * POINT
    for cell, page in zip(cells, sheets, strict=True):
        left, top, right, bottom = red_box(page)
        line = cell == cells[-1]
        assert (top, bottom) == approx((10 + (0.125 + 1.25 * line) * em, 10 + (1.125 + 1.25 * line) * em), abs=0.15)
        assert 10 <= left < right <= 41
        assert line or all(letter.box[2] < left or letter.box[0] > right for letter in page.find("H"))
    alone = red_box(sheets[0])
    assert (alone[0] + alone[2]) / 2 == approx({"left": 12.4, "center": 25.5, "right": 38.6}[align], abs=0.15)


def test_an_unclosed_marker_prints_as_typed_and_harms_no_other_card(project):
    folder = project(texts("an *open marker", "HP < 3 & ATK > 2 <x> 2*3*4", r"\*\*plain\*\*"))
    assert [page.text for page in one_card(folder)] == [
        "an *open marker",
        "HP < 3 & ATK > 2 <x> 2*3*4",
        "**plain**",
    ]
    assert fonts_of(folder) == {"NotoSans-Regular"}


def test_bold_and_italic_use_their_own_fonts_even_beside_japanese_brackets(project):
    folder = project(texts("a **b** *c* ***d***", "これは**「モン」**と"))
    assert [page.text for page in one_card(folder)] == ["a b c d", "これは「モン」と"]
    assert fonts_of(folder) >= {f"NotoSans-{s}" for s in ("Bold", "Italic", "BoldItalic")} | {"NotoSansJP-Bold"}


def test_ruby_is_half_size_and_centred_above_its_base(project):
    (page,) = one_card(
        project(texts("｜山札《やまふだ》を引く", style="font_size: 14", more="languages: [ja]")), lang="ja"
    )
    (base,), (ruby,) = page.find("山札"), page.find("やまふだ")
    assert (ruby.size, ruby.x) == approx((7, base.x), abs=0.3)
    assert 3 <= ruby.box[1] < ruby.box[3] <= base.box[1]


def test_letters_that_the_font_lacks_come_from_another_and_copy_out_whole(project):
    folder = project(texts("žčě 髙﨑𠮷 ♥", style="font: Poppins"))
    assert one_card(folder)[0].text == "žčě 髙﨑𠮷 ♥"
    assert {"Poppins-Regular", "NotoSansJP-Regular"} <= fonts_of(folder)


def test_a_letter_that_no_font_has_is_named_unless_it_is_an_icon(project):
    message = errors(project(texts("fine", "idea 𓂀")))["missing-glyph"]
    assert "no font has `𓂀` (U+13080" in message
    assert "for card c2" in message
    (page,) = one_card(project(texts("idea 𓂀", more="icons: {𓂀: icon.svg}")))
    assert red_box(page)[0] > page.find("idea")[0].box[2]


def test_decomposed_letters_print_as_whole_ones(project):
    assert one_card(project(texts("Poke\u0301mon か\u3099")))[0].text == "Pokémon が"


@pytest.mark.parametrize("align", ["left", "justify"])
def test_japanese_lines_break_by_the_rules_at_every_width(project, align):
    sentence = "「ドロー」を2回行い、HPを100回復する。ちょっと「キャンセル」！"
    front = f'layers:\n  - {{text: "{sentence}", font_size: 9, align: {align}, box: [4, 4, =n * {9 * POINT}, 80]}}\n'
    sheets = one_card(project(deck("[{each: {n: 5..15}}]", front, more="languages: [ja]")), lang="ja")
    for characters, page in enumerate(sheets, 5):
        lines = [line.replace(" ", "") for line in page.text.split("\n")]
        assert "".join(lines) == sentence
        assert not [line for line in lines if line[0] in "、。」ーょっャ！" or line[-1] == "「"]
        assert any("HP" in line for line in lines)
        assert any("100" in line for line in lines)
        if align == "justify":
            # A line that is short by the whole of 100回 would be too loose, and stays ragged.
            full = [line for line, after in pairwise(lines) if line[-1] not in "、。」" and not after.startswith("100")]
            ends = [max(f.box[2] for f in page.find(line[-1])) for line in full]
            assert ends == approx([4 + characters * 9 * POINT] * len(ends), abs=0.9)


def test_justified_latin_reaches_the_right_edge_but_for_its_last_line(project):
    (page,) = one_card(project(texts("HH HHH H HHHH " * 6, style="align: justify")))
    rights = {}
    for letter in page.find("H"):
        rights[round(letter.y)] = letter.box[2]
    *full, last = rights.values()
    assert full == approx([59.7] * len(full), abs=0.15)
    assert last < 58


def test_phrase_wrapping_keeps_words_whole(project):
    style = "wrap: phrase, font_size: 9, box: [4, 4, 27, 60]"
    (page,) = one_card(
        project(texts("相手のバトルカードの能力を打ち消します。", style=style, more="languages: [ja]")), lang="ja"
    )
    assert page.text.split("\n") == ["相手の", "バトルカードの", "能力を", "打ち消します。"]


def test_an_outline_does_not_double_the_searchable_text(project):
    (page,) = built(project(texts("Once", style="outline: red, font_size: 30")))
    assert len(page.find("Once")) == 1
    assert red_box(page)[0] < page.find("Once")[0].box[0]


def test_an_unknown_font_gets_a_suggestion(project):
    assert "`Poppins`" in errors(project(texts("a", style="font: Popins")))["unknown-name"]


def test_legibility_warnings_fail_only_when_strict(project):
    front = """
    layers:
      - {text: Edge, box: [1, 20, 30, 8]}
      - {text: Under, at: center, font_size: 20}
      - {text: Over, at: center}
      - {text: Watermark, at: center, opacity: 0.2}
    """
    folder = project(deck("[{id: a}]", front))
    assert run("validate", "-C", folder).code == 0
    result = run("validate", "--strict", "-C", folder)
    warnings = [(found.code, found.place.line) for found in result.diagnostics if found.severity == "warning"]
    assert result.code == 1 and warnings == [("outside-safe-area", 3), ("text-overlap", 5)]
