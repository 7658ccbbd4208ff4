"""Reads the record of a sheet PDF, whichever release wrote it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem, Report, listing
from cardgen.base.project import File
from cardgen.game.model import Card
from cardgen.layout.faces import Faces
from cardgen.pdf.rasterize import opened
from cardgen.versions.record import ATTACHMENT, FORMAT, Printed, Record, printed


@dataclass(frozen=True)
class EarlierPdf:
    """A PDF that was given to `--since`. Compare with `cards()`, since `record` is as it was stored."""

    source: File
    record: Record
    format: int

    @property
    def place(self) -> Place:
        return Place(self.source.name)

    def cards(self, faces: Faces, current: Sequence[Card], report: Report) -> list[Printed]:
        """The recorded copies, with digests of today's format. `current` are the cards that the file has now."""
        if self.format == FORMAT:
            return self.record.cards
        return self._from_format_1(faces, current, report)

    def _from_format_1(self, faces: Faces, current: Sequence[Card], report: Report) -> list[Printed]:
        """A face that no card has any longer keeps its old digest, which matches nothing."""
        # Imported here, as few runs need it.
        from cardgen.versions.format_1 import printed_in_format_1

        of_card: dict[tuple[str, str], str] = {}
        for card, then in zip(current, printed_in_format_1(faces, [(card, 1) for card in current]), strict=True):
            now = printed(faces, card, 1)
            of_card[card.id, then.front], of_card[card.id, then.back] = now.front, now.back
        of_any_card = {old: new for (_, old), new in of_card.items()} | {"": ""}

        def renewed(card_id: str, digest: str) -> str:
            return of_card.get((card_id, digest), of_any_card.get(digest, digest))

        cards = self.record.cards
        if unmatched := [card.id for card in cards if not {card.front, card.back} <= of_any_card.keys()]:
            report.note(
                f"an older cardgen wrote this PDF, and these cards cannot be matched with it: {listing(unmatched)}",
                self.place,
                "they count as changed, even if only a stamp, an SVG's source or the setting of their text differs",
                code="old-record",
            )
        return [card._replace(front=renewed(card.id, card.front), back=renewed(card.id, card.back)) for card in cards]


def read_earlier(file: File) -> EarlierPdf:
    place, data = Place(file.name), _attachment(file)
    limits.TEXT_FILE_BYTES.check(len(data), place)
    try:
        stored = json.loads(data)
        if stored["format"] > FORMAT:
            raise Problem("this PDF was written by a newer cardgen", place, "upgrade cardgen", code="newer-format")
        cards = [Printed(str(id_), int(copies), str(front), str(back)) for id_, copies, front, back in stored["cards"]]
        record = Record(str(stored["game"]), str(stored["lang"]), str(stored["file"]), cards)
        return EarlierPdf(file, record, int(stored["format"]))
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
        hint = "name a sheet PDF as cardgen wrote it, not a copy printed to PDF"
        raise Problem("this PDF has no record of its cards", place, hint, code="no-record") from None


def _attachment(file: File) -> bytes:
    # Imported here, since it is slow to load and only `--since` reads a PDF.
    import pypdfium2

    try:
        with opened(file.read(limits.PDF_BYTES)) as pdf:
            attachments = (pdf.get_attachment(index) for index in range(pdf.count_attachments()))
            return next((bytes(a.get_data()) for a in attachments if a.get_name() == ATTACHMENT), b"")
    except pypdfium2.PdfiumError:
        hint = "name the sheet PDF that you printed"
        raise Problem("this is not a PDF, or it is damaged", Place(file.name), hint, code="file-damaged") from None
