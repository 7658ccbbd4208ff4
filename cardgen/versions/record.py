"""The record that a sheet PDF carries of its cards, from which `--since` tells what has changed."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem
from cardgen.base.project import File
from cardgen.game.model import Card
from cardgen.layout.faces import Faces
from cardgen.pdf.rasterize import PDFIUM_LOCK

ATTACHMENT = "cardgen.json"
# Format 1 had digests of PDF operators. Format 2 has those of what a face shows.
_FORMAT = 2


class Printed(NamedTuple):
    """`front` and `back` are digests of the faces; `back` is empty for a one-sided card."""

    id: str
    copies: int
    front: str
    back: str


class Manifest(NamedTuple):
    game: str
    lang: str
    file: str
    cards: list[Printed]
    format: int = _FORMAT

    def encoded(self) -> bytes:
        return json.dumps(self._asdict(), separators=(",", ":")).encode()


def printed(faces: Faces, card: Card, copies: int) -> Printed:
    back = faces.back(card)
    return Printed(card.id, copies, faces.front(card).content, back.content if back else "")


def read_manifest(file: File) -> Manifest:
    import pypdfium2

    place = Place(file.name)
    try:
        with PDFIUM_LOCK, pypdfium2.PdfDocument(file.read(limits.PDF_BYTES)) as pdf:
            attachments = (pdf.get_attachment(index) for index in range(pdf.count_attachments()))
            data = next((bytes(a.get_data()) for a in attachments if a.get_name() == ATTACHMENT), b"")
    except pypdfium2.PdfiumError:
        raise Problem("this is not a PDF, or it is damaged", place, "name the sheet PDF that you printed") from None
    limits.TEXT_FILE_BYTES.check(len(data), place)
    try:
        record = json.loads(data)
        if record["format"] > _FORMAT:
            raise Problem("this PDF was written by a newer cardgen", place, "upgrade cardgen")
        cards = [Printed(str(id_), int(copies), str(front), str(back)) for id_, copies, front, back in record["cards"]]
        return Manifest(str(record["game"]), str(record["lang"]), str(record["file"]), cards, int(record["format"]))
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
        hint = "name a sheet PDF as cardgen wrote it, not a copy printed to PDF"
        raise Problem("this PDF has no record of its cards", place, hint) from None


def compare(old: Iterable[Printed], new: Iterable[Printed], with_backs: bool) -> tuple[Counter[str], Counter[str]]:
    """Copies to print and copies to take out, by id. A card that was only renamed still serves."""

    def tally(cards: Iterable[Printed]) -> Counter[tuple[str, str]]:
        return Counter({(card.id, card.front + card.back * with_backs): card.copies for card in cards})

    had, needs = tally(old), tally(new)
    spare, lacking = had - needs, needs - had
    spare_faces, lacking_faces = Counter[str](), Counter[str]()
    for digests, cards in ((spare_faces, spare), (lacking_faces, lacking)):
        for (_, digest), copies in cards.items():
            digests[digest] += copies
    return _unmatched(lacking, spare_faces), _unmatched(spare, lacking_faces)


def _unmatched(cards: Counter[tuple[str, str]], digests: Counter[str]) -> Counter[str]:
    left = Counter[str]()
    for (card_id, digest), copies in cards.items():
        matched = min(copies, digests[digest])
        digests[digest] -= matched
        left[card_id] += copies - matched
    return +left
