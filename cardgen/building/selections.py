"""The sheets of a selection: `--only`, `--deck`, `--missing` and `--since`."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from cardgen.base.diagnostics import Problem, Report, listing
from cardgen.layout.faces import Faces
from cardgen.sheets.planning import copies_on, plan_sheets
from cardgen.sheets.product import Product
from cardgen.sheets.settings import PrintSettings
from cardgen.sheets.writing import write_sheets
from cardgen.versions.reading import EarlierPdf
from cardgen.versions.record import record_of
from cardgen.versions.selection import Selection, reprint


@dataclass
class SelectedSheets:
    # By a file's name without .pdf, a function that paints it. It gives nothing if no card of the file is selected.
    makers: dict[str, Callable[[], list[Product]]] = field(default_factory=dict)
    # Copies that a reprint replaces or drops, by card id.
    take_out: Counter[str] = field(default_factory=Counter)
    # The files for which `--since` has no earlier PDF.
    not_compared: list[str] = field(default_factory=list)


def editions_since(
    earlier: Sequence[EarlierPdf], games: Sequence[str], languages: Sequence[str]
) -> tuple[Sequence[str], Sequence[str]]:
    """The games and languages to build: those that were named, or else those of the PDFs."""
    for pdf in earlier:
        game, lang, _, _ = pdf.record
        if games and game not in games:
            hint = "name that game, or another PDF"
            raise Problem(f"this PDF holds cards of `{game}`", pdf.place, hint, code="other-edition")
        if languages and lang not in languages:
            hint = f"leave out --lang, or name a PDF in {listing(languages)}"
            raise Problem(f"this PDF holds cards in `{lang}`", pdf.place, hint, code="other-edition")
    games = games or list(dict.fromkeys(pdf.record.game for pdf in earlier))
    return games, languages or list(dict.fromkeys(pdf.record.lang for pdf in earlier))


def plan_selection(faces: Faces, settings: PrintSettings, selection: Selection, report: Report) -> SelectedSheets:
    """The selected faces must be free of errors, since their digests are needed."""
    game, selected = faces.game, SelectedSheets()
    for file, components in game.files.items():
        wanted = selection.wanted(components)
        if not selection.since:
            sheets = plan_sheets(faces, components, settings, {card.id: copies for card, copies in wanted.items()})
            record = record_of(faces, file, copies_on(sheets))
        elif earlier := selection.earlier(game.name, faces.lang, file):
            copies, take_out, record = reprint(selection, earlier, faces, settings.backs != "none", report)
            sheets = plan_sheets(faces, components, settings, copies)
            selected.take_out += take_out
        else:
            if wanted:
                selected.not_compared.append(f"{file}.pdf")
            continue
        name = f"{file}-selection"
        if sheets:
            selected.makers[name] = partial(write_sheets, faces, settings, sheets, name, record.attachments)
            settings = settings.for_later_files
        else:
            selected.makers[name] = list
    if selection.since and game.box and not selection.only:
        selected.not_compared.append("box.pdf")
    return selected
