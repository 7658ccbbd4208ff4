"""`cardgen stats`, and `stats()` in rulesheets."""

import json
import re
import shlex
from itertools import combinations

import pytest
from support import rulesheets
from support.commands import REPO, run
from support.games import deck

from cardgen.base.diagnostics import Report
from cardgen.base.project import Project
from cardgen.base.values import percent
from cardgen.decks.odds import odds_of_at_least
from cardgen.decks.stats import Stats
from cardgen.game.loader import load_games

PAGE = (REPO / "docs/stats.md").read_text("utf-8")
CARDS = """\
Name,Count,Power,Mana Cost,Type,Color,Tags
Owl,4,+2,1,Beast,blue,"fly, night"
Fox,3,1.5,2,Beast,red/blue,night
Ox,2,2,4,Beast,red,
Bolt,2,,X,Spell,red,
Camp,1,,,Site,,
"""
MORE = "tables: {color: [red, green, blue]}\nformats: {duel: [{zone: main, min: 40}, {zone: side, max: 5}]}"


@pytest.fixture
def folder(project):
    return project(deck("[{from: cards.csv}]", more=MORE) | {"data/cards.csv": CARDS})


def figures(folder, *flags, **options):
    result = run("stats", "-C", folder, "--format", "json", *flags, **options)
    assert result.code == 0, result.err
    return json.loads(result.out)


def rows(found, field):
    return [(row["value"], row["copies"]) for row in found["by"][field]]


def test_a_curve_rises_and_shows_its_gaps(folder):
    found = figures(folder, "--by", "Mana Cost")
    assert rows(found, "mana_cost") == [(1, 4), (2, 3), (3, 0), (4, 2), ("X", 2), (None, 1)]
    summary = {"copies": 9, "sum": 18, "mean": 2, "median": 2, "min": 1, "max": 4, "not_numbers": 2}
    assert (found["numbers"], found["copies"], found["cards"]) == ({"mana_cost": summary}, 12, 5)


def test_lists_tables_signs_and_expressions(folder):
    found = figures(folder, "--by", "color,power", "--by", "tags | members")
    assert rows(found, "color") == [("red", 7), ("green", 0), ("blue", 7), (None, 1)]
    assert rows(found, "power") == [(1.5, 3), ("+2", 6), (None, 3)]
    assert rows(found, "tags | members") == [("night", 7), ("fly", 4), (None, 5)]
    assert found["numbers"]["power"]["sum"] == 16.5


def test_the_usual_fields_and_the_curve(folder):
    assert list(figures(folder)["by"]) == ["power", "mana_cost", "type", "color"]
    assert list(figures(REPO, "monjan", "--lang", "ja")["by"]) == ["element", "number", "ability", "bonus", "value"]
    assert Stats.of_game(load_games(Project.open(folder), Report())[0], "en").curve_field() == "mana_cost"


@pytest.mark.parametrize(("pile", "matching", "drawn"), [(9, 4, 3), (7, 7, 2), (8, 0, 3), (8, 6, 5), (6, 2, 6)])
def test_the_odds_are_those_of_every_possible_hand(pile, matching, drawn):
    hands = [sum(card < matching for card in hand) for hand in combinations(range(pile), drawn)]
    counted = [sum(held >= least for held in hands) / len(hands) for least in range(1, drawn + 1)]
    assert odds_of_at_least(pile, matching, drawn) == counted


def test_only_the_certain_is_100_percent():
    assert [percent(share) for share in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]


def test_a_deck_is_drawn_from_without_its_sideboard(folder):
    listed = "3 Owl\n1 Ox\n1 Owl\nSideboard\n5 Bolt\n"
    found = figures(folder, "--deck", "-", "--draw", 2, "--where", 'name == "Ox"', input=listed)
    assert (found["copies"], found["cards"], found["odds"], found["expected"]) == (5, 2, [0.4, 0], 0.4)
    assert "and not side" in run("stats", "-C", folder, "--deck", "-", input=listed).err
    assert rows(figures(folder, "--deck", "-", "--by", "zone", input=listed), "zone") == [("main", 5), ("side", 5)]
    assert figures(folder, "--deck", "-", "--zone", "Sideboard", input=listed)["cards"] == 1


