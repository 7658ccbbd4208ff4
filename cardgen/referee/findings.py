"""What a playtest finds, in terms that name no game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.base.values import Fields, printed
from cardgen.base.voice import Voice
from cardgen.game.model import Game
from cardgen.graphics.color import Color, parse_color
from cardgen.referee import reading
from cardgen.referee.answer import Table
from cardgen.referee.errors import RefereeError


class Bar(NamedTuple):
    """A share from 0 to 1 for each series, or None where nothing was seen; `cases` is how many were."""

    label: str
    shares: tuple[float | None, ...]
    cases: int | None = None
    color: Color | None = None


class Chart(NamedTuple):
    """`even` marks the share that a fair game would give."""

    title: str
    series: tuple[str, ...]
    bars: list[Bar]
    even: float | None = None
    cases: str = ""
    even_label: str = ""

    @property
    def table(self) -> Table:
        rows = [
            (bar.label, *map(percent, bar.shares), *([f"{bar.cases:,}"] if self.cases else [])) for bar in self.bars
        ]
        return Table((self.title, *self.series, *([self.cases] if self.cases else [])), rows)


class Findings(NamedTuple):
    """On the page, `means` run across the top, `left` stands under the figures and `right` beside them."""

    title: str
    setting: str
    colors: list[Color]
    means: Table
    figures: Table
    left: list[Chart]
    right: list[Chart]
    note: str

    @property
    def blocks(self) -> list[str | Table]:
        charts = [chart.table for chart in (*self.left, *self.right)]
        return [self.title, self.setting, self.means, self.figures, *charts, self.note]


class Playtest(NamedTuple):
    data: Fields
    findings: Callable[[Voice], Findings]


class Steps:
    """Counts a game's steps, since a copied game's numbers may keep it from ever ending."""

    def __init__(self) -> None:
        self._taken = 0

    def take(self, steps: int = 1) -> None:
        self._taken += steps
        if self._taken > limits.PLAYTEST_STEPS.most:
            what, most = limits.PLAYTEST_STEPS
            hint = (
                "with these numbers the game may never end: check its cards and its `about`",
                "この設定ではゲームが終わらないおそれがあります。カードと `about` を確認してください",
            )
            raise RefereeError(
                f"over the limit of {most:,} {what}", f"1ゲームが上限の{most:,}手を超えました", hint=hint
            )


class RuleBrokenError(AssertionError):
    """A fault in cardgen, not in the project: a bot cheated, or a card or a note was lost."""


def require(holds: object, rule: str) -> None:
    if not holds:
        raise RuleBrokenError(rule)


def game_count(asked: int | None, usual: int) -> int:
    games = usual if asked is None else asked
    what = f"the number of {limits.PLAYTEST_GAMES.what}", "テストプレイのゲーム数"
    return reading.whole(games, what, None, 1, limits.PLAYTEST_GAMES.most)


def share(part: float, whole: float) -> float | None:
    return round(part / whole, 4) if whole else None


def percent(value: float | None) -> str:
    return "-" if value is None else f"{value:.1%}"


def title(game: Game, say: Voice) -> str:
    name = reading.label(game.title, say.lang, game.name)
    return say(f"{name}: playtest", f"{name}　テストプレイ")


def setting(data: Fields, say: Voice, *more: str) -> str:
    players, games, seed = data["players"], data["games"], data["seed"]
    return say.listing(
        [
            say(f"{players} players", f"{players}人"),
            say(f"{games:,} game{'s' * (games != 1)}", f"{games:,}ゲーム"),
            *more,
            say(f"seed {seed}", f"シード{seed}"),
        ]
    )


def inks(game: Game, table: str) -> dict[str, Color]:
    """The colour of each row of a table that has one."""
    found = {}
    for key, row in game.tables.get(table, {}).items():
        with suppress(Problem):
            found[str(key)] = parse_color(printed(row.get("ink")))
    return found


def seat_chart(series: tuple[str, ...], wins: Sequence[Sequence[float]], say: Voice) -> Chart:
    """`wins` has, for each series, the games won at each seat."""
    bars = [
        Bar(say(f"Seat {seat + 1}", f"席{seat + 1}"), tuple(share(won[seat], sum(won)) for won in wins))
        for seat in range(len(wins[0]))
    ]
    return Chart(say("Wins by seat", "席ごとの勝率"), series, bars, 1 / len(bars), even_label=say("even", "均等"))


def disclaimer(say: Voice) -> str:
    return say(
        "Simple bots played, so people's figures will differ. Seat 1 starts; a shared win is split.",
        "単純なボットの対戦結果で、人が遊ぶと数字は変わります。席1から始め、同点の勝ちは等分しています。",
    )
