"""The records of sheets that a build replaces, kept for whoever printed them and made no snapshot.

They lie in the output folder as .earlier/GAME/NAME/NUMBER.json, each as its PDF carried it.
"""

import mmap
import time
import zlib
from collections.abc import Iterable
from pathlib import Path

from cardgen.base.output import Output
from cardgen.base.patterns import lazy

# The name that stands for the most recent.
LATEST = "previous"
_FOLDER = ".earlier"
_NAME = lazy(r"before-(\d{4}-\d\d-\d\d)-\d{6}(-\d+)?")
# A day of small changes must not push out what was printed yesterday, so the first of recent days stay too.
_LATEST_KEPT, _DAYS_KEPT = 5, 5
_ATTACHED = lazy(rb"/Type /EmbeddedFile\b[^>]{0,200}>>\s*stream\r?\n")
_READ_AT_ONCE = 65536


def build_names(output: Path, game: str) -> list[str]:
    """The oldest first."""
    folders = (output / _FOLDER / game).glob("before-*")
    return sorted(path.name for path in folders if _NAME.fullmatch(path.name) and any(path.glob("*.json")))


def build_files(output: Path, game: str, name: str) -> list[Path]:
    """Empty if the game has no build of that name."""
    names = build_names(output, game)
    if name == LATEST and names:
        name = names[-1]
    return sorted((output / _FOLDER / game / name).glob("*.json")) if name in names else []


def keep_build(output: Output, game: str, records: Iterable[bytes]) -> None:
    """The oldest builds make room."""
    names = build_names(output.folder, game)
    name = stamp = time.strftime("before-%Y-%m-%d-%H%M%S")
    if in_same_second := [other for other in names if other.startswith(stamp)]:
        last_number = in_same_second[-1].removeprefix(stamp).lstrip("-") or "1"
        name = f"{stamp}-{int(last_number) + 1:02}"
    for number, data in enumerate(records, 1):
        output.write(f"{_FOLDER}/{game}/{name}/{number}.json", data)
    first_of_day: dict[str, str] = {}
    for other in [*names, name]:
        first_of_day.setdefault(_NAME.sub(r"\1", other), other)
    staying = {*[*names, name][-_LATEST_KEPT:], *list(first_of_day.values())[-_DAYS_KEPT:]}
    for other in set(names) - staying:
        for path in (output.folder / _FOLDER / game / other).glob("*.json"):
            output.remove(path.relative_to(output.folder).as_posix())


def record_at(path: Path) -> bytes:
    """Empty unless the file is a PDF of sheets as cardgen wrote it."""
    try:
        with path.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as pdf:
            return record_in(pdf)
    except (OSError, ValueError, zlib.error):
        return b""


def record_in(pdf: bytes | mmap.mmap) -> bytes:
    """PDFium would read the attachment of any PDF, but loading it would slow every rebuild."""
    found = _ATTACHED.search(pdf, max(0, pdf.rfind(b"/Type /EmbeddedFile")))
    if not found:
        return b""
    inflater, parts = zlib.decompressobj(), []
    for start in range(found.end(), len(pdf), _READ_AT_ONCE):
        parts.append(inflater.decompress(pdf[start : start + _READ_AT_ONCE]))
        if inflater.eof:
            break
    return b"".join(parts)
