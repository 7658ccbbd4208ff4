"""Gets a document's pictures ready to store: each file is decoded once, on all cores, and the result is cached.

A picture that is stored as it is, or comes from the cache, needs no Pillow. So the functions that do import it.
"""

from __future__ import annotations

import pickle
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from cardgen.base.cache import Cache
from cardgen.base.cores import cores
from cardgen.base.progress import track
from cardgen.base.workers import Workers
from cardgen.graphics.frame import Pixels, Raster
from cardgen.pictures import png
from cardgen.pictures.raster import Edit, RasterPicture
from cardgen.pictures.raster_file import HUGE_PIXELS, WORTH_CACHING_PIXELS, RasterFile, reading

if TYPE_CHECKING:
    from PIL import Image

    from cardgen.pictures.encoding import Convert

# A PNG that packs as well as this is flat art, and is stored without a look at its pixels.
_FLAT_BYTES_PER_PIXEL = 0.25
_ONE_HUGE_PICTURE = threading.Lock()
# Across a card, this many pixels are enough for the strips alone: each is then under 0.2 mm. Fewer would save under
# a tenth of the time, since a JPEG's Huffman codes must all be read whatever the size.
_STRIP_PIXELS = 350
_MOST_THREADS = 8
_BLOCKS_FOR_A_PICTURE = 8


class Request(NamedTuple):
    """The picture, reduced to this size if it is larger."""

    picture: Raster
    width: int
    height: int


class _Wanted(NamedTuple):
    picture: RasterPicture
    size: tuple[int, int]


# Gives the pixels of all that is wanted of one file.
_Work = Callable[[list[_Wanted]], list[Pixels]]


def prepare(requests: Sequence[Request], convert: Convert | None = None, lossless: bool = True) -> list[Pixels]:
    """`convert` gives a picture as a press prints it, or else the same object.

    Unless `lossless`, paintings become JPEG.
    """
    wanted = []
    by_file: dict[str, list[_Wanted]] = {}
    for picture, width, height in requests:
        assert isinstance(picture, RasterPicture)
        wanted.append(_Wanted(picture, (max(1, min(width, picture.width)), max(1, min(height, picture.height)))))
        by_file.setdefault(picture.file.key, []).append(wanted[-1])
    groups = list(by_file.values())
    is_slow = any(_is_large(group[0].picture.file) for group in groups)
    # What `convert` does has no name to be cached under.
    work = partial(_prepare_file, convert, lossless, Cache("pictures") if is_slow and not convert else None)
    done: dict[_Wanted, Pixels] = {}
    # Pillow warns about sizes that our own limit allows.
    with warnings.catch_warnings(action="ignore"):
        if is_slow and not convert and any(group[0].picture.file.page for group in groups):
            results = _in_workers(work, groups)
        else:
            results = _in_threads(work, groups) if is_slow and len(groups) > 1 else map(work, groups)
        for made, group in zip(track(results, "Preparing pictures", len(groups)), groups, strict=True):
            done.update(zip(group, made, strict=True))
    return [done[one] for one in wanted]


def _in_workers(work: _Work, groups: list[list[_Wanted]]) -> Iterator[list[Pixels]]:
    """PDFium serves one thread at a time."""
    with Workers() as workers:
        # The estimate is for a picture in the cache. Workers start as soon as one takes longer.
        yield from workers.map(work, groups, seconds=0.001)


def _in_threads(work: _Work, groups: list[list[_Wanted]]) -> Iterator[list[Pixels]]:
    """Pillow lets other threads run while it works, and the pixels need not pass between processes."""
    from concurrent.futures import ThreadPoolExecutor

    from PIL import Image

    threads = min(cores(), _MOST_THREADS)
    pool = ThreadPoolExecutor(threads)
    # Pillow otherwise gives each image's memory back to the system, and fresh memory is slow to touch.
    allocator = Image.core  # type: ignore[attr-defined]
    kept_blocks = allocator.get_blocks_max()
    allocator.set_blocks_max(max(kept_blocks, threads * _BLOCKS_FOR_A_PICTURE))
    try:
        yield from pool.map(work, groups)
    finally:
        pool.shutdown(cancel_futures=True)
        allocator.set_blocks_max(kept_blocks)


