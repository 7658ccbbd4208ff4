"""A project made from a Google Sheet: that of its downloaded workbook, with a `pull` key."""

import tempfile
from dataclasses import replace
from pathlib import Path

from cardgen.base.diagnostics import Diagnostic, Place, Report
from cardgen.base.project import GAME_FILE
from cardgen.new.plan import Plan, SourceFlags
from cardgen.new.rendering import quoted
from cardgen.new.sources import plan_for
from cardgen.new.writing import with_places, write_project
from cardgen.read.download import download, tab_of
from cardgen.read.sheet_address import SheetAddress, read_address

_WORKBOOK = "cards.xlsx"


def write_from_address(folder: Path, typed: str, flags: SourceFlags, report: Report) -> Plan:
    address, found = read_address(typed), Report()
    data = download(address, "xlsx")
    if not flags.sheet and (tab := tab_of(address, data)):
        flags = flags._replace(sheet=(tab,))
    with tempfile.TemporaryDirectory() as temporary:
        path = Path(temporary, _WORKBOOK)
        path.write_bytes(data)
        with found.catching():
            plan = plan_for(folder, str(path), "spreadsheet", flags, found)
            write_project(folder, _with_pull(plan, address), found)
    report.extend(_without_path(diagnostic, str(path)) for diagnostic in found.diagnostics)
    report.raise_errors()
    return plan


def _with_pull(plan: Plan, address: SheetAddress) -> Plan:
    copy = f"data/{_WORKBOOK}"
    key = f"    pull:   # `cardgen pull` downloads it again\n      {_WORKBOOK}: {quoted(str(address))}\n"
    plan.files[GAME_FILE] = str(plan.files[GAME_FILE]).replace("\n    components:", f"\n{key}    components:", 1)
    advice = "the cards: change the Google Sheet, then run `cardgen pull`"
    plan.guide = [(name, advice if name == copy else purpose) for name, purpose in plan.guide]
    return plan


def _without_path(diagnostic: Diagnostic, path: str) -> Diagnostic:
    """The temporary file is gone by the time the message is read."""

    def moved(place: Place | None) -> Place | None:
        return place and place._replace(file=place.file.replace(path, "the sheet"))

    message, hint = (text.replace(path, "the sheet") for text in (diagnostic.message, diagnostic.hint))
    return replace(with_places(diagnostic, moved), message=message, hint=hint)
