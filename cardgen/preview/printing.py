"""What the Print panel lists, and the names under which the browser saves files."""

from cardgen.base.values import Fields
from cardgen.building.edition import Edition
from cardgen.exports.names import file_stems
from cardgen.exports.pack import Pack
from cardgen.sheets.product import Product


def print_list(edition: Edition, files: list[Product], pack: Pack | None) -> Fields:
    """Advice that holds for several files is given once. There is no `pack` while the rulesheet has an error."""
    lines = [line for file in files for line in file.advice]
    shared = [line for line in dict.fromkeys(lines) if lines.count(line) > 1]
    return {
        "paper": str(edition.settings.paper),
        "whole": pack and _described(pack.pdf, shared),
        "archive": pack and _described(pack.archive, shared),
        "apart": [file.name for file in pack.apart] if pack else [],
        "files": [_described(file, shared) for file in files],
        "advice": shared,
    }


def _described(file: Product, shared_advice: list[str]) -> Fields:
    return {
        "name": file.name,
        "title": file.title or file.name,
        "contents": file.contents,
        "sheets": file.sheets,
        "flip": file.flip,
        "bytes": len(file.data),
        "advice": [line for line in file.advice if line not in shared_advice],
    }


def for_saving(file: Product, edition: Edition) -> Product:
    """Every game has a cards.pdf, and a browser saves them all in one folder."""
    prefix = f"{file_stems([edition.game.name])[0]}-{edition.lang}"
    return file if file.name.startswith(prefix) else file._replace(name=f"{prefix}-{file.name}")
