"""Vertical text, read back from real PDFs."""

import pickle
import shutil
import subprocess

import pytest
from PIL import ImageChops, ImageFilter, ImageStat
from support.commands import run
from support.games import built, deck, one_card
from support.texts import POINT, errors, fonts_of, in_other_process, ink_box, red_box, texts

from cardgen.graphics.digests import items_digest
from cardgen.text.fonts import Fonts
from cardgen.text.typeset import Style, Typesetter

# An em is 10 mm, and the first column's middle is 6.25 mm from the right of the box, at x = 46.75.
EM = f"font: Noto Sans JP, font_size: {10 / POINT}"
COLUMNS = f"vertical: true, {EM}, box: [10, 10, 43, 50]"
SMALL = "vertical: true, font_size: 12, box: [10, 10, 43, 50]"


@pytest.fixture
def card(project):
    return lambda text, style=COLUMNS, more="": one_card(project(texts(text, style=style, more=more)))[0]


def place(page, text):
    (found,) = page.without_replacement_text().find(text)
    return found.x, found.y


def ink(page):
    return page.image().convert("L").crop([round(10 * side) for side in ink_box(page)])


def look_alike(one, other):
    blurred = [image.resize((60, 60)).filter(ImageFilter.GaussianBlur(4)) for image in (one, other)]
    is_as_large = one.size == pytest.approx(other.size, abs=2)
    return is_as_large and ImageStat.Stat(ImageChops.difference(*blurred)).mean[0] < 16


def codes(project, layers):
    return run("validate", "-C", project(deck("[{id: a}]", f"layers: [{layers}]"))).codes


def test_columns_run_down_and_follow_from_right_to_left(card):
    page = card("国語算数理科社会")
    assert place(page, "国") == pytest.approx((46.75, 15), abs=0.4)
    assert place(page, "理") == pytest.approx((46.75, 55), abs=0.4)
    assert place(page, "科") == pytest.approx((34.25, 15), abs=0.4)


@pytest.mark.parametrize("text", ["あ", "永", "7", "Ａ", "☂", "♞", "🔑", "🚩", "한"])
def test_it_stands_upright_in_the_middle_of_its_column(card, text):
    page = card(text)
    left, _, right, _ = ink_box(page)
    assert (left + right) / 2 == pytest.approx(46.75, abs=0.7)
    level = ink(card(text, EM))
    assert look_alike(ink(page), level)
    assert not look_alike(ink(page), level.rotate(-90, expand=True))


@pytest.mark.parametrize("text", ["Go", "100", "3.5", "A4", "-10", "→", "（"])
def test_it_lies_on_its_side(card, text):
    assert look_alike(ink(card(text)), ink(card(text, EM)).rotate(-90, expand=True))


@pytest.mark.parametrize("text", ["12", "+1", "-3", "!?"])
def test_two_characters_share_a_cell(card, text):
    page = card(f"国{text}語")
    assert place(page, "語")[1] == pytest.approx(35, abs=0.4)
    left, top, right, bottom = ink_box(card(text))
    assert 41.75 < left < 46 < 48 < right < 51.75 and 10 < top < bottom < 20


@pytest.mark.parametrize("font", ["Noto Sans JP", "Noto Serif JP"])
def test_the_fonts_vertical_forms_are_used(card, font):
    style = COLUMNS.replace("Noto Sans JP", font)
    left, _, _, bottom = ink_box(card("。", style))
    assert left > 46.75 and bottom < 15
    left, top, right, bottom = ink_box(card("ー", style))
    assert bottom - top > 3 * (right - left)


def test_a_column_never_starts_with_closing_punctuation(card):
    assert place(card("国語算数理。"), "理") == pytest.approx((34.25, 15), abs=0.4)


def test_ruby_stands_on_the_right(card):
    page = card("｜山《やま》")
    (x, y), first, second = (place(page, letter) for letter in "山やま")
    assert first == pytest.approx((x + 8, y - 2.5), abs=0.6)
    assert second == pytest.approx((x + 8, y + 2.5), abs=0.6)


