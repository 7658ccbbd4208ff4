"""The faces of a game's cards, in one language."""

from collections.abc import Callable, Collection, Sequence
from functools import cache, partial

from cardgen.base.diagnostics import Diagnostic, Hints, Problem, Report, suggest
from cardgen.base.progress import track
from cardgen.base.project import Project
from cardgen.base.values import printed
from cardgen.expressions import Scope
from cardgen.game.model import Card, Game, Named
from cardgen.game.scope import Scopes
from cardgen.graphics.color import BLACK, Color
from cardgen.graphics.frame import Frame, Picture
from cardgen.graphics.geometry import Size
from cardgen.graphics.outline import Outline
from cardgen.layout.block import Area
from cardgen.layout.compiler import Templates
from cardgen.layout.layout import Layout, memo_key
from cardgen.layout.model import Template
from cardgen.pictures.library import Pictures
from cardgen.proof import Legibility
from cardgen.text.fonts import Fonts
from cardgen.text.style import Features
from cardgen.text.typeset import Style, Typesetter
from cardgen.words import load_words

# How many faces may be in the middle of their layout at once.
_DEEPEST = 4


class _NeededFirst(Exception):
    """Each face of `chain` shows the next."""

    def __init__(self, chain: list[tuple[Card, str]]) -> None:
        self.chain = chain


class Supplies:
    """What all languages of a game share: templates, fonts and pictures, each read once."""

    def __init__(self, project: Project, game: Game, report: Report) -> None:
        self.project, self.game, self.report = project, game, report
        self.templates = Templates(project, game, report)
        self.fonts = Fonts(project, game.fonts)
        self.pictures = Pictures(project, report)
        self.legibility = Legibility()
        self.icons: dict[str, Callable[[Color], Picture]] = {
            token: partial(self._icon, named) for token, named in game.icons.items()
        }

    def check(self) -> None:
        """Read every declared font and icon, and the fonts of styles, used or not."""
        with self.report.catching(self.game.place):
            self.fonts.check()
        for icon in self.icons.values():
            with self.report.catching():
                icon(BLACK)
        for lang, styles in self.game.styles.items():
            for style in styles.values():
                with self.report.catching(style.place):
                    _ = self.fonts.stack(style.looks.get("font", ""), False, False, lang).first

    def _icon(self, named: Named, color: Color) -> Picture:
        try:
            return self.pictures.load((named.name,), color=color)
        except Problem as problem:
            raise problem.at(named.place) from None


