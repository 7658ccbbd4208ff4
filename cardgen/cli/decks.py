"""Deck lists on the command line."""

from collections.abc import Sequence
from pathlib import Path

import click

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem, Report, listing
from cardgen.base.project import File
from cardgen.base.voice import Voice
from cardgen.decks.checking import DeckResult, Difference, check_deck, left_out, listed_copies, missing_copies
from cardgen.decks.matching import read_deck
from cardgen.game.checks import Entry
from cardgen.game.model import Game
from cardgen.game.names import card_name

_STANDARD_INPUT = "<stdin>"


def validate_deck(
    games: Sequence[Game], file: str, format_name: str | None, languages: Sequence[str], report: Report
) -> tuple[list[str], dict[str, object]]:
    """The lines to print, and the keys to add to the JSON."""
    game, lang = only_game(games), next(iter(languages), None)
    entries = read_list(game, file, lang, report)
    if not entries:
        return [], {}
    misread, say = report.failed, Voice(lang or game.languages[0])
    result = check_deck(game, entries, format_name, say.lang, report)
    lines = result_lines(game, result, list_name(file), say)
    if misread:
        lines.append(say("Lines that could not be read are not counted.", "読み取れなかった行は数えていません。"))
    return lines, {"deck": result.as_json()}


def copies_to_print(
    games: Sequence[Game], deck: str | None, missing: str | None, report: Report, languages: Sequence[str]
) -> dict[str, int]:
    """A deck is printed whether or not it is legal, but never from a list that was only partly read."""
    game, lang = only_game(games), next(iter(languages), None)
    entries = read_list(game, deck or missing or "-", lang, report)
    report.raise_errors()
    if missing:
        if names := left_out(game, entries):
            report.note(_not_checked(game, names, Voice(lang or game.languages[0])), Place(entries[0].place.file))
        return missing_copies(game, entries)
    return dict(+listed_copies(entries))


def list_name(file: str) -> str:
    return _STANDARD_INPUT if file == "-" else file


def only_game(games: Sequence[Game]) -> Game:
    if len(games) != 1:
        raise click.UsageError(f"name one game: {listing(g.name for g in games)}")
    return games[0]


def read_list(game: Game, file: str, lang: str | None, report: Report) -> list[Entry]:
    if Path(file).is_dir():
        raise Problem("this is a folder", Place(file), "name one deck list; only `validate` takes a folder")
    if file != "-":
        return read_deck(game, File(Path(file), file).read(), file, report, lang)
    data = click.open_file("-", "rb").read(limits.TEXT_FILE_BYTES.most + 1)
    limits.TEXT_FILE_BYTES.check(len(data), Place(_STANDARD_INPUT))
    return read_deck(game, data, _STANDARD_INPUT, report, lang)


def result_lines(game: Game, result: DeckResult, name: str, say: Voice) -> list[str]:
    """The verdict, and then any details."""
    return _format_lines(result, name, say) if result.format else _box_lines(game, result, name, say)


def _format_lines(result: DeckResult, name: str, say: Voice) -> list[str]:
    zones = say.listing(say(f"{copies} {zone}", f"{zone} {copies}枚") for zone, copies in result.zones.items())
    verdict = say("legal", "使えます") if result.ok else say("not legal", "使えません")
    return [say(f"{name}: {verdict} in {result.format} ({zones})", f"{name}: {result.format} で{verdict}（{zones}）")]


def _box_lines(game: Game, result: DeckResult, name: str, say: Voice) -> list[str]:
    if not result.ok:
        verdict = (
            say("not complete", "足りません")
            if result.missing
            else say("does not match the box", "内容物と一致しません")
        )
    elif result.left_out:
        checked = say.listing(name for name in game.components if name not in result.left_out)
        verdict = say(
            f"only part of the box was checked: nothing is missing from {checked}",
            f"一部だけ確認しました。{checked} に不足はありません",
        )
    else:
        verdict = say("complete", "すべてそろっています")
    lines = [f"{name}: {verdict}" + say(f" ({result.copies} listed)", f"（リストは{result.copies}枚）")]
    for title, cards in ((say("Missing:", "不足："), result.missing), (say("Extra:", "余分："), result.extra)):
        lines += [title, *(_difference(card, say) for card in cards)] if cards else []
    if result.left_out:
        text = _not_checked(game, result.left_out, say)
        lines.append(text[0].upper() + text[1:])
    return lines


def _difference(card: Difference, say: Voice) -> str:
    line = f"  {card.copies} {card.id}" + (f" ({card.name})" if card.name != card.id else "")
    if not card.lines:
        return line
    where = listing(card.lines)
    return f"{line}  # " + say(
        f"the box has {card.expected}; see line{'s' * (len(card.lines) > 1)} {where}",
        f"正しくは{card.expected}枚（{where}行目）",
    )


def _not_checked(game: Game, components: list[str], say: Voice) -> str:
    """A component of one design goes by that card's name, which is what a player sees."""
    parts = []
    for name in components:
        component = game.components[name]
        shown = card_name(component.cards[0], say.lang) if len(component.cards) == 1 else name
        parts.append(say(f"{shown} ({component.copies} in the box)", f"{shown}（{component.copies}枚）"))
    return say(
        "not checked, because the list never mentions them: ", "リストにないため、確認していません："
    ) + say.listing(parts)
