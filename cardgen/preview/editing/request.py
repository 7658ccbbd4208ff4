"""The JSON that the page sends, read with its types checked."""

from cardgen.base.diagnostics import Problem
from cardgen.base.values import Value
from cardgen.preview.editing.refusal import Refusal

_LARGEST_NUMBER = 1e6


class Request:
    def __init__(self, body: object) -> None:
        self._body = body if isinstance(body, dict) else {}

    def __contains__(self, name: str) -> bool:
        return name in self._body

    def text(self, name: str) -> str:
        text = self._body.get(name)
        # JSON can hold half of a surrogate pair, which no file can.
        if not isinstance(text, str) or any("\ud800" <= character <= "\udfff" for character in text):
            raise _wrong(name)
        return text

    def number(self, name: str) -> float:
        return _number(self._body.get(name), name)

    def numbers(self, name: str, count: int) -> list[float]:
        items = self._body.get(name)
        if not isinstance(items, list) or len(items) != count:
            raise _wrong(name)
        return [_number(item, name) for item in items]

    def index(self, name: str, length: int) -> int:
        index = self._body.get(name)
        if type(index) is not int or not 0 <= index < length:
            raise Refusal("gone")
        return index

    def parts(self, name: str) -> list["Request"]:
        items = self._body.get(name)
        if not isinstance(items, list) or not items:
            raise _wrong(name)
        return list(map(Request, items))

    def versions(self) -> dict[str, str]:
        """Of each file, as the page last saw it."""
        versions = self._body.get("versions")
        if not isinstance(versions, dict):
            raise _wrong("versions")
        return versions


def _number(value: Value, name: str) -> float:
    if type(value) not in (int, float) or not abs(value) < _LARGEST_NUMBER:
        raise _wrong(name)
    return float(value)


def _wrong(name: str) -> Problem:
    return Problem(f"the request has no valid `{name}`", hint="reload the page", code="bad-request")