class Faces:
    """Errors go to the report, and a layer with an error is left out. Equal faces are one Frame object."""

    def __init__(self, supplies: Supplies, lang: str, features: Features = ()) -> None:
        self.supplies, self.game, self.lang, self.report = supplies, supplies.game, lang, supplies.report
        self.scopes = Scopes(self.game, lang)
        self.setter = Typesetter(supplies.fonts, lang, supplies.icons, self.game.styles.get(lang), features)
        self.words = load_words(
            self.setter.lang, supplies.project, self.report, lambda text: self.setter.measure(text, Style())
        )
        self.title = printed(self.scopes.base["game"]["title"])
        self._layout = Layout(supplies.templates, supplies.pictures, self.setter, self.by_id)
        self._frames: dict[tuple[Card, str], Frame] = {}
        self._shared: dict[object, tuple[Frame, Sequence[Diagnostic], object]] = {}
        self._names_checked: set[tuple[Template, bool]] = set()
        self._too_large: set[Template] = set()
        self._drawing: list[tuple[Card, str]] = []
        # Faces that were put aside until one that they show is ready.
        self._waiting: list[tuple[Card, str]] = []
        self._area = cache(face_area)
        self._hints = Hints("`cardgen list GAME` gives the ids")

    def front(self, card: Card) -> Frame:
        return self._face(card, "front")

    def back(self, card: Card) -> Frame | None:
        return self._face(card, "back") if card.back else None

    def by_id(self, card_id: str, side: str = "front") -> Frame:
        card = self.game.by_id.get(card_id)
        if card is None:
            raise Problem.of([self.unknown(card_id)])
        if (card, side) in self._drawing or (card, side) in self._waiting:
            raise Problem(f"the {side} of `{card_id}` shows itself", hint="show another card, or add `when:`")
        if len(self._drawing) >= _DEEPEST and (card, side) not in self._frames and (side == "front" or card.back):
            raise _NeededFirst([*self._drawing, (card, side)])
        frame = self.front(card) if side == "front" else self.back(card)
        if frame is None:
            raise Problem(f"`{card_id}` has no back", hint="show its front")
        return frame

    def unknown(self, card_id: str) -> Diagnostic:
        return Diagnostic(f"unknown card `{card_id}`", hint=self._hints.search(suggest, card_id, self.game.by_id))

    def check(self, cards: Collection[Card] | None = None) -> None:
        """Lay out these cards, or else all that are printed."""
        if cards is None:
            cards = [card for component in self.game.printed_components for card in component.cards]
        for card in track(cards, "Laying out cards"):
            self.front(card)
            self.back(card)

    def panel(self, template: Named, size: Size, safe: float, extra: Scope | None = None) -> Frame:
        """A template drawn for no card, such as a side of the box."""
        return self._frame(template, self.scopes.base | (extra or {}), self._area(Outline(size), safe), self.report)

    def _face(self, card: Card, side: str) -> Frame:
        key = (card, side)
        if key not in self._frames:
            if self._drawing:
                self._lay_out_face(card, side)
            else:
                self._lay_out_chain(key)
        return self._frames[key]

    def _lay_out_chain(self, first: tuple[Card, str]) -> None:
        """A long chain of faces that show each other is laid out from its far end, so that Python's stack lasts."""
        waiting = self._waiting = [first]
        while waiting:
            try:
                self._lay_out_face(*waiting.pop())
            except _NeededFirst as needed:
                waiting += needed.chain

    def _lay_out_face(self, card: Card, side: str) -> None:
        component, report = self.game.component_of(card), Report()
        template = card.back if side == "back" and card.back else card.front
        outline = component.outline if side == "front" else component.outline.back
        self._drawing.append((card, side))
        try:
            frame = self._frame(template, self.scopes.of(card), self._area(outline, component.safe), report)
        finally:
            self._drawing.pop()
        self._frames[card, side] = frame
        if report.additions:
            self.report.extend(d.about(card.id, self.lang, card.place, side) for d in report.diagnostics)

    def _frame(self, named: Named, scope: Scope, area: Area, report: Report) -> Frame:
        try:
            template = self.supplies.templates.get(named.name)
        except Problem as problem:
            self.report.extend(problem.at(named.place).diagnostics)
            return Frame(area.trim.size, (), outline=area.outline)
        self._check_names(template, scope)
        key, inputs = memo_key(template.reads, scope)
        if known := self._shared.get((template, area, key)):
            report.extend(known[1])
            return known[0]
        if template in self._too_large:
            return Frame(area.trim.size, (), outline=area.outline)
        before = report.additions
        try:
            frame = self._layout.frame(template, scope, area, report)
        except Problem as problem:
            # Reaching the limit again for every card would make the error slow to appear.
            self._too_large.add(template)
            report.extend(problem.at(named.place).diagnostics)
            return Frame(area.trim.size, (), outline=area.outline)
        is_clean = report.additions == before
        is_whole = (is_clean or not report.failed) and not self.supplies.templates.has_gaps
        warnings = self.supplies.legibility.check(frame, area, is_whole)
        if warnings:
            report.extend(warnings)
        if is_clean and template.reads.complete:
            self._shared[template, area, key] = frame, warnings, inputs
        return frame

    def _check_names(self, template: Template, scope: Scope) -> None:
        """A misspelt name is found even in a layer that no card shows."""
        if (template, "card" in scope) not in self._names_checked:
            self._names_checked.add((template, "card" in scope))
            for name, expression in template.reads.names.items():
                if expression and name not in scope:
                    self.report.error(f"unknown name `{name}`", expression.place, suggest(name, scope))


def face_area(outline: Outline, safe: float) -> Area:
    area = Area(outline.box, outline.safe_box(safe), is_card=True)
    return area if outline.is_plain else area._replace(outline=outline, margin=safe)
