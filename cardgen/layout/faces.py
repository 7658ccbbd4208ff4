"""The faces of a game's cards in one language: each is made once, here or by a worker, or comes from the cache."""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from cardgen.base.answers import Basis, add_to, basis_of
from cardgen.base.diagnostics import Problem, suggest
from cardgen.base.progress import track
from cardgen.base.values import in_language, printed
from cardgen.base.workers import Task, Workers
from cardgen.expressions import Scope
from cardgen.game.model import Card, Component, Named
from cardgen.graphics.area import face_area
from cardgen.graphics.digests import digest
from cardgen.graphics.frame import Frame
from cardgen.graphics.geometry import Size
from cardgen.graphics.outline import Outline
from cardgen.layout.batches import Batch, KeptFaces, make_batch
from cardgen.layout.face_maker import Face, FaceMaker, FaceName
from cardgen.layout.layout import CONTINUED
from cardgen.layout.model import Template
from cardgen.layout.stock import Origin, Origins, Stock, batch_from
from cardgen.layout.supplies import Supplies
from cardgen.text.typeset import Style
from cardgen.words import load_words

# What a plain face takes. Workers start sooner if the first batches take longer.
_FACE_SECONDS = 0.0002
_LEAST_IN_BATCH, _MOST_IN_BATCH = 4, 250


class Order(NamedTuple):
    """Where the faces of some cards will come from, by key. `is_new` says whether any must be made."""

    origins: Origins
    is_new: bool

    @property
    def tasks(self) -> list[Task[Batch]]:
        return [origin for origin in dict.fromkeys(self.origins.values()) if isinstance(origin, Task)]


class _Design(NamedTuple):
    """A digest of a template's name and an area, and the names that the template reads. None stands for all."""

    digest: str
    names: Sequence[str] | None
    may_continue: bool


class _Summary(NamedTuple):
    """What a record needs of a face. It is kept when the face is released."""

    content: str
    prints: tuple[str, ...]
    wording: str


