"""For targets that follow the printed sheets: the print flags, and the sheets that they give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, make_dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.base import json_schema as schema
from cardgen.base.setting import Reader, flag
from cardgen.exports.contents import Entry
from cardgen.exports.request import Request, TargetFlags
from cardgen.sheets.settings import PRINT_FLAGS, PrintSettings

if TYPE_CHECKING:
    from cardgen.sheets.planning import Sheet


@dataclass(frozen=True)
class _PrinterFlag(TargetFlags):
    printer: str | None = flag(Reader(schema.TEXT, metavar="NAME"), "Use this printer's saved corrections.")


# All print flags are taken, so that a command's flags can be repeated as they are. None means not given.
PrintFlags: Any = make_dataclass(
    "PrintFlags",
    [(name, object, flag(setting.reader, setting.help)) for name, setting in PRINT_FLAGS.items()],
    bases=(_PrinterFlag,),
    frozen=True,
)


class PlannedFile(NamedTuple):
    """`pdf` is the file that `cardgen sheets` writes with the same flags."""

    name: str
    pdf: str
    settings: PrintSettings
    sheets: "list[Sheet]"


def print_settings(request: Request[Any]) -> PrintSettings:
    """The game's `print:`, then the printer's corrections, then the flags."""
    given = {name: value for name in PRINT_FLAGS if (value := getattr(request.flags, name)) is not None}
    if request.flags.printer is not None:
        from cardgen.sheets.printers import with_printer

        given = with_printer(request.flags.printer, given, request.faces.report)
    return replace(request.settings, **given)


def is_whole_game(request: Request[Any], entries: Sequence[Entry]) -> bool:
    copies = {entry.card.id: entry.copies for entry in entries}
    return all(copies.get(card.id, 0) == card.count for card in request.faces.game.cards)


def planned_files(
    request: Request[Any], entries: Sequence[Entry], settings: PrintSettings, follows_pdfs: bool = False
) -> Iterator[PlannedFile]:
    """Only the first file skips slots. With `follows_pdfs`, that is the first that `cardgen sheets` writes."""
    from cardgen.sheets.planning import plan_sheets

    game = request.faces.game
    copies = {entry.card.id: entry.copies for entry in entries}
    is_whole = is_whole_game(request, entries)
    first = next((file for file, held in game.files.items() if any(c.count for one in held for c in one.cards)), None)
    for file, components in game.files.items():
        cards = [card for component in components for card in component.cards]
        if any(card.id in copies for card in cards):
            # An extra that shares the file has its slots too, although it was not named.
            has_all = not request.picks_cards and (is_whole or all(copies.get(c.id, 0) == c.count for c in cards))
            if follows_pdfs and has_all and file != first:
                settings = settings.for_later_files
            sheets = plan_sheets(components, settings, None if has_all else copies)
            yield PlannedFile(file, f"{file}.pdf" if has_all else f"{file}-selection.pdf", settings, sheets)
            settings = settings.for_later_files
