"""Downloads a Google Sheet. This is the only code that uses the network, and only `pull` and `new` import it."""

import http.client
import re
import ssl
import threading
import time
from concurrent.futures import Future
from contextlib import closing
from urllib.parse import urljoin

from cardgen import __version__
from cardgen.base import limits
from cardgen.base.diagnostics import Problem, Report
from cardgen.read.formats import WORKBOOK_STARTS, read_grid
from cardgen.read.sheet_address import SheetAddress

# The whole address must match, so a port, a user name or a longer host name cannot pass.
_ALLOWED = re.compile(r"https://(docs\.google\.com|[a-z0-9-]{1,63}\.googleusercontent\.com)(?::443)?(/[!-~]*)")
_SIGN_IN = re.compile(r"https://(accounts\.google\.com|www\.google\.com/a(ccounts)?)/")
_REDIRECTS = (301, 302, 303, 307, 308)
_SILENCE_SECONDS = 30
_CHUNK_BYTES = 2**16
_AGAIN = "try again in a while"


def download(address: SheetAddress, format: str) -> bytes:
    """The sheet as a file of this format, checked to be whole and readable."""
    data = _in_time(address.download_url(format))
    if format in ("xlsx", "ods") and not data.startswith(WORKBOOK_STARTS):
        raise Problem("the reply is not a workbook", hint=_AGAIN)
    if not data.strip():
        raise Problem("the reply is empty", hint=f"check that the sheet holds cards, or {_AGAIN}")
    try:
        read_grid(data, f"sheet.{format}", Report(), ())
    except Problem as problem:
        fault = problem.diagnostics[0]
        raise Problem(f"the download cannot be used: {fault.message}", hint=f"check the sheet, or {_AGAIN}") from None
    return data


def _in_time(url: str) -> bytes:
    """A socket's timeout covers neither looking up the host nor a reply that trickles, so a thread is waited for."""
    result: Future[bytes] = Future()
    deadline = time.monotonic() + limits.DOWNLOAD_SECONDS.most

    def work() -> None:
        try:
            result.set_result(_fetch(url, deadline))
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        return result.result(limits.DOWNLOAD_SECONDS.most)
    except TimeoutError:
        if result.done() and time.monotonic() < deadline:
            raise Problem(f"Google did not answer for {_SILENCE_SECONDS} seconds", hint=_AGAIN) from None
        raise limits.DOWNLOAD_SECONDS.refusal(f"check the network, and {_AGAIN}") from None
    except ssl.SSLCertVerificationError as error:
        hint = "check this computer's clock and root certificates, and sign in to the network if it asks"
        raise Problem("the server could not prove that it is Google", None, hint, error.verify_message) from None
    except (http.client.HTTPException, ValueError):
        raise Problem("the reply is damaged or cut short", hint=_AGAIN) from None
    except OSError as error:
        hint = "check the network; behind a proxy, download the file in a browser"
        raise Problem("cannot reach Google", None, hint, error.strerror or str(error)) from None


def _fetch(url: str, deadline: float) -> bytes:
    # Not urllib, which would follow any redirect and take a proxy from the environment.
    context = ssl.create_default_context()
    for _ in range(limits.REDIRECTS.most + 1):
        host, path = _checked(url)
        with closing(http.client.HTTPSConnection(host, timeout=_SILENCE_SECONDS, context=context)) as connection:
            connection.request("GET", path, headers={"User-Agent": f"cardgen/{__version__}"})
            with connection.getresponse() as reply:
                if reply.status not in _REDIRECTS or not reply.headers["Location"]:
                    return _body(reply, deadline)
                url = urljoin(url, reply.headers["Location"])
    raise limits.REDIRECTS.refusal(_AGAIN)


def _checked(url: str) -> tuple[str, str]:
    if _SIGN_IN.match(url):
        raise _private()
    match = _ALLOWED.fullmatch(url.partition("#")[0])
    if match is None:
        message = "the reply leads away from Google's sheet hosts, or away from HTTPS, so it is not followed"
        raise Problem(message, None, "download the file in a browser", url[:80])
    return match[1], match[2]


def _body(reply: http.client.HTTPResponse, deadline: float) -> bytes:
    if reply.status in (401, 403):
        raise _private()
    if reply.status in (404, 410):
        raise Problem("there is no sheet at this address", hint="copy the address again; the sheet may be deleted")
    if reply.status != 200:
        raise Problem(f"Google answered with the error {reply.status}", hint=_AGAIN)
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
    return Problem(message, hint="under Share, let anyone with the link view it; or download it in a browser")
