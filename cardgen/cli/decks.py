"""Deck lists on the command line."""

from collections.abc import Sequence

from cardgen.diagnostics import Report
from cardgen.game.model import Game


def validate_deck(
    games: Sequence[Game], file: str, format_name: str | None, languages: Sequence[str], report: Report
) -> tuple[list[str], dict[str, object]]:
    """The lines to print, and the keys to add to the JSON."""
    raise NotImplementedError


def copies_to_print(
    games: Sequence[Game], deck: str | None, missing: str | None, report: Report
) -> dict[str, int]:
    raise NotImplementedError
