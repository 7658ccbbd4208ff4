"""The address of a Google Sheet, in the forms that a browser and the Share dialog give it."""

import re
from typing import NamedTuple
from urllib.parse import unquote_plus

from cardgen.base.diagnostics import Problem

HOST = "docs.google.com"
FORMATS = ("xlsx", "ods", "csv", "tsv")

_ADDRESS = r"(?i:(?:https://)?docs\.google\.com)(?:/a/[\w.-]+)?/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]{1,200})([/?#].*)?"
# Drive shows a sheet under the same id.
_DRIVE_ADDRESS = (
    r"(?i:(?:https://)?drive\.google\.com)(?:/u/\d+)?/(?:file(?:/u/\d+)?/d/|open\?(?:[\w=-]+&)*id=)"
    r"()([\w-]{1,200})([/?#&].*)?"
)
_EXAMPLE = f"https://{HOST}/spreadsheets/d/ID/edit"


class SheetAddress(NamedTuple):
    """Only these parts of what was typed go into a request. An address names a tab by its `gid`, or by its name."""

    id: str
    published: bool = False
    tab: str = ""
    resource_key: str = ""
    tab_name: str = ""

    def __str__(self) -> str:
        return self._url("pubhtml" if self.published else "edit", {})

    def download_url(self, format: str, one_tab: bool = False) -> str:
        page, key = ("pub", "output") if self.published else ("export", "format")
        return self._url(page, {key: format, "gid": self.tab if one_tab else ""})

    def _url(self, page: str, values: dict[str, str]) -> str:
        values = values | {"resourcekey": self.resource_key}
        query = "&".join(f"{key}={value}" for key, value in values.items() if value)
        path = f"e/{self.id}" if self.published else self.id
        return f"https://{HOST}/spreadsheets/d/{path}/{page}?{query}".removesuffix("?")


def is_address(text: str) -> bool:
    """Whether the text is meant as a web address, of any site."""
    return bool(re.match(r"(?i)\s*([a-z]{2,10}://|(docs|drive|sheets)\.google\.com/)", text))


def read_address(text: str) -> SheetAddress:
    match = re.fullmatch(_ADDRESS, text.strip(), re.ASCII) or re.fullmatch(_DRIVE_ADDRESS, text.strip(), re.ASCII)
    if match is None:
        hint = f"open the sheet and copy the browser's address, such as {_EXAMPLE}; download any other file yourself"
        raise Problem(f"`{text[:100]}` is not the address of a Google Sheet", hint=hint, code="bad-address")
    published, sheet_id, rest = match.groups("")
    values = dict(re.findall(r"[?&#](gid|resourcekey)=([\w-]{1,100})", rest, re.ASCII))
    named = re.search(r"[?&#]sheet=([^&#]+)", rest)
    name = unquote_plus(named[1]) if named else ""
    return SheetAddress(sheet_id, bool(published), values.get("gid", ""), values.get("resourcekey", ""), name)
