"""`score`, `battle` and `playtest` on the command line."""

import json
import re
import shlex

import pytest
from support.commands import REPO, run
from support.pdfs import pages
from support.refereeing import edited_project, ids

from cardgen.referee.registry import referees

WINNER = ids("A15 A16 A* / A1 A2 A3 / E5 E6 E7 / A5 F5")
WITH_TREASURE = ids("F3 A3 V3 / W11 A11 E$ / W10 V10 E10 / F7 E7")
SAMPLES = [
    sample
    for game in ("mojo", "monjan")
    for sample in re.findall(
        r"(?s)```console\n\$ cardgen (.*?)\n(.*?)```", (REPO / f"docs/{game}.md").read_text("utf-8")
    )
]


def ask(*arguments, project=REPO):
    return run(*arguments, "-C", project)


def answer(*arguments, code=0, project=REPO):
    result = ask(*arguments, "--format", "json", project=project)
    assert (result.code, result.err) == (code, "")
    return json.loads(result.out)


def test_the_samples_in_the_docs_are_real():
    assert len(SAMPLES) == 3
    for command, shown in SAMPLES:
        assert ask(*shlex.split(command)) == (0, shown, "")


@pytest.mark.parametrize(
    ("flags", "scores", "side"),
    [([], [4, 9, 13], 0), (["--set", "edition=published"], [0, 9, 13], 0), (["--holder", 2], [4, 19, 13], 10)],
)
def test_a_round_of_mojo(flags, scores, side):
    data = answer("score", "mojo", "2 3 4", "4 5", "10 3", *flags)
    assert (data["scores"], data["next_side"], data["counted"][2]) == (scores, side, {"green": 3, "orange": 10})


@pytest.mark.parametrize(
    ("cards", "flags", "value", "payments"),
    [
        (WINNER, [], 3000, [1000] * 3),
        ([*reversed(WINNER), "void-9"], ["--players", 3], 3000, [1500] * 2),
        (WINNER, ["--lost"], 3600, [3600]),
        (WINNER, ["--set", "base_win=2400", "--set", "players=2"], 3600, [3600]),
        (WITH_TREASURE, [], 3600, [1200] * 3),
        (WITH_TREASURE, ["--no-treasure"], 2400, [800] * 3),
        ([card.replace("treasure", "steal") for card in WITH_TREASURE], ["--treasure"], 3600, [1200] * 3),
    ],
)
def test_a_winning_hand_of_monjan(cards, flags, value, payments):
    data = answer("score", "monjan", *cards, *flags)
    assert (data["valid"], data["value"], data["payments"]) == (True, value, payments)


def test_a_hand_that_does_not_win_says_why_and_exits_1():
    short = ids("A15 A16 A* / A1 A2 A3 / W1 W2 V9 / E11 F11")
    data = answer("score", "monjan", *short, code=1)
    assert (data["valid"], data["reason"], data["completed_by"][0]) == (False, "too_few_sets", "water-3")
    assert "Any one of these completes it: Water 3." in ask("score", "monjan", *short).out
    data = answer("score", "monjan", *WINNER, "--unwon", "クロー", code=1)
    assert (data["reason"], data["completed_by"]) == ("unwon", [])


@pytest.mark.parametrize(
    ("arguments", "winner"),
    [
        (["fire-6 flare", "water-9 swing"], 1),
        (["void-3 trans", "earth-10 press"], None),
        (["wind-9 claw", "bind fire-8", "--stock"], 2),
    ],
)
def test_a_battle(arguments, winner):
    assert answer("battle", "monjan", *arguments)["winner"] == winner


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["score", "mojo", "5", "4"], "+10の面、反時計回り"),
        (["score", "monjan", *WINNER], "ほかの3人が1000 mosずつ"),
        (["score", "monjan", *WINNER[:-1], "火9"], "ダブルがありません"),
        (["battle", "monjan", "火5 スティール", "水10 ウィング"], "12対10でプレイヤー1の勝ち"),
    ],
)
def test_answers_in_japanese_have_no_english_and_the_same_json(arguments, words):
    text = ask(*arguments, "--lang", "ja").out
    assert words in text
    assert set(re.findall("[A-Za-z]+", text)) <= {"mos"}
    assert ask(*arguments, "--lang", "ja", "--format", "json") == ask(*arguments, "--format", "json")


