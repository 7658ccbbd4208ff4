"""Downloads a Google Sheet. This is the only code that uses the network, and only `pull` and `new` import it."""

import csv
import http.client
import io
import re
import ssl
import threading
import time
from concurrent.futures import Future
from contextlib import closing
from dataclasses import replace
from email.utils import mktime_tz, parsedate_tz
from urllib.parse import urljoin

import truststore

from cardgen import __version__
from cardgen.base import limits
from cardgen.base.diagnostics import Problem, Report, errors_in
from cardgen.read.formats import WORKBOOK_STARTS, read_grid, sheet_names
from cardgen.read.sheet_address import SheetAddress

# The whole address must match, so a port, a user name or a longer host name cannot pass.
_ALLOWED = re.compile(r"https://(docs\.google\.com|[a-z0-9-]{1,63}\.googleusercontent\.com)(?::443)?(/[!-~]*)")
_SIGN_IN = re.compile(r"https://(accounts\.google\.com|www\.google\.com/a(ccounts)?)/")
_REDIRECTS = (301, 302, 303, 307, 308)
_SILENCE_SECONDS = 30
_CHUNK_BYTES = 2**16
_AGAIN = "try again in a while"
# Answers that say "not now", and how long to wait before each further try if they do not say.
_BUSY = (429, 500, 502, 503, 504)
_PAUSES = (1, 2, 4)
_SEPARATORS = {"csv": ",", "tsv": "\t"}


class _Busy(Exception):
    def __init__(self, status: int, seconds: float | None) -> None:
        self.status, self.seconds = status, seconds


def download(address: SheetAddress, format: str) -> bytes:
    """The sheet as a file of this format, checked to be whole and readable. A text file holds one tab."""
    if format not in _SEPARATORS:
        return _file(address.download_url(format), format)
    if address.tab_name and not address.tab:
        return _as_text(download(address, "xlsx"), address.tab_name, _SEPARATORS[format])
    return _file(address.download_url(format, one_tab=True), format)


def tab_of(address: SheetAddress, workbook: bytes) -> str:
    """The name of the workbook's sheet that the address shows, if it shows one of several."""
    if not address.tab or len(sheet_names(workbook, "the sheet")) < 2:
        return address.tab_name
    # A workbook does not hold the numbers of its tabs, so the tab is asked for alone.
    names = sheet_names(_file(address.download_url("xlsx", one_tab=True), "xlsx"), "the sheet")
    return names[0] if len(names) == 1 else ""


def _file(url: str, format: str) -> bytes:
    data = _in_time(url)
    if format not in _SEPARATORS and not data.startswith(WORKBOOK_STARTS):
        raise _failure("the reply is not a workbook")
    if not data.strip():
        raise _failure("the reply is empty", f"check that the sheet holds cards, or {_AGAIN}")
    try:
        read_grid(data, f"sheet.{format}", Report(), ())
    except Problem as problem:
        message = f"the download cannot be used: {problem.diagnostics[0].message}"
        raise _failure(message, f"check the sheet, or {_AGAIN}") from None
    return data


def _as_text(workbook: bytes, tab: str, separator: str) -> bytes:
    """Google's own way to a tab by its name empties the cells that differ in type from the rest of their column."""
    grid = read_grid(workbook, "the sheet", Report(), (), sheet=tab)
    if errors := errors_in(replace(fault, place=grid.place(*cell)) for cell, fault in grid.problems.items()):
        raise Problem.of(errors)
    for (row, column), shown in grid.shown.items():
        grid.rows[row][column] = shown
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(grid.rows)
    return text.getvalue().encode()


def _in_time(url: str) -> bytes:
    """A socket's timeout covers neither looking up the host nor a reply that trickles, so a thread is waited for."""
    result: Future[bytes] = Future()
    deadline = time.monotonic() + limits.DOWNLOAD_SECONDS.most

    def work() -> None:
        try:
            result.set_result(_fetch_patiently(url, deadline))
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        return result.result(limits.DOWNLOAD_SECONDS.most)
    except TimeoutError:
        if result.done() and time.monotonic() < deadline:
            raise _failure(f"Google did not answer for {_SILENCE_SECONDS} seconds") from None
        raise limits.DOWNLOAD_SECONDS.refusal(f"check the network, and {_AGAIN}") from None
    except ssl.SSLCertVerificationError as error:
        hint = "check this computer's clock and root certificates, and sign in to the network if it asks"
        raise _failure("the server could not prove that it is Google", hint, error.verify_message) from None
    except (http.client.HTTPException, ValueError):
        raise _failure("the reply is damaged or cut short") from None
    except OSError as error:
        hint = "check the network; behind a proxy, download the file in a browser"
        raise _failure("cannot reach Google", hint, error.strerror or str(error)) from None


