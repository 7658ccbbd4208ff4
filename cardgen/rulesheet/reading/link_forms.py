"""The other ways to write a link or a picture, rewritten as `[text](address)` and `![text](file)`."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, partial

from cardgen.base.diagnostics import Place, Problem, Report
from cardgen.expressions.escaping import NOTHING, unescape
from cardgen.graphics.geometry import MM_PER_INCH
from cardgen.rulesheet.reading.block_rules import label_key
from cardgen.rulesheet.reading.html_tags import ATTRIBUTES, attributes
from cardgen.rulesheet.reading.inline import LINK_TEXT, PICTURE, Inline, place_of

_LABEL = r"(?:\[(?P<label>[^\[\]]{0,200})\]|(?![(:]))"
_PICTURES = rf"{PICTURE}|(?P<img><img{ATTRIBUTES})|!\[(?P<words>[^\[\]]{{0,500}})\]{_LABEL}"
_LINKS = rf"(?P<a><a{ATTRIBUTES})(?:(?P<inside>(?:(?!<a\s).){{0,4000}}?)</a>)?|\[(?P<words>{LINK_TEXT})\]{_LABEL}"
_is_remote = re.compile(r"<?(?:https?:)?//|<?data:", re.IGNORECASE).match


class LinkForms:
    """`addresses` are those of the `[label]: address` lines. `names` collects each `<a id="name">`."""

    def __init__(self, inline: Inline, addresses: Mapping[str, str], report: Report) -> None:
        self._inline, self._addresses, self._report = inline, addresses, report
        self.names: list[str] = []

    @cached_property
    def _pictures(self) -> re.Pattern[str]:
        return re.compile(f"{self._inline.verbatim}|{_PICTURES}", re.DOTALL)

    @cached_property
    def _links(self) -> re.Pattern[str]:
        return re.compile(f"{self._inline.verbatim}|{_LINKS}", re.DOTALL)

    def rewrite(self, text: str, places: Sequence[Place]) -> str:
        if not ("[" in text or "<a" in text or "<img" in text):
            return text
        text = self._pictures.sub(partial(self._picture, places), text)
        return self._links.sub(self._link, text)

    def _picture(self, places: Sequence[Place], match: re.Match[str]) -> str:
        given = attributes(match["img"]) if match["img"] else {}
        file, place = match["file"] or given.get("src") or self._address(match), place_of(match, places)
        if file and _is_remote(file):
            name = unescape(match["alt"] or match["words"] or given.get("alt") or file[:60])
            hint = "cardgen reads only files: save the picture under assets/, and give its name"
            message = f"the picture `{name}` is given by an address, so it is left out"
            self._report.warn(message, place, hint, code="file-ignored")
            return NOTHING
        if not file or match["file"]:
            return match[0]
        try:
            self._inline.picture(file)
        except Problem as problem:
            # Stored rulesheets have these forms with no file behind them, and must still build.
            first = problem.diagnostics[0]
            self._report.warn(f"this is left out: {first.message}", place, first.hint, code=first.code)
            return NOTHING
        return f"![{match['words'] or ''}](<{file}>){_width(given.get('width', ''))}"

    def _link(self, match: re.Match[str]) -> str:
        if not match["a"]:
            address = self._address(match)
            return f"[{match['words']}](<{address}>)" if address else match[0]
        given, inside = attributes(match["a"]), (match["inside"] or "").strip()
        names = [f"#{unescape(given[key])}" for key in ("id", "name") if given.get(key)]
        self.names += names
        if given.get("href") and match["inside"] is not None:
            return f"[{inside or NOTHING}](<{given['href']}>)"
        return inside if names else match[0]

    def _address(self, match: re.Match[str]) -> str | None:
        return self._addresses.get(label_key(match["label"] or match["words"] or ""))


def _width(html: str) -> str:
    """HTML counts in CSS pixels."""
    match = re.fullmatch(r"([1-9][0-9]{0,3})(px|%)?", html)
    if not match:
        return ""
    millimetres = min(max(int(match[1]) * MM_PER_INCH / 96, 3), 180)
    return f"{{width={html if match[2] == '%' else round(millimetres, 1)}}}"
