"""`calibrate`."""

from pathlib import Path
from typing import Any

import click

from cardgen.base.diagnostics import Problem
from cardgen.base.output import Output
from cardgen.base.project import Project, bundled_root, is_project
from cardgen.cli import options as shared
from cardgen.cli.build import show_written
from cardgen.cli.console import reporting
from cardgen.sheets.calibration import calibration_page
from cardgen.sheets.printers import with_printer
from cardgen.sheets.settings import PrintSettings
from cardgen.words import check_language


@click.command()
@shared.project_option
@shared.output_option
@click.option("--lang", metavar="L", default="en", help="The page's language.  [default: en]")
@shared.print_options("paper", "orientation", "flip", "offset", "scale")
@shared.printer_option
def calibrate(folder: Path | None, output: Path | None, lang: str, printer: str | None, **flags: Any) -> None:
    """Write a two-sided page from which to read a printer's --offset, --scale and --flip.

    Run it again with those values and --printer NAME: that saves them, and the new page checks them.
    """
    with reporting() as report:
        # With -o no project is needed, but one that is there may have printed words of its own.
        project = Project(bundled_root()) if output and not is_project(folder or Path()) else Project.open(folder)
        try:
            check_language(lang, project)
        except Problem as problem:
            raise shared.bad_value(problem, "--lang") from None
        output, flags = output or project.default_output, shared.given(flags)
        if printer is not None:
            flags = with_printer(printer, flags, report, may_be_new=True)
        settings = PrintSettings(**flags)
        product = calibration_page(settings, lang, printer, project, report)
        with Output(output) as files:
            path = files.write(product.name, product.data)
    show_written([(path, product)], lang)
