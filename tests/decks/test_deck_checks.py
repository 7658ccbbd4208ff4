"""Deck lists through the command line: formats, the box, and printing from a list."""

import json
import re
import shutil
from pathlib import Path

import pypdfium2
import pytest
from click.testing import CliRunner
from support.spreadsheets import xlsx

from cardgen.base.project import bundled_root
from cardgen.cli import cli

FORMATS = Path(__file__).parents[1] / "fixtures/formats"


def run(*arguments, text=None):
    return CliRunner().invoke(cli, list(map(str, arguments)), input=text, catch_exceptions=False)


def check(game, text, *more, project=FORMATS):
    result = run("validate", *game.split(), "-C", project, "--deck", "-", "--format", "json", *more, text=text)
    answer = json.loads(result.stdout)
    assert result.exit_code == (0 if answer["valid"] else 1)
    return answer


def listed(game, project=FORMATS):
    cards = json.loads(run("list", game, "-C", project, "--format", "json").stdout)
    return {card["id"]: card["count"] for card in cards}


def lines(copies):
    return "".join(f"{count} {card}\n" for card, count in copies.items())


CAPTAIN = "wizards --as captain"
IMPS = "".join(f"3 Imp {n}\n" for n in range(1, 15))
CHIMERAS = "Extra\n" + "".join(f"3 Chimera {n}\n" for n in range(1, 6))
FLOWERS = (
    {f"bright-{month}": 1 for month in (1, 3, 8, 11, 12)}
    | {f"animal-{month}": 1 for month in (2, 4, 5, 6, 7, 8, 9, 10, 11)}
    | {f"ribbon-{month}": 1 for month in (1, 2, 3, 4, 5, 6, 7, 9, 10, 11)}
    | {f"plain-{month}": {11: 1, 12: 3}.get(month, 2) for month in range(1, 13)}
)
SHEDDING = {
    f"{color}-{face}": 2 if face else 1
    for color in ("red", "green", "blue", "yellow")
    for face in (*range(10), "pass", "turn", "take")
} | {"joker": 4, "big-joker": 4}


@pytest.mark.parametrize(
    ("game", "deck"),
    [
        ("wizards", "7 Dwarf\n30 Rat\n1 Relic\n20 Peak\n2 Spark\nSideboard\n2 Spark\n13 Marsh"),
        (CAPTAIN, "Commander\nFog Witch\nDeck\nRat\nDwarf\nRelic\n96 Peak"),
        ("critters", "2 Pup AAA 1\n2 Pup BBB 7\nBig Net\nGlow Moth\nStar Well\nStar Gate\n52 Charge"),
        ("duellists", IMPS + "2 Sea\nSunken City\n" + CHIMERAS + "Side\nstorm\nstorm-gold"),
        ("flowers", lines(FLOWERS)),
        ("shedding", lines(SHEDDING)),
        ("hackers", "Identity: Kit\n3 Probe\n2 Drill"),
    ],
    ids=range(7),
)
def test_a_legal_deck_passes(game, deck):
    answer = check(game, deck)
    assert (answer["valid"], answer["diagnostics"]) == (True, [])