def test_an_icon_stands_upright_and_a_wide_one_stays_in_its_column(project):
    files = texts("国@語", style=COLUMNS, more="icons: {'@': icon.svg}")
    files["assets/icon.svg"] = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><path d="M0 0h10v5H0z" fill="#f00"/></svg>'
    )
    assert red_box(one_card(project(files))[0]) == pytest.approx([41.75, 20.6, 46.75, 23.1], abs=0.2)


def test_sizes_share_a_middle_and_a_rule_is_on_the_right(card):
    page = card("国<s2>回</s2><red><u>　</u></red>", more="styles: {s2: {size: 50%}, red: {color: red}}")
    assert place(page, "回")[0] == pytest.approx(place(page, "国")[0], abs=0.2)
    page = card("<red><u>　　</u></red>国", more="styles: {red: {color: red}}")
    assert red_box(page)[0] == pytest.approx(52, abs=0.3)


def test_a_shadow_falls_as_on_level_text(card):
    left, top, _, _ = ink_box(card("■"))
    shadow = red_box(card("■", COLUMNS + ", shadow: {color: red, offset: [-15, 20]}"))
    assert shadow[:2] == pytest.approx([left - 15, top + 20], abs=0.2)


@pytest.mark.parametrize(
    ("keys", "middle"),
    [
        ("align: left, valign: bottom", (16.25, 55)),
        ("align: center, valign: middle", (31.5, 35)),
        ("align: justify", (46.75, 15)),
        ("at: bottom-right", (46.75, 55)),
        ("at: top-left", (16.25, 15)),
        ("avoid: [40, 0, 20, 30]", (46.75, 35)),
    ],
)
def test_keys_keep_their_directions_on_the_card(card, keys, middle):
    assert place(card("国", f"{COLUMNS}, {keys}"), "国") == pytest.approx(middle, abs=0.4)


def test_it_takes_its_own_size_in_rows_and_stacks(project):
    layers = f"[{{text: 国語算, vertical: true, {EM}}}, {{text: 数, {EM}}}]"
    for kind, middle in (("row", (27.5, 16.25)), ("stack", (15, 46.25))):
        page = one_card(project(deck("[{id: a}]", f"layers: [{{{kind}: {layers}, box: [10, 10, 43, 50]}}]")))[0]
        assert place(page, "数") == pytest.approx(middle, abs=0.5)


def test_justified_columns_end_level(card):
    page = card("国語算数理。", COLUMNS.replace("43, 50", "43, 52") + ", align: justify")
    assert place(page, "数") == pytest.approx((46.75, 57), abs=0.4)


def test_it_runs_on_to_further_cards(project):
    kanji = "一二三四五六七八九十百千万億兆京国語算数理科社会"
    parts = one_card(project(texts(kanji, style=COLUMNS + ", continues: card")))
    assert [page.text for page in parts] == [kanji[:15], kanji[15:]]
    assert place(parts[1], "京") == pytest.approx((46.75, 15), abs=0.4)


def test_a_tables_rows_are_columns(card):
    page = card("| 国 | 語 |\n|---|---|\n| 算 | 数 |", SMALL)
    first, second, third = (place(page, kanji) for kanji in "国語算")
    assert second[0] == pytest.approx(first[0], abs=0.3) and second[1] > first[1] + 4
    assert third[1] == pytest.approx(first[1], abs=0.3) and third[0] < first[0] - 4
    assert "|" not in page.text


def test_it_shrinks_or_else_overflows(project, card):
    text = "国" * 24 + "語"
    assert "needs 60.0 mm, has 43.0" in (error := errors(project(texts(text, style=COLUMNS)))["text-overflow"])
    assert "more width" in error
    (last,) = card(text, COLUMNS + ", shrink_to: 6").without_replacement_text().find("語")
    assert last.size == 20.25 and last.box[0] > 10


