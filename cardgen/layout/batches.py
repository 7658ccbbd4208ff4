"""Faces in batches: the unit that a worker makes, and that the cache keeps."""

import copyreg
import hashlib
import io
import pickle
import zlib
from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import deflate

from cardgen.base.answers import Basis, answer_now
from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Problem
from cardgen.base.memo import Memo
from cardgen.base.project import Lookup
from cardgen.game.model import Game
from cardgen.graphics.frame import Drawing
from cardgen.layout.face_maker import Face, FaceMaker, FaceName
from cardgen.layout.supplies import Supplies, give_form

# Besides lookups, a face may depend on these two questions, and on those of the two classes below.
_ALL_CARDS, _ROSTER = "all cards", "roster"
# A face that reads more cards than this is taken to depend on all, which is quicker to check.
_MOST_CARDS_READ = 200
# Faces that are larger than this carry drawings, which deflate slowly and little, and stay in memory anyway.
_BYTES_WITH_DRAWINGS = 20_000


class _Positions(NamedTuple):
    """How the cards are numbered among those that share these fields."""

    per: tuple[str, ...]


class _Cards(NamedTuple):
    """What these cards hold. A face asks it of those that it shows, and of those that it reads."""

    ids: frozenset[str]


class Batch:
    """All its faces depend on `shared`. Each also depends on the questions in its part of `own`.

    `packed` has the faces pickled and deflated, since a large deck keeps all its batches until they go to the cache.
    """

    def __init__(
        self, keys: list[bytes], own: list[tuple[Hashable, ...]], shared: set[Hashable], basis: Basis, packed: bytes
    ) -> None:
        self.keys, self.own, self.shared, self.basis, self.packed = keys, own, shared, basis, packed
        # Only in the process that made it.
        self.made: list[Face] | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return Batch, (self.keys, self.own, self.shared, self.basis, self.packed)

    def faces(self) -> list[Face]:
        made, self.made = self.made, None
        try:
            return made or pickle.loads(zlib.decompress(self.packed))
        except pickle.UnpicklingError as error:
            message = f"a file changed while it was in use: {error}"
            raise Problem(message, hint="try again", code="file-changed") from None


def make_batch(maker: FaceMaker, wanted: Mapping[bytes, FaceName]) -> Batch:
    cards = maker.supplies.game.by_id
    return batch_of(maker.supplies, {key: maker.face(cards[card_id], side) for key, (card_id, side) in wanted.items()})


def batch_of(supplies: Supplies, made: Mapping[bytes, Face]) -> Batch:
    faces = list(made.values())
    # A layer's result is remembered, so a face may rest on cards that were read for an earlier one.
    read = supplies.scopes.cards_read
    listed = (_ALL_CARDS,) if len(read) > _MOST_CARDS_READ else (_ROSTER, _Cards(frozenset(read)))
    own: list[tuple[Hashable, ...]] = [_own_questions(face, listed) for face in faces]
    # Supplies read things once, and cannot tell which face uses them again. So all that they have read counts.
    shared: set[Hashable] = {*supplies.project.noted, *map(_Positions, supplies.scopes.numberings), *supplies.borrowed}
    questions = shared.union(*own)
    basis = {question: _answer(supplies, question) for question in questions}
    pickled = _pickled(faces)
    packed = deflate.zlib_compress(pickled, 0 if len(pickled) > _BYTES_WITH_DRAWINGS * len(faces) else 1)
    batch = Batch(list(made), own, shared, basis, bytes(packed))
    batch.made = faces
    return batch


def _pickled(faces: list[Face]) -> bytes:
    stream = io.BytesIO()
    pickler = pickle.Pickler(stream, pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = {**copyreg.dispatch_table, Drawing: _painted}
    pickler.dump(faces)
    return stream.getvalue()


def _painted(drawing: Drawing) -> Any:
    give_form(drawing)
    return drawing.__reduce__()


def _own_questions(face: Face, listed: tuple[Hashable, ...]) -> tuple[Hashable, ...]:
    """`listed` are those of a face that reads `components`."""
    # A place in the game's own files moves when a card is added. A shown face's diagnostics have that of its card.
    places = [found.place for part in face.parts for found in part.diagnostics]
    names_a_place = any(face.shows or (place and place.file.startswith("data/")) for place in places)
    if names_a_place:
        return (*face.lookups, _ALL_CARDS)
    shown = (_Cards(frozenset(card_id for card_id, _ in face.shows)),) if face.shows else ()
    return (*face.lookups, *shown, *(listed if face.reads_all_cards else ()))


def _answer(supplies: Supplies, question: Hashable) -> object:
    if isinstance(question, Lookup):
        return answer_now(supplies.project, question)
    if isinstance(question, _Positions):
        numbers = [(card.id, number) for card, number in supplies.scopes.numbering(question.per).items()]
        return hashlib.sha256(ascii(numbers).encode()).digest()
    if isinstance(question, _Cards):
        held = [_held_by(supplies.game, card_id) for card_id in sorted(question.ids)]
        return hashlib.sha256(ascii(held).encode()).digest()
    return supplies.source.roster_digest if question == _ROSTER else supplies.source.digest


def _held_by(game: Game, card_id: str) -> object:
    """All that a card's faces can depend on besides files, but not its place."""
    card = game.by_id.get(card_id)
    if card is None:
        return None
    component, templates = game.component(card.component), (card.front.name, card.back and card.back.name)
    return (card.component, card.count, card.fields, templates, component.outline, component.safe)


class KeptFaces:
    """The batches of an edition's last run. `name` says what they are for."""

    def __init__(self, supplies: Supplies, name: str = "cards") -> None:
        self._supplies, self._cache = supplies, Cache("faces")
        self._key = supplies.source.cache_key(supplies.lang, name)

    def read(self) -> dict[bytes, Batch]:
        """The batch of each face that would come out the same now, by the face's key."""
        data = self._cache.read(self._key)
        design, batches = pickle.loads(data) if data else ("", [])
        if not batches or design != self._supplies.source.design_digest:
            return {}
        answers = Memo(partial(_answer, self._supplies))
        found: dict[bytes, Batch] = {}
        for batch in batches:
            changed = {question for question, answer in batch.basis.items() if answers[question] != answer}
            if changed.isdisjoint(batch.shared):
                found |= {key: batch for key, own in zip(batch.keys, batch.own, strict=True) if changed.isdisjoint(own)}
        return found

    def write(self, batches: Sequence[Batch]) -> None:
        self._cache.write(
            self._key, pickle.dumps((self._supplies.source.design_digest, batches), pickle.HIGHEST_PROTOCOL)
        )