@pytest.mark.parametrize(
    ("game", "deck", "violations"),
    [
        ("wizards", "59 Peak", {"main: 59 copies, expected at least 60": [1]}),
        ("wizards", "60 Peak\nSB: 16 Marsh", {"side: 16 copies, expected at most 15": [2]}),
        ("wizards", "60 Peak\n3 Spark\nSide\n2 Spark", {"name Spark: 5 copies, expected at most 4": [2, 4]}),
        ("wizards", "60 Peak\n8 Dwarf", {"name Dwarf: 8 copies, expected at most 7": [2]}),
        ("wizards", "60 Peak\nRelic\nRelic", {"name Relic: 2 copies, expected at most 1": [2, 3]}),
        ("wizards", "60 Peak\nCoin Toss", {"name Coin Toss: 1 copy, expected at most 0": [2]}),
        ("wizards", "60 Peak\nExtra\n9 Marsh", {"the format `constructed` has no zone `extra`": [3]}),
        (CAPTAIN, "Commander: Ash Lord\n98 Peak\nRat", {"Rat lies outside the commander's colours": [3]}),
        (CAPTAIN, "Commander: Spark\n99 Peak", {"a commander must be legendary": [1]}),
        (CAPTAIN, "100 Peak", {"commander: 0 copies, expected 1": []}),
        (CAPTAIN, "Commander: Ash Lord\n100 Peak", {"main + commander: 101 copies, expected 100": [1, 2]}),
        (CAPTAIN, "Commander: Ash Lord\n97 Peak\n2 Spark", {"name Spark: 2 copies, expected at most 1": [3]}),
        ("critters", "3 pup-1\n2 pup-2\n55 Charge", {"name Pup: 5 copies, expected at most 4": [1, 2]}),
        ("critters", "Hound\n59 Charge", {'where kind == "basic": 0 copies, expected at least 1': []}),
        (
            "critters",
            "pup-1\nBig Net\nOld Map\n57 Charge",
            {"rarity ace: 2 copies, expected at most 1": [2, 3]},
        ),
        (
            "critters",
            "Glow Moth\nGlow Newt\n58 Charge",
            {"rarity shining: 2 copies, expected at most 1": [1, 2]},
        ),
        ("critters", "pup-1\n2 Star Well\n57 Charge", {"name Star Well: 2 copies, expected at most 1": [2]}),
        ("duellists", IMPS + "Chimera 1", {'this does not hold: kind != "fusion"': [15]}),
        ("duellists", IMPS + "Side\nImp 1", {"counts_as Imp 1: 4 copies, expected at most 3": [1, 16]}),
        (
            "duellists",
            "2 Sea\n2 Sunken City\n" + IMPS,
            {"counts_as Sea: 4 copies, expected at most 3": [1, 2]},
        ),
        (
            "duellists",
            "2 storm\nstorm-gold\n" + IMPS,
            {"counts_as Storm: 3 copies, expected at most 2": [1, 2]},
        ),
        (
            "duellists",
            CHIMERAS + "Chimera 6\nMain\n" + IMPS,
            {"extra: 16 copies, expected at most 15": [*range(2, 8)]},
        ),
        (
            "flowers",
            lines(FLOWERS | {"bright-1": 0, "bright-3": 2}),
            {
                "month 1: 3 copies, expected 4": [15, 25],
                "month 3: 5 copies, expected 4": [2, 17, 27],
                "month 1: 0 copies, expected 1": [],
                "month 3: 2 copies, expected 1": [2],
            },
        ),
        (
            "shedding",
            lines(SHEDDING | {"red-0": 2, "red-1": 1}),
            {
                "colored, color red, face 0: 2 copies, expected 1": [1],
                "colored, color red, face 1: 1 copy, expected 2": [2],
            },
        ),
        ("hackers", "Identity: Kit\n3 Probe\n3 Drill", {"6 influence is more than the identity allows": [3]}),
    ],
    ids=range(25),
)
def test_each_violation_cites_its_rule_and_lines(game, deck, violations):
    answer = check(game, deck)
    assert not answer["valid"]
    assert {found["message"]: found["lines"] for found in answer["deck"]["violations"]} == violations
    rules = (FORMATS / "data/cards.yaml").read_text(encoding="utf-8").splitlines()
    for found in answer["deck"]["violations"]:
        assert rules[int(found["rule"].split(":")[1]) - 1].lstrip().startswith("- ")


def test_the_verdict_as_text(tmp_path):
    (tmp_path / "deck.txt").write_text("5 Dwarf\n60 Peak\nSide\n3 Dwarf\n", encoding="utf-16")
    result = run("validate", "wizards", "-C", FORMATS, "--deck", tmp_path / "deck.txt")
    assert result.exit_code == 1
    assert result.stdout.endswith("deck.txt: not legal in constructed (65 main, 3 side)\n")
    assert "data/cards.yaml:22:11: error: name Dwarf: 8 copies, expected at most 7" in result.stderr
    assert "deck.txt:1: 5 Dwarf; " in result.stderr and "deck.txt:4: 3 Dwarf)" in result.stderr


def test_an_unknown_card_fails_an_otherwise_legal_deck():
    [fault] = check("wizards", "60 Peak\n2 Sprak")["diagnostics"]
    assert (fault["line"], fault["hint"]) == (2, "did you mean `Spark`?")


