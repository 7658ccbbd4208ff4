"""Columns that nothing reads, and translations that differ from their source."""

import pytest
from support.commands import run
from support.games import deck

NAME_AND_TEXT = "layers: [{stack: [{text: =name}, {text: =text}]}]"


def with_sheet(project, sheet, front=NAME_AND_TEXT, more="", entry=""):
    return project(deck(f"[{{from: c.csv, {entry}}}]", front, more=more) | {"data/c.csv": sheet})


def test_filled_columns_that_nothing_reads_get_one_note(project):
    folder = with_sheet(project, "Name,Qty,Attack,Text,Spare\nOwl,2,3,Fly.,\n", "layers: [{text: =id}]")
    result = run("validate", "-C", folder, "--strict")
    [note] = result.diagnostics
    assert (result.code, note.severity, note.code, note.place.file) == (0, "note", "unread-column", "data/c.csv")
    assert note.message.endswith("`Attack`, `Text`") and "unprinted: [attack, text]" in note.hint
    assert run("list", "g", "-C", folder).err == ""


@pytest.mark.parametrize(
    "how",
    [
        {"more": "unprinted: [artist_fee]"},
        {"more": "unprinted: Artist Fee"},
        {"more": "unprinted: '*'"},
        {"more": "checks: [{sum: artist_fee, max: 9}]"},
        {"entry": "double: =artist_fee * 2"},
        {"front": """layers: [{text: '{{ text }} {{ card["artist_fee"] }}'}]"""},
        {"front": """layers: [{text: '=card["artist" ~ "_fee"]'}]"""},
    ],
)
def test_a_column_that_is_read_or_excused_gets_no_note(project, how):
    assert run("validate", "-C", with_sheet(project, "Name,Text,Artist Fee\nOwl,Fly.,3\n", **how))[::2] == (0, "")


GERMAN = {"more": "languages: [en, de]\n", "entry": "columns: {text.de: Text DE}"}


def test_a_translated_column_is_compared_with_its_source(project):
    folder = with_sheet(project, "Name,Text,Text DE\nOwl,Gain 2.,Erhalte 1.\nFox,Gain 1.,Erhalte eins.\n", **GERMAN)
    [warning] = run("validate", "-C", folder).diagnostics
    assert (warning.code, warning.place.line, "1 in place of 2" in warning.message) == ("translation-differs", 2, True)
    assert "Text DE" in warning.place.label
    assert run("validate", "-C", folder, "--lang", "en").codes == []


@pytest.mark.parametrize(
    ("source", "translation", "said"),
    [
        ("Gain 2 and lose 1.", "Erhalte 1 und verliere 1.", ["1 in place of 2"]),
        ("Attack +1", "Angriff −1", ["-1 in place of +1"]),
        ("Attack +2", "Angriff +1", ["1 in place of 2"]),
        ("Attack +1 for 2-3 turns", "2–3 Runden 1 Angriff mehr", []),
        ("Gain 1 and lose 1.", "Erhalte und verliere je 1.", []),
    ],
)
def test_every_number_and_its_sign_is_compared(project, source, translation, said):
    folder = with_sheet(project, f"Name,Text,Text DE\nOwl,{source},{translation}\n", **GERMAN)
    assert [warning.message.partition(" has ")[2] for warning in run("validate", "-C", folder).diagnostics] == said


def test_a_checked_text_may_differ(project):
    how = GERMAN | {"more": "languages: [en, de]\nchecked: [Wait 12 months.]"}
    sheet = "Name,Text,Text DE\nOwl,Wait 12 months.,Warte 1 Jahr.\nFox,Wait 24 months.,Warte 1 Jahr.\n"
    assert [d.place.line for d in run("validate", "-C", with_sheet(project, sheet, **how)).diagnostics] == [3]


def test_translated_values_are_compared_with_their_sources(project):
    front = "layers: [{text: {en: 'Cost {{ cost }}', de: Kosten}, font_size: {en: 9, de: 8}}]"
    cards = "[{cost: 1, text: {en: Gain 2., de: Erhalte 1.}, art: {en: a1.png, de: a2.png}}]"
    found = run("validate", "-C", project(deck(cards, front, more="languages: [en, de]"))).diagnostics
    assert [(d.code, d.place.file) for d in found] == [
        ("translation-differs", "data/cards.yaml"),
        ("translation-differs", "templates/front.yaml"),
    ]


def test_a_missing_translation_names_the_column_as_the_spreadsheet_does(project):
    [fault] = run("validate", "-C", with_sheet(project, "Name,Text,Text DE\nOwl,Fly.,\n", **GERMAN)).diagnostics
    assert (fault.code, fault.hint) == ("missing-translation", "fill in the column `Text DE`")
    assert "column C" in fault.place.label
