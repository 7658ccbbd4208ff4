import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.base.diagnostics import Problem, Report
from cardgen.read.decoding import decode

JAPANESE = "名前,効果\n①髙橋,カードを2枚引く。\n"


def read(data, encoding=None):
    report = Report()
    return decode(data, "f.csv", report, encoding), report.diagnostics


def refusal(data, encoding=None):
    with pytest.raises(Problem) as caught:
        read(data, encoding)
    return caught.value.diagnostics[0]


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("text", [JAPANESE, "a,b\n1,2\n", "一万円\n　あ\n"])
def test_unicode_is_read_without_remark(codec, ending, text):
    assert read(text.replace("\n", ending).encode(codec)) == (text, [])


@pytest.mark.parametrize(
    "text",
    [
        JAPANESE,
        "ｶﾞｰﾄﾞ　×２",
        "火",
        "水,風",
        "①髙橋",
        "HP回復",
        "A型",
        "Lv1の敵",
        "炎竜王,3",
        "青1\n赤12",
        "ｽﾗｲﾑ",
        "山札",
    ],
)
def test_cp932_is_read_and_said(text):
    found, [note] = read(text.encode("cp932"))
    assert found == text
    assert note.severity == "note" and "CP932" in note.message


@pytest.mark.parametrize(
    "text",
    [
        *("Pokémon", "é;à", "King’s Road", "élan", "ação", "Größe", "Éclair", "2× Bolt", "“Run!” she said"),
        *(
            "café",
            "¿Qué?",
            "10°",
            "Æther Vial",
            "a – b",
            "wait…",
            "5€",
            "naïve—but",
            "Straße",
            "Cœur",
            "Ñu",
            "”ja”",
        ),
    ],
)
def test_windows_1252_never_becomes_kanji(text):
    found, [note] = read(f"name\n{text}\n".encode("cp1252"))
    assert found == f"name\n{text}\n"
    assert "Windows-1252" in note.message


@pytest.mark.parametrize(
    ("text", "codec"),
    [
        ("name\nカードを2枚引いて、1枚捨てる。\n", "euc-jp"),
        ("name\nВозьмите две карты\n", "cp1251"),
        ("name\n抽两张牌，然后弃一张牌。\n", "gbk"),
        ("name\n카드를 두 장 뽑는다\n", "cp949"),
        ("name\nPokémon\n", "mac-roman"),
        ("name\nZłota różdżka\n", "cp1250"),
    ],
)
def test_other_encodings_are_asked_for_and_then_read(text, codec):
    fault = refusal(text.encode(codec))
    assert fault.place.line == 2 and "UTF-8" in fault.hint
    assert read(text.encode(codec), codec) == (text, [])


@pytest.mark.parametrize("first", ["café", "カードを引く", "It’s"])
def test_a_stray_byte_in_utf8_is_located(first):
    fault = refusal(f"{first}\nPok".encode() + b"\xe9mon\n")
    assert fault.place[:3] == ("f.csv", 2, 4)
    assert "0xE9 after “Pok”" in fault.message


def test_utf8_pasted_into_cp932_is_refused():
    assert "encoding" in str(refusal((JAPANESE * 9).encode("cp932") + "あいう\n".encode()))


def test_shift_jis_means_what_windows_writes():
    assert read(JAPANESE.encode("cp932"), "Shift_JIS") == (JAPANESE, [])


def test_a_named_encoding_that_is_wrong_is_not_silent():
    assert "looks like UTF-8" in read("café".encode(), "cp1252")[1][0].message
    assert refusal(b"a\n\xe9\n", "utf-8").place.line == 2


@pytest.mark.parametrize("name", ["klingon", "zlib", "rot13", "unicode_escape", "a\0b"])
def test_an_unknown_encoding_is_refused(name):
    assert "unknown encoding" in refusal(b"a", name).message


def test_kana_are_composed_but_kanji_keep_their_form():
    kanji = "\ufa11\ufa19"
    assert read((unicodedata.normalize("NFD", "ガé") + kanji + "\n\x1a").encode())[0] == f"ガé{kanji}\n"


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n", b"PK\x03\x04ab", b"%PDF-1.7", b"{\\rtf1 a}", bytes(64), b"name,count\nab\0c,1\n"],
)
def test_binary_files_are_refused(data):
    assert "not plain text" in refusal(data).message


@given(st.binary(max_size=60) | st.text(max_size=30).map(lambda text: text.encode("cp932", "ignore")))
def test_any_bytes_give_text_or_a_located_problem(data):
    try:
        text, _ = read(data)
    except Problem as problem:
        assert problem.diagnostics[0].place.file == "f.csv"
    else:
        assert "\r" not in text and "\0" not in text