def _is_large(file: RasterFile) -> bool:
    return file.pixel_count > WORTH_CACHING_PIXELS


def _prepare_file(convert: Convert | None, lossless: bool, store: Cache | None, group: list[_Wanted]) -> list[Pixels]:
    """All that is wanted of one file: as a rule the picture, and the strips that extend it into the bleed."""
    file = group[0].picture.file
    read = cache(file.source.read)
    is_flat = file.source.length < file.pixel_count * _FLAT_BYTES_PER_PIXEL
    done = {}
    if lossless or is_flat or file.format == "JPEG":
        for one in group:
            if not one.picture.edits and (pixels := _unchanged(one, read, convert)):
                done[one] = pixels
    rest = [one for one in group if one not in done]
    if not rest:
        return [done[one] for one in group]
    store = store if _is_large(file) else None
    key = f"{lossless} {[(one.picture.key, one.size) for one in rest]}"
    if store and (found := store.read(key)):
        made: list[Pixels] = pickle.loads(found)
    else:
        pixels_at_once = file.pixel_count * (_share(rest) ** 2 if file.page else 1)
        with _ONE_HUGE_PICTURE if pixels_at_once > HUGE_PIXELS else nullcontext():
            made = _encode_all(rest, read, convert, lossless)
        if store:
            store.write(key, pickle.dumps(made))
    done.update(zip(rest, made, strict=True))
    return [done[one] for one in group]


def _share(group: list[_Wanted]) -> float:
    """How much of the file's width and height is needed. Strips one pixel wide follow the picture that they extend."""
    file = group[0].picture.file
    shares = [size[0] / picture.width for picture, size in group if min(picture.width, picture.height) > 1]
    # Twice the size leaves enough to reduce smoothly. A PDF is drawn smooth.
    spare = 1 if file.page else 2
    return min(1, max((spare * share for share in shares), default=_STRIP_PIXELS / min(file.size)))


def _encode_all(
    group: list[_Wanted], read: Callable[[], bytes], convert: Convert | None, lossless: bool
) -> list[Pixels]:
    from cardgen.pictures.decoding import decode
    from cardgen.pictures.encoding import encode

    file = group[0].picture.file
    share = _share(group)
    decoded = file.page.draw(min(share, file.page.useful_share())) if file.page else decode(file, read(), share)
    # The strips of an edited picture start with the same edits, which are applied once.
    images: dict[tuple[Edit, ...], Image.Image] = {(): decoded}
    made = []
    for one in group:
        with reading(file.format, file.place):
            image = _edited(one.picture.edits, images)
        # An edit that finds nothing to do gives back the same image.
        unchanged = partial(_unchanged, one, read, convert) if image is decoded else None
        pixels = unchanged() if unchanged and file.format == "JPEG" else None
        if pixels is None:
            size = min(one.size[0], image.width), min(one.size[1], image.height)
            if file.page and image.width - size[0] <= 2 and image.height - size[1] <= 2:
                # It was drawn to this size, and differs by rounding alone.
                size = image.size
            pixels = encode(image, size, convert, lossless, unchanged)
        made.append(pixels)
    return made


def _edited(edits: tuple[Edit, ...], images: dict[tuple[Edit, ...], Image.Image]) -> Image.Image:
    if edits not in images:
        images[edits] = edits[-1].apply(_edited(edits[:-1], images))
    return images[edits]


def _unchanged(one: _Wanted, read: Callable[[], bytes], convert: Convert | None) -> Pixels | None:
    """The file's own data, if that is what is wanted and a PDF can hold it."""
    file = one.picture.file
    if not file.as_stored or one.size != file.size:
        return None
    if convert and (file.as_stored.space == "DeviceRGB" or _is_changed_by(convert, one.picture)):
        return None
    return file.as_stored._replace(data=png.pixel_data(read()) if file.format == "PNG" else read())


def _is_changed_by(convert: Convert, picture: RasterPicture) -> bool:
    image = picture.image()
    return convert(image) is not image