@pytest.mark.parametrize(
    ("arguments", "code", "words", "kind"),
    [
        (["score", "mojo", "0 0 0", "0 0"], 1, "5 copies of 0 (blue)", "impossible-cards"),
        (["score", "mojo", "1", "2", "--holder", 3], 1, "from 1 to 2", "bad-value"),
        (["score", "mojo", "1", "2", "--lost"], 2, "--lost does not apply", None),
        (["score", "monjan", *WINNER, "wind-1"], 1, "`wind-1` is given twice", "impossible-cards"),
        (["score", "monjan", *WINNER[1:]], 1, "11 or 12 cards, not 10", "impossible-cards"),
        (["score", "monjan", *WINNER, "--players", 5], 1, "2 to 4 players", "bad-value"),
        (["score", "monjan", *WINNER, "--treasure"], 1, "Treasure's bonus needs", "impossible-cards"),
        (["score", "monjan", *WINNER, "--set", "base_win=1000"], 1, "multiple of 600", "bad-value"),
        (["battle", "monjan", "fire-6 flare", "stock water-8"], 1, "add --stock", "unknown-card"),
        (["battle", "mojo", "1", "2"], 1, "does not apply to mojo", "no-referee"),
        (["score", "monjan", *WINNER, "--holder", 1], 2, "--holder does not apply", None),
        (
            ["score", "monjan", *WINNER, "--pooled", "wind-1 wind-2 wind-5"],
            1,
            "three numbers in a row",
            "impossible-cards",
        ),
        (["score", "monjan", *WINNER, "--pooled", "wind-1"], 1, "put three cards in quotes", "impossible-cards"),
        (
            ["score", "monjan", *WINNER, "--pooled", "wind-15 wind-16 claw", "--unwon", "claw"],
            1,
            "has won",
            "impossible-cards",
        ),
        (["score", "monjan", *WINNER[1:], "wind-155"], 1, "did you mean `Wind-15`", "unknown-card"),
        (["score", "mojo", "13"], 1, "no card `13`", "unknown-card"),
        (["battle", "monjan", "fire-6 flare", "swing"], 1, "side 2 has no monster", "impossible-cards"),
        (["playtest", "mojo", "--head-to-head"], 2, "--head-to-head does not apply", None),
        (["playtest", "mojo", "--players", 9], 1, "2 to 8 players", "bad-value"),
        (["playtest", "monjan", "--games", 10**9], 1, "games in a playtest", "bad-value"),
    ],
)
def test_impossible_input_is_refused(arguments, code, words, kind):
    result = ask(*arguments)
    assert (result.code, result.out) == (code, "")
    assert words in result.err
    japanese = ask(*arguments, "--lang", "ja")
    assert japanese.code == code and words not in japanese.err
    assert result.codes == japanese.codes == ([kind] if kind else [])
    # Exit code 2 is the command line's own refusal, whose usage lines are English.
    lines = japanese.err.splitlines()[-1:] if code == 2 else japanese.err.splitlines()
    assert lines and all(re.search("[ぁ-ん]", line) for line in lines)


def test_help_lists_the_flags_of_each_referee():
    shown = ask("score", "--help")
    assert shown.code == 0
    assert re.search(r"(?s)For mojo.*--holder.*For monjan.*--lost", shown.out)


def test_a_flag_may_come_before_the_game():
    assert answer("score", "--holder", 2, "mojo", "2 3", "4 5")["scores"] == [3, 19]


def test_referees_that_share_a_flag_agree_on_its_kind():
    kinds = {}
    for commands in referees().values():
        for name, command in commands.items():
            for flag in command.flags:
                assert kinds.setdefault((name, flag.name), flag.kind) == flag.kind


