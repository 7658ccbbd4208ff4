"""`stats`."""

import sys
from pathlib import Path

import click

from cardgen.base.project import Project
from cardgen.base.values import Fields, percent, printed
from cardgen.cli import options as shared
from cardgen.cli.console import echo, echo_json, echo_table, reporting
from cardgen.decks import WORDS
from cardgen.decks.stats_query import Query, stats_of
from cardgen.words import Words

_BAR_WIDTH = 30
_UNLIKELY = 0.0005


@click.command()
@click.argument("game", required=False)
@shared.project_option
@click.option("--by", multiple=True, metavar="FIELD", help="Count by this field or expression.  [default: the usual]")
@shared.single_option("--deck", metavar="FILE", help="Count this deck list instead (- is standard input).")
@shared.single_option("--where", metavar="EXPR", help="Count only the cards that match, such as 'cost <= 2'.")
@click.option("--draw", type=click.IntRange(1), metavar="N", help="The odds of matching cards among N drawn.")
@shared.list_option("--component", "components", metavar="NAME", help="Only these.")
@shared.list_option("--zone", "zones", metavar="NAME", help="Only these zones of the deck list.  [default: main]")
@shared.language_option
@shared.set_option
@shared.format_option()
@shared.unused_output_option
def stats(
    game: str | None,
    folder: Path | None,
    by: tuple[str, ...],
    deck: str | None,
    where: str | None,
    draw: int | None,
    components: tuple[str, ...],
    zones: tuple[str, ...],
    lang: str | None,
    options: dict[str, str],
    style: str,
) -> None:
    """Count the cards of GAME or of a deck list by their fields, and give the odds of drawing some."""
    query = Query([field for text in by for field in _fields_in(text)], where, draw, components, zones)
    with reporting() as report:
        file = shared.deck_file(deck) if deck else None
        chosen, result = stats_of(Project.open(folder), game, options, lang, file, query, report)
    say = WORDS.words(lang or chosen.languages[0])
    if style == "json":
        echo_json(result)
        return
    _echo_totals(deck if deck and deck != "-" else chosen.name, result, say)
    if by or not draw:
        for field in result["by"]:
            _echo_counts(field, result, say)
        _echo_numbers(result["numbers"], say)
    if draw:
        _echo_odds(result, say)


def _fields_in(text: str) -> list[str]:
    """`cost,type` is two fields, and `min(cost, 7)` one expression."""
    names = [part.strip() for part in text.split(",")]
    return names if all(name.isidentifier() for name in names) else [text.strip()]


def _echo_totals(name: str, result: Fields, say: Words) -> None:
    copies, cards = result["copies"], result["cards"]
    line = say(
        "stats.totals", name=name, copies=say("stats.copies", count=copies), cards=say("stats.cards", count=cards)
    )
    if len(result["components"]) > 1:
        parts = say.listing(say("verdict.copies_in", copies=n, zone=part) for part, n in result["components"].items())
        line += say("stats.brackets", parts=parts)
    echo(line)
    if "where" in result:
        where, matching = result["where"], result["matching"]
        share = percent(matching / copies if copies else 0, 1)
        echo(say("stats.matching", where=where, matching=matching, share=share))


def _echo_counts(field: str, result: Fields, say: Words) -> None:
    rows, parts = result["by"][field], result["counted_in"][field]
    is_in_all = len(parts) == len(result["components"])
    echo()
    echo(field if is_in_all else field + say("stats.counted_in", some=say.listing(parts)))
    most = max((row["copies"] for row in rows), default=0) or 1
    table = []
    for row in rows:
        label = say("stats.no_value") if row["value"] is None else row["label"]
        table.append([label, str(row["copies"]), percent(row["share"]), _bar(row["copies"] / most)])
    echo_table(table, "  ", right=(1, 2))


def _echo_numbers(numbers: dict[str, Fields], say: Words) -> None:
    if not numbers:
        return
    names = ("copies", "sum", "mean", "median", "min", "max")
    rows = [["", *(say(f"summary.{name}") for name in names), ""]]
    for field, summary in numbers.items():
        others = summary["not_numbers"]
        remark = say("stats.not_numbers", others=others) if others else ""
        rows.append([field, *(printed(round(summary[name], 2)) for name in names), remark])
    echo()
    echo_table(rows)


def _echo_odds(result: Fields, say: Words) -> None:
    draw, copies, expected = result["draw"], result["copies"], printed(round(result["expected"], 2))
    echo()
    echo(say("stats.drawing", draw=draw, copies=copies, expected=expected))
    likely = [chance for chance in result["odds"] if chance >= _UNLIKELY]
    # One more row shows where the chances run out.
    odds = result["odds"][: max(1, min(len(likely) + 1, result["matching"]))]
    rows = [[say("stats.at_least", n=n), percent(chance, 1), _bar(chance)] for n, chance in enumerate(odds, 1)]
    echo_table(rows, "  ", right=(1,))


def _bar(share: float) -> str:
    block = "█" if "█".encode(sys.stdout.encoding or "ascii", "ignore") else "#"
    length = round(share * _BAR_WIDTH)
    return block * (max(length, 1) if share >= _UNLIKELY else length)
