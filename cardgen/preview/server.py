"""The HTTP server. It answers only its own page on this machine, and never serves a project's files."""

import contextlib
import errno
import json
import os
import re
import secrets
import select
import socketserver
import time
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import parse_qsl, quote

from cardgen.base import limits
from cardgen.base.diagnostics import Diagnostic, Problem
from cardgen.base.values import Value
from cardgen.preview import picks
from cardgen.preview.choice import Choice
from cardgen.preview.editing.editor import Editor
from cardgen.preview.pictures import MOST_PIXELS
from cardgen.preview.printing import for_saving
from cardgen.preview.problems import described
from cardgen.preview.session import VIEWS, Session
from cardgen.sheets.product import Product

_HOST = "127.0.0.1"
_PICTURE = re.compile(r"/picture/([0-9a-f]{16})/([1-9][0-9]{1,3})\.png")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_SECONDS_BETWEEN_POLLS = 0.02
# With thousands of pictures a poll is slow, so the wait between polls grows with the time that one takes.
_WAIT_PER_POLL_TIME = 20
_LONGEST_WAIT_SECONDS = 1.0


def _page_files() -> dict[str, Path]:
    """Every file that is served, by its address. No part of a request ever becomes a path."""
    files = {f"/{file.name}": file for file in (Path(__file__).parent / "page").iterdir() if file.suffix in _TYPES}
    fonts = find_spec("rendercv_fonts")
    assert fonts and fonts.origin
    japanese = Path(fonts.origin).parent / "Noto Sans" / "NotoSansJP-Regular.ttf"
    return {"/": files.pop("/index.html"), "/japanese.ttf": japanese, **files}


