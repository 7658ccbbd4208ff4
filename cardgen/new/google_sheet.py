"""A project made from a Google Sheet: that of its downloaded workbook, with a `pull` key."""

import re
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from cardgen.base.diagnostics import Diagnostic, Place, Report
from cardgen.base.project import GAME_FILE
from cardgen.new.plan import Plan, quoted
from cardgen.new.writing import with_places, write_project
from cardgen.read.download import download
from cardgen.read.sheet_address import SheetAddress, read_address

_WORKBOOK = "cards.xlsx"


def write_from_address(
    folder: Path, typed: str, plans_for: Callable[[str, Report], Iterable[Plan]], report: Report
) -> Plan:
    """`plans_for` takes the path of a workbook."""
    address, found = read_address(typed), Report()
    data = download(address, "xlsx")
    with tempfile.TemporaryDirectory() as temporary:
        # One level down, since pictures are looked for beside the workbook's folder too.
        path = Path(temporary, "sheet", _WORKBOOK)
        path.parent.mkdir()
        path.write_bytes(data)
        with found.catching():
            plans = (_with_pull(plan, address) for plan in plans_for(str(path), found))
            plan = write_project(folder, plans, found)
    report.extend(_without_path(diagnostic, str(path)) for diagnostic in found.diagnostics)
    report.raise_errors()
    return plan


def _with_pull(plan: Plan, address: SheetAddress) -> Plan:
    copy = f"data/{_WORKBOOK}"
    if any(name.startswith("data/") and name not in (copy, GAME_FILE) for name in plan.files):
        message = "`cardgen pull` cannot update this project, since it reads a corrected copy of the sheet"
        hint = "give each of the sheet's columns its own header, and run `new` again"
        plan.report.warn(message, hint=hint)
        return plan
    key = f"    pull:   # `cardgen pull` downloads it again\n      {_WORKBOOK}: {quoted(str(address))}\n"
    plan.files[GAME_FILE] = re.sub("(?m)^(?=    components:)", lambda _: key, str(plan.files[GAME_FILE]), count=1)
    advice = "the cards: change the Google Sheet, then run `cardgen pull`"
    plan.guide = [(name, advice if name == copy else purpose) for name, purpose in plan.guide]
    return plan


def _without_path(diagnostic: Diagnostic, path: str) -> Diagnostic:
    """The temporary file is gone by the time the message is read."""

    def moved(place: Place | None) -> Place | None:
        return place and place._replace(file=place.file.replace(path, "the sheet"))

    message, hint = (text.replace(path, "the sheet") for text in (diagnostic.message, diagnostic.hint))
    return replace(with_places(diagnostic, moved), message=message, hint=hint)
