"""Reprinting part of a deck: --only and --since."""

import re
import shutil

import pikepdf
import pytest
from support.commands import run
from support.games import built, deck, picture, refusal
from support.pdfs import pages

FRONT = 'layers:\n  - {text: "<{{ name }}>", at: center}\n  - {image: =art, when: art, box: [5, 5, 20, 20]}\n'
CARDS = (
    "[{id: ant, name: Ant, count: 3}, {id: bat-1, name: Bat}, {id: bat-2, name: Bee}, {id: cat, name: Cat, art: cat}]"
)


def files(cards=CARDS, back="layers: [{text: back, at: center}]"):
    return deck(cards, FRONT, back) | {"assets/cat.png": picture((300, 300))}


def selected(folder):
    return [
        name for page in pages(folder / "output/g/en/cards-selection.pdf") for name in re.findall("<(.*?)>", page.text)
    ]


@pytest.fixture
def old(project, tmp_path):
    built(project(files()))
    return shutil.copy(project({}) / "output/g/en/cards.pdf", tmp_path / "old.pdf")


def test_only_takes_ids_and_globs_and_leaves_the_full_sheets_alone(project, old):
    folder = project({})
    assert run("sheets", "-C", folder, "--only", "bat-*,ant").code == 0
    assert selected(folder) == ["Ant", "Ant", "Ant", "Bat", "Bee"]
    assert (folder / "output/g/en/cards.pdf").read_bytes() == old.read_bytes()


def test_only_refuses_a_pattern_that_matches_nothing(project):
    assert "did you mean `cat`" in refusal(project(files()), "--only", "ant,cta", command="sheets")


def test_since_finds_nothing_when_only_the_job_differs(project, old):
    result = run("sheets", "-C", project({}), "--since", old, "--paper", "letter", "--bleed", 3, "--dpi", 100)
    assert (result.code, result.out) == (0, "Nothing to print: no card is new, changed or missing.\n")


@pytest.mark.parametrize(
    ("change", "reprint", "take_out"),
    [
        (files(CARDS.replace("Bee", "Wasp")), ["Wasp"], ["1 x bat-2"]),
        (files(CARDS.replace("count: 3", "count: 5")), ["Ant", "Ant"], []),
        (files(CARDS.replace("count: 3", "count: 1").replace("]", ", {name: Dog}]")), ["Dog"], ["2 x ant"]),
        (files(CARDS.replace("id: bat-2", "id: bee").replace("Bat", "Owl")), ["Owl"], ["1 x bat-1"]),
        (files() | {"assets/cat.png": picture((300, 300), "blue")}, ["Cat"], ["1 x cat"]),
        (
            files(back="layers: [{text: other, at: center}]"),
            ["Ant", "Ant", "Ant", "Bat", "Bee", "Cat"],
            ["3 x ant", "1 x bat-1", "1 x bat-2", "1 x cat"],
        ),
    ],
    ids=["text", "more copies", "fewer and new", "renamed", "picture", "back"],
)
def test_since_prints_what_looks_different_and_names_what_to_take_out(project, old, change, reprint, take_out):
    folder = project(change)
    result = run("sheets", "-C", folder, "--since", old)
    assert selected(folder) == reprint
    assert re.findall(r"^  (\d x \S+)$", result.out, re.MULTILINE) == take_out


def test_a_reprint_stands_for_the_whole_deck_next_time(project, old, tmp_path):
    folder = project(files(CARDS.replace("Bee", "Wasp")))
    run("sheets", "-C", folder, "--since", old)
    reprint = shutil.copy(folder / "output/g/en/cards-selection.pdf", tmp_path / "reprint.pdf")
    project(files(CARDS.replace("Bee", "Wasp").replace("Cat", "Lynx")))
    run("sheets", "-C", folder, "--since", reprint)
    assert selected(folder) == ["Lynx"]


def taken_out(result):
    return re.findall(r"^  (\d x \S+)$", result.out, re.MULTILINE)


def test_a_partial_reprint_records_the_cards_that_it_leaves(project, old, tmp_path):
    folder = project(files(CARDS.replace("Bee", "Wasp").replace("Cat", "Lynx")))
    assert taken_out(run("sheets", "-C", folder, "--since", old, "--only", "cat")) == ["1 x cat"]
    reprint = shutil.copy(folder / "output/g/en/cards-selection.pdf", tmp_path / "reprint.pdf")
    assert taken_out(run("sheets", "-C", folder, "--since", reprint)) == ["1 x bat-2"]
    assert selected(folder) == ["Wasp"]


