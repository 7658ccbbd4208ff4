"""The address of a Google Sheet, in the forms that a browser and the Share dialog give it."""

import re
from typing import NamedTuple

from cardgen.base.diagnostics import Problem

HOST = "docs.google.com"
FORMATS = ("xlsx", "ods", "csv", "tsv")

_ADDRESS = re.compile(
    r"(?i:(?:https://)?docs\.google\.com)(?:/a/[\w.-]+)?/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]{1,200})([/?#][!-~]*)?",
    re.ASCII,
)
_EXAMPLE = f"https://{HOST}/spreadsheets/d/ID/edit"


class SheetAddress(NamedTuple):
    """Only these parts of what was typed go into a request. `tab` is the `gid` of one sheet of the workbook."""

    id: str
    published: bool = False
    tab: str = ""
    resource_key: str = ""

    def __str__(self) -> str:
        return self._url("pubhtml" if self.published else "edit", {})

    def download_url(self, format: str) -> str:
        """A text file holds one tab, and a workbook all."""
        page, key = ("pub", "output") if self.published else ("export", "format")
        return self._url(page, {key: format, "gid": self.tab if format in ("csv", "tsv") else ""})

    def _url(self, page: str, values: dict[str, str]) -> str:
        query = "&".join(f"{k}={v}" for k, v in (values | {"resourcekey": self.resource_key}).items() if v)
        return f"https://{HOST}/spreadsheets/d/{'e/' * self.published}{self.id}/{page}?{query}".removesuffix("?")


def is_address(text: str) -> bool:
    """Whether the text is meant as a web address, of any site."""
    return bool(re.match(r"(?i)\s*([a-z]{2,10}://|(docs|drive|sheets)\.google\.com/)", text))


def read_address(text: str) -> SheetAddress:
    match = _ADDRESS.fullmatch(text.strip())
    if match is None:
        if _ADDRESS.fullmatch(re.sub("(?i)^http://", "", text.strip())):
            raise Problem("a sheet is only downloaded over HTTPS", hint="start the address with https://")
        hint = f"open the sheet and copy the browser's address, such as {_EXAMPLE}; download any other file yourself"
        raise Problem(f"`{text[:100]}` is not the address of a Google Sheet", hint=hint)
    values = dict(re.findall(r"[?&#](gid|resourcekey)=([\w-]{1,100})", match[3] or ""))
    return SheetAddress(match[2], bool(match[1]), values.get("gid", ""), values.get("resourcekey", ""))