def test_a_pile_is_the_cards_that_look_alike_from_behind():
    result = run("stats", "monjan", "-C", REPO, "--draw", 11, "--where", 'ability == "king"')
    assert re.search(r"Drawing 11 of 100.*\n  at least 1  11.0%  ███\n$", result.out)
    assert "notes, rule-cards" in result.err


@pytest.mark.parametrize(
    ("flags", "code", "said", "kind"),
    [
        ("--by typ", 1, "did you mean `type`?", "unknown-name"),
        ("--where type==Beast", 1, 'write "Beast"', "unknown-name"),
        ("--where type=1", 1, "compare with ==", "bad-expression"),
        ("--where mana_cost<3", 1, "start with `mana_cost is number and`", "mixed-types"),
        ("--where mana_cost<3", 1, "error: `X` is not a number", "mixed-types"),
        ("--where 3>mana_cost", 1, "if that is a number, write it plainly", "mixed-types"),
        ("--where true --draw 13", 1, "cannot draw 13 of 12", "bad-flag"),
        ("--component mian", 1, "did you mean `main`?", "unknown-name"),
        ("--deck -", 1, "unknown card `Owk`", "unknown-card"),
        ("--where a --where b", 2, "join conditions with `and`", None),
        ("--draw 3", 2, "--draw goes with --where", None),
        ("""--where 'type == "beast"'""", 0, "warning: no card matches", "no-cards"),
    ],
)
def test_mistakes_are_named(folder, flags, code, said, kind):
    result = run("stats", "-C", folder, *shlex.split(flags), input="1 Ox\n2 Owk")
    assert (result.code, said in result.err, bool(result.out)) == (code, True, not code), result
    assert result.codes == ([kind] if kind else [])


def test_prices_as_people_type_them_are_numbers(project):
    files = deck("[{from: c.csv}]", more="checks: [{every: price < 11}, {sum: price, total: 13.75}]")
    folder = project(files | {"data/c.csv": "name,price\nA,1.50\nB,2.00\nC,0.25\nD,10.00\n"})
    result = run("stats", "-C", folder, "--where", "price < 2", "--draw", 1, "--by", "price", "--format", "json")
    data = json.loads(result.out)
    assert (data["matching"], data["odds"], data["numbers"]["price"]["sum"]) == (2, [0.5], 1.75)
    assert [row["label"] for row in data["by"]["price"]] == ["0.25", "1.50"]
    assert run("validate", "-C", folder).code == 0


def test_the_samples_in_the_docs_are_real():
    samples = re.findall(r"(?s)```console\n\$ cardgen (.*?)\n(.*?)```", PAGE)
    assert [run(*shlex.split(command), "-C", REPO).out for command, _ in samples] == [shown for _, shown in samples]
    assert len(samples) == 2


def test_the_rulesheet_in_the_docs(project):
    cards = {"data/cards.csv": "id,ink,cost,count\nship,red,1,2\nlamp,blue,3,8\n"}
    text = re.search(r"(?s)```markdown\n(.*?)```", PAGE)[1]
    printed = rulesheets.words(rulesheets.read(project, text, files=cards))
    assert "2 cards are cheap, and 78% of opening hands hold one. The mean cost is 2.6." in printed
    assert sorted(printed.partition("2.6.")[2].partition("Cards by cost")[0].split()) == list("012238")


@pytest.mark.parametrize(
    ("check", "codes"),
    [("total: {2: 2, 0.5: 1}", []), ("groups: {bonus: [2, 0.5]}, min: 1", []), ("max: 1", ["check-failed"])],
)
def test_a_check_groups_by_the_number_however_it_is_spelled(project, check, codes):
    files = deck(
        "[{id: a, bonus: +2}, {id: b, bonus: 2}, {id: c, bonus: 0.50}]", more=f"checks: [{{per: bonus, {check}}}]"
    )
    assert run("validate", "-C", project(files)).codes == codes
