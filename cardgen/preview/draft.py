"""One game in one language, from the current files. Each step of a build runs when the page first needs it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

from cardgen.base.diagnostics import Diagnostic, Report, errors_in
from cardgen.building import pipeline
from cardgen.building.edition import Edition, Job, editions
from cardgen.building.rulesheet_makers import rulesheet_makers
from cardgen.building.sheet_makers import check_title, sheet_makers
from cardgen.building.spelling import check_spelling
from cardgen.exports.pack import Pack, make_pack
from cardgen.preview.choice import Choice, chosen_job, chosen_language, game_options
from cardgen.sheets.product import Product


class Draft:
    """`errors` holds, by step, the errors that break pictures. A failed deck check is not among them."""

    def __init__(self, job: Job, choice: Choice) -> None:
        self.report = Report()
        self.errors: dict[str, list[Diagnostic]] = {step: [] for step in ("game", "faces", "sheets", "rules")}
        self.edition: Edition | None = None
        self.is_planned = False
        self._makers: dict[str, Callable[[], list[Product]]] = {}
        self._products: dict[str, list[Product]] = {}
        self.options = game_options(job.project)
        # How many of the diagnostics are from loading, and how many from that and from the faces.
        self._game_diagnostics = 0
        self.card_diagnostics = 0
        self._is_laid_out = False
        self._load(job, choice)

    def _load(self, job: Job, choice: Choice) -> None:
        asked, games = job, []
        with self._step("game"):
            job = chosen_job(asked, choice, self.options)
            games = pipeline.load_unchecked(job, self.report)
        with self.report.catching():
            pipeline.check(job, games, self.report)
        self._game_diagnostics = len(self.report.diagnostics)
        if not games:
            return
        lang = chosen_language(asked, choice, games[0])
        with self.report.catching():
            edition = editions(replace(job, languages=[lang]), games, self.report)[0]
            # This checks the fonts and icons, whose errors count among those of the faces.
            _ = edition.faces
            self.edition = edition

    def face_errors(self) -> list[Diagnostic]:
        """Before `lay_out`, those of the faces that were asked for."""
        return errors_in(self.report.diagnostics[self._game_diagnostics :])

    def card_errors(self) -> list[Diagnostic]:
        """After `lay_out`, those of the game, its checks and its faces."""
        return errors_in(self.report.diagnostics[: self.card_diagnostics])

    def lay_out(self) -> "Draft":
        """Lay out every face. Until then only `edition` and the errors of the game are known."""
        if not self._is_laid_out:
            with self.report.catching():
                if self.edition:
                    self.edition.faces.check()
                    check_title(self.edition)
            self.errors["faces"], self._is_laid_out = self.face_errors(), True
            self.card_diagnostics = len(self.report.diagnostics)
        return self

    def plan(self) -> None:
        """Find the errors of the sheets, the box and the rulesheet."""
        if self.edition and not self.is_planned:
            with self._step("sheets"):
                sheets = sheet_makers(self.edition, self.report).values()
                self._makers["sheets"] = lambda: [product for make in sheets for product in make()]
            with self._step("rules"):
                rules = rulesheet_makers(self.edition, self.report)
                self._makers["rules"] = lambda: [make() for make in rules]
            check_spelling(self.edition.faces.basis, self.report)
        self.is_planned = True

    def products(self, view: str) -> list[Product] | None:
        """The files of `sheets` or of `rules`; None if an error prevents them."""
        self.plan()
        if view not in self._products and not self.is_broken(view):
            with self._step(view):
                self._products[view] = self._makers[view]()
        return self._products.get(view)

    @cached_property
    def pack(self) -> Pack:
        assert self.edition
        return make_pack(self.edition)

    def is_broken(self, view: str) -> bool:
        """Whether an error that is known so far breaks a picture of `cards`, `sheets` or `rules`."""
        return not self.edition or any(self.errors.get(step) for step in ("game", "faces", view))

    @contextmanager
    def _step(self, name: str) -> Iterator[None]:
        before = len(self.report.diagnostics)
        with self.report.catching():
            yield
        self.errors[name] += errors_in(self.report.diagnostics[before:])
