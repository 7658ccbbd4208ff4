"""A card's fields and count, changed where they are written."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.commands import REPO, write_files
from support.editing import Designer, typed_texts
from support.games import deck, game_file
from support.spreadsheets import xlsx

from cardgen.base.values import printed

GAME = "data/cards.yaml"
ENTRIES = game_file("""
languages: [en, ja]
tables: {suit: [red, blue]}
components:
  main:
    front: front
    back: none
    cost: 1   # for most cards
    cards:
      - name: {en: Owl, ja: 梟}
        suit: red
        tags: [bird, night]
        power: =cost * 2
        serial: "7"
      - {id: fox, name: {en: Fox, ja: 狐}, note: {en: Sly, ja: ずるい}, count: 2}
      - {id: "pip-{{ n }}", each: {n: 1..3}, name: Pip}
  token: {front: front, back: none, id: token, name: Token}
""")
CSV = "Name,Cost,Text,Qty\r\nOwl,1,Hoot,2\r\nFox,2,,1\r\n"


@pytest.fixture
def entries(project):
    folder = project(deck("[]") | {GAME: ENTRIES})
    return lambda card: Designer(folder, card)


@pytest.mark.parametrize(
    ("card", "name", "text", "old", "new"),
    [
        ("owl", "name.ja", "ふくろう", "ja: 梟", "ja: ふくろう"),
        ("owl", "tags.2", "day, dusk", "night", '"day, dusk"'),
        ("owl", "serial", "8", '"7"', '"8"'),
        ("owl", "cost", "3", '"7"\n', '"7"\n            cost: 3\n'),
        ("owl", "count", "4", '"7"\n', '"7"\n            count: 4\n'),
        ("owl", "note.en", "Wise", '"7"\n', '"7"\n            note: {en: Wise, ja: ""}\n'),
        ("fox", "count", "5", "count: 2", "count: 5"),
        ("fox", "note.en", "=1+1", "Sly", "'=\"=1+1\"'"),
        ("fox", "note.en", "true", "Sly", '"true"'),
        ("token", "name", "Coin", "Token", "Coin"),
    ],
)
def test_a_field_of_an_entry_changes_in_place(entries, card, name, text, old, new):
    designer = entries(card)
    assert designer.type(name, text) is None
    assert designer.text(GAME) == ENTRIES.replace(old, new)
    assert (designer.fields[name]["text"], designer.fields[name]["lock"]) == (text, None)


@pytest.mark.parametrize(
    ("card", "name", "shown", "lock"),
    [
        ("owl", "power", "=cost * 2", {"reason": "computed"}),
        ("pip-2", "n", "2", {"reason": "each"}),
        ("pip-2", "name", "Pip", {"reason": "shared", "cards": 3}),
        ("pip-2", "count", "1", {"reason": "shared", "cards": 3}),
    ],
)
def test_a_locked_field_says_why_and_is_not_written(entries, card, name, shown, lock):
    designer = entries(card)
    assert (designer.fields[name]["text"], designer.fields[name]["lock"]) == (shown, lock)
    assert designer.type(name, "5") == lock
    assert designer.text(GAME) == ENTRIES


@pytest.mark.parametrize(("name", "text", "code"), [("suit", "green", "unknown-name"), ("count", "many", "bad-value")])
def test_a_value_that_would_break_the_game_is_not_written(entries, name, text, code):
    designer = entries("owl")
    assert designer.type(name, text)["code"] == code
    assert designer.text(GAME) == ENTRIES


def test_a_renamed_card_is_followed_and_a_count_of_0_removes_it(project):
    designer = Designer(project(deck("[{from: c.csv}]") | {"data/c.csv": CSV.encode()}), "owl")
    assert list(designer.fields) == ["count", "name", "cost", "text"]
    assert designer.type("name", "Barn owl") is None
    assert designer.card == "barn-owl"
    assert designer.type("count", "0") is None
    assert designer.text("data/c.csv") == CSV.replace("Owl,1,Hoot,2", "Barn owl,1,Hoot,0")
    assert list(designer.cards()) == ["fox"]


def test_a_table_with_no_count_gets_the_column_unless_the_game_file_gives_it(project):
    files = {"data/c.tsv": "name\tcost\nOwl\t1\nFox\t2\n"}
    designer = Designer(project(deck("[{from: c.tsv, count: 2}]") | files), "fox")
    assert designer.type("count", "3") == {"reason": "inherited"}
    designer = Designer(project(deck("[{from: c.tsv}]") | files), "fox")
    assert designer.type("count", "3") is None
    assert designer.text("data/c.tsv") == "name\tcost\tcount\nOwl\t1\t\nFox\t2\t3\n"


def test_the_named_encoding_is_used_even_if_the_file_is_plain_so_far(project):
    folder = project(deck("[{from: c.csv, encoding: shift_jis}]") | {"data/c.csv": CSV.encode()})
    assert Designer(folder, "fox").type("text", "ずるい") is None
    assert (folder / "data/c.csv").read_bytes() == CSV.replace("2,,1", "2,ずるい,1").encode("cp932")


def test_shift_jis_takes_the_wave_dash_that_a_mac_types(project):
    before = CSV.replace("Hoot", "山札からカードを二枚引いて、手札を一枚捨てる。")
    folder = project(deck("[{from: c.csv}]") | {"data/c.csv": before.encode("cp932")})
    assert Designer(folder, "fox").type("text", "1\u301c3枚") is None
    assert (folder / "data/c.csv").read_bytes() == before.replace("2,,1", "2,1\u301c3枚,1").encode("shift_jis")


def test_a_count_may_be_typed_in_full_width(entries):
    designer = entries("fox")
    assert designer.type("count", "５") is None
    assert designer.text(GAME) == ENTRIES.replace("count: 2", "count: 5")


def test_a_card_has_its_own_fields_before_those_of_others(entries):
    assert list(entries("fox").fields)[:6] == ["count", "cost", "name.en", "name.ja", "note.en", "note.ja"]


def test_an_edit_that_would_take_the_card_out_of_the_game_is_refused(project):
    designer = Designer(project(deck("[{from: {file: c.csv, where: cost < 5}}]") | {"data/c.csv": CSV.encode()}), "owl")
    assert designer.type("cost", "9") == {"reason": "other_cards"}
    assert designer.text("data/c.csv") == CSV


@pytest.mark.parametrize(
    "text",
    ["- Name: Owl\n  Text: Hoot\n- {Name: Fox, Text: Yip}\n", "cards:\n  Owl: {Text: Hoot}\n  Fox: {Text: Yip}\n"],
)
def test_a_yaml_list_of_cards_has_no_expressions_to_guard_against(project, text):
    designer = Designer(project(deck("[{from: c.yaml}]") | {"data/c.yaml": text}), "owl")
    assert designer.type("text", "=1") is None
    assert designer.text("data/c.yaml") == text.replace("Hoot", "=1")
    assert designer.cards()["owl"].fields["text"] == "=1"


@pytest.mark.parametrize(
    ("name", "content", "more", "reason"),
    [
        ("c.xlsx", None, "", "workbook"),
        ("c.csv", None, "", "workbook"),
        ("c.json", '[{"name": "Owl", "cost": 1}]', "", "format"),
        ("c.txt", '[{"name": "Owl", "cost": 1}]', "", "format"),
        ("c.csv", CSV, "pull: {c.csv: 'https://docs.google.com/spreadsheets/d/" + "a" * 44 + "/edit'}", "pulled"),
    ],
)
def test_other_sources_are_shown_and_locked(project, name, content, more, reason):
    content = content or xlsx({"Cards": [["name", "cost"], ["Owl", 1]]})
    designer = Designer(project(deck(f"[{{from: {name}}}]", more=more) | {f"data/{name}": content}), "owl")
    assert designer.fields["cost"]["text"] == "1"
    assert designer.type("cost", "2") == designer.fields["cost"]["lock"] == {"reason": reason, "file": f"data/{name}"}


def test_nothing_of_a_bundled_game_can_be_edited():
    designer = Designer(REPO, "blue-0")
    locks = [field["lock"] for field in designer.fields.values()]
    locks += [key["lock"] for layer in designer.layers for key in layer["keys"].values()]
    assert {lock["reason"] for lock in locks} == {"bundled"}
    assert designer.seen["versions"] == {}


SOURCES = [
    deck("[{id: a, text: x}, {id: b, text: y}]"),
    deck("\n      - id: a\n        text: x  # a note\n      - id: b\n        text: y"),
    deck("[{from: c.csv}]") | {"data/c.csv": "id,text\na,x\nb,y\n"},
]


@settings(max_examples=settings().max_examples // 2)
@given(st.sampled_from(SOURCES), typed_texts())
def test_the_card_gets_the_text_that_was_typed_and_undo_gives_back_every_byte(files, text):
    with tempfile.TemporaryDirectory() as scratch:
        folder = write_files(Path(scratch), files)
        designer = Designer(folder, "a")
        assert designer.type("text", text) is None
        cards = designer.cards()
        assert printed(cards["a"].fields.get("text")) == (text.strip() if "data/c.csv" in files else text)
        assert cards["b"].fields == {"text": "y"}
        assert designer.fields["text"]["lock"] is None
        assert designer.change("undo") is None
        assert {name: designer.text(name) for name in files} == files