def _fetch_patiently(url: str, deadline: float) -> bytes:
    pauses = list(_PAUSES)
    while True:
        try:
            return _fetch(url, deadline)
        except _Busy as busy:
            cause = "has had too many requests" if busy.status == 429 else "is out of service"
            message = f"Google {cause} (error {busy.status})"
            if not pauses:
                raise _failure(message, f"it was asked {len(_PAUSES) + 1} times; {_AGAIN}") from None
            usual = pauses.pop(0)
            seconds = usual if busy.seconds is None else busy.seconds
            if time.monotonic() + seconds > deadline:
                raise _failure(message, f"try again in {seconds:.0f} seconds") from None
            time.sleep(seconds)


def _retry_after(value: str) -> float | None:
    """The header holds seconds or a date."""
    if re.fullmatch(r"[0-9]{1,9}", value.strip()):
        return int(value)
    date = parsedate_tz(value)
    return max(mktime_tz(date) - time.time(), 0) if date else None


def _fetch(url: str, deadline: float) -> bytes:
    # Not urllib, which would follow any redirect and take a proxy from the environment.
    # The certificates are the system's: python.org's Python for macOS comes with none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    has_tab = "gid=" in url
    for _ in range(limits.REDIRECTS.most + 1):
        host, path = _checked(url)
        with closing(http.client.HTTPSConnection(host, timeout=_SILENCE_SECONDS, context=context)) as connection:
            connection.request("GET", path, headers={"User-Agent": f"cardgen/{__version__}"})
            with connection.getresponse() as reply:
                if reply.status not in _REDIRECTS or not reply.headers["Location"]:
                    _check_status(reply, has_tab)
                    return _body(reply, deadline)
                url = urljoin(url, reply.headers["Location"])
    raise limits.REDIRECTS.refusal(_AGAIN)


def _checked(url: str) -> tuple[str, str]:
    if _SIGN_IN.match(url):
        raise _private()
    match = _ALLOWED.fullmatch(url.partition("#")[0])
    if match is None:
        message = "the reply leads away from Google's sheet hosts, or away from HTTPS, so it is not followed"
        raise Problem(message, None, "download the file in a browser", url[:80], code="bad-address")
    return match[1], match[2]


def _check_status(reply: http.client.HTTPResponse, has_tab: bool) -> None:
    if reply.status in _BUSY:
        raise _Busy(reply.status, _retry_after(reply.headers.get("Retry-After", "")))
    if reply.status in (401, 403):
        raise _private()
    if reply.status in (404, 410):
        hint = "copy the address again; the sheet may be deleted"
        raise Problem("there is no sheet at this address", hint=hint, code="bad-address")
    if reply.status == 400 and has_tab:
        hint = "the tab may be deleted: open the one that you want, and copy the address again"
        raise Problem("the sheet has no tab with the address's `gid`", hint=hint, code="bad-address")
    if reply.status == 400:
        hint = "it may be a file of another kind: open it in Google Sheets, and copy that address"
        raise Problem("Google cannot give this address as a spreadsheet (error 400)", hint=hint, code="bad-address")
    if reply.status != 200:
        raise _failure(f"Google answered with the error {reply.status}")


def _body(reply: http.client.HTTPResponse, deadline: float) -> bytes:
    data = bytearray()
    while len(data) + (reply.length or 0) <= limits.DOWNLOAD_BYTES.most:
        if time.monotonic() > deadline:
            raise TimeoutError
        if not (chunk := reply.read1(_CHUNK_BYTES)):
            break
        data += chunk
    else:
        raise limits.DOWNLOAD_BYTES.refusal("take large pictures out of the sheet")
    if reply.length:
        raise http.client.IncompleteRead(b"")
    if reply.headers.get_content_type() == "text/html" or re.match(rb"(?i)\s*<(!doctype|html)", data):
        raise _private("Google answered with a web page, so the sheet is probably private")
    return bytes(data)


def _private(message: str = "the sheet is private") -> Problem:
    hint = "under Share, let anyone with the link view it; or download it in a browser"
    return Problem(message, hint=hint, code="private-sheet")


def _failure(message: str, hint: str = _AGAIN, detail: str = "") -> Problem:
    return Problem(message, None, hint, detail, code="download-failed")
