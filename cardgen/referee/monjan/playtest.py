"""`cardgen playtest` for Monjan."""

from dataclasses import replace
from functools import partial
from random import Random

from cardgen.base.progress import track
from cardgen.base.values import Fields
from cardgen.base.voice import Voice
from cardgen.game.model import Game
from cardgen.referee import findings, reading
from cardgen.referee.answer import Table
from cardgen.referee.errors import RefereeError
from cardgen.referee.findings import Bar, Chart, Findings, Playtest, percent, share
from cardgen.referee.monjan.bot import Bot
from cardgen.referee.monjan.hands import hand_values, payments
from cardgen.referee.monjan.money import WAYS
from cardgen.referee.monjan.play import Tally, play_game
from cardgen.referee.monjan.rules import Rules, read_rules

_USUAL_GAMES = 100


def run(
    game: Game, players: int | None = None, games: int | None = None, seed: int = 1, head_to_head: bool = False
) -> Playtest:
    rules = replace(read_rules(game), head_to_head=head_to_head)
    players = rules.checked_players(players)
    games = findings.game_count(games, _USUAL_GAMES)
    if len(rules.deck) <= players * rules.hand:
        raise RefereeError(
            f"{len(rules.deck)} cards are too few to deal {rules.hand} to {players} players",
            f"カードが{len(rules.deck)}枚では、{players}人に{rules.hand}枚ずつ配れません",
            game.place,
            ("add cards or use fewer --players", "カードを増やすか、--players を減らしてください"),
        )
    # Refuse a value that cannot be paid now, rather than only when some seed reaches it.
    for value in hand_values(rules):
        payments(rules, value, players, lost=False)
        payments(rules, value + rules.score["lost"], players, lost=True)
    tally, bot, random = Tally([0.0] * players), Bot(rules), Random(seed)
    for _ in track(range(games), "Playing"):
        play_game(rules, bot, random, tally)
    data = {"players": players, "games": games, "seed": seed, "head_to_head": head_to_head}
    data |= _figures(rules, games, tally)
    return Playtest(data, partial(_findings, game, rules, data))


def _figures(rules: Rules, games: int, tally: Tally) -> Fields:
    events, hands = tally.events, tally.events["hands"]
    battles = events["player_battles"] + events["stock_battles"]
    return {
        "hands": hands,
        "hands_per_game": share(hands, games),
        "turns_per_hand": share(events["turns"], hands),
        "claims_per_hand": share(events["claims"], hands),
        "battles_per_hand": share(battles, hands),
        "stock_battles": share(events["stock_battles"], battles),
        **{name: share(events[name], hands) for name in ("pile_ran_out", "no_winner", "lost")},
        "bankrupt": share(events["bankrupt"], games),
        "wins_by_seat": [round(wins, 4) for wins in tally.wins],
        "hand_values": dict(sorted(tally.values.items())),
        "abilities": {
            card.id: {"battles": tally.fought[card.id], "wins": tally.won[card.id]}
            for card in rules.deck
            if card.ability
        },
        "payments": {way: tally.payments[way] for way in WAYS},
        "notes_sufficed": not tally.payments["impossible"],
    }


def _findings(game: Game, rules: Rules, data: Fields, say: Voice) -> Findings:
    one = (say("Share", "割合"),)
    won = sum(data["hand_values"].values())
    values = [Bar(f"{value} mos", (share(count, won),)) for value, count in data["hand_values"].items()]
    ways = {
        "exact": say("Exact notes", "ちょうど"),
        "change": say("With change", "おつりあり"),
        "third_player": say("A third player", "ほかの人と両替"),
        "impossible": say("Not possible", "払えない"),
    }
    paid = [Bar(ways[way], (share(n, sum(data["payments"].values())),)) for way, n in data["payments"].items()]
    cards, inks = {card.id: card for card in rules.deck}, findings.inks(game, "element")
    abilities = [
        Bar(
            reading.label(cards[name].name, say.lang, name),
            (share(record["wins"], record["battles"]),),
            record["battles"],
            inks.get(cards[name].element),
        )
        for name, record in data["abilities"].items()
    ]
    abilities.sort(key=lambda bar: -1 if bar.shares[0] is None else bar.shares[0], reverse=True)
    return Findings(
        findings.title(game, say),
        findings.setting(data, say, *([say("head to head", "対人戦ルール")] if rules.head_to_head else [])),
        list(inks.values()),
        *_tables(data, say),
        [
            findings.seat_chart(one, [data["wins_by_seat"]], say),
            Chart(say("Scores", "上がりの得点"), one, values),
        ],
        [
            Chart(
                say("Win rate by ability", "能力ごとの勝率"),
                (say("Won", "勝率"),),
                abilities,
                cases=say("Battles", "バトル数"),
            ),
            Chart(say("How payments were made", "お札での支払い"), one, paid),
        ],
        findings.disclaimer(say),
    )


def _tables(data: Fields, say: Voice) -> tuple[Table, Table]:
    means = {
        "hands_per_game": say("Rounds in a game", "1ゲームの局数"),
        "turns_per_hand": say("Turns in a round", "1局の手番数"),
        "claims_per_hand": say("Claims in a round", "1局の鳴きの数"),
        "battles_per_hand": say("Battles in a round", "1局のバトル数"),
    }
    shares = {
        "stock_battles": say("Battles against the stock", "束とのバトル"),
        "pile_ran_out": say("Rounds where the stock ran out", "束が尽きた局"),
        "no_winner": say("Rounds with no winner", "だれも上がれなかった局"),
        "lost": say("Rounds won by Lost", "ロストで上がった局"),
        "bankrupt": say("Games that left a purse empty", "だれかの所持金が尽きたゲーム"),
    }
    averages: list[tuple[str, ...]] = [(label, f"{data[key]:.1f}") for key, label in means.items()]
    rows: list[tuple[str, ...]] = [(label, percent(data[key])) for key, label in shares.items()]
    sufficed = say("yes", "はい") if data["notes_sufficed"] else say("no", "いいえ")
    rows.append((say("The printed notes sufficed", "お札は足りたか"), sufficed))
    return Table((say("On average", "平均"), ""), averages), Table((say("How play went", "対戦の内訳"), ""), rows)
