"""The faces that an edition has at hand, by key. They are unpacked from batches, or else made one by one."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager

from cardgen.base.answers import Basis, add_to
from cardgen.base.workers import Task
from cardgen.layout.batches import Batch, KeptFaces, batch_of
from cardgen.layout.face_maker import Face
from cardgen.layout.supplies import Supplies

# Where a face comes from. In a worker, a task has become its batch.
Origin = Batch | Task[Batch]
Origins = Mapping[bytes, Origin]


def batch_from(origin: Origin) -> Batch:
    return origin.result() if isinstance(origin, Task) else origin


class Stock:
    def __init__(self, supplies: Supplies) -> None:
        self._supplies = supplies
        self._origins: dict[bytes, Origin] = {}
        self._faces: dict[bytes, Face] = {}
        # The origin of each face that was taken from a batch.
        self._taken: dict[bytes, Origin] = {}
        self._made: dict[bytes, Face] = {}

    def __contains__(self, key: bytes) -> bool:
        return key in self._origins or key in self._made

    def expect(self, origins: Origins) -> None:
        """A face that is already expected keeps its origin."""
        self._origins = {**origins, **self._origins}

    def take(self, key: bytes) -> Face | None:
        """None for a face that must be made."""
        origin = self._origins.get(key)
        if origin is None:
            return self._made.get(key)
        if key not in self._faces:
            self._unpack(origin)
        self._taken[key] = origin
        return self._faces[key]

    def lend(self, key: bytes) -> Face | None:
        """For another face to show, which then depends on all that this one does."""
        face = self.take(key)
        if origin := self._origins.get(key):
            batch = batch_from(origin)
            own = batch.own[batch.keys.index(key)]
            self._supplies.borrowed.update(batch.shared, own if face and face.reads_all_cards else ())
        return face

    def make(self, key: bytes | None, make: Callable[[], Face]) -> Face:
        """One with no key is never kept."""
        face = make()
        self._supplies.project.note(face.lookups)
        if key:
            self._made[key] = face
        return face

    def release(self, key: bytes) -> None:
        """Free the memory of a face that can be unpacked again."""
        self._faces.pop(key, None)

    def _unpack(self, origin: Origin) -> None:
        batch = batch_from(origin)
        for key, face in zip(batch.keys, batch.faces(), strict=True):
            # A batch from the cache may hold faces that are out of date, or no longer wanted.
            if self._origins.get(key) is origin:
                self._faces.setdefault(key, face)

    @property
    def basis(self) -> Basis:
        """What the faces that were taken from batches were made from."""
        basis: Basis = {}
        for origin in set(self._taken.values()):
            batch = batch_from(origin)
            owns = [own for key, own in zip(batch.keys, batch.own, strict=True) if self._taken.get(key) is origin]
            questions: set[Hashable] = batch.shared.union(*owns)
            add_to(basis, {question: batch.basis[question] for question in questions})
        return basis

    @contextmanager
    def keeping(self, name: str) -> Iterator[None]:
        """The faces that the block makes, such as a box's panels, are kept for the next run under this name."""
        if not self._supplies.project.is_as_saved:
            yield
            return
        kept = KeptFaces(self._supplies, name)
        earlier, made_before = kept.read(), set(self._made)
        self.expect(earlier)
        yield
        made = {key: face for key, face in self._made.items() if key not in made_before}
        if made and not self._supplies.report.failed:
            used = dict.fromkeys(batch for key, batch in earlier.items() if self._taken.get(key) is batch)
            kept.write([*used, batch_of(self._supplies, made)])
