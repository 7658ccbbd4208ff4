from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.spreadsheets import xlsx

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.project import Project
from cardgen.decks.lists import Names
from cardgen.decks.matching import read_deck
from cardgen.game.loader import load_games

GAME = """
games:
  duel:
    languages: [en, ja]
    components:
      cards:
        front: card
        cards:
          - {id: owl, name: {en: Wind-Up Owl, ja: ぜんまいフクロウ}, type: Contraption}
          - {id: road, name: {en: "King's Road", ja: 王の道}}
          - {id: guard, name: {en: Guard, ja: ガード}}
          - {id: mara, name: "Mara, the Bold"}
          - {id: map, name: "Map: North"}
          - {id: minutes, name: 15 Minutes}
          - {id: spy, name: Agent 47}
          - {id: factor, name: X Factor}
          - {id: split, name: Dusk // Dawn}
          - {id: elan, name: Élan}
          - {id: pile, name: "｜山札《やまふだ》の**番人**"}
          - {id: "4206964", name: Hole}
          - {id: bolt-a, name: Bolt, set: AAA, number: 5}
          - {id: bolt-b, name: Bolt, set: BBB, number: 12}
    formats:
      duel:
        - {zone: main, min: 8}
        - {zone: side, max: 3}
        - {zone: Spell Book, max: 3}
"""


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("duel")
    (folder / "data").mkdir()
    (folder / "data/cards.yaml").write_text(GAME, encoding="utf-8")
    loading = Report()
    [game] = load_games(Project.open(folder), loading)
    loading.raise_errors()

    def read(text):
        report = Report()
        entries = read_deck(game, text.encode() if isinstance(text, str) else text, "deck.txt", report)
        found = [f"{e.count} {e.card.id}" + f" {e.zone}" * (e.zone != "main") for e in entries]
        return found, [(d.severity, d.place.line, f"{d.message}; {d.hint}", d.code) for d in report.diagnostics]

    return read


LINES = {
    "2 road": [
        "2 King’s road",
        "2 kings road",
        "KING`S ROAD ×2",
        "王の道2",
        "2王の道",
        "２　王の道",
        "2 ROAD",
    ],
    "2 guard": [
        *("ｶﾞｰﾄﾞ　×２", "ガード×2", "ガード 2枚", "ガード2(メモ)", "- 《ガード》2", "《ガード》2", "がーど x2"),
        *("2:《ガード/Guard》", "・ガード：2枚", "2枚 ガード", "【ガード】×2", "「ガード」(2枚)", "2x Guard"),
        *("2 x Guard", "x2 Guard", "Guard 2", "Guard x2", "Guard (2)", "Guard - 2", "Guard: 2"),
        *("2 Guard (SET) 5", "2 Guard (SET) 36a", "2 Guard (SET) 12★", "2 [SET#310] Guard", "2 [SET] Guard"),
        *(
            "2x Guard (set) 218 *F* [Ramp,Draw{noPrice}]",
            "2 Guard # the best",
            "* 2 Guard SET 32",
            "2x Guard ●●",
        ),
        *(
            "2,Guard",
            "Guard;2",
            "2\tGuard",
            "Guard\t2",
            '"2","Guard"',
            "1. 2 Guard",
            "Guard (SET) x2",
            "2 - Guard",
        ),
    ],
    "1 guard": ["Guard", "- Guard", "Guard (SET) 146", "《ガード》", "guard,"],
    "2 owl": ["Wind-Up Owl x 2", "2 wind up owl", "Wind‐Up Owl 2"],
    "1 mara": ["Mara, the Bold x1", '"Mara, the Bold",1', "Mara the Bold"],
    "1 map": ["1x Map: North", "Map: North"],
    "1 minutes": ["1 15 Minutes", "15 Minutes"],
    "3 minutes": ["15 Minutes x3", "15 Minutes 3"],
    "1 spy": ["Agent 47", "1 Agent 47"],
    "3 spy": ["Agent 47 3", "3 Agent 47 (SET) 9"],
    "2 factor": ["2 X Factor", "2x X Factor"],
    "1 split": ["1 Dusk // Dawn (SET) 36", "Dusk/Dawn", "Dusk"],
    "1 elan": ["elan", "E\u0301LAN"],
    "2 pile": ["山札の番人×2"],
    "1 4206964": ["4206964", "04206964"],
    "2 guard side": ["SB: 2 Guard", "2x Guard (set) 1 [Sideboard]"],
    "1 guard commander": ["Commander: Guard", "1x Guard [Commander{top}]"],
    "2 bolt-b": ["2 Bolt (BBB) 12", "2 [BBB] Bolt", "2 bolt-b", "2 Bolt BBB 012"],
    "0 guard": ["0 Guard"],
}


