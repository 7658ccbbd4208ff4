"""Adding, copying and removing cards, adding a field, and changing many cells at once."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.commands import write_files
from support.editing import ENCODINGS, LINE_ENDS, Designer, typed_texts
from support.games import deck, game_file
from support.spreadsheets import xlsx

from cardgen.base.values import printed

GAME, CSV, LIST = "data/cards.yaml", "data/deck.csv", "data/deck.yaml"
ROWS = 'id,Name,Cost,Text,Qty\r\nowl,Owl,1,"Hoot,\r\nhoot",2\r\nfox,Fox,2,,1'
ITEMS = """\
# The woods
- name: Owl   # flies
  cost: 1
  text: Hoot
  count: 2
- {name: Fox, cost: 2}
"""
ENTRIES = game_file("""
languages: [en, ja]
components:
  main:
    front: front
    back: none
    cards:
      - {id: owl, name: {en: Owl, ja: 梟}, text: Hoot}   # flies
      - {name: {en: Fox, ja: 狐}, count: 0}
      - {id: "pip-{{ n }}", each: {n: 1..3}, name: Pip}
""")


class Table(Designer):
    def look(self):
        self.seen = self.ask("table")
        self.rows = {row["id"]: row for sheet in self.seen["sheets"] for row in sheet["rows"]}

    def cells(self, *cells, **more):
        parts = [{"card": card, "name": name, "text": text} for card, name, text in cells]
        return self.change("cells", cells=parts, **more)

    def remove(self, *cards, **more):
        return self.change("remove_cards", cards=[{"card": card} for card in cards], **more)

    def column(self, name):
        return [row["texts"].get(name, "") for row in self.rows.values()]


@pytest.fixture
def table(project):
    def start(file, text, more=None, source=None):
        source = source or f"[{{from: {file.removeprefix('data/')}}}]"
        return Table(
            project(deck(source) | {file: text.encode() if isinstance(text, str) else text} | (more or {})), "owl"
        )

    return start


@pytest.mark.parametrize(
    ("file", "text", "action", "after", "added"),
    [
        (CSV, ROWS, "duplicate_card", 'hoot",2', '\r\nowl-2,Owl 2,1,"Hoot,\r\nhoot",2'),
        (CSV, ROWS, "add_card", 'hoot",2', '\r\ncard,New,1,"",1'),
        ("data/deck.tsv", "name\ttext\nOwl\tHoot\nFox\tYap\n", "add_card", "Hoot", "\nNew\t"),
        (LIST, ITEMS, "duplicate_card", "count: 2", "\n- name: Owl 2   # flies\n  cost: 1\n  text: Hoot\n  count: 2"),
        (LIST, ITEMS, "add_card", "count: 2", '\n- name: New   # flies\n  cost: 1\n  text: ""\n  count: 1'),
        (
            GAME,
            ENTRIES,
            "add_card",
            "# flies",
            '\n          - {id: card, name: {en: New, ja: New}, text: ""}   # flies',
        ),
    ],
)
def test_a_new_card_follows_its_model_and_can_be_removed(table, file, text, action, after, added):
    table = table(file, text)
    before = list(table.rows)
    assert table.change(action, name="New") is None
    assert table.text(file) == text.replace(after, after + added)
    (new,) = table.rows.keys() - before
    assert table.remove(new) is None
    assert table.text(file) == text


def test_a_new_card_stays_among_those_that_where_takes(table):
    rows = "name,kind,text\nOwl,bird,Hoot\nFox,beast,Yap\nTit,bird,Peep\n"
    table = table(CSV, rows, source="""[{from: {file: deck.csv, where: 'kind == "bird"'}}]""")
    assert table.change("add_card", name="New") is None
    assert table.text(CSV) == rows.replace("Hoot\n", "Hoot\nNew,bird,\n")


@pytest.mark.parametrize(
    ("file", "text", "expected"),
    [
        (CSV, "name\nOwl\nFox\n", "name,hit_points\nOwl,\nFox,\n"),
        (LIST, ITEMS, ITEMS.replace("count: 2\n", 'count: 2\n  hit_points: ""\n')),
        (GAME, ENTRIES, ENTRIES.replace("Hoot}", 'Hoot, hit_points: ""}')),
    ],
)
def test_a_new_field_is_there_for_every_card(table, file, text, expected):
    table = table(file, text)
    assert table.change("add_field", name="Hit Points") is None
    assert table.text(file) == expected
    assert table.cells(("fox", "hit_points", "7"), ("owl", "hit_points", "3")) is None
    assert table.column("hit_points")[:2] == ["3", "7"]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("Cost", "field_taken"),
        ("copies", "field_taken"),
        ("id", "field_taken"),
        ("game", "invalid"),
        ("2,x", "field_name"),
    ],
)
def test_a_field_needs_a_name_of_its_own(table, name, reason):
    table = table(CSV, ROWS)
    assert table.change("add_field", name=name)["reason"] == reason
    assert table.text(CSV) == ROWS


def test_both_languages_of_a_field_that_a_card_lacks_are_pasted_at_once(table):
    table = table(GAME, ENTRIES.replace("text: Hoot", "text: {en: Hoot, ja: ホー}"))
    assert table.cells(("owl", "text.en", "Whoo"), ("fox", "text.en", "Yap"), ("fox", "text.ja", "コン")) is None
    assert "text: {en: Whoo, ja: ホー}" in table.text(GAME)
    assert 'count: 0, text: {en: Yap, ja: "コン"}}' in table.text(GAME)


def test_a_new_key_gets_a_row_of_its_table_once_that_is_agreed(table):
    rows = "tables:\n  kind:\n    bird: {name: Bird, ink: blue, aliases: [b]}\n    beast: {name: Beast, ink: red}\n"
    game = game_file(rows + "components: {main: {front: front, back: none, from: deck.csv}}")
    table = table(CSV, "name,kind\nOwl,bird\nFox,beast\n", {GAME: game})
    assert table.cells(("fox", "kind", "B")) is None
    cells = ("owl", "kind", "Fish"), ("fox", "kind", "Fish")
    assert table.cells(*cells) == {"reason": "new_key", "table": "kind", "key": "Fish", "model": "bird"}
    assert table.text(GAME) == game
    assert table.cells(*cells, new_key=True) is None
    assert table.text(GAME) == game.replace("red}\n", "red}\n        Fish: {name: Fish, ink: blue}\n")
    table.ask("undo")
    assert (table.text(GAME), table.text(CSV)) == (game, "name,kind\nOwl,bird\nFox,B\n")


def test_a_card_with_no_copies_is_listed_and_can_come_back(table):
    table = table(GAME, ENTRIES)
    assert [card["id"] for card in table.session.view(table.choice, "cards")["left_out"]] == ["fox"]
    assert table.cells(("fox", "count", "３")) is None
    assert table.cards()["fox"].count == 3


def test_a_card_with_no_copies_takes_no_id_from_another(table):
    table = table(CSV, "name,count\nOwl,0\nOwl,1\n")
    assert list(table.rows) == ["owl-2", "owl"]


def test_what_cannot_be_done_changes_nothing(table):
    table = table(GAME, ENTRIES)
    assert table.remove("owl", "pip-2")["reason"] == "shared"
    assert table.change("duplicate_card", card="pip-2")["reason"] == "shared"
    assert table.remove(*table.rows)["reason"] == "last_card"
    assert table.cells(("owl", "text", "Whoo"), ("fox", "count", "many"))["reason"] == "invalid"
    assert table.cells(*[("owl", "text", "Whoo")] * 201)["reason"] == "invalid"
    assert table.text(GAME) == ENTRIES


def test_a_workbook_gets_no_card(table):
    table = table("data/deck.xlsx", xlsx({"Cards": [["name"], ["Owl"]]}))
    assert table.change("duplicate_card")["reason"] == "workbook"


@pytest.mark.parametrize("action", ["add_card", "duplicate_card", "add_field", "remove_cards", "cells"])
def test_a_save_on_disk_is_not_overwritten(table, action):
    table = table(CSV, ROWS)
    (table.folder / CSV).write_bytes(saved := ROWS.replace("Fox", "Vixen").encode())
    cells = [{"card": "owl", "name": "cost", "text": "9"}]
    assert table.change(action, name="x", cards=cells, cells=cells)["reason"] == "changed"
    assert (table.folder / CSV).read_bytes() == saved


def test_taking_a_card_from_the_rulesheet_is_said_first(table):
    rules = {"templates/g/rules.en.md": '# Rules\n\nA "fox" is sly.\n\n{{ card("owl") }}\n'}
    table = table(CSV, "name,count\nOwl,1\nFox,1\nTit,1\n", rules)
    assert table.cells(("fox", "name", "Vixen")) is None
    for refused in (table.cells(("owl", "name", "Hawk")), table.cells(("owl", "count", "0")), table.remove("owl")):
        assert refused == {"reason": "cited", "file": "templates/g/rules.en.md", "card": "Owl", "id": "owl"}
    assert table.cells(("owl", "name", "Hawk"), cited=True) is None
    assert table.session.file(table.choice, "cards.pdf").data.startswith(b"%PDF")


SOURCES = {
    CSV: 'name,cost,text\nOwl,1,"a,\nb"\n\n"Fox",2,x\nTit,3\nか\u3099,4,y',
    LIST: "# all\n- name: Owl  # flies\n  text: |\n    a\n    b\n\n- {name: Fox, text: x}\n- name: Tit\n  text: 'y'\n",
}


@settings(max_examples=25)
@given(st.sampled_from(list(SOURCES)), ENCODINGS, LINE_ENDS, st.data())
def test_any_edits_give_the_cards_asked_for_and_undo_gives_every_byte_back(file, encoding, line_end, data):
    original = encoding[0] + SOURCES[file].replace("\n", line_end).encode(encoding[1])
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), deck(f"[{{from: {file.removeprefix('data/')}}}]") | {file: original})
        table, path = Table(Path(folder), "owl"), Path(folder) / file
        texts, states = table.column("text"), [original]
        for step in range(3):
            ids = list(table.rows)
            chosen = data.draw(st.sets(st.integers(0, len(ids) - 1), min_size=1, max_size=2))
            at, action = min(chosen), data.draw(st.sampled_from(["duplicate_card", "remove", "cells", "add_field"]))
            if action == "remove" and len(chosen) < len(ids):
                assert table.remove(*(ids[index] for index in chosen)) is None
                texts = [text for index, text in enumerate(texts) if index not in chosen]
            elif action == "cells":
                typed = f"<{data.draw(typed_texts())}>"
                assert table.cells(*((ids[index], "text", typed) for index in chosen)) is None
                texts = [typed if index in chosen else text for index, text in enumerate(texts)]
            elif action != "remove":
                assert table.change(action, card=ids[at], name=f"field{step}") is None
                texts = [*texts[: at + 1], *texts[at:]] if action == "duplicate_card" else texts
            assert [printed(card.fields.get("text")).rstrip("\n") for card in table.cards().values()] == texts
            if path.read_bytes() != states[-1]:
                states.append(path.read_bytes())
        for state in reversed(states[:-1]):
            table.ask("undo")
            assert path.read_bytes() == state
