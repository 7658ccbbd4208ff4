"""A pack: one PDF of the whole game that prints with a single setting, and a zip of that and each separate file."""

import io
import zipfile
from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cardgen.base.diagnostics import Place, Problem, listing
from cardgen.building.edition import Edition
from cardgen.building.pipeline import SHOP_LIMIT_MB
from cardgen.building.rulesheet_makers import rulesheet_makers
from cardgen.building.selections import plan_selection
from cardgen.building.sheet_makers import check_title, sheet_makers
from cardgen.exports.archives import add_file
from cardgen.exports.entries import Entry
from cardgen.exports.names import file_stems
from cardgen.exports.pack.binding import Binding
from cardgen.exports.pack.guide import Guide
from cardgen.exports.pack.update import ChangeList
from cardgen.exports.print_job import print_settings
from cardgen.exports.request import Request
from cardgen.game.model import Card
from cardgen.sheets.product import Product
from cardgen.versions.finding import find_earlier
from cardgen.versions.reading import Earlier
from cardgen.versions.selection import Selection
from cardgen.versions.since import changes_since


class Pack(NamedTuple):
    pdf: Product
    archive: Product
    # Files for other paper, which only the archive holds.
    apart: list[Product]


def products(request: Request[Any], entries: Sequence[Entry]) -> Generator[Product, None, None]:
    edition, selection = request.edition.with_settings(print_settings(request)), request.selection
    takes_all = not selection.components or selection.takes_all
    if request.flags.since:
        if selection.is_given:
            hint = "leave out --only, --deck and --component"
            raise Problem("an update is of the whole game", hint=hint, code="bad-flag")
        project = edition.source.project
        earlier, _, _ = find_earlier(request.flags.since, project, request.output, [edition.game.name], [edition.lang])
        pack = make_update(edition, earlier)
    else:
        copies = {entry.card.id: entry.copies for entry in entries}
        chosen = None if takes_all and not selection.picks_cards else Selection(copies=copies)
        pack = make_pack(edition, chosen, with_rules=takes_all or selection.names_rules)
    if (megabytes := len(pack.pdf.data) / 1e6) > SHOP_LIMIT_MB and not edition.settings.max_size:
        hint = "convenience stores take 10 MB at most; --max-size 10 splits the zip's sheets, or lower --dpi"
        place = Place(str(request.folder / pack.pdf.name))
        edition.report.warn(f"the PDF is {megabytes:.1f} MB", place, hint, code="large-pdf")
    yield from (pack.pdf, pack.archive)


def make_pack(edition: Edition, selection: Selection | None = None, with_rules: bool = True) -> Pack:
    """The whole game, unless a selection is given. Raises a Problem if it has errors."""
    cards = list((selection or Selection()).wanted(edition.game.printed_components))
    reading = _rules(edition) if with_rules else []
    return _packed(edition, edition.lang, edition.faces.words("pack.subtitle"), reading, selection, cards)


def make_update(edition: Edition, since: Sequence[Earlier]) -> Pack:
    """The list of changes, the rules if they changed, and the sheets of what is new."""
    faces, game, report, selection = edition.faces, edition.game, edition.report, Selection(since=since)
    selection.check([game])
    changes = changes_since(faces, since, report)
    selected = plan_selection(faces, edition.settings, selection, report)
    if not changes:
        raise Problem("there is nothing to send, since no card has changed", since[0].place, code="no-cards")
    if left_out := [file for file in selected.not_compared if file != "box.pdf"]:
        message = f"the update leaves out {listing(left_out)}, as --since names no earlier PDF of them"
        report.warn(message, hint="name a snapshot, or a PDF of each file", code="not-compared")
    reading = [ChangeList(faces, edition.settings, changes, selected.take_out).product()]
    if changes.rules_differ:
        reading += _rules(edition)
    subtitle = faces.words("pack.changes")
    if since[0].kind == "snapshot":
        subtitle = faces.words("pack.update", name=since[0].source.path.stem)
    cards = [game.by_id[card.id] for card in (*changes.added, *changes.changed)]
    return _packed(edition, f"{edition.lang}-update", subtitle, reading, selection, cards)


def _packed(
    edition: Edition, suffix: str, subtitle: str, reading: list[Product], selection: Selection | None, cards: list[Card]
) -> Pack:
    faces, settings = edition.faces, edition.settings
    check_title(edition)
    sheets = bound_sheets = _sheets(edition, selection)
    # In one PDF, a back follows its front, and no file is split.
    backs = "duplex" if settings.backs == "separate" else settings.backs
    bound_settings = replace(settings, backs=backs, max_size=None)
    if bound_settings != settings:
        bound_sheets = _sheets(edition.with_settings(bound_settings), selection)
    edition.report.raise_errors()
    binding = Binding(bound_settings, reading, bound_sheets)
    stem = f"{file_stems([edition.game.name])[0]}-{suffix}"
    pdf = binding.product(f"{stem}.pdf", faces, Guide(faces, binding, cards, subtitle).pages())
    files = {pdf.name: pdf.data} | {f"separate/{file.name}": file.data for file in (*reading, *sheets)}
    archive = Product(f"{stem}.zip", _zipped(files), faces.words("pack.archive", file=pdf.name), title=pdf.title)
    return Pack(pdf, archive, [section.file for section in binding.sections(0) if not section.pages])


def _rules(edition: Edition) -> list[Product]:
    makers = rulesheet_makers(edition, edition.report)
    edition.report.raise_errors()
    return [make() for make in makers]


def _sheets(edition: Edition, selection: Selection | None) -> list[Product]:
    if selection:
        makers = plan_selection(edition.faces, edition.settings, selection, edition.report).makers
    else:
        makers = sheet_makers(edition, edition.report)
    edition.report.raise_errors()
    return [product for make in makers.values() for product in make()]


def _zipped(files: dict[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in files.items():
            add_file(archive, name, data)
    return stream.getvalue()
