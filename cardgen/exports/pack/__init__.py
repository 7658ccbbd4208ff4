"""A pack: one PDF of the whole game that prints with a single setting, and a zip of that and each separate file."""

import io
import zipfile
from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cardgen.building.edition import Edition
from cardgen.building.makers import check_title, rulesheet_makers, sheet_makers
from cardgen.building.selections import plan_selection
from cardgen.exports.archives import add_file
from cardgen.exports.contents import Entry
from cardgen.exports.names import file_stems
from cardgen.exports.pack.binding import Binding
from cardgen.exports.pack.guide import Guide
from cardgen.exports.print_job import print_settings
from cardgen.exports.request import Request
from cardgen.sheets.product import Product
from cardgen.versions.selection import Selection


class Pack(NamedTuple):
    pdf: Product
    archive: Product
    # Files for other paper, which only the archive holds.
    apart: list[Product]


def products(request: Request[Any], entries: Sequence[Entry]) -> Generator[Product, None, None]:
    edition, selection = request.edition.with_settings(print_settings(request)), request.selection
    takes_all = not selection.components or selection.takes_all(edition.game)
    chosen = None
    if selection.picks_cards or not takes_all:
        chosen = Selection(copies={entry.card.id: entry.copies for entry in entries})
    pack = make_pack(edition, chosen, with_rules=takes_all or selection.names_rules(edition.game))
    yield from (pack.pdf, pack.archive)


def make_pack(edition: Edition, selection: Selection | None = None, with_rules: bool = True) -> Pack:
    """The whole game, unless a selection is given. Raises a Problem if it has errors."""
    faces, settings, words = edition.faces, edition.settings, edition.faces.words
    cards = list((selection or Selection()).wanted(edition.game.printed_components))
    faces.check(cards if selection else None)
    check_title(edition)
    rule_makers = rulesheet_makers(edition, edition.report) if with_rules else []
    edition.report.raise_errors()
    reading = [make() for make in rule_makers]
    sheets = bound_sheets = _sheets(edition, selection)
    # In one PDF, a back follows its front, and no file is split.
    bound_settings = replace(
        settings, backs="duplex" if settings.backs == "separate" else settings.backs, max_size=None
    )
    if bound_settings != settings:
        bound_sheets = _sheets(edition.with_settings(bound_settings), selection)
    binding = Binding(bound_settings, reading, bound_sheets)
    stem = f"{file_stems([edition.game.name])[0]}-{edition.lang}"
    guide = Guide(faces, binding, cards, words("pack.subtitle"))
    pdf = binding.product(f"{stem}.pdf", faces, guide.pages())
    files = {pdf.name: pdf.data} | {f"separate/{file.name}": file.data for file in (*reading, *sheets)}
    contents = words("pack.archive", file=pdf.name)
    apart = [section.file for section in binding.sections(0) if not section.pages]
    return Pack(pdf, Product(f"{stem}.zip", _zipped(files), contents, title=pdf.title), apart)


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
