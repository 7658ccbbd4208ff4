"""`cardgen playtest` for Mojo: the same number of games with one discard pile and with two."""

from collections.abc import Sequence
from functools import partial
from random import Random

from cardgen.base.progress import track
from cardgen.base.values import Fields
from cardgen.game.model import Game
from cardgen.referee import findings, reading
from cardgen.referee.answer import Table
from cardgen.referee.errors import RefereeError
from cardgen.referee.findings import Bar, Chart, Findings, Playtest, percent, share
from cardgen.referee.mojo import WORDS
from cardgen.referee.mojo.play import Tally, play_game
from cardgen.referee.mojo.rules import read_rules
from cardgen.words import Words

_USUAL_GAMES = 200
_USUAL_PLAYERS = 4
_MOST_BARS = 8


def run(game: Game, players: int | None = None, games: int | None = None, seed: int = 1) -> Playtest:
    rules = read_rules(game)
    usual = min(max(_USUAL_PLAYERS, rules.players[0]), rules.players[-1])
    players = reading.check_players(usual if players is None else players, rules.players)
    games = findings.game_count(games, _USUAL_GAMES)
    if len(rules.deck) < players * rules.hand + 2:
        message = WORDS.phrase("playtest.too_few_cards", cards=len(rules.deck), hand=rules.hand, players=players)
        raise RefereeError(message, game.place, code="bad-value")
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


def _findings(game: Game, data: Fields, say: Words) -> Findings:
    variants = data["variants"]
    series = (say("playtest.one_pile"), say("playtest.two_piles"))
    means = ("rounds_per_game", "turns_per_round", "mean_score")
    shares = ("pile_ran_out", "undercut", "emptied_hand")
    averages = [(say(f"playtest.{key}"), *(f"{each[key]:.1f}" for each in variants)) for key in means]
    rates = [(say(f"playtest.{key}"), *(percent(each[key]) for each in variants)) for key in shares]
    edition = say(f"edition.{data['edition']}")
    return Findings(
        findings.title(game, say),
        findings.setting(data, say, edition),
        list(findings.inks(game, "color").values()),
        Table((say("playtest.on_average"), *series), averages),
        Table((say("playtest.share_of_rounds"), *series), rates),
        [Chart(say("playtest.game_lengths"), series, _spread(variants, "game_lengths"))],
        [
            findings.seat_chart(series, [each["wins_by_seat"] for each in variants], say),
            Chart(say("playtest.round_scores"), series, _spread(variants, "round_scores")),
        ],
        say("playtest.disclaimer"),
    )


def _spread(variants: Sequence[Fields], key: str) -> list[Bar]:
    """Counts by value as shares, in bands of equal width."""
    counts = [each[key] for each in variants]
    low, high = min(map(min, counts)), max(map(max, counts))
    width = (high - low) // _MOST_BARS + 1
    bars = []
    for start in range(low, high + 1, width):
        band = range(start, start + width)
        shares = [share(sum(n for value, n in each.items() if value in band), sum(each.values())) for each in counts]
        bars.append(Bar(f"{start}–{band[-1]}" if width > 1 else str(start), tuple(shares)))
    return bars