def test_it_copies_out_in_reading_order(project):
    text = "「山札」からカードを12枚引く。ちょっと待って、Magic the Gameは2027年。"
    folder = project(texts(text.replace("山札", "｜山札《やまふだ》"), style=SMALL + ", outline: white, shadow: true"))
    assert built(folder)[0].text.count(f"{text} やまふだ") == 1
    if shutil.which("pdftotext"):
        copied = subprocess.run(["pdftotext", folder / "output/g/en/cards.pdf", "-"], capture_output=True).stdout
        assert copied.decode().count(text) == 1


@pytest.mark.parametrize(
    ("keys", "more", "found"),
    [
        ("text: 国語算数, box: [40, 10, 10, 50]", "", []),
        ("text: 国語∛, box: [40, 10, 10, 50]", "", ["missing-glyph"]),
        ("text: 国語算数, box: [40, 70, 10, 50]", "", ["outside-safe-area"]),
        ("text: 国語算数, box: [40, 10, 10, 50], color: '#f8f8f8'", "", ["low-contrast"]),
        ("text: 国語算数, box: [40, 10, 10, 50]", "{shape: rect, box: [40, 21, 10, 9], fill: red}", ["covered"]),
        ("text: 国語算数, box: [40, 10, 10, 50]", "{shape: rect, box: [30, 10, 14, 50], fill: red}", []),
        ("text: 国語算数, box: [40, 10, 10, 50]", "{text: level, box: [42, 20, 15, 9]}", ["text-overlap"]),
        ("text: 国語算数, box: [40, 10, 10, 50], lines: 1, height: 9", "", ["text-overflow"]),
    ],
)
def test_the_checks_hold(project, keys, more, found):
    assert codes(project, f"{{vertical: true, font_size: 12, {keys}}}, {more}") == found


def test_small_letters_are_reported_but_ruby_is_not(project):
    def found(text):
        files = texts(text, style="vertical: true, font_size: 7", more="styles: {tiny: {size: 3}}")
        return run("validate", "-C", project(files)).codes

    assert (found("国<tiny>語</tiny>"), found("｜国《くに》")) == (["too-small"], [])


def test_since_finds_a_text_that_was_made_vertical(project, tmp_path):
    folder = project(texts("国語", style=EM))
    built(folder)
    printed = shutil.copy(folder / "output/g/en/cards.pdf", tmp_path / "printed.pdf")
    assert "nothing" in run("sheets", "-C", folder, "--since", printed).out.lower()
    project(texts("国語", style=EM + ", vertical: true"))
    assert "1 card" in run("sheets", "-C", folder, "--since", printed).out


@pytest.mark.parametrize(("text", "vertical"), [("縦12📘Go。", True), ("√x∈A", False)])
def test_it_reaches_another_process_whole(text, vertical):
    items = Typesetter(Fonts(), "ja").set(text, Style(vertical=vertical)).draw(0, 0, 50)
    digest, returned = pickle.loads(in_other_process(items).stdout)
    assert digest == items_digest(items) == items_digest(returned)
    assert returned[0].copied == (text if vertical else "")


def test_the_mincho_face_is_bundled(project):
    folder = project(texts("明朝", style="font: Noto Serif JP"))
    assert "明朝" in built(folder)[0].text
    assert "NotoSerifJP-Regular" in fonts_of(folder)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_mathematical_signs_are_proportional_outside_cjk_text(lang):
    setter = Typesetter(Fonts(), lang)

    def ems(text, **style):
        return setter.measure(text, Style(**style)).edges[1]

    assert [ems(f"{sign}x") < 0.75 for sign in "√∑∏∫≤≠∞∀∮"] == [True] * 9
    assert "Bold" in setter.measure("√", Style(bold=True)).segments[0].font.font.key
    assert ems("√2です") == 1
    assert ems("√x", font="EB Garamond") == pytest.approx(0.36, abs=0.01)
