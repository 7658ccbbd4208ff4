"""The sheets of a selection: `--only`, `--deck`, `--missing` and `--since`."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from cardgen.base.diagnostics import Report
from cardgen.layout.faces import Faces
from cardgen.sheets.planning import copies_on, plan_sheets
from cardgen.sheets.product import Product
from cardgen.sheets.settings import PrintSettings
from cardgen.sheets.writing import write_sheets
from cardgen.versions.baselines import earlier_files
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


def plan_selection(faces: Faces, settings: PrintSettings, selection: Selection, report: Report) -> SelectedSheets:
    """The selected faces must be free of errors, since their digests are needed."""
    game, selected = faces.game, SelectedSheets()
    earlier = earlier_files(selection.since, game, faces.lang)
    for file, components in game.files.items():
        wanted = selection.wanted(components)
        if not selection.since:
            sheets = plan_sheets(faces, components, settings, {card.id: copies for card, copies in wanted.items()})
            record = record_of(faces, file, copies_on(sheets), settings.backs)
        elif file in earlier:
            copies, take_out, record = reprint(selection, earlier[file], faces, settings.backs, report)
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
