"""Markdown's inline syntax, turned into the markup of cards. What neither knows prints as typed."""

import html
import re
from collections.abc import Callable
from functools import partial
from urllib.parse import unquote as unquote_url

from cardgen.color import BLACK, Color
from cardgen.diagnostics import Place, Problem
from cardgen.frame import Picture
from cardgen.rules.quoting import unquote
from cardgen.template.faces import Faces
from cardgen.text.breaking import has_wide

_TARGET = (
    r"""\(\s*(?P<{}><[^<>\n]{{1,500}}>|(?:[^()"\n]|\([^()\n]{{0,99}}\)){{1,500}}?)(?:\s"(?P<{}>[^"]{{0,500}})")?\)"""
)
PICTURE = rf"!\[(?P<alt>[^\[\]]{{0,500}})\]{_TARGET.format('file', 'title')}(?:\{{width=(?P<width>[^{{}}]{{1,20}})\}})?"
_STARS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
_OTHER_TAGS = "a|center|details|div|font|h[1-6]|hr|img|li|ol|p|ruby|small|span|style|sub|sup|table|td|tr|u|ul"
_SYNTAX = "|".join(
    [
        r"(?P<ticks>(?<!`)`{1,3}(?!`))(?P<code>.{1,500}?)(?<!`)(?P=ticks)(?!`)",
        r"(?P<comment><!--(?:(?!<!--).)*?-->)",
        PICTURE,
        rf"\[(?P<words>[^\[\]]{{1,500}})\]{_TARGET.format('address', 'tooltip')}",
        r"<(?P<bare>https?://[^\s<>]{1,500}|[\w.+-]{1,99}@[\w.-]{1,99})>",
        r"(?P<url>https?://[\w./%?=&#~+-]+)",
        r"(?P<hard>(?:  |\\)\n *|(?i:<br ?/?>)\n?)",
        r"(?P<soft> ?\n *)",
        r"\\(?P<escaped>[!-/:-@\[-`{-~])",
        r"(?<!\w)(?P<bars>_{1,3})(?P<stressed>[^\s_](?:[^_]{0,500}[^\s_])?)(?P=bars)(?!\w)",
        r"<(?P<tag>b|strong|i|em)>(?P<tagged>.{1,500}?)</(?P=tag)>",
        rf"(?P<html><(?:{_OTHER_TAGS})(?: [^<>]{{0,500}})?>)",
        r"(?P<entity>&(?:[A-Za-z][A-Za-z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6});)",
    ]
)
_FIRST_TOKEN = 0x100000


class Inline:
    """`icons` holds the game's own, and gains one for each picture that stands in a line of text."""

    def __init__(self, faces: Faces) -> None:
        self._faces = faces
        self.icons: dict[str, Callable[[Color], Picture]] = dict(faces.supplies.icons)
        self._tokens: dict[str, str] = {}
        tokens = "|".join(map(re.escape, sorted(self.icons, key=len, reverse=True))) or "(?!)"
        self._icon = re.compile(rf"\\?(?:{tokens})")
        self._syntax = re.compile(rf"(?P<icon>{self._icon.pattern})|{_SYNTAX}", re.DOTALL)

    def markup(self, text: str, place: Place) -> str:
        return unquote(self._converted(text, place)).strip(" \n")

    def picture(self, target: str, color: Color = BLACK) -> Picture:
        """Beside the Markdown file, as an editor's preview would find it, or else under assets/."""
        supplies = self._faces.supplies
        name = unquote_url(unquote(target.strip().strip("<>")))
        beside = supplies.project.find(f"templates/{self._faces.game.name}", name)
        return supplies.pictures.load([f"../{beside.name}" if beside else name.removeprefix("assets/")], color=color)

    def _converted(self, text: str, place: Place) -> str:
        return self._syntax.sub(partial(self._replacement, place), text)

    def _replacement(self, place: Place, match: re.Match[str]) -> str:
        if match["soft"]:
            before, after = match.string[: match.start()][-9:].rstrip("*"), match.string[match.end() :][:9].lstrip("*")
            return "" if has_wide(before[-1:]) or has_wide(after[:1]) else " "
        if match["hard"] or match["comment"]:
            return "\n" if match["hard"] else ""
        if literal := match["code"] or match["escaped"] or match["bare"]:
            return self._literal(literal)
        if match["entity"]:
            # The word joiner keeps &lt;coin&gt; from becoming an icon.
            return self._literal(html.unescape(match[0])).replace("<", "<\u2060")
        if match["stressed"] or match["tagged"]:
            stars = _STARS[match["tag"]] if match["tag"] else "*" * len(match["bars"])
            return stars + self._converted(match["stressed"] or match["tagged"], place) + stars
        if match["words"]:
            words, address = self._converted(match["words"], place), match["address"].strip("<> ")
            return words if address.startswith("#") or address == words else f"{words} ({self._literal(address)})"
        if match["file"]:
            return self._token(match["file"], place)
        if match["html"]:
            self._faces.report.warn(f"the HTML `{match[0]}` prints as typed", place, "write it in Markdown")
        return match[0]

    def _literal(self, text: str) -> str:
        escaped = self._faces.setter.markup.escape(text)
        return self._icon.sub(lambda icon: icon[0] if icon[0].startswith("\\") else f"\\{icon[0]}", escaped)

    def _token(self, target: str, place: Place) -> str:
        if target not in self._tokens:
            try:
                self.picture(target)
            except Problem as problem:
                self._faces.report.extend(problem.at(place).diagnostics)
                return ""
            self._tokens[target] = chr(_FIRST_TOKEN + len(self._tokens))
            self.icons[self._tokens[target]] = partial(self.picture, target)
        return self._tokens[target]