def test_mistakes_on_the_command_line():
    assert "`captain`" in check("wizards --as captian", "Peak")["diagnostics"][0]["hint"]
    assert run("validate", "-C", FORMATS, "--deck", "-", text="Peak").exit_code == 2
    result = run("validate", "wizards", "-C", FORMATS, "--deck", "no-such-file")
    assert result.exit_code == 1 and "cannot read the file" in result.stderr


def test_a_slip_in_a_format_is_found_whatever_the_deck(tmp_path):
    game = shutil.copytree(FORMATS, tmp_path / "project") / "data/cards.yaml"
    game.write_text(game.read_text(encoding="utf-8").replace("every: legendary", "every: legendry"), "utf-8")
    [fault] = check("wizards", "60 Peak", project=tmp_path / "project")["diagnostics"]
    assert "`legendry`" in fault["message"]


@pytest.mark.parametrize(("game", "copies"), [("mojo", 79), ("monjan", 164)])
def test_a_whole_box_is_complete(game, copies):
    table = run("list", game, "-C", bundled_root(), "--lang", "ja", "--format", "csv").stdout_bytes
    for text in (lines(listed(game, bundled_root())), table):
        answer = check(game, text, project=bundled_root())
        assert (answer["valid"], answer["deck"]["copies"], answer["diagnostics"]) == (True, copies, [])


def differences(answer):
    return [{card["id"]: card["copies"] for card in answer["deck"][key]} for key in ("missing", "extra")]


def test_what_mojo_lacks_and_has_too_much_of():
    box = listed("mojo", bundled_root())
    del box["red-12"], box["blue-0"], box["mojo"]
    answer = check("mojo", lines(box) + "赤１２　×６\nblue 0 x5", project=bundled_root())
    assert differences(answer) == [{"red-12": 2}, {"blue-0": 1}]
    assert (answer["valid"], answer["deck"]["left_out"]) == (False, ["mojo"])


def test_components_that_are_never_mentioned_are_left_out_and_said_to_be():
    cards = {card: 1 for card in listed("monjan", bundled_root()) if not card.startswith(("mos-", "rule-"))}
    result = run("validate", "monjan", "-C", bundled_root(), "--deck", "-", text=lines(cards))
    assert result.exit_code == 0 and "nothing is missing from monsters, battle (100 listed)" in result.stdout
    assert "never mentions them: notes (60 in the box), Rule card (4 in the box)" in result.stdout
    answer = check("monjan", lines(cards) + "0 mos-100", "--set", "players=2", project=bundled_root())
    assert differences(answer) == [{"mos-1000": 6, "mos-500": 4, "mos-100": 20}, {}]


def mojo_box(text, *flags):
    return run("validate", "mojo", "-C", bundled_root(), "--deck", "-", *flags, text=text)


@pytest.mark.parametrize(
    "line",
    ["4x 0", "0 4枚", "0: 4", "青0が4枚", "0は4枚", "青の0 4枚", "0 = 4", "0×4", "0 x4", "4 0", "０：４枚", "4枚 0"],
)
def test_mojo_cards_answer_to_their_number(line):
    answer = check("mojo", line, project=bundled_root())
    missing, extra = differences(answer)
    assert (answer["deck"]["copies"], "blue-0" in missing, extra) == (4, False, {})
    assert [said["severity"] for said in answer["diagnostics"]] == ["error"]


@pytest.mark.parametrize("form", ["{0}: {1}", "{0} {1}", "{1} {0}", "{1}: {0}", "{0},{1}", "{0} {1}枚", "{1}x {0}"])
def test_a_list_of_bare_numbers_shows_which_column_is_the_card(form):
    box = listed("mojo", bundled_root())
    text = "".join(form.format(card.split("-")[1], count) + "\n" for card, count in box.items() if card != "mojo")
    result = mojo_box(text + "Mojo", "--strict")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "<stdin>: complete (79 listed)")


def test_the_example_in_the_docs_is_real():
    page = (Path(__file__).parents[2] / "docs/deck-lists.md").read_text(encoding="utf-8")
    text, shown = re.search(r"(?s)```text\n(.*?)```.*?--deck have.txt\n(.*?)```", page).groups()
    assert mojo_box(text).stdout == shown.replace("have.txt", "<stdin>")


