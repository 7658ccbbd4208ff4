"""A stand-in for Google Sheets on 127.0.0.1. While it is in use, no other host can be looked up or reached."""

import shutil
import socket
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

ADDRESS = "https://docs.google.com/spreadsheets/d/ID/edit?usp=sharing#gid=7"
EXPORT = "docs.google.com/spreadsheets/d/ID/export?format=xlsx"
CONTENT_HOST = "doc-0s-sheets.googleusercontent.com"


def certificate(folder):
    """A file with a new key, and a certificate for Google's names that it signs itself."""
    if not shutil.which("openssl"):
        pytest.skip("openssl is needed to make a certificate")
    path = folder / "stand-in.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=stand-in"
    names = f"subjectAltName=DNS:docs.google.com,DNS:{CONTENT_HOST}"
    subprocess.run([*command.split(), "-addext", names, "-keyout", path, "-out", path], check=True, capture_output=True)
    return path


def reply(body=b"", status=200, **headers):
    headers = {"Content-Length": len(body)} | {name.replace("_", "-"): value for name, value in headers.items()}
    lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items() if value is not None)
    return f"HTTP/1.1 {status} X\r\n{lines}\r\n".encode() + body


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        answer = self.server.replies.get(self.headers["Host"] + self.path, reply(status=404))
        if isinstance(answer, list):
            answer = answer.pop(0)
        with suppress(OSError):
            for part in [answer] if isinstance(answer, bytes) else answer:
                self.wfile.write(part)


@contextmanager
def stand_in(pem, monkeypatch):
    """Fill `replies` by host and path; a list gives one for each request.

    `asked` lists every host and port that cardgen tried to connect to.
    """
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        server.replies, server.asked, server.is_offline = {}, [], False
        real_connect, strays = socket.socket.connect, []

        def create_connection(address, timeout=None, *_):
            server.asked.append(address)
            if server.is_offline:
                raise socket.gaierror(-3, "Temporary failure in name resolution")
            connection = socket.socket()
            connection.settimeout(timeout)
            real_connect(connection, server.server_address)
            return connection

        def forbidden(*arguments, **_):
            strays.append(arguments)
            raise OSError("the tests do not use the network")

        monkeypatch.setattr(socket, "create_connection", create_connection)
        for name in ("getaddrinfo", "gethostbyname", "gethostbyname_ex", "gethostbyaddr"):
            monkeypatch.setattr(socket, name, forbidden)
        for name in ("connect", "connect_ex"):
            monkeypatch.setattr(socket.socket, name, forbidden)
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        threading.Thread(target=server.serve_forever, args=[0.005], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
    assert not strays