@pytest.mark.parametrize(("line", "card"), [(line, card) for card, lines in LINES.items() for line in lines])
def test_a_line_in_any_dialect(read, line, card):
    assert read(line) == ([card], [])


@pytest.mark.parametrize(
    "text",
    [
        "About\nName My Deck\n\nDeck\n2 Guard\n1 Hole\n\nSIDEBOARD:\n1 owl",
        "//Main\n2 Guard\n// a remark\n1 Hole\n//Sideboard\n1 owl",
        "##Pokémon - 2\n* 2 Guard SET 32\n##Things - 1\n1 Hole\nTotal Cards - 3\nSide\nowl",
        "```\nMain:\nGuard x2\nHole\n-----\nSide:\nowl 1\n```",
        "Asset (2)\n2x Guard\nRemoval (1)\n1x Hole\nSideboard (1)\n1x owl",
        "2 Creatures\n2 Guard\nContraptions\n1 Hole\n1 Sideboard\n1 owl",
        "モンスター[2]\nガード×2\n罠[1]\nHole×1\nサイド[1]\nowl×1\n総数[4]",
        "【メインデッキ】(3枚)\n◆ モンスター(2枚)\n- 《ガード》2\n◆ 罠(1枚)\n- 《Hole》1\n【サイドデッキ】(1枚)\nowl",
        "【土地】3\n《ガード》2\n《Hole》1(メモ)\n【サイドボード】1\nowl",
        "土地\n2:《ガード/Guard》\n1:《穴/Hole》\nサイドボード\n1:《ぜんまいフクロウ/Wind-Up Owl》",
        "Qty,Name,Zone\n2,Guard,\n1,Hole,Main\n1,Wind-Up Owl,Sideboard",
        "id;name;amount;board\nguard;ガード;2;main\n4206964;;1;\n99;Wind-Up Owl;1;side",
        "Name,Count\nGuard,2\nHole,1\n\nSideboard\nowl,1",
        xlsx({"Deck": [["カード名", "枚数", "ゾーン"], ["ガード", 2], ["Hole"], ["owl", 1, "サイド"]]}),
        xlsx({"Deck": [[2, "Guard"], [1, "Hole"], ["Sideboard"], [1, "owl"]]}),
    ],
    ids=range(15),
)
def test_a_whole_list_in_any_dialect(read, text):
    assert read(text) == (["2 guard", "1 4206964", "1 owl side"], [])


def test_one_id_for_each_copy(read):
    found, said = read("#created by me\n#main\n4206964\n4206964\n#extra\n4206964\n!side\n4206964\n")
    assert (found, said) == (["1 4206964", "1 4206964", "1 4206964 extra", "1 4206964 side"], [])


def test_the_games_own_zones_are_headings(read):
    assert read("Guard\n[spell book]\n2 owl") == (["1 guard", "2 owl Spell Book"], [])


def test_the_commander_does_not_take_the_rest_of_the_list(read):
    for gap in ("", "Creatures (2)"):
        assert read(f"Commander\n1 mara\n{gap}\n2 Guard") == (["1 mara commander", "2 guard"], [])


def test_a_blank_line_starts_the_sideboard_only_under_a_whole_deck(read):
    found, [(severity, line, _, _)] = read("8 Guard\n\n2 owl")
    assert (found, severity, line) == (["8 guard", "2 owl side"], "note", 3)
    assert read("6 Guard\n\n2 owl") == (["6 guard", "2 owl"], [])


@pytest.mark.parametrize(
    ("line", "severity", "words", "code"),
    [
        ("2 Gaurd", "error", "`Guard`", "unknown-card"),
        ("Gaurd", "error", "`Guard`", "unknown-card"),
        ("Gaurd (3)", "error", "`Guard`", "unknown-card"),
        ("ガーゴ×2", "error", "`ガード`", "unknown-card"),
        ("SB: 1 Kings Raod (SET) 4", "error", "`King's Road`", "unknown-card"),
        ("Agent 48", "error", "`Agent 47`", "unknown-card"),
        ("Guard+", "error", "`Guard`", "unknown-card"),
        ("4 Land", "error", "`Land`", "unknown-card"),
        ("-2 Guard", "error", "Guard", "unknown-card"),
        ("1.5 Guard", "error", "Guard", "unknown-card"),
        ("2 Guard x3", "error", "Guard", "unknown-card"),
        ("2 Guard (x3)", "error", "Guard", "unknown-card"),
        ("2 Guard, 3 Hole", "error", "Hole", "unknown-card"),
        ("3. Guard", "error", "Guard", "bad-count"),
        ("My best deck", "error", "#", "unknown-card"),
        ("Sidebaord:", "warning", "`side`", "unknown-zone"),
        ("Graveyard:", "warning", "Graveyard", "ambiguous-line"),
        ("Creatures (3)", "warning", "`Creatures` says 3, but 1 are listed", "wrong-total"),
        ("Total: 60", "warning", "says 60, but 2", "wrong-total"),
        ("2 Bolt", "warning", "2 cards are called `Bolt`", "ambiguous-line"),
        ("Deck: Guard", "note", "Guard", "line-left-out"),
    ],
)
def test_no_line_is_dropped_or_misread_in_silence(read, line, severity, words, code):
    _, [said] = read(f"1 owl\n{line}\n1 mara")
    assert said[:2] == (severity, 2) and words in said[2] and said[3] == code