LAID = ["fire-1 fire-2 fire-3", "water-1 water-2 water-3", "earth-1 earth-2 treasure", "void-9 wind-9"]
IN_HAND = ["fire-1 fire-2 fire-3", "water-1 water-2 water-3", "fire-8 fire-9 flare", "void-9 wind-9"]
REGROUPED = ["fire-1 water-1 earth-1", "void-4 void-5 void-6", "fire-8 fire-9 flare", "fire-2 wind-2", "fire-3"]


@pytest.mark.parametrize(
    ("arguments", "value", "regrouped", "words"),
    [
        (LAID, 3000, False, "would be worth 3600, but a set on the table cannot be regrouped"),
        (" ".join(LAID).split(), 3600, False, "another is worth 3000. Pooled sets cannot be regrouped"),
        ([" ".join(LAID), "--pooled", LAID[2]], 3000, False, "would be worth 3600"),
        ([" ".join(LAID[1:]), "--pooled", LAID[0]], 3000, False, "would be worth 3600"),
        (IN_HAND, 3000, False, "1000 mos each.\n$"),
        (REGROUPED, 3000, True, "A better grouping was used: yours is worth 1800"),
        ([*REGROUPED, "--pooled", REGROUPED[0]], 1800, False, "would be worth 3000"),
    ],
)
def test_only_cards_in_the_hand_are_regrouped(arguments, value, regrouped, words):
    data = answer("score", "monjan", *arguments)
    assert (data["value"], data["regrouped"]) == (value, regrouped)
    assert re.search(words, ask("score", "monjan", *arguments).out)


def test_the_numbers_come_from_the_game_file(tmp_path):
    changes = [
        ("two_runs: {mos: 1200", "two_runs: {mos: 1800"),
        ("bonus: 4\n", "bonus: 9\n"),
        ("penalty: 10", "penalty: 7"),
    ]
    project = edited_project(tmp_path, *changes)
    assert answer("score", "monjan", *WINNER, project=project)["value"] == 3600
    assert answer("battle", "monjan", "wind-1 claw", "fire-9", project=project)["winner"] == 1
    assert answer("score", "mojo", "5", "4", project=project)["scores"] == [12, 4]


@pytest.mark.parametrize(("game", "players"), [("mojo", 8), ("monjan", 3)])
def test_a_playtest_prints_tables_and_draws_the_same_figures_on_one_page(tmp_path, game, players):
    for lang, seat in (("en", f"Seat {players}"), ("ja", f"席{players}")):
        result = ask("playtest", game, "--players", players, "--games", 3, "--lang", lang, "-o", tmp_path)
        assert (result.code, result.err) == (0, "")
        (page,) = pages(tmp_path / game / lang / "playtest.pdf")
        assert page.size == (210, 297)
        assert seat in result.out and seat in page.text
        tables = result.out.rpartition("\n\n")[0]
        assert sorted(re.findall(r"\d+\.\d%?", page.text)) == sorted(re.findall(r"\d+\.\d%?", tables))
        assert "…" not in page.text


def test_a_playtest_as_json(tmp_path):
    data = answer("playtest", "monjan", "--games", 2, "--players", 2, "--seed", 7, "-o", tmp_path)
    assert (data["games"], data["seed"], sum(data["wins_by_seat"]), data["notes_sufficed"]) == (2, 7, 2, True)


def test_a_quoted_set_that_is_illegal_is_not_regrouped():
    rest = ids("F9 A1 A2 A3 E10 E11 E12 V8")
    result = run("score", "monjan", "fire-8 earth-8 flare", *rest)
    assert (result.code, result.codes) == (1, ["impossible-cards"])
    assert "Fire 8, Earth 8, Flare" in result.err
    assert "--pooled" not in result.err


def test_a_card_that_would_make_an_action_set_does_not_complete_a_hand_at_once():
    cards = ids("F8 F* A1 A2 A3 E10 E11 E12 F14 W14 V16")
    said = run("score", "monjan", *cards).out
    assert "once its set has won a battle: Fire 6, Fire 7, Fire 9, Fire 10, Water 16" in said
    assert "completes it:" not in said
