"""What the faces of one edition share."""

from collections.abc import Callable, Hashable
from functools import partial

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.memo import Memo
from cardgen.base.values import Value
from cardgen.game.model import Named
from cardgen.game.scope import Scopes
from cardgen.graphics.color import BLACK, Color
from cardgen.graphics.frame import Drawing, Picture
from cardgen.layout.compiler import Templates
from cardgen.layout.model import Written
from cardgen.layout.recall import Recall
from cardgen.layout.source import Source
from cardgen.pictures.library import Pictures
from cardgen.text.fonts import Fonts
from cardgen.text.style import Features
from cardgen.text.typeset import Typesetter


class Supplies:
    """The templates, fonts and pictures of a game in one language. `project.noted` holds their lookups."""

    def __init__(self, source: Source, lang: str, report: Report, features: Features = ()) -> None:
        self.source, self.game, self.lang, self.report = source, source.game, lang, report
        self.project = source.project.view()
        self.scopes = Scopes(self.game, lang)
        # What the faces that others have borrowed from a batch depend on.
        self.borrowed: set[Hashable] = set()
        self.templates = Templates(self.project, source)
        # What the values of templates have come to in this language.
        self.recalls = Memo[Written, Recall[Value]](lambda written: Recall(written.names))
        self.fonts = Fonts(self.project, self.game.fonts)
        self.pictures = Pictures(self.project, report, give_form)
        self.icons: dict[str, Callable[[Color], Picture]] = {
            token: partial(self._icon, named) for token, named in self.game.icons.items()
        }
        self.setter = Typesetter(self.fonts, lang, self.icons, self.game.styles.get(lang), features)

    def check(self) -> None:
        """Read every declared font and icon, and the fonts of styles, used or not."""
        with self.report.catching(self.game.place):
            self.fonts.check()
        for icon in self.icons.values():
            with self.report.catching():
                icon(BLACK)
        for style in self.game.styles.get(self.lang, {}).values():
            with self.report.catching(style.place):
                _ = self.fonts.stack(style.looks.get("font", ""), False, False, self.lang).first

    def _icon(self, named: Named, color: Color) -> Picture:
        try:
            return self.pictures.load((named.name,), color=color)
        except Problem as problem:
            raise problem.at(named.place) from None


def give_form(drawing: Drawing) -> None:
    """It is then painted once, and its form comes with it from a worker or from the cache."""
    # For a deck with no drawings, a worker needs none of the code that paints.
    from cardgen.pdf.painter import paint_ahead

    paint_ahead(drawing)
