"""A face, as a function of its template, its card's values and its area. Nothing here reports or keeps a face."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from cardgen.base.diagnostics import Diagnostic, Hints, Problem, Report, errors_in, suggest
from cardgen.base.project import Lookup
from cardgen.expressions import Scope
from cardgen.game.model import Card, Named
from cardgen.graphics.area import Area, face_area
from cardgen.graphics.digests import digest
from cardgen.graphics.frame import Frame
from cardgen.layout.layout import FaceExpansion, Layout
from cardgen.layout.model import Division, Template
from cardgen.layout.printed_fields import printed_fields, wording_of
from cardgen.layout.source import Source
from cardgen.layout.supplies import Supplies
from cardgen.proof import Legibility

if TYPE_CHECKING:
    from cardgen.layout.kinds.running_text import RunningTexts

# A card's id, and `front` or `back`.
FaceName = tuple[str, str]


class Face(NamedTuple):
    """Plain data, which passes between processes and into the cache. A layer with an error is left out."""

    frame: Frame
    diagnostics: tuple[Diagnostic, ...] = ()
    # Those of its own pictures. All faces depend on the lookups of the supplies.
    lookups: tuple[Lookup, ...] = ()
    # The faces that its `face` layers ask for, and those that they show in turn.
    shows: tuple[FaceName, ...] = ()
    reads_all_cards: bool = False
    # The names of the fields that it prints.
    prints: tuple[str, ...] = ()
    # A digest of its words.
    wording: str = ""
    # If its text runs on: which part it is. The first holds the others, and its other values stand for all.
    division: Division | None = None
    later: tuple["Face", ...] = ()
    is_onto_back: bool = False

    @property
    def parts(self) -> tuple["Face", ...]:
        return (self, *self.later)


# Gives a card's face if it has been made already.
Lend = Callable[[Card, str], Face | None]


class FaceMaker:
    def __init__(self, supplies: Supplies) -> None:
        self.supplies, self._game = supplies, supplies.game
        self._layout, self._legibility = Layout(), Legibility()
        self._area = cache(self._area_of)
        self._hints = Hints("`cardgen list GAME` gives the ids")
        # Faces that others show: each one's frame, or the reason why it cannot be shown.
        self.shown_faces: dict[FaceName, Frame | Problem] = {}
        self._shown: dict[FaceName, Face] = {}
        # Reaching the limit on layers again for every card would make the error slow to appear.
        self._too_large: set[Template] = set()

    def __reduce__(self) -> tuple[object, ...]:
        return _in_worker, (self.supplies.source, self.supplies.lang)

    def design(self, card: Card, side: str) -> tuple[Named, Area]:
        named = card.back if side == "back" and card.back else card.front
        return named, self._area(card.component, side)

    def _area_of(self, component_name: str, side: str) -> Area:
        component = self._game.component(component_name)
        return face_area(component.outline if side == "front" else component.outline.back, component.safe)

    def card_with(self, card_id: str, side: str) -> Card:
        """Raises a Problem if there is no such face."""
        card = self._game.by_id.get(card_id)
        if card is None:
            raise Problem.of([self.unknown(card_id)])
        if side == "back" and not card.back:
            raise Problem(f"`{card_id}` has no back", hint="show its front", code="bad-value")
        return card

    def unknown(self, card_id: str) -> Diagnostic:
        hint = self._hints.search(suggest, card_id, self._game.by_id)
        return Diagnostic(f"unknown card `{card_id}`", hint=hint, code="unknown-card")

    def face(self, card: Card, side: str) -> Face:
        named, area = self.design(card, side)
        return self.drawn(named, self.supplies.scopes.of(card), area, (card, side))

    def drawn(
        self, named: Named, scope: Scope, area: Area, of: tuple[Card, str] | None = None, lend: Lend | None = None
    ) -> Face:
        """A template with any scope. If it shows other faces, they are lent or made, and it is laid out again.

        Its text can run on only if it is a side `of` a card.
        """
        face = self._attempt(named, scope, area, of)
        while missing := self._missing(face):
            self._make_shown(missing, lend)
            face = self._attempt(named, scope, area, of)
        return face

    def _missing(self, face: Face) -> list[FaceName]:
        return [name for name in face.shows if name not in self.shown_faces]

    def _make_shown(self, names: Iterable[FaceName], lend: Lend | None) -> None:
        """Depth first, with a stack of our own, since a chain of faces that show each other may be long."""
        to_make = list(names)[::-1]
        # The faces that wait for one above them on the stack.
        waiting: set[FaceName] = set()
        while to_make:
            name = to_make[-1]
            if name in self._shown or (name in self.shown_faces and name not in waiting):
                to_make.pop()
                continue
            try:
                card = self.card_with(*name)
            except Problem as problem:
                self.shown_faces[name] = problem
                continue
            waiting.add(name)
            named, area = self.design(card, name[1])
            face = lend(card, name[1]) if lend else None
            face = face or self._attempt(named, self.supplies.scopes.of(card), area, (card, name[1]))
            missing = self._missing(face)
            for card_id, side in waiting.intersection(missing):
                message, hint = f"the {side} of `{card_id}` shows itself", "show another card, or add `when:`"
                self.shown_faces[card_id, side] = Problem(message, hint=hint, code="circular")
            to_make += [other for other in reversed(missing) if other not in waiting]
            if not missing:
                waiting.remove(name)
                self.shown_faces.setdefault(name, face.frame)
                about = tuple(d.about(card.id, self.supplies.lang, card.place, name[1]) for d in face.diagnostics)
                self._shown[name] = face._replace(diagnostics=about)

    def _attempt(self, named: Named, scope: Scope, area: Area, of: tuple[Card, str] | None) -> Face:
        try:
            template = self.supplies.templates.get(named.name)
        except Problem:
            # This belongs to the template and not to the face, so the caller reports it.
            return Face(_blank(area))
        if template in self._too_large:
            return Face(_blank(area))
        expansion = FaceExpansion(self.supplies, self.shown_faces)
        try:
            frame = self._layout.frame(template, scope, area, expansion)
            if of and expansion.continuing and _overflows(expansion) and self.supplies.templates.may_continue(template):
                return self._divided(template, scope, *of, expansion, frame)
        except Problem as problem:
            self._too_large.add(template)
            return Face(_blank(area), (*expansion.report.diagnostics, *problem.at(named.place).diagnostics))
        return self._judged(template, scope, frame, area, expansion)

    def _divided(
        self, template: Template, scope: Scope, card: Card, side: str, whole: FaceExpansion, whole_frame: Frame
    ) -> Face:
        """`whole` is the attempt to put all on one face."""
        # Most decks have no text that runs on, and start sooner without this.
        from cardgen.layout.running import divide

        if problem := _cannot_continue(whole, side):
            return Face(whole_frame, tuple(problem.diagnostics), tuple(whole.lookups))
        is_onto_back = whole.continuing[0][0] == "back"
        # Every attempt has a say in where the text is cut.
        attempts = [whole]

        def area_of(division: Division) -> Area:
            return self._area(card.component, "back" if is_onto_back and division.number == 2 else side)

        def lay_out(texts: "RunningTexts") -> tuple[Frame, FaceExpansion]:
            attempts.append(FaceExpansion(self.supplies, self.shown_faces, texts))
            return self._layout.frame(template, scope, area_of(texts.division), attempts[-1]), attempts[-1]

        first, *later = parts = [
            self._judged(template, scope, frame, area_of(texts.division), expansion)._replace(division=texts.division)
            for frame, expansion, texts in divide(lay_out, is_onto_back)
        ]
        on_this_side = [first] if is_onto_back else parts
        return first._replace(
            frame=first.frame._replace(content=digest(f"{is_onto_back}{[part.frame.content for part in parts]}")),
            lookups=tuple({lookup for attempt in attempts for lookup in attempt.lookups}),
            shows=tuple(dict.fromkeys(name for attempt in attempts for name in attempt.faces_asked)),
            reads_all_cards=any(attempt.reads_all_cards for attempt in attempts),
            prints=tuple(dict.fromkeys(name for part in on_this_side for name in part.prints)),
            wording="".join(dict.fromkeys(part.wording for part in on_this_side)),
            later=tuple(later),
            is_onto_back=is_onto_back and bool(later),
        )

    def _judged(self, template: Template, scope: Scope, frame: Frame, area: Area, expansion: FaceExpansion) -> Face:
        report = expansion.report
        shows = tuple(dict.fromkeys(expansion.faces_asked))
        if any(name not in self.shown_faces for name in shows):
            return Face(frame, shows=shows)
        is_whole = not (report.failed or errors_in(template.diagnostics))
        report.extend(self._legibility.check(frame, area, is_whole))
        wording = wording_of(expansion.texts)
        for name in shows:
            if shown := self._shown.get(name):
                wording += shown.wording
                report.extend(shown.diagnostics)
                expansion.lookups.update(shown.lookups)
                expansion.faces_asked += shown.shows
                expansion.reads_all_cards |= shown.reads_all_cards
        shows = tuple(dict.fromkeys(expansion.faces_asked))
        lookups, prints = tuple(expansion.lookups), printed_fields(expansion.texts, scope)
        return Face(frame, tuple(report.diagnostics), lookups, shows, expansion.reads_all_cards, prints, wording)


def _overflows(expansion: FaceExpansion) -> bool:
    return any(found.code == "text-overflow" for found in expansion.report.diagnostics)


def _cannot_continue(expansion: FaceExpansion, side: str) -> Problem | None:
    onto_back = [layer for way, layer in expansion.continuing if way == "back"]
    if onto_back and side == "back":
        message = "text does not fit, and a back cannot run on to the back"
    elif 0 < len(onto_back) < len(expansion.continuing):
        message = "text does not fit, and the face has both `continues: back` and `continues: card`"
    else:
        return None
    return Problem(message, onto_back[0].place, "write `continues: card`", code="text-overflow")


def _blank(area: Area) -> Frame:
    return Frame(area.trim.size, (), outline=area.outline)


def _in_worker(source: Source, lang: str) -> FaceMaker:
    # The parent has checked the supplies, and reports what is wrong with them.
    return FaceMaker(Supplies(source, lang, Report()))
