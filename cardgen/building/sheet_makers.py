"""Plans an edition's sheets and box, which finds their errors, and gives the functions that paint them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from cardgen.base.diagnostics import Problem, Report
from cardgen.building.edition import Edition
from cardgen.layout.faces import Faces
from cardgen.sheets.planning import Sheet, copies_on, plan_sheets
from cardgen.sheets.product import Product
from cardgen.sheets.settings import PrintSettings
from cardgen.sheets.writing import write_sheets
from cardgen.text.typeset import Style
from cardgen.versions.record import record_of


def check_title(edition: Edition) -> None:
    """The margins show the titles of the game and its files."""
    with edition.report.catching(edition.game.place):
        for title in (edition.faces.title, *map(edition.faces.file_title, edition.game.file_titles)):
            edition.faces.setter.measure(title, Style(markup=False))


def sheet_makers(edition: Edition, report: Report, keeps_pages: bool = True) -> dict[str, Callable[[], list[Product]]]:
    """Plan each file of sheets and the box. Gives, by the file's name without .pdf, a function that paints it."""
    faces, settings = edition.faces, edition.settings
    makers: dict[str, Callable[[], list[Product]]] = {}
    for file, components in edition.files.items():
        with _planning(file, all(component.name in faces.game.extras for component in components), report):
            if sheets := plan_sheets(faces, components, settings):
                makers[file] = partial(_write_with_record, faces, settings, sheets, file, keeps_pages)
                settings = settings.for_later_files
    if faces.game.box:
        # Most decks have no box, and start sooner without it.
        from cardgen.box.pages import plan_box

        with _planning("box", True, report), faces.stock.keeping("box"):
            makers["box"] = plan_box(faces, faces.game.box, settings)
    return makers


def _write_with_record(
    faces: Faces, settings: PrintSettings, sheets: Sequence[Sheet], file: str, keeps_pages: bool
) -> list[Product]:
    def attachments() -> Mapping[str, bytes]:
        return record_of(faces, file, copies_on(sheets), settings.backs).attachments()

    return write_sheets(faces, settings, sheets, file, attachments, keeps_pages)


@contextmanager
def _planning(file: str, is_extra: bool, report: Report) -> Iterator[None]:
    """A score pad or a box may not fit the cards' paper. It is then left out, with a warning."""
    try:
        yield
    except Problem as problem:
        report.extend(
            replace(d, severity="warning", message=f"{file}.pdf is left out: {d.message}") if is_extra else d
            for d in problem.diagnostics
        )