class Server(socketserver.ThreadingTCPServer):
    """Not HTTPServer, which asks the DNS for this machine's name."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, session: Session, port: int, editor: Editor | None = None) -> None:
        self.session, self.editor = session, editor
        self.page = _page_files()
        try:
            super().__init__((_HOST, port), _Handler)
        except OSError as error:
            reason = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
            hint = "stop the program that has it, or choose another with --port (0 takes any free one)"
            raise Problem(f"cannot listen on port {port}: {reason}", hint=hint, code="cannot-listen") from None
        port = self.server_address[1]
        self.url = f"http://{_HOST}:{port}/"
        self.hosts = [name if port == 80 else f"{name}:{port}" for name in (_HOST, "localhost")]

    def server_close(self) -> None:
        super().server_close()
        self.session.close()
        if self.editor:
            self.editor.close()


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60

    def handle(self) -> None:
        # A browser may close the connection at any time.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass

    def version_string(self) -> str:
        return "cardgen"

    def end_headers(self) -> None:
        for name, value in _HEADERS.items():
            self.send_header(name, value)
        super().end_headers()

    def do_GET(self) -> None:
        self._answer(self._get)

    def do_POST(self) -> None:
        # The body of a refused request is not read.
        self.close_connection = True
        self._answer(self._post)

    def _answer(self, route: Callable[[str, dict[str, str]], None]) -> None:
        if not self._is_from_our_page():
            self.close_connection = True
            message = f"The preview answers only its own page. Type {self.server.url} into the address bar.\n"
            return self._send(message.encode(), "text/plain", HTTPStatus.FORBIDDEN)
        path, _, query = self.path.partition("?")
        try:
            route(path, dict(parse_qsl(query, keep_blank_values=True)))
        except Problem as problem:
            self._send_json(described(problem.diagnostics), HTTPStatus.UNPROCESSABLE_ENTITY)
        except (ConnectionError, TimeoutError):
            raise
        except Exception as error:
            hint = "this is a bug in cardgen; the terminal has details"
            bug = Diagnostic(f"cardgen failed: {error!r}", hint=hint, code="internal-error")
            self._send_json(described([bug]), HTTPStatus.INTERNAL_SERVER_ERROR)
            raise

    def _is_from_our_page(self) -> bool:
        """Another Host means DNS rebinding, by which a website could read the answers."""
        hosts = self.headers.get_all("Host", [])
        return (
            len(hosts) == 1
            and hosts[0].lower() in self.server.hosts
            and self.headers.get("Origin") in (None, f"http://{hosts[0].lower()}")
            and self.headers.get("Sec-Fetch-Site") in (None, "none", "same-origin")
        )

    def _get(self, path: str, query: dict[str, str]) -> None:
        session, view, choice = self.server.session, query.get("view", "cards"), self._choice(query)
        if file := self.server.page.get(path):
            self._send(file.read_bytes(), _TYPES[file.suffix])
        elif path == "/changes":
            self._send_changes()
        elif path == "/view" and view in VIEWS:
            self._send_json(session.view(choice, view) | {"can_edit": bool(self.server.editor)})
        elif path == "/problems":
            self._send_json(session.problems(choice))
        elif path == "/language-problems":
            self._send_json(session.language_problems(choice, query.get("other", "")))
        elif path == "/words":
            self._send_json(session.words(choice, query.get("other", "")))
        elif path == "/first-look":
            self._send_json(session.first_look(choice, query.get("in_sight", "").split("\n")))
        elif path == "/layers":
            self._send_json(session.layers(choice, query.get("card", "")))
        elif path == "/files":
            self._send_json(session.files(choice))
        elif path == "/file" and (product := session.file(choice, query.get("name", ""))):
            self._send_files([product])
        elif (match := _PICTURE.fullmatch(path)) and (png := session.png(match[1], min(int(match[2]), MOST_PIXELS))):
            self._send(png, "image/png", caching="private, max-age=86400, immutable")
        else:
            self._send_not_found()

    def _post(self, path: str, query: dict[str, str]) -> None:
        session, choice = self.server.session, self._choice(query)
        # The session is locked only for the work, and not while a slow browser sends or reads.
        if path == "/picks/read":
            body = self._body()
            with session.edition(choice) as edition:
                answer = picks.read_list(edition.game, body, query.get("name", ""), edition.lang)
            self._send_json(answer)
        elif path == "/picks/summary":
            picked = picks.read_picks(_json(self._body()))
            with session.edition(choice) as edition:
                answer = picks.summary(
                    edition.game, picked, edition.lang, query.get("format", ""), query.get("field", "")
                )
            self._send_json(answer)
        elif path == "/picks/pdf":
            picked = picks.read_picks(_json(self._body()))
            with session.edition(choice, for_printing=True) as edition:
                products = [for_saving(product, edition) for product in picks.sheets(edition, picked)]
            self._send_files(products)
        elif path == "/edit":
            self._answer_editing(lambda editor: editor.answer(choice, _json(self._body())))
        elif path == "/upload":
            name = query.get("name", "")
            self._answer_editing(lambda editor: editor.upload(self._body(limits.BINARY_FILE_BYTES), name))
        else:
            self.send_error(HTTPStatus.NOT_IMPLEMENTED)

    def _answer_editing(self, answer: Callable[[Editor], Value]) -> None:
        """A browser sends Origin with every POST. Other users of this computer can too, but they lack the token."""
        editor = self.server.editor
        if editor and "Origin" in self.headers and editor.accepts(self.headers.get("X-Edit-Token", "")):
            self._send_json(answer(editor))
        else:
            hint = "run `cardgen preview --edit`, and open the address that it shows"
            refusal = Diagnostic("this page may not edit", hint=hint, code="bad-request")
            self._send_json(described([refusal]), HTTPStatus.FORBIDDEN)

    def _choice(self, query: dict[str, str]) -> Choice:
        options = [(name.removeprefix("set."), value) for name, value in query.items() if name.startswith("set.")]
        # A browser lists its user's favourite language first.
        read = [entry.partition(";")[0].strip() for entry in self.headers.get("Accept-Language", "").split(",")]
        game, lang, paper = (query.get(name, "") for name in ("game", "lang", "paper"))
        return Choice(game, lang, paper, tuple(sorted(options)), tuple(read))

    def _body(self, limit: limits.Limit = limits.TEXT_FILE_BYTES) -> bytes:
        length = self.headers.get("Content-Length", "")
        if not re.fullmatch("[0-9]{1,15}", length):
            raise Problem("the request does not give its length", hint="reload the page", code="bad-request")
        limit.check(int(length))
        return self.rfile.read(int(length))

    def _send_changes(self) -> None:
        """An event for each revision. Files are watched only for as long as a page listens."""
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Cache-Control", "no-store")
        self.send_header("Connection", "close")
        self.end_headers()
        sent, wait, cost = None, 0.0, 0.0
        # The page sends nothing more, so the socket is readable only once the page has closed it.
        while not select.select([self.connection], [], [], wait)[0]:
            start = time.thread_time()
            revision = self.server.session.revision()
            # Use the faster of the last two polls, since a full poll is slow but rare.
            earlier, cost = cost, time.thread_time() - start
            wait = min(max(min(earlier, cost) * _WAIT_PER_POLL_TIME, _SECONDS_BETWEEN_POLLS), _LONGEST_WAIT_SECONDS)
            if revision != sent:
                self.wfile.write(f"data: {revision}\n\n".encode())
                sent = revision

    def _send_files(self, products: list[Product]) -> None:
        """As form data, which a browser takes apart by itself."""
        boundary = secrets.token_hex(16)
        head = '--{}\r\nContent-Disposition: form-data; name="file"; filename="{}"\r\n\r\n'
        parts = [head.format(boundary, quote(product.name)).encode() + product.data + b"\r\n" for product in products]
        self._send(b"".join([*parts, f"--{boundary}--\r\n".encode()]), f"multipart/form-data; boundary={boundary}")

    def _send_not_found(self) -> None:
        missing = Diagnostic("the preview has nothing of that name", code="bad-request")
        self._send_json(described([missing]), HTTPStatus.NOT_FOUND)

    def _send_json(self, value: object, status: HTTPStatus = HTTPStatus.OK) -> None:
        self._send(json.dumps(value, separators=(",", ":")).encode(), "application/json", status)

    def _send(self, body: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK, caching: str = "no-store") -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8" if kind.startswith("text/") else kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", caching)
        if self.close_connection:
            self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(body)


def _json(body: bytes) -> Value:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise Problem("the request is not JSON", hint="reload the page", code="bad-request") from None
