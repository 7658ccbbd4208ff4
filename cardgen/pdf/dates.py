"""The date that a PDF carries. It is never the time of the run, so that equal input gives equal bytes."""

import os
from datetime import UTC, datetime, timedelta

from cardgen.base.diagnostics import Problem

# reportlab's, for an invariant document.
_FIXED = datetime(2000, 1, 1, tzinfo=UTC)


def document_date() -> datetime:
    seconds = os.environ.get("SOURCE_DATE_EPOCH", "").strip()
    try:
        return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=int(seconds)) if seconds else _FIXED
    except (ValueError, OverflowError):
        raise Problem(
            f"the environment variable SOURCE_DATE_EPOCH is `{seconds[:40]}`, which is not a date in seconds",
            hint="give the whole seconds since 1970, as `date +%s` prints them, or unset it",
            code="bad-value",
        ) from None