def test_a_misspelt_zone_gets_a_suggestion(read):
    [(_, line, words, code)] = read("Guard\nSidebord\nHole")[1]
    assert (line, code) == (2, "unknown-card") and "`side`" in words


def test_every_slip_gets_its_suggestion_in_a_large_game():
    words = ["Ember", "Tide", "Stone", "Gale", "Fang", "Claw", "Wing", "Shade", "Crown", "Road", "Owl", "Wolf"]
    spelled = [" ".join(four) for four in permutations(words, 4)]
    names = Names(((f"c{n}", [name]) for n, name in enumerate(spelled)), ())
    meant = spelled[::119]
    assert [names.nearest(name[:2] + name[3:]) for name in meant] == meant


def test_cards_under_consideration_are_left_out_and_said(read):
    found, [said] = read("2 Guard\n//Maybeboard\n1 owl")
    assert (found, said[:2]) == (["2 guard"], ("note", 3))


def test_faults_in_a_spreadsheet(read):
    _, said = read("id,name,count\n,Gaurd,1\nowl,Guard,1\n,,2\nowl,,many")
    assert sorted(fault[:2] for fault in said) == [("error", line) for line in (2, 3, 4, 5)]


def test_an_empty_list_is_an_error(read):
    assert read("# nothing\n")[1][0][3] == "not-a-deck"


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("zzz\n" * 200, "100 unknown"),
        ("x" * 600, "500 char"),
        ("\n" * 60_000, "20,000 lines"),
        ("999999 owl", "copies"),
    ],
    ids=range(4),
)
def test_limits_are_named(read, text, limit):
    with pytest.raises(Problem, match=limit):
        read(text)


PIECES = [
    *'\n\n\n  \t,;:#x×()[]《》-*"枚2０',
    "Guard",
    "Bolt",
    "Side",
    "Commander",
    "name",
    "count",
    "//",
    "Total",
]


@given(st.lists(st.sampled_from(PIECES), max_size=16).map("".join) | st.binary(max_size=30))
def test_any_list_gives_cards_or_a_located_problem(read, text):
    try:
        found, said = read(text)
    except Problem as problem:
        assert all(fault.place.file == "deck.txt" for fault in problem.diagnostics)
    else:
        assert found or any(fault[0] == "error" for fault in said)


@pytest.mark.parametrize(
    ("line", "copies", "card", "doubtful"),
    [
        *((line, 2, "7", False) for line in ("7 x2", "７　×２", "- 7 X2 # spare", "2x 7", "7 2枚", "7 (2)")),
        *((line, 2, "7", True) for line in ("2 7", "2 x 7", "2×7", "2,7", "- 2 7")),
        ("3 7", 3, "7", False),
        ("2 2", 2, "2", False),
    ],
)
def test_cards_named_by_numbers_are_not_taken_for_counts(project, line, copies, card, doubtful):
    folder = project({"data/cards.yaml": "games: {g: {components: {c: {front: f, cards: [{id: 2}, {id: 7}]}}}}"})
    report = Report()
    [game] = load_games(Project.open(folder), report)
    (entry,) = read_deck(game, line.encode(), "deck.txt", report)
    assert (entry.count, entry.card.id) == (copies, card)
    assert ["could mean 7 of `2`" in d.message for d in report.diagnostics] == [True] * doubtful


@pytest.mark.parametrize(
    "text",
    [
        "| Card | Qty |\n|:---|--:|\n| Guard | 2 |\n",
        "Card | Qty\n--- | ---\nGuard | 2\n",
        "Card Name,# of Copies\nGuard,2\n",
        "Name,Max Copies,No. of copies\nGuard,4,x2\n",
        "カード名,上限枚数,採用枚数\nガード,4,2\n",
    ],
)
def test_tables_as_people_head_them(read, text):
    assert read(text) == (["2 guard"], [])


def test_a_numbered_line_asks_for_a_count(read):
    found, [(severity, line, _, code)] = read("3. Guard\n")
    assert (found, severity, line) == ([], "error", 1)
    assert code == "bad-count"
