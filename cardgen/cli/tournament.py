"""`validate` with many deck lists, each judged on its own."""

import glob
import os
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Diagnostic, Place, Problem, Report, errors_in
from cardgen.base.values import natural_order
from cardgen.cli.console import diagnostic_json, echo, echo_json, show
from cardgen.cli.decks import result_lines
from cardgen.cli.options import deck_file
from cardgen.decks import WORDS
from cardgen.decks.checking import DeckResult, chosen_format
from cardgen.decks.list_files import check_list
from cardgen.game.loader import only_game
from cardgen.game.model import Game
from cardgen.words import Words

# What systems and office programs leave in a folder.
_NO_DECK = re.compile(r"(?i)\..*|~\$.*|thumbs\.db|desktop\.ini|__macosx")


class _Checked(NamedTuple):
    """`result` is None if no card could be read."""

    file: str
    result: DeckResult | None
    diagnostics: list[Diagnostic]
    valid: bool


def are_several(decks: Sequence[str]) -> bool:
    return len(decks) > 1 or Path(decks[0]).is_dir() or _is_pattern(decks[0])


def validate_decks(
    games: Sequence[Game],
    decks: Sequence[str],
    format_name: str | None,
    lang: str | None,
    report: Report,
    strict: bool,
    style: str,
) -> bool:
    """Print the results, and say whether all passed. `report` holds what was said of the game itself."""
    game = only_game(games)
    format_name, say = chosen_format(game, format_name), WORDS.words(lang or game.languages[0])
    checked = [_check(game, file, format_name, lang, strict) for file in _files(decks)]
    valid = all(deck.valid for deck in checked) and _passes(report.diagnostics, strict)
    if style == "json":
        everything = [*report.diagnostics, *(found for deck in checked for found in deck.diagnostics)]
        decks_json = list(map(_as_json, checked))
        echo_json({"valid": valid, "diagnostics": list(map(diagnostic_json, everything)), "decks": decks_json})
        return valid
    show(report.diagnostics)
    verdicts = []
    for deck in checked:
        unread = f"{deck.file}: " + say("tournament.unread")
        verdict, *details = result_lines(game, deck.result, deck.file, say) if deck.result else [unread]
        if deck.diagnostics or details:
            echo(f"== {deck.file}", err=True)
            show(deck.diagnostics)
            echo("".join(f"{line}\n" for line in details), err=True)
        verdicts.append(verdict + _reason(deck, say))
    passed = sum(deck.valid for deck in checked)
    echo(say("tournament.passed", passed=passed, total=len(checked)), err=True)
    for verdict in verdicts:
        echo(verdict.replace("\n", " "))
    return valid


def _check(game: Game, file: str, format_name: str | None, lang: str | None, strict: bool) -> _Checked:
    report, result, deck = Report(), None, deck_file(file)
    with report.catching(Place(deck.name)):
        result, _ = check_list(game, deck, format_name, lang, report)
    return _Checked(deck.name, result, report.diagnostics, _passes(report.diagnostics, strict))


def _passes(diagnostics: Sequence[Diagnostic], strict: bool) -> bool:
    failing = ("error", "warning") if strict else ("error",)
    return not any(found.severity in failing for found in diagnostics)


def _as_json(deck: _Checked) -> dict[str, object]:
    return {
        "file": deck.file,
        "valid": deck.valid,
        "diagnostics": list(map(diagnostic_json, deck.diagnostics)),
        "deck": deck.result and deck.result.as_json(),
    }


def _reason(deck: _Checked, say: Words) -> str:
    if errors := errors_in(deck.diagnostics):
        more = len(errors) - 1
        return f"; {errors[0].message}" + (say("tournament.more_errors", more=more) if more else "")
    warnings = sum(found.severity == "warning" for found in deck.diagnostics)
    return say("tournament.warnings", count=warnings) if warnings else ""


def _files(decks: Sequence[str]) -> list[str]:
    files: list[str] = []
    for deck in decks:
        found = list(islice(_named_by(deck), limits.DECK_FILES.most + 1))
        if not found:
            hint = "put a file for each deck in the folder"
            raise Problem("there is no deck list here", Place(deck), hint, code="file-missing")
        files += sorted(found, key=lambda name: natural_order(name.casefold()))
        limits.DECK_FILES.check(len(files), Place(deck))
    return list(dict.fromkeys(files))


def _is_pattern(deck: str) -> bool:
    """Windows' shells leave `*.txt` to the program."""
    return "*" in deck and not os.path.lexists(deck)


def _named_by(deck: str) -> Iterator[str]:
    """Every file counts, whatever its ending: a list sent as a photo must fail, not go missing."""
    if _is_pattern(deck):
        for name in glob.iglob(deck):  # noqa: PTH207
            yield from _named_by(name)
    elif not Path(deck).is_dir():
        yield deck
    else:
        for path in Path(deck).iterdir():
            if not _NO_DECK.fullmatch(path.name):
                if path.is_symlink():
                    # A link to a folder could lead round in a circle.
                    yield str(path)
                else:
                    yield from _named_by(str(path))
