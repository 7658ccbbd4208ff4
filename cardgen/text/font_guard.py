"""Bounds on fontTools, which trusts a font's counts: one wrong byte can make it fill all memory."""

import contextlib
import logging
import struct
import sys
import warnings
from collections.abc import Iterator
from types import FrameType

from cardgen.diagnostics import Problem

# Only the directory and the glyphs in use are read: under a million calls for 65,000 glyphs.
_CALLS_ALLOWED, _MORE_CALLS_A_BYTE = 3_000_000, 1


class _Runaway(BaseException):
    """Not an Exception, which fontTools would catch and carry on from."""


@contextlib.contextmanager
def reading(size: int | None = None) -> Iterator[None]:
    """fontTools tells of damage with many kinds of exception, and logs remarks meant for font makers.

    Given the font's `size` in bytes, far more work than that could need counts as damage too.
    """
    logger = logging.getLogger("fontTools")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        with warnings.catch_warnings(action="ignore"), _metered(size):
            yield
    except Problem:
        raise
    except (Exception, _Runaway):
        raise Problem(
            "the font is damaged, or is not a font",
            hint="copy it again, or use another TTF, OTF, TTC, WOFF or WOFF2 file",
        ) from None
    finally:
        logger.setLevel(level)


@contextlib.contextmanager
def _metered(size: int | None) -> Iterator[None]:
    """Counts calls and returns, not seconds, so that every machine gives the same verdict."""
    if size is None or sys.getprofile():
        yield
        return
    left = _CALLS_ALLOWED + _MORE_CALLS_A_BYTE * size

    def count(frame: FrameType, _event: str, returned: object) -> None:
        nonlocal left
        left -= 1
        # Room for the items of a CFF2 index is taken in one step, as soon as their number is read.
        if left < 0 or (type(returned) is int and returned > size and frame.f_code.co_name == "readCard32"):
            raise _Runaway

    sys.setprofile(count)
    try:
        yield
    finally:
        sys.setprofile(None)


def check_character_map(table: bytes) -> None:
    """fontTools spells out each range of characters in a single call, which the meter cannot stop."""
    for _, _, start in struct.iter_unpack(">HHI", table[4 : 4 + 8 * int.from_bytes(table[2:4])]):
        if int.from_bytes(table[start : start + 2]) in (12, 13):
            groups = table[start + 16 : start + 16 + 12 * int.from_bytes(table[start + 12 : start + 16])]
            mapped = sum([max(0, last - first + 1) for first, last, _ in struct.iter_unpack(">III", groups)])
            if mapped > sys.maxunicode + 1:
                raise ValueError("more characters than Unicode has")
