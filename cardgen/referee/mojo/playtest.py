"""`cardgen playtest` for Mojo: the same number of games with one discard pile and with two."""

from collections.abc import Sequence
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
from cardgen.referee.mojo.play import Tally, play_game
from cardgen.referee.mojo.rules import read_rules

_USUAL_GAMES = 200
_USUAL_PLAYERS = 4
_MOST_BARS = 8


def run(game: Game, players: int | None = None, games: int | None = None, seed: int = 1) -> Playtest:
    rules = read_rules(game)
    usual = min(max(_USUAL_PLAYERS, rules.players[0]), rules.players[-1])
    players = reading.check_players(usual if players is None else players, rules.players)
    games = findings.game_count(games, _USUAL_GAMES)
    if len(rules.deck) < players * rules.hand + 2:
        raise RefereeError(
            f"{len(rules.deck)} cards cannot deal {rules.hand} to {players} players, with two piles",
            f"カードが{len(rules.deck)}枚では、{players}人に{rules.hand}枚ずつ配れません",
            game.place,
            (
                "add cards, lower `hand` or use fewer --players",
                "カードを増やすか、`hand` か --players を減らしてください",
            ),
        )
    variants = []
    for piles in (1, 2):
        tally, random = Tally([0.0] * players), Random(seed)
        for _ in track(range(games), "Playing"):
            play_game(rules, piles, random, tally)
        variants.append(_variant(piles, games, tally))
    data = {"players": players, "games": games, "seed": seed, "edition": rules.edition, "variants": variants}
    return Playtest(data, partial(_findings, game, data))


def _variant(piles: int, games: int, tally: Tally) -> Fields:
    events, rounds = tally.events, tally.events["rounds"]
    return {
        "piles": piles,
        "rounds_per_game": share(rounds, games),
        "turns_per_round": share(events["turns"], rounds),
        **{name: share(events[name], rounds) for name in ("pile_ran_out", "undercut", "emptied_hand")},
        "mean_score": share(sum(tally.scores.elements()), tally.scores.total()),
        "wins_by_seat": [round(wins, 4) for wins in tally.wins],
        "game_lengths": dict(sorted(tally.lengths.items())),
        "round_scores": dict(sorted(tally.scores.items())),
    }


def _findings(game: Game, data: Fields, say: Voice) -> Findings:
    variants = data["variants"]
    series = (say("One pile", "捨て札1つ"), say("Two piles", "捨て札2つ"))
    means = {
        "rounds_per_game": say("Rounds in a game", "1ゲームのラウンド数"),
        "turns_per_round": say("Turns in a round", "1ラウンドの手番数"),
        "mean_score": say("Score in a round", "1ラウンドの減点"),
    }
    shares = {
        "pile_ran_out": say("Draw pile ran out", "山札が尽きた"),
        "undercut": say("Holder was undercut", "モジョカードで追加の減点"),
        "emptied_hand": say("Ended by an empty hand", "出し切って終わった"),
    }
    averages = [(label, *(f"{each[key]:.1f}" for each in variants)) for key, label in means.items()]
    rates = [(label, *(percent(each[key]) for each in variants)) for key, label in shares.items()]
    edition = say(f"{data['edition']} edition", "製品版" if data["edition"] == "published" else "解説記事版")
    return Findings(
        findings.title(game, say),
        findings.setting(data, say, edition),
        list(findings.inks(game, "color").values()),
        Table((say("On average", "平均"), *series), averages),
        Table((say("Share of rounds", "ラウンドの割合"), *series), rates),
        [Chart(say("Rounds in a game", "ゲームのラウンド数"), series, _spread(variants, "game_lengths"))],
        [
            findings.seat_chart(series, [each["wins_by_seat"] for each in variants], say),
            Chart(say("Scores in a round", "ラウンドの減点"), series, _spread(variants, "round_scores")),
        ],
        findings.disclaimer(say),
    )


def _spread(variants: Sequence[Fields], key: str) -> list[Bar]:
    """Counts by value as shares, in bands of equal width."""
    counts = [each[key] for each in variants]
    low, high = min(map(min, counts)), max(map(max, counts))
    width = (high - low) // _MOST_BARS + 1
    return [
        Bar(
            f"{start}–{start + width - 1}" if width > 1 else str(start),
            tuple(
                share(sum(n for value, n in each.items() if 0 <= value - start < width), sum(each.values()))
                for each in counts
            ),
        )
        for start in range(low, high + 1, width)
    ]
