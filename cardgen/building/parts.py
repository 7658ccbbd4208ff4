"""The two parts of an edition, its sheets and its rulesheets. Each is made as a whole, or taken from the last run."""

import os
import pickle
from collections.abc import Callable, Collection, Iterable
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from cardgen.base import limits
from cardgen.base.answers import Basis, still_holds
from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Diagnostic, Report, errors_in
from cardgen.base.project import File, Lookup, Project
from cardgen.base.workers import Workers
from cardgen.building.edition import Edition
from cardgen.building.output_folder import OutputFolder
from cardgen.game.used_files import find_rulesheet
from cardgen.pictures.formats import PDF_SUFFIXES, SUFFIXES
from cardgen.sheets.product import Product

if TYPE_CHECKING:
    from cardgen.layout.faces import Order

# Rough figures, to tell whether a part is worth a worker.
_SECONDS_A_BYTE, _SECONDS_A_FACE = 0.00002, 0.0001
_FEW_BYTES_OF_PIXELS = 2**20


class Part(NamedTuple):
    """It has no products if it has an error, or was only checked."""

    products: list[Product]
    diagnostics: list[Diagnostic]
    basis: Basis


# Completes a part that was begun. Its argument says whether painting it is still of use.
Finish = Callable[[bool], Part]


def begin_parts(
    wanted: Collection[tuple[Edition, str]], workers: Workers, booklet: bool, paints: bool
) -> dict[tuple[Edition, str], Finish]:
    """The faces of all sheets are laid out first. Each part is then made of those, by whichever process is free."""
    sheets = {edition: edition.afresh() for edition, name in wanted if name == "sheets"}
    orders = {edition: own.faces.order(workers) for edition, own in sheets.items()}
    rules = {edition: edition.afresh() for edition, name in wanted if name == "rules"}
    begun = {}
    # The longest start first, so that all processes can end together.
    for edition in sorted(rules, key=lambda edition: _size_of_rules(rules[edition]), reverse=True):
        begun[edition, "rules"] = _begin_rules(rules[edition], orders.get(edition), workers, booklet, paints)
    for edition, order in orders.items():
        begun[edition, "sheets"] = _begin_sheets(sheets[edition], order, workers, paints)
    if any(order.is_new for order in orders.values()):
        workers.start()
    return begun


def _begin_sheets(edition: Edition, order: "Order", workers: Workers, paints: bool) -> Finish:
    project = edition.source.project
    if not project.is_as_saved or _has_many_pixels(project):
        return partial(_make_sheets, edition, order)
    seconds = len(order.origins) * _SECONDS_A_FACE
    task = workers.submit(_make_sheets, edition, order, paints, seconds=seconds, needs=order.tasks)
    return lambda _paints: task.result()


def _has_many_pixels(project: Project) -> bool:
    """Its sheets are then made one file after another. The first prepares the pictures on all cores, for all."""
    sizes = project.bytes_by_suffix("assets")
    rasters = sum(sizes[suffix] for suffix in SUFFIXES if suffix != ".svg")
    return rasters > _FEW_BYTES_OF_PIXELS or any(sizes[suffix] for suffix in PDF_SUFFIXES)


def _make_sheets(edition: Edition, order: "Order", paints: bool) -> Part:
    """Each page is painted as soon as it has its faces."""
    # The code that paints is imported only now, while the workers are laying out the first faces.
    from cardgen.building.sheet_makers import check_title, sheet_makers

    edition.faces.begin(order)
    check_title(edition)
    planning, products = Report(), []
    makers = sheet_makers(edition, planning, keeps_pages=False)
    with planning.catching():
        for make in makers.values():
            if paints and not (planning.failed or edition.report.failed):
                products += make()
    edition.faces.finish()
    edition.report.extend(planning.diagnostics)
    return _part(edition, products)


def _begin_rules(edition: Edition, order: "Order | None", workers: Workers, booklet: bool, paints: bool) -> Finish:
    """`order` is that of the edition's sheets, if they are being made."""
    seconds = _size_of_rules(edition) * _SECONDS_A_BYTE
    if not (seconds and edition.source.project.is_as_saved):
        return partial(_make_rules, edition, order, booklet)
    needs = order.tasks if order else ()
    task = workers.submit(_make_rules, edition, order, booklet, paints, seconds=seconds, needs=needs)
    return lambda _paints: task.result()


def _size_of_rules(edition: Edition) -> int:
    with edition.report.catching(edition.game.place):
        if file := find_rulesheet(edition.game, edition.lang, edition.source.project.view()):
            return file.path.stat().st_size
    return 0


def _make_rules(edition: Edition, order: "Order | None", booklet: bool, paints: bool) -> Part:
    # As for the sheets: the code that paints is not imported before the workers start.
    from cardgen.building.rulesheet_makers import rulesheet_makers

    # Its figures are the faces of the sheets.
    edition.faces.stock.expect(order.origins if order else edition.faces.kept())
    makers, products = rulesheet_makers(edition, edition.report, booklet), []
    if paints and not edition.report.failed:
        with edition.report.catching():
            products = [make() for make in makers]
    return _part(edition, products)


def _part(edition: Edition, products: Iterable[Product]) -> Part:
    finished = [] if edition.report.failed else [product._replace(pages=()) for product in products]
    return Part(finished, edition.report.diagnostics, edition.faces.basis)


class KeptPart:
    """What the last run made of a part. The cache has only digests of its files, which lie in the output folder."""

    def __init__(self, edition: Edition, name: str, booklet: bool, output: OutputFolder) -> None:
        self._edition, self._booklet, self._output = edition, booklet, output
        self._folder = output.path / edition.folder
        self._cache, self._key = Cache("parts"), edition.source.cache_key(edition.lang, name, output.path.absolute())
        self._part = Part([], [], {})

    @property
    def _inputs(self) -> str:
        """All that the part depends on besides the project's files."""
        date = os.environ.get("SOURCE_DATE_EPOCH")
        return ascii((self._edition.source.digest, self._edition.settings, self._booklet, date))

    @cached_property
    def is_current(self) -> bool:
        """Whether the part would come out the same now, and its files are as they were written."""
        project = self._edition.source.project
        data = self._cache.read(self._key) if project.is_as_saved else None
        if data is None:
            return False
        inputs, self._part, digests = pickle.loads(data)
        if inputs != self._inputs or not still_holds(project, self._part.basis):
            return False
        return bool(digests == [self._output.digest(self._folder / product.name) for product in self._part.products])

    def read(self) -> Part:
        """Only for a part that is current."""
        products = []
        for product in self._part.products:
            file = File.at(self._folder / product.name)
            products.append(product._replace(data=file.read(limits.PDF_BYTES)))
        return self._part._replace(products=products)

    def write(self, part: Part) -> None:
        """Once its files have been given to the output folder."""
        if self._edition.source.project.is_as_saved and not errors_in(part.diagnostics):
            # The other questions are about the game, and `_inputs` has the digest of all of that.
            lookups: Basis = {asked: answer for asked, answer in part.basis.items() if isinstance(asked, Lookup)}
            empty = Part([product._replace(data=b"") for product in part.products], part.diagnostics, lookups)
            digests = [self._output.written[self._folder / product.name] for product in part.products]
            self._cache.write(self._key, pickle.dumps((self._inputs, empty, digests)))
