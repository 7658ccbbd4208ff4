"""`cardgen new` from files that are no plain table: lists, several sheets, pasted pictures, other tools' marks."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest
from support.commands import run
from support.spreadsheets import floating, xlsx
from support.starting import BLUE, RED, built, listed, picture, roles, words

CARDS = [
    {"name": "Owl", "manaCost": 2, "types": ["Water"], "stats": {"attack": 7}, "count": 2},
    {"name": "Fox", "types": ["Fire", "Beast"], "moves": [{"name": "Bite", "damage": 30, "text": "Draw."}]},
]


@pytest.mark.parametrize("name", ["c.json", "cards.yaml"])
def test_nested_values_are_printed(start, name):
    result = start(json.dumps({"title": "Mine", "cards": CARDS}, indent=2), name=name)
    assert roles(result)["manaCost"] == "the number in the corner" and "colour" in roles(result)["types"]
    assert [(card["name"], card["count"]) for card in listed()] == [("Owl", 2), ("Fox", 1)]
    assert all(text in words(built()[0]) for text in ("7 Attack", "Fire, Beast", "Bite Damage 30 · Draw."))


def test_lines_lose_the_words_that_name_their_kind(start):
    lines = ["subtitle | A spell of the first level", "rule", "property | Range | Self", "fill | 2", "text | Burn."]
    start(json.dumps([{"title": "Flame", "contents": lines}]), name="c.json")
    assert words(built()[0]).startswith("Flame A spell of the first level Range: Self Burn.")


@pytest.mark.parametrize(
    ("text", "flags", "cards", "said"),
    [
        ("Well, that was quick.\nWhy bees?\nIt is ___ again.\n", [], 3, "no header"),
        ("Apple\nParis, France\nCherry\n", [], 3, "`Apple` is the first card"),
        ("Word\nApple\nCherry\n", [], 2, ""),
        ("Animal\nOwl\nFox\n", ["--header", "yes"], 2, ""),
        ("Owl\tbird\nFox\tbeast\nEmu\tbird\n", [], 3, "is the first card"),
        ("der Hund\tthe dog\ndie Katze\tthe cat\n", [], 1, "--header no"),
        ("der Hund\tthe dog\ndie Katze\tthe cat\n", ["--header", "no"], 2, ""),
        ("Owl,2\nFox,3\n", ["--header", "name,count"], 5, ""),
    ],
    ids=range(8),
)
def test_files_that_may_have_no_header(start, text, flags, cards, said):
    result = start(text, *flags, name="a.txt")
    assert said in result.err and bool(said) == bool(result.err)
    assert sum(card["count"] for card in listed()) == cards
    assert run("validate", "-C", "deck", "--strict").err == ""


def test_what_cannot_be_decided_is_asked(start):
    assert "--header name,count" in start("Owl,2\nFox,3\n").err
    lists = json.dumps({"white": ["Bees."], "black": ["Why?", "Who?"]})
    refused = start(lists, name="a.json")
    assert refused.code == 1 and "--sheet all" in refused.err
    assert start(lists, "--sheet", "all", name="a.json")[::2] == (0, "")
    assert [card["component"] for card in listed()] == ["white", "black", "black"]


def test_a_column_that_may_be_the_count_is_pointed_out(start):
    assert "`Num` is printed as a number" in start("Name,Num\nOwl,4\nFox,4\n").err


SHEETS = {
    "Read me": [["Hello"]],
    "Birds": [["ID", "Name", "Type", "Art"], [1, "Owl", "Night", "a.png"], [2, "Emu", "Day", "a.png"]],
    "Old sites": [["ID", "Name", "Colour", "Type", "Art"], [1, "Mill", "Red", "Workshop", "a small mill"]],
    "Ideas": [["Name"]],
}


@pytest.mark.parametrize("flags", [["--sheet", "Birds", "--sheet", "3"], ["--sheet", "all"]])
def test_each_sheet_is_a_component(start, flags):
    result = start(xlsx(SHEETS), *flags, name="a.xlsx", beside={"a.png": picture(BLUE, (600, 400))})
    assert result.code == 0 and "warning" not in result.err, result.err
    assert [(c["component"], c["name"]) for c in listed()] == [
        ("birds", "Owl"),
        ("birds", "Emu"),
        ("old-sites", "Mill"),
    ]
    fronts, backs = built()
    assert "Red · Workshop" in fronts.text and "a small mill" in fronts.text and "Old sites" in backs.text


def test_a_workbook_prints_as_it_looks(start):
    runs = "<r><t>Draw</t></r><r><rPr><strike/></rPr><t>3</t></r><r><t>2</t></r>"
    name = '<c t="inlineStr"><is><r><t>Wind-</t></r><r><rPr><i/></rPr><t>Up</t></r></is></c>'
    row = [name, '<c t="s"><v>0</v></c>', '<c s="1"><v>0.5</v></c>', '<c s="2"><v>1200</v></c>']
    data = xlsx({"A": [["Name", "Text", "Weight", "Gold"], row]}, ["# ?/?", "#,##0"], [runs])
    result = start(data, name="a.xlsx")
    assert result.code == 0 and "warning" not in result.err
    assert '(row 2, column A "Name"): note: bold, italic or underline is not printed' in result.err
    assert (listed()[0]["id"], listed()[0]["text"]) == ("wind-up", "Draw<s>3</s>2")
    text = built()[0].text
    assert "1/2" in text and "1,200" in text and "<" not in text


def test_pasted_pictures_go_to_their_rows_and_may_be_large(start):
    pictures = {(1, 0): picture(RED, (600, 400)), (2, 0): picture(BLUE, (600, 400)), (9, 0): picture(RED, (9, 9))}
    parts = floating(pictures) | {"xl/media/unused.png": random.Random(1).randbytes(17 * 2**20)}
    result = start(xlsx({"A": [["Name", "Cost", "Art"], ["Owl", 1], ["Fox?", 2]]}, parts=parts), name="a.xlsx")
    assert result.code == 0 and "a.xlsx:10: warning: a picture is left out" in result.err
    page = built()[0]
    assert [page.color_at(x, 45) for x in (42, 105)] == [RED, BLUE]


def test_pictures_in_another_folder(start):
    sheet, beside = "name,art\nOwl,owl.png\n", {"../img/owl.png": picture(BLUE, (600, 400))}
    assert "--pictures img" in start(sheet, beside=beside).err
    assert run("new", "other", "--from", "design/cards.csv", "--pictures", "img")[::2] == (0, "")
    assert run("validate", "-C", "other", "--strict").code == 0


@pytest.mark.parametrize("mark", ["\\n", "%n", "\\13\\", "\\r\\n"])
def test_another_tools_line_break(start, mark):
    assert "is taken for a new line" in start(f"name,text\nOwl,one{mark}two\n").err
    page = built()[0]
    assert page.find("one")[0].y < page.find("two")[0].y and listed()[0]["text"] == "one\ntwo"


def test_tokens_in_the_text_become_icons(start):
    start("name,text\nOwl,Gain {coin} and {fame}.\n", beside={"icons/coin.png": picture(BLUE, (99, 99))})
    assert "{coin}" not in built()[0].text and "{fame}" in built()[0].text


def test_another_programs_settings_are_not_printed(start):
    empty = ",".join(f"x{n}_size" for n in range(6))
    rows = [f"{n},{n},#D6A23A,Arial,https://example.com/{n},Yes{',' * 6}" for n in ("Owl", "Fox", "Cat")]
    start("\n".join([f"Name,nom,cost_color,Font,Page,Unique,{empty}", *rows]))
    assert words(built()[0]).startswith("Owl Unique Fox Unique Cat Unique")


def test_a_list_of_cards_reads_back(start):
    start("name,bonus,text\n梟,+2,=1+1\n")
    command = [sys.executable, "-m", "cardgen", "list", "deck", "-C", "deck", "--format", "csv"]
    with Path("list.csv").open("w+b") as file:
        subprocess.run(command, stdout=file, check=True)
        file.seek(0)
        data = file.read()
    assert subprocess.check_output(command).startswith(b"id,")
    assert data.startswith(b"\xef\xbb\xbfid,") and b"'+2" in data
    start(data, name="again.csv")
    assert run("new", "again", "--from", "design/again.csv").code == 0
    assert [listed("again", "again")[0][field] for field in ("name", "bonus", "text")] == ["梟", "+2", "=1+1"]


def test_columns_for_a_second_face(start):
    assert start("Front Name,Front Power,Back Name,Back Power\nCub,1,Bear,4\n")[::2] == (0, "")
    fronts, backs = built()
    assert words(fronts).startswith("Cub 1 Power") and "Bear Power: 4" in words(backs) and "Bear" not in fronts.text


def test_notes_from_anki_are_flash_cards(start):
    notes = "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\nx1\tder <b>Hund</b>\tthe dog\tnoun\n"
    assert start(notes, name="a.txt")[::2] == (0, "")
    fronts, backs = built()
    assert "der Hund" in fronts.text and "x1" not in fronts.text and "the dog" in backs.text


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name,Text\nOwl,Draw a card.\n", "language (guessed: en)"),
        ("Name,Text\nふくろう,カードを引く。\n", "language (guessed: ja)"),
        ("Name,Name.ja\nOwl,ふくろう\n", "languages (en, ja)"),
    ],
    ids=range(3),
)
def test_the_language_is_said(start, text, said):
    assert said in start(text).out