def test_a_reprint_without_backs_records_the_old_backs(project, old, tmp_path):
    folder = project(files(CARDS.replace("Bee", "Wasp"), back="layers: [{text: other, at: center}]"))
    run("sheets", "-C", folder, "--since", old, "--backs", "none")
    reprint = shutil.copy(folder / "output/g/en/cards-selection.pdf", tmp_path / "reprint.pdf")
    assert taken_out(run("sheets", "-C", folder, "--since", reprint)) == ["3 x ant", "1 x bat-1", "1 x cat"]


def test_since_with_missing_takes_out_no_card_that_still_serves(project, old):
    folder = project(files(CARDS.replace("Cat", "Lynx")))
    result = run("sheets", "-C", folder, "--since", old, "--missing", "-", input="2 ant\n1 bat-1\n1 bat-2\n")
    assert (selected(folder), taken_out(result)) == (["Lynx"], ["1 x cat"])


def test_a_run_never_loses_the_pdf_that_since_names(project, old):
    folder = project(files(CARDS.replace("Bee", "Wasp")))
    run("sheets", "-C", folder, "--since", old)
    reprint = folder / "output/g/en/cards-selection.pdf"
    before = reprint.read_bytes()
    assert "Removed" not in run("sheets", "-C", folder, "--since", reprint).out
    assert reprint.read_bytes() == before
    result = run("sheets", "-C", project(files()), "--since", reprint)
    assert (result.codes, selected(folder)) == (["file-renamed"], ["Bee"])
    assert reprint.with_stem("cards-selection-earlier").read_bytes() == before


def test_since_refuses_a_pdf_of_other_cards(project, old):
    folder = project(deck(CARDS.replace(", art: cat", ""), more="languages: [en, de]"))
    assert run("sheets", "-C", folder, "--since", old, "--lang", "de").codes == ["other-edition"]
    run("sheets", "-C", folder)
    assert run("sheets", "-C", folder, "--since", old, "--since", folder / "output/g/en/cards.pdf").codes == [
        "bad-flag"
    ]
    renamed = files()["data/cards.yaml"].replace("size:", "file: deck\n        size:")
    assert run("sheets", "-C", project({"data/cards.yaml": renamed}), "--since", old).codes == ["other-edition"]


def test_since_names_the_files_that_it_did_not_compare(project, old):
    more = "languages: [en, de]\nextras: {notes: {front: front, cards: [{id: note, name: Note}]}}"
    folder = project(deck(CARDS, FRONT, "layers: [{text: back, at: center}]", more=more))
    result = run("sheets", "-C", folder, "--since", old, "--lang", "en,de")
    assert re.findall(r"^  (g/\S+)$", result.out, re.MULTILINE) == [
        "g/en/notes.pdf",
        "g/de/cards.pdf",
        "g/de/notes.pdf",
    ]
    assert not list(folder.glob("output/**/*-selection.pdf"))


def test_since_refuses_what_is_not_our_pdf(project, old, tmp_path):
    folder = project({})
    with pikepdf.open(old) as pdf:
        pdf.attachments["cardgen.json"] = b'{"format": 4}'
        pdf.save(tmp_path / "newer.pdf")
        del pdf.attachments["cardgen.json"]
        pdf.save(tmp_path / "foreign.pdf")
    (tmp_path / "cut.pdf").write_bytes(old.read_bytes()[:200])
    for name, code in {"newer": "newer-format", "foreign": "no-record", "cut": "file-damaged"}.items():
        result = run("sheets", "-C", folder, "--since", tmp_path / f"{name}.pdf")
        assert (result.code, result.codes) == (1, [code])
        assert f"{name}.pdf: error" in result.err
    assert "absent.pdf: error" in refusal(folder, "--since", tmp_path / "absent.pdf", command="sheets")


def test_a_second_deck_list_is_not_dropped_in_silence(project):
    folder = project(deck("[{id: a}, {id: b}]") | {"a.txt": "1 a", "b.txt": "1 b"})
    result = run("sheets", "-C", folder, "--deck", folder / "a.txt", "--deck", folder / "b.txt")
    assert result.code == 2 and "--deck" in result.err and not (folder / "output").exists()


def test_a_selection_is_stopped_by_its_own_cards_alone(project):
    folder = project(files(CARDS.replace("art: cat", "art: kitten")))
    assert run("sheets", "-C", folder, "--only", "ant").code == 0
    assert selected(folder) == ["Ant"] * 3
    assert "kitten" in refusal(folder, "--only", "cat", command="sheets")