def test_two_numbers_that_could_be_read_either_way_get_a_warning():
    assert "`5: 6` is read as 6 of `5`, but could mean 5 of `6`" in mojo_box("5: 6").stderr


def test_a_box_without_its_mojo_card_is_not_called_complete():
    box = listed("mojo", bundled_root())
    del box["mojo"]
    result = mojo_box(lines(box))
    assert result.exit_code == 0 and "complete" not in result.stdout
    assert "only part of the box was checked" in result.stdout and "Mojo card (1 in the box)" in result.stdout


@pytest.mark.parametrize(
    ("text", "flags", "words"),
    [
        ("8x 13", [], "unknown card `13`"),
        ("0: 4\n1: 4\n13: 8", [], "<stdin>:3: error: unknown card `13`"),
        ("8x 122", [], "unknown card `122`\n  hint: did you mean"),
        ("8 赤122", [], "did you mean `赤12`?"),
        (
            "8 Redd 12",
            ["--lang", "ja"],
            "`Redd 12` というカードはありません\n  hint: `Red 12` の間違いではありませんか",
        ),
        ("0 3枚", ["--lang", "ja"], "リストが内容物と一致しません：不足75枚"),
    ],
)
def test_messages_are_in_the_language_of_the_run(text, flags, words):
    assert words in mojo_box(text, *flags).stderr


def test_a_count_that_could_be_part_of_an_id_is_pointed_out():
    said = check("monjan", "Fire 3", project=bundled_root())["diagnostics"][0]
    assert said["severity"] == "warning" and "`fire-3`" in said["message"]


@pytest.mark.parametrize("earth", ["Earth ", "土", "地"])
def test_monsters_answer_to_their_element_and_number(earth):
    elements = ["火", "水", earth, "風", "無"] if len(earth) == 1 else ["Fire ", "Water ", earth, "Wind ", "Void "]
    text = "".join(f"{element}{number}\n" for element in elements for number in range(1, 17))
    answer = check("monjan", text, project=bundled_root())
    assert (answer["valid"], answer["deck"]["copies"], answer["diagnostics"]) == (True, 80, [])


def test_a_list_that_puts_counts_last_keeps_doing_so():
    answer = check("monjan", "Flare 1\nFire 2\nWater 3", project=bundled_root())
    assert differences(answer)[1] == {"fire": 1}


@pytest.fixture
def project(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "templates").mkdir()
    rows = [
        ["ID", "Name", "Qty"],
        ["owl", "Owl", 3],
        ["bat", "Bat", 2],
        ["fox-a", "Fox", 1],
        ["fox-b", "Fox", 1],
    ]
    (tmp_path / "data/cards.xlsx").write_bytes(xlsx({"Cards": rows}))
    game = "games: {zoo: {components: {cards: {front: card, back: none, cards: [{from: cards.xlsx}]}}}}"
    (tmp_path / "data/cards.yaml").write_text(game, encoding="utf-8")
    (tmp_path / "templates/card.yaml").write_text('layers: [{text: "<{{ id }}>", at: center}]', encoding="utf-8")
    return tmp_path


def printed(project, flag, text):
    result = run("sheets", "-C", project, flag, "-", text=text)
    path = project / "output/zoo/en/cards-selection.pdf"
    if not path.exists():
        return result.exit_code, None
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        words = "".join(page.get_textpage().get_text_range() for page in pdf)
    return result.exit_code, {card: n for card in listed("zoo", project) if (n := words.count(f"<{card}>"))}


def test_sheets_prints_a_deck(project):
    assert printed(project, "--deck", "4 Owl\n0 fox-a\nSide\nOwl\nBat") == (0, {"owl": 5, "bat": 1})


def test_sheets_prints_what_is_missing(project):
    assert printed(project, "--missing", "Owl\n5 Bat\n2 Fox") == (0, {"owl": 2})


def test_nothing_is_printed_from_a_list_that_was_misread(project):
    assert printed(project, "--missing", "3 Olw\n2 Bat") == (1, None)