class Faces:
    """A face's diagnostics go to the report when it is first asked for. Equal faces are one Frame object."""

    def __init__(self, supplies: Supplies) -> None:
        self.supplies, self.game, self.lang, self.report = supplies, supplies.game, supplies.lang, supplies.report
        self.scopes, self.setter, self.maker = supplies.scopes, supplies.setter, FaceMaker(supplies)
        self.words = load_words(self.lang, supplies.project, self.report, self._check_text)
        self.title = printed(self.scopes.base["game"]["title"])
        self._frames: dict[tuple[Card, str], Frame] = {}
        self._summaries: dict[tuple[Card, str], _Summary] = {}
        self._keys: dict[tuple[Card, str], bytes] = {}
        self._designs: dict[tuple[Named | None, str, str], _Design] = {}
        self._parts: dict[Card, list[Card]] = {}
        self._part_faces: dict[tuple[Card, str], Face] = {}
        self._checked_templates: set[tuple[Template, bool]] = set()
        self.stock = Stock(supplies)
        self._in_order: Iterator[None] = iter(())
        self._cards_left = 0

    def _check_text(self, text: str) -> None:
        self.setter.measure(text, Style())

    def file_title(self, file: str) -> str:
        """What a file is called in this language. `file` is its name without .pdf."""
        if file not in self.game.files and file.endswith("-selection"):
            return self.words("files.selection", file=self.file_title(file.removesuffix("-selection")))
        if title := self.game.file_titles.get(file):
            return printed(in_language(title, self.lang))
        return self.words(f"files.{file}") if file in ("cards", "box", "rules") else file

    def front(self, card: Card) -> Frame:
        return self._frames.get((card, "front")) or self._frame(card, "front")

    def back(self, card: Card) -> Frame | None:
        return self._frames.get((card, "back")) or self._frame(card, "back") if card.back else None

    def parts(self, card: Card) -> Sequence[Card]:
        """The cards that are printed for one copy: itself, unless its text runs on. They have its id.

        Only a card whose template has `continues` is laid out for this.
        """
        if not (self._design(card, "front").may_continue or (card.back and self._design(card, "back").may_continue)):
            return (card,)
        if card not in self._parts:
            self._parts[card] = self._divided(card)
        return self._parts[card]

    def pieces(self, component: Component) -> int:
        """How many cards are printed for all its copies."""
        return sum(card.count * len(self.parts(card)) for card in component.cards if card.count)

    def _divided(self, card: Card) -> list[Card]:
        faces = {side: self.face(card, side) for side in _sides(card)}
        if not any(face.later for face in faces.values()):
            return [card]
        if faces["front"].is_onto_back:
            part = replace(card, back=card.front, part_of=card)
            self._add_part(part, "front", "front", 0)
            self._add_part(part, "back", "front", 1)
            return [part]
        length = max(len(face.parts) for face in faces.values())
        parts = [replace(card, part=number, part_of=card) for number in range(1, length + 1)]
        for part in parts:
            for side, face in faces.items():
                # A side with fewer parts repeats its last.
                self._add_part(part, side, side, min(part.part - 1, len(face.later)))
        return parts

    def _add_part(self, part: Card, side: str, from_side: str, index: int) -> None:
        face, key = self.face(part.whole, from_side).parts[index], self.key(part.whole, from_side)
        self._part_faces[part, side], self._frames[part, side] = face, face.frame
        self._keys[part, side] = key + bytes([index]) if index else key

    def face(self, card: Card, side: str) -> Face:
        if card.part_of:
            return self._part_faces[card, side]
        self._frame(card, side)
        return self._take(card, side)

    def by_id(self, card_id: str, side: str = "front") -> Frame:
        card = self.maker.card_with(card_id, side)
        return self._frames.get((card, side)) or self._frame(card, side)

    def content(self, card: Card, side: str) -> str:
        """That of the face's frame, even after its release. It stands for all the face's parts."""
        return self._summary(card, side).content

    def printed_fields(self, card: Card, sides: Sequence[str]) -> set[str]:
        """The names of the fields that these of its faces print."""
        return {name for side in _sides(card) if side in sides for name in self._summary(card, side).prints}

    def wording(self, card: Card) -> str:
        """A short digest of the words on its faces, wherever they come from."""
        return digest("".join([self._summary(card, side).wording for side in _sides(card)]))[:8]

    def _summary(self, card: Card, side: str) -> _Summary:
        if (card, side) not in self._summaries:
            self._frame(card, side)
        return self._summaries[card, side]

    def release(self, card: Card, side: str) -> None:
        """Free the memory of a face that is unlikely to be asked for again."""
        if not card.part_of:
            self.stock.release(self.key(card, side))
            self._frames.pop((card, side), None)

    def panel(self, template: Named, size: Size, safe: float, extra: Scope | None = None) -> Frame:
        """A template drawn for no card, such as a side of the box."""
        scope = self.scopes.base | (extra or {})
        self._checked_template(template, scope)
        make = partial(self.maker.drawn, template, scope, face_area(Outline(size), safe), lend=self._lend)
        key = hashlib.sha256(ascii((template.name, size, safe, extra)).encode()).digest() if _is_plain(extra) else None
        face = (key and self.stock.take(key)) or self.stock.make(key, make)
        self.report.extend(face.diagnostics)
        return face.frame

    def _lend(self, card: Card, side: str) -> Face | None:
        return self.stock.lend(self.key(card, side))

    def check(self, cards: Collection[Card] | None = None) -> None:
        """Lay out these cards, or else all that are printed."""
        with Workers() as workers:
            self.begin(self.order(workers, cards), cards)
            self.finish()

    def order(self, workers: Workers, cards: Collection[Card] | None = None) -> Order:
        """Give the workers the faces that the cache lacks. The order can be passed to another process."""
        if not self.supplies.project.is_as_saved:
            return Order({}, is_new=False)
        kept = self.kept()
        origins: dict[bytes, Origin] = {}
        missing: dict[bytes, FaceName] = {}
        for card in self._printed if cards is None else cards:
            for side in _sides(card):
                key = self.key(card, side)
                if key in kept:
                    origins[key] = kept[key]
                elif key not in self.stock:
                    missing.setdefault(key, (card.id, side))
        faces, left = iter(missing.items()), len(missing)
        while left:
            # Large batches first need few messages, and small ones last let all processes end together.
            size = min(max(left // (3 * workers.processes), _LEAST_IN_BATCH), _MOST_IN_BATCH)
            wanted = dict(islice(faces, size))
            task = workers.submit(make_batch, self.maker, wanted, seconds=len(wanted) * _FACE_SECONDS)
            origins |= dict.fromkeys(wanted, task)
            left -= len(wanted)
        return Order(origins, is_new=bool(missing))

    def kept(self) -> Origins:
        """The faces of the last run's cards that would come out the same now."""
        return KeptFaces(self.supplies).read() if self.supplies.project.is_as_saved else {}

    @property
    def _printed(self) -> list[Card]:
        return [card for component in self.game.printed_components for card in component.cards]

    def begin(self, order: Order, cards: Collection[Card] | None = None) -> None:
        """Faces can then be asked for, until `finish`, while later ones are being made."""
        is_whole_game = cards is None
        cards = self._printed if cards is None else cards
        # The templates' own diagnostics come first, in whichever process the order was made.
        for card in {(card.component, card.front, card.back): card for card in cards}.values():
            for side in _sides(card):
                self._design(card, side)
        self.stock.expect(order.origins)
        self._cards_left = len(cards)
        self._in_order = self._take_in_order(cards, order.origins if order.is_new and is_whole_game else {})

    def finish(self) -> None:
        for _ in track(self._in_order, "Laying out cards", self._cards_left):
            pass

    @property
    def basis(self) -> Basis:
        """All that has gone into the faces so far, and into whatever else used the supplies."""
        basis = basis_of(self.supplies.project, self.supplies.project.noted)
        add_to(basis, self.stock.basis)
        return basis

    def key(self, card: Card, side: str) -> bytes:
        """A digest of the template's name, the area and the values that the template reads of the card."""
        key = self._keys.get((card, side))
        if key is None:
            design, names, _ = self._design(card, side)
            values = {"id": card.id, "component": card.component, "count": card.count, **card.fields}
            read = values if names is None else list(map(values.get, names))
            key = self._keys[card, side] = hashlib.blake2b(f"{design}{read!r}".encode(), digest_size=16).digest()
        return key

    def _design(self, card: Card, side: str) -> _Design:
        key = (card.front if side == "front" else card.back, card.component, side)
        if key not in self._designs:
            named, area = self.maker.design(card, side)
            template = self._checked_template(named, self.scopes.of(card))
            is_known = template and template.reads.complete and "card" not in template.reads.names
            names = sorted(template.reads.names) if template and is_known else None
            digest = hashlib.sha256(ascii((named.name, area)).encode()).hexdigest()
            may_continue = template is not None and self.supplies.templates.may_continue(template)
            self._designs[key] = _Design(digest, names, may_continue)
        return self._designs[key]

    def _checked_template(self, named: Named, scope: Scope) -> Template | None:
        """Reports what is wrong with the template itself. A misspelt name is found even in a layer that none shows."""
        try:
            template = self.supplies.templates.get(named.name)
        except Problem as problem:
            self.report.extend(problem.at(named.place).diagnostics)
            return None
        if (template, "card" in scope) not in self._checked_templates:
            self._checked_templates.add((template, "card" in scope))
            self.report.extend(template.diagnostics)
            for name, expression in template.reads.names.items():
                if expression and name not in scope and name != CONTINUED:
                    hint = suggest(name, scope)
                    self.report.error(f"unknown name `{name}`", expression.place, hint, code="unknown-name")
        return template

    def _take_in_order(self, cards: Collection[Card], to_keep: Origins) -> Iterator[None]:
        for card in cards:
            for side in _sides(card):
                self._take(card, side)
            self._cards_left -= 1
            yield
        if to_keep and not self.report.failed:
            KeptFaces(self.supplies).write(list(map(batch_from, dict.fromkeys(to_keep.values()))))

    def _frame(self, card: Card, side: str) -> Frame:
        # Whichever face is asked for first, diagnostics come in the order of the cards.
        if (card, side) not in self._summaries:
            for _ in self._in_order:
                if (card, side) in self._summaries:
                    break
        if (card, side) not in self._frames:
            self._take(card, side)
        return self._frames[card, side]

    def _take(self, card: Card, side: str) -> Face:
        key = self.key(card, side)
        face = self.stock.take(key) or self.stock.make(key, partial(self.maker.face, card, side))
        self._frames[card, side] = face.frame
        self._summaries[card, side] = _Summary(face.frame.content, face.prints, face.wording)
        for diagnostic in face.diagnostics:
            self.report.add(diagnostic.about(card.id, self.lang, card.place, side))
        for number, part in enumerate(face.later, 2):
            where = ("back", 1) if face.is_onto_back else (side, number)
            self.report.extend(found.about(card.id, self.lang, card.place, *where) for found in part.diagnostics)
        return face


def _is_plain(value: object) -> bool:
    """Whether its repr tells all that a template can get from it. A card or a table's key has more to it."""
    if type(value) is dict:
        return all(map(_is_plain, value.items()))
    if isinstance(value, list | tuple):
        return all(map(_is_plain, value))
    return value is None or type(value) in (str, int, float, bool)


def _sides(card: Card) -> tuple[str, ...]:
    return ("front", "back") if card.back else ("front",)
